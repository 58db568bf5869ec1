documents:
  guide.md: |
    # Auto Center Pistão

    Oficina mecânica para carros de passeio nacionais e importados, a gasolina ou flex. Não trabalhamos com motos nem com
    motores a diesel.

    ## Tabela

    | Serviço | Valor |
    |---|---|
    | Troca de óleo com filtro | R$ 210 |
    | Alinhamento e balanceamento | R$ 140 |
    | Pastilhas de freio (par) | R$ 260 |
    | Higienização do ar-condicionado | R$ 120 |
    | Revisão completa (40 itens) | R$ 480 |

    ## Como trabalhamos

    O orçamento é gratuito e enviado por WhatsApp, com fotos. Nada é feito sem a sua aprovação. Você pode trazer suas próprias
    peças; nesse caso a garantia vale só para a mão de obra. As peças substituídas são devolvidas ao cliente.

    Serviços simples ficam prontos no mesmo dia. Enquanto espera, você tem sala com café e wi-fi.

    ## Garantia

    Seis meses ou 10.000 km, o que vier primeiro.

    ## Guincho

    Temos guincho parceiro 24 horas, por R$ 150 dentro de Goiânia.

    ## Pagamento

    Até 8x sem juros no cartão, ou 5% de desconto no Pix. Somos credenciados pela Porto Seguro e pela Azul.

    ## Contato

    Av. T-9, 3100, Jardim América. Segunda a sexta, 8h às 18h. Telefone (62) 3000-3100. Não é preciso agendar.
answerable:
  mexe com carro importado?: importados
  arruma moto?: motos
  quanto ta a troca de oleo?: '210'
  valor pra alinhar?: '140'
  qto custa trocar a pastilha?: '260'
  fazem limpeza de ar condicionado?: Higienização
  quanto sai a revisao?: '480'
  o orçamento é cobrado?: gratuito
  posso levar a peça?: próprias
  fica pronto no mesmo dia?: mesmo dia
  posso esperar ai?: sala com café
  qual a garantia do serviço?: Seis meses
  meu carro quebrou, vcs tem reboque?: guincho
  parcela em ate quantas?: 8x
  no pix tem desconto?: 5%
  atende seguradora?: Porto Seguro
  onde fica a oficina?: T-9
  ate que horas vcs ficam?: 18h
  qual o numero pra ligar?: 3000-3100
  tem que marcar horario?: agendar
  vcs devolvem a peça velha?: substituídas
unanswerable:
  - fazem funilaria?
  - vende pneu?
  - quanto custa trocar a embreagem?
  - instalam insulfilm?
  - tem carro reserva?
  - aceita cheque?
  - fazem vistoria cautelar?
  - lavam o carro?
  - mexe em cambio automatico?
  - vcs compram carro batido?
