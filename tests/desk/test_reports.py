from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest
from django.utils import translation

from conversations.channels import internal
from conversations.crm import handoff
from desk.reports import period
from desk.reports.costs import Cost
from desk.templatetags import figures
from leads.models import Lead, LeadEvent, Objection, StageChange
from memory.models import Spend
from tests.desk.histories import ago, ended, new_lead, queries_of, row, turn, walked, wrote

PAGES = ["", "sources/", "team/", "objections/", "cost/", "speed/"]


@pytest.fixture
def report(as_manager):
    return lambda page="": as_manager.get(f"/admin/reports/{page}")


def table(rows, *columns):
    return [tuple(line[column] for column in columns) for line in rows]


def yesterday(business, name="Ana", **fields):
    return new_lead(business, name, created_at=ago(days=1), **fields)


def objected(lead, kind="price", reply="Posso parcelar.", minutes=5):
    at = lead.created_at + timedelta(minutes=minutes)
    answer = turn(lead, reply=reply, at=at, cost=0)
    wrote(lead, text="Achei caro", turn=answer, at=at)
    row(Objection, lead, cycle=lead.cycle, kind=kind, turn=answer, at=at)
    return lead


def busy_lead(business, **fields):
    lead = walked(yesterday(business, source="ad", ad={"id": "1", "title": "Verão"}, **fields), understand=1, close=9)
    turn(objected(lead), cost=1, prompt_tokens=10, node_trace=[{"node": "read", "ms": 5}])
    row(Spend, lead, cost=1, prompt_tokens=10)
    row(LeadEvent, lead, type="handoff", data={"reason": "no_answer", "handled_by": "waiting"})
    wrote(lead, "seller")
    return ended(lead, "won", amount=100)


def test_conversion_counts_the_furthest_that_each_new_lead_got(business, report):
    yesterday(business)
    walked(yesterday(business), understand=2)
    walked(yesterday(business), understand=4, present=10, objection=20)
    walked(yesterday(business), close=30, qualify=40)
    ended(walked(yesterday(business), understand=6, present=8), "won", amount=1990)
    ended(walked(new_lead(business, created_at=ago(days=40)), understand=500), "won", amount=10)

    shown = report().context
    steps = table(shown["steps"], "key", "leads")
    assert steps == [("qualify", 5), ("understand", 4), ("present", 3), ("close", 2), ("won", 1)]
    stays = table(shown["stays"], "key", "stays", "seconds")
    assert stays == [("qualify", 4, 300), ("understand", 2, 240), ("present", 1, 600), ("close", 1, 600)]
    assert (shown["sales"], shown["revenue"]) == (2, 2000)


def test_neither_a_pin_nor_the_rest_between_cycles_is_a_stay(business, report):
    lead = yesterday(business)
    for minutes, cycle, origin, target, reason in [
        (1, 1, "qualify", "qualify", "override"),
        (10, 1, "qualify", "present", "fields_known"),
        (600, 2, "present", "qualify", "new_cycle"),
        (630, 2, "qualify", "understand", "fields_known"),
    ]:
        at = lead.created_at + timedelta(minutes=minutes)
        row(StageChange, lead, at=at, cycle=cycle, origin=origin, target=target, reason=reason)
    assert table(report().context["stays"], "key", "stays", "seconds") == [("qualify", 2, 20 * 60)]


def test_losses_add_up_by_reason(business, report):
    for outcome, reason in [("lost", "Caro"), ("lost", "Caro"), ("lost", "unresponsive"), ("lost", ""), ("won", "")]:
        ended(yesterday(business), outcome, reason=reason)
    ended(yesterday(business), "lost", reason="Caro", at=ago(days=45))
    losses = table(report().context["losses"], "label", "leads")
    assert losses == [("Caro", 2), ("No reason given", 1), ("Stopped answering", 1)]


def test_sources_and_ads_show_what_their_leads_brought(business, report):
    summer = {"source": "ad", "ad": {"id": "7", "title": "Verão"}}
    ended(walked(yesterday(business, **summer), understand=1), "won", amount=500)
    walked(yesterday(business, **summer), understand=1)
    yesterday(business, source="ad", ad={"id": "8", "title": ""})
    yesterday(business)
    shown, columns = report("sources/").context, ("label", "qualify", "understand", "won", "revenue")
    assert table(shown["sources"], *columns) == [("WhatsApp ad", 3, 2, 1, 500), ("Not known", 1, 0, 0, 0)]
    assert table(shown["ads"], *columns) == [("Verão", 2, 2, 1, 500), ("8", 1, 0, 0, 0)]


def test_the_first_reply_is_the_first_that_really_left(business, report):
    start = ago(hours=5)

    def chat(*replies):
        lead = yesterday(business)
        wrote(lead, at=start)
        for seconds, author, fields in replies:
            wrote(lead, author, at=start + timedelta(seconds=seconds), **fields)

    chat((8, "agent", {}), (9000, "agent", {}))
    chat((1, "seller", {"purpose": "automatic"}), (5, "agent", {"status": "cancelled"}), (120, "seller", {}))
    chat((-500, "seller", {}), (5, "agent", {"claimed_at": start + timedelta(hours=2)}))
    chat((5, "agent", {"status": "failed"}))
    yesterday(business, "Never wrote")
    shown = report("team/").context
    assert (shown["wrote"], shown["first_reply"]) == (4, 120)
    assert [band["leads"] for band in shown["bands"]] == [1, 1, 0, 1, 0, 1]


