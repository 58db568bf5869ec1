from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.navigation import Tab
from desk.replay import signals, views

urlpatterns = [
    path("playbook/replays/", views.choose, name="replays"),
    path("playbook/replays/start/", views.start, name="replay_start"),
    path("playbook/replays/<int:pk>/", views.results, name="replay"),
    path("playbook/replays/<int:pk>/stop/", views.stop, name="replay_stop"),
    path("playbook/replays/<int:pk>/publish/", views.publish, name="replay_publish"),
    path("playbook/corrections/", signals.index, name="corrections"),
    path("inbox/message/<int:pk>/signal/", signals.signal, name="message_signal"),
    path("inbox/<int:pk>/scenario/", views.scenario, name="lead_scenario"),
]
tabs = [
    Tab("playbook", _("Replays"), "admin:replays", role="manager", order=40),
    Tab("playbook", _("Corrections"), "admin:corrections", role="manager", order=50),
]
