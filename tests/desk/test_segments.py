"""Tags, segments and bulk actions."""

import csv
import io
from datetime import timedelta

import pytest
from django.utils import timezone

from conversations.crm import staff
from conversations.crm.segments import in_segment
from conversations.models import BulkChange
from desk import tasks
from desk.leads import bulk
from leads.models import Lead, ProfileValue, Segment, Tag
from sales.models import Appointment, Calendar
from tests.chats import act, chatting_lead, url
from tests.desk.form_pages import filled_in, text_of
from tests.desk.histories import ago, ended, new_lead, row
from tests.whatsapp_chat import Chat, later


def visit(lead, days, status):
    calendar, _ = Calendar.objects.get_or_create(business=lead.business, name="Sala")
    start = ago(days=days)
    row(Appointment, lead, calendar=calendar, starts_at=start, ends_at=start + timedelta(hours=1), status=status)


@pytest.fixture
def people(business, other_business, manager, seller):
    ana = chatting_lead(business, "Ana", source="Instagram", stage="present", owner=seller)
    bia = ended(chatting_lead(business, "Bia", last_message_at=ago(days=90)), "lost", reason="Caro")
    caio = ended(chatting_lead(business, "Caio", source="instagram"), "won", amount=10, at=ago(days=40))
    new_lead(business, "Duda", kind="customer")
    new_lead(other_business, "Olga", source="Instagram")
    staff.change_tags(ana, add=["VIP, Atacado"], by=manager)
    staff.change_tags(bia, add=["vip"], by=manager)
    row(ProfileValue, bia, key="city", value="São Paulo")
    visit(ana, -3, "booked")
    visit(ana, 300, "attended")
    visit(bia, 10, "missed")
    visit(caio, 200, "attended")


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ({}, "Ana Bia Caio Duda"),
        ({"tags": ["VIP", "Atacado"]}, "Ana Bia"),
        ({"all_tags": ["VIP", "Atacado"]}, "Ana"),
        ({"without_tags": ["Atacado"], "kinds": ["lead"]}, "Bia Caio"),
        ({"stages": ["present"]}, "Ana"),
        ({"outcomes": ["lost"], "reasons": ["Caro"]}, "Bia"),
        ({"sources": ["INSTAGRAM"]}, "Ana Caio"),
        ({"owners": [0]}, "Bia Caio Duda"),
        ({"field": "city", "contains": "sao"}, "Bia"),
        ({"silent_days": 60}, "Bia Duda"),
        ({"active_days": 60}, "Ana Caio"),
        ({"bought": "no"}, "Ana Bia Duda"),
        ({"days_since_purchase": 30}, "Caio"),
        ({"days_since_purchase": 50}, ""),
        ({"appointment": "to_come"}, "Ana"),
        ({"appointment": "missed"}, "Bia"),
        ({"days_since_visit": 180}, "Caio"),
    ],
)
def test_who_is_in_a_segment(business, people, filters, names):
    ids = dict(business.tags.values_list("name", "pk"))
    filters = {key: [ids[name] for name in value] if "tags" in key else value for key, value in filters.items()}
    found = in_segment(Lead.objects.all(), Segment(business=business, filters=filters))
    assert " ".join(found.order_by("name").values_list("name", flat=True)) == names


def test_a_segment_is_saved_listed_and_keeps_its_tag_from_being_deleted(business, people, as_manager):
    vip = business.tags.get(name="VIP")
    form = filled_in(as_manager.get(url("leads_segment_add"))) | {"name": "Especiais", "tags": [vip.pk]}
    as_manager.post(url("leads_segment_add"), form)
    listed = as_manager.get(url("leads_lead_changelist"), {"segment": business.segments.get().pk})
    assert {lead.name for lead in listed.context["cl"].result_list} == {"Ana", "Bia"}
    assert "uses this tag" in as_manager.post(url("leads_tag_delete", vip.pk), {"post": "yes"}, follow=True).text
    assert not as_manager.get(url("leads_lead_changelist"), {"segment": 999_999}).context["cl"].result_list


