"""How each message of a transcript was read, fetched once for the whole page."""

from collections.abc import Sequence
from typing import Any

from django import template

from conversations.crm import corrections
from conversations.models import Turn
from leads import labels
from leads.models import Business

register = template.Library()
Readings = dict[int, dict[str, Any]]


@register.simple_tag
def readings_of(lines: Sequence[Any], business: Business) -> Readings:
    messages = [line.message for line in lines or () if line.message and corrections.is_correctable(line.message)]
    if not messages:
        return {}
    read = dict(Turn.objects.filter(messages__in=messages).values_list("messages", "signals"))
    corrected = dict(corrections.in_force(business).filter(message__in=messages).values_list("message", "signal"))
    read |= {pk: [signal] for pk, signal in corrected.items()}
    return {
        m.pk: {"pk": m.pk, "signals": [labels.SIGNALS[s] for s in read.get(m.pk, ())], "corrected": m.pk in corrected}
        for m in messages
    }


@register.inclusion_tag("desk/replay/reading.html")
def reading_link(message_id: int, readings: Readings) -> dict[str, Any]:
    return readings.get(message_id, {})
