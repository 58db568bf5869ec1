"""Trying the draft on past conversations, and saving a conversation as a scenario."""

from collections import Counter
from decimal import Decimal
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count, Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from conversations.models import Message, Replay, Retake, Turn
from conversations.turn import model_access, spending
from desk.access import lead_or_404, manager_action, manager_page, page, reporting, user_of
from desk.inbox.why import AIMS
from desk.replay.forms import ChoiceForm
from leads.catalogue import draft_playbook
from leads.models import Business
from operations.evaluation import replay
from operations.evaluation.scenarios.saving import scenario_from
from salesagent.providers.chat import is_configured

Change = Retake.Change
TONES = {Change.STAGE: "warn", Change.GUARD: "bad", Change.FAILED: "bad", Change.AIM: "info", Change.SAME: "good"}


@manager_page
def choose(request: HttpRequest, business: Business) -> HttpResponse:
    form, draft = ChoiceForm(business, request.GET), draft_playbook(business)
    choice = form.choice()
    chosen = replay.choose(business, choice) if choice and draft else []
    cost, budget = replay.likely_cost(business, len(chosen)), business.monthly_budget
    left = None if budget is None else max(budget - spending.spent_this_month(business), Decimal(0))
    past = business.replays.select_related("author").defer("content").order_by("-pk")
    return page(
        request,
        "desk/replay/choose.html",
        _("Try on past conversations"),
        form=form,
        draft=draft,
        turns=len(chosen),
        leads=len({lead for _turn, lead in chosen}),
        has_model=is_configured(business.llm_api_key),
        resting=model_access.why_unavailable(business),
        cost=cost,
        left=left,
        over_budget=cost is not None and left is not None and cost > left,
        replays=past.annotate(
            total=Count("retakes"),
            waiting=Count("retakes", filter=Q(retakes__change="")),
            changed=Count("retakes", filter=~Q(retakes__change__in=["", Change.SAME, Change.FAILED])),
        ),
    )


@manager_action
def start(request: HttpRequest, business: Business) -> HttpResponse:
    with reporting(request):
        if (choice := ChoiceForm(business, request.POST).choice()) is None:
            raise ValidationError(_("No past reply fits this choice."))
        started = replay.start(business, choice, guided="with_model" not in request.POST, by=user_of(request))
        return redirect("admin:replay", started.pk)
    return redirect("admin:replays")


@manager_page
def results(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    shown = get_object_or_404(business.replays, pk=pk)
    counts = Counter(shown.retakes.values_list("change", flat=True))
    total = counts.total()
    context: dict[str, Any] = {"replay": shown, "total": total, "done": total - counts[""], "running": counts[""] > 0}
    if not counts[""]:
        context |= _comparison(shown)
    return page(request, "desk/replay/results.html", _("Replay"), **context)


def _comparison(shown: Replay) -> dict[str, Any]:
    theirs = Message.objects.filter(author=Message.Author.LEAD).order_by("at", "pk")
    rows = shown.retakes.select_related("lead", "turn").defer("turn__calls", "turn__before", "turn__sources")
    retakes = list(rows.prefetch_related(Prefetch("turn__messages", theirs, "answered")).order_by("pk"))
    groups = [
        {"change": change, "tone": TONES.get(change, ""), "pairs": pairs}
        for change in Change
        if (pairs := [_pair(retake) for retake in retakes if retake.change == change])
    ]
    replayed = [retake for retake in retakes if retake.change != Change.FAILED]
    return {
        "groups": groups,
        "cost": sum(retake.cost or 0 for retake in replayed),
        "cost_unknown": any(retake.cost is None for retake in replayed),
        "other_mode": sum(retake.mode != retake.turn.mode for retake in replayed),
        "publishable": replay.is_of_the_draft(shown),
    }


def _pair(retake: Retake) -> dict[str, Any]:
    def aim(side: Turn | Retake) -> Any:
        return AIMS.get(replay.aim_of(side.node_trace))  # type: ignore[call-overload]

    return {"old": retake.turn, "new": retake, "old_aim": aim(retake.turn), "new_aim": aim(retake)}


@manager_action
def stop(_request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    replay.stop(get_object_or_404(business.replays, pk=pk))
    return redirect("admin:replay", pk)


@manager_action
def publish(request: HttpRequest, business: Business, pk: int) -> HttpResponse:
    with reporting(request):
        version = replay.publish(get_object_or_404(business.replays, pk=pk), by=user_of(request))
        messages.success(request, _("Version %(number)s is in force.") % {"number": version.number})
    return redirect("admin:playbook")


@manager_page
def scenario(request: HttpRequest, _business: Business, pk: int) -> HttpResponse:
    lead = lead_or_404(request, pk)
    if not lead.turns.filter(dropped=False).exclude(reply="").exists():
        messages.error(request, _("The agent has not answered this lead, so there is no scenario to save."))
        return redirect("admin:chat", pk)
    disposition = content_disposition_header(as_attachment=True, filename=f"lead-{pk}.yaml")
    text = scenario_from(lead)
    return HttpResponse(text, "application/yaml; charset=utf-8", headers={"Content-Disposition": disposition})
