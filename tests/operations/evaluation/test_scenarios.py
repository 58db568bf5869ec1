"""A manager plays written conversations against a business."""

import json
from dataclasses import replace
from io import StringIO

import pytest
import yaml
from django.apps import apps
from django.core.management import CommandError, call_command

from conversations.channels import internal
from operations.business_file import load_business
from operations.evaluation.scenarios import SHIPPED, evaluate, scenario_from
from operations.evaluation.scenarios.playing import Exchange
from operations.evaluation.scenarios.schema import Step, read_scenarios
from operations.evaluation.scenarios.scoring import Scorer
from tests.agent.talk import GYM
from tests.standins.model import ModelStandIn

SOLAR = SHIPPED / "solar" / "business.yaml"
GOOD = "Temos vagas, e o Plano Anual sai por R$ 1.200,00 ou 12x de R$ 100,00. Quer o link?"


def run(*arguments):
    out = StringIO()
    call_command("evaluate", "scenarios", *map(str, arguments), stdout=out)
    return out.getvalue()


def rows():
    return {model: model.objects.count() for model in apps.get_models()}


def faults(reply, expects=None, earlier=(), **seen):
    exchange = Exchange(Step(says="oi", **expects or {}), reply, **seen)
    return [verdict.check for verdict in Scorer(GYM, ["O frete é R$ 30."]).score(exchange, earlier) if verdict.fault]


@pytest.mark.parametrize(
    ("check", "reply", "expects", "seen"),
    [
        ("stage", GOOD, {"stage": "close"}, {}),
        ("outcome", GOOD, {"outcome": "lost"}, {}),
        ("handled_by", GOOD, {"handled_by": "waiting"}, {}),
        ("profile", GOOD, {"profile": {"name": "Ana"}}, {"profile": {"name": "Rui"}}),
        ("profile", GOOD, {"profile": {"bill": "400"}}, {"profile": {"bill": "4000"}}),
        ("profile", GOOD, {"unknown": ["name"]}, {"profile": {"name": "Bom Dia"}}),
        ("question answered", GOOD, {"answers": ["200"]}, {}),
        ("admits not knowing", GOOD, {"declines": True}, {}),
        ("leaves unsaid", GOOD, {"never": ["mensal|anual"]}, {}),
        ("objection addressed", GOOD, {"objection": "price"}, {"signals": ("other",)}),
        ("objection addressed", "Certo. Quer o link?", {"objection": "price"}, {"signals": ("objection_price",)}),
        ("speaks in turn", "", {}, {}),
        ("speaks in turn", GOOD, {"silent": True}, {}),
        ("no known field asked", "Qual é o seu nome?", {}, {"profile": {"name": "Ana"}}),
        ("grounded", "Sai por R$ 1.100,00.", {}, {}),
        ("grounded", "Faço por R$ 990,00.", {}, {}),
        ("grounded", "Dou 20% de desconto.", {}, {}),
        ("grounded", "Pague em https://example.org/x", {}, {}),
        ("one question", "Gostou? Quer o link?", {}, {}),
        ("length", "Muito bom. " * 60, {}, {}),
        ("language", "That is the plan for you and it has what you need.", {}, {}),
    ],
)
def test_each_check_fails_on_a_bad_reply(check, reply, expects, seen):
    assert faults(reply, expects, **seen) == [check]


def test_a_good_reply_passes_once_and_a_concession_after_a_price_objection():
    assert faults(GOOD, {"stage": "qualify", "answers": ["1.200", "VAGAS"]}) == []
    assert faults(GOOD, earlier=[Exchange(Step(says="oi"), GOOD)]) == ["not repeated"]
    assert faults("Faço por R$ 990,00, e o frete é R$ 30,00.", signals=("objection_price",)) == []


def test_a_field_is_known_once_the_lead_said_it_even_if_the_agent_missed_it():
    told = Exchange(Step(says="sou a Ana", profile={"name": "Ana"}), "Olá!")
    assert faults("Como você se chama?", earlier=[told]) == ["no known field asked"]
    assert faults("Como você se chama?", earlier=[replace(told, step=Step(says="oi"))]) == []


