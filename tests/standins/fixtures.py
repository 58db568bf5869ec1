import pytest
from tenacity import wait_none

from salesagent.providers import dialects, failures
from tests.standins.cloud import CloudStandIn
from tests.standins.evolution import EvolutionStandIn
from tests.standins.mercado_pago import MercadoPagoStandIn
from tests.standins.model import ModelStandIn


@pytest.fixture
def evolution():
    with EvolutionStandIn() as server:
        yield server


@pytest.fixture
def cloud():
    with CloudStandIn() as server:
        yield server


@pytest.fixture
def mercado_pago(settings):
    with MercadoPagoStandIn() as server:
        settings.MERCADO_PAGO_URL = server.url
        yield server


@pytest.fixture
def model_server(monkeypatch):
    monkeypatch.setattr(failures, "BACK_OFF", wait_none())
    monkeypatch.setattr(dialects, "learned", {})
    with ModelStandIn() as server:
        yield server


@pytest.fixture
def model(model_server, settings):
    settings.LLM_BASE_URL, settings.LLM_API_KEY = model_server.base_url, model_server.api_key
    settings.LLM_MODEL = "stand-in"
    return model_server


@pytest.fixture
def speech(model_server, settings):
    settings.SPEECH_BASE_URL, settings.SPEECH_API_KEY = model_server.base_url, model_server.api_key
    return model_server
