"""Memory as a lead meets it, through the whole pipeline."""

from decimal import Decimal

import pytest

from conversations.channels import internal
from conversations.channels.whatsapp.events import Deleted, Edited
from conversations.inbound.receipts import apply_change
from conversations.models import Message, Turn
from conversations.outbound import outbox
from conversations.turn import load_memory, update_memory
from leads.models import Lead
from operations.demo import load_demo_business
from tests.agent.with_model import value
from tests.whatsapp_chat import later

TO_THE_PITCH = ("Oi, sou a Marina", "quero inglês para o trabalho", "Eu travo na hora de falar nas reuniões")


@pytest.fixture
def school(db):
    return internal.start_chat(load_demo_business())


def say(conversation, *texts, **options):
    for text in texts:
        turn = internal.say(conversation, text, **options)
        update_memory.remember(conversation.lead_id)
    return turn


def reply_prompt(turn):
    return next(call["prompt"][-1][1] for call in turn.calls if call["purpose"] == "reply")


def test_a_lead_who_returns_after_weeks_is_greeted_by_name_and_carries_on(school):
    say(school, *TO_THE_PITCH)
    offer = school.lead.offer.name
    with later(weeks=5):
        turn = say(school, "Oi, voltei")
    assert (turn.mode, turn.stage) == ("guided", "present")
    assert "Marina" in turn.reply
    assert offer in turn.reply


def test_a_model_is_told_a_returning_leads_name_and_when_and_where_the_talk_stopped(school, model):
    then = school.business.local_time(say(school, *TO_THE_PITCH, guided=True).at)
    with later(weeks=5):
        turn = say(school, "Oi, voltei")
    assert turn.stage == "present"
    for told in ('name: "Marina"', f'in hand is "{school.lead.offer.name}"', TO_THE_PITCH[-1], f"assistant ({then:%A}"):
        assert told in reply_prompt(turn)


def test_a_detail_of_turn_3_is_in_the_prompt_of_turn_200(school, model):
    say(school, *TO_THE_PITCH[1:], "O apelido do nosso projeto na firma é Jabuticaba", guided=True)
    for number in range(4, 200):  # stored as a turn would, which is quicker; the benchmark plays all 200
        fields = {"business": school.business, "lead": school.lead, "channel": school.channel}
        school.messages.create(author="lead", status="received", text=f"E a aula {number} do projeto?", **fields)
        outbox.queue(school, f"A aula {number} fica gravada.", author="agent")
    update_memory.remember(school.lead_id)
    assert "Jabuticaba" in reply_prompt(say(school, "Lembra qual era o apelido do projeto?"))


def test_prices_and_appointments_are_rows_that_reach_the_prompt(school, model):
    say(school, *TO_THE_PITCH, "Quanto custa o Plano Anual?", "Me chama amanhã às 10h", guided=True)
    rows = school.lead.commitments
    assert rows.filter(kind="price", offer="Plano Anual", amount=Decimal("2149.20")).exists()
    assert rows.get(kind="appointment").due_at == school.lead.follow_ups.get().due_at
    made = load_memory.memory_for(school.lead, []).commitments
    assert made[-1].endswith("10:00")
    assert len(made) == len(set(made))
    assert made[-1] in reply_prompt(say(school, "Tem aula experimental?"))


def test_a_price_in_a_reply_that_never_went_was_not_quoted(school):
    say(school, "Quanto custa o Plano Anual?")
    assert load_memory.memory_for(school.lead, []).commitments
    school.messages.filter(author="agent").update(status="cancelled")
    assert load_memory.memory_for(school.lead, []).commitments == ()


def test_a_fact_is_learned_and_follows_an_edit(chat, model):
    model.reads({"signals": ["other"], "values": [value("city", "Curitiba")]})
    chat.says("Moro em Curitiba", id="M1")
    assert [(fact.key, fact.value, fact.message.provider_id) for fact in chat.lead.facts.all()] == [
        ("city", "Curitiba", "M1")
    ]
    apply_change(chat.channel, Edited(id="M1", text="Trabalho em Londrina", at=None))
    assert not chat.lead.facts.exists()
    assert chat.lead.entries.get(speaker="lead").text == "Trabalho em Londrina"


def test_a_deleted_message_leaves_the_stored_prompts_and_their_cost_stays(chat, model):
    chat.says("Bom dia")
    chat.says("Moro em Itapipoca", id="M2")
    chat.says("Vocês entregam?")
    before = list(Turn.objects.order_by("pk").values("calls", "cost"))
    assert "Itapipoca" in str(before[2])
    apply_change(chat.channel, Deleted(id="M2"))
    after = list(Turn.objects.order_by("pk").values("calls", "cost"))
    assert "Itapipoca" not in str(after)
    assert after[0] == before[0]
    assert [turn["cost"] for turn in after] == [turn["cost"] for turn in before]


def test_a_held_chat_is_only_read_and_the_agent_later_knows_what_the_seller_said(chat, model):
    chat.says("Consigo entregar na sexta", from_me=True)
    chat.says(*(f"Mensagem {number} sobre a mesa" for number in range(13)))
    assert [asked.purpose for asked in model.asked] == ["read"] * 13
    assert chat.lead.entries.count() == Message.objects.count() == 14
    Lead.objects.update(handled_by="agent")
    chat.says("Quando vão entregar?")
    assert '"Consigo entregar na sexta"' in reply_prompt(Turn.objects.latest("pk"))
