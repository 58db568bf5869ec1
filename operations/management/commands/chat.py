import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from conversations.channels import internal
from conversations.models import Turn
from conversations.turn import update_memory
from leads.models import Business, Lead
from operations.demo import load_demo_business
from operations.evaluation.scenarios.playing import order_of
from operations.management.businesses import business_named


class Command(BaseCommand):
    help = "Chat with the agent as a lead: one message a line, /new for a new lead. Nothing goes to WhatsApp."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--business", metavar="SLUG", help="by default your only business, or else the demo")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one JSON object a turn")

    def handle(self, *args: Any, business: str | None, as_json: bool, **options: Any) -> None:
        chosen, conversation = business_named(business) if business else _default_business(), None
        for line in _lines(chosen):
            if line == "/new":
                conversation = None
                continue
            conversation = conversation or internal.start_chat(chosen)
            try:
                turn = internal.say(conversation, line)
            except ValidationError as error:
                self.stderr.write(" ".join(error.messages))
                continue
            result = _result(conversation.lead, turn or Turn())
            self.stdout.write(json.dumps(result, ensure_ascii=False, default=str) if as_json else _for_people(result))
            self.stdout.flush()
            update_memory.remember(conversation.lead_id)  # there may be no worker to do it


def _default_business() -> Business:
    found = list(Business.objects.filter(is_demo=False).order_by("slug")) or list(Business.objects.all())
    if len(found) > 1:
        raise CommandError(f"Choose with --business: {', '.join(business.slug for business in found)}.")
    return found[0] if found else load_demo_business()


def _lines(business: Business) -> Iterator[str]:
    at_terminal = sys.stdin.isatty()
    if at_terminal:
        print(f"You are a lead of {business.name}. /new starts again; Ctrl-D ends.", file=sys.stderr)
    try:
        while True:
            if line := input("you> " if at_terminal else "").strip():
                yield line
    except (EOFError, KeyboardInterrupt):
        return


def _result(lead: Lead, turn: Turn) -> dict[str, Any]:
    return {
        "reply": turn.reply,
        "stage": lead.stage,
        "outcome": lead.outcome,
        "handled_by": lead.handled_by,
        "mode": turn.mode,
        "profile": lead.profile,
        "signals": turn.signals,
        "missing_fields": turn.missing_fields,
        "node_trace": turn.node_trace,
        "sources": turn.sources,
        "choices": next((step["choices"] for step in turn.node_trace if "choices" in step), []),
        "order": order_of(lead),
    }


def _for_people(result: dict[str, Any]) -> str:
    status = "{stage} · {outcome} · {handled_by} · {mode}".format(**result)
    return f"agent> {result['reply'] or '(silent)'}\n       [{status}]"
