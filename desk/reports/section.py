from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.navigation import Tab
from desk.reports import views

_TITLES = {
    "funnel": _("Funnel"),
    "sources": _("Sources"),
    "team": _("Team"),
    "objections": _("Objections"),
    "cost": _("Cost"),
    "speed": _("Speed"),
}
urlpatterns = [
    path("reports/" if name == "funnel" else f"reports/{name}/", views.report, {"name": name}, name=f"report_{name}")
    for name in _TITLES
]
tabs = [Tab("reports", title, f"admin:report_{name}", role="manager") for name, title in _TITLES.items()]
