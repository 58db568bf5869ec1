"""The channel that sends nothing. The demo, the playground, `chat` and evaluation talk to the agent through it."""

import uuid

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.channels.whatsapp.events import Contact, NewMessage
from conversations.inbound import store
from conversations.models import Channel, Conversation, Turn
from conversations.turn import lease, run
from leads import changes
from leads.models import Business, Lead
from salesagent.text import storable

MAX_TEXT_LENGTH = 65_536  # what WhatsApp itself allows


@transaction.atomic
def start_chat(business: Business, name: str = "", *, is_test: bool = True) -> Conversation:
    """A new lead, with `name` as its name on WhatsApp."""
    channel, _created = Channel.objects.get_or_create(
        slug=f"{Channel.INTERNAL_PREFIX}{business.pk}",
        defaults={"business": business, "provider": Channel.Provider.INTERNAL},
    )
    lead = Lead.objects.create(business=business, name=name, contact_name=name, is_test=is_test)
    return Conversation.objects.create(business=business, lead=lead, channel=channel, address="")


def receive(conversation: Conversation, text: str) -> None:
    """Store a message of the lead's. The next turn reads it."""
    text = storable(text).strip()
    if not 0 < len(text) <= MAX_TEXT_LENGTH:
        raise ValidationError(_("A message has 1 to 65,536 characters."))
    lead = conversation.lead
    with transaction.atomic():
        changes.lock(lead)
        store.store_from_lead(lead, conversation, NewMessage(uuid.uuid4().hex, Contact(""), timezone.now(), text=text))
        lead.save()


def say(conversation: Conversation, text: str, *, use_draft: bool = False, guided: bool = False) -> Turn | None:
    """Say something as the lead and run the turn at once. None when there was no turn, as for an ignored contact."""
    receive(conversation, text)
    lead, turn = conversation.lead, None
    while (turn is None or turn.dropped) and (leased := lease.take(lead.pk)):
        try:
            turn = run.take_turn(leased, use_draft=use_draft, guided=guided)
        except BaseException:
            run.try_later(leased)
            raise
        if turn is None:
            break
    lead.refresh_from_db()
    return turn
