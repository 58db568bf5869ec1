import json
from collections import Counter
from functools import partial

import pytest
import time_machine
from django.db import IntegrityError, transaction
from django.test import Client
from rest_framework.authtoken.models import Token

from conversations import tasks
from conversations.models import Notice, Subscription
from leads.models import Lead, Offer
from sales.models import Appointment, Calendar
from tests.chats import chatting_lead
from tests.clinic import MONDAY_AT_EIGHT, at, open_clinic
from tests.desk.form_pages import queries_for
from tests.races import at_once
from tests.rows import all_rows


class Program(Client):
    def __init__(self, user):
        super().__init__(headers={"Authorization": f"Token {Token.objects.get_or_create(user=user)[0].key}"})

    def send(self, path, **body):
        return self.post(f"/api/v1/appointments/{path}", body, "application/json")

    def book(self, lead, starts_at, **more):
        return self.send("", **{"lead": lead.pk, "offer": "AVA", "starts_at": starts_at} | more)

    def slots(self, **query):
        return self.get("/api/v1/slots/", {"offer": "AVA"} | query).json()["results"]

    def listed(self, **query):
        return [row["id"] for row in self.get("/api/v1/appointments/", query).json()["results"]]


@pytest.fixture
def clock():
    with time_machine.travel(MONDAY_AT_EIGHT, tick=False) as traveller:
        yield traveller


@pytest.fixture
def api(clock, business, manager):
    open_clinic(business)
    return Program(manager)


@pytest.fixture
def lead(business):
    return chatting_lead(business)


def test_a_listed_slot_is_booked_and_leaves_the_list(api, lead):
    first = api.slots()[0]
    assert first == {
        "starts_at": at(1, 10).isoformat(),
        "ends_at": at(1, 10, 30).isoformat(),
        "calendars": ["Dra. Helena"],
    }

    response = api.book(lead, first["starts_at"], who="Dona Lia")

    row = response.json()
    assert (response.status_code, row["status"], row["offer"], row["who"]) == (201, "booked", "AVA", "Dona Lia")
    assert (row["starts_at"], row["ends_at"]) == (first["starts_at"], first["ends_at"])
    assert api.slots()[0]["starts_at"] == first["ends_at"]
    assert lead.messages.count() == 1


def test_a_time_is_listed_once_and_can_be_booked_once_in_each_calendar(api, business):
    when = {"since": at(2, 14).isoformat(), "before": at(2, 14, 30).isoformat()}
    assert [slot["calendars"] for slot in api.slots(**when)] == [["Dra. Helena", "Dr. Rui"]]
    assert api.slots(calendar="Dr. Rui")[0]["starts_at"] == when["since"]
    spellings = ("2027-03-02T14:00", "2027-03-02T17:00:00Z", when["since"])
    answers = [api.book(Lead.objects.create(business=business), spelled) for spelled in spellings]
    assert [answer.json().get("calendar", answer.status_code) for answer in answers] == ["Dra. Helena", "Dr. Rui", 409]


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        ({"starts_at": at(1, 9)}, 409, "not free"),
        ({"starts_at": at(1, 12)}, 409, "not free"),
        ({"starts_at": at(7, 10)}, 409, "not free"),
        ({"starts_at": "2020-03-02T10:00"}, 409, "not free"),
        ({"starts_at": "2028-03-02T10:00"}, 409, "not free"),
        ({"starts_at": "9999-12-31T23:59-12:00"}, 400, "starts_at"),
        ({"starts_at": "2027-03-02T10:00:30"}, 400, "whole minutes"),
        ({"starts_at": "quinta"}, 400, "starts_at"),
        ({"offer": "XYZ"}, 400, "XYZ"),
        ({"offer": "Escova"}, 400, "minutes"),
        ({"calendar": "Sala"}, 400, "Sala"),
        ({"offer": "CLA", "calendar": "Dr. Rui"}, 400, "Clareamento"),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(api, lead, business, body, status, named):
    Offer.objects.create(business=business, name="Escova", price=15)
    before = all_rows()
    response = api.book(lead, **{"starts_at": at(2, 15)} | body)
    assert (response.status_code, named in response.text, all_rows()) == (status, True, before)


