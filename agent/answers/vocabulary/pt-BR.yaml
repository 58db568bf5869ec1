# How leads and owners say the same thing. No accents; "_" joins the words of a phrase; inflections need no entry.
short: {vc: voce, vcs: voces, ces: voces, ce: voce, q: que, oq: o que, pq: porque, qto: quanto, qnto: quanto,
  qt: quanto, qnt: quanto, qtos: quantos, qntos: quantos, qtas: quantas, qntas: quantas, qdo: quando, qnd: quando,
  qndo: quando, ql: qual, tb: tambem, tbm: tambem, td: tudo, n: nao, ta: esta, to: estou, eh: e, hj: hoje, hr: hora,
  hrs: horas, fds: fim de semana, pgto: pagamento, vlr: valor, nf: nota fiscal, cel: celular, pc: computador,
  prof: professor, sab: sabado, dom: domingo, msm: mesmo, mto: muito, mt: muito, dps: depois, cmg: comigo, aonde: onde,
  zap: whatsapp, whats: whatsapp, wpp: whatsapp, insta: instagram, tel: telefone, niver: aniversario, qts: quantos,
  qnts: quantos, qm: quem, p: para, c: com, tao: estao, vdd: verdade, obg: obrigado, blz: beleza, end: endereco,
  info: informacao, infos: informacoes, doc: documento, docs: documentos, profs: professores, ap: apartamento,
  apto: apartamento, promo: promocao, refri: refrigerante, seg: segunda, face: facebook}
# Their stems would meet another word's: "a garantia cobre" is not "cobram".
unstemmed: taxi marca marcas cobre cobrem funciona funcionam casa segunda cafeteira cafeteria cafeteiras cafeterias mao
  maos entrada vista visa
# One kind among several: a passage about another kind is no answer.
exact: pix boleto cheque debito credito visa mastercard elo amex paypal picpay unimed amil sulamerica bradesco hapvida
  android iphone sedex segunda terca quarta quinta sexta totalpass gympass wellhub ifood rappi sodexo alelo hipercard
  bitcoin fgts sus crediario
# Says nothing about the subject.
filler: oi ola opa bom_dia boa_tarde boa_noite tudo_bem por_favor pf pfv obrigado obrigada queria quero gostaria saber
  duvida pergunta dizer diz informar informacao posso pode podem podemos poderia possivel consigo consegue conseguem
  da_pra da_para tem_como rola sera gente pessoal ne ok certo tipo acaso favor existe possui possuem oferecem oferece
  disponibilizam trabalham_com trabalha_com faz fazem fazer faco feito feita mais_ou_menos media_de em_media costuma
  geralmente normalmente exatamente agora ah hum kk kkk rs moca moco amigo_meu dai assim coisa alguem caso quiser
  estiver comigo mim funciona funcionam fico ficam fica ficar seja dao dar ver acontece outra_coisa beleza gentileza
  por_gentileza desculpa licenca tchau viu hein ein ta_bom galera querida querido coisas tem_jeito me_passa me_manda
  me_fala me_diz me_tira me_informa mexem_com mexe_com lidam_com contam_com sabe sabem saberia e_verdade ouvi_dizer
  vi_que por_acaso no_caso estiverem tiverem tinha teriam fariam faria faca facam fiz fez fizer fizeram puder pudesse
  quer querem forem vao vamos veio vier vim fui ia iria dei der deu dou daria direitinho a_partir_de
