"""From a WhatsApp contact to one lead and its conversation."""

from django.db import transaction
from django.utils import timezone

from conversations.channels.whatsapp.events import Contact, MarketingChanged, NumberChanged
from conversations.crm.merge import merge_leads
from conversations.models import Channel, Conversation
from leads.identities import add_addresses, lock_leads_at
from leads.models import Identity, Lead
from leads.phones import canonical


def phones_of(contact: Contact) -> list[str]:
    return [canonical(digits) for digits in contact.phones]


def addresses_of(contact: Contact) -> set[str]:
    return {*phones_of(contact), *contact.ids}


def lock_known(channel: Channel, addresses: set[str]) -> Lead | None:
    """The lead at these addresses, locked. If they prove two leads to be one person, the two are merged."""
    leads = lock_leads_at(channel.business, addresses)
    for lead in leads:
        lead.business = channel.business
    for other in leads[1:]:
        merge_leads(leads[0], other)
    if leads and len(addresses) > 1:
        add_addresses(leads[0], addresses)
    return leads[0] if leads else None


def create_lead(channel: Channel, contact: Contact) -> Lead:
    is_test = not set(phones_of(contact)).isdisjoint(channel.test_phones)
    lead = Lead.objects.create(business=channel.business, is_test=is_test)
    Identity.objects.bulk_create(Identity(business=lead.business, lead=lead, value=a) for a in addresses_of(contact))
    return lead


def conversation_with(lead: Lead, channel: Channel, contact: Contact) -> Conversation:
    place = {"business": channel.business, "lead": lead, "channel": channel}
    found = Conversation.objects.filter(lead=lead, channel=channel).first()
    conversation = found or Conversation.objects.create(**place, address=contact.address)
    conversation.channel = channel
    return conversation


def learn(lead: Lead, contact: Contact) -> None:
    """Take the phone and display name that a message shows. The caller saves the lead."""
    lead.phone = lead.phone or next(iter(phones_of(contact)), "")
    if contact.name and contact.name != lead.contact_name:
        if lead.name == lead.contact_name and not (lead.name and lead.profile_values.filter(value=lead.name).exists()):
            lead.name = contact.name
        lead.contact_name = contact.name


@transaction.atomic
def change_number(channel: Channel, change: NumberChanged) -> None:
    if lead := lock_known(channel, addresses_of(change.old) | addresses_of(change.new)):
        lead.phone = next(iter(phones_of(change.new)), lead.phone)
        lead.save(update_fields=["phone"])
        lead.conversations.filter(channel=channel).update(address=change.new.address)


@transaction.atomic
def change_marketing(channel: Channel, change: MarketingChanged) -> None:
    if lead := lock_known(channel, addresses_of(change.contact)):
        lead.marketing_stopped_at = (lead.marketing_stopped_at or timezone.now()) if change.stopped else None
        lead.save(update_fields=["marketing_stopped_at"])
