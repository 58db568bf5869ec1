"""Storing a spreadsheet's contacts. Nothing known is overwritten and nothing is sent, so a repeat is harmless."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from conversations.crm import staff
from desk.spreadsheets.reading import Contact
from leads import changes
from leads.identities import lock_leads_at
from leads.models import Business, Identity, Lead, Member
from leads.playbook import PlaybookSpec
from leads.profile import edit_profile
from leads.tags import add_tags, key_of, tags_named
from leads.vocabulary import Kind


@dataclass(frozen=True)
class Change:
    """What a contact adds to its lead, or to a blank one if `lead` is None."""

    contact: Contact
    lead: Lead | None
    name: str
    source: str
    kind: Kind | None
    opt_out: bool
    profile: dict[str, str]
    tags: list[str]
    consent: bool

    @property
    def is_needed(self) -> bool:
        return self.lead is None or any(
            [self.name, self.source, self.kind, self.opt_out, self.profile, self.tags, self.consent]
        )


def change_for(contact: Contact, lead: Lead | None) -> Change:
    known, profile = lead or Lead(), lead.profile if lead else {}
    told_name = known.name in profile.values()
    return Change(
        contact,
        lead,
        # A name from WhatsApp, such as "Bia 🌸", gives way to the sheet's.
        name=contact.name if known.name == known.contact_name != contact.name and not told_name else "",
        source="" if known.source else contact.source,
        # A list of leads does not set the agent on a customer, or on someone who is ignored.
        kind=None if contact.kind in (Kind.LEAD, known.kind) else Kind(contact.kind),
        opt_out=contact.opted_out and not known.opted_out_at,
        profile={key: value for key, value in contact.profile.items() if key not in profile},
        tags=[name for name in contact.tags if not (lead and key_of(name) in map(key_of, lead.tag_names))],
        consent=bool(contact.consent) and not (known.consent_on or known.opted_out_at or contact.opted_out),
    )


def preview(business: Business, contacts: Collection[Contact]) -> tuple[list[Change], list[tuple[str, str]]]:
    """What importing would do, and the place and reason of each contact that it would refuse."""
    identities = Identity.objects.filter(business=business, value__in=[contact.phone for contact in contacts])
    identities = identities.select_related("lead").prefetch_related("lead__profile_values", "lead__taggings__tag")
    known = {row.value: row.lead for row in identities}
    team = set(Member.objects.filter(business=business).values_list("phone", flat=True))
    refused = [(c.place, _("This phone belongs to a member of the team.")) for c in contacts if c.phone in team]
    return [change_for(c, known.get(c.phone)) for c in contacts if c.phone not in team], refused


def import_contact(business: Business, playbook: PlaybookSpec, contact: Contact, *, by: User) -> bool:
    """Returns whether the contact is new. Raises ValidationError."""
    try:
        return _store(business, playbook, contact, by)
    except IntegrityError:
        raise ValidationError(_("This person wrote at the very same moment. Import the file again.")) from None


@transaction.atomic
def _store(business: Business, playbook: PlaybookSpec, contact: Contact, by: User) -> bool:
    change = change_for(contact, next(iter(lock_leads_at(business, [contact.phone])), None))
    values = dict(change.profile)
    if lead := change.lead:
        lead.business = business
        if change.name and (field := next((f for f in playbook.fields if f.type == "name"), None)):
            values[field.key] = change.name
        with changes.changing(lead):
            lead.name, lead.source = change.name or lead.name, change.source or lead.source
    else:
        lead = staff.create_lead(business, by=by, name=contact.name, phone=contact.phone, source=contact.source)
    if values:
        edit_profile(lead, values, by=by)
    if change.tags:
        add_tags([lead.pk], tags_named(business, change.tags), by)
    if change.kind:
        staff.set_kind(lead, change.kind, by=by)
    if change.consent:
        staff.record_consent(lead, contact.consent[0], date.fromisoformat(contact.consent[1]), by=by)
    if change.opt_out:
        staff.set_consent(lead, opted_out=True, by=by)
    return change.lead is None
