"""Leads with a chat on WhatsApp, as the desk finds them."""

from django.urls import reverse

from conversations.crm.numbers import set_phone
from conversations.models import Channel, Conversation
from leads.models import Lead


def chatting_lead(business, name="Ana Souza", says="Oi, quanto custa?", phone="", **fields):
    channel, _ = Channel.objects.get_or_create(business=business, slug=f"number-{business.slug}")
    lead = Lead.objects.create(business=business, name=name, contact_name=name, **fields)
    if phone:
        set_phone(lead, phone)
    Conversation.objects.create(business=business, lead=lead, channel=channel, address=lead.phone)
    add_message(lead, says)
    return lead


def add_message(lead, text="", **fields):
    chat = lead.conversations.get()
    fields = {"author": "lead", "status": "received", **fields}
    return lead.messages.create(business=lead.business, conversation=chat, channel=chat.channel, text=text, **fields)


def sent(lead):
    return list(lead.messages.filter(author="seller").order_by("pk").values_list("text", flat=True))


def url(name, *args):
    return reverse(f"admin:{name}", args=args)


def act(client, lead, action, **data):
    """Press one of the chat's buttons. Returns the page that follows."""
    page = client.post(url("lead_action", lead.pk, action), {"next": url("chat", lead.pk), **data}, follow=True)
    lead.refresh_from_db()
    return page.text
