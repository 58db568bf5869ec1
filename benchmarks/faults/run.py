"""One run: traffic and faults together, then time to recover, then the verdict."""

import math
import random
import re
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from django.contrib.auth.models import User

from benchmarks.faults import checker, evidence
from benchmarks.faults.bookers import Bookers
from benchmarks.faults.buyers import Buyers
from benchmarks.faults.machine import Machine, running
from benchmarks.faults.providers import WAYS, Trouble, UnreliableMercadoPago, UnreliableModel, UnreliableWhatsApp
from benchmarks.faults.readers import Readers
from benchmarks.faults.traffic import Traffic
from benchmarks.stack.installation import create_business
from benchmarks.stack.providers import Webhook
from conversations.models import Message, Turn
from leads.models import Business, Lead
from salesagent.local.home import Home
from salesagent.local.process import say, wait_until
from salesagent.local.servers import Server

QUIET_SECONDS = 0.5
FIRST_CALL_SECONDS, RECOVERY_SECONDS = 15, 420
_EXCEPTION = re.compile(r"^([a-z_][\w.]*\.)?([A-Z]\w*(?:Error|Exception|Timeout|Shutdown|Exist|Violation))\b", re.M)


def run(options: Namespace, home: Home, servers: list[Server], model: UnreliableModel) -> dict:
    changes = {"lease_seconds": options.lease_seconds, "break_lease": options.break_lease}
    with (
        UnreliableWhatsApp() as whatsapp,
        UnreliableMercadoPago() as payments,
        running(home, servers, payments.url, **changes) as machine,
    ):
        create_business("shop", whatsapp.settings, quiet_seconds=QUIET_SECONDS, split_replies=True)
        evidence.note_attempts()
        traffic = Traffic(Webhook(machine.port, "shop", 30), whatsapp, User.objects.create_user("marcos"), options.seed)
        machine.wait_until_up()
        troubles = {"the model": model.trouble, "WhatsApp": whatsapp.trouble, "Mercado Pago": payments.trouble}
        traffic.plan(options.leads, options.messages_each, options.seconds)
        buyers = Buyers(traffic, payments, options.buyers)
        buyers.plan(options.seconds)
        bookers = Bookers(traffic, options.bookers)
        bookers.plan(options.seconds)
        readers = Readers(traffic, options.readers, options.seconds)
        everyone = traffic.chats | buyers.chats | bookers.chats | readers.chats
        with traffic:
            faults = _do_harm(machine, traffic, readers, troubles, options)
            recovery = _wait_to_recover(traffic, buyers, readers)
        machine.note_crashes()
        for phone, chat in everyone.items():
            arrivals = whatsapp.arrivals[phone]
            chat.received = [arrivals.get() for _ in range(arrivals.qsize())]
        evidence.fill_in(everyone)
        if options.log:
            Path(options.log).write_bytes(machine.log.read_bytes())
        calls = {f"{name} {way}": trouble.calls[way] for name, trouble in troubles.items() for way in WAYS}
        return _verdict(traffic, buyers, bookers, readers, options.leads * options.messages_each, machine.crashed) | {
            "faults": faults,
            "calls that met a fault": calls,
            "seconds to recover": round(recovery),
            "exceptions logged": Counter(name for _, name in _EXCEPTION.findall(machine.log.read_text())),
        }


def _do_harm(
    machine: Machine, traffic: Traffic, readers: Readers, troubles: dict[str, Trouble], options: Namespace
) -> Counter[str]:
    """Every fault once a round, in a seeded order, each with its own stretch of the traffic."""
    faults: dict[str, Callable[[], None]] = {
        "worker one is killed": partial(machine.kill_worker, 0),
        "worker two is killed": partial(machine.kill_worker, 1),
        "the web server is killed": machine.kill_web,
        "the broker is flushed": machine.flush_broker,
        "the broker restarts": machine.restart_broker,
        "PostgreSQL restarts": machine.restart_postgres,
        "WhatsApp's port is closed": partial(_close_port, traffic, options.seconds / 15),
    }
    slot = options.seconds / (options.rounds * (len(faults) + len(troubles) * len(WAYS)) + 1)
    for name, trouble in troubles.items():
        trouble.hang_seconds = options.lease_seconds or trouble.hang_seconds
        faults |= {f"{name} {way}": partial(_misbehave, traffic, trouble, way, slot / 4) for way in WAYS}
    chance, started = random.Random(options.seed), time.monotonic()
    order = [name for _ in range(options.rounds) for name in chance.sample(list(faults), len(faults))]
    for place, name in enumerate(order):
        traffic.release(place * slot, (place + 1) * slot)
        slot_ends = time.monotonic() + slot
        time.sleep(slot / 3)
        say(f"{time.monotonic() - started:5.0f} s: {name}")
        faults[name]()
        time.sleep(max(slot_ends - time.monotonic(), 0))
        machine.note_crashes()
        readers.keep_going()
    traffic.release(len(order) * slot, math.inf)
    return Counter(order)


