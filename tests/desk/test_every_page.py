"""Every page in the URL configuration opens, for a business that has every kind of row. A new page joins by itself."""

import re
from collections import defaultdict

from django.contrib.auth.models import User
from django.urls import reverse

from conversations.models import Notice
from desk.navigation import ENTRIES
from tests.desk.form_pages import soup_of, url
from tests.desk.marked_rows import mark_business, mark_variants
from tests.desk.routes import routes
from tests.staff import client_of, hire

BUSINESS = 9001
# They show no row of a business, or need more in their address than an id. Each has tests of its own.
NOT_OPENED = re.compile(
    r"admin/.*|set_language|app_list|view_on_site|autocomplete|login|join|moved|auth_group_\w+|\w+_action"
)


def test_every_page_opens_whatever_its_rows_hold(db, model, evolution, clock):
    business = mark_business(BUSINESS, evolution.url)
    ids = [BUSINESS, *mark_variants(business, evolution.url)]
    user = hire(business, "marta", "manager")
    User.objects.filter(pk=user.pk).update(is_superuser=True)
    type(business).objects.update(is_demo=True)
    client, statuses, crashes = client_of(user), defaultdict(set), []
    client.raise_request_exception = False

    for name, address, keys in routes():
        if not address.startswith("/admin/") or NOT_OPENED.fullmatch(name):
            continue
        for pk in ids if keys else ids[:1]:
            response = client.get(path := address % dict.fromkeys(keys, pk))
            statuses[name].add(response.status_code)
            if response.status_code >= 500:
                crashes.append(f"{path}: {response.exc_info[1]!r}"[:300])
            if response.status_code == 405:  # it only takes a POST
                break

    assert not crashes, "\n".join(crashes)
    assert {name: found for name, found in statuses.items() if not found & {200, 405}} == {}
    assert {tab.url_name for entry in ENTRIES for tab in entry.tabs} <= statuses.keys()


def test_integrations_lists_an_alert_that_went_to_a_person(as_manager, business):
    Notice.objects.create(business=business, via="email", recipient="marta@example.com")
    assert "marta@example.com" in soup_of(as_manager.get(url("integrations"))).select_one(".desk-table").text


def test_the_sidebar_and_the_tabs_follow_the_role_and_the_address(as_manager, as_seller):
    def shown(client, address):
        soup = soup_of(client.get(address))
        sidebar = {link.select("span")[-1].text: link for link in soup.select("#nav-sidebar-apps a")}
        marked = [title for title, link in sidebar.items() if "active" in link["class"]]
        return sidebar, marked, [tab.text for tab in soup.select(".desk-tabs a[aria-current]")], soup

    sidebar, marked, current, _ = shown(as_manager, url("offers_import"))
    assert (len(sidebar), marked, current) == (len(ENTRIES), ["Playbook"], ["Offers"])

    sidebar, marked, current, soup = shown(as_seller, url("knowledge_answer_changelist"))
    assert list(sidebar) == "Today Inbox Board Leads Orders Agenda Knowledge Playground Settings".split()  # noqa: SIM905
    assert sidebar["Settings"]["href"] == reverse("admin:my_alerts")
    assert (marked, current) == (["Knowledge"], ["Questions and answers"])
    assert "Unanswered" not in soup.select_one(".desk-tabs").text
