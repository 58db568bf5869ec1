"""Staff correct how a message was read, and the agent of that business reads the like of it so from then on."""

from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import JSONArray, Left
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.models import Correction, Message
from leads import changes, labels
from leads.models import Business

MOST_EXAMPLES = 500
_COMPARED_CHARACTERS = 400  # the reader looks no further


def in_force(business: Business) -> QuerySet[Correction]:
    """Newest first. Staff judged the words that they saw, so an edit ends a correction, as a deletion does."""
    unedited = Q(message__edited_at=None) | Q(message__edited_at__lt=F("at"))
    return Correction.objects.filter(unedited, business=business, message__deleted_at=None).order_by("-at", "-pk")


def latest_examples(business: Business) -> QuerySet[Any]:
    return in_force(business).values(pair=JSONArray(Left("message__text", _COMPARED_CHARACTERS), "signal"))[
        :MOST_EXAMPLES
    ]


def examples_of(business: Business) -> list[tuple[str, str]]:
    """(text, signal), oldest first, so that the later of two corrections wins."""
    return [tuple(row["pair"]) for row in latest_examples(business)][::-1]


def is_correctable(message: Message) -> bool:
    return message.author == Message.Author.LEAD and any(character.isalnum() for character in message.text)


@transaction.atomic
def correct(message: Message, signal: str, *, by: User) -> None:
    """The reply that was given, and the lead's stage, stay as they are. Raises ValidationError."""
    if signal not in labels.SIGNALS:
        raise ValidationError(_("Choose one of the signals."))
    changes.lock(message.lead)
    message.refresh_from_db()
    if not is_correctable(message):
        raise ValidationError(_("Only a lead's message with words in it can be corrected."))
    values = {"signal": signal, "author": by, "at": timezone.now()}
    Correction.objects.update_or_create(
        business_id=message.business_id, lead_id=message.lead_id, message=message, defaults=values
    )


def undo(message: Message) -> None:
    Correction.objects.filter(message=message).delete()
