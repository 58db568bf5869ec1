"""The numbers that a lead is known by, and the one that gets the replies."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from conversations.models import Channel, Conversation
from conversations.outbound import outbox
from leads import changes
from leads.identities import clean_phone, is_staff_phone
from leads.models import Identity, Lead, LeadEvent
from leads.phones import canonical


@dataclass(frozen=True)
class Number:
    value: str  # a phone, or the id that WhatsApp gives in place of one
    gets_replies: bool

    @property
    def is_phone(self) -> bool:
        return self.value.startswith("+")


def numbers_of(lead: Lead, conversation: Conversation | None) -> list[Number]:
    values = lead.identities.order_by("pk").values_list("value", flat=True)
    return [Number(value, _is_at(conversation, value) if conversation else value == lead.phone) for value in values]


def _is_at(conversation: Conversation, value: str) -> bool:
    user, _at, server = conversation.address.partition("@")
    return value in (conversation.address, user) or (server != "lid" and user.isdigit() and canonical(user) == value)


@transaction.atomic
def set_phone(lead: Lead, text: str) -> None:
    """Give a lead a phone that staff typed, in place of a typed one that never wrote. Raises ValidationError."""
    phone = clean_phone(lead.business, text)
    if is_staff_phone(lead.business, [phone]):
        raise ValidationError(_("This phone belongs to a member of the team."))
    try:
        with transaction.atomic():
            Identity.objects.get_or_create(business=lead.business, lead=lead, value=phone, defaults={"is_typed": True})
    except IntegrityError:
        raise ValidationError(_("Another lead has this phone. Merge the two instead.")) from None
    earlier, lead.phone = lead.phone, phone
    lead.save(update_fields=["phone"])
    if earlier in ("", phone):
        return
    wrote = list(lead.conversations.exclude(lead_wrote_at=None))
    mistyped = lead.identities.filter(value=earlier)
    if not wrote:  # with any id that WhatsApp gave for the wrong number when it was written to
        (mistyped | lead.identities.exclude(value__startswith="+")).delete()
    elif not any(_is_at(conversation, earlier) for conversation in wrote):
        mistyped.filter(is_typed=True).delete()
    lead.conversations.filter(lead_wrote_at=None).update(address=phone[1:])


def remove_number(lead: Lead, value: str, *, by: User) -> None:
    """Whoever writes from it next is a new lead. Raises ValidationError."""
    with changes.changing(lead):
        if not lead.identities.filter(value=value).delete()[0]:
            return
        phones = list(lead.identities.filter(value__startswith="+").order_by("pk").values_list("value", flat=True))
        lead.phone = lead.phone if lead.phone in phones else next(iter(phones), "")
        for conversation in lead.conversations.exclude(channel__provider=Channel.Provider.INTERNAL):
            if _is_at(conversation, value):
                if not lead.phone:
                    raise ValidationError(_("Replies go to this number. Give the lead another phone first."))
                outbox.cancel_queued(conversation)
                conversation.address, conversation.lead_wrote_at = lead.phone[1:], None
                conversation.save()
        changes.record(lead, LeadEvent.Type.ADDRESS, by, value=value)
