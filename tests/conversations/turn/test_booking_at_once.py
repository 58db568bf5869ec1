from functools import partial
from threading import Barrier

import time_machine
from django.db import connection

from conversations.turn import commit, lease, run
from sales.models import Appointment
from tests.clinic import MONDAY_AT_EIGHT, at, open_clinic
from tests.races import at_once

PHONES = [f"55119000002{number:02}" for number in range(12)]


@time_machine.travel(MONDAY_AT_EIGHT)
def test_twelve_leads_say_yes_to_one_slot_and_eleven_get_other_times(chat, monkeypatch):
    open_clinic(chat.business)
    chat.playbook(fields=[])
    for phone in PHONES:
        assert "Posso agendar?" in chat.says("quero marcar um clareamento quinta às 10h", phone=phone)
    for phone in PHONES:
        chat.writes("sim", phone=phone)
    before, have_decided, commit_turn = len(chat.sent), Barrier(len(PHONES), timeout=60), commit.commit_turn

    def commit_together(*args, **kwargs):
        """Every turn has seen the slot free by now."""
        connection.close()
        have_decided.wait()
        return commit_turn(*args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(commit, "commit_turn", commit_together)
        at_once([partial(run.take_turn, lease.take_longest_due(chat.business.pk)) for _ in PHONES])
    chat.sweep()

    booked = Appointment.objects.get()
    assert booked.starts_at == at(4, 10)
    for phone in PHONES:
        told = "\n".join(sent.text for sent in chat.server.sent[before:] if phone in sent.address)
        has_won = booked.lead.phone == f"+{phone}"
        assert ("*Agendado*" in told) == ("4 de março, às 10:00" in told) == has_won
        assert ("Horários livres" in told) != has_won
