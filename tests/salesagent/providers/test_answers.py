import json
import random

import pytest
from pydantic import BaseModel

from salesagent.providers.answers import parse


class Line(BaseModel):
    offer: int


class Reply(BaseModel):
    reply: str = ""
    lines: list[Line] = []


FINAL = '{"reply": "Olá!"}'
DRAFT = '{"reply": "draft"}'
TAGS = [
    ("<think>", "</think>"),
    ("<THINKING>", "</THINKING>"),
    ("<reasoning>", "</reasoning>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
]
UNTAGGED = [("", "</think>"), ("Reasoning:\n_", "_\n\n"), ("", "\n\n"), ("<pondering>", "</pondering>")]
PIECES = [
    "I need to greet.",
    " ",
    "\n",
    "{",
    "}",
    '"',
    "{name}",
    "{}",
    DRAFT,
    f"```json\n{DRAFT}\n```",
    '{"reply": "cut',
]


def reasonings():
    chance = random.Random(1)
    return ["".join(chance.choices(PIECES, k=chance.randint(0, 8))) + " So." for _ in range(200)]


@pytest.mark.parametrize(("opening", "closing"), TAGS + UNTAGGED)
@pytest.mark.parametrize("final", [FINAL, f"```json\n{FINAL}\n```", f"<answer>{FINAL}</answer>"])
def test_only_the_final_object_is_read_whatever_the_reasoning_holds(opening, closing, final):
    for reasoning in reasonings():
        assert parse(opening + reasoning + closing + final, Reply) == Reply(reply="Olá!"), reasoning


@pytest.mark.parametrize(("opening", "closing"), TAGS)
def test_a_draft_never_stands_in_for_a_missing_or_broken_answer(opening, closing):
    for reasoning in reasonings():
        unclosed = f"{opening}{reasoning}\n{DRAFT}"
        endings = ["", "Olá!", FINAL[:-1], '{"reply": 3}']
        for text in (unclosed, *(f"{unclosed}\n{closing}{ending}" for ending in endings)):
            assert parse(text, Reply) is None, text


@pytest.mark.parametrize(("opening", "closing"), TAGS)
def test_reasoning_inside_a_field_is_dropped(opening, closing):
    assert parse(json.dumps({"reply": f"{opening}Greet.{closing}\nOlá!"}), Reply).reply == "Olá!"
    assert parse(json.dumps({"reply": f"{opening}Greet."}), Reply).reply == ""


@pytest.mark.parametrize(
    "text",
    [
        "I need to greet.\n\nOlá!",
        f"I could answer {DRAFT}, but that is cold.\n\nOlá!",
        f"{DRAFT}\n</think>\nOlá!",
        f"{DRAFT}\nBetter:\n{FINAL[:-3]}",
        '{"reply": "Olá!", "lines": [{"offer": 1}',
        '{"type": "object", "properties": {"reply": {"type": "string"}}}',
        '{"reply": ' * 5000,
    ],
    ids=["prose", "draft in prose", "half tagged", "cut off", "inner object", "the schema", "endless"],
)
def test_what_is_not_the_answer_is_not_read(text):
    assert parse(text, Reply) is None


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        (f"Here it is:\n```json\n{FINAL}\n```\nAnything else?", "Olá!"),
        ("{}", ""),
        ('{"reply": "Olá!", "lines": null}', "Olá!"),
        ('{"reply": "a\nb {c} [think so] <3"}', "a\nb {c} [think so] <3"),
        (r'{"reply": "Olá\u0000!"}', "Olá!"),
    ],
)
def test_a_loosely_written_answer_is_read(text, reply):
    assert parse(text, Reply) == Reply(reply=reply)
