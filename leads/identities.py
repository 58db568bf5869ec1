"""Finding the person behind an address."""

from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from leads.models import Business, Identity, Lead, Member
from leads.phones import home_region, parse_phone


def clean_phone(business: Business, text: str) -> str:
    """The canonical form of a phone that staff typed. Raises ValidationError."""
    phone = parse_phone(text, home_region(business.currency, business.language))
    if phone is None:
        raise ValidationError(_("“%(text)s” is not a phone number. Include the area code.") % {"text": text})
    return phone


def is_staff_phone(business: Business, phones: Collection[str]) -> bool:
    return Member.objects.filter(business=business, phone__in=phones).exists()


def lock_leads_at(business: Business, addresses: Collection[str]) -> list[Lead]:
    """The leads known by any of these addresses, oldest first. More than one means that they are one person."""
    known = Identity.objects.filter(business=business, value__in=addresses).values("lead")
    return list(Lead.objects.filter(pk__in=known).order_by("pk").select_for_update(no_key=True))


def add_addresses(lead: Lead, addresses: Collection[str]) -> None:
    """Raises IntegrityError if one of them belongs to another lead."""
    for address in sorted(set(addresses) - set(lead.identities.values_list("value", flat=True))):
        Identity.objects.create(business_id=lead.business_id, lead=lead, value=address)
