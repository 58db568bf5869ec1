documents:
  solar.md: |
    # SolNorte Energia
    Instalamos sistemas fotovoltaicos em residências e comércios de Goiânia, Anápolis e Aparecida de Goiânia.
    ## Perguntas comuns
    P: Quanto vou economizar?
    R: A conta de luz cai até 90%. Sobra apenas a taxa mínima da concessionária.

    P: Em quanto tempo o investimento se paga?
    R: Em média, entre 3 e 4 anos.

    P: E nos dias de chuva ou nublados?
    R: O sistema continua gerando, porém menos. À noite você usa a energia da rede.

    P: Precisa de manutenção?
    R: Basta lavar os painéis com água a cada seis meses.
    ## Condições
    A visita técnica e o orçamento são gratuitos. A instalação leva de 2 a 3 dias, e a homologação junto à Equatorial fica por nossa conta. Os painéis têm 25 anos de garantia e o inversor, 10 anos. Financiamos em até 72 meses pelo Santander ou BV, sem entrada. Você acompanha a geração pelo aplicativo.
    ## Kits
    - Kit 300 kWh: R$ 11.900
    - Kit 500 kWh: R$ 16.500
    - Kit 800 kWh: R$ 24.000
answerable:
  atendem anapolis?: Anápolis
  cobram pra fazer orçamento?: gratuitos
  como limpa os paineis?: lavar
  em qto tempo tenho retorno do investimento?: 3 e 4 anos
  funciona em dia nublado?: gerando
  instalam em comercio?: comércios
  precisa dar entrada?: sem entrada
  qto eu economizo na conta?: 90%
  qual a garantia das placas?: 25 anos
  qual o preço do kit de 500?: '16.500'
  quanto custa?: '11.900'
  quanto tempo pra instalar?: 2 a 3 dias
  quem cuida da homologação?: nossa conta
  tem app pra monitorar?: aplicativo
  tem financiamento?: '72'
unanswerable:
- atendem brasilia?
- qual o preço do kit de 1000?
- vendem bateria?
- qual a marca do inversor?
- aguenta granizo?
- instalam em fazenda?
- tem seguro contra roubo?
