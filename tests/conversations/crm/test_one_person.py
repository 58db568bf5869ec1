"""One person is one lead, and can have all of it back or gone."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.db import connection, connections
from django.utils import timezone

from conversations.crm import appointments, handoff, staff
from conversations.crm.merge import merge_leads
from conversations.crm.privacy import erase_lead, export_lead
from conversations.models import Message, RawEvent
from leads.changes import add_note
from leads.models import Business, Lead
from leads.profile import edit_profile
from tests.clinic import open_clinic

LID = "100000000000101@lid"


def rows_about_leads():
    return {r.related_model._meta.label: r.related_model.objects.count() for r in Lead._meta.related_objects}


def booked(lead, by, days=1, **terms):
    offer, starts_at = lead.business.calendars.first().offers.first(), timezone.now() + timedelta(days=days)
    return appointments.book(lead, offer, starts_at, by=by, any_time=True, **terms)


@pytest.mark.parametrize(
    "spellings",
    [("5531990000102", "553190000102"), ("5215512345678", "525512345678"), ("541123456789", "5491123456789")],
)
def test_both_spellings_of_a_phone_are_one_lead_and_replies_go_to_the_latest(chat, spellings):
    for phone in spellings:
        chat.says("Oi", phone=phone)
    assert Lead.objects.count() == 1
    assert [sent.address.split("@")[0] for sent in chat.server.sent] == list(spellings)


def test_first_messages_that_arrive_together_make_one_lead(chat):
    def write(number):
        chat.writes(f"parte {number % 4}", id=f"ID{number % 4}")
        connections.close_all()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(8)))
    assert (Lead.objects.count(), Message.objects.count(), RawEvent.objects.count()) == (1, 4, 0)


def test_two_leads_that_prove_to_be_one_merge_with_nothing_lost(chat, staff_user):
    chat.says("Oi, sou a Bia")
    chat.says("Meu nome é Beatriz", "quero um sofá para a sala", phone=LID)
    edit_profile(chat.lead, {"name": "Bia Souza"}, by=staff_user)
    handoff.take_over(Lead.objects.get(phone=""), by=staff_user)
    before = rows_about_leads()
    assert chat.says("Oi de novo", phone=LID, remoteJidAlt=f"{chat.phone}@s.whatsapp.net") == ""
    lead = Lead.objects.get()
    assert (lead.name, lead.stage, lead.handled_by) == ("Bia Souza", "understand", "human")
    assert "sofá" in lead.profile["goal"]
    assert lead.events.get(type="merge").data["displaced"] == {"name": "Beatriz"}
    assert lead.conversations.get().messages.count() == before["conversations.Message"] + 1
    for label in ("conversations.Turn", "leads.StageChange", "leads.Identity"):
        assert rows_about_leads()[label] >= before[label]


def test_a_merge_keeps_an_opt_out_and_both_results(chat, staff_user):
    chat.says("Oi")
    staff.set_outcome(chat.lead, "won", amount=100, by=staff_user)
    chat.says("Oi", "não me mande mais mensagens", phone=LID)
    merge_leads(chat.lead, Lead.objects.get(phone=""), by=staff_user)
    lead = Lead.objects.get()
    assert lead.opted_out_at
    assert "won" in lead.cycles.values_list("outcome", flat=True)
    assert len(set(lead.cycles.values_list("number", flat=True))) == lead.cycles.count()


def test_a_merge_keeps_the_appointments_of_both_with_their_reminders(business, staff_user):
    open_clinic(business)
    keep, other = (Lead.objects.create(business=business) for _ in range(2))
    rows = [booked(keep, staff_user, days=3), booked(other, staff_user, days=4)]
    merge_leads(keep, other, by=staff_user)
    assert list(keep.appointments.filter(status="booked", tell_at__isnull=False)) == rows
    assert keep.events.filter(type="appointment").count() == 2


def test_a_merge_during_a_turn_still_gets_one_reply(chat, model, staff_user):
    keep = staff.create_lead(chat.business, name="Ana", by=staff_user)
    model.while_thinking(lambda: merge_leads(keep, chat.lead, by=staff_user))
    chat.says("Oi")
    assert (len(chat.sent), Lead.objects.get()) == (1, keep)


def test_leads_of_two_businesses_do_not_merge(business):
    other = Business.objects.create(slug="other", name="Other")
    with pytest.raises(ValidationError):
        merge_leads(Lead.objects.create(business=business), Lead.objects.create(business=other))


@pytest.fixture
def known_lead(chat, model, staff_user):
    chat.phone = "553190000102"
    chat.says("Oi, sou a Zuleica", "quero um sofá para o meu gato Tamarindo", "tem tecido de abacaxi?", name="Zuleica")
    chat.says(*(f"o Tamarindo arranha {number} almofadas por dia" for number in range(20)), name="Zuleica")
    chat.deliver(chat.server.file_body("image", b"Zuleica.jpg", "image/jpeg", phone=chat.phone, name="Zuleica"))
    chat.deliver(chat.server.body("novel.event", {"from": f"{chat.phone}@s.whatsapp.net", "text": "Zuleica"}))
    chat.work()
    add_note(chat.lead, "Zuleica prefere azul", by=staff_user)
    open_clinic(chat.business)
    booked(chat.lead, staff_user, who="Tamarindo", note="Zuleica leva")
    return chat.lead


def test_the_export_holds_every_row_and_file(known_lead):
    export_lead(known_lead, target := io.BytesIO())
    archive = zipfile.ZipFile(target)
    data = json.loads(archive.read("lead.json"))
    assert {label: len(data[label.lower()]) for label in rows_about_leads()} == rows_about_leads()
    assert (data["lead"]["phone"], len(data["unreadable_events"])) == ("+5531990000102", 1)
    assert [(row["service"], row["who"]) for row in data["sales.appointment"]] == [("Avaliação", "Tamarindo")]
    assert archive.read(archive.namelist()[1]) == b"Zuleica.jpg"


def test_erasure_leaves_no_trace_in_any_table_or_file(known_lead, settings):
    def tables_with_a_trace():
        found = []
        with connection.cursor() as cursor:
            for table in connection.introspection.table_names():
                cursor.execute(f"SELECT 1 FROM {table} t WHERE t::text ~* 'zuleic|tamarind|abacax|90000102' LIMIT 1")
                found += [table] * len(cursor.fetchall())
        return found

    assert len(tables_with_a_trace()) > 5 and "sales_appointment" in tables_with_a_trace()
    erase_lead(known_lead)
    assert tables_with_a_trace() == []
    assert not [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]


def test_erasure_during_a_turn_brings_nothing_back(chat, model):
    model.while_thinking(lambda: erase_lead(chat.lead))
    assert chat.says("Oi") == ""
    assert not any(rows_about_leads().values())


def test_a_file_that_storage_lost_does_not_stop_the_export(chat):
    chat.deliver(chat.server.file_body("image", b"picture", "image/jpeg"))
    chat.work()
    picture = Message.objects.get(kind="image").file
    picture.storage.delete(picture.name)
    export_lead(chat.lead, target := io.BytesIO())
    assert zipfile.ZipFile(target).namelist() == ["lead.json"]
