import subprocess
import sys

import pytest

from conversations.turn import model_access
from tests.standins.model import error


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (error(404, "No endpoints found for stand-in."), ["stand-in", "retired", "LLM_MODEL"]),
        (error(404, "No endpoints found matching your data policy"), ["stand-in", "data policy", "LLM_MODEL"]),
        (error(403, "Key limit exceeded"), ["Raise the limit"]),
        (error(403, "Not available in your region"), ["regions"]),
    ],
)
def test_a_fault_in_the_settings_alerts_at_once_and_hands_no_lead_over(chat, model, answer, words):
    chat.change(chat.business, language="en")
    model.answer = answer
    chat.says("Hello")
    alert = chat.business.alerts.get(key="model")
    assert [word for word in words if word not in alert.text] == []
    assert (len(chat.sent), chat.lead.handled_by, chat.lead.waiting_since) == (1, "agent", None)


@pytest.mark.parametrize("kind", ["blind", "refused"])
def test_a_picture_or_message_that_is_turned_down_opens_no_circuit_breaker(business, model, kind):
    for _ in range(model_access.BREAKER_OPENS_AFTER):
        model_access.note_result(business, kind, "Turned down.")
    business.refresh_from_db()
    assert (model_access.why_unavailable(business), business.alerts.count()) == ("", 0)


def test_the_deadline_the_lease_and_a_summarys_claim_follow_the_timeout(monkeypatch):
    monkeypatch.setenv("LLM_TIMEOUT_SECONDS", "200")
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "salesagent.settings")
    code = (
        "import django; django.setup(); from conversations.turn import lease; from memory import summarising as s; "
        "print(int(lease.TURN_SECONDS), lease.LEASE.seconds, int(s.CALL_SECONDS), s.FIRST_RETRY.seconds)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["1000", "1030", "600", "660"]
