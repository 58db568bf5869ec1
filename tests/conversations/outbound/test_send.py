import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from conversations.crm import business_controls, handoff, replies, staff
from conversations.models import Channel, Message
from conversations.outbound import outbox
from leads.models import Alert
from tests.standins import cloud as meta
from tests.standins.evolution import BAD_KEY, BUSY, NOT_ON_WHATSAPP
from tests.standins.scripted import HANG_UP, RUBBISH
from tests.whatsapp_chat import later

pytestmark = pytest.mark.django_db(transaction=True)
LONG = "\n\n".join(f"Parágrafo {number}. " + "Uma frase bem comprida sobre o sofá. " * 8 for number in range(3))


def troubled():
    return list(outbox.troubled(Message.objects.all()))


def queue_reply(chat, text):
    outbox.queue(chat.lead.conversations.get(), text, author="agent", purpose="reply")


def test_the_lead_sees_typing_first(chat):
    chat.says("Oi")
    assert [request.path.split("/")[2] for request in chat.server.requests] == ["sendPresence", "sendText"]


def test_a_take_over_while_typing_shows_sends_nothing(chat, staff_user):
    chat.server.while_typing(lambda: handoff.take_over(chat.lead, by=staff_user))
    assert (chat.says("Oi"), chat.statuses) == ("", ["cancelled"])
    assert chat.lead.waiting_since


def test_a_pause_stops_replies_already_queued(chat):
    chat.writes("Oi")
    chat.work(only="answer")
    business_controls.set_paused(chat.business, True)
    business_controls.set_paused(chat.business, False)
    chat.work()
    assert (chat.sent, chat.statuses) == ([], ["cancelled"])
    assert chat.lead.waiting_since


def test_a_pause_while_typing_shows_sends_nothing(chat):
    chat.server.while_typing(lambda: business_controls.set_paused(chat.business, True))
    assert chat.says("Oi") == ""
    assert chat.lead.waiting_since


def test_a_long_reply_goes_in_bubbles_in_order_but_whole_where_each_is_billed(chat, cloud_chat):
    for each in (chat, cloud_chat):
        each.says("Oi")
        queue_reply(each, f"**Olá**\n\n{LONG}")
        each.work()
        assert " ".join(each.sent[1:]).split() == ["*Olá*", *LONG.split()]
    assert len(chat.sent) > len(cloud_chat.sent) == 2


def test_a_take_over_between_bubbles_stops_the_rest(chat):
    chat.says("Oi")
    queue_reply(chat, LONG)
    chat.server.while_sending(lambda: chat.writes("Deixa comigo", from_me=True))
    chat.work()
    assert len(chat.sent) == 2
    assert "cancelled" in chat.statuses


def test_a_failure_that_surely_sent_nothing_is_tried_again(chat):
    chat.server.fail(BUSY, times=2)
    chat.says("Oi")
    assert (len(chat.sent), chat.statuses) == (1, ["sent"])


def test_an_outage_keeps_later_replies_behind_earlier_ones(chat):
    chat.server.fail(BUSY, times=3)
    chat.says("Oi", "Sou a Bia")
    assert chat.statuses == ["queued", "queued"]
    with later(seconds=30):
        chat.sweep()
    assert chat.sent == [message.text for message in chat.outgoing]


def test_a_refusal_is_shown_and_staff_can_retry_it_once(chat, staff_user):
    chat.server.fail(NOT_ON_WHATSAPP)
    chat.says("Oi")
    chat.sweep()
    [failed] = troubled()
    assert (chat.sent, bool(failed.error)) == ([], True)
    replies.retry_message(failed, by=staff_user)
    with pytest.raises(ValidationError):
        replies.retry_message(failed, by=staff_user)
    chat.work()
    assert (chat.sent, troubled()) == ([failed.text], [])


@pytest.mark.parametrize("wrote_since", [False, True])
def test_a_sellers_retry_ends_the_wait_unless_the_lead_wrote_since(chat, staff_user, wrote_since):
    chat.says("Oi")
    chat.server.fail(NOT_ON_WHATSAPP)
    replies.send_message(chat.lead, "Posso ajudar?", by=staff_user)
    chat.sweep()
    assert chat.lead.waiting_since
    if wrote_since:
        chat.says("Alô?")
    replies.retry_message(troubled()[0], by=staff_user)
    assert bool(chat.lead.waiting_since) == wrote_since


def test_a_bad_key_alerts_staff_until_a_send_works(chat):
    chat.server.fail(BAD_KEY)
    chat.says("Oi")
    assert Alert.objects.count() == 1
    chat.says("Oi?")
    assert not Alert.objects.exists()


def test_a_lost_answer_is_reconciled_from_history_and_never_sent_again(chat):
    chat.server.fail(HANG_UP, after_sending=True)
    chat.says("Oi")
    assert (len(chat.sent), chat.statuses) == (1, ["sent"])
    assert chat.outgoing[0].provider_id == chat.server.sent[0].id


def test_an_unknown_outcome_is_shown_and_holds_later_replies_only_briefly(chat):
    chat.server.fail(HANG_UP)
    chat.says("Oi", "Sou a Bia")
    assert chat.statuses == ["unknown", "queued"]
    chat.server.fail(RUBBISH, times=9, on="history")
    with later(seconds=35):
        chat.sweep()
    assert (chat.statuses, len(chat.sent), troubled()) == (["unknown", "sent"], 1, chat.outgoing[:1])


