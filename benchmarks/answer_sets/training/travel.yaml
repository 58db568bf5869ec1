documents:
  guia.md: |
    # Trilha Serra Ecoturismo

    Organizamos passeios guiados na Chapada dos Veadeiros, com saída de Alto Paraíso.

    ## Como funciona

    Buscamos você na pousada às 8h, em veículo 4x4, e voltamos por volta das 17h. Os grupos têm de 4 a 10 pessoas. Todos os guias são credenciados no Cadastur, e dois deles falam inglês.

    ## O que está incluído

    O preço inclui transporte, guia, seguro contra acidentes e lanche de trilha. Os ingressos das cachoeiras e o almoço são pagos à parte.

    ## O que levar

    Leve 2 litros de água, protetor solar, repelente e roupa de banho. É obrigatório usar calçado fechado. Não há sinal de celular nas trilhas.

    ## Crianças e restrições

    Crianças a partir de 6 anos podem participar dos passeios leves e pagam meia até os 11. Animais não são permitidos. Não é preciso saber nadar, pois fornecemos coletes.

    ## Clima

    A melhor época é a seca, de maio a setembro. Com chuva fraca o passeio acontece normalmente. Se houver risco de tromba d'água, remarcamos ou devolvemos o valor.

    ## Reserva

    Reserve com 50% no Pix; o saldo é pago no dia. Cancelamentos com mais de 7 dias de antecedência têm reembolso total. Depois disso, o sinal vira crédito por um ano.
  passeios.csv: |
    Passeio;Dificuldade;Caminhada;Preço por pessoa
    Vale da Lua;leve;1,2 km;R$ 180
    Cachoeira Santa Bárbara;leve;3 km;R$ 320
    Catarata dos Couros;moderada;6 km;R$ 280
    Mirante da Janela;difícil;8 km;R$ 240
    Observação de estrelas;leve;sem caminhada;R$ 120
answerable:
  Quanto custa o passeio pra Santa Bárbara?: '320'
  qual o valor do vale da lua: '180'
  O mirante da janela é muito difícil?: difícil
  Quantos km de caminhada tem a Catarata dos Couros?: 6 km
  Tem passeio pra ver as estrelas?: estrelas
  Quais passeios são leves?: Vale da Lua|Santa Bárbara
  Que horas sai o passeio?: 8h
  Vocês pegam a gente no hotel?: pousada
  Quantas pessoas vão no grupo?: 4 a 10
  Tem guia que fala inglês?: inglês
  O que está incluso no valor?: transporte
  O almoço está incluído?: à parte
  A entrada das cachoeiras é paga separado?: à parte
  Tem seguro?: seguro
  O que eu preciso levar?: 2 litros
  Posso ir de chinelo?: calçado fechado
  Pega celular lá?: sinal de celular
  Meu filho de 8 anos pode ir?: 6 anos
  Criança paga?: meia
  Posso levar minha cachorra?: Animais
  Não sei nadar, tem problema?: coletes
  Qual a melhor época pra ir?: maio
  E se chover no dia?: chuva
  Como faço a reserva?: 50%
  Qual a política de cancelamento?: 7 dias
  De onde sai o passeio?: Alto Paraíso|pousada
unanswerable:
- Vocês fazem transfer de Brasília?
- Quanto custa o voo de balão?
- Tem rapel?
- Vocês indicam alguma pousada?
- Quanto é o ingresso da Santa Bárbara?
- Pode levar drone?
- O lanche tem opção vegana?
- Fazem passeio no Jalapão?
- Precisa de vacina de febre amarela?
- Alugam bota?
- Qual a temperatura da água?
- Vocês tiram fotos do passeio?
- Tem desconto pra idoso?
