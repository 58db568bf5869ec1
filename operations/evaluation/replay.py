"""Trying the draft playbook on past turns. It sends nothing, and writes only its own rows and what the model cost."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from decimal import Decimal
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Avg, Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from agent.graph import run_turn
from conversations.models import Message, Replay, Retake, Turn
from conversations.turn import actions, lease, load, load_lead, model_access
from conversations.turn.commit import cost_of
from leads import catalogue
from leads.models import Business, Lead, Objection, Playbook
from leads.vocabulary import Mode
from sales.ordering import Act
from salesagent.celery import enqueue
from salesagent.providers.contracts import Call

log = logging.getLogger(__name__)
Change = Retake.Change
MOST_TURNS = 200
REPLAYS_KEPT = 10
AT_ONCE = 2  # turns of one replay, so that it leaves workers and the provider's rate limit to real leads
MAX_ATTEMPTS = 2
_COST_SAMPLE = 200
_TASK = "conversations.tasks.replay_next"


@dataclass(frozen=True)
class Choice:
    """The latest `count` turns that meet every condition given."""

    count: int = 25
    stage: str = ""
    objection: str = ""
    lead_ids: tuple[int, ...] = ()


def replayable(business: Business) -> QuerySet[Turn]:
    """The agent's replies to real leads, where what it was answering still stands as it did."""
    answered = Message.objects.filter(turn=OuterRef("pk"), author=Message.Author.LEAD)
    deleted = Message.objects.filter(lead=OuterRef("lead"), deleted_at__isnull=False, stored_at__lte=OuterRef("at"))
    turns = Turn.objects.filter(business=business, lead__is_test=False, dropped=False).exclude(reply="")
    return turns.filter(Exists(answered), ~Exists(answered.filter(edited_at__gt=OuterRef("at"))), ~Exists(deleted))


def choose(business: Business, choice: Choice) -> list[tuple[int, int]]:
    """The (turn id, lead id) of each, newest first."""
    turns = replayable(business)
    if choice.stage:
        turns = turns.filter(stage=choice.stage)
    if choice.objection:
        turns = turns.filter(pk__in=Objection.objects.filter(business=business, kind=choice.objection).values("turn"))
    if choice.lead_ids:
        turns = turns.filter(lead__in=choice.lead_ids)
    return list(turns.order_by("-at").values_list("pk", "lead")[: min(choice.count, MOST_TURNS)])


def likely_cost(business: Business, turns: int) -> Decimal | None:
    """In US dollars, going by the business's latest turns with a model. None if none of them named a cost."""
    recent = Turn.objects.filter(business=business, prompt_tokens__gt=0, cost__isnull=False).order_by("-at")
    each = recent.values("cost")[:_COST_SAMPLE].aggregate(each=Avg("cost"))["each"]
    return None if each is None else each * turns


@transaction.atomic
def start(business: Business, choice: Choice, *, guided: bool, by: User) -> Replay:
    """Raises ValidationError."""
    Business.objects.select_for_update(no_key=True).get(pk=business.pk)
    if (draft := catalogue.draft_playbook(business)) is None:
        raise ValidationError(_("There is no draft to try. Change the playbook and save it as a draft."))
    if _waiting().filter(business=business).exists():
        raise ValidationError(_("A replay is still running. Wait for it, or stop it."))
    if not (chosen := choose(business, choice)):
        raise ValidationError(_("No past reply fits this choice."))
    replay = Replay.objects.create(business=business, content=draft.content, guided=guided, author=by)
    Retake.objects.bulk_create(Retake(business=business, replay=replay, turn_id=t, lead_id=lead) for t, lead in chosen)
    Replay.objects.filter(pk__in=business.replays.order_by("-pk")[REPLAYS_KEPT:]).delete()
    for _lane in range(AT_ONCE):
        enqueue(_TASK, replay.pk)
    return replay


def stop(replay: Replay) -> None:
    """What is done stays."""
    _waiting().filter(replay=replay).delete()


def is_of_the_draft(replay: Replay) -> bool:
    draft = catalogue.draft_playbook(replay.business)
    return draft is not None and draft.spec == replay.spec


def publish(replay: Replay, *, by: User) -> Playbook:
    """Raises ValidationError, rather than publish something other than what was tried."""
    if not is_of_the_draft(replay):
        raise ValidationError(_("The draft has changed since this replay. Try it again, or publish it from its page."))
    return catalogue.publish_playbook(replay.business, replay.spec, by)