def test_hand_offs_and_sellers(business, manager, seller, report):
    def asked(owner):
        lead = yesterday(business, owner=owner)
        handoff.ask_for_person(lead, "asked_for_person")
        lead.save()
        return lead, lead.events.get(type="handoff").at

    served, at = asked(seller)
    handoff.take_over(served, by=seller)
    wrote(served, "seller", at=at + timedelta(minutes=10))
    ended(served, "won", amount=300)
    returned, at = asked(seller)
    handoff.hand_back(returned, by=seller)
    wrote(returned, "seller", at=at + timedelta(days=9))
    taken = yesterday(business)
    handoff.take_over(taken, by=manager)
    ended(taken, "lost")
    yesterday(business)

    shown = report("team/").context
    assert table(shown["handoffs"], "reason", "times") == [("asked_for_person", 2), ("taken_over", 1)]
    assert table(shown["sellers"], "label", "leads", "won", "lost", "revenue", "wait") == [
        ("sergio", 2, 1, 0, 300, 600),
        ("marta", 1, 0, 1, 0, None),
        ("No owner", 1, 0, 0, 0, None),
    ]


def test_objections_count_only_what_came_later_in_the_same_cycle(business, report):
    twice = objected(objected(yesterday(business, "Ana"), reply="Ana, posso parcelar."), reply="Que tal?", minutes=6)
    walked(twice, objection=5, close=9)
    ended(objected(yesterday(business, "Bia Lima"), reply="Bia, posso parcelar."), "won")
    objected(walked(yesterday(business, "Closed before"), close=1, objection=5))
    came_back = ended(objected(yesterday(business, "Came back"), reply="Entendo."), "lost")
    came_back.cycle = 2
    ended(walked(came_back, close=60), "won")
    doubter = objected(yesterday(business, "Davi"), "trust", "Temos garantia.")

    page = report("objections/")
    columns = ("times", "leads", "closed", "won")
    assert table(page.context["kinds"], "kind", *columns) == [("price", 5, 4, 2, 1), ("trust", 1, 1, 0, 0)]
    assert table(page.context["answers"], "reply", *columns) == [("…, posso parcelar.", 2, 2, 2, 1)]
    assert '2 <span class="desk-muted">(50%)' in page.text
    page = report("objections/?kind=trust")
    assert table(page.context["chats"], "lead", "text", "reply") == [(doubter, "Achei caro", "Temos garantia.")]
    assert f"/admin/inbox/{doubter.pk}/" in page.text


def test_cost_goes_by_the_business_s_days_and_includes_summaries(business, report):
    def utc(day, hour):
        return datetime(2026, 3, day, hour, tzinfo=UTC)

    first, second = (walked(new_lead(business, created_at=utc(9, 12)), understand=1) for _ in range(2))
    ended(first, "won", at=utc(10, 12))
    turn(first, at=utc(9, 2), cost=50, prompt_tokens=1)  # still the 8th in São Paulo
    turn(first, at=utc(10, 2), cost="0.25", prompt_tokens=100, completion_tokens=10)
    turn(second, at=utc(10, 3), cost="0.5", prompt_tokens=200, completion_tokens=20, dropped=True)
    row(Spend, first, at=utc(11, 2), cost="0.25", prompt_tokens=60, completion_tokens=10)

    shown = report("cost/?first=2026-03-09&last=2026-03-10").context
    days = table(shown["days"], "day", "tokens_in", "tokens_out", "known")
    assert days == [(date(2026, 3, 10), 260, 30, 0.75), (date(2026, 3, 9), 100, 10, 0.25)]
    assert (shown["per_qualified"], shown["per_sale"]) == (Cost(Decimal("0.5")), Cost(Decimal(1)))
    assert (shown["tokens_per_qualified"], shown["tokens_per_sale"]) == (200, 400)
    assert shown["charts"]["cost"]["y"] == [0.25, 0.75]


def test_an_unknown_cost_is_never_shown_as_zero(business, report):
    lead = ended(yesterday(business), "won")
    turn(lead, cost=None, prompt_tokens=100)
    turn(lead, cost=0, mode="guided")
    shown = report("cost/").context
    assert [figures.cost(cost) for cost in (shown["total"], shown["per_sale"])] == ["Unknown", "Unknown"]
    assert shown["charts"]["cost"]["y"][-1] is None
    turn(lead, cost="0.0123")
    assert "At least US$ 0.0123" in report("cost/").text


def test_nodes_show_time_calls_and_failures(business, report):
    lead = yesterday(business)
    for read in ({"ms": 100, "model_calls": 1}, {"ms": 300.0}, {"ms": 9000, "model_calls": 3, "failure": "unusable"}):
        turn(lead, node_trace=[{"node": "read", **read}, {"node": "check", "ms": 2, "verdict": "ok"}])
    nodes = table(report("speed/").context["nodes"], "node", "runs", "median", "slow", "calls", "failures")
    assert nodes == [("read", 3, 0.3, 9, 4, 1), ("check", 3, 0.002, 0.002, 0, 0)]


