"""Why the agent replied as it did, from what its turn stored."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from conversations.models import Turn
from desk.access import member_page, page, visible_rows
from desk.wording import NODES, field_label
from leads import labels
from leads.decision import Task
from leads.models import Business, StageChange
from leads.playbook import PlaybookSpec

AIMS = {
    Task.SILENCE: _("Stay silent"),
    Task.OPT_OUT: _("Confirm the opt-out"),
    Task.HAND_OVER: _("Hand the lead to a person"),
    Task.INFORM: _("Give facts, without selling, until a person is back"),
    Task.COURTESY: _("Say a last word"),
    Task.CONFIRM: _("Confirm a value that fails a qualifying rule"),
    Task.DISQUALIFY: _("End politely: a qualifying rule fails"),
    Task.LOSE: _("End politely: the lead is not interested"),
    Task.CALL_BACK: _("Agree to write again later"),
    Task.ASK_FOR_TEXT: _("Ask for the message in writing"),
    Task.ASK: _("Ask for a missing field"),
    Task.CHOOSE: _("Help the lead choose an offer"),
    Task.PITCH: _("Present the offer"),
    Task.PROPOSE: _("Propose the next step"),
    Task.PROBE: _("Find out what holds the lead back"),
    Task.ANSWER_OBJECTION: _("Answer the objection"),
    Task.CLOSE: _("Give the next step to buy"),
    Task.STAND_BY: _("Answer and stand by"),
}


@member_page
def why(request: HttpRequest, _business: Business, pk: int) -> HttpResponse:
    turn = get_object_or_404(visible_rows(request, Turn).select_related("playbook"), pk=pk)
    playbook = turn.playbook.spec if turn.playbook else PlaybookSpec()
    facts = {key: fact for step in turn.node_trace for key, fact in step.items()}
    return page(
        request,
        "desk/inbox/why.html",
        _("Why this reply"),
        turn=turn,
        path=[(NODES.get(step["node"], step["node"]), step.get("ms")) for step in turn.node_trace],
        aim=AIMS.get(facts.get("rule", "")),
        guard=facts.get("guard"),
        moves=StageChange.objects.filter(lead_id=turn.lead_id, turn=turn),
        signals=[labels.SIGNALS.get(signal, signal) for signal in turn.signals],
        missing=[field_label(playbook, key) for key in turn.missing_fields],
    )
