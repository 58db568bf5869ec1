from django.apps import AppConfig


class SalesAgentConfig(AppConfig):
    name = "salesagent"

    def ready(self) -> None:
        # Shared tasks need the app. Imported by the package itself, it would slow each child that reads a document.
        import salesagent.celery  # noqa: F401
