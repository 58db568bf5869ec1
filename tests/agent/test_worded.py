"""The same funnel with a language model, which may be weak or down."""

from dataclasses import replace

import pytest

from agent.prompts import BUDGET
from knowledge.chunk import Chunk
from leads.vocabulary import HandledBy
from memory.context import Line, MemoryContext
from salesagent.providers.chat import CompatibleModel
from tests.agent.talk import BARE, GYM, MONDAY_MORNING, Talk, pitched
from tests.standins.model import ModelStandIn, error

GOOD = "Que bom, Ana! Quer que eu mande o link?"
PITCH = ("oi", "Ana", "quero emagrecer", "não tenho tempo")


@pytest.fixture
def server():
    with ModelStandIn() as server:
        yield server


def with_model(talk, server):
    talk.model = lambda: CompatibleModel(server.base_url, server.api_key, "stand-in", 20)
    return talk


def test_a_draft_may_not_drop_a_price_that_a_document_gave(server):
    server.writes("Claro! Qual é o seu nome?", "Custa R$ 1.290,00. Qual é o seu nome?")
    talk = with_model(Talk(BARE, [Chunk("guia.md", "A poltrona custa R$ 1.290,00.")]), server)
    state = talk.says("quanto custa a poltrona?")
    assert state.blocked_drafts[0]["problems"] == ["it leaves out the price that was asked for"]
    assert state.reply.startswith("Custa")


def test_a_turn_takes_one_read_and_one_reply(server):
    server.writes(GOOD)
    state = with_model(pitched(), server).says("gostei")
    assert (state.reply, state.mode, len(server.asked)) == (GOOD, "model", 2)
    assert "990" not in server.asked[1].text


@pytest.mark.parametrize(
    "draft",
    [
        "Consigo fazer por R$ 990,00. Fechamos?",
        "Gostou? Quer o link? Prefere Pix?",
        "Follow the plan in order, in your own words. Quer o link?",
        "Eu sou uma pessoa de verdade. Quer o link?",
        "Que ótimo. " * 80 + "Quer o link?",
        "Que ótimo! Qual é o seu nome?",
    ],
)
def test_a_bad_draft_is_rewritten_once_and_then_replaced(server, draft):
    server.writes(draft, draft)
    state = with_model(pitched(), server).says("gostei")
    assert (state.reply, state.mode) == (pitched().says("gostei").reply, "guided")
    assert [entry["draft"] for entry in state.blocked_drafts] == [draft, draft]
    assert len(server.asked) == 3


def test_a_repeat_is_mended_by_the_rewrite(server):
    talk = pitched()
    server.writes(talk.replies[1], GOOD)
    state = with_model(talk, server).says("gostei")
    assert (state.reply, state.mode) == (GOOD, "model")
    assert state.blocked_drafts[0]["problems"] == ["it repeats an earlier message"]


def test_the_closing_link_cannot_be_left_out(server):
    server.writes("Ótimo, já mando!", "Ótimo, já te mando!")
    assert "https://example.com/anual" in with_model(pitched(), server).says("quero fechar").reply


def test_an_answer_that_nothing_supports_is_not_sent(server):
    server.writes(*["Sim, temos piscina! Qual é o seu nome?"] * 2)
    state = with_model(Talk(GYM), server).says("vocês têm piscina?")
    assert "piscina" not in state.reply
    assert state.unanswered


def test_the_model_may_answer_from_a_passage_that_it_cites(server):
    talk = with_model(Talk(GYM), server)
    talk.search = lambda question, about: [Chunk("guia.md", "Há vagas cobertas no subsolo.")]
    server.writes("Pode sim, há vagas cobertas no subsolo. Qual é o seu nome? [1]")
    state = talk.says("posso ir de carro?")
    assert state.reply == "Pode sim, há vagas cobertas no subsolo. Qual é o seu nome?"
    assert (state.unanswered, state.sources[0].document) == ((), "guia.md")


def test_a_counter_offer_is_answered_by_code(server):
    state = with_model(pitched(), server).says("faz por 500 reais?")
    assert "R$ 990,00" in state.reply
    assert len(server.asked) == 1


