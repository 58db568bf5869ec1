# How leads and owners say the same thing. No accents; "_" joins the words of a phrase; inflections need no entry.
short: {vc: voce, vcs: voces, ces: voces, ce: voce, q: que, oq: o que, pq: porque, qto: quanto, qnto: quanto, qt: quanto,
  qnt: quanto, qtos: quantos, qntos: quantos, qtas: quantas, qntas: quantas, qdo: quando, qnd: quando, qndo: quando,
  ql: qual, tb: tambem, tbm: tambem, td: tudo, n: nao, ta: esta, to: estou, eh: e, hj: hoje, hr: hora, hrs: horas,
  fds: fim de semana, pgto: pagamento, vlr: valor, nf: nota fiscal, cel: celular, pc: computador, prof: professor,
  sab: sabado, dom: domingo, msm: mesmo, mto: muito, mt: muito, dps: depois, cmg: comigo, aonde: onde, zap: whatsapp,
  whats: whatsapp, wpp: whatsapp, insta: instagram, tel: telefone, niver: aniversario}
# Their stems would meet another word's: "a garantia cobre" is not "cobram".
unstemmed: taxi marca marcas cobre cobrem funciona funcionam casa segunda
# One kind among several: a passage about another kind is no answer.
exact: pix boleto cheque debito credito visa mastercard elo amex paypal picpay unimed amil sulamerica bradesco hapvida
  android iphone sedex segunda terca quarta quinta sexta
# Says nothing about the subject.
filler: oi ola opa bom_dia boa_tarde boa_noite tudo_bem por_favor pf pfv obrigado obrigada queria quero gostaria saber
  duvida pergunta dizer diz informar informacao posso pode podem podemos poderia possivel consigo consegue conseguem
  da_pra da_para tem_como rola sera gente pessoal ne ok certo tipo acaso favor existe possui possuem oferecem oferece
  disponibilizam trabalham_com trabalha_com faz fazem fazer faco feito feita mais_ou_menos media_de em_media costuma
  geralmente normalmente exatamente agora ah hum kk kkk rs moca moco amigo_meu dai assim coisa alguem caso quiser estiver
  comigo mim funciona funcionam fico ficam fica ficar seja dao dar ver acontece outra_coisa
# Counts when the passage has it, and is hardly missed when it does not.
light: aceitar usar precisar necessario preciso obrigatorio receber ganhar vender comprar pedir pedido atender conseguir
  ir vir vem venha passar mandar levar trazer deixar colocar pegar tirar chamar escolher contratar querer falar achar
  produto servico loja empresa escola curso clinica academia sistema plano cliente aluno pessoa opcao forma jeito tipos
  depois antes hoje dia vez vezes semana mes tempo outro novo primeiro junto direto proprio qualquer normal sempre nunca
  maximo minimo limite menos grande parte final fim meio nada algo dentro fora numero quantidade politica regra vale
  entrar sair abrir rodar servir acessar assistir estudar treinar terminar acabar perder problema site casa inteiro
  proximo aula consulta compra parar algum facil rapido acompanhar aprender entender andar morar avisar
  consultorio lugar local espaco estabelecimento lista tomar guardar ensinar preparar aplicar realizar funcao procedimento
  tratamento modelo item peca pacote bom boa melhor legal certinho pouco necessidade gostar curtir dispor liberar
  caber cuidar resolver perco peco saio vejo venho trago tira ganho recebo correr demais esperar continuar voltar
  manter mostrar olhar conhecer encontrar procurar pensar imaginar acreditar explicar responder solicitar exigir permitir
  garantir incluir oferecer fornecer providenciar ter dever tentar virar botar jogar largar sobrar juntar somar contar
  confirmar verificar conferir checar consultar adquirir fechar obter optar preferir decidir participar frequentar
  utilizar aproveitar valer importar depender acontecer ocorrer rolar bastar ligar subir descer comer beber dormir
  viajar trabalhar viver chover organizar combinar apresentar preencher assinar baixar fixo comum simples dificil
  grande pequeno pequena menor maior melhor pior igual diferente certa errado errada nova outra primeira proxima ultima
  ultimo unico unica varios varias poucos muitos muitas bastante tanto quase cerca aproximadamente logo tarde_demais
  amanha ontem durante enquanto apos desde entre atraves perto realmente especifico especifica especial exato medio
  media total completo geral real atual momento hora minuto ano data periodo caso situacao questao motivo detalhe
  condicao requisito processo passo maneira modo alternativa possibilidade chance risco diferenca vantagem beneficio
  equipe profissional funcionario atendimento unidade regiao cidade area amigo amiga irmao irma familia namorado
  namorada homem mulher adulto paciente hospede usuario ninguem nenhum nenhuma nem tambem porem pois
  investimento investir gastar desembolsar caro cara barato barata faixa tabela base ideia nocao estimativa brincadeira
  programa esquema min
  disponivel incluso inclui filho filha marido esposa mae pai anos sei la moro toda sozinho gerar emitir ajudar