def test_moving_and_cancelling_bear_being_repeated_and_each_is_announced_once(api, lead, business):
    Subscription.objects.create(business=business, url="http://127.0.0.1/unused", secret="whsec_")
    pk = api.book(lead, at(2, 10)).json()["id"]
    assert api.send(f"{pk}/move/", starts_at=at(2, 12)).status_code == 409
    for _ in range(2):
        moved = api.send(f"{pk}/move/", starts_at=at(2, 19), calendar="Dr. Rui", notify=True).json()
        assert (moved["starts_at"], moved["calendar"]) == (at(2, 19).isoformat(), "Dr. Rui")
    assert [api.send(f"{pk}/cancel/").json()["status"] for _ in range(2)] == ["cancelled"] * 2
    assert api.send(f"{pk}/move/", starts_at=at(2, 15)).status_code == 409
    assert ["Remarcado" in message.text for message in lead.messages.exclude(author="lead")] == [True]

    tasks.announce()
    events = [json.loads(notice.body)["data"] for notice in Notice.objects.filter(topic="appointment").order_by("pk")]
    assert [event.pop("action") for event in events] == ["booked", "moved", "cancelled"]
    terms = {"starts_at": "2027-03-02T22:00:00+00:00", "service": "Avaliação", "calendar": "Dr. Rui"}
    assert events[1] == {"appointment": pk, "status": "booked", **terms}


def test_it_is_marked_only_once_its_time_has_come(api, lead, clock):
    pk = api.book(lead, at(2, 10)).json()["id"]
    assert [api.send(f"{pk}/{mark}/").status_code for mark in ("attended", "missed")] == [400, 400]
    clock.move_to(at(2, 11))
    assert [api.send(f"{pk}/{mark}/").json()["status"] for mark in ("missed", "attended")] == ["missed", "attended"]
    assert api.send(f"{pk}/cancel/").status_code == 409


def test_the_list_is_filtered_and_holds_only_the_user_s_leads(api, lead, business, manager, seller, outsider):
    later = api.book(lead, at(3, 10)).json()["id"]
    queries = queries_for(api, "/api/v1/appointments/")
    owned = Lead.objects.create(business=business, owner=manager)
    sooner = api.book(owned, at(2, 19)).json()["id"]

    assert (api.listed(), api.listed(since=at(3, 0).isoformat())) == ([sooner, later], [later])
    assert (api.listed(calendar="Dr. Rui"), api.listed(lead=lead.pk), api.listed(status="missed")) == (
        [sooner],
        [later],
        [],
    )
    assert queries_for(api, "/api/v1/appointments/") == queries
    assert (Program(seller).listed(), Program(outsider).listed()) == ([later], [])
    assert Program(seller).book(owned, at(4, 10)).status_code == 400
    assert Program(outsider).get("/api/v1/slots/", {"offer": "AVA", "business": business.slug}).status_code == 400


@pytest.mark.parametrize(("starts_at", "calendars"), [(at(3, 10), 1), (at(2, 15), 2)])
def test_twelve_leads_at_once_for_one_slot(transactional_db, api, business, manager, starts_at, calendars):
    leads = [Lead.objects.create(business=business) for _ in range(12)]
    answers = at_once([partial(Program(manager).book, lead, starts_at) for lead in leads])
    assert Counter(answer.status_code for answer in answers) == {201: calendars, 409: 12 - calendars}
    assert Appointment.objects.count() == calendars


def test_the_database_itself_refuses_an_overlap(api, lead, business):
    helena, rui = Calendar.objects.all()
    add = partial(Appointment.objects.create, business=business, lead=lead, calendar=helena)
    add(starts_at=at(2, 10), ends_at=at(2, 11))
    overlapping = {"starts_at": at(2, 10, 59), "ends_at": at(2, 12)}
    for status in ("booked", "attended"):
        with pytest.raises(IntegrityError, match="no_double_booking"), transaction.atomic():
            add(status=status, **overlapping)
    add(starts_at=at(2, 11), ends_at=at(2, 12))
    for allowed in ({"calendar": rui}, {"status": "cancelled"}, {"is_test": True}):
        add(**overlapping, **allowed)