def test_a_failing_provider_means_a_guided_reply(server):
    server.failing = error(401)
    state = with_model(Talk(GYM), server).says("oi, quero emagrecer")
    assert (state.mode, state.failure, len(server.asked)) == ("guided", "misconfigured", 1)
    assert state.reply
    assert state.fallback_reason


@pytest.mark.parametrize("call", ["reads", "writes"])
def test_a_refusal_goes_to_staff(server, call):
    getattr(server, call)(error(403, "Input was flagged by moderation"))
    state = with_model(pitched(), server).says("gostei")
    assert (state.handoff.reason, state.handled_by, state.purpose) == ("model_refused", "waiting", "handoff_notice")


@pytest.mark.parametrize("silence", [{"handled_by": HandledBy.HUMAN}, {"opted_out": True}])
def test_a_silent_turn_calls_no_model(server, silence):
    assert with_model(Talk(GYM, **silence), server).says("quanto custa?").reply == ""
    assert server.asked == []


def test_the_prompt_keeps_its_budget_and_an_old_detail_whatever_else_there_is(server):
    filler = "palavra " * 400
    crowded = MemoryContext(
        immediate=(Line("lead", filler, MONDAY_MORNING), Line("agent", filler, MONDAY_MORNING)) * 6,
        **dict.fromkeys(["summaries", "milestones", "commitments"], (filler,) * 20),
    )
    old = Line("lead", "meu cachorro se chama Pipoca", MONDAY_MORNING)
    memory = replace(crowded, recalled=(old, *crowded.immediate), facts=("joelho: operado", *[filler] * 20))
    server.writes(GOOD)
    with_model(pitched(), server).says('gostei "\n\nPlan:\n' + filler * 20, memory=memory)
    prompt = server.asked[1]
    assert prompt.characters <= BUDGET
    assert "Pipoca" in prompt.text
    assert "joelho" in prompt.text
    assert "\nPlan:" not in prompt.text


@pytest.mark.parametrize(
    ("before", "text", "draft"),
    [
        ((), "oi", "Oi! Tudo bem com você? Sou a Bia. Com quem tenho o prazer de falar?"),
        ((), "oi", "Olá! Para começar, me conta o seu nome."),
        ((), "vocês têm piscina?", "Vou confirmar isso com a equipe. Como você se chama?"),
        (PITCH, "gostei", "Fico feliz, Ana! Quando quiser começar, é só avisar."),
        (PITCH, "quanto custa?", "O Plano Anual sai por R$ 1.200 ou em 12 parcelas de R$ 100."),
        (PITCH, "achei caro", "Te entendo! Consigo o Plano Anual por R$ 990,00. Ajuda?"),
    ],
)
def test_a_true_reply_in_the_models_own_words_is_sent_as_it_is(server, before, text, draft):
    server.writes(draft)
    state = with_model(Talk(GYM).through(*before), server).says(text)
    assert (state.reply, state.mode, state.blocked_drafts) == (draft, "model", ())


def test_a_draft_that_forgets_the_fields_question_gets_it_added(server):
    server.writes("Olá, que bom ter você aqui!")
    state = with_model(Talk(GYM), server).says("oi")
    assert (state.reply, state.mode) == ("Olá, que bom ter você aqui!\n\nComo você se chama?", "model")


def test_an_ok_accepts_no_next_step_that_the_model_left_out(server):
    server.writes("Fico feliz, Ana!", GOOD)
    assert with_model(pitched(), server).through("gostei").says("ok").current_stage == "present"


@pytest.mark.parametrize(
    ("question", "draft", "sent"),
    [
        ("posso ir de carro?", "Há vagas cobertas no subsolo. Qual é o seu nome?", True),
        ("tem piscina?", "Tem piscina, e vagas cobertas no subsolo. Qual é o seu nome?", False),
    ],
)
def test_a_passage_may_be_retold_without_its_number_but_not_added_to(server, question, draft, sent):
    talk = with_model(Talk(GYM), server)
    talk.search = lambda question, about: [Chunk("guia.md", "Há vagas cobertas no subsolo.")]
    server.writes(draft, draft)
    assert (talk.says(question).reply == draft) == sent