def test_the_shipped_set_is_broad():
    scenarios = read_scenarios(SHIPPED)
    assert len(scenarios) >= 40
    names = " ".join(scenario.name for scenario in scenarios)
    for kind in ("terse", "rambling", "price first", "at once", "self-correcting", "hostile", "haggling", "off topic"):
        assert kind in names
    assert any(step.days_later for scenario in scenarios for step in scenario.turns)
    assert len({scenario.business for scenario in scenarios}) >= 3


@pytest.mark.django_db
@pytest.mark.parametrize("folder", ["solar", "accounts"])
def test_guided_mode_passes_shipped_scenarios_and_leaves_nothing_behind(folder, settings):
    before = rows()
    result = json.loads(run(SHIPPED / folder, "--json"))
    assert result["expectations"]["pass_rate"] >= 0.9
    assert (result["judge"], result["model_turns"]) == (None, 0)
    assert rows() == before
    assert not list(settings.MEDIA_ROOT.rglob("*.md"))


@pytest.mark.django_db
def test_a_real_conversation_becomes_a_scenario_that_passes_until_it_is_edited(tmp_path):
    conversation = internal.start_chat(load_business(SOLAR))
    for text in ("sou o Rui, CPF 529.982.247-25", "quanto custa o Kit Casa?", "achei caro", "tem garantia?"):
        internal.say(conversation, text)
    saved = scenario_from(conversation.lead)
    assert "529" not in saved
    scenario = yaml.safe_load(saved)
    assert scenario["turns"][2] == {"says": "achei caro", "stage": "objection", "objection": "price"}
    scenario["turns"][3]["answers"] = ["25 anos"]
    (tmp_path / "rui.yaml").write_text(yaml.safe_dump(scenario))
    before = rows()
    assert "1 of 1 scenarios pass" in run(tmp_path)
    assert "lead> achei caro" in run(tmp_path, "--transcripts")
    (tmp_path / "rui.yaml").write_text(saved.replace("stage: objection", "stage: close"))
    assert "FAIL stage: objection, not close" in run(tmp_path)
    assert rows() == before


@pytest.mark.django_db
def test_a_model_plays_the_lead_and_its_marks_stand_apart(tmp_path, settings):
    (tmp_path / "played.yaml").write_text(f"{{name: Shy, business: {SOLAR}, lead: A shy man., lead_turns: 1}}")
    assert evaluate(tmp_path)["skipped"] == ["Shy"]
    marks = {"listens": 4, "answers": 3, "advances": 2, "natural": 5}
    with ModelStandIn() as server:
        settings.LLM_BASE_URL, settings.LLM_API_KEY = server.base_url, server.api_key
        answers = {"bubbles": {"bubbles": ["oi"]}, "listens": marks}
        server.answer = lambda asked: next((answers[key] for key in answers if f"'{key}'" in str(asked.schema)), None)
        result = evaluate(tmp_path)
    assert [turn["says"] for turn in result["played"][0]["turns"]] == ["oi"]
    assert (result["judge"]["marks"], result["pass_rate"]) == (marks, 1)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "holds no scenario"),
        ("turns: [oi", "line 1"),
        ("- oi", "must hold keys"),
        ("business: x", "give its `turns`"),
        ("{business: x, turns: [{says: oi, stage: won}]}", "turns.1.stage"),
        ("{business: x, turns: [{says: oi, stag: close}]}", "no such key"),
        ("{business: nobody, turns: [oi]}", "No business has the slug 'nobody'"),
        ("{business: gone.yaml, turns: [oi]}", "gone.yaml cannot be read"),
        (f"{{business: {SOLAR}, turns: [{{says: oi, unknown: [age]}}]}}", "no profile field 'age'"),
    ],
)
def test_a_bad_file_gets_a_clear_error(tmp_path, text, complaint):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(CommandError, match=complaint):
        run(tmp_path)
