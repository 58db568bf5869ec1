import json
from datetime import datetime

import pytest

from memory.context import Line, MemoryContext
from salesagent.providers.schemas import schema_of


class Model:
    """Answers the read with what it was given, and measures what it was sent."""

    def __init__(self, signals=(), values=(), facts=()):
        items = [[dict(zip(("key", "value", "quote"), row, strict=True)) for row in rows] for rows in (values, facts)]
        self.answer = {"signals": signals, "values": items[0], "facts": items[1]}
        self.sizes = []

    def extract(self, prompt, shape, *, purpose, max_tokens):
        self.sizes.append(sum(len(text) for _, text in prompt) + len(json.dumps(schema_of(shape))))
        return shape.model_validate(self.answer)


def test_the_model_judges_the_signal(read):
    assert read("meu cunhado disse que é cilada", model=Model(["objection_trust"])).signals == ("objection_trust",)


def test_the_model_finds_what_rules_missed(learn):
    model = Model(["other"], [("goal", "renovar a sala", "renovar a sala"), ("home", "Apartamento", "meu apê")])
    assert learn("deu vontade de renovar a sala do meu apê", model=model) == {
        "goal": "renovar a sala",
        "home": "Apartamento",
    }


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("Bom dia", "name", "Bom dia"),
        ("oi", "name", "Carlos"),
        ("minha filha Ana gostou", "name", "Ana"),
        ("quanto custa?", "goal", "quanto custa"),
        ("vi a vitrine", "goal", "comprar um sofá"),
        ("moro em Manaus", "city", "Manaus"),
        ("moro em Resende", "city", "Recife"),
        ("não moro em Recife", "city", "Recife"),
        ("vi a vitrine", "budget", "5000"),
        ("vi a vitrine", "discount", "vitrine"),
    ],
)
def test_a_value_without_support_is_dropped(learn, text, key, value):
    assert learn(text, model=Model(["other"], [(key, value, text)])) == {}


def test_a_fact_needs_the_leads_own_words(read):
    facts = [
        ("Hobby", "toca violão", "toco violão"),
        ("car", "tem um Fusca", "tenho um Fusca"),
        ("job", "juiz", "toco violão"),
    ]
    assert [fact.key for fact in read("eu toco violão", model=Model(["other"], facts=facts)).facts] == ["hobby"]


def test_an_opt_out_is_neither_overturned_nor_invented(read):
    assert read("pare de me mandar mensagem", model=Model(["buy"])).signals[0] == "opt_out"
    assert read("quero parar de fumar", model=Model(["opt_out"])).signals == ("other",)


@pytest.mark.parametrize("signals", [[], ["other"]])
def test_an_empty_read_erases_nothing(read, signals):
    text = "sou a Ana, achei caro. tem garantia?"
    assert read(text, pitched=True, model=Model(signals)) == read(text, pitched=True)


def test_one_small_call_however_long_the_messages(read):
    model, at = Model(), datetime(2026, 3, 4)
    memory = MemoryContext(immediate=(Line("lead", "x" * 9000, at), Line("agent", "y" * 9000, at)))
    read(*['"palavra"\n' * 5000] * 3, model=model, memory=memory)
    assert len(model.sizes) == 1
    assert model.sizes[0] < 2900


@pytest.mark.parametrize("signal", ["human", "not_sales", "not_interested", "buy", "question"])
def test_an_introduction_is_not_taken_for_something_else(read, signal):
    assert read("oi, sou a Marina, quero renovar a sala", model=Model([signal])).signals == ("other",)


@pytest.mark.parametrize(
    ("text", "signal"),
    [("tem um ser humano aí?", "human"), ("deixa pra lá, desisti", "not_interested"), ("bora, pode emitir", "buy")],
)
def test_the_model_still_ends_or_skips_the_talk_on_a_hint(read, text, signal):
    assert signal in read(text, pitched=True, model=Model([signal])).signals


@pytest.mark.parametrize("text", ["vi a mensagem de vocês", "I just checked my messages", "recibí el mensaje ayer"])
def test_a_word_about_messages_is_not_enough_for_the_models_opt_out(read, text):
    assert "opt_out" not in read(text, model=Model(["opt_out"])).signals


@pytest.mark.parametrize("text", ["cansei dessas mensagens", "isso já virou spam", "no need to text me again"])
def test_the_model_finds_an_opt_out_that_is_only_hinted_at(read, text):
    assert read(text, model=Model(["opt_out"])).signals[0] == "opt_out"


@pytest.mark.parametrize("text", ["sounds good", "yes please", "sim, pode ser", "me parece bien"])
def test_a_yes_is_neither_a_question_nor_a_refusal(read, text):
    reading = read(text, pitched=True, model=Model(["question", "not_interested"]))
    assert (reading.agrees, reading.questions, "not_interested" in reading.signals) == (True, (), False)
