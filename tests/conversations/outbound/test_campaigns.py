"""Who gets a campaign, when, and how often."""

import random
from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.utils import timezone

from conversations.crm import appointments, business_controls, handoff, staff
from conversations.crm.merge import merge_leads
from conversations.crm.privacy import erase_lead
from conversations.models import Campaign, Message
from conversations.outbound.campaigns import control, results, running
from leads.models import Alert, Lead, Offer, Segment
from tests.campaigns import AS_SENT
from tests.clinic import at, open_clinic
from tests.races import at_once
from tests.standins import cloud, evolution
from tests.standins.scripted import HANG_UP

STOP = {"type": "BUTTONS", "buttons": [{"type": "QUICK_REPLY", "text": "Parar promoções"}]}
BY_TEMPLATE = {"text": "", "template": "volta", "language": "pt_BR", "parameters": ["{first_name|você}"]}


def counted(campaign):
    campaign.refresh_from_db()
    return {name: count for name, count in results.counts(campaign).items() if count}


def test_it_goes_paced_and_says_how_to_stop_then_finishes(shop):
    campaign = shop.start(shop.leads(3))
    assert (shop.got, shop.chat.sent[-1]) == ([0], AS_SENT)
    shop.wait(seconds=9)
    assert shop.got == [0]
    shop.wait(4)
    assert (shop.got, counted(campaign), campaign.status) == ([0, 1, 2], {"sent": 3}, "finished")


def test_only_those_who_may_be_written_to_get_it_and_the_preview_says_why(shop, staff_user):
    wrote, left, stopped, ignored, held = shop.leads(5)
    agreed, stranger = (staff.create_lead(shop.business, by=staff_user, phone=f"11 97000-00{n}") for n in (50, 51))
    staff.record_consent(agreed, "Ficha da loja", by=staff_user)
    staff.record_consent(left, "Ficha da loja", by=staff_user)
    staff.set_consent(left, opted_out=True, by=staff_user)
    shop.chat.change(stopped, marketing_stopped_at=timezone.now())
    staff.set_kind(ignored, "ignored", by=staff_user)
    handoff.take_over(held, by=staff_user)
    campaign = shop.draft([wrote, left, stopped, ignored, held, agreed, stranger])
    left_out = dict.fromkeys(["opted_out", "stopped", "ignored", "with_a_person", "no_consent"], 1)
    assert counted(campaign) == {"waiting": 2, **left_out}
    control.start(campaign)
    shop.wait(4)
    assert (shop.got, counted(campaign)) == ([0, 50], {"sent": 2, **left_out})


@pytest.mark.parametrize("moment", ["waiting", "typing"])
def test_each_send_looks_again(shop, staff_user, moment):
    leads = shop.leads(4)
    campaign = shop.start(leads)
    changes = [
        lambda: shop.chat.writes("SAIR", phone=leads[1].phone[1:]),
        lambda: handoff.take_over(leads[2], by=staff_user),
    ]
    for change in changes:
        if moment == "typing":
            shop.chat.server.while_typing(change)
            shop.wait()
        else:
            change()
    shop.wait(5)
    assert (shop.got, counted(campaign)) == ([0, 3], {"sent": 2, "opted_out": 1, "with_a_person": 1})
    assert Message.objects.filter(purpose="campaign").count() == 2


def test_the_daily_cap_is_the_numbers_and_quiet_hours_hold(shop):
    shop.chat.change(shop.chat.channel, campaign_cap=2)
    leads = shop.leads(4)
    shop.start(leads[:1])
    shop.start(leads[1:])
    shop.wait(4)
    assert shop.got == [0, 1]
    shop.wait(hours=38)  # midnight
    assert shop.got == [0, 1]
    shop.wait(hours=10)
    shop.wait(2)
    assert shop.got == [0, 1, 2, 3]


def test_a_lead_rests_between_campaigns(shop):
    first, second = shop.leads(2)
    shop.start([first])
    shop.wait(days=6)
    assert counted(shop.start([first, second])) == {"sent": 1, "recent": 1}
    shop.wait(days=2)
    shop.start([first])
    assert shop.got == [0, 1, 0]


def test_a_reply_goes_first(shop):
    leads = shop.leads(2)
    shop.chat.writes("Quanto custa o boné?", phone=leads[1].phone[1:])
    shop.chat.work(only="answer")
    control.start(campaign := shop.draft(leads))
    shop.chat.work(only="tend_campaign")
    shop.chat.enqueued.reverse()
    shop.wait(3)
    assert "40" in shop.chat.sent[2] and counted(campaign) == {"sent": 2}


