"""Workers stand in for a model, through the relay's folder."""

import base64
import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from pydantic import BaseModel

from benchmarks.relay import folder as files
from benchmarks.relay import worker
from benchmarks.relay.server import Relay
from salesagent.providers.chat import chat_model
from salesagent.providers.contracts import ProviderFailure


class Answer(BaseModel):
    reply: str
    sources: list[int]
    asked: str | None


@pytest.fixture
def relay(tmp_path, settings):
    with Relay(tmp_path, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings.LLM_BASE_URL = server.base_url
        yield server
        server.shutdown()


def ask(seconds=30):
    prompt = [("system", "Sell."), ("user", "Olá")]
    return chat_model(seconds=seconds).extract(prompt, Answer, purpose="reply", max_tokens=50)


def waiting(folder, user, system="Rules.", name="read"):
    wanted = {"json_schema": {"name": name, "schema": {"type": "object"}}}
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    key = files.add(folder, {"messages": messages, "response_format": wanted})
    (folder / f"{key}.waiting").touch()
    return key


def keys(text):
    return re.findall(r"^===== (\w+)", text, re.MULTILINE)


def test_an_answer_reaches_the_client_and_a_retry_is_not_asked_again(relay, tmp_path):
    with pytest.raises(ProviderFailure):
        ask(seconds=1)
    [key] = keys(worker.take(tmp_path, "ana", ["reply"], wait=30))
    with ThreadPoolExecutor() as pool:
        retried = pool.submit(ask)
        lines = [f"{key} {{oi", f'{key} {{"reply": 3}}', '../x {"reply": "Oi"}', "", f'{key} {{"reply": "Oi!"}}']
        stored, faults = worker.answer(tmp_path, lines)
        assert retried.result() == Answer(reply="Oi!", sources=[], asked=None)
    assert stored == 1
    for fault, words in zip(faults, ["not JSON", "$.reply", "no request has this id"], strict=True):
        assert words in fault
    assert len(list(tmp_path.glob("*.request.json"))) == 1
    assert worker.take(tmp_path, "bia") == "Nothing is pending."


def test_a_bad_request_is_refused(relay):
    assert httpx.post(f"{relay.base_url}/chat/completions", content="[]", timeout=10).status_code == 400


def test_workers_never_share_a_request_and_read_a_system_message_once(tmp_path):
    asked = [waiting(tmp_path, f"{number} " + "x" * 2000) for number in range(60)]
    other = waiting(tmp_path, "draft", name="check")

    def drain(name):
        printed = []
        while keys(text := worker.take(tmp_path, name, ["read"])):
            printed.append(text)
        return printed

    with ThreadPoolExecutor() as pool:
        printouts = list(pool.map(drain, ["ana", "bia", "caio"]))
    assert sorted(keys("\n".join(text for printed in printouts for text in printed))) == sorted(asked)
    for printed in filter(None, printouts):
        assert "".join(printed).count("Rules.") == 1
        assert max(map(len, printed)) < 28_000
    assert keys(worker.take(tmp_path, "dora", match="DRAFT")) == [other]


def test_a_request_too_long_for_one_call_comes_in_parts(tmp_path):
    waiting(tmp_path, "The end", system="§" * 60_000)
    parts = [worker.take(tmp_path, "ana") for _ in range(3)]
    assert max(map(len, parts)) < 28_000
    assert ("".join(parts).count("§"), "The end" in parts[2]) == (60_000, True)


def test_a_released_request_is_taken_again_and_an_abandoned_one_is_not(tmp_path):
    key, abandoned = waiting(tmp_path, "one"), waiting(tmp_path, "two")
    os.utime(tmp_path / f"{abandoned}.waiting", (0, 0))
    first = worker.take(tmp_path, "ana")
    assert keys(first) == [key]
    assert f"unanswered: {key}" in worker.take(tmp_path, "ana")
    assert worker.release(tmp_path, "ana") == 1
    assert worker.take(tmp_path, "ana") == first


def test_a_picture_becomes_a_file(tmp_path):
    url = f"data:image/png;base64,{base64.b64encode(b'pixels').decode()}"
    waiting(tmp_path, [{"type": "text", "text": "Look"}, {"type": "image_url", "image_url": {"url": url}}])
    [picture] = tmp_path.glob("*.png")
    assert picture.read_bytes() == b"pixels"
    assert f"Look\n[picture: {picture}]" in worker.take(tmp_path, "ana")
