"""The sidebar and its tabs. A package of the desk joins in by having a module named `section`."""

import pkgutil
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from desk.access import access_of, user_of

ENTRIES = {
    "today": (_("Today"), "wb_sunny"),
    "inbox": (_("Inbox"), "forum"),
    "board": (_("Board"), "view_kanban"),
    "leads": (_("Leads"), "group"),
    "knowledge": (_("Knowledge"), "menu_book"),
    "playbook": (_("Playbook"), "route"),
    "playground": (_("Playground"), "science"),
    "reports": (_("Reports"), "bar_chart"),
    "settings": (_("Settings"), "settings"),
}


@dataclass(frozen=True)
class Tab:
    """A page under one of the sidebar's entries. It counts as open on every address that begins with its own."""

    entry: str
    title: Any
    url_name: str
    role: Literal["member", "manager", "superuser"] = "member"
    order: int = 50

    @property
    def url(self) -> str:
        return reverse(self.url_name)


@cache
def sections() -> list[ModuleType]:
    packages = [found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)]) if found.ispkg]
    names = (f"{__package__}.{package}.section" for package in packages)
    return [import_module(name) for name in names if find_spec(name)]


def navigation(request: HttpRequest) -> dict[str, Any]:
    """The sidebar in the shape that Unfold draws, and the tabs of the entry that is open."""
    access, home = access_of(request), reverse("admin:index")
    allowed = {"member": access.business, "manager": access.is_manager, "superuser": user_of(request).is_superuser}
    tabs = [tab for section in sections() for tab in getattr(section, "tabs", ()) if allowed[tab.role]]
    tabs.sort(key=lambda tab: tab.order)
    matching = (
        tab for tab in tabs if request.path == tab.url or (tab.url != home and request.path.startswith(tab.url))
    )
    current = max(matching, key=lambda tab: len(tab.url), default=None)
    open_entry = current.entry if current else ""
    items = [
        {"title": title, "icon": icon, "link": first.url, "active": key == open_entry, "has_permission": True}
        for key, (title, icon) in ENTRIES.items()
        if (first := next((tab for tab in tabs if tab.entry == key), None))
    ]
    siblings = [tab for tab in tabs if tab.entry == open_entry]
    return {"sidebar_navigation": [{"items": items}], "desk_tabs": siblings, "desk_tab": current}
