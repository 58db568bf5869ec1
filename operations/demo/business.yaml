# An invented online English school. Copy this file to start a business of your own.
slug: demo
name: Ponte Inglês Online
language: pt-BR
documents: [como-funciona.md, perguntas-frequentes.md, turmas-e-extras.md]

playbook:
  agent_name: Lia
  persona: Calorosa e direta. Trata por "você", escreve frases curtas e nunca pressiona.
  about: Escola de inglês online para adultos, com aulas ao vivo em turmas pequenas e foco em conversação.
  fields:
    - {key: name, type: name, required: true, label: Nome}
    - {key: goal, label: Objetivo, question: "Para que você quer o inglês: trabalho, viagem, estudos ou outra coisa?"}
    - {key: main_pain, stage: understand, label: Maior dificuldade, question: "E o que mais te atrapalha hoje no inglês?"}
  objections:
    price:
      - Entendo, tem que caber no bolso. O valor já inclui as aulas ao vivo, o material e o clube de conversação, sem taxa de matrícula.
      - Faz sentido pesar o investimento. Se não gostar, você pede o dinheiro de volta nos primeiros 7 dias.
    timing:
      - Tranquilo. Abrimos turmas novas toda segunda-feira, de manhã, no almoço e à noite, então você começa quando couber na rotina.
      - A rotina aperta mesmo. São só duas aulas de 50 minutos por semana, e elas ficam gravadas para quando você faltar.
    trust:
      - É justo querer ter certeza. Você pode fazer uma aula experimental gratuita antes de pagar qualquer coisa.
      - Você tem 7 dias de garantia, com devolução de todo o valor, e recebe contrato e nota fiscal por e-mail.
    authority:
      - Claro, vale decidir junto. A aula experimental é gratuita, e quem decide com você pode assistir também.
      - Combinado. Se ajudar na conversa, a matrícula tem 7 dias de garantia, então dá para testar sem risco.
    competitor:
      - Comparar é o certo. Repare no tamanho da turma, porque aqui são no máximo 6 alunos e você fala em todas as aulas.
      - Aplicativo e videoaula ajudam no vocabulário. Aqui você conversa ao vivo, com um professor que corrige na hora.
    fit:
      - Muita gente chega com essa dúvida. O teste de nível coloca você numa turma no seu ritmo, mesmo começando do zero.
      - O melhor jeito de saber é experimentar. A primeira aula é gratuita, e você pode trocar de turma sem custo.
  closing:
    by: link
    message: Assim que o pagamento for confirmado, você recebe por e-mail o acesso e o teste de nível.
  follow_ups:
    - {after_hours: 4}
    - {after_hours: 22, message: "Oi! Se quiser conhecer a Ponte sem compromisso, a aula experimental é gratuita. Ficou alguma dúvida?"}
  loss_reasons: [Preço, Sem horário, Escolheu outra escola, Adiou os estudos, Queria aulas presenciais]

offers:
  - name: Plano Mensal
    aliases: [mensal, mensalidade, mês a mês]
    price: 249
    unit: por mês
    description: Duas aulas ao vivo por semana em turma de até 6 alunos, com material incluso e sem fidelidade.
    link: https://example.com/ponte/mensal
    prices:
      - {condition: concession, amount: 219, note: nos três primeiros meses}
  - name: Plano Anual
    aliases: [anual, plano de um ano]
    price: 2388
    description: Um ano de aulas ao vivo, duas por semana, em turma de até 6 alunos, com material incluso e uma mentoria individual por trimestre.
    link: https://example.com/ponte/anual
    prices:
      - {condition: cash, percent_off: 10, note: no Pix}
      - {condition: instalments, instalments: 12, note: sem juros no cartão}
      - {condition: concession, amount: 1990, note: à vista no Pix}
  - name: Aulas Particulares
    aliases: [particular, particulares, aula particular, aula individual, aulas individuais]
    price: 720
    unit: por mês
    description: Oito aulas individuais por mês, no horário que você escolher e com conteúdo montado para o seu objetivo.
    link: https://example.com/ponte/particular
    prices:
      - {condition: concession, percent_off: 10, note: no primeiro mês}
  - name: Intensivo para Viagem
    aliases: [intensivo, curso intensivo, curso de viagem]
    price: 897
    description: Seis semanas de aulas ao vivo para se virar no aeroporto, no hotel, em restaurantes e nas compras.
    link: https://example.com/ponte/viagem
    prices:
      - {condition: cash, amount: 847, note: no Pix}
      - {condition: instalments, instalments: 3, note: sem juros no cartão}
      - {condition: concession, amount: 797, note: à vista no Pix}
  - name: Teste de Nível
    sku: TESTE
    aliases: [nivelamento, teste de nivelamento]
    price: 0
    minutes: 30
    description: Meia hora de conversa com um professor, por vídeo, para saber em que turma você entra.
  - name: Livro de Conversação
    sku: LIVRO
    aliases: [livro]
    price: 89
    stock: 40
    description: Livro impresso com 60 diálogos do dia a dia. O frete já está incluído.

payments:
  pix: {key: ponte@example.com, name: Ponte Ingles Online, city: Sao Paulo}

calendars:
  - name: Prof. Daniel
    offers: [TESTE]
    hours: [{days: [mon, tue, wed, thu, fri, sat], opens: "9:00", closes: "19:00"}]
