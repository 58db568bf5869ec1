from django.urls import path
from django.utils.translation import gettext_lazy as _

from conversations.desk.navigation import Tab
from conversations.desk.today import views

urlpatterns = [path("", views.today, name="today")]
tabs = [Tab("today", _("Today"), "admin:today")]
