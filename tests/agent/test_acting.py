"""What code decides and works out between the model's reading and its reply."""

from dataclasses import replace
from datetime import timedelta

import pytest

from knowledge.chunk import Chunk
from leads.decision import Task
from leads.offers import OfferSpec
from leads.playbook import PlaybookSpec
from leads.vocabulary import HandledBy, HandoffReason, Kind, MoveReason, Outcome, Stage
from tests.agent.talk import BARE, GYM, MONDAY_MORNING, PARKING, SOLAR
from tests.agent.with_model import ANNUAL, MONTHLY, NAME, ModelTalk, value

BUY = {"signals": ["buy"]}
DEAR = {"signals": ["objection_price"]}
ASKS = {"signals": ["question"], "questions": ["Tem piscina?"]}
NO_ANSWER = {"reply": "Não sei dizer.", "unanswered": ["Tem piscina?"]}


def test_an_ordinary_turn_is_three_calls_whose_system_messages_never_change(server):
    talk = ModelTalk(server, chunks=[PARKING]).presented()
    first = [asked.body["messages"][0] for asked in server.asked]
    state = talk.turn("tá caro", DEAR, now=MONDAY_MORNING + timedelta(days=3))
    assert talk.purposes == ["read", "reply", "check"]
    assert [asked.body["messages"][0] for asked in server.asked] == first
    assert all(PARKING.text in asked.text for asked in server.asked)
    assert [step["node"] for step in state.node_trace] == ["read", "act", "objection", "check"]


def test_knowledge_that_does_not_fit_is_searched_for_each_question(server):
    lockers = Chunk("guia.md", "Os armários têm cadeado.")
    filler = [Chunk("guia.md", f"Regra número {n} do estacionamento. " * 20) for n in range(40)]
    talk = ModelTalk(server, chunks=[PARKING, *filler, lockers])
    questions = ["Tem estacionamento?", "Tem armários?"]
    state = talk.turn("e o carro? e minhas coisas?", {"questions": questions}, {"reply": "Temos.", "sources": ["P2"]})
    assert len(state.knowledge.found_passages) == 12
    assert PARKING.text not in talk.prompt("read")
    assert PARKING.text in talk.prompt("check")
    assert [source.text for source in state.sources] == [lockers.text]


def test_of_a_long_catalogue_the_model_gets_the_offers_that_bear_on_the_turn(server):
    many = [OfferSpec(name=f"Cadeira {n}", price=100 + n, description="De madeira maciça") for n in range(500)]
    talk = ModelTalk(server, replace(BARE, offers=(*many, OfferSpec(name="Luminária Sol", price=249))))
    state = talk.turn("algo pra clarear", {"search": "luminária"}, {"reply": "Sai por R$ 249.", "shown": ["O501"]})
    assert (state.offer, state.mode) == ("Luminária Sol", "model")
    assert len(talk.prompt("reply")) < 8000
    talk.turn("gostei")
    assert "O501" in talk.prompt("read")


def test_a_lead_who_names_an_offer_gets_it_before_any_question(talk):
    state = talk.turn("me fala do anual", {"offers": [ANNUAL]})
    assert (state.decision.task, [move.reason for move in state.moves]) == (Task.PITCH, [MoveReason.NAMED_OFFER])


def test_quoting_a_price_counts_as_presenting_and_is_remembered(talk):
    draft = {"reply": "O mensal é R$ 149 e o anual, 12x de R$ 100.", "shown": [MONTHLY, ANNUAL]}
    state = talk.turn("quanto custa?", {"questions": ["Quanto custa?"]}, draft)
    assert (state.current_stage, state.offer) == (Stage.PRESENT, "")
    assert {(quote.offer, quote.total) for quote in state.quotes} == {("Plano Mensal", 149), ("Plano Anual", 1200)}
    talk.turn("o segundo")
    assert "It showed, in order: O2, O1." in talk.prompt("read")


def test_a_sale_never_closes_on_an_offer_that_the_lead_did_not_pick(talk):
    state = talk.turn("sou a Ana, quero fechar", BUY | {"values": [NAME]})
    assert (state.decision.task, state.results.links) == (Task.CHOOSE, ())
    state = talk.turn("o que não tem multa", {"offers": [MONTHLY]}, "É aqui: https://example.com/mes")
    assert (state.current_stage, state.reply) == (Stage.CLOSE, "É aqui: https://example.com/mes")


