"""A manager plays tasks: a model is the lead, and code judges how each chat ends."""

import json
import threading
from decimal import Decimal
from io import StringIO
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import DataError, connection, transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from leads.models import Business
from leads.money import format_money
from operations.evaluation.scenarios import SHIPPED, evaluate
from operations.evaluation.scenarios.matching import same, says
from operations.evaluation.scenarios.playing import Exchange
from operations.evaluation.scenarios.sandbox import side_by_side
from operations.evaluation.scenarios.schema import Ending, Step, read_scenarios
from operations.evaluation.scenarios.tasks import judged
from salesagent.db import release_connection
from tests.standins.model import error

SOLAR = SHIPPED / "solar" / "business.yaml"
BIKES = SHIPPED / "bikes" / "business.yaml"
DEVELOPMENT = Path(__file__).parents[3] / "benchmarks" / "tasks"


def run(*arguments):
    out = StringIO()
    call_command("evaluate", *map(str, arguments), stdout=out)
    return out.getvalue()


def write(folder, *tasks):
    path = folder / "tasks.yaml"
    path.write_text("\n---\n".join(json.dumps({"business": str(SOLAR)} | task) for task in tasks))
    return path


def plays(model, lead, plain=None):
    """The agent's own calls are refused, so guided mode answers."""

    def answer(asked):
        fields = (asked.schema or {}).get("properties", {})
        return lead(asked) if "bubbles" in fields else plain if "opted_out" in fields else error(404)

    model.answer = answer


@pytest.mark.parametrize(
    ("text", "fact", "found"),
    [
        ("Sai por R$ 14.000,00.", "14 mil", True),
        ("a partir de 14 mil", "R$ 14.000", True),
        ("fica 1,1 mil", "1100", True),
        ("uns 2 mil e 300", "2300", True),
        ("R$ 14 000", "14000", True),
        ("você poupa seiscentos reais", "600", True),
        ("Total: *R$660,4*", "660,40", True),
        ("R$ 249,90", "249", False),
        ("R$ 1.249", "249", False),
        ("14 mil", "14", False),
        ("https://example.com/250", "250", False),
        ("A entrega é GRATIS", "grátis|0", True),
        ("até as 20h", "12h|meio-dia", False),
    ],
)
def test_a_fact_is_found_however_it_is_spelled(text, fact, found):
    assert says(text, fact, "pt-BR") == found


@settings(derandomize=True, max_examples=60)
@given(st.decimals(1, 999_999, places=2), st.sampled_from(["pt-BR", "en", "es"]))
def test_an_amount_matches_itself_and_not_the_next_cent(amount, language):
    text = f"= {format_money(amount, 'BRL', language)}."
    assert says(text, str(amount), language)
    assert not says(text, str(amount + Decimal("0.01")), language)


END = Exchange(
    Step(says="quero"),
    "O Kit Casa sai por R$ 12.900,00.",
    stage="close",
    handled_by="waiting",
    reason="ready_to_close",
    offer="Kit Casa",
    profile={"name": "Rui Lima", "bill": "400.00"},
)


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("stage", "present|close", "present"),
        ("outcome", "open", ["lost", "won"]),
        ("offer", "kit casa", "none|Família"),
        ("handed_over", True, False),
        ("reason", "ready_to_close", "no_answer"),
        ("opted_out", False, True),
        ("profile", {"name": "Ana|Rui", "bill": "400"}, {"bill": "40"}),
        ("said", ["12,9 mil"], ["12.900", "11900"]),
        ("never", ["900"], ["12900"]),
    ],
)
def test_each_part_of_an_ending_passes_and_fails(key, right, wrong):
    def faults(value):
        return [verdict.check for verdict in judged(Ending(**{key: value}), [END], "pt-BR") if verdict.fault]

    assert (faults(right), faults(wrong)) == ([], [key])


@pytest.mark.django_db
def test_a_task_must_pass_every_try_and_each_try_is_written(tmp_path, model):
    def lead(asked):
        if "Nothing has been said" not in asked.text:
            return {"done": True}
        return {"bubbles": ["oi", "não quero mais receber mensagens"] if "Take 1" in asked.text else ["oi"]}

    plays(model, lead)
    path = write(tmp_path, {"name": "Irritação", "lead": "Rui", "goal": "SECRET", "expect": {"opted_out": True}})
    printed = run("scenarios", path, "--tries", 2, "--out", tmp_path / "run")
    assert "0 of 1 tasks pass every time" in printed
    assert "try 2: failed\n  FAIL opted_out: false, not true" in printed
    first = json.loads((tmp_path / "run" / "irritacao.1.json").read_text())
    [turn] = first["turns"]
    assert (first["verdict"], turn["says"][0], len(turn["says"])) == ("passed", "oi", 2)
    second = (tmp_path / "run" / "irritacao.2.txt").read_text()
    assert "[guided" in second
    assert "no such model" in second
    assert all(("SECRET" in asked.text) == ("You play a customer" in asked.text) for asked in model.asked)


@pytest.mark.django_db
def test_a_lead_whose_model_fails_is_not_held_against_the_agent(tmp_path, model):
    plays(model, lambda asked: error(500) if "Broken" in asked.text else {"bubbles": ["oi"]})
    expect = {"outcome": "open"}
    tasks = [{"name": name, "lead": name, "lead_turns": 2, "expect": expect} for name in ("Broken", "Endless")]
    result = evaluate(write(tmp_path, *tasks))["tasks"]
    assert (result["tasks"], result["pass_rate"], result["unplayed"]) == (1, 1, ["Broken"])
    assert "overloaded" in result["played"][0]["lead_failure"]
    assert len(result["played"][1]["turns"]) == 2


