from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, connections
from django.db.models.signals import pre_delete

from conversations.crm.business_controls import delete_business
from conversations.turn import run
from leads.models import Business, Lead


def someone_waits_for_our_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return bool(cursor.fetchone())


@pytest.mark.parametrize("moment", ["thinking", "typing"])
def test_a_reply_under_way_is_not_sent(chat, model, moment):
    during = model.while_thinking if moment == "thinking" else chat.server.while_typing
    during(lambda: delete_business(chat.business))
    assert (chat.says("Oi"), Business.objects.exists()) == ("", False)


def test_a_turn_that_begins_meanwhile_does_not_make_it_fail(chat):
    chat.writes("Oi")
    lead_id, begun = chat.lead.pk, []

    def answer():
        run.answer(lead_id)
        connections.close_all()

    def once_the_rows_are_gathered(**_):
        begun.append(pool.submit(answer))
        while not (begun[0].done() or someone_waits_for_our_lock()):
            pass

    with ThreadPoolExecutor(1) as pool:
        pre_delete.connect(once_the_rows_are_gathered, Business)
        try:
            delete_business(chat.business)
        finally:
            pre_delete.disconnect(once_the_rows_are_gathered, Business)
    assert (begun[0].exception(), Lead.objects.exists()) == (None, False)
