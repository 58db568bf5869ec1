documents:
  regras.md: |
    # Rota Livre Aluguel de Carros

    ## Quem pode alugar

    O motorista deve ter pelo menos 21 anos e habilitação há mais de 2 anos. Não aceitamos permissão provisória. Estrangeiros apresentam o passaporte e a carteira do país de origem.

    ## Caução

    Bloqueamos R$ 900 no cartão de crédito do titular. O bloqueio é liberado em até 10 dias após a devolução.

    ## Retirada e devolução

    A agência fica a 400 metros do aeroporto de Maceió e funciona todos os dias, das 6h às 23h. Uma van busca você no desembarque, gratuitamente. A diária é de 24 horas, com uma hora de tolerância.

    O carro é entregue com o tanque cheio e deve voltar da mesma forma; do contrário, cobramos R$ 8,50 por litro. Carros devolvidos com areia pagam R$ 70 de lavagem.

    ## Quilometragem

    A quilometragem é livre. É permitido circular em Alagoas, Pernambuco e Sergipe. É proibido usar o veículo para transporte por aplicativo.

    ## Proteção

    A diária inclui proteção contra roubo e colisão, com franquia de R$ 3.000. Vidros e pneus só são cobertos pela Proteção Total. Em caso de pane, o guincho atende 24 horas pelo (82) 3555-0199.

    ## Multas

    As multas de trânsito são repassadas ao cliente, com 15% de taxa administrativa.

    ## Reservas

    O cancelamento é gratuito até 48 horas antes da retirada. A partir de 7 diárias, o desconto é de 12%.
  tarifas.csv: |
    Grupo,Modelo,Câmbio,Lugares,Diária
    Econômico,Fiat Mobi,manual,5,R$ 119
    Sedã,Chevrolet Onix Plus,automático,5,R$ 179
    SUV,Jeep Renegade,automático,5,R$ 259
    Minivan,Chevrolet Spin,automático,7,R$ 289
  opcionais.csv: |
    Opcional,Preço por dia
    Cadeirinha infantil,R$ 25
    Motorista adicional,R$ 15
    Proteção Total,R$ 49
answerable:
  Quanto é a diária do Renegade?: '259'
  qual o valor do carro economico?: '119'
  Quanto custa alugar um SUV?: '259'
  Vocês têm carro de 7 lugares?: Spin|Minivan
  Tem carro automático?: automático
  O mobi é manual?: manual
  Quanto custa a cadeirinha de bebê?: '25'
  Minha esposa pode dirigir também? quanto custa o motorista adicional?: '15'
  Qual a idade mínima pra alugar?: 21 anos
  Aceita CNH provisória?: provisória
  Qual o valor do caução?: '900'
  Em quanto tempo liberam o limite do cartão?: 10 dias
  Fica perto do aeroporto?: 400 metros
  Vocês buscam no aeroporto?: van
  Até que horas posso devolver o carro?: 23h
  Preciso devolver com tanque cheio?: tanque
  Tem limite de km?: livre
  Posso ir até Pernambuco com o carro?: Pernambuco
  Posso alugar pra rodar de Uber?: aplicativo
  O seguro já está incluso?: inclui proteção
  Qual o valor da franquia?: '3.000'
  E se o carro quebrar na estrada?: guincho
  Se eu levar uma multa como fica?: repassadas
  Posso cancelar a reserva sem pagar nada?: 48 horas
  Tem desconto pra uma semana?: 12%
  Cobram taxa de lavagem?: R\$ 70
unanswerable:
- Vocês alugam moto?
- Tem carro blindado?
- Quanto é a diária da Hilux?
- Posso devolver o carro em Recife?
- O carro vem com GPS?
- Posso levar meu cachorro no carro?
- Qual o ano dos carros?
- Tem aluguel mensal?
- Vocês vendem seminovos?
- Tem tag de pedágio?
- Cabe quantas malas no Onix?
- Posso pagar com milhas?
- Vocês fazem passeio para Maragogi?