def replay_next(replay_id: int) -> None:
    """Replay one waiting turn, and enqueue the next."""
    if (retake := _claim(replay_id)) is None:
        return
    result: dict[str, Any] = {"change": Change.FAILED}
    if retake.attempts <= MAX_ATTEMPTS:
        try:
            result = _run(retake)
        except (OperationalError, InterfaceError):
            raise  # the claim expires, and the sweep finds the replay
        except Exception:
            log.exception("Turn %s could not be replayed", retake.turn_id)
    # The row is gone if meanwhile the replay was stopped, the lead erased or a message deleted.
    _waiting().filter(pk=retake.pk).update(**result)
    enqueue(_TASK, replay_id)


def stalled() -> list[int]:
    """The replays that have turns waiting and nobody at work on one."""
    at_work = _waiting().filter(_claimed()).values("replay")
    return list(_waiting().exclude(replay__in=at_work).values_list("replay", flat=True).distinct())


def aim_of(node_trace: list[dict[str, Any]]) -> str:
    return next((step["rule"] for step in node_trace if "rule" in step), "")


def _waiting() -> QuerySet[Retake]:
    return Retake.objects.filter(change="")


def _claimed() -> Q:
    return Q(claimed_at__gt=timezone.now() - lease.LEASE)


@transaction.atomic
def _claim(replay_id: int) -> Retake | None:
    """The attempt is counted before the work, so that a turn that kills its worker is given up on."""
    Replay.objects.select_for_update(no_key=True).filter(pk=replay_id).first()
    waiting = _waiting().filter(replay_id=replay_id)
    retake = waiting.exclude(_claimed()).select_related("replay", "turn", "lead__business").order_by("pk").first()
    if retake is None or waiting.filter(_claimed()).count() >= AT_ONCE:
        return None
    retake.attempts += 1
    waiting.filter(pk=retake.pk).update(attempts=retake.attempts, claimed_at=timezone.now())
    return retake


def _run(retake: Retake) -> dict[str, Any]:
    turn, business, guided = retake.turn, retake.lead.business, retake.replay.guided
    answered = turn.messages.filter(author=Message.Author.LEAD).select_related("quoted").order_by("at", "pk")
    state = load_lead.state_of(retake.lead, list(answered), turn.before, seeing=not guided)
    state.now = business.local_time(turn.at - timedelta(milliseconds=turn.milliseconds))
    spec = replace(load.business_spec(business, None, state), playbook=retake.replay.spec)
    # Its failures are not noted: a replay must not open the circuit breaker for real leads.
    model = None if guided else model_access.model_for(business, lease.TURN_SECONDS)
    unavailable = "" if guided or model else model_access.why_unavailable(business)

    context = load.context_of(business, spec, model)
    since = business.appointments.filter(booked_at__gte=state.now).values_list("pk", flat=True)
    state = run_turn(state, replace(context, diaries=lambda ignoring: context.diaries([*since, *ignoring])))
    if model and model.calls:
        _record_spend(retake, model.calls)

    # Nothing is placed or booked here, so where the draft would act too, it borrows the receipts that followed then.
    acts = actions.cannot_be_undone(state) or state.results.order.act is Act.SEND_CODE
    receipts = turn.messages.filter(purpose=Message.Purpose.RECEIPT).order_by("pk").values_list("text", flat=True)
    reply = "\n\n".join(filter(None, [state.reply, *((acts and receipts) or [state.summary])]))
    differences = {
        Change.STAGE: state.current_stage != turn.stage,
        Change.GUARD: state.blocked_drafts or (turn.blocked_drafts and state.mode is Mode.MODEL),
        Change.AIM: aim_of(turn.node_trace) not in ("", aim_of(state.node_trace)),  # an old trace may have expired
        Change.WORDING: reply != turn.reply,
    }
    return {
        "change": next((change for change, differs in differences.items() if differs), Change.SAME),
        "mode": state.mode,
        "fallback_reason": state.fallback_reason or unavailable,
        "stage": state.current_stage,
        "reply": reply,
        "blocked_drafts": list(state.blocked_drafts),
        "node_trace": state.node_trace,
        "cost": cost_of(model.calls if model else []),
    }


@transaction.atomic
def _record_spend(retake: Retake, calls: Sequence[Call]) -> None:
    """For the cost report, which looks further back than replays are kept."""
    if lead := Lead.objects.select_for_update(no_key=True).filter(pk=retake.lead_id).first():  # not erased meanwhile
        lead.spends.create(
            business_id=lead.business_id,
            purpose="replay",
            model=calls[0].model,
            prompt_tokens=sum(call.prompt_tokens for call in calls),
            completion_tokens=sum(call.completion_tokens for call in calls),
            cost=cost_of(calls),
        )
