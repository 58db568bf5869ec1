"""Questions and wishes: answered when sure, and otherwise met with a menu."""

from dataclasses import replace
from datetime import timedelta

import pytest

from agent.state import BusinessSpec
from knowledge.chunk import Chunk, row_text
from leads.offers import OfferSpec
from leads.playbook import PlaybookSpec
from leads.progress import Choice
from tests.agent.talk import SOLAR, Talk

SOFA = OfferSpec(
    name="Sofá Lina",
    price=3490,
    description="Três lugares, em linho",
    link="https://example.com/sofa",
    prices=[{"condition": "concession", "amount": 3190}],
)
TABLE = OfferSpec(name="Mesa Oslo", price=990, link="https://example.com/mesa")
SHOP = BusinessSpec("Casa", "pt-BR", "BRL", PlaybookSpec(), (SOFA, TABLE), (OfferSpec(name="Rack Bento", price=800),))
DELIVERY = Chunk("loja.md", "Entregamos às quartas.", ("Loja", "Entrega"), passage_id=1, similarity=0.5)
ASSEMBLY = Chunk("loja.md", "A montagem é gratuita.", ("Loja", "Entrega"), passage_id=2, similarity=0.5)
RETURNS = Chunk("loja.md", "Trocamos em 7 dias.", ("Loja", "Trocas"), passage_id=3, similarity=0.5)
HOURS = Chunk("loja.md", "Abrimos às 9h.", ("Loja", "Horário"), passage_id=4, similarity=0.5)
PAYING = Chunk("loja.md", "Aceitamos cartão.", ("Loja", "Pagamento"), passage_id=5, similarity=0.5)
SECTIONS = (DELIVERY, ASSEMBLY, RETURNS, HOURS, PAYING)


def row(**cells):
    return Chunk("precos.csv", row_text(cells.items()), cells=tuple(cells.items()), passage_id=9)


def sure(chunk):
    return replace(chunk, relevance=0.95, coverage=1.0)


def finding(*chunks, business=SHOP):
    """A named lead, at a shop whose search always finds these passages in this order."""
    talk = Talk(business, chunks, lead_profile={"name": "Ana"})
    talk.search = lambda question, about, limit: list(chunks)
    return talk


def options(state):
    return [choice.text for choice in state.progress.choices]


def test_a_passage_that_stands_out_is_quoted_under_its_heading():
    state = finding(sure(RETURNS), replace(HOURS, relevance=0.01)).says("posso trocar?")
    assert "*Trocas*\nTrocamos em 7 dias." in state.reply
    assert (options(state), state.unanswered, state.sources[0].document) == ([], (), "loja.md")


def test_two_likely_passages_make_a_menu():
    state = finding(sure(RETURNS), sure(HOURS)).says("posso trocar sábado?")
    assert (options(state), state.sources) == (["Trocas", "Horário", "Falar com uma pessoa"], ())


def test_a_menu_has_three_distinct_sections_and_a_person_and_the_question_reaches_staff():
    state = finding(*SECTIONS).says("vocês trazem aqui?")
    assert "1. Entrega\n2. Trocas\n3. Horário\n4. Falar com uma pessoa" in state.reply
    assert state.unanswered == ("vocês trazem aqui?",)


@pytest.mark.parametrize("room", [20_000, 10])
@pytest.mark.parametrize("pick", ["1", "1.", "1️⃣", "a primeira", "opção 1 por favor", "entrega", "Entrega?"])
def test_a_pick_gets_the_whole_section_however_large_the_knowledge(pick, room):
    talk = finding(*SECTIONS).through("vocês trazem aqui?")
    talk.options["room"] = room
    state = talk.says(pick)
    assert "Entregamos às quartas.\nA montagem é gratuita." in state.reply
    assert (state.lead_profile, state.unanswered) == ({"name": "Ana"}, ())


@pytest.mark.parametrize("text", ["7", "0", "não", "tenho 2 filhos", "segunda eu vejo", "não quero entrega", "sim"])
def test_what_is_no_pick(read, text):
    choices = [Choice(kind="topic", text=title, key="1") for title in ("Entrega", "Trocas")]
    assert read(text, choices=choices).picked is None


@pytest.mark.parametrize("pick", ["4", "nenhuma delas"])
def test_the_last_option_calls_a_person(pick):
    assert finding(*SECTIONS).through("vocês trazem aqui?").says(pick).handoff.reason == "asked_for_person"


def test_a_topic_whose_document_is_gone_is_said_to_be_unknown():
    talk = finding(*SECTIONS).through("vocês trazem aqui?")
    talk.chunks, talk.search = (), lambda *_: []
    assert talk.says("1").unanswered == ("Entrega",)


