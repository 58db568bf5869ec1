"""A Meta number's templates: keeping them fresh, finding one by name, and filling it in."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.channels import registry
from conversations.channels.whatsapp.cloud import Cloud
from conversations.channels.whatsapp.cloud_errors import STOPPED_MARKETING
from conversations.channels.whatsapp.provider import WhatsAppError
from conversations.channels.whatsapp.templates import MAX_VALUE, TemplateSpec
from conversations.crm.fields import fill
from conversations.models import Channel, Template
from leads.models import Lead
from salesagent.db import release_connection
from salesagent.text import one_line

FRESH_FOR = timedelta(minutes=30)


def outdated() -> QuerySet[Channel]:
    is_old = Q(templates_at=None) | Q(templates_at__lt=timezone.now() - FRESH_FOR)
    return Channel.objects.filter(is_old, provider=Channel.Provider.CLOUD).exclude(account_id="")


def refresh_if_outdated(channel_id: int) -> None:
    if outdated().filter(pk=channel_id).update(templates_at=timezone.now()):
        with suppress(WhatsAppError):  # the last list serves meanwhile
            refresh(Channel.objects.get(pk=channel_id))


def refresh(channel: Channel) -> None:
    """Raises WhatsAppError."""
    release_connection()
    found = Cloud(registry.account_of(channel)).templates(channel.account_id)
    place = {"business_id": channel.business_id, "channel": channel}
    rows = {
        (spec.name, spec.language): Template(**place, name=spec.name, language=spec.language, content=spec.model_dump())
        for spec in found
        if spec.is_sendable
    }
    with transaction.atomic():
        Channel.objects.filter(pk=channel.pk).update(templates_at=timezone.now())
        key = ["channel", "name", "language"]
        kept = Template.objects.bulk_create(
            rows.values(), update_conflicts=True, unique_fields=key, update_fields=["content"]
        )
        channel.templates.exclude(pk__in=[row.pk for row in kept]).delete()


def named(channel: Channel, name: str, language: str) -> TemplateSpec | None:
    """In this language, or else a variety of it such as en_US, or else the only one that it has."""
    code, specs = language.replace("-", "_"), [row.spec for row in channel.templates.filter(name=name.strip())]
    close = sorted((spec for spec in specs if spec.language[:2] == code[:2]), key=lambda spec: spec.language != code)
    return next(iter(close), specs[0] if len(specs) == 1 else None)


def check_count(spec: TemplateSpec, parameters: Sequence[str]) -> None:
    if len(parameters) != len(spec.parameters):
        message = _("The template %(name)s takes %(takes)s parameters, and was given %(given)s.")
        raise ValidationError(message % {"name": spec.name, "takes": len(spec.parameters), "given": len(parameters)})


def filled(
    spec: TemplateSpec, parameters: Sequence[str], lead: Lead, values: Mapping[str, str]
) -> tuple[str, dict[str, Any]]:
    """A message's text and details. `parameters` may have fields, which `values` fill. Raises ValidationError."""
    check_count(spec, parameters)
    if spec.is_marketing and lead.marketing_stopped_at:
        raise ValidationError(_(STOPPED_MARKETING))
    given = [one_line(fill(parameter, values), MAX_VALUE) for parameter in parameters]  # Meta refuses a line break
    if "" in given:
        raise ValidationError(_("Parameter %(number)s is empty for this lead.") % {"number": given.index("") + 1})
    details = {"template": spec.name, "language": spec.language, "components": spec.components_with(given)}
    return spec.worded(given), details | ({"marketing": True} if spec.is_marketing else {})


def for_playbook(
    channel: Channel, name: str, parameters: Sequence[str], lead: Lead, values: Mapping[str, str]
) -> tuple[str, dict[str, Any]] | None:
    """None when it cannot go. A template's named parameters are taken for fields unless others are given."""
    if name and not parameters and not channel.templates.exists():  # never listed, so Meta will judge the name
        return f"[{name}]", {"template": name}
    if (spec := named(channel, name, lead.business.language)) and not spec.file_type:
        with suppress(ValidationError):
            return filled(spec, parameters or [f"{{{each.name}}}" for each in spec.parameters], lead, values)
    return None
