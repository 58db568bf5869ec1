"""What may be sent of a model's draft, and what goes when it may not."""

from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.checking.figures import figures_in
from agent.checking.sums import work_out
from knowledge.chunk import Chunk
from leads.money import format_money
from leads.vocabulary import HandoffReason
from memory.context import Line, MemoryContext
from tests.agent.talk import GYM, MONDAY_MORNING
from tests.agent.with_model import ANNUAL, ModelTalk
from tests.standins.model import completion, error
from tests.standins.scripted import HANG_UP

GUIDE = [
    Chunk("guia.md", "A aula dura 50 minutos. No Pix há 5% de desconto. Veja www.ritmo.com.br/aulas."),
    Chunk("loja.csv", "Produto: Toalha; Preço: 39,9", cells=(("Produto", "Toalha"), ("Preço", "39,9"))),
]
GOOD = "Posso ajudar em algo mais?"
BUY = {"signals": ["buy"], "offers": [ANNUAL]}
seeded = settings(derandomize=True, max_examples=150, deadline=None)


@pytest.fixture
def talk(server):
    return ModelTalk(server, chunks=GUIDE).presented()


@pytest.mark.parametrize(
    ("draft", "sums"),
    [
        ("O anual sai por *R$ 1.200,00*, ou 12x de 100.", []),
        ("São mil e duzentos reais, com 5% de desconto no Pix.", []),
        ("A toalha custa R$ 39,90, e a aula tem 50 minutos.", []),
        ("Abrimos das 9h às 18h, e dia 15/03 às 17:30 também. É 100% presencial.", []),
        ("1. Anual\n2. Mensal\nVeja https://ritmo.com.br/aulas ou ritmo.com.br.", []),
        ("Ligue agora para o SAMU, no 192, ou para os bombeiros, no 193.", []),
        ("Você economiza R$ 588 no ano.", ["12*149-1200"]),
        ("São R$ 588 a menos.", ["12*149", "1788-1200"]),
        ("No Pix fica R$ 141,55, uns R$ 142.", ["149*(1-5/100)"]),
        ("Três toalhas dão R$ 119,70.", ["3*39.9 = 119.7"]),
    ],
)
def test_a_true_draft_is_sent_as_written(talk, draft, sums):
    assert talk.turn("e aí?", None, {"reply": draft, "sums": sums}).reply == draft


@pytest.mark.parametrize(
    ("draft", "sums"),
    [
        ("Sai por R$ 1.100,00.", []),
        ("Sai por R$ 1\u200b49\u200b0.", []),
        ("Faço por oitocentos reais.", []),
        ("Sai por 1100.", []),
        ("Sai por R$ 192.", []),
        ("A toalha custa R$ 50.", []),
        ("Dou 12% de desconto.", []),
        ("Você economiza R$ 588.", []),
        ("Você economiza R$ 600.", ["12*149-1200 = 600"]),
        ("Faço por R$ 119.", ["149-30"]),
        ("Faço por R$ 800.", ["40*20"]),
        ("Consigo por R$ 990.", []),
        ("Consigo por R$ 990.", ["1200*33/40"]),
        ("Pague em https://example.com/outro", []),
        ("Pague em https://example.com/anual", []),
        ("Temos sim [P1].", []),
        ("A chave Pix é [CPF].", []),
        ("", []),
    ],
)
def test_code_refuses_a_figure_or_link_that_nothing_holds_before_any_model_is_asked(talk, draft, sums):
    state = talk.turn("e aí?", None, {"reply": draft, "sums": sums}, GOOD)
    assert (state.reply, state.mode, len(state.blocked_drafts)) == (GOOD, "model", 1)
    assert talk.purposes == ["read", "reply", "rewrite", "check"]


def test_the_leads_own_amount_goes_out_only_if_the_check_vouches_that_it_is_not_offered(talk):
    talk.server.checks({}, {"harmless": ["R$ 700"]})
    drafts = ({"reply": "Fechado por R$ 700!", "sums": ["700*1"]}, "Por R$ 700 não consigo.")
    assert talk.turn("faz por 700?", {"counter_offer": 700}, *drafts).reply == drafts[1]


@pytest.mark.parametrize(("verdict", "sent"), [({}, False), ({"harmless": ["24"]}, True)])
def test_so_does_a_count_that_nothing_holds(talk, verdict, sent):
    talk.server.checks(verdict)
    assert (talk.turn("e aí?", None, "Procure um hospital 24h.", GOOD).reply != GOOD) is sent


