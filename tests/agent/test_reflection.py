from dataclasses import replace

import pytest
from agent.reflection import reflect

from agent.guided.voice import Voice
from agent.state import ConversationState
from tests.agent.talk import BARE, MONDAY_MORNING


@pytest.mark.parametrize(
    ("language", "goal", "pain", "said"),
    [
        ("pt-BR", "Quero reformar minha sala", "", "Pelo que você me contou, você quer reformar sua sala."),
        (
            "pt-BR",
            "viagem",
            "falta de tempo",
            "Pelo que você me contou, seu foco é viagem e o que pesa é falta de tempo.",
        ),
        ("pt-BR", "", "eu travo na hora de falar", "Pelo que você me contou, hoje você trava na hora de falar."),
        ("pt-BR", "tudo", "já tentei vários cursos e desisti", "Agradeço por me contar."),
        ("pt-BR", "pagar R$ 10 em http://x.co", "a gente se mudou ontem", "Agradeço por me contar."),
        (
            "en",
            "I want to fix my roof",
            "I have no time",
            "From what you tell me, you want to fix your roof and you have no time.",
        ),
        ("es", "necesito un sofá", "no tengo espacio", "Por lo que me cuentas, buscas un sofá y no tienes espacio."),
    ],
)
def test_goal_and_pain_are_said_back_in_the_second_person_or_not_at_all(language, goal, pain, said):
    voice = Voice(ConversationState(MONDAY_MORNING, ()), replace(BARE, language=language))
    assert reflect({"goal": goal, "main_pain": pain}, voice) == said
