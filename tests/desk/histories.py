"""Small known histories, written row by row."""

from datetime import timedelta
from itertools import count, pairwise

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from conversations.models import Channel, Conversation, Message, Turn
from leads.models import Cycle, Lead, StageChange
from sales.models import Sale

_numbers = count(1000)


def ago(**time):
    return timezone.now() - timedelta(**time)


def new_lead(business, name="Ana", **fields):
    return Lead.objects.create(business=business, name=name, **{"phone": f"+551198765{next(_numbers)}", **fields})


def row(model, lead, **fields):
    return model.objects.create(business=lead.business, lead=lead, **fields)


def wrote(lead, author="lead", text="Oi", **fields):
    channel, _ = Channel.objects.get_or_create(business=lead.business, slug=f"number-{lead.business_id}")
    chat, _ = Conversation.objects.get_or_create(business=lead.business, lead=lead, channel=channel)
    fields = {"status": "received" if author == "lead" else "read", **fields}
    return row(Message, lead, conversation=chat, channel=channel, author=author, text=text, **fields)


def walked(lead, **minutes_after_first_contact):
    """Move the lead through the named stages, at so many minutes after its first contact."""
    for origin, target in pairwise([lead.stage, *minutes_after_first_contact]):
        at = lead.created_at + timedelta(minutes=minutes_after_first_contact[target])
        row(StageChange, lead, cycle=lead.cycle, origin=origin, target=target, reason="fields_known", at=at)
        lead.stage = target
    lead.save()
    return lead


def ended(lead, outcome, **fields):
    row(Cycle, lead, number=lead.cycle, outcome=outcome, **fields)
    if outcome == "won" and not lead.is_test:
        kind = "first" if lead.kind == "lead" else "repeat"
        sold = {name: fields[name] for name in ("at", "amount") if name in fields}
        row(Sale, lead, cycle=lead.cycle, type=kind, seller=lead.owner, source=lead.source, ad=lead.ad, **sold)
    lead.outcome = outcome
    lead.save()
    return lead


def turn(lead, **fields):
    return row(Turn, lead, **{"mode": "model", "stage": lead.stage, **fields})


def queries_of(client, url):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)
