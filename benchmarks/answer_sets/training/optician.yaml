documents:
  guia.md: |
    # Ótica Clara Visão

    ## Lojas e horários

    Temos duas lojas em Fortaleza: no Centro, na Rua Major Facundo, 615, e na Aldeota, na Avenida Santos Dumont, 3131. As duas funcionam de segunda a sábado, das 8h30 às 18h.

    ## Exame de vista

    O exame de vista é feito por um optometrista parceiro, às terças e quintas, com hora marcada. Ele sai de graça para quem compra os óculos conosco. Aceitamos receitas de outros profissionais emitidas há no máximo um ano.

    ## Prazos

    Óculos de visão simples ficam prontos em 3 dias úteis. Multifocais levam 10 dias úteis. Avisamos pelo WhatsApp quando chegarem do laboratório.

    ## Sua própria armação

    Colocamos lentes novas na armação que você já tem, desde que ela esteja em bom estado.

    ## Garantia

    - **Armações:** 12 meses contra defeitos de fabricação.
    - **Adaptação:** se você não se adaptar ao multifocal em 60 dias, refazemos as lentes sem custo.
    - Riscos e quebras por mau uso não são cobertos.

    ## Ajustes

    Limpeza, aperto de parafusos e troca de plaquetas são gratuitos para sempre.

    ## Formas de pagamento

    Pix, dinheiro ou cartão em até 8x sem juros, com parcela mínima de R$ 60. Aposentados têm 12% de desconto. No segundo par, a armação sai pela metade do preço.

    ## Marcas

    Trabalhamos com Ray-Ban, Oakley e Vogue, além da nossa linha própria.
  precos.csv: |
    item,preco,detalhes
    Armação linha própria,"199,00",acetato ou metal
    Armação infantil flexível,"159,00",silicone; de 2 a 10 anos
    Lente visão simples,"180,00",o par; até 4 graus
    Lente multifocal,"690,00",o par
    Tratamento antirreflexo,"90,00",
    Filtro de luz azul,"130,00",para quem usa telas
    Lente fotossensível,"380,00",escurece no sol
    Lentes de contato mensais,"145,00",caixa com 6
    Exame de vista avulso,"80,00",
answerable:
  quanto custa a lente multifocal?: '690'
  qual o valor do antirreflexo: 90,00
  tem armação pra criança?: infantil
  vcs tem aquela lente que escurece no sol?: fotossens
  qto é a caixa de lente de contato?: '145'
  quanto fica o filtro azul?: '130'
  quanto custa só o exame?: 80,00
  vcs fazem exame de vista?: optometrista|80,00
  que dias tem exame?: terças
  posso levar receita do meu oftalmo?: receitas
  minha receita é do ano passado, ainda vale?: um ano
  em quanto tempo fica pronto o oculos?: 3 dias
  multifocal demora quanto?: 10 dias
  da pra trocar so as lentes e aproveitar minha armação?: já tem
  a armação tem garantia?: 12 meses
  e se eu nao me acostumar com o multifocal?: 60 dias
  a garantia cobre se riscar?: Riscos
  vcs cobram pra apertar o parafuso?: gratuitos
  divide em quantas vezes?: 8x
  aposentado tem desconto?: 12%
  tem promoção no segundo oculos?: metade
  vende rayban?: Ray-Ban
  quais marcas vcs tem?: Oakley
  tem loja na aldeota?: Santos Dumont
  ate que horas fica aberto?: 18h
  como eu sei que ficou pronto?: WhatsApp
unanswerable:
- aceita unimed?
- tem lente de contato colorida?
- quanto custa o oculos de sol da oakley?
- vcs entregam em casa?
- fazem solda em armação?
- tem armação da gucci?
- vcs vendem aparelho auditivo?
- fazem cirurgia de miopia?
- quanto é a lente bifocal?
- vem com estojo?
- tem loja em sobral?
- tem oculos de natação com grau?
- vcs tao contratando?
