import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from decimal import Decimal
from typing import Literal

import pytest
from langsmith.utils import tracing_is_enabled
from pydantic import BaseModel, Field

from salesagent.providers import chat, failures, schemas
from salesagent.providers.contracts import ProviderFailure
from tests.standins.model import SENTENCE, completion, error
from tests.standins.scripted import HANG, HANG_UP, RUBBISH
from tests.standins.server import Response

PROMPT = [("system", "You sell sofas."), ("user", "Quanto custa? {preço}")]


class Value(BaseModel):
    """A docstring is for programmers."""

    title: str = Field(description="As the lead wrote it")


class Reading(BaseModel):
    name: str | None = None
    mood: Literal["calm", "angry"] = "calm"
    values: list[Value] = []


@pytest.fixture
def llm(model):
    return chat.chat_model(seconds=20)


def write(llm, prompt=PROMPT):
    return llm.write(prompt, purpose="reply", max_tokens=100)


def extract(llm, shape=Reading):
    return llm.extract(PROMPT, shape, purpose="read", max_tokens=100)


def failure_of(llm, ask=write):
    with pytest.raises(ProviderFailure) as raised:
        ask(llm)
    return raised.value.kind, str(raised.value)


@pytest.mark.parametrize("url", ["", chat.OPENROUTER_URL + "/"])
def test_openrouter_needs_a_key(settings, url):
    settings.LLM_BASE_URL = url
    assert chat.chat_model(seconds=1) is None
    assert chat.is_configured("a business's key")


def test_a_keyless_server_works_and_never_sees_another_programs_key(model, settings, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "private")
    settings.LLM_API_KEY = model.api_key = ""
    assert write(chat.chat_model(seconds=20)) == SENTENCE
    assert "private" not in str(model.requests[0].headers)


def test_a_business_uses_its_own_key_and_model(model):
    model.api_key = "own"
    write(chat.chat_model(api_key="own", model="big", seconds=20))
    assert model.asked[0].body["model"] == "big"


def test_a_call_records_tokens_and_cost_and_a_missing_cost_is_unknown(model, llm):
    model.script(completion("Oi"), completion("<think>hm</think> Oi\x00", cost=None))
    assert [write(llm), write(llm)] == ["Oi", "Oi"]
    assert [(call.prompt_tokens, call.cost) for call in llm.calls] == [(100, Decimal("0.0004")), (100, None)]


def test_cards_and_cpfs_reach_neither_the_model_nor_the_record(model, llm):
    write(llm, [("user", "4111 1111 1111 1111, 529.982.247-25")])
    assert model.asked[0].text == llm.calls[0].prompt[0][1] == "[card], [CPF]"


@pytest.mark.parametrize("ask", [write, extract])
@pytest.mark.parametrize(
    ("answer", "kind", "reason", "attempts"),
    [
        (error(400), "misconfigured", failures.BAD_REQUEST, 1),
        (error(400, "context_length_exceeded"), "unusable", failures.TOO_LONG, 1),
        (error(401, "Incorrect key model-key"), "misconfigured", failures.BAD_KEY, 1),
        (error(402), "misconfigured", failures.NO_CREDIT, 1),
        (error(402, retry_after=0), "unavailable", failures.RATE_LIMITED, 3),
        (error(403), "refused", failures.MODERATED, 1),
        (error(404), "misconfigured", failures.NO_MODEL, 1),
        (error(413), "unusable", failures.TOO_LONG, 1),
        (error(422), "misconfigured", failures.BAD_REQUEST, 1),
        (error(429), "unavailable", failures.RATE_LIMITED, 3),
        (error(429, retry_after=3600), "unavailable", failures.RATE_LIMITED, 1),
        (error(429, "insufficient_quota"), "misconfigured", failures.NO_CREDIT, 1),
        *((error(code), "unavailable", failures.OVERLOADED, 3) for code in (408, 500, 502, 503, 524, 529)),
        (error(502, status=200), "unavailable", failures.OVERLOADED, 3),
        (error(402, status=200), "misconfigured", failures.NO_CREDIT, 1),
        (HANG_UP, "unavailable", failures.UNREACHABLE, 3),
        (completion("Custa R$ 2", "error"), "unavailable", failures.OVERLOADED, 3),
        (completion("Custa R$ 2", "length"), "unusable", failures.CUT_OFF, 3),
        (completion("", "content_filter"), "refused", failures.MODERATED, 1),
        (completion(None, refusal="No."), "refused", failures.MODERATED, 1),
        (completion(None), "unusable", failures.EMPTY, 3),
        (completion("<think>The lead wants"), "unusable", failures.EMPTY, 3),
        (RUBBISH, "unusable", failures.MALFORMED, 3),
        (Response({"choices": []}), "unusable", failures.MALFORMED, 3),
    ],
)
def test_each_failure_has_a_kind_and_a_bounded_number_of_attempts(model, llm, ask, answer, kind, reason, attempts):
    model.answer = answer
    assert failure_of(llm, ask) == (kind, reason)
    assert [call.error for call in llm.calls] == [reason] * attempts
    assert len(model.asked) == attempts