# Counts when the passage has it, and is hardly missed when it does not.
light: aceitar usar precisar necessario preciso obrigatorio receber ganhar vender comprar pedir pedido atender conseguir
  ir vir vem venha passar mandar levar trazer deixar colocar pegar tirar chamar escolher contratar querer falar achar
  produto servico loja empresa escola curso clinica academia sistema plano cliente aluno pessoa opcao forma jeito tipos
  depois antes hoje dia vez vezes semana mes tempo outro novo primeiro junto direto proprio qualquer normal sempre nunca
  maximo minimo limite menos grande parte final fim meio nada algo dentro fora numero quantidade politica regra vale
  entrar sair abrir rodar servir acessar assistir estudar treinar terminar acabar perder problema site casa inteiro
  proximo aula consulta compra parar algum facil rapido acompanhar aprender entender andar morar avisar consultorio
  lugar local espaco estabelecimento lista tomar guardar ensinar preparar aplicar realizar funcao procedimento
  tratamento modelo item peca pacote bom boa melhor legal certinho pouco necessidade gostar curtir dispor liberar caber
  cuidar resolver perco peco saio vejo venho trago tira ganho recebo correr demais esperar continuar voltar manter
  mostrar olhar conhecer encontrar procurar pensar imaginar acreditar explicar responder solicitar exigir permitir
  garantir incluir oferecer fornecer providenciar ter dever tentar virar botar jogar largar sobrar juntar somar contar
  confirmar verificar conferir checar consultar adquirir fechar obter optar preferir decidir participar frequentar
  utilizar aproveitar valer importar depender acontecer ocorrer rolar bastar ligar subir descer comer beber dormir
  viajar trabalhar viver chover organizar combinar apresentar preencher assinar baixar fixo comum simples dificil
  pequeno pequena menor maior pior igual diferente certa errado errada nova outra primeira proxima ultima ultimo unico
  unica varios varias poucos muitos muitas bastante tanto quase cerca aproximadamente logo tarde_demais amanha ontem
  durante enquanto apos desde entre atraves perto realmente especifico especifica especial exato medio media total
  completo geral real atual momento hora minuto ano data periodo caso situacao questao motivo detalhe condicao requisito
  processo passo maneira modo alternativa possibilidade chance risco diferenca vantagem beneficio equipe profissional
  funcionario atendimento unidade regiao cidade area amigo amiga irmao irma familia namorado namorada homem mulher
  adulto paciente hospede usuario ninguem nenhum nenhuma nem tambem porem pois investimento investir gastar desembolsar
  caro cara barato barata faixa tabela base ideia nocao estimativa brincadeira programa esquema min disponivel incluso
  inclui filho filha marido esposa mae pai anos sei la moro toda sozinho gerar emitir ajudar adiantar aguardar alcancar
  andamento anotar aparecer aprovar arranjar assumir atrapalhar atualizar aumentar autorizar bater causar ceder comparar
  completar comprovar concluir conter costumar criar cumprir definir descobrir desejar detalhar diminuir efetuar
  encaixar escrever esquecer evitar executar fazendo funcionando haver indo insistir interessar interessado interessada
  lembrar ler lidar mexer necessitar obrigar observar ocupar ouvir parecer perceber perguntar permanecer pesquisar
  possuir pretender prestar produzir proibir prometer propor recomendar reduzir repetir requerer retornar seguir
  selecionar sentir separar significar sofrer sugerir supor surgir tornar tratar variar adequado adequada ideal
  recomendado permitido permitida liberado liberada proibido obrigatoria necessaria suficiente disponiveis livre pronto
  pronta fresco fresca otimo otima ruim bonito bonita forte fraco longo longa curto curta alto alta baixo baixa rapida
  devagar lento tranquilo tranquila complicado confiavel serio verdade minima maxima melhores principal principais
  tradicional padrao inteira sozinha junta separado separada mesma propria antigo velho previamente antecipado
  imediatamente atualmente somente inclusive alem embora talvez novamente ali acima abaixo frente atras lado cima nome
  tanta resto restante instante fase etapa ponto atividade trabalho negocio estudio escritorio agencia assunto resposta
  informacoes dica sugestao exemplo ajuda interesse vontade objetivo efeito qualidade variedade modalidade categoria
  versao linha estilo formato estrutura ambiente acesso uso direito comprador consumidor visitante responsavel atendente
  senhor senhora rapaz menino menina neto neta sobrinho sobrinha avo tio tia primo prima sogro sogra parente vizinho
  colega publico vida mundo grana bolso servido