def test_it_waits_for_its_time_a_pause_and_the_agents_pause(shop):
    control.start(campaign := shop.draft(shop.leads(4)), timezone.now() + timedelta(hours=1))
    shop.wait(minutes=59)
    assert shop.got == []
    shop.wait(minutes=2)
    for hold, release in [
        (lambda: control.pause(campaign), lambda: control.resume(campaign)),
        (
            lambda: business_controls.set_paused(shop.business, True),
            lambda: business_controls.set_paused(shop.business, False),
        ),
    ]:
        before = shop.got
        hold()
        shop.wait(2)
        assert shop.got == before
        release()
        shop.wait()
    control.cancel(campaign)
    shop.wait(2)
    assert (shop.got, counted(campaign)) == ([0, 1, 2], {"sent": 3, "waiting": 1})


def test_two_clicks_and_many_workers_send_once(shop):
    campaign = shop.draft(shop.leads(2))
    at_once([lambda: control.start(Campaign.objects.get())] * 3)
    for _ in range(3):
        at_once([lambda: running.tend(campaign.pk)] * 4)
        shop.wait()
    assert shop.got == [0, 1]


@pytest.mark.parametrize("went", [True, False])
def test_a_send_in_doubt_is_never_repeated(shop, went):
    leads = shop.leads(2)
    shop.chat.server.fail(HANG_UP, after_sending=went)
    shop.start(leads)
    shop.wait(5)
    assert shop.got == [0, 1][not went :]
    assert not Lead.objects.exclude(waiting_since=None).exists()


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_merged_or_erased_meanwhile_no_lead_has_it_twice(shop, seed):
    chance, leads = random.Random(seed), shop.leads(6)
    campaign = shop.draft(leads)
    merge_leads(leads[0], leads.pop())
    control.start(campaign)
    for _ in range(3):
        shop.chat.work(only="tend_campaign")
        keep, other = chance.sample(leads, 2)
        had = [lead.messages.filter(purpose="campaign", status="sent").count() for lead in (keep, other)]
        leads.remove(other)
        merge_leads(keep, other) if chance.random() < 0.8 else erase_lead(other)
        shop.wait(chance.randint(0, 1))
        assert keep.messages.filter(purpose="campaign", status="sent").count() <= max(sum(had), 1)
    shop.wait(5)
    assert len(set(shop.got)) == len(shop.got)
    assert counted(campaign) == {"sent": len(leads)}


def test_its_picture_is_stored_once_and_outlasts_an_erased_lead(shop):
    leads = shop.leads(2)
    campaign = shop.start(leads, file=ContentFile(b"jpeg", "a.jpg"), file_name="coleção.jpg")
    erase_lead(leads[0])
    shop.wait(2)
    assert [sent.body["mediatype"] for sent in shop.chat.server.sent[-2:]] == ["image"] * 2
    assert Message.objects.get(purpose="campaign").file.name == campaign.file.name


@pytest.mark.parametrize(("trouble", "told"), [("failures", "5 d"), ("opt-outs", "3 d"), ("down", "número")])
def test_it_pauses_itself_tells_managers_once_and_can_be_resumed(shop, trouble, told):
    leads = shop.leads(7)
    shop.chat.server.fail(evolution.NOT_ON_WHATSAPP, times=5 * (trouble == "failures"))
    campaign = shop.start(leads)
    shop.wait(2)
    for lead in leads[: 3 * (trouble == "opt-outs")]:
        shop.chat.says("sair", phone=lead.phone[1:])
    shop.chat.server.state = "close" if trouble == "down" else "open"
    shop.wait(6)
    campaign.refresh_from_db()
    assert campaign.status == "paused"
    assert told in Alert.objects.get(key__startswith="campaign").text
    shop.chat.server.state = "open"
    shop.wait(2)
    control.resume(campaign)
    shop.wait(6)
    assert (shop.got, Alert.objects.count()) == (list(range(5 * (trouble == "failures"), 7)), 0)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"text": "Oi {apelido}"}, "no field {apelido}"),
        ({"text": "Ainda quer {offer}?"}, "{offer|…}"),
        ({"text": "Oi {first_name"}, "on each side"),
        ({"text": " "}, "Write the message"),
        ({"leads": []}, "no leads"),
        ({"price": 10}, "one offer"),
        (BY_TEMPLATE | {"template": "sumiu"}, "no approved template"),
        (BY_TEMPLATE | {"parameters": []}, "takes 1 parameters"),
        (BY_TEMPLATE | {"parameters": ["{first_name}"]}, "{first_name|…}"),
        (BY_TEMPLATE | {"template": "muda"}, "how to stop"),
    ],
)
def test_what_cannot_go_is_refused_with_the_cause(meta_shop, values, cause):
    meta_shop.chat.server.templates = [
        cloud.template("volta", "Oi, {{1}}!", parts=[STOP]),
        cloud.template("muda", "Oi, {{1}}!"),
    ]
    campaign = meta_shop.draft(meta_shop.leads(1))
    meta_shop.chat.change(campaign, **values)
    with pytest.raises(ValidationError) as refusal:
        control.start(campaign)
    assert cause in refusal.value.messages[0]
    assert Campaign.objects.get().status == "draft"


