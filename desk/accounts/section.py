from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.accounts import businesses, users
from desk.navigation import Tab

users.register()

urlpatterns = [
    path("business/switch/", businesses.switch, name="switch_business"),
    path("business/new/", businesses.new, name="new_business"),
    path("business/pause/", businesses.pause, name="pause_agent"),
    path("business/delete-demo/", businesses.delete_demo, name="delete_demo"),
]
tabs = [Tab("settings", _("All users"), "admin:auth_user_changelist", role="superuser", order=90)]
