from django.urls import path

from conversations.desk.spreadsheets import views

urlpatterns = [
    path("leads/lead/import/", views.upload, name="import_leads"),
    path("leads/lead/import/confirm/", views.confirm, name="confirm_import"),
    path("leads/lead/export/", views.export, name="export_leads"),
]
