documents:
  guide.md: |
    # Sol do Cerrado Energia

    Projetamos e instalamos sistemas de energia solar para casas, comércios e fazendas em Uberlândia e cidades num raio de
    150 km. Já são mais de 900 obras entregues.

    ## Como funciona

    1. Você envia uma foto da conta de luz.
    2. Fazemos a visita técnica, sem custo.
    3. Cuidamos de toda a homologação junto à Cemig.
    4. A instalação leva de 2 a 3 dias.

    Do contrato até o sistema ligado passam cerca de 45 dias.

    ## Kits

    | Kit | Consumo mensal | Painéis | Investimento |
    |---|---|---|---|
    | Essencial | até 300 kWh | 5 | R$ 10.900 |
    | Família | até 600 kWh | 10 | R$ 17.500 |
    | Comercial | até 1.500 kWh | 24 | R$ 38.000 |

    ## Economia

    A conta cai até 95%. A taxa mínima da distribuidora continua sendo cobrada. O investimento se paga em cerca de 4 anos.
    A energia que sobra vira créditos, válidos por 60 meses.

    ## Financiamento

    Financiamos em até 72 meses pelo Santander e pelo Sicoob, sem entrada e com 90 dias de carência.

    ## Garantias

    - Painéis: 25 anos
    - Inversor: 10 anos
    - Serviço de instalação: 2 anos

    ## Perguntas comuns

    P: Funciona em dia de chuva?
    R: Sim, com geração menor. À noite você usa a energia da rede.

    P: Precisa de manutenção?
    R: Apenas uma lavagem dos módulos a cada seis meses.

    P: E se faltar luz?
    R: O sistema desliga por segurança. Não trabalhamos com baterias.

    P: Serve em qualquer telhado?
    R: Instalamos em telha cerâmica, metálica, laje ou no solo.

    P: Como acompanho a geração?
    R: Por um aplicativo no celular, em tempo real.
answerable:
  vcs atendem qual regiao?: Uberlândia
  instala em fazenda?: fazendas
  a visita é cobrada?: sem custo
  quem resolve a papelada com a cemig?: homologação
  quantos dias pra instalar?: 2 a 3 dias|45 dias
  quanto custa o kit familia?: '17.500'
  qual valor pra 300 kwh?: '10.900'
  o kit comercial vem com quantas placas?: '24'
  quais os preços?: '10.900'
  quanto vou economizar?: 95%
  a conta zera?: taxa mínima|95%
  em quanto tempo se paga?: 4 anos
  o que acontece com a energia q sobra?: créditos
  tem financiamento?: 72 meses
  precisa de entrada?: sem entrada
  trabalham com quais bancos?: Santander
  qual a garantia do inversor?: 10 anos
  qual a garantia?: 25 anos
  e quando chove, gera?: geração menor
  funciona de noite?: energia da rede
  da muita manutenção?: lavagem
  se acabar a energia continua funcionando?: desliga
  vcs vendem bateria?: baterias
  da pra por na laje?: laje
  tem app pra monitorar?: aplicativo
  da pra parcelar?: 72 meses
unanswerable:
  - qual a marca do inversor?
  - vcs instalam ar condicionado?
  - fazem aquecimento de piscina?
  - aceita carro como pagamento?
  - tem seguro contra granizo?
  - quanto pesa cada painel?
  - vcs tem carregador de carro eletrico?
  - posso usar o fgts?
  - tem programa de indicação?
  - qual o cnpj?
  - abre domingo?
  - quanto custa um gerador a diesel?
  - dão curso de instalador?
