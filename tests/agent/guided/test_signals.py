import json
from decimal import Decimal

import pytest
from django.core.management import CommandError, call_command

from agent.guided.reader import classifier
from benchmarks import train_signals


@pytest.mark.parametrize(
    ("text", "signals"),
    [
        ("tá carooo", ("objection_price",)),
        ("fecho se baixar o preço", ("objection_price", "buy")),
        ("achei caro e preciso falar com meu marido", ("objection_price", "objection_authority")),
        ("me manda um orçamento da mesa", ("question",)),
        ("vc é um robô?", ("question",)),
        ("qro falar com um atendente", ("human",)),
        ("ate q horas vcs ficam abertos", ("question",)),
        ("sou avançado, tem turma pra mim?", ("question",)),
        ("quanto é pra revisar meu curriculo?", ("question",)),
        ("tá aí?", ("other",)),
        ("não, obrigado", ("not_interested",)),
        ("achei caro. tem estacionamento?", ("objection_price", "question")),
        ("Olá! Tenho interesse e queria mais informações, por favor.", ("question",)),
    ],
)
def test_signals_after_the_pitch(read, text, signals):
    assert read(text, pitched=True).signals == signals


@pytest.mark.parametrize(
    ("text", "flag", "value"),
    [
        ("simmm", "agrees", True),
        ("👍", "agrees", True),
        ("não, obrigada", "agrees", False),
        ("ok, mas achei caro", "agrees", None),
        ("vocês têm piscina?", "questions", ("vocês têm piscina?",)),
        ("oi, tudo bem?", "questions", ()),
        ("faz por 1.500?", "counter_offer", Decimal(1500)),
        ("faz em 10x?", "counter_offer", None),
        ("gostei do retratil e da mesa toscana", "offers", ("Sofá Lisboa", "Mesa Toscana")),
        ("e o sofa lisboa plus?", "offers", ("Sofá Lisboa Plus",)),
        ("hola, cuánto cuesta", "language", "es"),
        ("ok", "language", None),
    ],
)
def test_flags(read, text, flag, value):
    assert getattr(read(text, pitched=True), flag) == value


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("me chama sexta", "03-06 10:00"),
        ("me chama quarta", "03-11 10:00"),
        ("hoje não dá, me liga amanhã às 3", "03-05 15:00"),
        ("me chama semana que vem", "03-09 10:00"),
        ("recebo dia 2, me chama", "04-02 10:00"),
        ("me liga daqui a duas horas", "03-04 13:00"),
        ("call me tomorrow at 4:30pm", "03-05 16:30"),
        ("escríbeme mañana por la tarde", "03-05 14:00"),
        ("vocês abrem sexta?", None),
        ("não me liga amanhã", None),
        ("me chama 31/02", None),
    ],
)
def test_call_back_dates_count_from_a_wednesday_morning(read, text, moment):
    found = read(text, pitched=True).call_back_at
    assert (found and f"{found:%m-%d %H:%M}") == moment


def test_a_correction_by_staff_holds_at_once_for_near_identical_messages(read):
    examples = [("vou pensar no sabor", "buy")]
    assert read("Vou pensar no sabor!", pitched=True).signals != ("buy",)
    assert read("Vou pensar no sabor!", pitched=True, examples=examples).signals == ("buy",)
    assert read("não vou pensar no sabor", pitched=True, examples=examples).signals != ("buy",)


@pytest.mark.parametrize("size", [8, 384])
def test_another_models_vectors_are_ignored(size):
    other = classifier.classify(["achei caro"], lambda texts: [[1.0] * size for _ in texts])
    assert other == classifier.classify(["achei caro"], None)


def test_the_default_models_vectors_are_used():
    probe = classifier.weights()["probe"].tolist()
    assert classifier.classify(["hm"], lambda texts: [probe, probe]) != classifier.classify(["hm"], None)


def test_the_weights_were_trained_on_the_present_examples():
    assert classifier.weights()["fingerprint"] == classifier.fingerprint(), "run benchmarks/train_signals.py"


def test_the_complaint_heads_were_trained_on_the_present_examples():
    trained = classifier.weights()["complaint_fingerprint"]
    assert trained == train_signals.complaint_fingerprint(), "run benchmarks/train_signals.py"


def test_evaluation_reports_each_label_and_the_confusions(tmp_path, capsys):
    rows = [("achei caro", "objection_price"), ("quanto custa?", "question"), ("qual o valor?", "objection_price")]
    path = tmp_path / "signals.jsonl"
    path.write_text("\n".join(json.dumps({"text": text, "label": label}) for text, label in rows))
    call_command("evaluate", "signals", str(path), "--json")
    result = json.loads(capsys.readouterr().out)
    assert result["labels"]["question"] == {"precision": 0.5, "recall": 1.0, "f1": 0.6667, "messages": 1}
    assert result["macro_f1"] == 0.6667
    call_command("evaluate", "signals", str(path))
    assert "1  objection_price read as question" in capsys.readouterr().out


def test_evaluation_names_the_line_with_an_unknown_label(tmp_path):
    path = tmp_path / "signals.jsonl"
    path.write_text('{"text": "oi", "label": "greeting"}')
    with pytest.raises(CommandError, match="line 1: label"):
        call_command("evaluate", "signals", str(path))
