"""A lead's wait while something else goes on: a large campaign, or another business's server or model that hangs."""

import time
from collections.abc import Iterator
from itertools import count, islice

import httpx
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.utils import timezone

from benchmarks.stack.bench import Bench, Figure, Tenant, at_once, percentile, wait_for
from benchmarks.stack.installation import create_business
from benchmarks.stack.providers import HANGING_MODEL, Webhook, WhatsApp
from benchmarks.stack.talk import lines_of
from conversations.models import Channel
from leads.catalogue import playbook_of, publish_playbook
from leads.models import Lead, Segment
from tests.standins.scripted import HANG

LEADS, STUCK, TIMED, MODEL_SECONDS = 50_000, 200, 100, 0.2


class _Talk:
    """Four leads at a time, each for five turns."""

    def __init__(self, bench: Bench) -> None:
        self.tenant, self.chats, self.leads = bench.tenant(), bench.scaled(TIMED // 20, 1), count()
        bench.model.seconds = MODEL_SECONDS
        self.p95(1)

    def p95(self, chats: int = 0) -> float:
        def talk(_: int) -> list[float]:
            leads = list(islice(self.leads, chats or self.chats))
            return [self.tenant.ask(lead, text) for lead in leads for text in islice(lines_of(lead), 5)]

        return percentile((wait for waits in at_once(talk, range(4)) for wait in waits), 95)


def _slowdown(name: str, calm: float, busy: float, most: float, **data: object) -> Figure:
    value = f"{busy:.2f} s, {busy / calm:.2f} times {calm:.2f} s"
    return Figure(f"Replies' p95 {name}", value, f"at most {most} times", busy <= most * calm, data)


def measure_campaign(bench: Bench) -> Iterator[Figure]:
    with bench.product():
        talk, size = _Talk(bench), bench.scaled(LEADS)
        business, playbook = talk.tenant.business, playbook_of(talk.tenant.business)
        publish_playbook(business, playbook.model_copy(update={"quiet_until": playbook.quiet_from}))
        agreed = {"business": business, "source": "list", "consent_on": timezone.localdate()}
        Lead.objects.bulk_create((Lead(**agreed, name="Ana", phone=f"+551193{n:07}") for n in range(size)), 5000)
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
        segment = Segment.objects.create(business=business, name="List", filters={"sources": ["list"]})
        channel = Channel.objects.get(business=business, slug="shop")
        campaign = business.campaigns.create(name="News", channel=channel, segment=segment, text="Oi, {first_name}!")
        calm, before = talk.p95(), bench.megabytes().total()
        with _as_manager(bench) as browser:
            browser.get(page := f"/admin/conversations/campaign/{campaign.pk}/").raise_for_status()
            started = time.monotonic()
            browser.post(f"{page}do/start/", headers={"X-CSRFToken": browser.cookies["csrftoken"]}).raise_for_status()
            seconds = time.monotonic() - started
        yield Figure(f"Starting a campaign for {size:,} leads", f"{seconds:.2f} s", "within 2 s", seconds <= 2)
        busy = talk.p95()
        wait_for("The campaign", campaign.recipients.filter(message__status="sent").exists)
        after, sent = bench.megabytes().total(), campaign.recipients.exclude(sent_at=None).count()
        yield _slowdown("while it runs", calm, busy, 1.2, listed=campaign.recipients.count(), sent=sent)
        yield Figure("Memory meanwhile", f"{after - before:+} MB on {before} MB")


def _as_manager(bench: Bench) -> httpx.Client:
    client = Client()
    client.force_login(User.objects.get_or_create(username="manager", is_staff=True, is_superuser=True)[0])
    cookies = {"sessionid": client.cookies["sessionid"].value}
    return httpx.Client(base_url=f"http://127.0.0.1:{bench.port}", cookies=cookies, follow_redirects=True, timeout=60)


def measure_hangs(bench: Bench) -> Iterator[Figure]:
    for what in ("WhatsApp server", "model"):
        with bench.product(), WhatsApp() as theirs:
            talk, stuck = _Talk(bench), bench.scaled(STUCK)
            other = create_business("other", theirs.settings, quiet_seconds=0)
            if what == "model":
                type(other).objects.filter(pk=other.pk).update(llm_model=HANGING_MODEL)
            else:
                theirs.fail(HANG, times=10 * stuck)
            calm, neighbour, started = talk.p95(), Tenant(other, Webhook(bench.port, "other"), theirs), time.time()
            for lead in range(stuck):
                neighbour.write(lead, next(lines_of(lead)))
            if what != "model":
                wait_for("Their replies", lambda other=other, stuck=stuck: other.turns.count() >= stuck)
            yield _slowdown(f"while another business's {what} hangs under {stuck} replies", calm, talk.p95(), 2)
            if what == "model":
                wait_for(
                    "A guided reply",
                    lambda theirs=theirs: any(not each.empty() for each in [*theirs.arrivals.values()]),
                )
                first = min(each.get()[0] for each in [*theirs.arrivals.values()] if not each.empty()) - started
                yield Figure("Its first guided reply", f"{first:.0f} s", "within 30 s", first <= 30)