# Words of one meaning. Those after ">" are kinds of it: they answer a question about it, but not the other way round.
meanings:
  recording: gravado gravacao aula_salva ficam_salvas fica_salva replay rever
  exam: prova exame avaliacao teste
  homework: licao tarefa dever_de_casa > exercicios atividades
  qualified: formacao qualificado qualificacao > certificacao graduado especialista
  locker: armario guarda_volumes
  martial_arts: luta artes_marciais > muay jiu boxe judo karate
  dance: danca > zumba ballet forro fitdance
  pool: piscina natacao nadar
  menu: cardapio menu catalogo
  at_home: domicilio domiciliar em_casa minha_casa > entregamos leva_e_traz
  gift: presente brinde
  wrapping: embalagem embrulho embrulhar embalar
  repair: conserto consertar reparo arrumar
  rent: aluguel alugar locacao
  deposit: sinal caucao adiantamento
  financing: financiamento financiar
  minimum_order: pedido_minimo valor_minimo compra_minima quantidade_minima
  expiry: validade vence expira > valido
  breakfast: cafe_da_manha
  vaccine: vacina vacinacao
  prescription: receita pedido_medico prescricao encaminhamento
  made_of: feito_de feita_de composicao ingredientes tecido qual_o_material > algodao linho viscose poliester couro madeira mdf aco
  weight: peso pesa > kg quilos
  car: carro veiculo automovel
  party: festa evento aniversario comemoracao
  couple: casal dupla duas_pessoas
  result: resultado laudo
  overview: como_funciona como_funcionam como_e como_sao ver_como_e me_explica fala_mais > quem_somos sobre_nos apresentacao
  monthly: mensalidade mensal > por_mes ao_mes
  yearly: anual anuidade > por_ano ao_ano
  pregnancy: gravida gestante gravidez gestacao
  cooling: ar_condicionado climatizado
  vegetarian: vegetariano sem_carne > vegano
  elderly: idoso terceira_idade aposentado
  cash: a_vista > pix dinheiro
  flat: apartamento predio condominio
  price: preco valor custa custo quanto_e quanto_esta quanto_fica quanto_sai quanto_pago quanto_que quanto_custa
    cobram cobra taxa tarifa e_pago e_paga pagar_a_parte sai_quanto fica_quanto e_quanto esta_quanto
    gratis gratuito gratuita de_graca > mensalidade cortesia
  duration: prazo quanto_tempo demora dura duracao quantos_dias quantos_meses quantas_horas quantos_minutos quantas_semanas > leva
  hours: horario que_horas que_hora qual_hora funcionamento expediente abre abrem aberto aberta fecha fecham que_dias que_dia quais_dias
    > funcionamos abrimos fechamos atendemos
  address: endereco onde_fica onde_ficam onde_voces onde_e localizacao localizado bairro como_chego > rua avenida av ficamos sede
  payment: pagamento pagar pago > pix boleto cartao dinheiro debito credito transferencia
  instalments: parcelar parcela parcelamento dividir divide quantas_vezes_no_cartao prestacao > sem_juros
  card: cartao cartao_de_credito > credito debito visa mastercard
  discount: desconto promocao cupom abatimento mais_barato off
  delivery: entrega entregam envio enviam enviamos chegar chega delivery frete despacho > correios transportadora motoboy sedex
  pickup: retirar retirada retira buscar retiro busco
  tracking: rastreio rastrear rastreamento acompanhar_o_pedido acompanhar_meu_pedido
  warranty: garantia defeito quebrar estragar
  refund: reembolso devolucao devolver devolvem devolvem_meu_dinheiro devolvem_o_dinheiro perco_o_dinheiro perco_o_valor estorno dinheiro_de_volta arrependimento arrepender nao_gostar
  exchange: troca trocar mudar mudanca alterar nao_servir nao_serviu transferir migrar
  cancel: cancelar cancelamento desistir rescindir encerrar desmarcar
  commitment: fidelidade permanencia tempo_minimo contrato_minimo preso
  fine: multa penalidade
  pause: trancar trancamento pausar pausa congelar congelamento suspender
  booking: agendar agendamento marcar marco reservar reserva hora_marcada
  rebooking: remarcar reagendar repor reposicao > desmarcar
  absence: faltar falta perder_aula perder_uma_aula nao_puder_ir nao_comparecer
  trial: experimental experimentar testar teste_gratis teste_gratuito aula_teste periodo_de_teste degustacao demonstracao trial > teste
  signup: matricula inscricao inscrever adesao cadastro
  start: comecar inicio iniciar comeco > turmas_novas
  beginner: iniciante do_zero basico nunca_estudei nunca_fiz nao_sei_nada saber_nada
  invoice: nota_fiscal nota nfe recibo
  certificate: certificado diploma
  contact: contato > telefone whatsapp email e_mail
  phone: telefone ligar ligo
  email: email e_mail
  support: suporte assistencia tirar_duvida plantao
  parking: estacionamento estacionar onde_estacionar onde_parar garagem onde_parar_o_carro parar_o_carro deixar_o_carro manobrista
  insurance: convenio plano_de_saude plano_odontologico > unimed amil sulamerica bradesco hapvida odontoprev
  age: idade quantos_anos faixa_etaria
  child: crianca infantil kids pediatrico pediatria odontopediatria bebe
  teen: adolescente jovem jovens menor_de_idade
  pet: pet animal animais bicho > cachorro cao caes gato
  dog: cachorro cao caes cachorrinho > animais animal pet
  cat: gato gatinho felino > animais animal pet
  distance: longe perto distancia
  cleaning: limpar limpeza lavar lavagem higienizar
  arrival: check_in checkin entrar_no_quarto
  departure: check_out checkout
  capacity: capacidade quantas_pessoas lotacao lotada cheia > pessoas no_maximo
  panel: placa painel
  payback: retorno_do_investimento payback se_paga
  slice: fatia pedaco
  sweet: doce sobremesa > chocolate brigadeiro
  quote: orcamento cotacao
  shuttle: transfer traslado translado
  diet: sem_gluten celiaco
  weekend: fim_de_semana final_de_semana finais_de_semana fins_de_semana > sabado domingo todos_os_dias
  saturday: sabado > todos_os_dias fim_de_semana fins_de_semana finais_de_semana
  sunday: domingo > todos_os_dias fim_de_semana fins_de_semana finais_de_semana
  evening: noite noturno
  morning: manha cedo matutino
  online: online on_line a_distancia remoto ead virtual internet
  in_person: presencial presencialmente loja_fisica unidade_fisica pessoalmente showroom > apenas_pela_internet somente_online apenas_online so_online
  mobile: celular smartphone > iphone android ios
  app: aplicativo app
  computer: computador notebook desktop
  teacher: professor instrutor docente
  doctor: medico doutor doutora dr dra
  people: alunos pessoas participantes
  group: turma sala grupo
  material: material apostila livro
  included: incluso incluido inclui vem_com vem_junto que_vem da_direito
  size: tamanho medida dimensao numeracao mede > largura altura comprimento
  colour: cor cores
  stock: estoque pronta_entrega
  assembly: montagem montar montador instalacao instalar
  custom: personalizado personalizar sob_medida customizar
  method: metodo metodologia
  referral: indicar indicacao indique
  documents: documento documentacao > rg cpf cnh
  emergency: urgencia emergencia
  pain: dor doi doer dolorido indolor
  security: seguro seguranca protegido criptografado criptografia
  integration: integracao integra conecta
  shower: chuveiro ducha banho vestiario
  accessibility: acessibilidade cadeirante cadeira_de_rodas acessivel rampa
  wifi: wifi wi_fi tem_internet
  frequency: frequencia vezes_por_semana vezes_na_semana
  founded: fundada fundado fundacao desde_quando no_mercado existe_ha_quanto_tempo ha_quanto_tempo > desde
  platform: plataforma > zoom meet teams
  wholesale: atacado revenda revender revendedor revendedora lojista
  country: todo_o_brasil todo_brasil brasil_todo brasil_inteiro todo_o_pais outro_estado outros_estados
  abroad: exterior internacional fora_do_brasil fora_do_pais outro_pais
