"""What a seller would wince at: the wrong price, the wrong link, a shrug at a plain question."""

from dataclasses import replace

import pytest

from knowledge.chunk import Chunk
from memory.context import MemoryContext
from tests.agent.talk import BARE, GYM, Talk, pitched

CLINIC = [
    Chunk("guia.md", "Somos uma clínica odontológica em Recife.", ("Loja Aurora",)),
    Chunk("guia.md", "O clareamento a laser custa R$ 900.", ("Clareamento",)),
    Chunk("guia.md", "A manutenção do aparelho custa R$ 140 por mês.", ("Aparelho",)),
    Chunk("guia.md", "O implante repõe dentes perdidos. O valor sai depois do exame.", ("Implante",)),
    Chunk("guia.md", "Não damos garantia de cor. A primeira avaliação é gratuita.", ("Avaliação",)),
]


class Everything(Talk):
    """A short document, all of which any search returns."""

    def search(self, question, about):
        return [replace(chunk, coverage=1.0) for chunk in self.chunks]


@pytest.mark.parametrize("question", ["quanto custa?", "quanto tava mesmo?", "quais os preços?", "o que vcs tem?"])
def test_with_no_offers_a_bare_question_gets_the_price_list(question):
    state = Everything(BARE, CLINIC).says(question)
    assert "R$ 900" in state.reply
    assert "R$ 140" in state.reply
    assert not state.unanswered


def test_the_price_of_one_thing_is_never_that_of_another():
    reply = Everything(BARE, CLINIC).through("sou a Ana", "quero fazer implante", "medo").says("e o valor?").reply
    assert "depois do exame" in reply
    assert "R$" not in reply


def test_a_pitch_from_the_documents_has_the_price_and_a_reason_to_try():
    reply = Everything(BARE, CLINIC).through("sou a Ana", "quero fazer clareamento").says("dentes amarelos").reply
    assert "R$ 900" in reply
    assert "avaliação é gratuita" in reply
    assert "garantia" not in reply


@pytest.mark.parametrize(("terms", "told"), [("A garantia é de 5 anos.", False), ("Todos têm garantia.", True)])
def test_a_pitch_adds_only_a_guarantee_that_covers_everything(terms, told):
    talk = Everything(BARE, [CLINIC[1], Chunk("guia.md", terms)]).through("sou a Ana", "quero fazer clareamento")
    assert ("garantia" in talk.says("dentes amarelos").reply) is told


def test_a_list_is_followed_by_a_choice_and_not_by_the_close():
    talk = Everything(BARE, CLINIC).through("sou a Ana", "quero fazer implante", "medo", "quais os preços?")
    assert talk.replies[-1].endswith("O que te interessa mais?")
    state = talk.says("o aparelho")
    assert (state.current_stage, state.progress.awaiting) == ("present", "next_step")
    assert "R$ 140" in state.reply


@pytest.mark.parametrize("opening", ["Boa noite, gostaria de informações", "quero saber sobre o curso"])
def test_a_wish_for_details_hears_what_the_business_does(opening):
    assert "clínica odontológica" in Everything(BARE, CLINIC).says(opening).reply


def test_a_pitch_speaks_to_the_pain():
    talk = Talk(GYM, [Chunk("guia.md", "Toda a musculação tem um professor ao lado.")])
    assert "professor ao lado" in talk.through("sou a Ana", "quero emagrecer").says("musculação").reply


@pytest.mark.parametrize("question", ["pq vc quer saber meu nome?", "como assim?", "do you speak English?"])
def test_a_question_about_the_chat_is_no_gap_in_the_knowledge(question):
    state = Talk(GYM).through("oi").says(question)
    assert (state.unanswered, state.progress.last_asked) == ((), "name")


def test_a_wish_for_the_trial_gets_no_link_to_pay():
    talk = pitched(chunks=[Chunk("guia.md", "A aula experimental é gratuita, aos sábados.")])
    state = talk.says("quero fazer a aula experimental")
    assert "gratuita" in state.reply
    assert state.current_stage == "present"


def test_the_cheapest_is_named():
    assert "mais em conta é o Plano Mensal" in Talk(GYM).says("qual o mais barato?").reply


def test_a_bare_sum_while_haggling_is_another_bid():
    state = pitched().through("faz por 800?").says("e 1000?")
    assert state.reading.counter_offer == 1000
    assert "R$ 990,00" in state.reply


def test_no_thanks_refuses_a_proposal_but_not_the_sale_after_anything_else():
    assert pitched().says("não, obrigada").outcome == "lost"
    state = pitched().through("tem sauna?").says("não, obrigada")
    assert state.outcome == "open"
    assert "agradeço" not in state.reply


def test_a_price_already_quoted_is_defended_before_the_pitch():
    shop = replace(GYM, playbook=GYM.playbook.model_copy(update={"objections": {"price": ["Inclui tudo."]}}))
    assert "Inclui tudo" not in Talk(shop).says("achei caro").reply
    assert "Inclui tudo" in Talk(shop, memory=MemoryContext(commitments=("R$ 149,00",))).says("achei caro").reply