# Words of one meaning. Those after ">" are kinds of it: they answer a question about it, but not the other way round.
meanings:
  recording: gravado gravacao aula_salva ficam_salvas fica_salva replay rever
  exam: prova exame avaliacao teste
  homework: licao tarefa dever_de_casa > exercicios atividades
  qualified: formacao qualificado qualificacao diplomado capacitado sao_formados e_formado > certificacao graduado
    especialista
  locker: armario guarda_volumes guardar_minhas_coisas guardar_as_coisas guardar_mochila
  martial_arts: luta artes_marciais > muay jiu boxe judo karate
  dance: danca > zumba ballet forro fitdance
  pool: piscina natacao nadar
  menu: cardapio menu catalogo > sabores
  at_home: domicilio domiciliar em_casa minha_casa > entregamos leva_e_traz
  gift: presente brinde
  wrapping: embalagem embrulho embrulhar embalar
  repair: conserto consertar reparo arrumar reparar assistencia_tecnica
  rent: aluguel alugar locacao
  deposit: sinal caucao adiantamento entrada valor_de_entrada dar_de_entrada
  financing: financiamento financiar > parcelamos
  minimum_order: pedido_minimo valor_minimo compra_minima quantidade_minima > pedidos_a_partir compras_a_partir
  expiry: validade vence expira > valido
  breakfast: cafe_da_manha
  vaccine: vacina vacinacao
  prescription: receita pedido_medico prescricao encaminhamento
  made_of: feito_de feita_de composicao ingredientes tecido qual_o_material de_que_material qual_material papel >
    algodao linho viscose poliester couro madeira mdf aco couche vinil lona inox aluminio vidro plastico ceramica prata
    ouro
  weight: peso pesa gramas quilo quilos kilo kg > g
  car: carro veiculo automovel
  party: festa evento aniversario comemoracao
  couple: casal dupla duas_pessoas
  result: resultado laudo
  overview: como_funciona como_funcionam como_e como_sao ver_como_e me_explica fala_mais > quem_somos sobre_nos
    apresentacao
  monthly: mensalidade mensal > por_mes ao_mes mensais
  yearly: anual anuidade > por_ano ao_ano
  pregnancy: gravida gestante gravidez gestacao
  cooling: ar_condicionado climatizado tem_ar com_ar tem_ar_condicionado
    com_ar_condicionado refrigerado climatizacao
  vegetarian: vegetariano sem_carne > vegano
  elderly: idoso terceira_idade aposentado
  cash: a_vista > pix dinheiro
  flat: apartamento predio condominio
  price: preco valor custa custo quanto_e quanto_esta quanto_fica quanto_sai quanto_pago quanto_que quanto_custa cobram
    cobra taxa tarifa e_pago e_paga pagar_a_parte sai_quanto fica_quanto e_quanto esta_quanto gratis gratuito gratuita
    de_graca quanto_seria quanto_ficaria quanto_sairia quanto_vou_pagar quanto_vai_ficar quanto_da quanto_pra
    quanto_para quanto_por e_cobrado e_cobrada paga_a_parte pago_a_parte precinho > mensalidade cortesia
  duration: prazo quanto_tempo demora dura duracao quantos_dias quantos_meses quantas_horas quantos_minutos
    quantas_semanas quanto_demora quanto_leva em_quanto_tempo leva_quanto quando_chega quando_fica_pronto previsao
    demorado demora_quanto dura_quanto > leva
  hours: horario que_horas que_hora qual_hora funcionamento expediente abre abrem aberto aberta fecha fecham que_dias
    que_dia quais_dias ate_que_horas quais_os_dias que_horario quando_sao
    > funcionamos abrimos fechamos atendemos fechado
    atendimento
  address: endereco onde_fica onde_ficam onde_voces onde_e localizacao localizado bairro como_chego onde_estao onde_esta
    qual_cidade qual_rua ponto_de_referencia como_chegar > rua avenida
  payment: pagamento pagar pago formas_de_pagamento forma_de_pagamento meios_de_pagamento > pix boleto cartao dinheiro
    debito credito transferencia
  instalments: parcelar parcela parcelamento dividir divide quantas_vezes_no_cartao prestacao em_quantas_vezes
    em_quantas_x a_prazo > sem_juros financiamos financiamento crediario
  card: cartao cartao_de_credito > credito debito visa mastercard
  discount: desconto promocao abatimento mais_barato paga_menos pagar_menos preco_especial condicao_especial off > cupom
    economize meia_entrada metade_do_preco pagam_meia
  delivery: entrega entregam envio enviam enviamos chegar chega delivery frete despacho postagem entregador tele_entrega
    > correios transportadora motoboy sedex despachamos
  pickup: retirar retirada retira buscar retiro busco pegar_ai pegar_na_loja buscar_ai
  tracking: rastreio rastrear rastreamento acompanhar_o_pedido acompanhar_meu_pedido acompanho_meu_pedido
    acompanho_o_pedido onde_esta_meu_pedido
  warranty: garantia > defeito
  refund: reembolso devolucao devolver devolvem devolvem_meu_dinheiro devolvem_o_dinheiro perco_o_dinheiro perco_o_valor
    estorno dinheiro_de_volta arrependimento arrepender nao_gostar ressarcimento devolvem_o_valor
  exchange: troca trocar mudar mudanca alterar nao_servir nao_serviu transferir migrar migracao portabilidade upgrade
    downgrade
  cancel: cancelar cancelamento desistir rescindir encerrar desmarcar desistencia sair_do_plano parar_de_pagar >
    sair_quando
  commitment: fidelidade permanencia tempo_minimo contrato_minimo preso carencia prazo_minimo periodo_minimo
  fine: multa penalidade
  pause: trancar trancamento pausar pausa congelar congelamento suspender
  booking: agendar agendamento marcar marco reservar reserva hora_marcada horario_marcado marcar_horario agenda encaixe
    ordem_de_chegada so_chegar
  rebooking: remarcar reagendar repor reposicao mudar_a_data trocar_a_data mudar_o_dia adiar > desmarcar
    transferir_a_data
  absence: faltar falta perder_aula perder_uma_aula nao_puder_ir nao_comparecer
  trial: experimental experimentar testar teste_gratis teste_gratuito aula_teste periodo_de_teste degustacao
    demonstracao trial provar aula_gratis aula_gratuita conhecer_antes amostra test_drive > teste dias_gratis
    para_conhecer
  signup: matricula inscricao inscrever adesao cadastro
  start: comecar inicio iniciar comeco > turmas_novas
  beginner: iniciante do_zero basico nunca_estudei nunca_fiz nao_sei_nada saber_nada nunca_treinei nunca_toquei
    sem_experiencia leigo
  invoice: nota_fiscal nota nfe recibo > cupom_fiscal nfc nfs nf_e
  certificate: certificado diploma
  contact: contato > telefone whatsapp email e_mail
  phone: telefone ligar ligo numero_de_voces
  email: email e_mail
  support: suporte assistencia tirar_duvida plantao > sac
  parking: estacionamento estacionar onde_estacionar onde_parar garagem onde_parar_o_carro parar_o_carro deixar_o_carro
    manobrista deixo_o_carro paro_o_carro vaga_pra_carro vaga_para_carro vaga_de_carro valet > vagas_para_carros
  insurance: convenio plano_de_saude plano_odontologico aceita_plano atende_plano aceitam_plano atendem_plano pelo_plano
    seguradora > unimed amil sulamerica bradesco hapvida odontoprev
  age: idade quantos_anos faixa_etaria idade_minima
  child: crianca infantil kids pediatrico pediatria odontopediatria bebe criancada > menores
  teen: adolescente jovem jovens menor_de_idade > idade_minima
  pet: pet animal animais bicho > cachorro cao caes gato pets
  dog: cachorro cao caes cachorrinho doguinho dog > animais animal pet pets
  cat: gato gatinho felino > animais animal pet pets
  distance: longe perto distancia
  cleaning: limpar limpeza lavar lavagem higienizar higienizacao
  arrival: check_in checkin entrar_no_quarto
  departure: check_out checkout
  capacity: capacidade quantas_pessoas lotacao lotada cheia cabe_quantas_pessoas cabem_quantas_pessoas cabem_quantas
    cabem_quantos cabe_quantos comporta acomoda > pessoas no_maximo recebe_ate lugares
  panel: placa painel
  payback: retorno_do_investimento payback se_paga
  slice: fatia pedaco
  sweet: doce sobremesa > chocolate brigadeiro
  quote: orcamento cotacao > diagnostico visita_tecnica
  shuttle: transfer traslado translado
  diet: sem_gluten celiaco
  weekend: fim_de_semana final_de_semana finais_de_semana fins_de_semana > sabado domingo todos_os_dias
  saturday: sabado > todos_os_dias fim_de_semana fins_de_semana finais_de_semana
  sunday: domingo > todos_os_dias fim_de_semana fins_de_semana finais_de_semana
  evening: noite noturno
  morning: manha cedo matutino
  online: online on_line a_distancia remoto ead virtual internet > videochamada por_video
  in_person: presencial presencialmente loja_fisica unidade_fisica pessoalmente showroom ponto_fisico >
    apenas_pela_internet somente_online apenas_online so_online somente_pela_internet so_pela_internet loja_fica
  mobile: celular smartphone > iphone android ios tablet
  app: aplicativo app
  computer: computador notebook desktop
  teacher: professor instrutor docente professora
  doctor: medico doutor doutora dr dra
  people: alunos pessoas participantes convidados hospedes
  group: turma sala grupo
  material: material apostila livro
  included: incluso_no_valor incluso_no_preco incluido_no_valor incluido_no_preco valor_inclui preco_inclui
    incluso incluido inclui vem_com vem_junto que_vem da_direito
  size: tamanho medida dimensao numeracao mede > largura altura comprimento
  colour: cor cores
  stock: estoque pronta_entrega > vitrine
  assembly: montagem montar montador instalacao instalar
  custom: personalizado personalizar sob_medida customizar planejado do_meu_jeito
  method: metodo metodologia
  referral: indicar indicacao indique
  documents: documento documentacao > rg cpf cnh certidao comprovante passaporte identidade
  emergency: urgencia emergencia urgente pra_ontem > expresso plantao
  pain: dor doi doer dolorido indolor machuca > anestesia
  security: seguro seguranca protegido criptografado criptografia > protecao
  integration: integracao integra conecta
  shower: chuveiro ducha banho vestiario
  accessibility: acessibilidade cadeirante cadeira_de_rodas acessivel rampa pcd deficiente mobilidade_reduzida >
    elevador
  wifi: wifi wi_fi tem_internet
  frequency: frequencia vezes_por_semana vezes_na_semana de_quanto_em_quanto_tempo com_que_frequencia periodicidade
    intervalo
  founded: fundada fundado fundacao desde_quando no_mercado existe_ha_quanto_tempo ha_quanto_tempo
    quantos_anos_de_mercado tempo_de_mercado ha_quantos_anos quanto_tempo_de_mercado > desde
  platform: plataforma > zoom meet teams
  wholesale: atacado revenda revender revendedor revendedora lojista grande_quantidade em_quantidade
  country: todo_o_brasil todo_brasil brasil_todo brasil_inteiro todo_o_pais outro_estado outros_estados >
    resto_do_brasil demais_estados territorio_nacional
  abroad: exterior internacional fora_do_brasil fora_do_pais outro_pais
  coverage: atendem_qual_regiao quais_cidades quais_bairros quais_regioes qual_regiao area_de_atendimento
    area_de_entrega area_de_cobertura qual_area quais_lugares onde_atendem onde_entregam > raio cidades regiao bairros
    zona
  bank: banco financeira > santander itau bradesco sicoob sicredi nubank
  banknotes: em_dinheiro em_especie no_dinheiro > dinheiro
  due_date: vencimento dia_de_pagar data_de_pagamento
  coupon: cupom voucher codigo_promocional codigo_de_desconto
  gift_card: vale_presente cartao_presente gift_card
  meal_card: vale_refeicao vale_alimentacao cartao_alimentacao cartao_refeicao vr > sodexo alelo ticket
  loyalty: cartao_fidelidade programa_de_fidelidade programa_de_pontos cashback
  saving: economizar economia poupar > cai reduz
  extra: extra adicional excedente a_mais acrescimo
  daily: diaria day_pass day_use um_dia avulso pernoite > por_dia por_noite ao_dia o_dia
  subscription: assinatura recorrente
  damaged: defeito danificado quebrado rasgado amassado avariado avaria estragado trincado com_problema veio_errado
    estragar quebrar quebrou parar_de_funcionar der_problema > garantia extraviado pane
  delay: atraso atrasar atrasado tolerancia chegar_tarde chegar_atrasado
  notice: antecedencia aviso_previo quanto_tempo_antes quantos_dias_antes
  visit: visita visitar conhecer_o_espaco conhecer_o_local ir_conhecer
  collection: vem_buscar buscam coleta leva_e_traz pegam_em_casa > busca traslado transfer
  post: correio sedex pac
  ordering: encomenda encomendar sob_encomenda
  video_call: video videochamada chamada_de_video > zoom meet
  call: call ligacao telefonema
  social: rede_social redes_sociais > instagram facebook tiktok
  complaint: reclamacao reclamar > sac ouvidoria
  hiring: vaga_de_emprego vaga_de_trabalho trabalhe_conosco trabalhar_ai trabalhar_com_voces estao_contratando
    voces_contratam estagio
  maker: fabricante fabricamos fabricacao_propria producao_propria
  origin: origem procedencia de_onde_vem > cultivado produzido importado
  brand: marca marcas > apple samsung motorola lg wella loreal nike adidas bosch intelbras brastemp
  genuine: original genuino autentico paralelo
  second_hand: seminovo segunda_mao usados > usada
  paperwork: papelada burocracia > homologacao documentacao alvara
  licensed: credenciado regulamentado licenca licenciado autorizado_pela registro_no > crm cro crc crea creci oab anvisa
    vigilancia_sanitaria cadastur mec inmetro
  languages: idioma lingua > ingles espanhol
  privacy: privacidade sigilo lgpd confidencial
  opening_up: abrir_empresa abrir_uma_empresa abertura
  closing_down: fechar_empresa fechar_minha_empresa fechar_a_empresa baixa_de
  income_tax: imposto_de_renda irpf
  tax: imposto tributo
  transit: onibus transporte_publico > metro estacao trem
  bicycle: bicicleta bike > bicicletario
  motorcycle: moto motocicleta
  heating: aquecido aquecimento aquecedor > lareira
  toilet: banheiro sanitario toalete lavabo
  kitchen: cozinha copa cozinhar esquentar marmita > micro_ondas fogao
  fridge: geladeira frigobar refrigerador
  barbecue: churrasqueira churrasco
  linen: roupa_de_cama enxoval lencol
  room: quarto suite acomodacao > chale
  beach: praia mar
  furnished: mobiliado mobilia com_moveis
  printing: imprimir impressao impressora xerox
  television: tv televisao
  power_cut: faltar_luz falta_de_luz acabar_a_luz acabar_a_energia faltar_energia queda_de_energia apagao
  rain: chuva chove chover nublado
  water_damage: molhou molhado molhar caiu_na_agua cairam_na_agua liquido
  fall: queda cair caiu derrubar
  smoking: fumar fumante cigarro
  all_night: madrugada 24_horas 24_h
  holiday: feriado > todos_os_dias
  vacation: ferias recesso
  lunchtime: almoco meio_dia almocar
  dinner: jantar janta
  food: comida refeicao o_que_servem > salgados cardapio almoco jantar lanche
  drink: bebida > refrigerante suco cerveja
  alcohol: bebida_alcoolica alcoolico > cerveja vinho chope drinks
  allergy: alergia alergico intolerante intolerancia restricao > sem_lactose sem_gluten hipoalergenico
  decaf: descafeinado sem_cafeina
  sugar_free: sem_acucar diet diabetico zero_acucar
  flavour: sabor recheio
  half: meio_a_meio dois_sabores
  portion: porcao serve_quantas rende
  storing: conservar conservacao armazenar > guarde mantenha
  guest: acompanhante levar_um_amigo levar_alguem levar_uma_amiga > convidado
  childcare: olhar_as_criancas cuidar_das_criancas deixar_meu_filho deixar_minha_filha monitores recreacao baba >
    espaco_kids brinquedoteca
  play: brinquedo playground parquinho > brinquedoteca
  trampoline: pula_pula cama_elastica
  man: homem masculino
  woman: mulher feminino
  bride: noiva casamento
  student: estudante universitario
  company: empresarial corporativo pessoa_juridica pj > empresas
  home: residencial residencia > casa
  countryside: rural fazenda sitio chacara
  grooming: tosa tosar cortar_o_pelo
  neutering: castracao castrar
  boarding: hospedagem hospedar hotelzinho > hotel
  vet: veterinario vet
  dentist: dentista odontologista > dr dra
  filling: obturacao restauracao carie
  extraction: extracao extrair arrancar tirar_o_dente remocao
  whitening: clareamento clarear branquear
  braces: ortodontia ortodontico aparelho_dental aparelho_nos_dentes
  aligner: alinhador aparelho_invisivel aparelho_transparente invisalign
  denture: dentadura protese
  sedation: sedacao sedativo sedar calmante
  surgery: cirurgia operacao operar
  x_ray: raio_x radiografia
  ultrasound: ultrassom ultrassonografia ecografia
  recovery: recuperacao repouso pos_operatorio
  contraindication: contraindicacao efeito_colateral faz_mal
  medicine: remedio medicamento medicacao
  therapy: terapia psicoterapia psicologo
  nutrition: nutricionista nutri dieta nutricional
  slimming: emagrecer emagrecimento perder_peso
  weights: musculacao malhar
  sterile: esterilizado esterilizacao > autoclave descartavel
  dye: pintar tingir tintura coloracao pintura
  highlights: luzes mechas
  straightening: progressiva alisamento alisar
  curly: cacheado cachos crespo
  manicure: manicure fazer_a_mao fazer_as_unhas fazer_a_unha
  pedicure: pedicure fazer_o_pe
  makeup: maquiagem make maquiar
  glasses: oculos armacao
  screen: tela display
  case: capa capinha case
  renovation: reforma reformar
  waterproof: impermeavel prova_d_agua resistente_a_agua
  voltage: voltagem bivolt
  wardrobe: guarda_roupa roupeiro
  footwear: calcado sapato > tenis sandalia bota
  plus_size: plus_size tamanho_grande tamanhos_grandes
  photography: fotografo fotografia
  decoration: decoracao decorar enfeite
  private: particular individual privativo
  uniform: uniforme farda
  monitoring: monitorar monitoramento acompanho
  towing: guincho reboque
  hundred: cento 100
  bearing: aguenta suporta peso_maximo capacidade_de_carga
  mileage: km quilometro quilometragem
  unlimited: ilimitado sem_limite tem_limite limite_de a_vontade franquia_de_dados > livre
  raise: reajuste reajustado aumento_de_preco valor_aumenta preco_aumenta mensalidade_aumenta
  old: velho antigo usado anterior
  adapting: adaptar adaptacao acostumar
  backup: backup copia_de_seguranca copias_de_seguranca
  offline: offline sem_internet internet_cair cair_a_internet conexao_cair sem_conexao
  importing: importar importacao trazer_os_dados trazer_meus_dados migrar_os_dados
  training: treinamento capacitacao ensinam_a_usar
  driving_licence: cnh habilitacao carteira_de_motorista tirar_carteira tirar_a_carteira
  spouse: conjuge companheiro acompanhado > casal
  ticket: ingresso bilhete
  lodging: hotel pousada hostel
  smell: cheiro odor fedor > inodoro
  stain: mancha manchar
  floor: chao piso
  electricity: energia conta_de_luz consumo_de_energia gasta_luz eletricidade
  battery: bateria autonomia
  speed: velocidade > mega giga
  scratch: risco riscar arranhao arranhar
  noise: barulho ruido som_alto > silencio silencioso
  editing: edicao editado tratadas retocadas > brutos
  publishing: postar publicar divulgar
  file_format: formato extensao > pdf jpg png
  lending: emprestar emprestimo ceder > comodato
  removing: remover remocao eliminar exterminar matar acabar_com > controlamos descarte
  failing: reprovar reprovacao nao_passar bombar
  waiting_list: lista_de_espera fila_de_espera
  returning_visit: retorno reconsulta
  eye_doctor: oftalmo oftalmologista oculista > optometrista
  physiotherapy: fisio fisioterapia fisioterapeuta
  trainer: personal personal_trainer treinador
  body_check: avaliacao_fisica bioimpedancia
  hair_removal: depilacao depilar
  haircut: corte_de_cabelo cortar_o_cabelo cortar_cabelo
  lactose: lactose leite laticinio
  organic: organico sem_agrotoxico
  frozen: congelado freezer
  reheating: aquecer requentar > micro_ondas
  calories: caloria kcal tabela_nutricional
  serving: garcom garcons copeira
  corkage: rolha levar_meu_vinho levar_vinho levar_bebida
  towel: toalha > roupa_de_banho enxoval
  luggage: mala bagagem
  stairs: escada degrau
  guarantor: fiador avalista > seguro_fianca
  credit_check: nome_sujo negativado serasa spc restricao_no_nome consulta_de_credito analise_de_credito
  interest: juros > sem_acrescimo
  second_copy: segunda_via 2_via
  password: senha login
  users: usuario acessos logins
  report: relatorio dashboard
  maintenance: manutencao revisao
  spare_part: peca_de_reposicao pecas_de_reposicao
  oil: oleo lubrificante
  fuel: combustivel gasolina abastecer > tanque etanol diesel
  tyre: pneu > borracharia
  ironing: passar_roupa passadoria
  shrinking: encolhe encolher
  fading: desbota desbotar perde_a_cor
  alteration: ajuste ajustar bainha barra_da_calca
  engraving: gravar_o_nome gravar_nome
  note: cartao_com_mensagem bilhetinho dedicatoria
  receiving: portaria porteiro
  absent: ninguem_em_casa nao_estiver_em_casa ausente
  side_effect: reacao efeito_adverso
  fasting: jejum sem_comer
  breastfeeding: amamentar amamentacao lactante
  sick: doente gripado resfriado > febre
  scholarship: bolsa_de_estudo bolsa_de_estudos bolsista
  live: ao_vivo tempo_real sincrono
  lifetime: vitalicio pra_sempre para_sempre
  contract: contrato termo_de_adesao
