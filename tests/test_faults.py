"""The run under faults, in its short form, and the checker that judges it."""

import json
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal

import pytest

from benchmarks.faults import books
from benchmarks.faults.checker import Bubble, Chat, Heard, arrivals_after_take_over, fates, violations
from salesagent.local.process import CODE_ROOT

HELLO, PRICE = Heard("A", "received", 1, 10.0), Heard("B", "received", 2, 20.0)
GREETING, QUOTE = Bubble("Olá!", "read", 1, (11.0,)), Bubble("R$ 249", "sent", 2, (21.0,))
GOT_GREETING, GOT_QUOTE = (11.1, "Olá!"), (21.1, "R$ 249")
SOUND = Chat("5511900000101", {"A", "B"}, [HELLO, PRICE], [GREETING, QUOTE], [GOT_GREETING, GOT_QUOTE])
FROM_THE_PHONE = {"taken_over_at": 25, "seller_wrote_at": 24}


def quote_never_arrived(**changes):
    return {"bubbles": [GREETING, replace(QUOTE, **changes)], "received": [GOT_GREETING]}


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("lost", {"acknowledged": {"A", "B", "C"}}),
        ("stored twice", {"heard": [HELLO, PRICE, PRICE]}),
        ("stuck", {"heard": [HELLO, PRICE, Heard("C", "pending", None, 30)], "waits_for_staff": True}),
        ("stuck", quote_never_arrived(status="queued", attempts=()) | {"waits_for_staff": True}),
        ("neither answered nor shown", {"heard": [HELLO, PRICE, Heard("C", "received", 3, 30)]}),
        ("neither answered nor shown", quote_never_arrived(status="unknown")),
        ("neither answered nor shown", {"heard": [HELLO, PRICE, Heard("C", "received", 3, 30)], "taken_over_at": 25}),
        ("neither answered nor shown", {"heard": [HELLO, PRICE, Heard("C", "received", 3, 30, 29)]} | FROM_THE_PHONE),
        ("recorded as sent, but never received", quote_never_arrived() | {"waits_for_staff": True}),
        ("sent twice", {"received": [GOT_GREETING, GOT_QUOTE, GOT_QUOTE]}),
        ("sent with no record", {"received": [GOT_GREETING, GOT_QUOTE, (30, "Oi?")]}),
        ("out of order", {"received": [GOT_QUOTE, GOT_GREETING]}),
        ("out of order", {"heard": [replace(HELLO, turn=2), replace(PRICE, turn=1)]}),
        ("answered twice", {"heard": [HELLO, replace(PRICE, turn=1)]}),
        ("sent in quiet hours", {"bubbles": [GREETING, replace(QUOTE, is_unprompted=True)], "is_asleep": True}),
        ("sent after an opt-out", {"bubbles": [GREETING, replace(QUOTE, is_unprompted=True)], "opted_out_at": 20.5}),
        ("started after a take-over", {"taken_over_at": 20.5}),
    ],
)
def test_the_checker_catches(kind, changes):
    assert [found for found, _ in violations(replace(SOUND, **changes))] == [kind]


@pytest.mark.parametrize(
    ("changes", "fate"),
    [
        ({}, "answered"),
        ({"bubbles": [GREETING, replace(QUOTE, status="unknown")]}, "answered"),
        ({"bubbles": [GREETING, replace(QUOTE, text="Olá!")], "received": [GOT_GREETING] * 2}, "answered"),
        (quote_never_arrived(status="unknown", shown_as_troubled=True), "shown to staff"),
        (quote_never_arrived(status="cancelled", attempts=()) | {"taken_over_at": 20.5}, "shown to staff"),
    ],
)
def test_the_checker_accepts(changes, fate):
    chat = replace(SOUND, **changes)
    assert (violations(chat), fates(chat)) == ([], {"A": "answered", "B": fate})


def test_a_late_webhook_of_a_message_that_the_seller_answered_from_the_phone_is_no_violation():
    chat = replace(SOUND, heard=[HELLO, PRICE, Heard("C", "received", 3, 30, 23)], **FROM_THE_PHONE)
    assert (violations(chat), fates(chat)["C"]) == ([], "shown to staff")


