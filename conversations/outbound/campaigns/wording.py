"""A campaign's message for one lead, and what is checked before any is sent."""

import re
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from agent import guided
from agent.state import BusinessSpec, Context, Incoming
from conversations.channels import templates
from conversations.channels.whatsapp.templates import TemplateSpec
from conversations.crm import fields
from conversations.crm.replies import attachment, attachment_for
from conversations.models import Campaign, Channel
from leads.catalogue import playbook_of
from leads.changes import name_of
from leads.models import Lead, Offer
from leads.playbook import PlaybookSpec

LONGEST, LONGEST_CAPTION = 3000, 900  # with room left for fields and the last line
LARGEST_FILE = 5 * 1024 * 1024
HOW_TO_STOP = {
    "pt-BR": "Para não receber mais mensagens, responda SAIR.",
    "en": "To get no more messages, reply STOP.",
    "es": "Para no recibir más mensajes, responde BAJA.",
}
_SAYS_HOW_TO_STOP = re.compile(
    r"\b(?:respond|reply|envi|send|text|digit|escrev|escrib|mand)\w*\W+(?:\w+\W+){0,3}(?:sair|parar|pare|stop|baja)\b",
    re.IGNORECASE,
)


def template_of(campaign: Campaign) -> TemplateSpec | None:
    """Raises ValidationError if it has one that Meta no longer lists."""
    if not campaign.template:
        return None
    if row := campaign.channel.templates.filter(name=campaign.template, language=campaign.language).first():
        return row.spec
    raise ValidationError(_("This number has no approved template called %(name)s.") % {"name": campaign.template})


def for_lead(campaign: Campaign, lead: Lead, spec: TemplateSpec | None) -> tuple[str, dict[str, Any]]:
    """The text and the other fields of its message. Raises ValidationError when a parameter would be empty."""
    values = fields.values_of(lead, name_of(lead.owner).split()[0] if lead.owner else "")
    if spec:
        text, details = templates.filled(spec, campaign.parameters, lead, values)
    else:
        text, details = fields.fill(campaign.text, values), {}
        if not _SAYS_HOW_TO_STOP.search(campaign.text):
            text += f"\n\n{HOW_TO_STOP[campaign.business.language]}"
    file = attachment(campaign.file, campaign.file_name)
    return text, {"details": details | {"campaign": campaign.name}} | (file and file | {"file": campaign.file.name})


def check(campaign: Campaign) -> None:
    """Raises ValidationError, with the cause."""
    spec, playbook = template_of(campaign), playbook_of(campaign.business)
    if campaign.channel.provider == Channel.Provider.INTERNAL:
        raise ValidationError(_("A campaign needs a WhatsApp number."))
    if campaign.file and (campaign.file.size or 0) > LARGEST_FILE:
        raise ValidationError(_("A campaign's file may have 5 MB."))
    if spec:
        _check_template(campaign, spec)
    else:
        _check_text(campaign)
    for text in campaign.parameters if spec else [campaign.text]:
        fields.check_fields(text, playbook)
        if set("{}") & set(fields.fill(text, {})):
            raise ValidationError(_("A field needs a curly bracket on each side, as in {first_name}."))
        if gap := fields.without_fallback(text, names_too=spec is not None):
            message = _("A lead may have no %(field)s. Say what to write instead, after a bar: %(example)s.")
            raise ValidationError(message % {"field": gap, "example": f"{gap.rstrip('}')}|…}}"})
    if campaign.price is not None and (campaign.percent_off or len(campaign.offers) != 1):
        raise ValidationError(_("A special price is for one offer, and goes instead of a percentage."))
    if campaign.price is not None and Offer.objects.filter(pk__in=campaign.offers, price__lte=campaign.price).exists():
        raise ValidationError(_("The special price is not below the offer's own."))


def _check_text(campaign: Campaign) -> None:
    if not campaign.text.strip():
        raise ValidationError(_("Write the message, or choose a template."))
    if len(campaign.text) > (LONGEST_CAPTION if campaign.file else LONGEST):
        raise ValidationError(_("A campaign's message may have 3,000 characters, or 900 with a picture."))
    if campaign.file and attachment(campaign.file, campaign.file_name)["kind"] == "audio":
        raise ValidationError(_("WhatsApp shows no text with a voice note. Attach a picture, a video or a document."))


def _check_template(campaign: Campaign, spec: TemplateSpec) -> None:
    if campaign.text.strip():
        raise ValidationError(_("A template has its own text. Leave the message empty, or choose no template."))
    templates.check_count(spec, campaign.parameters)
    attachment_for(spec, campaign.file, campaign.file_name)
    context = Context(BusinessSpec("", "pt-BR", "", PlaybookSpec()))
    buttons = (button.text for part in spec.components for button in part.buttons)
    has_button = any(guided.surely_opts_out([Incoming(0, text)], context) for text in buttons)
    if not (has_button or _SAYS_HOW_TO_STOP.search(spec.worded(campaign.parameters))):
        message = _(
            "This template does not say how to stop. Choose one with a button such as “Stop”, or with “%(line)s”"
        )
        raise ValidationError(message % {"line": HOW_TO_STOP[campaign.business.language]})
