"""Deciding who is told what."""

import json
from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from conversations.models import Channel, Notice
from leads import labels
from leads.catalogue import playbook_of
from leads.changes import name_of
from leads.hours import open_minutes_between
from leads.models import Alert, Business, Lead, LeadEvent, Member, Task
from leads.vocabulary import HandledBy, HandoffReason

Type = LeadEvent.Type
POSTED = (Type.STAGE, Type.HANDOFF, Type.HAND_BACK, Type.OUTCOME, Type.ORDER, Type.SALE, Type.APPOINTMENT)
BATCH = 100
_WANTS_ALERTS = Q(alert_by_email=True) | Q(alert_by_whatsapp=True)
OVERDUE_TOLD_FOR = timedelta(days=14)


def notify_events() -> None:
    while _notify_some():
        pass


@transaction.atomic
def _notify_some() -> bool:
    waiting = LeadEvent.objects.filter(announced=False).select_for_update(skip_locked=True, of=["self"])
    events = list(waiting.select_related("lead__business").prefetch_related("lead__business__subscription_set")[:BATCH])
    for event in events:
        if not event.lead.is_test:
            _post(event)
            _alert_owner(event)
            _alert_new_owner(event)
    LeadEvent.objects.filter(pk__in=[event.pk for event in events]).update(announced=True)
    return len(events) == BATCH


def _post(event: LeadEvent) -> None:
    lead = event.lead
    for subscription in lead.business.subscription_set.all() if event.type in POSTED else ():
        fields = ("id", "name", "phone", "stage", "outcome", "handled_by", "profile")
        body = {
            "id": event.pk,
            "type": event.type,
            "at": event.at.isoformat(),
            "business": lead.business.slug,
            "data": event.data,
            "lead": {name: getattr(lead, name) for name in fields},
        }
        place = {"business": lead.business, "lead": lead, "subscription": subscription}
        Notice.objects.create(**place, via=Notice.Via.WEBHOOK, topic=event.type, body=json.dumps(body))


def _alert_owner(event: LeadEvent) -> None:
    lead = event.lead
    asked = event.type == Type.HANDOFF and event.data["handled_by"] != HandledBy.HUMAN and lead.waiting_since
    # When closing is a hand-over, the hand-off tells of it.
    if not (asked or (event.type == Type.READY and lead.handled_by == HandledBy.AGENT)):
        return
    owner = _team(lead.business).filter(user=lead.owner_id) if lead.owner_id else ()
    with translation.override(lead.business.language):
        reason = labels.HANDOFF_REASONS[event.data.get("reason", HandoffReason.READY_TO_CLOSE)]
        _tell(lead.business, owner or _managers(lead.business), event.type, f"{_name(lead)}: {reason}", lead)


def _alert_new_owner(event: LeadEvent) -> None:
    lead = event.lead
    if event.type == Type.OWNER and event.author and event.author_id != lead.owner_id and not event.data.get("in_bulk"):
        with translation.override(lead.business.language):
            text = _("%(name)s gave you the lead %(lead)s") % {"name": name_of(event.author), "lead": _name(lead)}
            _tell(lead.business, _team(lead.business).filter(user=lead.owner_id or 0), event.type, text, lead)


def notify_given(business: Business, owner: User, by: User, count: int) -> None:
    """Once, for all the leads of a bulk action."""
    with translation.override(business.language):
        text = _("%(name)s gave you leads: %(count)s") % {"name": name_of(by), "count": count}
        _tell(business, _team(business).filter(user=owner).exclude(user=by), Type.OWNER, text)


@transaction.atomic
def notify_tasks() -> None:
    due = Task.objects.filter(done_at=None, announced=False, due_at__lte=timezone.now())
    for task in due.select_related("lead", "business").select_for_update(skip_locked=True, of=["self"]):
        owner = _team(task.business).filter(user=task.owner_id or 0)
        with translation.override(task.business.language):
            text = _("Task for %(lead)s: %(text)s") % {"lead": _name(task.lead), "text": task.text}
            _tell(task.business, owner or _managers(task.business), "task", text, task.lead)
        due.filter(pk=task.pk).update(announced=True)


