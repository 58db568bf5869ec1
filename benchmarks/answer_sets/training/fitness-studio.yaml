documents:
  academia.txt: |
    ACADEMIA FORÇA TOTAL

    Horários
    Abrimos de segunda a sexta das 5h30 às 23h. Sábado das 8h às 16h. Domingos e feriados fechado.

    Planos
    Plano Básico: R$ 99 por mês, só musculação.
    Plano Completo: R$ 149 por mês, musculação e todas as aulas coletivas.
    Diária: R$ 25.
    A taxa de adesão é de R$ 60. Estudantes têm 15% de desconto com carteirinha.

    Modalidades
    Oferecemos spinning, zumba, muay thai, pilates solo e funcional. O spinning acontece terças e quintas às 19h. As vagas são reservadas pelo app.

    Estrutura
    Vestiários com chuveiro quente e armários (traga seu cadeado). Ambiente climatizado. Não temos piscina.

    Regras
    Idade mínima de 14 anos, com autorização dos pais. É obrigatório apresentar atestado médico. Para cancelar, basta avisar na recepção com 30 dias de antecedência, sem multa. Aceitamos Gympass a partir do plano Silver. Personal trainer externo paga R$ 200 por mês.
answerable:
  abre domingo?: fechado
  aceita gympass?: Gympass
  ate que horas fica aberto hoje?: 23h
  como faço pra cancelar?: 30 dias
  da pra tomar banho ai?: chuveiro
  funciona no feriado?: fechado
  meu filho de 15 anos pode treinar?: 14 anos
  paga multa se sair?: sem multa
  posso levar meu personal?: '200'
  precisa agendar as aulas?: app
  precisa de atestado?: atestado
  qto custa o plano completo: '149'
  quais aulas vcs tem?: spinning
  qual horario do spinning?: 19h
  quanto pago pra treinar só um dia?: '25'
  quanto é a mensalidade?: '99'
  que horas abre?: 5h30
  tem ar condicionado?: climatizado
  tem aula de dança?: zumba
  tem aula de luta?: muay
  tem desconto pra estudante?: 15%
  tem lugar pra guardar minhas coisas?: armários
  tem muay thai?: muay
  tem natação?: piscina
  tem piscina?: Não temos piscina
  tem taxa de matricula?: '60'
unanswerable:
- tem crossfit?
- aceita totalpass?
- tem nutricionista?
- qual horario da zumba?
- tem estacionamento?
- vende whey?
- quanto custa o plano familia?
- tem desconto pra idoso?
- onde fica?
- tem sauna?
- tem yoga?
- tem avaliação fisica?
- posso levar um amigo?
- posso congelar o plano?
