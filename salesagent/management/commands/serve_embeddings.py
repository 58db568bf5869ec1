from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from salesagent.local import embedder
from salesagent.local.home import Home
from salesagent.management.commands.up import port_number
from salesagent.providers import embeddings, reranking


class Command(BaseCommand):
    help = "Serve the local embeddings model and re-ranker to other machines, which name them in EMBEDDINGS_BASE_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=port_number, default=8001, help="default: 8001")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on; default: 127.0.0.1")

    def handle(self, *_: str, host: str, port: int, **__: Any) -> None:
        if host not in ("127.0.0.1", "localhost") and not settings.EMBEDDINGS_API_KEY:
            raise CommandError("Set EMBEDDINGS_BASE_URL and EMBEDDINGS_API_KEY here as on the machines that will call.")
        models = embeddings.model_name(), reranking.model_name()
        try:
            server = embedder.load((host, port), *models, Home(settings.HOME).cache, settings.EMBEDDINGS_API_KEY)
        except OSError as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error.strerror}. Change --host or --port.") from None
        self.stdout.write(f"Embeddings are served at http://{host}:{port}/v1")
        self.stdout.flush()
        server.serve_forever()
