"""What staff and the API do to a lead. Each raises ValidationError with a reason to show."""

from collections.abc import Collection, Mapping
from datetime import date
from decimal import Decimal

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.crm import handoff, scheduled
from conversations.crm.numbers import set_phone
from conversations.outbound import outbox
from leads import changes
from leads.models import Business, Lead, LeadEvent, Offer
from leads.pricing import campaign_price
from leads.profile import edit_profile, name_field, store_value
from leads.progress import Progress
from leads.promotions import with_promotions
from leads.tags import add_tags, key_of, set_tags, tags_named
from leads.vocabulary import HandledBy, Kind, Outcome
from sales import ledger, orders
from sales.campaigns import promotions_of
from sales.pricing import Status


@transaction.atomic
def create_lead(business: Business, *, by: User, name: str = "", phone: str = "", source: str = "") -> Lead:
    """Add someone who has not written yet. Nothing is sent."""
    lead = Lead.objects.create(business=business, source=source)
    if phone:
        set_phone(lead, phone)
    if name:
        lead.name = name
        if field := name_field(business):
            store_value(lead, field, name, by=by)
        lead.save(update_fields=["name"])
    return lead


@transaction.atomic
def edit_lead(
    lead: Lead,
    *,
    by: User,
    name: str = "",
    phone: str = "",
    kind: Kind | None = None,
    source: str | None = None,
    profile: Mapping[str, str] | None = None,
    tags: Collection[str] | None = None,
) -> None:
    """Change what is given: all of it, or nothing."""
    field = name_field(lead.business)
    with changes.changing(lead):
        lead.source = lead.source if source is None else source
        lead.name = name or lead.name
        if phone:
            set_phone(lead, phone)
        if tags is not None:
            set_tags(lead, tags, by=by)
    edit_profile(lead, {**(profile or {}), **({field.key: name} if field and name else {})}, by=by)
    if kind:
        set_kind(lead, kind, by=by)


def change_tags(lead: Lead, *, by: User, add: Collection[str] = (), remove: Collection[str] = ()) -> None:
    with changes.changing(lead):
        lead.taggings.filter(tag__key__in=map(key_of, remove)).delete()
        add_tags([lead.pk], tags_named(lead.business, add), by)


def set_outcome(
    lead: Lead,
    outcome: Outcome,
    *,
    by: User | None,
    reason: str = "",
    offer: Offer | None = None,
    amount: Decimal | None = None,
    seen: str = "",
) -> None:
    """End the lead's cycle, or correct its result. `open` undoes a result that was given by mistake.

    `seen` is the result that staff were looking at; a change from another is refused.
    A sale is by default of the lead's offer, for the amount already given, an unpaid order's total, or the price of
    the offer and of what was booked with it.
    """
    if offer and offer.business_id != lead.business_id:
        raise ValidationError(_("This offer belongs to another business."))
    with changes.changing(lead):
        if seen and seen != lead.outcome:
            message = _("%(lead)s has been marked “%(outcome)s” in the meantime, so nothing was changed.")
            raise ValidationError(message % {"lead": lead, "outcome": lead.get_outcome_display()}, code="stale")
        if outcome == Outcome.WON:
            offer = offer or lead.offer
            amount = usual_amount(lead, offer) if amount is None else amount
            ledger.note_win(lead, offer, amount, by)
            orders.keep_unpaid(lead)
        else:
            ledger.undo_win(lead, by)
        if outcome != Outcome.OPEN:
            end(lead, outcome, by, reason, offer, amount)
            handoff.end_wait(lead, by)
        elif lead.outcome != Outcome.OPEN:
            lead.cycles.filter(number=lead.cycle).delete()
            lead.outcome = outcome
            changes.record(lead, LeadEvent.Type.OUTCOME, by, outcome=outcome)


