"""What an ordinary turn asks of the database."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.stack.talk import lines_of
from knowledge.documents import add_document
from leads.models import Offer

MOST = 50


def test_a_turn_with_one_bubble_runs_at_most_fifty_statements_from_webhook_to_send(chat, model):
    chat.playbook(follow_ups=[{"after_hours": 4}])
    Offer.objects.create(business=chat.business, name="Plano Mensal", price=249)
    add_document(chat.business, "guia.md", b"As aulas ficam gravadas.")
    lines = lines_of(1)
    for _ in range(20):  # so that memory has all its tiers
        chat.says(next(lines))
    model.reads({"signals": ["question"], "questions": ["As aulas ficam gravadas?"]})
    with CaptureQueriesContext(connection) as queries:
        chat.writes("E as aulas ficam gravadas?")
        chat.work(only="answer")
        chat.work(only="deliver")
    statements = [query["sql"] for query in queries if query["sql"] not in ("BEGIN", "COMMIT")]
    turn = chat.lead.turns.latest("pk")
    assert (turn.mode, [message.status for message in turn.messages.filter(author="agent")]) == ("model", ["sent"])
    assert len(statements) <= MOST, "\n".join(
        re.sub(r"SELECT .*? FROM", "SELECT FROM", each)[:200] for each in statements
    )
