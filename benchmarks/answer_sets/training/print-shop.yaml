documents:
  como-pedir.md: |
    # Gráfica Ponto Certo

    ## Como pedir

    Envie a arte em PDF, com 300 dpi e 3 mm de sangria, para arte@example.com. Não aceitamos arquivos do Word. Se você não tem a arte, nossa equipe cria por R$ 70, com até duas alterações.

    Antes de imprimir, mandamos uma prova digital para aprovação. As cores podem variar até 10% em relação à tela.

    ## Prazos de produção

    A produção leva 4 dias úteis a partir da aprovação. Pedidos urgentes ficam prontos em 24 horas, com acréscimo de 40%.

    ## Retirada e envio

    A retirada é no balcão, na Rua Sete de Setembro, 212, Centro, Sorocaba, de segunda a sexta, das 8h às 17h30. Em Sorocaba, o motoboy entrega por R$ 14. Para o resto do Brasil enviamos pelos Correios.

    ## Pagamento

    O pagamento é antecipado, por Pix ou cartão em até 3x. Empresas cadastradas podem faturar no boleto para 28 dias. Emitimos nota fiscal em todos os pedidos.

    ## Erros e reimpressão

    Defeitos de impressão ou de corte são refeitos sem custo, se reclamados em 7 dias. Erros de texto na arte aprovada são responsabilidade do cliente. Depois que a produção começa, o pedido não pode ser cancelado.

    ## Revendedores

    Designers e agências têm 15% de desconto e recebem em embalagem sem a nossa marca.
  precos.csv: |
    Código;Produto;Quantidade;Material;Preço
    CV1;Cartão de visita;500;Couché 300 g;R$ 79,00
    CV2;Cartão de visita;1000;Couché 300 g;R$ 109,00
    PF1;Panfleto A5;2500;Couché 90 g;R$ 260,00
    BN1;Banner 80x120 cm;1;Lona;R$ 85,00
    AD1;Adesivo redondo 5 cm;200;Vinil à prova d'água;R$ 64,00
    CM1;Carimbo automático;1;Plástico;R$ 48,00
    CN1;Caneca personalizada;1;Cerâmica;R$ 34,00
answerable:
  quanto custa 1000 cartões de visita?: '109'
  qual o valor do banner?: 85,00
  quanto fica os panfletos: '260'
  vcs fazem carimbo?: Carimbo
  preço da caneca?: 34,00
  o adesivo pode molhar?: prova d'água
  qual o papel do cartão de visita?: Couché 300
  qual o tamanho do banner?: 80x120
  em que formato mando o arquivo?: PDF
  pode ser em word?: Word
  vcs criam a arte?: R\$ 70
  pra qual email eu mando?: arte@
  consigo ver como vai ficar antes de imprimir?: prova digital
  qual o prazo?: 4 dias
  preciso pra amanhã, tem como fazer urgente?: 24 horas
  onde eu busco?: Sete de Setembro
  quanto é a entrega aqui em sorocaba?: R\$ 14
  manda pra outro estado?: Correios
  posso pagar na retirada?: antecipado
  vcs faturam pra empresa?: 28 dias
  emite nf?: nota fiscal
  e se vier com defeito?: refeitos
  posso cancelar o pedido?: cancelado
  tem preço especial pra agencia?: 15%
  que horas vcs fecham?: 17h30
  a cor sai igual a da tela?: variar
unanswerable:
- vcs fazem camiseta?
- quanto custa convite de casamento?
- faz encadernação?
- quanto é a plastificação?
- tem papel reciclado?
- fazem fachada de loja?
- quanto custa 5000 panfletos?
- vcs distribuem os panfletos?
- faz impressão 3d?
- instalam o banner?
- tem cartão com verniz localizado?
- aceita vale alimentação?
- imprimem livro?
