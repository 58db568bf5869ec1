import pytest

from leads.models import Business
from salesagent.celery import app
from tests.standins.embeddings import Embeddings


def pytest_configure(config):
    config.addinivalue_line("markers", "broker: tasks go to the real broker instead of the `nudges` list")


@pytest.fixture(scope="session")
def embeddings_server():
    with Embeddings() as server:
        yield server


@pytest.fixture(autouse=True)
def embeddings(embeddings_server, settings):
    embeddings_server.reset()
    settings.EMBEDDINGS_BASE_URL = embeddings_server.base_url
    return embeddings_server


@pytest.fixture(autouse=True)
def media_root(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"


@pytest.fixture(autouse=True)
def nudges(request, monkeypatch):
    """The (task name, arguments, countdown) of each task that was queued. No worker ever sees them."""
    queued = []

    def keep(name, args=None, kwargs=None, countdown=None, **_):
        queued.append((name, tuple(args or ()), countdown or 0))

    if not request.node.get_closest_marker("broker"):
        monkeypatch.setattr(app, "send_task", keep)
    return queued


@pytest.fixture
def business(db):
    return Business.objects.create(slug="loja-aurora", name="Loja Aurora")
