"""Sending a notice, with growing pauses between attempts."""

from datetime import timedelta

from django.core.mail import send_mail
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from conversations.channels import registry
from conversations.channels.whatsapp.provider import Outgoing, WhatsAppError
from conversations.models import Channel, Notice
from conversations.outbound.notifications.news import is_still_ours, mail_instead
from conversations.outbound.notifications.webhooks import post_signed
from salesagent.addresses import Unreachable
from salesagent.db import release_connection

PAUSES = [timedelta(minutes=minutes) for minutes in (1, 2, 5, 15, 60, 180, 360, 720)]


def due_notices() -> QuerySet[Notice, int]:
    return (
        Notice.objects.filter(due_at__lte=timezone.now(), business__frozen=False)
        .order_by("pk")
        .values_list("pk", flat=True)
    )


def deliver(notice_id: int) -> None:
    now = timezone.now()
    row = Notice.objects.filter(pk=notice_id)
    notice = row.filter(due_at__lte=now).select_related("business", "subscription").first()
    if notice is None:
        return
    if not (notice.subscription or is_still_ours(notice)):
        row.delete()
        return
    # The next attempt is set before this one, so that it comes even if this worker dies.
    again = now + PAUSES[notice.attempts] if notice.attempts < len(PAUSES) else None
    if not row.filter(attempts=notice.attempts).update(attempts=notice.attempts + 1, due_at=again):
        return
    try:
        _send(notice)
    except Unreachable as failure:
        row.update(error=str(failure))
    except WhatsAppError as failure:
        row.update(error=str(failure), due_at=again if failure.kind in ("retry", "disconnected") else None)
        if not notice.attempts:
            mail_instead(notice)
    else:
        row.update(error="", due_at=None, sent_at=timezone.now())


def _send(notice: Notice) -> None:
    if notice.via == Notice.Via.WHATSAPP:
        channel = registry.number_to_write_from(notice.business)
        if channel is None or channel.state != Channel.State.CONNECTED:
            raise WhatsAppError("retry", gettext_noop("The business has no connected WhatsApp number."))
        release_connection()
        registry.provider_of(channel).send(Outgoing(notice.recipient.removeprefix("+"), notice.body, ""))
        return
    release_connection()
    if notice.subscription:
        post_signed(notice.subscription, f"notice-{notice.pk}", notice.body)
        return
    subject = " ".join(f"[{notice.business.name}] {notice.body.splitlines()[0]}".split())[:200]
    try:
        send_mail(subject, notice.body, None, [notice.recipient])
    except (OSError, ValueError):
        raise Unreachable(gettext_noop("The mail server did not take the message. Check EMAIL_URL.")) from None