def test_the_agent_sets_only_the_tags_that_were_described_to_it(chat, model):
    Tag.objects.create(business=chat.business, name="Atacado", key="atacado", when="pergunta por revenda")
    Tag.objects.create(business=chat.business, name="Caloteiro", key="caloteiro")
    model.reads({"signals": ["other"], "tags": ["Atacado", "Caloteiro"]})
    chat.says("Vendem para revenda?")
    assert chat.lead.tag_names == ["Atacado"]
    assert not any("Caloteiro" in asked.text for asked in model.asked[:1])


def test_a_seller_tags_a_lead_in_the_chat(business, as_seller):
    lead = chatting_lead(business)
    for name in ("Indicação", "indicacao", "Feira"):
        act(as_seller, lead, "tag", name=name)
    act(as_seller, lead, "untag", name="FEIRA")
    assert lead.tag_names == ["Indicação"]


def in_bulk(client, filters="", ticked=(), **choice):
    address = client.post(f"{url('bulk_new')}?{filters}", {"lead": [lead.pk for lead in ticked]}).url
    for _click in range(2):
        client.post(address, choice)
    return address


def test_a_bulk_action_takes_the_ticked_leads_or_the_whole_filtered_list(business, people, seller, as_manager):
    in_bulk(as_manager, "stage__exact=qualify", action="tag", tag="Frio")
    in_bulk(as_manager, ticked=Lead.objects.filter(name__in=["Duda", "Olga"]), action="assign", assign=seller.pk)
    in_bulk(as_manager, f"tag={business.tags.get(name='VIP').pk}", action="stage", stage="close")
    assert sorted(Lead.objects.filter(taggings__tag__name="Frio").values_list("name", flat=True)) == [
        "Bia",
        "Caio",
        "Duda",
    ]
    assert {lead.name for lead in Lead.objects.filter(owner=seller)} == {"Ana", "Duda"}
    assert [lead.stage_changes.count() for lead in Lead.objects.filter(stage="close")] == [1, 1]


def test_a_long_one_runs_behind_the_page_outlives_a_lost_task_and_says_whom_it_left_out(
    transactional_db, business, as_manager, enqueued, monkeypatch, chat: Chat
):
    monkeypatch.setattr(bulk, "BATCH", 2)
    leads = [new_lead(business) for _ in range(5)]
    address = in_bulk(as_manager, action="kind", kind="customer")
    assert "0 of 5 done" in text_of(as_manager.get(address))
    enqueued.clear()
    leads[3].delete()
    with later(minutes=2):
        tasks.sweep()
        chat.work()
    assert Lead.objects.filter(kind="customer").count() == 4
    assert "by then: 1" in text_of(as_manager.get(address))


def test_only_a_manager_exports_and_erasing_a_lead_takes_the_file(business, people, as_manager, as_seller):
    in_bulk(as_seller, action="export", export="csv")
    assert not BulkChange.objects.exclude(action="").exists()
    in_bulk(as_manager, "stage__exact=present", action="export", export="csv")
    change = BulkChange.objects.get(action="export", due_at=None, created_at__lte=timezone.now())
    content = as_manager.get(url("bulk_download", change.pk)).getvalue().decode("utf-8-sig")
    [line] = list(csv.reader(io.StringIO(content), delimiter=";"))[1:]
    assert {"Ana", "Atacado, VIP"} <= set(line)
    as_manager.post(url("leads_lead_delete", Lead.objects.get(name="Ana").pk), {"post": "yes"})
    assert as_manager.get(url("bulk_download", change.pk)).status_code == 404


def test_a_chat_that_a_seller_took_since_the_list_was_drawn_is_not_reassigned(business, manager, as_manager, as_seller):
    taken, free = chatting_lead(business), chatting_lead(business)
    address = as_manager.post(url("bulk_new")).url
    act(as_seller, taken, "reply", text="Oi")
    as_manager.post(address, {"action": "assign", "assign": manager.pk})
    assert list(Lead.objects.filter(owner=manager)) == [free]
