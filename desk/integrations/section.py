from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.integrations import views
from desk.navigation import Tab

urlpatterns = [
    path("integrations/", views.integrations, name="integrations"),
    path("integrations/token/revoke/", views.revoke_token, name="revoke_token"),
    path("integrations/<int:pk>/remove/", views.unsubscribe, name="unsubscribe"),
]
tabs = [Tab("settings", _("Integrations"), "admin:integrations", role="manager", order=60)]
