from django.contrib import admin
from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.leads import views
from desk.leads.changelist import LeadAdmin
from desk.navigation import Tab
from leads.models import Lead

admin.site.register(Lead, LeadAdmin)

urlpatterns = [
    path("leads/lead/<int:pk>/merge/", views.merge, name="lead_merge"),
    path("leads/lead/<int:pk>/export/", views.export, name="lead_export"),
]
tabs = [Tab("leads", _("Leads"), "admin:leads_lead_changelist", order=10)]
