documents:
  manual-dos-pais.md: |
    # Escola Infantil Sementinha

    Recebemos crianças de 4 meses a 5 anos, na Rua das Acácias, 77, em Jundiaí.

    ## Períodos

    - Manhã: das 7h às 12h
    - Tarde: das 13h às 18h
    - Integral: das 7h às 18h30

    Após o horário, cobramos R$ 20 a cada 15 minutos de atraso. A escola não fecha em julho; o recesso vai de 20 de dezembro a 10 de janeiro.

    ## Turmas

    No berçário há uma educadora para cada quatro bebês. As demais turmas têm até 14 crianças. Seguimos a pedagogia Montessori. Inglês e musicalização fazem parte da grade a partir dos 2 anos.

    ## Alimentação

    As refeições são preparadas na escola, com cardápio de nutricionista, e já estão na mensalidade. Adaptamos o cardápio para crianças com alergias. Fraldas e fórmula são enviadas pela família.

    ## Adaptação

    Na primeira semana, um dos pais pode permanecer na escola.

    ## Saúde e segurança

    Só damos medicamentos com receita médica. Crianças com febre devem ficar em casa por 24 horas. Todas as salas têm câmeras, que os pais acompanham pelo aplicativo. A criança só sai com pessoas autorizadas por escrito.

    ## Matrícula

    São necessários a certidão de nascimento, a carteira de vacinação e um comprovante de endereço. Irmãos têm 10% de desconto. A mensalidade vence no dia 5. As visitas acontecem às terças e quintas, às 10h.
  valores.csv: |
    Item;Valor;Cobrança
    Berçário meio período;1.480,00;mensal
    Berçário integral;2.350,00;mensal
    Maternal meio período;1.190,00;mensal
    Maternal integral;1.980,00;mensal
    Taxa de matrícula;600,00;anual
    Kit de uniforme;240,00;única
    Balé ou judô;130,00;mensal
answerable:
  Qual o valor do berçário em período integral?: '2.350'
  quanto fica o maternal meio periodo: '1.190'
  Quanto é a matrícula?: '600'
  Quanto custa o uniforme?: '240'
  Tem aula de judô?: judô
  A partir de que idade vocês aceitam?: 4 meses
  Qual o horário do integral?: 18h30
  O que acontece se eu me atrasar pra buscar?: R\$ 20
  Vocês funcionam nas férias de julho?: julho
  Quantas crianças por turma?: 14 crianças
  Qual a linha pedagógica da escola?: Montessori
  As crianças têm inglês?: Inglês
  A alimentação está inclusa?: já estão na mensalidade
  Meu filho tem alergia a leite, vocês adaptam a comida?: alergias
  Preciso mandar fralda?: Fraldas
  Como funciona a adaptação?: primeira semana
  Vocês dão remédio se precisar?: receita
  Se ela estiver com febre pode ir?: febre
  Consigo ver meu filho pelas câmeras?: câmeras
  A avó pode buscar a criança?: autorizadas
  Quais documentos são necessários para a matrícula?: certidão
  Tenho dois filhos, tem desconto?: Irmãos
  Qual o dia de vencimento da mensalidade?: dia 5
  Gostaria de conhecer a escola, quando posso visitar?: terças
  Onde fica a escola?: Acácias
  Quantos bebês por cuidadora?: quatro bebês
unanswerable:
- Vocês têm transporte escolar?
- Tem ensino fundamental?
- Tem aula de natação?
- Vocês oferecem bolsa de estudos?
- Quanto custa o material escolar?
- Abre aos sábados?
- Tem psicóloga na escola?
- Posso fazer a festinha de aniversário aí?
- Aceitam cartão de crédito?
- Qual o nome da diretora?
- Tem parquinho com areia?
- Vocês ajudam no desfralde?
- Qual a multa se eu cancelar o contrato?
