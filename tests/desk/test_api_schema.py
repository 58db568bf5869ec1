"""Schemathesis sends what the schema allows and what it forbids. API_EXAMPLES=500 makes it a long run."""

import os

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from django.utils import timezone
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from rest_framework.authtoken.models import Token
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from conversations.channels import internal
from conversations.crm.appointments import book
from conversations.crm.orders import place_order
from knowledge.documents import add_document
from leads.basket import Basket, Wanted
from leads.models import Offer
from tests.clinic import open_clinic

EXAMPLES = int(os.environ.get("API_EXAMPLES", 8))


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_no_request_gets_a_server_error_or_an_answer_outside_the_schema(transactional_db, business, manager, mode):
    chat = internal.start_chat(business, is_test=False)
    internal.say(chat, "Oi, sou a Bia")
    Offer.objects.create(business=business, name="Plano", sku="PLANO", price=100)
    order = place_order(chat.lead, Basket(lines=(Wanted(offer="Plano"),)), by=manager)
    ids = {"leads": chat.lead_id, "documents": add_document(business, "guia.md", b"Abrimos cedo.").pk}
    ids |= {"orders": order.pk, "sales": 1, "offers": Offer.objects.create(business=business, name="Outro", price=1).pk}
    headers = {"Authorization": f"Token {Token.objects.create(user=manager).key}"}
    schema = schemathesis.openapi.from_wsgi("/api/v1/schema/", get_wsgi_application(), headers=headers)
    ids["campaigns"] = business.campaigns.create(name="Volta", channel=chat.channel, status="paused").pk
    statuses = set()
    service = Offer.objects.get(business=open_clinic(business), sku="AVA")
    ids["appointments"] = book(chat.lead, service, timezone.now(), by=manager, any_time=True).pk

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(data=st.data())
    def attempt(operation, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        # A made-up id or business would end nearly every request before it did anything.
        if case.path_parameters and data.draw(st.integers(0, 9)) < 9:
            case.path_parameters["id"] = ids[operation.path.split("/")[3]]
        if isinstance(case.body, dict) and "business" in case.body and data.draw(st.integers(0, 9)) < 9:
            case.body["business"] = business.slug
        if isinstance(case.body, dict) and isinstance(case.body.get("lines"), list) and data.draw(st.booleans()):
            lines = [line | {"sku": "PLANO"} if isinstance(line, dict) else line for line in case.body["lines"]]
            case.body |= {"lead": chat.lead_id, "lines": lines}
        if isinstance(case.body, dict) and "starts_at" in case.body and data.draw(st.booleans()):
            case.body |= {"lead": chat.lead_id, "offer": "AVA", "calendar": ""}
        if case.query and "offer" in case.query and data.draw(st.booleans()):
            case.query |= {"offer": "AVA", "business": business.slug}
        response = case.call_and_validate(headers=headers, checks=[not_a_server_error, response_schema_conformance])
        statuses.add(response.status_code)

    for operation in schema.get_all_operations():
        attempt(operation.ok())
    assert {200, 400} <= statuses
