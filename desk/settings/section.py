from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.navigation import Tab
from desk.settings import business, events, model, numbers, team

urlpatterns = [
    path("settings/business/", business.edit, name="business_settings"),
    path("settings/model/", model.edit, name="model_settings"),
    path("settings/model/remove-key/", model.remove_key, name="model_remove_key"),
    path("settings/numbers/", numbers.index, name="numbers"),
    path("settings/numbers/new/evolution/", numbers.add, {"provider": "evolution"}, name="number_new_evolution"),
    path("settings/numbers/new/meta/", numbers.add, {"provider": "cloud"}, name="number_new_cloud"),
    path("settings/numbers/<int:pk>/", numbers.edit, name="number"),
    path("settings/numbers/<int:pk>/connect/", numbers.connect, name="number_connect"),
    path("settings/numbers/<int:pk>/state/", numbers.state, name="number_state"),
    path("settings/numbers/<int:pk>/live/", numbers.switch, name="number_live"),
    path("settings/numbers/<int:pk>/delete/", numbers.delete, name="number_delete"),
    path("settings/events/", events.index, name="unread_events"),
    path("settings/events/<int:pk>/", events.detail, name="unread_event"),
    path("settings/events/<int:pk>/process/", events.process, name="unread_event_process"),
    path("settings/events/<int:pk>/delete/", events.delete, name="unread_event_delete"),
    path("settings/team/", team.index, name="team"),
    path("settings/team/invite/", team.invite, name="team_invite"),
    path("settings/team/<int:pk>/", team.edit, name="member"),
    path("settings/team/<int:pk>/send/", team.send_again, name="member_send"),
    path("settings/team/<int:pk>/remove/", team.remove, name="member_remove"),
    path("settings/alerts/", team.own_alerts, name="my_alerts"),
    path("join/<str:token>/", team.join, name="join"),
]
tabs = [
    Tab("settings", _("Business"), "admin:business_settings", role="manager", order=10),
    Tab("settings", _("WhatsApp numbers"), "admin:numbers", role="manager", order=15),
    Tab("settings", _("Language model"), "admin:model_settings", role="manager", order=20),
    Tab("settings", _("Team"), "admin:team", role="manager", order=25),
    Tab("settings", _("My alerts"), "admin:my_alerts", order=30),
    Tab("settings", _("Unreadable events"), "admin:unread_events", role="manager", order=35),
]
