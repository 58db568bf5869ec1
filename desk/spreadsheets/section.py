from django.urls import path

from desk.spreadsheets import views

urlpatterns = [
    path("leads/lead/import/", views.upload, name="import_leads"),
    path("leads/lead/import/confirm/", views.confirm, name="confirm_import"),
    path("leads/lead/export/", views.export, {"ending": "csv"}, name="export_leads"),
    path("leads/lead/export/xlsx/", views.export, {"ending": "xlsx"}, name="export_leads_xlsx"),
]