def test_retry_after_is_obeyed(model, llm, monkeypatch):
    slept = []
    monkeypatch.setattr("tenacity.nap.time.sleep", slept.append)
    model.script(error(429, retry_after=7))
    assert write(llm) == SENTENCE
    assert slept == [7]


def test_a_cut_off_answer_is_paid_for_and_asked_again_with_more_room(model, llm):
    model.script(completion("", "length"))
    assert write(llm) == SENTENCE
    assert [asked.body["max_tokens"] for asked in model.asked] == [100, 400]
    assert llm.calls[0].cost == Decimal("0.0004")


def test_one_deadline_covers_every_call(model):
    model.answer = HANG
    llm = chat.chat_model(seconds=0.3)
    assert failure_of(llm) == failure_of(llm) == ("unavailable", failures.TOO_SLOW)
    assert len(llm.calls) == 1


def test_a_server_that_drips_bytes_is_hung_up_on(settings):
    dropped = threading.Event()

    def drip(listener):
        with listener.accept()[0] as client, suppress(OSError):
            client.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 999999\r\n\r\n")
            while not dropped.wait(0.02):
                client.sendall(b" ")
        dropped.set()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, args=[listener], daemon=True).start()
        settings.LLM_BASE_URL = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        assert failure_of(chat.chat_model(seconds=1)) == ("unavailable", failures.TOO_SLOW)
        assert dropped.wait(10)


def test_threads_share_the_client_and_get_their_own_answers(model):
    model.answer = lambda asked: asked.text
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda n: write(chat.chat_model(seconds=30), [("user", f"n{n}")]), range(16))
    assert list(answers) == [f"n{n}" for n in range(16)]


def test_the_schema_is_strict_and_has_no_padding():
    value = {"title": {"description": "As the lead wrote it", "type": "string"}}
    closed = {"type": "object", "additionalProperties": False}
    assert schemas.schema_of(Reading) == closed | {
        "required": ["name", "mood", "values"],
        "properties": {
            "name": {"type": ["string", "null"]},
            "mood": {"enum": ["calm", "angry"], "type": "string"},
            "values": {"type": "array", "items": closed | {"required": ["title"], "properties": value}},
        },
    }


def test_a_shape_with_free_keys_is_not_sent_as_strict(model, llm):
    class Free(BaseModel):
        values: dict[str, str]

    model.script({"values": {"cor": "azul"}})
    assert extract(llm, Free).values == {"cor": "azul"}


def test_fenced_json_is_read(model, llm):
    model.script('Here it is:\n```json\n{"name": "Ana"}\n```')
    assert extract(llm).name == "Ana"


def test_a_server_that_ignores_the_schema_gets_it_in_the_prompt(model, llm):
    model.script("Her name is Ana.", {"name": "Ana"})
    assert extract(llm).name == "Ana"
    assert ["angry" in asked.text for asked in model.asked] == [False, True]


@pytest.mark.parametrize(("formats", "first_time"), [(["json_object"], 2), ([], 3)])
def test_a_server_that_refuses_schemas_is_remembered(model, llm, formats, first_time):
    model.formats, model.answer = formats, json.dumps({"name": "Ana"})
    assert extract(llm).name == extract(chat.chat_model(seconds=20)).name == "Ana"
    assert len(model.requests) == first_time + 1
    assert "angry" in model.asked[-1].text


def test_a_server_that_wants_the_newer_token_limit_gets_it(model, llm):
    model.script(error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."))
    write(llm)
    assert model.asked[1].body["max_completion_tokens"] == 100


def test_only_openrouter_is_told_not_to_collect_data(model, monkeypatch):
    write(chat.chat_model(seconds=20))
    monkeypatch.setattr(chat, "OPENROUTER_URL", model.base_url)
    failure_of(chat.chat_model(seconds=20), extract)  # the stand-in refuses fields that OpenAI does not know
    assert [request.json.get("provider") for request in model.requests] == [
        None,
        {"data_collection": "deny", "require_parameters": True},
    ]


def test_tracing_stays_off_whatever_the_environment_says(monkeypatch, model):
    monkeypatch.setattr("langsmith.utils.get_env_var", lambda *_, **__: "true")
    chat.chat_model(seconds=1)
    assert not tracing_is_enabled()
