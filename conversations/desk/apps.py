from django.contrib.admin.apps import AdminConfig


class DeskConfig(AdminConfig):
    default_site = "conversations.desk.site.DeskSite"