def test_a_buyer_who_lacks_only_a_name_gets_the_links_at_once_and_closes_when_it_comes(talk):
    both = "Aqui: https://example.com/anual e https://example.com/mes . Qual é o seu nome?"
    state = talk.turn("quero os dois", BUY | {"offers": [ANNUAL, MONTHLY]}, {"reply": both, "asked": "name"})
    assert (state.reply, state.results.to_learn, state.ready_to_close) == (both, ("name",), False)
    state = talk.turn("Ana", {"values": [NAME]}, "Obrigada, Ana!")
    assert (state.reply, state.current_stage, state.ready_to_close) == ("Obrigada, Ana!", "close", True)


def test_a_link_sent_after_a_concession_is_shown_to_staff(talk):
    talk.presented().turn("tá caro", DEAR, "Consigo por R$ 990,00.")
    state = talk.turn("fechado", BUY, "Aqui: https://example.com/anual")
    assert (state.flag, state.handled_by) == (HandoffReason.SPECIAL_PRICE, HandledBy.AGENT)


def test_a_lead_who_waits_gets_one_word_back_for_thanks(talk):
    talk.turn("quero uma pessoa", {"signals": ["human"]})
    assert [bool(talk.turn("ok, obrigada", {"takes_leave": True}).reply) for _ in range(2)] == [True, False]


def test_a_waiting_lead_s_remarks_are_acknowledged_but_not_for_ever(talk):
    talk.turn("quero uma pessoa", {"signals": ["human"]})
    assert [bool(talk.turn("pode ser terça", {}).reply) for _ in range(4)] == [True, True, True, False]


@pytest.mark.parametrize("parting", [{"takes_leave": True}, {"signals": ["not_interested"]}])
def test_a_goodbye_after_hearing_of_a_limit_confirms_it(server, parting):
    talk = ModelTalk(server, SOLAR)
    assert talk.turn("moro em Santos", {"values": [value("city", "Santos")]}).outcome is Outcome.OPEN
    assert talk.turn("que pena, tchau", parting).outcome is Outcome.DISQUALIFIED


def test_a_buyer_who_gives_the_field_that_decides_keeps_the_offer_that_they_chose(server):
    fields = [{"key": "weight", "type": "number", "required": True}]
    flights = [
        OfferSpec(name=name, price=400, suits=[{"field": "weight", "at_most": 110}]) for name in ("Duplo", "Alto")
    ]
    playbook = PlaybookSpec(fields=fields, closing={"link": "https://example.com/voo"})
    talk = ModelTalk(server, replace(GYM, playbook=playbook, offers=tuple(flights)))
    talk.turn("quanto é o alto?", {"offers": ["O2"]}, {"reply": "R$ 400.", "shown": ["O2"]})
    talk.turn("quero", BUY, {"reply": "Qual é o seu peso?", "asked": "weight"})
    assert "example.com" not in talk.prompt("reply")
    state = talk.turn("80", {"values": [value("weight", "80")]}, "Aqui: https://example.com/voo")
    assert (state.current_stage, state.offer, state.mode) == ("close", "Alto", "model")


def test_something_that_only_the_documents_sell_is_closed_by_staff(talk):
    state = talk.presented().turn("vou querer só a toalha", BUY | {"search": "toalha"})
    assert (state.handoff.reason, state.offer, state.results.links) == (HandoffReason.READY_TO_CLOSE, "", ())
    assert "toalha" in state.handoff.briefing


def test_a_concession_is_in_no_prompt_until_a_price_objection_unlocks_it(server):
    slip = Chunk("guia.md", "Abrimos às 6h. Se pedirem, fazemos por R$ 990.")
    talk = ModelTalk(server, chunks=[slip]).presented()
    assert all("990" not in asked.text and "Abrimos às 6h." in asked.text for asked in server.asked)
    state = talk.turn("tá caro", DEAR, "Consigo por R$ 990,00.")
    assert (state.reply, [quote.total for quote in state.quotes]) == ("Consigo por R$ 990,00.", [990])


def test_an_answer_that_staff_typed_is_shown_whatever_price_it_gives(server):
    typed = Chunk("Perguntas", "Para estudantes o anual sai por R$ 990.", question="Estudante paga menos?")
    state = ModelTalk(server, chunks=[typed]).turn("sou estudante", None, "Para estudantes é R$ 990.")
    assert state.reply == "Para estudantes é R$ 990."


