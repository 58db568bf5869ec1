documents:
  guide.md: |
    # Escola de Música Tom Maior

    ## Cursos

    Ensinamos violão, guitarra, piano, bateria e canto. A musicalização infantil recebe crianças de 2 a 6 anos. Não há idade
    máxima: temos alunos de 80 anos.

    ## Como são as aulas

    As aulas acontecem uma vez por semana e duram 55 minutos. Podem ser individuais ou em dupla, na escola ou por vídeo. O
    repertório é escolhido pelo aluno. Não é necessário ter instrumento nem saber ler partitura: emprestamos os da escola
    durante a aula, e as salas ficam livres para estudo.

    ## Valores

    - Aula individual: R$ 340 por mês
    - Aula em dupla: R$ 230 por mês, por pessoa
    - Matrícula: R$ 80

    Irmãos têm 10% de desconto. A mensalidade vence no dia 5 e é paga por boleto ou Pix.

    ## Perguntas frequentes

    ### Posso fazer uma aula antes de decidir?

    Sim, a primeira é cortesia.

    ### E se eu não puder ir?

    Avisando na véspera, você repõe a aula em até 30 dias.

    ### Há apresentações?

    Fazemos dois recitais por ano, em junho e dezembro, no Teatro Municipal. A participação é opcional.

    ### Tem férias?

    A escola fecha de 20 de dezembro a 10 de janeiro.

    ### Onde fica?

    Na Rua Itabaiana, 212, em Aracaju. Funcionamos de segunda a sábado, das 9h às 21h.
answerable:
  tem aula de violao?: violão
  quais instrumentos vcs ensinam?: guitarra
  quero aprender a cantar, tem?: canto
  minha filha tem 4 anos, pode?: 2 a 6
  tenho 60 anos, ainda da tempo?: idade máxima
  quantas aulas por semana?: uma vez
  qual a duração da aula?: 55 minutos
  tem aula online?: vídeo
  posso escolher as musicas?: repertório
  preciso ter o instrumento?: emprestamos
  tem que saber partitura?: partitura
  qual o valor da mensalidade?: '340'
  quanto fica em dupla?: '230'
  tem taxa de inscrição?: '80'
  tem desconto pra irmãos?: 10%
  quando vence?: dia 5
  tem aula experimental?: cortesia
  se eu faltar perco a aula?: repõe
  os alunos se apresentam?: recitais
  tem recesso no fim do ano?: 20 de dezembro
  endereço por favor: Itabaiana
  tem horario a noite?: 21h
unanswerable:
  - tem aula de violino?
  - vcs vendem instrumentos?
  - aceita cartão?
  - dão certificado?
  - tem estudio pra gravar?
  - quanto custa afinar um piano?
  - o professor vai em casa?
  - tem aula de dança?
  - qual a formação dos professores?
  - tem multa pra cancelar?
  - tocam em casamento?
