documents:
  guia.md: |
    # Bom Sono Colchões

    ## A loja

    A Bom Sono é uma loja de colchões e camas de Londrina. O showroom fica na Avenida Higienópolis, 1420, e abre de segunda a sábado, das 9h às 19h. Há estacionamento conveniado ao lado.

    ## Teste em casa

    Você pode dormir no colchão por 100 noites. Se não se adaptar, recolhemos o produto e devolvemos o valor integral. O teste não vale para travesseiros nem para peças sob medida.

    ## Entrega

    Entregamos em Londrina, Cambé e Ibiporã em até 3 dias úteis, sem custo. Para as demais cidades do Paraná, o prazo é de 8 dias úteis e o frete custa R$ 149. Nossa equipe sobe por escada até o terceiro andar. A entrega é agendada por período, manhã ou tarde.

    Levamos o seu colchão antigo para descarte ecológico por R$ 60.

    ## Garantia

    Os colchões de molas têm 10 anos de garantia, e os de espuma, 5 anos. A garantia cobre afundamentos maiores que 3 cm. Manchas e umidade anulam a garantia.

    ## Medidas especiais

    Fabricamos colchões sob medida para barcos, trailers e berços, em 20 dias.

    ## Cuidados

    Gire o colchão a cada 15 dias nos três primeiros meses. Não é necessário virá-lo. Nunca passe ferro sobre ele.

    ## Pagamento

    Parcelamos em até 12 vezes sem juros no cartão. No Pix ou no boleto à vista, o desconto é de 10%. É possível dividir a compra em dois cartões.
  precos.md: |
    # Tabela de preços

    | Produto | Tamanho | Preço | Suporta |
    |---|---|---|---|
    | Colchão Nuvem (molas ensacadas) | Solteiro | R$ 1.390,00 | 120 kg |
    | Colchão Nuvem (molas ensacadas) | Casal | R$ 2.190,00 | 120 kg por pessoa |
    | Colchão Nuvem (molas ensacadas) | Queen | R$ 2.690,00 | 120 kg por pessoa |
    | Colchão Firme (espuma D45) | Solteiro | R$ 890,00 | 150 kg |
    | Colchão Firme (espuma D45) | Casal | R$ 1.450,00 | 150 kg por pessoa |
    | Base box baú | Casal | R$ 1.180,00 | |
    | Travesseiro de látex | Único | R$ 219,00 | |
    | Protetor impermeável | Casal | R$ 139,00 | |
answerable:
  Boa tarde! Qual o preço do colchão Nuvem queen?: '2.690'
  Quanto está o Firme de solteiro?: '890'
  queria saber o valor do box bau: '1.180'
  Vocês vendem travesseiro?: látex
  Quanto custa o protetor de colchão?: '139'
  O colchão firme aguenta quantos quilos?: 150 kg
  Qual a densidade do colchão de espuma?: D45
  O nuvem é de mola?: molas ensacadas
  Posso experimentar o colchão em casa?: 100 noites
  E se eu não gostar do colchão, vocês devolvem o dinheiro?: devolvemos
  Moro em Cambé, quanto tempo leva pra entregar?: 3 dias
  Qual o valor do frete para outras cidades?: '149'
  Meu prédio não tem elevador, vocês sobem de escada?: terceiro andar
  Dá pra agendar a entrega?: agendada
  Vocês retiram o colchão velho?: descarte
  Quantos anos de garantia tem o de molas?: 10 anos
  Se o colchão afundar a garantia cobre?: afundamentos
  Vocês fazem colchão em tamanho especial?: sob medida
  Precisa virar o colchão?: virá-lo
  Em até quantas vezes posso parcelar?: 12 vezes
  Qual o desconto pra pagamento à vista?: 10%
  Posso usar dois cartões?: dois cartões
  Vocês têm loja física?: Higienópolis
  Qual o horário de funcionamento?: 9h às 19h
  Tem onde deixar o carro?: estacionamento
  Tem colchão pra berço?: berços
unanswerable:
- Quanto custa o Nuvem king?
- Vocês vendem cabeceira?
- Tem colchão magnético?
- Qual a altura do colchão Nuvem?
- Vocês entregam em São Paulo?
- Vendem jogo de lençol?
- Vocês fazem higienização de colchão?
- Vai ter promoção na Black Friday?
- O tecido é antialérgico?
- Vocês têm franquia?
- Quem é o dono da loja?
- Quanto custa a cama beliche?
- Qual o CNPJ de vocês?