@pytest.mark.parametrize("as_upsert", [False, True])
def test_an_echo_ahead_of_the_answer_is_no_take_over_and_no_duplicate(chat, as_upsert):
    def echo():
        sent = chat.server.sent[0]
        chat.writes(sent.text, id=sent.id, from_me=True) if as_upsert else chat.deliver(chat.server.echo_body(sent))
        chat.deliver(chat.server.receipt_body(sent.id, "READ"))

    chat.server.while_sending(echo)
    chat.says("Oi")
    assert (chat.statuses, chat.lead.handled_by) == (["read"], "agent")


def test_a_receipt_ahead_of_the_answer_is_kept(chat):
    chat.server.while_sending(lambda: chat.deliver(chat.server.receipt_body(chat.server.sent[0].id)))
    chat.says("Oi")
    assert chat.statuses == ["delivered"]


@pytest.mark.parametrize(("attempts", "status", "sends"), [(0, "sent", 1), (1, "unknown", 0)])
def test_a_dead_senders_row_is_repeated_only_if_its_call_never_began(chat, attempts, status, sends):
    chat.writes("Oi")
    chat.work(only="answer")
    Message.objects.filter(author="agent").update(status="sending", attempts=attempts, claimed_at=timezone.now())
    with later(minutes=2):
        chat.sweep()
    assert (chat.statuses, len(chat.sent)) == ([status], sends)


def test_a_send_that_never_gets_a_receipt_is_shown(chat):
    chat.says("Oi", "Sou a Bia")
    chat.deliver(chat.server.receipt_body(chat.server.sent[0].id, "SERVER_ACK"))
    assert troubled() == []
    with later(hours=1):
        assert troubled() == chat.outgoing[1:]


@pytest.mark.parametrize(("hours", "status"), [(0.5, "sent"), (25, "cancelled")])
def test_a_disconnected_number_holds_replies_until_it_is_back_or_they_are_old(chat, hours, status):
    chat.server.state = "close"
    chat.says("Oi")
    assert (Channel.objects.get().state, chat.statuses, Alert.objects.count()) == ("disconnected", ["queued"], 1)
    chat.server.state = "open"
    with later(hours=hours):
        chat.sweep()
        chat.sweep()
    assert (chat.statuses, Alert.objects.count()) == ([status], 0)
    assert bool(chat.lead.waiting_since) == (status == "cancelled")


def test_metas_window_is_respected(cloud_chat, staff_user):
    cloud_chat.server.fail(meta.error(131047))
    cloud_chat.says("Oi")
    assert "template" in troubled()[0].error
    with later(hours=25), pytest.raises(ValidationError, match="template"):
        replies.send_message(cloud_chat.lead, "Oi de novo", by=staff_user)


@pytest.mark.parametrize("which", ["chat", "cloud_chat"])
def test_staff_send_a_file(request, staff_user, which):
    chat = request.getfixturevalue(which)
    chat.says("Oi")
    replies.send_message(chat.lead, "Segue", by=staff_user, file=SimpleUploadedFile("tabela.pdf", b"%PDF-1.4"))
    chat.work()
    assert (chat.server.sent[-1].text, chat.server.sent[-1].file) == ("Segue", b"%PDF-1.4")


def test_staff_write_first_to_a_lead_they_added(chat, staff_user):
    lead = staff.create_lead(chat.business, name="Ana", phone="11 90000-0101", by=staff_user)
    replies.send_message(lead, "Oi, Ana!", by=staff_user)
    assert chat.says("Oi, Marcos") == "Oi, Ana!"
    assert chat.lead == lead


def test_the_echo_of_a_retry_confirms_the_retry_and_not_the_send_that_failed(chat, staff_user):
    chat.server.fail(NOT_ON_WHATSAPP)
    chat.says("Oi")
    replies.retry_message(troubled()[0], by=staff_user)
    chat.server.while_sending(lambda: chat.deliver(chat.server.echo_body(chat.server.sent[0])))
    chat.work()
    chat.deliver(chat.server.receipt_body(chat.server.sent[0].id))
    with later(hours=1):
        assert (chat.statuses, troubled()) == (["failed", "delivered"], [])


def test_a_seller_who_pastes_a_failed_reply_on_the_phone_takes_over(chat):
    chat.server.fail(NOT_ON_WHATSAPP)
    chat.says("Oi")
    chat.says(chat.outgoing[0].text, from_me=True)
    assert chat.lead.handled_by == "human"


def test_a_corrected_phone_is_the_one_written_to(chat, staff_user):
    lead = staff.create_lead(chat.business, phone="11 90000-0999", by=staff_user)
    chat.server.fail(NOT_ON_WHATSAPP)
    replies.send_message(lead, "Oi, Ana!", by=staff_user)
    chat.work()
    staff.edit_lead(lead, phone="11 90000-0101", by=staff_user)
    replies.retry_message(troubled()[0], by=staff_user)
    chat.work()
    assert [sent.address.split("@")[0] for sent in chat.server.sent] == ["5511900000101"]


def test_a_number_that_never_finishes_connecting_alerts_staff_of_what_it_holds(chat):
    chat.server.state = "connecting"
    chat.deliver(chat.server.body("connection.update", {"state": "connecting"}))
    chat.says("Oi")
    chat.sweep()
    assert (chat.statuses, Alert.objects.count()) == (["queued"], 0)
    with later(minutes=10):
        chat.sweep()
        assert Alert.objects.count() == 1
        chat.server.state = "open"
        chat.sweep()
        chat.sweep()
    assert (chat.statuses, Alert.objects.count()) == (["sent"], 0)


def test_a_number_switched_back_to_testing_sends_no_reply_that_was_on_its_way(chat):
    chat.writes("Oi")
    chat.change(chat.channel, live=False)
    chat.work()
    assert (chat.sent, chat.statuses, bool(chat.lead.waiting_since)) == ([], ["cancelled"], True)
