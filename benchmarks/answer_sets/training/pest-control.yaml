documents:
  guia.md: |
    # Casa Limpa Dedetizadora

    Controlamos baratas, formigas, cupins, ratos e escorpiões em residências e comércios da Grande Vitória. Somos licenciados pela Vigilância Sanitária. Não removemos abelhas nem morcegos, que são protegidos por lei.

    ## Antes do serviço

    Guarde alimentos e louças e afaste os móveis das paredes. Aquários devem ser cobertos.

    ## Durante e depois

    A aplicação leva cerca de uma hora. Os produtos não têm cheiro e não mancham. Adultos podem voltar ao imóvel após 4 horas. Gestantes, bebês, idosos e animais devem esperar 24 horas. Com o gel para baratas, ninguém precisa sair de casa.

    Espere 3 dias para lavar o piso. É normal ver insetos na primeira semana.

    ## Garantia

    A garantia é de 3 meses para insetos e ratos e de 2 anos para cupins. Se a praga voltar nesse período, reaplicamos sem cobrar. Recomendamos repetir o serviço a cada seis meses.

    ## Empresas

    Emitimos o certificado exigido pela fiscalização. Restaurantes podem ser atendidos à noite, após o expediente.

    ## Agendamento e pagamento

    Atendemos de segunda a sábado, geralmente no dia seguinte ao pedido. O pagamento é feito ao final do serviço, em dinheiro, Pix ou cartão em até 3 vezes.
  precos.csv: |
    Serviço;Imóvel;Preço
    Dedetização;Apartamento até 80 m²;R$ 190,00
    Dedetização;Casa até 200 m²;R$ 290,00
    Desratização;Casa ou comércio;R$ 260,00
    Descupinização;Por cômodo;R$ 350,00
    Limpeza de caixa d'água;Até 1.000 litros;R$ 170,00
answerable:
  Quanto custa pra dedetizar um apartamento?: '190'
  qual o valor da dedetização de uma casa?: '290'
  Quanto fica a desratização?: '260'
  Qual o preço pra acabar com cupim?: '350'
  Vocês limpam caixa d'água?: caixa d
  Vocês matam escorpião?: escorpiões
  Tem uma colmeia de abelha aqui, vocês tiram?: abelhas
  A empresa tem licença?: Vigilância
  O que preciso fazer antes da dedetização?: Guarde
  Tenho um aquário, tem problema?: Aquários
  Quanto tempo demora a aplicação?: uma hora
  O veneno tem cheiro forte?: cheiro
  Quanto tempo preciso ficar fora de casa?: 4 horas
  Tenho cachorro, quando ele pode voltar?: 24 horas
  Tem algum jeito de fazer sem sair de casa?: gel
  Posso lavar o chão depois?: 3 dias
  Qual a garantia do serviço?: 3 meses
  E se as baratas voltarem?: reaplicamos
  De quanto em quanto tempo tem que dedetizar?: seis meses
  Vocês emitem certificado?: certificado
  Atendem restaurante à noite?: à noite
  Vocês trabalham no sábado?: sábado
  Pago antes ou depois?: ao final
  Aceita Pix?: Pix
  O produto mancha os móveis?: mancham
  Qual região vocês atendem?: Grande Vitória
unanswerable:
- Vocês fazem desentupimento?
- Tiram pombo do telhado?
- Quanto custa pra dedetizar um galpão?
- Vocês vendem o veneno?
- Qual o nome do produto que vocês usam?
- Fazem limpeza de sofá?
- Elimina percevejo?
- Atendem em Linhares?
- Tem desconto pra condomínio?
- Vocês capturam cobra?
- Dedetizam carro?
- Fazem limpeza de fossa?
- Há quantos anos vocês estão no mercado?