def usual_amount(lead: Lead, offer: Offer | None) -> Decimal | None:
    sale = ledger.of_cycle(lead).first()
    if sale and (sale.order_id or offer == lead.offer):
        return sale.amount
    unpaid = lead.orders.filter(status=Status.AWAITING_PAYMENT).exclude(total=None).first()
    if unpaid or offer is None:
        return unpaid.total if unpaid else None
    since = lead.cycles.filter(number__lt=lead.cycle).aggregate(at=Max("at"))["at"] or lead.created_at
    rows = lead.appointments.filter(status__in=["booked", "attended"], booked_at__gte=since).select_related("offer")
    booked = [row.offer for row in rows if row.offer]
    specs = [each.spec for each in (booked if offer in booked else [offer])]
    promoted = with_promotions(specs, promotions_of(lead), lead.business.language)
    return sum((special.total if (special := campaign_price(each)) else each.price for each in promoted), Decimal(0))


def end(
    lead: Lead, outcome: Outcome, by: User | None, reason: str, offer: Offer | None, amount: Decimal | None
) -> None:
    """Give a locked lead its result. One that it has already is not told of again."""
    same = lead.cycles.filter(number=lead.cycle, outcome=outcome, reason=reason, offer=offer, amount=amount)
    if lead.outcome != outcome or not same.exists():
        changes.end_cycle(lead, outcome, by, reason, offer, amount)
    scheduled.call_off(lead.follow_ups.all(), by)
    outbox.cancel_unwanted(lead)


def set_kind(lead: Lead, kind: Kind, *, by: User) -> None:
    with changes.changing(lead):
        if kind != lead.kind:
            lead.kind = kind
            changes.record(lead, LeadEvent.Type.KIND, by, kind=kind)
        if kind != Kind.LEAD:
            scheduled.call_off(lead.follow_ups.all(), by)
        if kind == Kind.IGNORED:
            handoff.end_wait(lead, by)
            outbox.cancel_unwanted(lead)


def set_consent(lead: Lead, *, opted_out: bool, by: User) -> None:
    """Record an opt-out, or a request to resume, that reached staff by another way."""
    with changes.changing(lead):
        changes.apply_consent(lead, opted_out=opted_out, by=by)
        if opted_out:
            scheduled.call_off(lead.follow_ups.all(), by)
            outbox.cancel_unwanted(lead)


def record_consent(lead: Lead, source: str, on: date | None = None, *, by: User) -> None:
    """That a lead agreed to campaigns, and how. An empty `source` takes it back. It never undoes an opt-out."""
    source, today = source.strip(), lead.business.local_time().date()
    if on and on > today:
        raise ValidationError(_("The date of a consent cannot be in the future."))
    with changes.changing(lead):
        on = (on or (lead.consent_on if source == lead.consent_source else today)) if source else None
        if (source, on) != (lead.consent_source, lead.consent_on):
            lead.consent_source, lead.consent_on = source, on
            changes.record(lead, LeadEvent.Type.CONSENT, by, source=source, on=on and on.isoformat())


def add_objection(lead: Lead, kind: str, *, by: User) -> None:
    with changes.changing(lead):
        if not lead.objections.filter(cycle=lead.cycle, kind=kind, resolved_at=None).exists():
            lead.objections.create(business_id=lead.business_id, cycle=lead.cycle, kind=kind, author=by)


def resolve_objection(lead: Lead, kind: str) -> None:
    """It also stops counting towards a hand-off."""
    with changes.changing(lead):
        lead.objections.filter(kind=kind, resolved_at=None).update(resolved_at=timezone.now())
        progress = Progress.model_validate(lead.progress)
        counts = {other: count for other, count in progress.objection_counts.items() if other != kind}
        lead.progress = progress.but(objection_counts=counts).model_dump(mode="json")


def stop_waiting(lead: Lead) -> None:
    """For a last "obrigado" in a chat that a person holds, which needs no answer."""
    with changes.changing(lead):
        if lead.handled_by == HandledBy.HUMAN:
            lead.waiting_since = None
