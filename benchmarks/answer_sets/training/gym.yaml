documents:
  guide.md: |
    # Academia Pulso

    ## Localização e horários

    Estamos na Av. Brasil, 2200, no centro de Maringá. Abrimos às 5h30 e fechamos às 23h nos dias úteis. Aos sábados,
    domingos e feriados, das 8h às 14h.

    ## Planos

    ### Básico

    R$ 99,90 por mês. Dá acesso à musculação e à área de cardio.

    ### Completo

    R$ 149,90 por mês. Inclui musculação, todas as aulas coletivas e o direito de levar um convidado 4 vezes por mês.

    ### Diária

    R$ 30,00, paga na recepção.

    A taxa de adesão é de R$ 60,00. A cobrança é recorrente no cartão de crédito e não ocupa o limite. Aceitamos Wellhub
    (Gympass) a partir do plano Silver.

    ## Aulas coletivas

    | Modalidade | Dias | Horário |
    |---|---|---|
    | Spinning | seg, qua e sex | 6h30 e 19h |
    | Zumba | ter e qui | 18h30 |
    | Pilates solo | ter e qui | 8h |
    | Muay thai | seg e qua | 20h |

    ## Estrutura

    - Vestiários com chuveiro quente
    - Armários rotativos (traga seu cadeado)
    - Ambiente climatizado
    - Bicicletário e 20 vagas para carros
    - Espaço kids das 17h às 21h

    ## Regras

    A idade mínima é 14 anos, com autorização dos pais. É obrigatório treinar de tênis. Um professor monta seu treino na
    primeira semana, e a avaliação física com bioimpedância custa R$ 50,00. Personal externo é permitido, mediante cadastro.

    ## Cancelamento

    Não há fidelidade. Peça o cancelamento na recepção com 30 dias de antecedência. Nas férias, você pode congelar o plano
    por até 30 dias. Quem nunca treinou conosco ganha 3 dias grátis para conhecer.
answerable:
  qual a localização?: Av. Brasil
  ate q horas fica aberto?: 23h
  abre no feriado?: 14h
  funciona fds?: 14h
  qual o valor da mensalidade?: 99,90
  quanto é o plano completo?: 149,90
  o que vem no basico?: musculação
  quanto pra treinar só um dia?: 30,00
  tem taxa de matricula?: 60,00
  aceita gympass?: Gympass
  compromete o limite do cartao?: limite
  que horas é a zumba?: 18h30
  quais dias tem spinning?: seg, qua
  tem aula de luta?: Muay
  da pra tomar banho ai?: chuveiro
  tem armario?: Armários
  tem ar condicionado?: climatizado
  tem estacionamento?: 20 vagas
  tem onde deixar meu filho?: kids
  menor de idade pode treinar?: 14 anos
  alguem monta meu treino?: professor monta
  qto custa a avaliação fisica?: 50,00
  posso levar meu personal?: Personal externo
  como faço pra cancelar?: 30 dias de antec
  da pra trancar?: congelar
  tem aula experimental?: 3 dias grátis
  posso levar um amigo?: convidado
unanswerable:
  - tem piscina?
  - tem crossfit?
  - aceita totalpass?
  - tem nutricionista?
  - vendem whey?
  - que horas é a aula de yoga?
  - tem sauna?
  - qual o horario mais vazio?
  - tem plano pra casal?
  - posso pagar no pix?
  - precisa de atestado medico?
  - tem unidade em londrina?
  - quantas esteiras tem?
