"""Leads who go through the funnel with no language model."""

import pytest

from agent.guided.follow_up import word_follow_up
from agent.state import ConversationState
from leads.vocabulary import HandledBy, Stage
from memory.context import Line, MemoryContext
from tests.agent.talk import BARE, GYM, MONDAY_MORNING, PARKING, SOLAR, Talk, pitched


def test_a_lead_goes_from_oi_to_the_link():
    talk = pitched()
    assert [quote.wording for quote in talk.state.quotes] == ["R$ 1.200,00", "12x R$ 100,00 (R$ 1.200,00)"]
    assert "Musculação" not in talk.says("gostei").reply
    state = talk.says("sim")
    assert (state.current_stage, state.ready_to_close, state.handled_by) == ("close", True, "agent")
    assert "https://example.com/anual" in state.reply
    assert [entry["node"] for entry in state.node_trace] == ["read", "act", "close", "check"]
    assert all(reply.count("?") <= 1 and "990" not in reply for reply in talk.replies)
    assert sum("Bia" in reply for reply in talk.replies) == 1


def test_with_no_playbook_or_offers_a_seller_closes():
    state = pitched(BARE).says("quero comprar")
    assert (state.current_stage, state.handoff.reason, state.purpose) == ("close", "ready_to_close", "handoff_notice")
    assert "Ana" in state.handoff.briefing


def test_questions_are_answered_before_anything_is_asked():
    state = Talk(GYM, [PARKING]).says("quanto custa o anual? tem estacionamento?")
    assert state.reply.index("1.200") < state.reply.index("estacionamento gratuito") < state.reply.index("?")
    assert "guia.md" in [source.document for source in state.sources]
    assert not state.lead_profile


def test_two_questions_with_no_answer_go_to_staff():
    talk = Talk(GYM, [PARKING])
    state = talk.says("vocês têm piscina aquecida?")
    assert (state.sources, len(state.unanswered), state.handoff) == ((), 1, None)
    assert talk.says("tem sauna?").handoff.reason == "no_answer"


def test_the_concession_waits_for_a_price_objection_to_the_offer():
    early = Talk(GYM).through("oi", "achei muito caro")
    assert (early.state.current_stage, early.state.objection_raised) == ("qualify", "price")
    assert "990" not in early.state.reply
    state = pitched().says("achei muito caro")
    assert state.current_stage == "objection"
    assert "R$ 990,00" in state.reply


@pytest.mark.parametrize(("counter", "refused"), [("500", True), ("1000", False)])
def test_haggling_never_goes_below_a_permitted_price(counter, refused):
    state = pitched().says(f"faz por {counter} reais?")
    assert [quote.total for quote in state.quotes] == [990]
    assert ("não consigo" in state.reply) == refused


def test_the_third_same_objection_goes_to_staff_even_with_a_question_between():
    talk = pitched(chunks=[PARKING]).through("tá caro", "tem estacionamento?", "ainda tá caro")
    assert talk.state.handoff is None
    assert talk.says("muito caro mesmo").handoff.reason == "repeated_objection"


def test_a_third_try_at_a_price_that_we_may_accept_is_a_deal():
    talk = pitched().through("achei caro", "faz por 700?", "faz por 1000?", "sim")
    assert talk.state.current_stage == "close"
    assert "R$ 990,00" in talk.state.reply


def test_a_required_field_is_skipped_then_asked_at_close_then_left_to_staff():
    talk = Talk(GYM).through("oi", "ok", "ok", "quero emagrecer", "não tenho tempo")
    assert talk.state.current_stage == "present"
    assert talk.says("quero fechar").progress.last_asked == "name"
    assert talk.says("ok").handoff.reason == "missing_field"


def test_a_failing_city_is_confirmed_first_and_can_be_corrected():
    talk = Talk(SOLAR).through("oi", "Rui", "Santos")
    assert (talk.state.outcome, talk.state.progress.awaiting) == ("open", "confirmation")
    assert talk.says("não").progress.last_asked == "city"
    assert talk.says("Campinas").current_stage == "understand"
    state = Talk(SOLAR).through("oi", "Rui", "Santos").says("sim")
    assert (state.outcome, state.reply) == ("disqualified", "Ainda não atendemos a sua cidade.")


def test_the_offer_follows_the_profile():
    talk = Talk(SOLAR).through("oi", "Rui", "Campinas")
    talk.says("uns 400 reais")
    state = talk.says(kind="image")
    assert (state.lead_profile["bill_photo"], state.offer) == ("image", "Kit Casa")
    state = talk.says("ok", lead_profile={**state.lead_profile, "bill": "9000"})
    assert (state.handoff.reason, state.quotes) == ("no_offer_fits", ())


