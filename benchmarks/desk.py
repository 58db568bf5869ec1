"""How fast the desk's pages answer for a large business: python -m benchmarks.desk [--leads N] [--requests N]

SQL makes a year of history: 100,000 leads with ten messages each, and turns, stage changes, objections, events and
results in proportion. Each page is fetched whole through Django, as a logged-in user, with no network in between.
The run makes a database of its own, and drops it at the end.
"""

import argparse
import statistics
import sys
import time

from benchmarks.search import own_database  # sets Django up

# isort: split
from django.contrib.auth.models import User
from django.test import Client, override_settings

from benchmarks.desk_history import make_history
from salesagent.local.preparation import embedded_servers

PAGE_MS, REPORT_MS = 300, 1000
LEADS = "/admin/leads/lead/"
PAGES = {
    "Today": "/admin/",
    "Inbox": "/admin/inbox/",
    "Inbox, waiting": "/admin/inbox/?show=waiting",
    "Inbox, a chat": "/admin/inbox/77/",
    "Inbox, no match": "/admin/inbox/?q=zuleide",
    "Board": "/admin/board/",
    "Leads": LEADS,
    "Search, common name": f"{LEADS}?q=joao",
    "Search, no match": f"{LEADS}?q=zuleide",
    "Search, whole phone": f"{LEADS}?q=(11)+98000-0077",
    "Search, part of a phone": f"{LEADS}?q=0000077",
    "Inbox, words in messages": "/admin/inbox/?q=plano+anual",
    "Leads, a tag": f"{LEADS}?tag=1",
    "Leads, a segment": f"{LEADS}?segment=1",
    "Tasks": "/admin/leads/task/",
    "What needs me": "/admin/needs/",
    "Orders": "/admin/sales/order/",
    "Agenda": "/admin/agenda/",
}
FOR_MANAGERS = {"Tags": "/admin/leads/tag/", "Segments": "/admin/leads/segment/", "Sales": "/admin/sales/sale/"}
FOR_MANAGERS |= {
    "Campaigns": "/admin/conversations/campaign/",
    "A campaign to half of them": "/admin/conversations/campaign/1/",
    "A campaign's draft": "/admin/conversations/campaign/2/",
    "Leads, a campaign's": f"{LEADS}?campaign=1.read",
}
REPORTS = {
    f"Report {name or 'funnel/'} {days} days".replace("/", ","): f"/admin/reports/{name}?days={days}"
    for days in (30, 365)
    for name in ("", "sources/", "team/", "objections/", "cost/", "speed/")
}


def measure(user: User, pages: dict[str, str], target_ms: int, requests: int) -> bool:
    client, met = Client(), True
    client.force_login(user)
    print(f"\nAs {user.username}, at most {target_ms} ms at p95:")
    for name, url in pages.items():
        times = []
        for _ in range(1 + requests):
            started = time.perf_counter()
            response = client.get(url)
            times.append(1000 * (time.perf_counter() - started))
            assert response.status_code == 200, f"{url} answered {response.status_code}"
        del times[0]  # it compiled the templates
        p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
        verdict = "met" if p95 <= target_ms else "MISSED"
        print(f"{name:<30} p50 {statistics.median(times):5.0f} ms  p95 {p95:5.0f} ms  {verdict}", flush=True)
        met &= p95 <= target_ms
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--leads", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=20, help="for each page")
    options = parser.parse_args()
    with embedded_servers(embeddings=False), own_database(), override_settings(ALLOWED_HOSTS=["testserver"]):
        manager, seller = make_history(options.leads)
        runs = [(manager, PAGES | FOR_MANAGERS, PAGE_MS), (seller, PAGES, PAGE_MS), (manager, REPORTS, REPORT_MS)]
        results = [measure(*run, options.requests) for run in runs]
    sys.exit(not all(results))
