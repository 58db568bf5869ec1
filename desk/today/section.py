from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.navigation import Tab
from desk.today import views

urlpatterns = [path("", views.today, name="today")]
tabs = [Tab("today", _("Today"), "admin:today")]