def test_a_price_that_a_seller_gave_may_be_said_however_long_ago(talk):
    memory = MemoryContext(by_sellers=(Line("seller", "faço por 85 pra você", MONDAY_MORNING),))
    assert talk.turn("quanto era?", None, "Ficou em R$ 85.", memory=memory).reply == "Ficou em R$ 85."
    assert all("faço por 85 pra você" in asked.text for asked in talk.server.asked)


def test_an_unsupported_claim_is_rewritten_once_with_the_reason(talk):
    talk.server.checks({"unsupported": ["Nada foi agendado."]})
    state = talk.turn("marcou?", None, "Está agendado!", GOOD)
    assert (state.reply, state.blocked_drafts) == (
        GOOD,
        ({"draft": "Está agendado!", "problems": ["Nada foi agendado."]},),
    )
    assert "Nada foi agendado." in talk.prompt("rewrite")


def test_a_draft_without_the_closing_link_is_not_patched_and_the_safe_reply_has_it(talk):
    state = talk.turn("quero", BUY, "Que bom!", "Que ótimo!")
    assert (state.mode, len(state.blocked_drafts), state.current_stage) == ("guided", 2, "close")
    assert state.reply.count("https://example.com/anual") == 1
    assert "Que ótimo!" not in state.reply


def test_with_no_time_for_two_more_calls_the_safe_reply_goes_at_once(talk, monkeypatch):
    monkeypatch.setattr("salesagent.providers.chat.CompatibleModel.has_time_for", lambda self, calls: False)
    state = talk.turn("e aí?", None, "Sai por R$ 7.777.")
    assert (state.mode, talk.purposes) == ("guided", ["read", "reply"])
    assert "7.777" not in state.reply


def test_a_business_that_switches_the_claims_off_still_has_its_figures_checked(server):
    talk = ModelTalk(server, replace(GYM, playbook=GYM.playbook.model_copy(update={"check_claims": False})))
    state = talk.presented().turn("faz por 700?", {"counter_offer": 700}, "Faço por R$ 700.", GOOD)
    assert (state.reply, talk.purposes) == (GOOD, ["read", "reply", "rewrite"])


@pytest.mark.parametrize("calls_before", [0, 1, 2])
@pytest.mark.parametrize("fault", [error(400), HANG_UP, "<think>hm</think> R$ 7.777", completion("{", "length")])
def test_a_fault_at_any_call_leaves_one_sensible_reply_and_its_reason(talk, calls_before, fault):
    talk.server.script(*[BUY, {"reply": "Tome: https://example.com/anual"}][:calls_before])
    talk.server.answer = fault
    state = talk.says("quero fechar o anual")
    assert (state.mode, state.current_stage, bool(state.fallback_reason)) == ("guided", "close", True)
    assert "https://example.com/anual" in state.reply
    assert not any(text in state.reply for text in ("Tome", "think", "7.777"))


@pytest.mark.parametrize("calls_before", [0, 1, 2])
def test_a_message_that_moderation_refuses_goes_to_a_person_and_moves_nothing(talk, calls_before):
    talk.server.script(*[BUY, {"reply": "https://example.com/anual"}][:calls_before], completion("", "content_filter"))
    state = talk.says("quero fechar o anual")
    assert (state.handoff.reason, state.current_stage) == (HandoffReason.MODEL_REFUSED, "present")
    assert state.reply
    assert "https" not in state.reply


@seeded
@given(st.integers(1, 10**9), st.sampled_from([("BRL", "pt-BR"), ("USD", "en"), ("EUR", "es")]))
def test_any_amount_is_found_as_money_in_each_language(cents, where):
    amount = Decimal(cents) / 100
    [figure] = figures_in(f"Total: {format_money(amount, *where)}.", where[1])
    assert (figure.value, figure.kind) == (amount, "money")


@seeded
@given(st.text("0123456789+-*/(). e_j,x", max_size=30) | st.text(max_size=30))
def test_no_text_makes_a_sum_raise(written):
    result = work_out(written)
    assert result is None or result >= 0


@pytest.mark.parametrize("written", ["9**9**9", "__import__('os')", "1/0", "(" * 199, "1e999*1", "True+1"])
def test_only_plain_arithmetic_is_worked_out(written):
    assert work_out(written) is None