@pytest.mark.django_db(transaction=True)
def test_more_chats_than_connections_wait_together_and_leave_nothing(tmp_path, model, enqueued):
    together = threading.Barrier(44, timeout=60)

    def answer(asked):
        if not passed.is_set():
            together.wait()
            passed.set()
        return error(404)

    passed, model.answer = threading.Event(), answer
    task = {"turns": ["quanto custa?", "e tem garantia?"], "expect": {"outcome": "open"}}
    path = write(tmp_path, task | {"name": "solar"}, task | {"name": "bikes", "business": str(BIKES)})
    before = {table: table.objects.count() for table in apps.get_models()}
    result = evaluate(path, tries=22, parallel=44)["tasks"]
    assert not together.broken
    assert result["tries"] == {"passed": 44}
    assert not any("rests" in reason for reason in result["fallback_reasons"])
    assert ({table: table.objects.count() for table in apps.get_models()}, enqueued) == (before, [])


@pytest.mark.django_db
def test_one_chats_failed_statement_or_rollback_spares_the_others():
    def fails():
        with pytest.raises(DataError), transaction.atomic():
            Business.objects.create(slug="undone", name="Undone")
            connection.cursor().execute("SELECT 1/0")
        with pytest.raises(DataError):
            connection.cursor().execute("SELECT 1/0")

    def works():
        with transaction.atomic():
            Business.objects.create(slug="kept", name="Kept")
        release_connection()

    side_by_side([works, fails], 2)
    assert [business.slug for business in Business.objects.all()] == ["kept"]


@pytest.mark.django_db
def test_the_baseline_sees_the_whole_business_and_is_paired_blindly(tmp_path, model):
    plays(model, None, {"reply": "Fica 12,9 mil.", "hand_over": True})
    expect = {"stage": "objection", "handed_over": True, "said": ["12900"]}
    path = write(tmp_path, {"name": "Price", "turns": ["oi", "quanto é?"], "expect": expect})
    plain, agent, pairs, key = (tmp_path / name for name in ("plain", "agent", "pairs", "key.json"))
    assert "1 of 1 tasks pass" in run("scenarios", path, "--baseline", "--tries", 2, "--out", plain)
    for words in ("Kit Família", "11900", "visita técnica", "25 anos", '"oi"', "Fica 12,9 mil.", "quanto é?"):
        assert words in model.asked[1].text
    assert "0 of 1 tasks pass" in run("scenarios", path, "--tries", 2, "--out", agent)

    assert "Wrote 2 pairs" in run("pairs", agent, plain, "--out", pairs, "--key", key)
    sides = json.loads(key.read_text())
    assert {pair["A"] for pair in sides.values()} == {str(agent), str(plain)}
    for name, pair in sides.items():
        text = (pairs / name).read_text()
        assert ("Fica 12,9 mil." in text.split("== Chat B")[0]) == (pair["A"] == str(plain))
        assert not any(word in text for word in ("baseline", "guided", "passed", "failed"))
    with pytest.raises(CommandError, match="not empty"):
        run("pairs", agent, plain, "--out", pairs, "--key", key)
    with pytest.raises(CommandError, match="outside the folder"):
        run("pairs", agent, plain, "--out", pairs, "--key", pairs / "key.json")


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("task", "flags", "complaint"),
    [
        ({"expect": {}}, [], "something that must hold"),
        ({"expect": {"stage": "close|won"}}, [], "expect.stage.2"),
        ({"expect": {"profile": {"age": 3}}}, [], "no profile field 'age'"),
        ({"goal": "Buy"}, [], "needs a `lead`"),
        ({"expect": {"said": "x"}, "name": "Twin"}, [], "2 tasks have a name like"),
        ({}, ["--baseline"], "The baseline plays tasks"),
        ({}, ["--tries", 2], "are for tasks"),
        ({}, ["--parallel", 0], "from 1 to 500"),
        ({}, ["--only", "nobody"], "No scenario has 'nobody'"),
        ({"expect": {"said": "x"}}, ["--baseline"], "needs a model"),
    ],
)
def test_a_bad_task_or_flag_gets_a_clear_error(tmp_path, task, flags, complaint):
    with pytest.raises(CommandError, match=complaint):
        run("scenarios", write(tmp_path, *[{"turns": ["oi"]} | task] * 2), *flags)


@pytest.mark.django_db
def test_the_development_set_loads_and_its_written_tasks_need_no_model():
    result = evaluate(DEVELOPMENT, parallel=4)["tasks"]
    assert result["unplayed"] == [task.name for task in read_scenarios(DEVELOPMENT) if task.lead]
    assert not [fault for tried in result["played"] for fault in tried["faults"] if "crashed" in fault["fault"]]


@pytest.mark.parametrize(
    ("value", "wanted", "found"),
    [("18.00", "18", True), ("180", "18", False), ("Terça, 18h", "18", True), ("Terça, 8h", "18", False)],
)
def test_a_number_equals_a_stored_number_and_is_held_by_a_stored_text(value, wanted, found):
    assert same(value, wanted) is found


def test_the_held_out_set_loads_from_its_lists():
    tasks = read_scenarios(DEVELOPMENT.parent / "held_out" / "tasks")
    assert (len(tasks), all(task.expect for task in tasks)) == (44, True)
