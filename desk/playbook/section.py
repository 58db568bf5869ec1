from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.navigation import Tab
from desk.playbook import offers, price_sheet, views

urlpatterns = [
    path("playbook/", views.edit, name="playbook"),
    path("playbook/discard/", views.discard, name="playbook_discard"),
    path("playbook/versions/", views.versions, name="playbook_versions"),
    path("playbook/versions/<int:number>/", views.version, name="playbook_version"),
    path("playbook/versions/<int:number>/roll-back/", views.roll_back, name="playbook_roll_back"),
    path("playbook/offers/", offers.index, name="offers"),
    path("playbook/offers/new/", offers.edit, name="offer_new"),
    path("playbook/offers/prices/", offers.prices, name="offer_prices"),
    path("playbook/offers/import/", price_sheet.choose, name="offers_import"),
    path("playbook/offers/import/confirm/", price_sheet.confirm, name="offers_import_confirm"),
    path("playbook/offers/<int:pk>/", offers.edit, name="offer"),
    path("playbook/offers/<int:pk>/delete/", offers.delete, name="offer_delete"),
]
tabs = [
    Tab("playbook", _("Playbook"), "admin:playbook", role="manager", order=10),
    Tab("playbook", _("Offers"), "admin:offers", role="manager", order=20),
    Tab("playbook", _("Versions"), "admin:playbook_versions", role="manager", order=30),
]
