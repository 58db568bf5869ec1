"""A lead's profile values: who may set them, and in what form they are stored."""

from collections.abc import Mapping

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from leads.catalogue import playbook_of
from leads.changes import changing, record
from leads.models import Business, Lead, LeadEvent, ProfileValue
from leads.money import parse_amount
from leads.playbook import ProfileField
from salesagent.text import fold

MAX_VALUE_LENGTH = 1000


def name_field(business: Business) -> ProfileField | None:
    return next((field for field in playbook_of(business).fields if field.type == "name"), None)


def clean_value(field: ProfileField, text: str) -> str:
    """What staff typed, in the form that the agent stores. Raises ValidationError."""
    text = " ".join(text.split())
    details = {"field": field.label or field.key, "text": text[:60]}
    if len(text) > MAX_VALUE_LENGTH:
        raise ValidationError(_("%(field)s: this is too long.") % details)
    if text and field.type in ("number", "money"):
        amount = parse_amount(text)
        if amount is None:
            raise ValidationError(_("%(field)s: “%(text)s” is not a number.") % details)
        return f"{amount:f}"
    if text and field.type == "choice" and field.choices:
        for choice in field.choices:
            if fold(text) in map(fold, [choice.value, *choice.aliases]):
                return choice.value
        raise ValidationError(_("%(field)s: “%(text)s” is not one of the choices.") % details)
    return text


def store_value(
    lead: Lead, field: ProfileField, value: str, *, by: User | None = None, message_id: int | None = None
) -> None:
    """Store a locked lead's value, from staff or else from a message. The caller saves the lead."""
    row = {
        "value": value,
        "message_id": message_id,
        "by_staff": by is not None,
        "author": by,
        "needs_review": field.type == "file" and by is None,
    }
    ProfileValue.objects.bulk_create(
        [ProfileValue(business_id=lead.business_id, lead=lead, key=field.key, **row)],
        update_conflicts=True,
        unique_fields=["lead", "key"],
        update_fields=[*row, "updated_at"],
    )
    if field.type == "name":
        is_from_whatsapp = by is None and message_id is None and fold(value) in fold(lead.contact_name)
        lead.name = lead.contact_name if is_from_whatsapp else value[:200]


def edit_profile(lead: Lead, values: Mapping[str, str], *, by: User, seen: str = "") -> None:
    """Set the values that differ from the stored ones; an empty one is removed. Raises ValidationError.

    `seen` is the version of the one value that staff were looking at. A colleague's newer one is not overwritten.
    """
    playbook = playbook_of(lead.business)
    with changing(lead):
        before = lead.profile
        for key, text in values.items():
            field = playbook.field(key)
            if field is None:
                raise ValidationError(_("The playbook has no profile field “%(key)s”.") % {"key": key})
            if text == before.get(key, "") or (value := clean_value(field, text)) == before.get(key, ""):
                continue
            theirs = lead.profile_values.filter(key=key, by_staff=True).exclude(author=by).first() if seen else None
            if theirs and theirs.version != seen:
                message = _("A colleague has just set this to “%(theirs)s”, so “%(ours)s” was not saved.")
                raise ValidationError(message % {"theirs": theirs.value, "ours": text}, code="stale")
            if value:
                store_value(lead, field, value, by=by)
            else:
                lead.profile_values.filter(key=key).delete()
                lead.name = lead.contact_name if field.type == "name" else lead.name
            record(lead, LeadEvent.Type.PROFILE, by, key=key, old=before.get(key, ""), new=value)


def retract_values(lead: Lead, message_id: int, before: str, after: str | None) -> None:
    """Forget what a locked lead took back by editing a message, or deleting it (no `after`). The caller saves it."""
    for row in lead.profile_values.filter(message=message_id, by_staff=False):
        if after is None or (fold(row.value) in fold(before) and fold(row.value) not in fold(after)):
            lead.name = lead.contact_name if lead.name == row.value else lead.name
            row.delete()


def approve_value(lead: Lead, key: str, *, by: User) -> None:
    """Confirm that a picture or document is what the agent asked for."""
    with changing(lead):
        if lead.profile_values.filter(key=key, needs_review=True).update(needs_review=False, by_staff=True, author=by):
            record(lead, LeadEvent.Type.PROFILE, by, key=key, approved=True)