def test_a_menu_outlasts_a_voice_note():
    talk = finding(*SECTIONS).through("vocês trazem aqui?")
    talk.says(kind="audio")
    assert "Trocamos" in talk.says("2").reply


def test_a_row_is_worded_without_its_codes_and_markup():
    mug = row(
        Handle="caneca-azul", Title="Caneca Azul", Body="<p>Cerâmica &amp; esmalte</p>", Cor="azul", Price="39.90"
    )
    reply = finding(sure(mug)).says("quanto custa a caneca azul?").reply
    assert "Caneca Azul (Cerâmica & esmalte, cor azul) sai por R$ 39,90." in reply


def test_rows_with_one_name_are_told_apart():
    bags = [replace(row(Produto="Ração", Peso=f"{kg} kg", Preço=f"{kg}0"), coverage=1, passage_id=kg) for kg in (3, 15)]
    talk = finding(*bags)
    assert options(talk.says("quanto é a ração?"))[:2] == ["Ração: 3 kg", "Ração: 15 kg"]
    assert "R$ 150,00" in talk.says("a de 15").reply


def test_the_price_of_something_else_is_never_the_offers():
    question = "quanto custa a impermeabilização do sofá?"
    known = finding(sure(row(Serviço="Impermeabilização", Preço="R$ 250,00"))).says(question)
    assert ("R$ 250,00" in known.reply, "3.490" in known.reply) == (True, False)
    unknown = finding().says(question)
    assert ("R$" in unknown.reply, unknown.unanswered, unknown.offer) == (False, (question,), "")


def test_a_documents_stale_price_and_concession_are_left_out_but_a_typed_answer_stands():
    text = "O Sofá Lina tem pés de madeira. O Sofá Lina custa R$ 2.990,00. Negocie até R$ 3.190."
    reply = finding(sure(Chunk("velho.md", text))).says("os pés são de madeira?").reply
    assert ("pés de madeira" in reply, "2.990" in reply, "3.190" in reply) == (True, False, False)
    typed = Chunk("Perguntas", "Nesta semana o Sofá Lina custa R$ 2.990,00.", question="Quanto custa o sofá?")
    assert typed.text in finding(HOURS, typed).says("qto custa o sofa").reply


@pytest.mark.parametrize("text", ["quero comprar o rack", "vou levar a capa do sofá", "quero comprar uma geladeira"])
def test_wanting_something_else_never_closes_on_the_offer_in_hand(text):
    talk = finding().through("quanto custa o sofá?")
    state = talk.says(text)
    assert (state.current_stage, "offer" in {choice.kind for choice in state.progress.choices}) == ("present", True)
    assert ("não temos" in state.reply) == ("rack" in text)
    assert "https://" not in talk.says("quero fechar").reply


def test_a_lead_who_changes_their_wish_while_giving_a_name_is_not_closed():
    state = Talk(SHOP).through("quanto custa o sofá?", "quero fechar").says("sou a Ana, quero o rack")
    assert (state.current_stage, state.handoff) == ("present", None)


def test_a_lead_who_buys_with_nothing_in_hand_picks_and_gets_that_link():
    talk = finding().through("quero fechar")
    assert options(talk.state)[:2] == ["Sofá Lina: R$ 3.490,00", "Mesa Oslo: R$ 990,00"]
    assert TABLE.link in talk.says("o segundo").reply


def test_a_long_catalogue_comes_three_at_a_time():
    many = replace(SHOP, offers=tuple(OfferSpec(name=f"Tapete {size}", price=size) for size in range(100, 108)))
    talk = finding(business=many).through("quanto custa?")
    assert (talk.state.current_stage, len(talk.state.quotes)) == ("present", 3)
    assert talk.through("4", "ver outras opções").state.progress.shown == ["Tapete 106", "Tapete 107"]
    assert talk.says("o último").offer == "Tapete 107"


def test_the_leads_words_choose_the_offer_to_recommend():
    state = Talk(SHOP).through("oi", "Ana", "mobiliar a cozinha").says("a mesa que tenho é pequena")
    assert (state.offer, state.progress.choices) == ("Mesa Oslo", [])


def test_a_remark_that_is_not_understood_is_said_to_be_and_is_no_gap():
    talk = finding(*SECTIONS).through("quanto custa o sofá?", "calor dos infernos hoje")
    assert "Não sei se entendi" in talk.state.reply
    state = talk.says("meu cachorro destruiu tudo")
    assert (state.unanswered, state.handoff, state.lead_profile) == ((), None, {"name": "Ana"})


