"""What holds for every reply, whatever a lead writes and wherever staff put them."""

from hypothesis import given, settings
from hypothesis import strategies as st

from leads.vocabulary import HandledBy, Stage
from tests.agent.talk import BARE, GYM, PARKING, SOLAR, Talk

LINES = """
    oi|Ana|sim|não|ok|obrigada|quero emagrecer|não tenho tempo|Santos|Campinas|400|quanto custa?|e o mensal?
    tem estacionamento?|tem sauna?|achei caro|faz por 900?|vou pensar|me chama amanhã|quero fechar|tem desconto?
    não tenho interesse|você é um robô?|quais os planos?|how much is it per month?|{you} {0}|nenhuma
    1|2|o último|opções|quero comprar um rack|já paguei
"""
texts = st.sampled_from([line.strip() for line in LINES.replace("\n", "|").split("|") if line.strip()])
messages = st.tuples(texts, st.just("text")) | st.tuples(
    st.text(max_size=20), st.sampled_from(["text", "image", "audio", "sticker", "unsupported"])
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from([GYM, SOLAR, BARE]), st.sampled_from(Stage), st.booleans(), st.lists(messages, min_size=5))
def test_an_open_lead_always_gets_a_reply_and_never_a_locked_price(shop, stage, pinned, talk):
    chat = Talk(shop, [PARKING], current_stage=stage, stage_pinned=pinned)
    for text, kind in talk:
        state = chat.says(text, kind, handled_by=HandledBy.AGENT)
        assert state.reply or state.outcome != "open"
        assert len(state.progress.choices) <= 5
        assert "990" not in state.reply or state.progress.conceded