@pytest.fixture
def by_template(meta_shop):
    meta_shop.chat.server.templates = [cloud.template("volta", "Oi, {{1}}!", parts=[STOP])]
    leads = meta_shop.leads(7)
    meta_shop.wait(days=2)
    meta_shop.chat.server.window_open = False
    assert counted(meta_shop.draft(leads)) == {"window": 7}
    return meta_shop.start(leads, **BY_TEMPLATE)


def test_a_template_is_filled_and_its_stop_button_stops(meta_shop, by_template):
    chat, sent = meta_shop.chat, meta_shop.chat.server.sent[-1]
    assert sent.body["template"]["components"][0]["parameters"] == [{"type": "text", "text": "Helena"}]
    chat.deliver(chat.server.receipt_body(sent.id, "read"))
    chat.deliver(chat.server.message_body("button", {"text": "Parar promoções", "payload": "x"}, phone=sent.address))
    chat.work()
    assert counted(by_template) == {"waiting": 6} | dict.fromkeys(
        ["sent", "delivered", "read", "answered", "unsubscribed"], 1
    )


@pytest.mark.parametrize(
    ("code", "tried"), [(131049, 7), (130472, 7), (131050, 3), (131026, 5), (132015, 1), (131042, 1)]
)
def test_metas_codes_pause_it_unless_they_are_about_one_person(meta_shop, by_template, code, tried):
    chat = meta_shop.chat
    for _ in range(8):
        chat.deliver(chat.server.receipt_body(chat.server.sent[-1].id, "failed", code=code))
        meta_shop.wait()
    assert (meta_shop.got, counted(by_template)["failed"]) == (list(range(tried)), tried)
    assert by_template.status == ("finished" if tried == 7 else "paused")


def test_a_rule_writes_once_to_each_lead_when_their_day_comes(shop, staff_user):
    long_ago, due, again, _never = shop.leads(4)
    staff.set_outcome(long_ago, "won", by=staff_user)
    shop.wait(days=10)
    for lead in (due, again):
        staff.set_outcome(lead, "won", by=staff_user)
    shop.wait(days=29)
    campaign = shop.start(rule="purchase", rule_days=30)
    again.sales.create(business=shop.business)
    assert shop.got == []
    shop.wait(3, days=1, seconds=1)
    assert (shop.got, counted(campaign), campaign.status) == ([1], {"sent": 1}, "running")


def test_rules_for_visits_and_losses_keep_to_their_reason_and_segment(shop, staff_user):
    open_clinic(shop.business)
    came, missed, dear, other, held = shop.leads(5)
    for hour, lead, status in ((11, came, "attended"), (14, missed, "missed")):
        appointments.book(lead, Offer.objects.get(sku="AVA"), at(1, hour), by=staff_user, any_time=True)
        lead.appointments.update(status=status)
    for lead in (dear, held):
        staff.add_objection(lead, "price", by=staff_user)
    for lead in (dear, other, held):
        staff.set_outcome(lead, "lost", by=staff_user)
    handoff.take_over(held, by=staff_user)
    shop.start(rule="visit", rule_days=2)
    shop.start(rule="lost", rule_days=2, rule_reason="price")
    nobody = Segment.objects.create(business=shop.business, name="Feira", filters={"sources": ["feira"]})
    shop.start(rule="lost", rule_days=2, segment=nobody)
    shop.wait(3, days=1, seconds=1)
    assert sorted(shop.got) == [0, 2]
    handoff.hand_back(held, by=staff_user)
    shop.wait(hours=2)
    assert shop.got[2:] == [4]


def test_a_rule_that_no_longer_holds_when_the_leads_turn_comes_sends_nothing(shop, staff_user):
    first, second = shop.leads(2)
    for lead in (first, second):
        staff.set_outcome(lead, "lost", by=staff_user)
    shop.wait(days=2, seconds=1)
    campaign = shop.start(rule="lost", rule_days=2)
    staff.set_outcome(second, "won", by=staff_user)
    shop.wait(3)
    assert (shop.got, counted(campaign)) == ([0], {"sent": 1})


def test_a_message_that_failed_starts_no_rest(shop):
    leads = shop.leads(1)
    shop.chat.server.fail(evolution.INVALID)
    assert counted(shop.start(leads)) == {"failed": 1}
    shop.wait()
    assert counted(shop.start(leads)) == {"sent": 1}