@pytest.mark.parametrize(
    "text",
    [
        *("quero fechar o outro", "vou no que não tem pés, manda o link", "vou fechar o de 990", "pode ser o outro"),
        *("manda o link do mais barato", "quero fechar mas não esse", "não quero o sofá, manda o link"),
        *("sofá não. quero fechar", "I'll take the other one", "quiero el otro"),
    ],
)
def test_an_offer_that_is_described_or_turned_down_brings_the_menu_and_no_link(text):
    talk = finding().through("quanto custa o sofá?", "gostei")
    state = talk.says(text)
    assert (state.current_stage, state.outcome, state.offer) == ("present", "open", "")
    assert sorted(state.progress.shown) == ["Mesa Oslo", "Sofá Lina"]
    assert TABLE.link in talk.through("a mesa").says("quero fechar").reply


@pytest.mark.parametrize(
    "text", ["quero fechar, o que eu faço?", "não quero a mesa, quero fechar", "vou levar esse", "pode ser"]
)
def test_other_words_beside_a_yes_leave_the_offer_in_hand(text):
    assert SOFA.link in finding().through("quanto custa o sofá?", "gostei").says(text).reply


@pytest.mark.parametrize("before", [("oi", "quanto custa?"), ("oi", "hmm", "hmm")])
def test_a_name_that_comes_late_is_still_the_name(before):
    assert Talk(SHOP).through(*before).says("Pedro Henrique").lead_profile == {"name": "Pedro Henrique"}


def test_a_goal_that_starts_like_a_name_is_no_late_name():
    state = Talk(SHOP).through("oi", "hmm", "hmm").says("Vitória no concurso")
    assert state.lead_profile == {"goal": "Vitória no concurso"}


BEDS = [
    replace(row(Produto=name, Tamanho=size, Preço=price), passage_id=number, coverage=0.5)
    for number, (name, size, price) in enumerate(
        [("Colchão Firme", "Casal", "1490"), ("Colchão Nuvem", "Solteiro", "690"), ("Cama Box", "Casal", "1150")]
    )
]


@pytest.mark.parametrize(
    ("text", "price"),
    [
        *(("qto ta o colchao de casal", "1.490"), ("e o de solteiro?", "690"), ("quero uma cama box", "1.150")),
        *(("quanto é o de casal?", ""), ("quem monta a cama box?", ""), ("onde fica a cama box?", "")),
    ],
)
def test_the_only_item_that_has_all_the_words_gets_its_price(text, price):
    state = finding(*BEDS, business=replace(SHOP, offers=(), off_sale=())).says(text)
    assert (f"R$ {price}" in state.reply, bool(options(state))) == (bool(price), not price)


def test_the_name_is_asked_on_the_turn_after_a_menu():
    talk = Talk(SHOP).through("quanto custa?")
    assert (talk.state.progress.last_asked, talk.state.reply.endswith("Falar com uma pessoa")) == ("", True)
    assert talk.says("2").progress.last_asked == "name"


def test_a_picked_offer_gets_a_closing_question_however_many_menus_came_before():
    talk = finding().through(*["opções"] * 6)
    assert talk.says("2").progress.awaiting == "next_step"


def test_an_optional_question_is_put_twice_at_most():
    talk = Talk(SOLAR).through("sou a Ana, de Campinas")
    asked = [talk.says(text).progress.last_asked for text in ("é em Valinhos", "aliás, Campinas", "Valinhos")]
    assert asked.count("bill") == 1


def test_no_optional_question_follows_an_objection_or_a_wish_to_close():
    assert Talk(SHOP).through("sou a Ana").says("vou ver com meu marido").progress.last_asked == ""
    state = Talk(SOLAR).through("sou a Ana, de Campinas").says("quero fechar")
    assert (state.progress.last_asked, state.progress.shown) == ("", ["Kit Casa", "Kit Família"])


def test_a_lead_who_gives_up_gets_no_link():
    state = finding().through("quanto custa o sofá?").says("deixa pra lá, vou ficar com ele mesmo")
    assert SOFA.link not in state.reply


@pytest.mark.parametrize("before", ["gostei", "vou pensar", "quero fechar"])
@pytest.mark.parametrize(("hours", "is_reminded"), [(2, False), (30, True)])
def test_a_lead_who_returns_after_a_day_hears_which_offer_is_in_hand(before, hours, is_reminded):
    talk = finding().through("quanto custa o sofá?", before)
    reply = talk.says("oi, voltei", now=talk.state.now + timedelta(hours=hours)).reply
    assert (SOFA.name in reply) == is_reminded