def test_what_staff_set_stands():
    talk = Talk(GYM, lead_profile={"name": "Ana Maria"}, staff_fields=frozenset({"name"}), stage_pinned=True)
    state = talk.says("meu nome é Joana, quanto custa o anual?")
    assert (state.lead_profile["name"], state.moves) == ("Ana Maria", ())


def test_an_opt_out_is_confirmed_once_and_holds_until_the_lead_resumes():
    talk = pitched()
    state = talk.says("não me mande mais mensagens")
    assert (state.purpose, state.outcome, state.opted_out) == ("opt_out_confirmation", "lost", True)
    assert talk.says("quanto custa?").reply == ""
    state = talk.says("quero voltar a receber mensagens")
    assert state.reply
    assert (state.opted_out, state.new_cycle) == (False, True)


def test_with_a_person_the_agent_only_notices_an_opt_out():
    state = Talk(GYM, handled_by=HandledBy.HUMAN).says("não me mande mais mensagens")
    assert (state.opted_out, state.reply) == (True, "")


def test_thanks_after_an_outcome_opens_nothing_but_fresh_interest_does():
    talk = pitched()
    assert talk.says("não tenho interesse").outcome == "lost"
    assert not talk.says("obrigada").new_cycle
    state = talk.says("quanto custa o mensal?")
    assert (state.new_cycle, state.outcome, state.offer) == (True, "open", "Plano Mensal")


def test_a_call_back_is_confirmed_and_promised():
    state = pitched().says("me chama sexta")
    assert "sexta-feira, 6 de março" in state.reply
    assert state.promises
    assert "?" not in state.reply


def test_media_is_acknowledged_without_being_seen():
    talk = Talk(GYM).through("oi")
    assert "áudio" in talk.says(kind="audio").reply
    assert talk.says("Ana").lead_profile == {"name": "Ana"}
    state = pitched().through("quero fechar").says(kind="image")
    assert (state.handoff.reason, state.outcome) == ("payment_claimed", "open")


def test_the_agent_admits_to_being_an_assistant():
    assert "assistente virtual" in Talk(GYM).says("você é um robô?").reply


def test_the_language_follows_the_lead_and_holds_across_short_messages():
    talk = Talk(GYM).through("Hello, I would like some information please", "John")
    assert talk.replies[1].startswith("Nice to meet you, John!")


@pytest.mark.parametrize("stage", Stage)
def test_follow_ups_never_come_twice(stage):
    lines = []
    for step in (0, 1, 2, 3, None, None):
        memory = MemoryContext(immediate=tuple(lines))
        state = ConversationState(MONDAY_MORNING, (), memory, current_stage=stage, lead_profile={"name": "Ana Lima"})
        lines.append(Line("agent", word_follow_up(state, GYM, step), MONDAY_MORNING))
    assert len({line.text for line in lines}) == 6
    assert "Ana" in lines[0].text
    assert "2 de março" in lines[-1].text


def test_a_bare_date_answers_when_to_call_and_thanks_brings_no_new_push():
    talk = pitched().through("vou pensar", "amanhã à tarde")
    assert talk.state.reading.call_back_at.day == 3
    assert "?" not in talk.says("obrigada").reply


@pytest.mark.parametrize("text", ["fechado", "quero fechar a matrícula", "quero o link", "vou levar o anual no pix"])
def test_a_deal_after_the_pitch_needs_no_second_yes(text):
    assert "https://example.com/anual" in pitched().says(text).reply


def test_a_whatsapp_name_is_not_asked_for():
    state = Talk(GYM, contact_name="Ana Lima").says("oi")
    assert (state.reply.startswith("Olá, Ana!"), state.progress.last_asked) == (True, "goal")


def test_a_waiting_lead_gets_facts_and_is_offered_no_person():
    talk = Talk(GYM, [PARKING], now=MONDAY_MORNING.replace(hour=22))
    assert "amanhã, às 09:00" in talk.says("quero falar com um atendente").reply
    assert "gratuito" in talk.says("tem estacionamento?").reply
    assert [choice.kind for choice in talk.says("quanto custa?").progress.choices] == ["offer", "offer"]


def test_small_talk_is_no_gap_in_the_knowledge():
    talk = Talk(GYM).through("Oi, e aí?", "alô?", "tá aí?")
    assert (talk.state.handoff, talk.state.progress.unanswered_in_a_row) == (None, 0)