def test_a_lead_in_another_language_is_spared_the_playbooks_portuguese():
    talk = Talk(GYM).through("Hi, my name is Tom and I want the mensal", "I have no time", "is this a scam?")
    assert "per month" in talk.replies[1]
    assert talk.state.objection_raised == "trust"
    assert "desistir" not in talk.replies[2]


@pytest.mark.parametrize("pain", ["sou muito preguiçosa", "não sei nada"])
def test_what_leads_say_against_themselves_is_stored_and_not_said_back(pain):
    state = Talk(GYM).through("sou a Ana", "quero emagrecer").says(pain)
    assert state.lead_profile["main_pain"] == pain
    assert pain.split()[-1] not in state.reply


@pytest.mark.parametrize(
    "opening",
    [
        "Hello, I'm interested in your services",
        "sou da empresa XPTO e queremos comprar 20",
        "oi, não quero gastar muito",
    ],
)
def test_a_buyers_opening_ends_nothing(opening):
    state = Talk(BARE).says(opening)
    assert (state.handled_by, state.outcome) == ("agent", "open")


def test_asking_for_a_quote_is_not_buying():
    state = pitched().says("quero um orçamento")
    assert state.current_stage == "present"
    assert "R$ 1.200,00" in state.reply


def test_a_no_from_the_documents_is_not_followed_by_the_close():
    state = pitched(chunks=[Chunk("guia.md", "Não temos estacionamento.")]).says("tem estacionamento?")
    assert state.reply.startswith("Não temos")
    assert state.progress.awaiting == ""


@pytest.mark.parametrize("text", ["sorry, can we talk in English?", "quero falar com atendente não, pode ser vc"])
def test_what_only_sounds_like_a_request_for_a_person(text):
    assert pitched().says(text).handled_by == "agent"


def test_a_document_with_no_prices_still_gives_the_pitch_a_sentence():
    talk = Everything(BARE, [Chunk("faq.md", "A taxa é de 1,2% no débito.")]).through("sou a Ana", "quero vender mais")
    assert "1,2%" in talk.says("as taxas altas do meu banco").reply


def test_a_spanish_mas_is_no_but():
    assert Talk(BARE).says("quiero facturar más rápido").lead_profile["goal"] == "facturar más rápido"


def test_a_question_after_the_link_gets_its_answer_alone():
    talk = pitched(chunks=[Chunk("guia.md", "Aceitamos pagamento por Pix.")]).through("quero fechar")
    state = talk.says("quero fechar, aceitam pagamento por pix?")
    assert "Pix" in state.reply
    assert "://" not in state.reply


def test_the_price_of_another_service_is_not_that_of_the_offers():
    assert "R$" not in Talk(GYM).says("e pra alugar quadra quanto é?").reply


@pytest.mark.parametrize(
    ("said", "profile"),
    [
        (["sou o Rui e quero tirar habilitação"], {"name": "Rui", "goal": "tirar habilitação"}),
        (["sou a Isabela", "opa, é Isabella com dois L"], {"name": "Isabella"}),
        (["sou a Ana", "não fica me ligando, prefiro por mensagem"], {"name": "Ana"}),
        (["queria trocar meu piso"], {"goal": "trocar meu piso"}),
        (["tenho medo de dirigir"], {"main_pain": "tenho medo de dirigir"}),
        (["tenho medo de cair em golpe"], {}),
        (
            ["quero um curso", "Rui", "perdi uma vaga de emprego"],
            {"name": "Rui", "goal": "um curso", "main_pain": "perdi uma vaga de emprego"},
        ),
        (["sou o Rui e quero uma moto", "pensando bem, quero um carro"], {"name": "Rui", "goal": "um carro"}),
    ],
)
def test_what_leads_tell_of_themselves_keeps_them_in_the_funnel(said, profile):
    state = Talk(BARE).through(*said).state
    assert (state.lead_profile, state.handled_by) == (profile, "agent")


def test_a_spreadsheets_bare_prices_are_listed_with_their_currency():
    rows = [
        Chunk("precos.xlsx", f"Produto: {name}; Preço: {price}", cells=(("Produto", name), ("Preço", price)))
        for name, price in (("Mesa", "1990.5"), ("Cadeira", "350"))
    ]
    assert "R$ 1.990,50" in Everything(BARE, rows).says("o que vcs tem?").reply


def test_only_a_bare_doubt_is_not_looked_up():
    assert pitched().says("é confiável?").reading.questions == ()
    assert pitched().says("tem seguro?").reading.questions == ("tem seguro?",)


def test_dislike_is_asked_about():
    assert pitched().says("não gostei").progress.awaiting == "doubt"


def test_a_wish_for_more_hears_something_new():
    talk = Everything(GYM, CLINIC).through("sou a Ana", "quero emagrecer", "não tenho tempo", "me fala mais")
    assert "gratuita" in talk.replies[-1]
    assert "Plano Anual" not in talk.replies[-1]


def test_a_plan_for_next_month_is_a_goal():
    state = Talk(BARE).through("sou a Ana").says("me mudo mês que vem")
    assert (state.lead_profile["goal"], state.objection_raised) == ("me mudo mês que vem", None)