def test_a_real_turn_shows_in_the_reports(business, model, report):
    answered = internal.say(internal.start_chat(business, is_test=False), "Oi, tudo bem?")
    nodes = report("speed/").context["nodes"]
    assert [line["node"] for line in nodes] == ["read", "act", "qualify", "check"]
    assert sum(line["calls"] for line in nodes) == len(answered.calls) > 0
    assert report("cost/").context["total"] == Cost(answered.cost)
    assert report("team/").context["bands"][0]["leads"] == 1


def test_only_this_business_s_real_leads_count(business, other_business, report):
    def bodies():
        return [report(page).text.split("report-dates")[1].split("are left out")[0] for page in PAGES]

    empty = bodies()
    busy_lead(business, is_test=True), busy_lead(other_business)
    assert bodies() == empty
    busy_lead(business, kind="customer"), busy_lead(business, kind="ignored")
    shown = report().context
    assert (shown["steps"][0]["leads"], shown["sales"]) == (0, 2)  # a sale stays, whatever its buyer becomes
    busy_lead(business)
    assert all(now != before for now, before in zip(bodies(), empty, strict=True))


def test_more_leads_cost_no_more_queries_and_their_words_stay_text(business, seller, as_manager, report):
    busy_lead(business, owner=seller)
    few = [queries_of(as_manager, f"/admin/reports/{page}") for page in PAGES]
    for _ in range(5):
        busy_lead(business, owner=seller)
    assert [queries_of(as_manager, f"/admin/reports/{page}") for page in PAGES] == few
    script = "<script>alert(1)</script>"
    ended(objected(yesterday(business), reply=script), "lost", reason=script)
    Lead.objects.update(name=script, source=script, ad={"id": script, "title": script})
    assert not any(script in report(page).text for page in PAGES)


def test_a_busy_period_says_that_its_times_are_from_the_latest_leads(business, report, monkeypatch):
    for module in ("period", "funnel"):
        monkeypatch.setattr(f"{period.__package__}.{module}.SAMPLE", 2)
    for minutes in (100, 2, 4):
        walked(yesterday(business), understand=minutes)
    page = report()
    assert (page.context["newcomers"], page.context["stays"][0]["seconds"]) == (3, 180)
    assert "In a period this busy" in page.text


def test_the_period_holds_from_one_report_to_the_next(report):
    report("?days=7")
    assert len(report("cost/").context["period"].days) == 7


@pytest.mark.parametrize(
    "query",
    ["days=3", "first=x", "first=2026-01-01", "first=2026-02-01&last=2026-01-01", "first=9999-12-31&last=9999-12-31"],
)
def test_a_period_that_cannot_be_is_refused(report, query):
    page = report(f"?{query}")
    assert [message.level_tag for message in page.context["messages"]] == ["error"]
    assert len(page.context["period"].days) == 30


def test_reports_are_for_managers(as_seller):
    assert {as_seller.get(f"/admin/reports/{page}").status_code for page in PAGES} == {403}


def test_figures_read_as_the_reader_s_language_has_them():
    with translation.override("pt-br"):
        assert [figures.duration(s) for s in (0.25, 8, 90, 7200, None)] == ["250 ms", "8 s", "1,5 min", "2 h", "—"]
        amounts = [figures.dollars(Decimal(amount)) for amount in ("1234.5", "0.0123", "0.00002")]
        assert amounts == ["US$ 1.234,50", "US$ 0,0123", "US$ 0,00002"]
    assert [figures.share(*pair) for pair in ((1, 3), (1, 500), (0, 5), (0, 0))] == ["33%", "<1%", "0%", "—"]


def test_a_hand_off_that_is_taken_after_midnight_counts_once(business, as_manager):
    lead = new_lead(business, created_at=ago(days=9))
    midnight = business.local_time().replace(hour=0, minute=0, second=0)
    for minutes, handler, reason in ((-1, "waiting", "asked_for_person"), (1, "human", "taken_over")):
        at = midnight - timedelta(days=2, minutes=-minutes)
        row(LeadEvent, lead, type="handoff", at=at, data={"reason": reason, "handled_by": handler})
    days = [(midnight - timedelta(days=back)).date().isoformat() for back in (3, 2)]
    pages = [as_manager.get("/admin/reports/team/", {"first": day, "last": day}) for day in days]
    assert [sum(line["times"] for line in page.context["handoffs"]) for page in pages] == [1, 0]


def test_a_lead_who_objects_in_two_cycles_and_a_source_in_two_spellings_count_once(business, report):
    lead = objected(yesterday(business, source="Instagram"))
    lead.cycle = 2
    objected(lead, minutes=9).save()
    yesterday(business, source="instagram ")
    assert table(report("objections/").context["kinds"], "leads", "times") == [(1, 2)]
    assert table(report("sources/").context["sources"], "qualify") == [(2,)]
