"""Changing a lead. The agent, the admin and the API all come through here; `by` is None for the agent."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from leads.models import Cycle, Lead, LeadEvent, Member, Offer, StageChange
from leads.vocabulary import MoveReason, Outcome, Stage


def lock(lead: Lead) -> None:
    """Lock the lead's row until the transaction ends, and bring `lead` up to date. Raises Lead.DoesNotExist."""
    locked = Lead.objects.select_related("business").select_for_update(of=["self"], no_key=True)
    lead.refresh_from_db(from_queryset=locked)


@contextmanager
def changing(lead: Lead) -> Iterator[None]:
    """Lock the lead and save it afterwards. A turn that is running meanwhile will drop its draft and start again."""
    with transaction.atomic():
        lock(lead)
        yield
        lead.revision += 1
        lead.save()


def record(lead: Lead, type_: LeadEvent.Type, by: User | None, **data: Any) -> None:
    LeadEvent.objects.create(business_id=lead.business_id, lead=lead, type=type_, author=by, data=data)


def apply_move(
    lead: Lead, to: Stage, reason: MoveReason, by: User | None = None, note: str = "", turn_id: int | None = None
) -> None:
    """Move a locked lead. The caller saves it."""
    StageChange.objects.create(
        business_id=lead.business_id,
        lead=lead,
        cycle=lead.cycle,
        origin=lead.stage,
        target=to,
        reason=reason,
        author=by,
        note=note,
        turn_id=turn_id,
    )
    record(lead, LeadEvent.Type.STAGE, by, origin=lead.stage, target=to, reason=reason, note=note)
    lead.stage = to


def move_lead(lead: Lead, *, to: Stage, by: User, note: str = "", pin: bool = False, seen: str = "") -> None:
    """Override the stage. `seen` is the stage that staff were looking at; a move from another is refused."""
    with changing(lead):
        if seen and seen != lead.stage:
            message = _("%(lead)s has moved to %(stage)s in the meantime, so nothing was changed.")
            raise ValidationError(message % {"lead": lead, "stage": lead.get_stage_display()}, code="stale")
        if to != lead.stage or pin != lead.stage_pinned:
            apply_move(lead, to, MoveReason.OVERRIDE, by, note)
        lead.stage_pinned = pin
        lead.ready_to_close = lead.ready_to_close and to == Stage.CLOSE


def end_cycle(
    lead: Lead,
    outcome: Outcome,
    by: User | None = None,
    reason: str = "",
    offer: Offer | None = None,
    amount: Decimal | None = None,
) -> None:
    """Give a locked lead's cycle its result, or correct the one it has. The caller saves the lead."""
    result: dict[str, Any] = {"outcome": outcome, "reason": reason, "offer": offer, "amount": amount, "author": by}
    if outcome != lead.outcome:
        result["at"] = timezone.now()  # lost in January and won in March is a sale of March
    Cycle.objects.update_or_create(business_id=lead.business_id, lead=lead, number=lead.cycle, defaults=result)
    sale = {"offer": offer.name if offer else "", "amount": "" if amount is None else str(amount)}
    record(lead, LeadEvent.Type.OUTCOME, by, outcome=outcome, reason=reason, **sale)
    lead.outcome, lead.ready_to_close, lead.offer = outcome, False, offer or lead.offer


def open_cycle(lead: Lead, by: User | None = None) -> None:
    """Start a locked lead's next cycle; the old result stays. The caller saves the lead."""
    lead.cycle += 1
    lead.outcome = Outcome.OPEN
    record(lead, LeadEvent.Type.OUTCOME, by, outcome=Outcome.OPEN)


def name_of(user: User) -> str:
    return user.get_full_name() or user.get_username()


def apply_owner(lead: Lead, owner: User | None, by: User | None, *, in_bulk: bool = False) -> None:
    """The open tasks of sellers who can no longer see the lead go with it."""
    if lead.owner == owner:
        return
    lead.owner = owner
    record(lead, LeadEvent.Type.OWNER, by, owner=name_of(owner) if owner else "", in_bulk=in_bulk)
    if owner:
        sellers = Member.objects.filter(business=lead.business_id, role=Member.Role.SELLER).exclude(user=owner)
        lead.tasks.filter(done_at=None, owner__in=sellers.values("user")).update(owner=owner, announced=False)


def set_owner(lead: Lead, owner: User | None, *, by: User, in_bulk: bool = False) -> None:
    if owner and not Member.working_at(lead.business_id).filter(user=owner).exists():
        raise ValidationError(_("Only a member of this business's team can own its leads."))
    with changing(lead):
        apply_owner(lead, owner, by, in_bulk=in_bulk)


def apply_consent(lead: Lead, *, opted_out: bool, by: User | None = None) -> None:
    if opted_out != bool(lead.opted_out_at):
        lead.opted_out_at = timezone.now() if opted_out else None
        record(lead, LeadEvent.Type.CONSENT, by, opted_out=opted_out)


@transaction.atomic
def add_note(lead: Lead, text: str, *, by: User, key: str = "") -> None:
    """A note for the team. Neither the lead nor the agent sees it. One `key` makes one note."""
    if not text.strip():
        raise ValidationError(_("Write the note first."))
    lock(lead)
    if not (key and lead.events.filter(data__request_key=key).exists()):
        record(lead, LeadEvent.Type.NOTE, by, text=text.strip(), request_key=key)
