"""A page of a lead's chat: messages, with the notes and events that came between them."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import Q
from django.utils import timezone

from conversations.models import Message
from conversations.outbound import outbox
from desk.inbox import files
from desk.inbox.markup import to_html
from desk.wording import describe
from leads.models import Lead, LeadEvent
from leads.playbook import PlaybookSpec

PAGE, LONGEST_PAGE = 40, 1000
MAX_EVENTS = 200


@dataclass(frozen=True)
class Line:
    at: datetime
    text: str
    message: Message | None = None
    event: LeadEvent | None = None
    troubled: bool = False
    shown_as: str = ""  # image, audio or video, for a file that the page can show in place

    @property
    def day(self) -> date:
        return timezone.localdate(self.at)


def transcript(
    lead: Lead, playbook: PlaybookSpec, before: Message | None = None, reaching: Message | None = None
) -> dict[str, Any]:
    """The page is long enough to hold `reaching`. `earlier` is the message to ask for the page before, if any."""
    messages, events = lead.messages.select_related("user", "quoted"), lead.events.select_related("author")
    if before:
        messages = messages.filter(Q(at__lt=before.at) | Q(pk__lt=before.pk), at__lte=before.at)
        events = events.filter(at__lt=before.at)
    size = min(max(PAGE, messages.filter(at__gte=reaching.at).count() + 3), LONGEST_PAGE) if reaching else PAGE
    latest = list(messages.order_by("-at", "-pk")[: size + 1])
    shown, earlier = latest[:size], latest[size - 1] if len(latest) > size else None
    if earlier:
        events = events.filter(at__gte=earlier.at)
    troubled = set(outbox.troubled(Message.objects.filter(pk__in=[m.pk for m in shown])).values_list("pk", flat=True))
    lines = [
        Line(m.at, to_html(m.text), message=m, troubled=m.pk in troubled, shown_as=files.safe_type(m).split("/")[0])
        for m in reversed(shown)
    ]
    recent_events = reversed(list(events.order_by("-pk")[:MAX_EVENTS]))
    lines += [Line(event.at, describe(event, lead.business, playbook), event=event) for event in recent_events]
    return {"lines": sorted(lines, key=lambda line: line.at), "earlier": earlier}
