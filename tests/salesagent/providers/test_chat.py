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

from agent.checking import claims
from agent.reading import read
from agent.writing import write
from salesagent.local.home import StartupError
from salesagent.providers import chat, defaults, failures, schemas
from salesagent.providers.chat import LONG_ANSWER
from salesagent.providers.contracts import Call, Picture, ProviderFailure
from salesagent.settings import environment
from tests.standins.model import completion, error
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


@pytest.fixture
def openrouter(model, monkeypatch):
    monkeypatch.setattr(defaults, "OPENROUTER_URL", model.base_url)
    model.openrouter = True
    return model


def extract(llm, parsed_as=Reading, prompt=PROMPT, **options):
    return llm.extract(prompt, parsed_as, purpose="read", max_tokens=100, **options)


def look(llm):
    return extract(llm, pictures=[Picture(b"secret", "image/png")])


def failure_of(llm, ask=extract):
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
    assert extract(chat.chat_model(seconds=20)) == Reading()
    assert "private" not in str(model.requests[0].headers)


def test_a_business_uses_its_own_key_and_model(model):
    model.api_key = "own"
    extract(chat.chat_model(api_key="own", model="big", seconds=20))
    assert model.asked[0].body["model"] == "big"


@pytest.mark.parametrize(
    ("cost", "usage", "expected"),
    [
        (0.5, {}, (0, Decimal("0.5"))),
        (None, {"prompt_tokens_details": None, "cost_details": None, "is_byok": None}, (0, None)),
        (-1, {"prompt_tokens_details": {"cached_tokens": 80}}, (80, None)),
        (0.5, {"is_byok": False, "cost_details": {"upstream_inference_cost": 0.5}}, (0, Decimal("0.5"))),
        (0.5, {"is_byok": True, "cost_details": {"upstream_inference_cost": 2}}, (0, Decimal("2.5"))),
        (None, {"is_byok": True, "cost_details": {"upstream_inference_cost": 2}}, (0, 2)),
    ],
)
def test_a_call_records_tokens_and_cost_and_a_missing_cost_is_unknown(model, llm, cost, usage, expected):
    model.script(completion("{}", cost=cost, usage=usage))
    extract(llm)
    assert [(call.prompt_tokens, call.cached_tokens, call.cost) for call in llm.calls] == [(100, *expected)]


def test_cards_and_cpfs_reach_neither_the_model_nor_the_record(model, llm):
    extract(llm, prompt=[("user", "4111 1111 1111 1111, 529.982.247-25")])
    assert model.asked[0].text == llm.calls[0].prompt[0][1] == "[card], [CPF]"


@pytest.mark.parametrize(
    ("answer", "kind", "reason", "attempts"),
    [
        (error(400), "misconfigured", failures.BAD_REQUEST, 2),  # once more, with no reasoning effort
        (error(400, "context_length_exceeded"), "unusable", failures.TOO_LONG, 1),
        (error(401, "Incorrect key model-key"), "misconfigured", failures.BAD_KEY, 1),
        (error(402), "misconfigured", failures.NO_CREDIT, 1),
        (error(402, retry_after=0), "unavailable", failures.RATE_LIMITED, 3),
        (error(403, "This model requires moderation. Your input was flagged"), "refused", failures.MODERATED, 1),
        (error(403, "Key limit exceeded"), "misconfigured", failures.KEY_SPENT, 1),
        (error(403, "Key limit exceeded", status=200), "misconfigured", failures.KEY_SPENT, 1),
        (error(403), "misconfigured", failures.FORBIDDEN, 1),
        (error(400, "x/y is not a valid model ID"), "misconfigured", failures.NO_MODEL, 2),
        (error(404, "No endpoints found matching your data policy"), "misconfigured", failures.NO_PRIVATE_PROVIDER, 1),
        (error(404), "misconfigured", failures.NO_MODEL, 1),
        (error(413), "unusable", failures.TOO_LONG, 1),
        (error(422), "misconfigured", failures.BAD_REQUEST, 2),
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
        (completion("<think>The lead wants"), "unusable", failures.MALFORMED, 3),
        (RUBBISH, "unusable", failures.MALFORMED, 3),
        (Response({"choices": []}), "unusable", failures.MALFORMED, 3),
    ],
)
def test_each_failure_has_a_kind_and_a_bounded_number_of_attempts(model, llm, answer, kind, reason, attempts):
    model.answer = answer
    assert failure_of(llm) == (kind, reason)
    assert [call.error for call in llm.calls] == [reason] * attempts
    assert len(model.asked) == attempts


def test_retry_after_is_obeyed(model, llm, monkeypatch):
    slept = []
    monkeypatch.setattr("tenacity.nap.time.sleep", slept.append)
    model.script(error(429, retry_after=7))
    assert extract(llm) == Reading()
    assert slept == [7]


def test_a_cut_off_answer_is_paid_for_and_asked_again_with_more_room(model, llm):
    model.script(completion("", "length"))
    assert extract(llm) == Reading()
    assert [asked.body["max_tokens"] for asked in model.asked] == [1100, 4400]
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
    model.answer = lambda asked: {"name": asked.text}
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda n: extract(chat.chat_model(seconds=30), prompt=[("user", f"n{n}")]).name, range(16))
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
    extract(chat.chat_model())
    assert ["angry" in asked.text for asked in model.asked] == [False, True, True]


