from django.contrib.admin import apps


class DeskAdminConfig(apps.AdminConfig):
    """Django's admin, on the desk's site."""

    default = False  # or Django would take it for the `desk` app's own
    default_site = "desk.site.DeskSite"
