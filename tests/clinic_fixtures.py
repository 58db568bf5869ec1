import pytest
import time_machine

from conversations.crm import appointments
from tests.clinic import MONDAY_AT_EIGHT, open_clinic


@pytest.fixture
def clock():
    with time_machine.travel(MONDAY_AT_EIGHT) as traveller:
        yield traveller


@pytest.fixture
def helena(clock, business):
    return open_clinic(business).calendars.get(name="Dra. Helena")


@pytest.fixture
def book(helena, manager):
    """As the manager, at any time."""

    def book(lead, starts_at, sku="AVA", calendar=helena, **terms):
        offer = helena.offers.get(sku=sku)
        return appointments.book(lead, offer, starts_at, by=manager, calendar=calendar, any_time=True, **terms)

    return book