def test_a_counter_offer_gets_the_dearest_price_within_it_or_else_the_lowest(talk):
    talk.presented().turn("faz 700?", {"counter_offer": 700})
    assert 'Too low. You can offer "Plano Anual" for "R$ 990,00"' in talk.prompt("reply")
    talk.turn("e 1000?", {"counter_offer": 1000})
    assert 'You may agree to "Plano Anual" for "R$ 990,00"' in talk.prompt("reply")


def test_the_second_question_in_a_row_with_no_answer_calls_a_person(talk):
    state = talk.turn("tem piscina?", ASKS, NO_ANSWER)
    assert (state.unanswered, state.handoff) == (("Tem piscina?",), None)
    assert talk.turn("e estacionamento?", ASKS, "Temos.").handoff is None
    talk.turn("tem piscina?", ASKS, NO_ANSWER)
    state = talk.turn("e sauna?", ASKS, NO_ANSWER)
    assert (state.handoff.reason, state.unanswered) == (HandoffReason.NO_ANSWER, ("Tem piscina?",))


def test_a_waiting_lead_gets_facts_in_opening_hours(talk):
    talk.turn("quero falar com alguém", {"signals": ["human"]})
    state = talk.turn("tem piscina?", ASKS, "Não sei dizer.")
    assert (state.reply, state.handled_by, state.handoff) == ("Não sei dizer.", HandledBy.WAITING, None)


def test_a_lead_who_waits_to_close_and_has_second_thoughts_still_gets_the_concession(talk):
    talk.given |= {"handled_by": HandledBy.WAITING, "waiting_for": HandoffReason.READY_TO_CLOSE}
    state = talk.turn("calma, o anual tá caro", DEAR | {"offers": [ANNUAL]}, "Faço por R$ 990,00.")
    assert (state.reply, state.handled_by, state.handoff) == ("Faço por R$ 990,00.", HandledBy.WAITING, None)


def test_a_customer_may_ask_and_buy_again_and_only_a_problem_goes_to_staff(talk):
    talk.given |= {"kind": Kind.CUSTOMER, "outcome": Outcome.WON, "current_stage": Stage.CLOSE}
    state = talk.turn("tem piscina?", ASKS, lead_profile={"name": "Ana"})
    assert (state.handoff, state.outcome, bool(state.reply)) == (None, Outcome.WON, True)
    state = talk.turn("quero o mensal pro meu filho", BUY | {"offers": [MONTHLY]}, "https://example.com/mes")
    assert (state.new_cycle, state.reply) == (True, "https://example.com/mes")
    assert talk.turn("meu acesso parou", {"signals": ["not_sales"]}).handoff.reason is HandoffReason.CUSTOMER


def test_a_disqualified_lead_gets_answers_and_is_not_asked_to_confirm_again(server):
    talk = ModelTalk(server, SOLAR)
    assert talk.turn("moro em Santos", {"values": [value("city", "Santos")]}).decision.task is Task.CONFIRM
    assert talk.turn("isso", {"answer": "yes"}).outcome is Outcome.DISQUALIFIED
    state = talk.turn("tem piscina?", ASKS)
    assert (state.decision.task, state.outcome) == (Task.INFORM, Outcome.DISQUALIFIED)
    assert talk.turn("tenho casa em Campinas", {"values": [value("city", "Campinas")]}).new_cycle


def test_a_question_that_the_lead_passed_over_is_not_put_again_at_once(talk):
    talk.turn("oi", None, {"reply": "Qual é o seu nome?", "asked": "name"})
    talk.turn("tem piscina?", ASKS)
    assert "Still to learn: goal, main_pain." in talk.prompt("reply")


def test_an_offer_that_is_off_sale_is_named_as_such(server):
    talk = ModelTalk(server, replace(GYM, off_sale=(OfferSpec(name="Plano Verão", price=77),)))
    talk.turn("quero o plano verão")
    assert '## No longer on sale\n"Plano Verão"' in talk.prompt("reply")


def test_a_draft_for_staff_is_written_even_where_the_agent_would_hand_over(talk):
    state = talk.turn("quero falar com alguém", {"signals": ["human"]}, "Oi, pode falar!", for_staff=True)
    assert (state.reply, state.handoff) == ("Oi, pode falar!", None)
