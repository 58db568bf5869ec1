"""The sidebar's entries, and the tabs under each."""

from dataclasses import dataclass
from typing import Any, Literal

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from desk.access import access_of, user_of


@dataclass(frozen=True)
class Tab:
    """It counts as open on every address that begins with its own."""

    title: Any
    url_name: str
    role: Literal["member", "manager", "superuser"] = "member"

    @property
    def url(self) -> str:
        return reverse(f"admin:{self.url_name}")


@dataclass(frozen=True)
class Entry:
    """It leads to the first of its tabs that the user may open."""

    title: Any
    icon: str
    tabs: list[Tab]


ENTRIES = [
    Entry(_("Today"), "wb_sunny", [Tab(_("Today"), "today")]),
    Entry(_("Inbox"), "forum", [Tab(_("Inbox"), "inbox")]),
    Entry(_("Board"), "view_kanban", [Tab(_("Board"), "board")]),
    Entry(
        _("Leads"),
        "group",
        [
            Tab(_("Leads"), "leads_lead_changelist"),
            Tab(_("Tasks"), "leads_task_changelist"),
            Tab(_("Segments"), "leads_segment_changelist", "manager"),
            Tab(_("Tags"), "leads_tag_changelist", "manager"),
            Tab(_("Saved replies"), "conversations_savedreply_changelist", "manager"),
        ],
    ),
    Entry(_("Campaigns"), "campaign", [Tab(_("Campaigns"), "conversations_campaign_changelist", "manager")]),
    Entry(_("Orders"), "receipt_long", [Tab(_("Orders"), "sales_order_changelist")]),
    Entry(
        _("Agenda"),
        "calendar_month",
        [Tab(_("Agenda"), "agenda"), Tab(_("Calendars"), "sales_calendar_changelist", "manager")],
    ),
    Entry(
        _("Knowledge"),
        "menu_book",
        [
            Tab(_("Documents"), "documents"),
            Tab(_("Questions and answers"), "knowledge_answer_changelist"),
            Tab(_("Unanswered"), "knowledge_gap_changelist", "manager"),
            Tab(_("Proposed answers"), "knowledge_proposal_changelist", "manager"),
            Tab(_("What leads can be told"), "knowledge_told"),
            Tab(_("Try a question"), "knowledge_search"),
        ],
    ),
    Entry(
        _("Playbook"),
        "route",
        [
            Tab(_("Playbook"), "playbook", "manager"),
            Tab(_("Offers"), "leads_offer_changelist", "manager"),
            Tab(_("Guided set-up"), "setup", "manager"),
            Tab(_("Versions"), "playbook_versions", "manager"),
            Tab(_("Replays"), "replays", "manager"),
            Tab(_("Corrections"), "corrections", "manager"),
        ],
    ),
    Entry(_("Playground"), "science", [Tab(_("Playground"), "playground")]),
    Entry(
        _("Reports"),
        "bar_chart",
        [
            Tab(_("Funnel"), "report_funnel", "manager"),
            Tab(_("Sales"), "sales_sale_changelist", "manager"),
            Tab(_("Sources"), "report_sources", "manager"),
            Tab(_("Team"), "report_team", "manager"),
            Tab(_("Objections"), "report_objections", "manager"),
            Tab(_("Cost"), "report_cost", "manager"),
            Tab(_("Speed"), "report_speed", "manager"),
        ],
    ),
    Entry(
        _("Settings"),
        "settings",
        [
            Tab(_("Business"), "business_settings", "manager"),
            Tab(_("WhatsApp numbers"), "numbers", "manager"),
            Tab(_("Language model"), "model_settings", "manager"),
            Tab(_("Payments"), "payment_settings", "manager"),
            Tab(_("Delivery zones"), "sales_zone_changelist", "manager"),
            Tab(_("Team"), "team", "manager"),
            Tab(_("My alerts"), "my_alerts"),
            Tab(_("Unreadable events"), "conversations_rawevent_changelist", "manager"),
            Tab(_("Integrations"), "integrations", "manager"),
            Tab(_("All users"), "auth_user_changelist", "superuser"),
        ],
    ),
]


def sidebar(request: HttpRequest) -> list[dict[str, Any]]:
    """Unfold's `SIDEBAR["navigation"]`."""
    entries = _entries_for(request)
    current = _open_tab(request, entries)
    items = [
        {"title": entry.title, "icon": entry.icon, "link": entry.tabs[0].url, "active": current in entry.tabs}
        for entry in entries
    ]
    return [{"items": items}]


def tabs(request: HttpRequest) -> dict[str, Any]:
    """The open tab and those beside it. Unfold's own `TABS` show only on the pages of a model."""
    entries = _entries_for(request)
    current = _open_tab(request, entries)
    return {"desk_tab": current, "desk_tabs": next((entry.tabs for entry in entries if current in entry.tabs), [])}


def _entries_for(request: HttpRequest) -> list[Entry]:
    access = access_of(request)
    allowed = {"member": access.business, "manager": access.is_manager, "superuser": user_of(request).is_superuser}
    entries = (Entry(entry.title, entry.icon, [tab for tab in entry.tabs if allowed[tab.role]]) for entry in ENTRIES)
    return [entry for entry in entries if entry.tabs]


def _open_tab(request: HttpRequest, entries: list[Entry]) -> Tab | None:
    home = reverse("admin:index")
    by_url = {tab.url: tab for entry in entries for tab in entry.tabs}
    matching = [url for url in by_url if request.path == url or (url != home and request.path.startswith(url))]
    return by_url[max(matching, key=len)] if matching else None