def is_still_ours(notice: Notice) -> bool:
    """Whether its recipient is still on the team."""
    return any(notice.recipient in (member.user.email, member.phone) for member in _team(notice.business))


def mail_instead(notice: Notice) -> None:
    """An alert that WhatsApp could not carry goes by e-mail, even to someone who chose WhatsApp alone."""
    members = _team(notice.business).filter(phone=notice.recipient, alert_by_email=False).exclude(user__email="")
    for member in members if settings.EMAIL_URL else ():
        same = {name: getattr(notice, name) for name in ("business", "lead", "topic", "body")}
        Notice.objects.create(**same, via=Notice.Via.EMAIL, recipient=member.user.email)


def hangs_on_one_number(business: Business) -> bool:
    """Whether the alert that the only number is down could reach no manager."""
    numbers = Channel.objects.filter(business=business).exclude(provider=Channel.Provider.INTERNAL)
    by_mail = settings.EMAIL_URL and _managers(business).exclude(user__email="").filter(_WANTS_ALERTS).exists()
    return not by_mail and numbers.count() == 1


def notify_overdue() -> None:
    """Tell managers, once, of each lead who has waited too long in opening hours."""
    now = timezone.now()
    told = Notice.objects.filter(lead=OuterRef("pk"), topic="overdue", created_at__gte=OuterRef("waiting_since"))
    waiting = Lead.objects.filter(~Exists(told), is_test=False, waiting_since__gt=now - OVERDUE_TOLD_FOR)
    for business in Business.objects.filter(pk__in=waiting.values("business")):
        playbook, limit, managers = playbook_of(business), business.alert_after_minutes, list(_managers(business))
        late = waiting.filter(business=business, waiting_since__lte=now - timedelta(minutes=limit))
        for lead in late if any(map(_addresses, managers)) else ():
            if open_minutes_between(playbook, business.local_time(lead.waiting_since), business.local_time()) >= limit:
                with translation.override(business.language):
                    text = _("%(lead)s has waited over %(minutes)s minutes for a person")
                    _tell(business, managers, "overdue", text % {"lead": _name(lead), "minutes": limit}, lead)


@transaction.atomic
def notify_alerts() -> None:
    for alert in Alert.objects.filter(announced=False).select_for_update(skip_locked=True):
        _tell(alert.business, _managers(alert.business), "alert", alert.text)
        alert.announced = True
        alert.save(update_fields=["announced"])


def _team(business: Business) -> QuerySet[Member]:
    return Member.working_at(business.pk).select_related("user")


def _managers(business: Business) -> QuerySet[Member]:
    return _team(business).filter(role=Member.Role.MANAGER)


def _addresses(member: Member) -> list[tuple[str, str]]:
    email = member.user.email if member.alert_by_email and settings.EMAIL_URL else ""
    phone = member.phone if member.alert_by_whatsapp else ""
    return [(via, address) for via, address in ((Notice.Via.EMAIL, email), (Notice.Via.WHATSAPP, phone)) if address]


def _name(lead: Lead) -> str:
    return " ".join(str(lead).split())


def _tell(business: Business, members: Iterable[Member], topic: str, headline: str, lead: Lead | None = None) -> None:
    path = reverse("admin:chat", args=[lead.pk]) if lead else reverse("admin:index")
    parts = [headline, lead.briefing if lead else "", settings.PUBLIC_URL and settings.PUBLIC_URL + path]
    body = "\n\n".join(filter(None, parts))
    Notice.objects.bulk_create(
        Notice(business=business, lead=lead, via=via, topic=topic, recipient=address, body=body)
        for member in members
        for via, address in _addresses(member)
    )
