documents:
  informacoes.md: |
    # Estúdio Lume Fotografia

    Fotografamos famílias, gestantes, recém-nascidos e casamentos em Florianópolis. O estúdio fica na Rua Lauro Linhares, 589, Trindade, e tem duas vagas de garagem para clientes.

    ## Agendamento

    A data só fica reservada após o pagamento de um sinal de 30%. O restante é pago no dia do ensaio, por Pix ou em até 4x no cartão. Recomendamos reservar com um mês de antecedência.

    Você pode remarcar uma vez sem custo, avisando até 72 horas antes. Se chover no dia de um ensaio externo, escolhemos outra data.

    ## Quando fazer

    O ensaio de gestante fica melhor entre a 28ª e a 34ª semana. O newborn é feito nos primeiros 15 dias de vida do bebê.

    ## Figurino e maquiagem

    Emprestamos vestidos para gestantes, do 36 ao 52. São permitidas até três trocas de roupa. A maquiagem é contratada à parte.

    ## Entrega das fotos

    As fotos editadas são entregues em 15 dias úteis, por uma galeria online. Para casamentos, o prazo é de 60 dias. Não entregamos arquivos brutos. Guardamos os arquivos por dois anos.

    ## Acompanhantes

    O companheiro e os filhos participam sem acréscimo. Animais de estimação são bem-vindos nos ensaios externos.

    ## Uso de imagem

    Só publicamos suas fotos nas redes sociais com a sua autorização por escrito.
  pacotes.csv: |
    Pacote,Preço,Fotos,Duração
    Ensaio gestante,R$ 690,25,1h30
    Ensaio newborn,R$ 890,20,3 horas
    Ensaio família,R$ 590,20,1 hora
    Retrato corporativo,R$ 350,5,30 minutos
    Casamento,R$ 5.400,500,8 horas
    Foto extra,R$ 25,,
    Álbum 20x30,R$ 480,,
    Maquiagem,R$ 170,,
answerable:
  qual o valor do ensaio de gravida?: '690'
  quanto é o newborn: '890'
  quanto vcs cobram pra fotografar casamento?: '5.400'
  vem quantas fotos no ensaio de familia?: '20'
  quanto tempo dura o newborn?: 3 horas
  quanto custa cada foto a mais?: R\$ 25
  vcs fazem album?: '480'
  faz foto corporativa?: corporativo
  a maquiagem ta inclusa?: à parte
  como faço pra garantir a data?: sinal
  pode parcelar?: 4x
  com quanto tempo antes tenho que marcar?: um mês
  se eu precisar mudar o dia tem custo?: remarcar
  e se tiver chovendo?: outra data
  com quantas semanas faz o ensaio de gestante?: '28'
  vcs tem roupa pra emprestar?: vestidos
  posso trocar de roupa quantas vezes?: três trocas
  quando recebo as fotos?: 15 dias úteis
  as fotos do casamento demoram quanto?: 60 dias
  vcs mandam as fotos sem edição?: brutos
  meu marido pode participar?: companheiro
  posso levar meu cachorro?: Animais
  vcs postam as fotos no instagram?: autorização
  onde é o estudio?: Lauro
  tem lugar pra estacionar?: garagem
  perdi minhas fotos, vcs ainda tem guardado?: dois anos
unanswerable:
- vcs fazem filmagem?
- tem drone?
- quanto custa pra fotografar formatura?
- fazem foto 3x4?
- qual camera vcs usam?
- atende domingo?
- fazem ensaio sensual?
- quanto é o quadro com a foto?
- vcs viajam pra fotografar em gramado?
- dão curso de fotografia?
- aceita boleto?
- tem cenario de natal?
- quanto custa o penteado?
