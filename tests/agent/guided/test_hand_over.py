from dataclasses import replace

import pytest

from leads.playbook import PlaybookSpec
from memory.context import Line, MemoryContext
from tests.agent.talk import BARE, GYM, MONDAY_MORNING, Talk, pitched

RULE = {"when": "dor ou convênio", "words": ["dor", "convênio"], "say": "Já avisei a doutora.", "urgent": True}
CLINIC = replace(BARE, playbook=PlaybookSpec(hand_over=[RULE]))
CASES = {
    "harm": [
        "fiz preenchimento ontem e meu lábio tá roxo e doendo muito, é normal?",
        "meu gato tá vomitando desde que comeu a ração",
        "ele não consegue respirar",
        "my face is swollen after the treatment",
    ],
    "complaint": ["comprei um tênis e até agora não chegou", "o sofá veio rasgado", "quiero poner una queja"],
    "payment_claimed": ["já paguei", "fiz o pix agora", "segue o comprovante", "I just paid"],
    None: [
        *(
            "dói?",
            "vou sentir dor depois do procedimento?",
            "estou com dor de dente, quero marcar",
            "tem risco de alergia?",
        ),
        *("fiz ontem e tô sem dor", "e se o produto que comprei vier com defeito?", "minha geladeira não funciona"),
        *("posso pagar no Pix?", "ainda não paguei", "paguei caro em outra escola", "se eu já paguei posso cancelar?"),
    ],
}


@pytest.mark.parametrize(("rule", "text"), [(rule, text) for rule, texts in CASES.items() for text in texts])
def test_built_in_rules(read, rule, text):
    assert read(text).rule == rule


@pytest.mark.parametrize(
    ("text", "asked", "applies"),
    [
        ("tô com muita dor", "", True),
        ("aceita convênios?", "", True),
        ("vou sentir dor?", "", False),
        ("quero um massageador", "", False),
        ("dor de dente", "goal", False),
    ],
)
def test_the_words_of_a_businesss_rule(read, text, asked, applies):
    assert (read(text, asked=asked, business=CLINIC).rule == CLINIC.playbook.hand_over[0]) == applies


def test_the_owners_words_are_said_once_and_nothing_is_stored_or_looked_up():
    state = Talk(CLINIC).through("oi").says("tô com dor, é normal?")
    assert state.reply == "Recebi a sua mensagem.\n\nJá avisei a doutora."
    assert (state.handoff.reason, state.lead_profile, state.unanswered) == ("urgent_rule", {}, ())


@pytest.mark.parametrize("text", ["quanto fica mesmo?", "faz por 800?", "quero fechar"])
@pytest.mark.parametrize(("said", "reason"), [("Faço por 1.050", "seller_terms"), ("São R$ 1.200, às 15:30", None)])
def test_a_sellers_own_price_is_never_contradicted(text, said, reason):
    memory = MemoryContext(by_sellers=(Line("seller", said, MONDAY_MORNING),))
    state = pitched(GYM).says(text, memory=memory)
    assert (state.handoff and state.handoff.reason) == reason
    assert not reason or f"Um vendedor escreveu: {said}" in state.handoff.briefing