def _misbehave(traffic: Traffic, trouble: Trouble, way: str, seconds: float) -> None:
    """For `seconds` from the first call that meets it."""
    Business.objects.update(guided_until=None)  # a circuit breaker left open by the last fault would stop every call
    met = trouble.calls[way]
    with trouble.spell(way):
        wait_until(lambda: trouble.calls[way] > met, FIRST_CALL_SECONDS)
        time.sleep(seconds)
    traffic.report_connection()


def _close_port(traffic: Traffic, seconds: float) -> None:
    """It comes back without a word, as a gateway that was restarted may."""
    traffic.whatsapp.stop()
    time.sleep(seconds)
    traffic.whatsapp.start()


def _wait_to_recover(traffic: Traffic, buyers: Buyers, readers: Readers) -> float:
    def is_quiet() -> bool:
        """A message can make a charge, a charge a message, and either more traffic."""
        readers.keep_going()
        looks = (lambda: traffic.is_delivered, evidence.is_drained, buyers.is_settled, readers.is_settled)
        return all(look() for look in looks * 2)

    started = time.monotonic()
    while not is_quiet() and time.monotonic() - started < RECOVERY_SECONDS:
        time.sleep(0.5)
    return time.monotonic() - started


def _verdict(
    traffic: Traffic, buyers: Buyers, bookers: Bookers, readers: Readers, planned: int, crashed: list[str]
) -> dict:
    chats = traffic.chats.values()
    violations, trade = buyers.verdict()
    of_campaign, campaign = readers.verdict()
    violations += bookers.violations() + of_campaign
    everyone = [*chats, *buyers.chats.values(), *bookers.chats.values(), *readers.chats.values()]
    violations += [(kind, chat.phone, proof) for chat in everyone for kind, proof in checker.violations(chat)]
    violations += [("a process crashed", "", name) for name in crashed]
    acknowledged = sum(len(chat.acknowledged) for chat in chats)
    if acknowledged < planned:
        violations.append(("never acknowledged", "", f"{planned - acknowledged} messages"))
    if odd := traffic.statuses.keys() - {0, 200, 503}:
        violations.append(("a webhook got neither 200 nor 503", "", str(odd)))
    late = [seconds for chat in chats for seconds in checker.arrivals_after_take_over(chat)]
    with_staff = Lead.objects.exclude(waiting_since=None, handoff_reason="")
    outgoing = Message.objects.filter(author=Message.Author.AGENT)
    return {
        "violations": violations,
        "messages acknowledged": acknowledged,
        "their fates": Counter(fate for chat in chats for fate in checker.fates(chat).values()),
        "webhook answers (0: none)": traffic.statuses,
        "turns": Counter(Turn.objects.filter(dropped=False).values_list("mode", flat=True)),
        "the agent's messages": Counter(outgoing.values_list("status", flat=True)),
        "received by WhatsApp": sum(len(chat.received) for chat in everyone),
        "leads with staff, by reason": Counter(with_staff.values_list("handoff_reason", flat=True)),
        "take-overs": sum(chat.taken_over_at is not None for chat in chats),
        "arrivals after a take-over, in ms": sorted(round(seconds * 1000) for seconds in late),
        **trade,
        "appointments": bookers.counts(),
        "the campaign": campaign,
        "sent first": Counter(
            Message.objects.filter(purpose__in=Message.UNPROMPTED)
            .exclude(provider_id="")
            .values_list("purpose", flat=True)
        ),
    }