@pytest.mark.parametrize(("formats", "first_time"), [(["json_object"], 2), ([], 3)])
def test_a_server_that_refuses_schemas_is_remembered(model, llm, formats, first_time):
    model.formats, model.answer = formats, json.dumps({"name": "Ana"})
    assert extract(llm).name == extract(chat.chat_model(seconds=20)).name == "Ana"
    assert len(model.requests) == first_time + 1
    assert "angry" in model.asked[-1].text


def test_a_server_that_wants_the_newer_token_limit_gets_it(model, llm):
    model.script(error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."))
    extract(llm)
    assert model.asked[1].body["max_completion_tokens"] == 1100


@pytest.mark.parametrize(
    ("efforts", "taken"), [(["none", "low"], "none"), (["minimal", "low"], "minimal"), (["low"], "low"), ([], None)]
)
def test_the_least_reasoning_that_a_model_takes_is_found_once(model, llm, efforts, taken):
    model.efforts = efforts
    extract(llm)
    learning = len(model.requests)
    extract(chat.chat_model())
    assert [request.json.get("reasoning_effort") for request in model.requests[learning - 1 :]] == [taken, taken]


def test_openrouter_is_told_not_to_collect_data_nor_to_reason(openrouter, llm):
    extract(llm)
    [asked] = openrouter.asked
    assert asked.body["provider"] == {"data_collection": "deny", "require_parameters": True}
    assert (asked.body["reasoning"], "reasoning_effort" in asked.body) == ({"effort": "none"}, False)


@pytest.mark.parametrize(("lacking", "kept"), [("reasoning", "response_format"), ("response_format", "reasoning")])
def test_only_the_parameter_that_no_provider_takes_is_given_up(openrouter, llm, lacking, kept):
    unfit = error(404, "No endpoints found that can handle the requested parameters.")
    openrouter.answer = lambda asked: unfit if lacking in asked.body else {}
    extract(llm)
    assert kept in openrouter.asked[-1].body


@pytest.mark.parametrize(("name", "marked"), [("anthropic/any", True), ("openai/any", False)])
def test_the_prefix_is_cacheable_and_is_not_recorded_whole(openrouter, name, marked):
    llm, knowledge = chat.chat_model(model=name), "We sell sofas. " * 1700
    openrouter.script({}, "Prose, so the schema is spelled out.")
    for text in ("Oi", "Tchau"):
        extract(llm, prompt=[("system", knowledge), ("user", text)])
    block = [{"type": "text", "text": knowledge, "cache_control": {"type": "ephemeral"}}]
    assert [asked.body["messages"][0]["content"] for asked in openrouter.asked] == [block if marked else knowledge] * 3
    assert len({asked.body["session_id"] for asked in openrouter.asked}) == 1
    (_, recorded), user = llm.calls[0].prompt
    assert (recorded[:100], len(recorded) < 600, user) == (knowledge[:100], True, ("user", "Oi"))


def test_a_picture_goes_with_the_last_user_message_and_is_not_recorded(model, llm):
    look(llm)
    assert model.asked[0].body["messages"][-1]["content"] == [
        {"type": "text", "text": PROMPT[-1][1]},
        {"type": "image_url", "image_url": {"url": "data:image/png;base64,c2VjcmV0"}},
    ]
    assert llm.calls[0].prompt == PROMPT


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        (error(404, "No endpoints found that support image input"), "blind"),
        (error(500, "image input is not supported"), "blind"),
        (error(400, "content must be a string"), "blind"),
        (error(413), "blind"),
        (error(403, "The image was flagged"), "refused"),
        (error(401), "misconfigured"),
        (error(503), "unavailable"),
    ],
)
def test_a_model_that_takes_no_pictures_says_so_and_is_asked_as_before_without_them(model, llm, answer, kind):
    model.answer = lambda asked: answer if asked.pictures else {}
    assert failure_of(llm, look)[0] == kind
    extract(llm)
    assert model.asked[-1].schema and model.asked[-1].body["reasoning_effort"] == "none"


def test_a_call_that_hangs_ends_at_its_own_limit_and_is_not_repeated(model, llm, settings):
    settings.LLM_TIMEOUT_SECONDS = 0.3
    model.script(HANG)
    assert failure_of(llm) == ("unavailable", failures.TOO_SLOW)
    assert (len(llm.calls), llm.has_time_for(2)) == (1, True)


def test_no_call_of_a_turn_gets_the_extra_time_of_a_long_answer():
    assert max(read.MOST_TOKENS, write.MOST_TOKENS, claims.MOST_TOKENS) < LONG_ANSWER


def test_time_left_is_judged_by_the_slowest_call_so_far(llm):
    extract(llm)
    assert llm.has_time_for(2)
    llm.calls.append(Call("write", "stand-in", PROMPT, milliseconds=11_000))
    assert (llm.has_time_for(1), llm.has_time_for(2)) == (True, False)


@pytest.mark.parametrize("value", ["0", "-5", "soon", "nan", "inf", "1,5", "20s", "3601"])
def test_a_bad_timeout_is_refused_by_name(monkeypatch, value):
    monkeypatch.setenv("LLM_TIMEOUT_SECONDS", value)
    with pytest.raises(StartupError, match="LLM_TIMEOUT_SECONDS must be a number of seconds"):
        environment.seconds("LLM_TIMEOUT_SECONDS", default=20, most=3600)


def test_tracing_stays_off_whatever_the_environment_says(monkeypatch, model):
    monkeypatch.setattr("langsmith.utils.get_env_var", lambda *_, **__: "true")
    chat.chat_model(seconds=1)
    assert not tracing_is_enabled()
