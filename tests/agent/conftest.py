import pytest

from tests.agent.with_model import ModelTalk
from tests.standins.model import ModelStandIn


@pytest.fixture
def server():
    with ModelStandIn() as server:
        yield server


@pytest.fixture
def talk(server):
    return ModelTalk(server)
