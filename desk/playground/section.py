from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.navigation import Tab
from desk.playground import views

urlpatterns = [
    path("playground/", views.playground, name="playground"),
    path("playground/say/", views.say, name="playground_say"),
    path("playground/restart/", views.restart, name="playground_restart"),
]
tabs = [Tab("playground", _("Playground"), "admin:playground")]
