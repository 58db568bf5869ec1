"""Damaged bodies through the real view, which the parsers' own tests stop short of."""

import json

from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conversations.models import Channel, Message, RawEvent
from tests.conversations.channels.whatsapp.test_events import JSON, slots
from tests.samples import PATHS, sample
from tests.whatsapp_chat import Chat


def test_a_damaged_body_is_acknowledged_and_crashes_nothing(business, evolution, cloud, caplog):
    chats = {
        name: Chat(
            Channel.objects.create(business=business, slug=name, provider=name, **server.settings), server, [], ""
        )
        for name, server in (("evolution", evolution), ("cloud", cloud))
    }

    @settings(derandomize=True, deadline=None, max_examples=300, suppress_health_check=[HealthCheck.too_slow])
    @given(st.sampled_from(list(PATHS)), st.lists(st.tuples(st.integers(0, 999), JSON), min_size=1, max_size=3))
    def post(name, damage):
        body = sample(name)
        places = list(slots(body))
        for index, value in damage:
            holder, key = places[index % len(places)]
            holder[key] = value
        caplog.clear()
        chat = chats[name.partition("/")[0]]
        with transaction.atomic():  # or a sample's id would be stored once, and its later forms skipped as repeats
            assert chat.post(body).status_code == 200
            assert chat.post(json.dumps(body).encode()[: -1 - damage[0][0]]).status_code == 400
            stored.update(model for model in (Message, RawEvent) if model.objects.exists())
            transaction.set_rollback(True)
        # The view keeps a body that crashed it and still answers 200, so only the log shows a crash.
        assert not [record for record in caplog.records if record.exc_info]

    stored = set()
    post()
    assert stored == {Message, RawEvent}