def test_a_send_that_began_before_a_take_over_and_arrived_after_is_reported_but_no_violation():
    chat = replace(SOUND, taken_over_at=21.05)
    assert (violations(chat), arrivals_after_take_over(chat)) == ([], [pytest.approx(0.05)])


TOTAL = Decimal(80)
PAID = books.Purchase("5511900000101", "paid", 2, TOTAL, (TOTAL,), ("processed",))
UNPAID = books.Purchase("5511900000102", "awaiting_payment", 1, TOTAL, (), ("action_required",))
PAID_TOO_LATE = replace(UNPAID, status="cancelled", charges=("processed",))


@pytest.mark.parametrize(
    ("kinds", "purchases", "left"),
    [
        ([], [PAID, UNPAID], 1),
        ([], [replace(PAID_TOO_LATE, waits_for_staff=True)], 3),
        ([], [replace(PAID, charges=("canceled",), confirmed_by_staff=True)], 1),
        (["ordered twice"], [UNPAID, UNPAID], 3),
        (["charged twice"], [replace(UNPAID, charges=UNPAID.charges * 2)], 3),
        (["sold twice"], [replace(PAID, sales=(TOTAL, TOTAL))], 1),
        (["the ledger differs"], [replace(PAID, sales=())], 1),
        (["paid with no money"], [replace(PAID, charges=("canceled",))], 1),
        (["money unnoticed"], [replace(UNPAID, charges=("processed",))], 3),
        (["money unnoticed"], [PAID_TOO_LATE], 3),
        (["still payable"], [replace(UNPAID, status="cancelled")], 3),
        (["stock does not add up"], [PAID], 0),
        (["stock does not add up"], [PAID, replace(UNPAID, units=2)], 1),
    ],
)
def test_the_books_of_a_shop_that_stocked_three(kinds, purchases, left):
    assert [kind for kind, *_ in books.violations(purchases, 3, left)] == kinds


NINE, TEN = (books.Booking("5511900000101", 3600 * hour, 3600 * hour + 1800) for hour in (9, 10))


@pytest.mark.parametrize(
    ("kinds", "bookings", "told"),
    [
        ([], [NINE, replace(TEN, phone="2")], {NINE.phone}),
        (["booked twice"], [NINE, TEN], set()),
        (["two at one time"], [NINE, replace(NINE, phone="2", start=NINE.start + 900)], set()),
        (["told of no booking"], [NINE], {"2"}),
    ],
)
def test_the_book_of_a_barber(kinds, bookings, told):
    assert [kind for kind, *_ in books.of_bookings(bookings, told)] == kinds


def run(*options):
    command = [sys.executable, "-m", "benchmarks.faults", "--short", "--json", *options]
    with subprocess.Popen(command, cwd=CODE_ROOT, stdout=subprocess.PIPE) as process:
        try:
            return json.loads(process.communicate(timeout=1200)[0]), process.returncode
        finally:
            process.terminate()  # which lets it clean up


@pytest.mark.faults
def test_no_message_order_charge_sale_or_booking_is_lost_or_doubled_while_everything_fails_in_turn():
    report, code = run()
    assert (report["violations"], code) == ([], 0)
    assert (report["messages acknowledged"], len(report["faults"])) == (150, 16)
    assert report["their fates"]["answered"] >= 50
    assert report["take-overs"] and any(report["calls that met a fault"].values())
    assert report["sales"] and report["charges at the provider"]["processed"]
    assert report["appointments"]["booked"] and report["the campaign"]["sent"]


@pytest.mark.faults
def test_with_the_lease_broken_the_run_fails():
    report, code = run(
        "--break-lease",
        "--rounds=0",
        "--seconds=3",
        "--leads=20",
        "--buyers=0",
        "--bookers=0",
        "--readers=0",
        "--messages-each=1",
    )
    assert "answered twice" in {kind for kind, *_ in report["violations"]}
    assert code == 1
