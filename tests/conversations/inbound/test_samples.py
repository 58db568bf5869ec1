"""Each sample body, delivered twice through the webhook, with the clock at the time it was written."""

import json
from datetime import UTC, datetime

import pytest
import time_machine

from conversations.crm import staff
from conversations.models import Channel, Message, RawEvent
from leads.models import Alert, Lead
from tests.samples import PATHS

pytestmark = pytest.mark.django_db(transaction=True)
ANA = "+5511900000101"


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2026, 12, 1, 14, tzinfo=UTC)):
        yield


def sample(chat, number):
    return PATHS[f"{chat.channel.provider}/{number:02}"].read_bytes()


def play(chat, *numbers, work=True):
    """Returns how many sends the last sample caused."""
    for number in numbers:
        before = len(chat.sent)
        for _ in range(2):
            chat.deliver(sample(chat, number))
            if work:
                chat.work()
    assert not RawEvent.objects.exists()
    return len(chat.sent) - before


def last_from_lead():
    return Message.objects.filter(author="lead").latest("pk")


def our_send(chat, provider_id, status="sent", **fields):
    first = Message.objects.earliest("pk")
    place = {name: getattr(first, name) for name in ("business", "lead", "conversation", "channel")}
    return Message.objects.create(**place, author="agent", status=status, provider_id=provider_id, **fields)


def test_e01_text(chat):
    assert play(chat, 1) == 1
    assert list(Lead.objects.values_list("name", "phone")) == [("Ana Teixeira", ANA)]
    assert Message.objects.filter(author="lead").count() == 1


def test_e02_the_ninth_digit(chat, staff_user):
    known = staff.create_lead(chat.business, phone="(31) 99000-0102", by=staff_user)
    assert play(chat, 2) == 1
    assert Lead.objects.get() == known
    assert chat.server.sent[0].address == "553190000102@s.whatsapp.net"


@pytest.mark.parametrize(("number", "aliases"), [(3, []), (6, ["100000000000101@lid"]), (7, ["100000000000101@lid"])])
def test_e03_e06_e07_the_same_person_under_a_lid(chat, number, aliases):
    assert play(chat, 1, number) == 1
    assert sorted(Lead.objects.get().identities.values_list("value", flat=True)) == [ANA, *aliases]
    assert (last_from_lead().quoted, Lead.objects.get().ad) == (None, {})


def test_e04_e05_a_lid_alone_and_then_its_phone(chat):
    assert play(chat, 4) == 1
    assert (Lead.objects.get().phone, chat.server.sent[0].address) == ("", "100000000000103@lid")
    assert play(chat, 5) == 1
    assert Lead.objects.get().phone == "+5521900000103"


def test_e08_our_own_echo_before_the_call_returns(chat):
    play(chat, 1)
    data = json.loads(sample(chat, 8))["data"]
    began = datetime.fromtimestamp(data["messageTimestamp"], UTC)
    ours = our_send(chat, "", "sending", text=data["message"]["conversation"], attempts=1, claimed_at=began)
    assert play(chat, 8) == 0
    assert Message.objects.get(provider_id=data["key"]["id"]) == ours
    assert (chat.lead.handled_by, chat.lead.name) == ("agent", "Ana Teixeira")


def test_e09_a_quote_reaches_the_agent(chat, model):
    assert play(chat, 1, 8, 9) == 1
    assert last_from_lead().quoted.provider_id == "3EB0762069BC07A6E1B5DF"
    assert any("em até 10x sem juros" in asked.text for asked in model.asked)


@pytest.mark.parametrize(("which", "number", "click"), [("chat", 10, "1"), ("cloud_chat", 4, "2")])
def test_e10_c04_an_ad_is_the_source_and_reaches_the_agent(request, model, which, number, click):
    assert play(request.getfixturevalue(which), number) == 1
    lead = Lead.objects.get()
    assert (lead.source, lead.ad["id"], lead.ad["title"]) == ("ad", "120000000000000001", "Semana do sofá")
    assert lead.ad["click_id"] == f"example-click-id-{click}"
    assert "Semana" not in last_from_lead().text
    assert any("Semana do sofá" in asked.text for asked in model.asked)


@pytest.mark.parametrize(
    ("which", "number", "file"),
    [("chat", 11, "AC8888B9D9480A2E3CD8BC4FB1B71143"), ("cloud_chat", 5, "300000000000001")],
)
def test_e11_c05_a_voice_note_is_transcribed_and_answered(request, speech, which, number, file):
    chat = request.getfixturevalue(which)
    chat.server.files[file] = b"OggS voice"
    assert play(chat, number) == 1
    message = last_from_lead()
    assert (message.text, message.file.read()) == (speech.transcript, b"OggS voice")
    assert "question" in message.turn.signals


@pytest.mark.parametrize(
    ("number", "kind", "text"),
    [
        (12, "image", "Vocês têm um parecido com este?"),
        (13, "video", "Este é o espaço da minha sala"),
        (14, "document", "Segue o comprovante"),
        (17, "location", "Rua das Amostras, 100"),
        (18, "contact", "Elisa Teixeira"),
        (19, "text", "Pagar com Pix"),
        (20, "text", "Linho cinza"),
        (21, "text", "Pode reservar um para mim?"),
        (22, "image", ""),
    ],
)
def test_e12_to_e22_each_kind_is_stored_and_answered(chat, number, kind, text):
    assert play(chat, 1, number) == 1
    message, lead = last_from_lead(), Lead.objects.get()
    assert message.kind == kind
    assert text in message.text
    assert (lead.name, lead.phone, lead.outcome) == ("Ana Teixeira", ANA, "open")
    assert {sent.address for sent in chat.server.sent} == {"5511900000101@s.whatsapp.net"}
    kept = {14: "comprovante-pix.pdf", 17: "-23.55", 19: "pagar_pix", 20: "tecido_linho_cinza", 22: "view_once"}
    assert kept.get(number, "") in f"{message.file_name} {message.details}"


def test_e22_a_view_once_picture_is_never_fetched(chat):
    play(chat, 22)
    assert not any("getBase64" in request.path for request in chat.server.requests)


def test_e15_a_sticker_needs_no_reply(chat):
    assert play(chat, 1, 15) == 0
    assert last_from_lead().kind == "sticker"


@pytest.mark.parametrize("order", [(8, 16, 28), (28, 16, 8)])
def test_e16_e28_a_reaction_and_a_receipt_find_their_message(chat, order):
    play(chat, 1, *order)
    chat.deliver(chat.server.receipt_body("3EB0762069BC07A6E1B5DF", "DELIVERY_ACK"))
    message = Message.objects.get(provider_id="3EB0762069BC07A6E1B5DF")
    assert (message.reaction, message.status, len(chat.sent)) == ("👍", "read", 1)
    assert Lead.objects.get().handled_by == "agent"


@pytest.mark.parametrize("order", [(1, 23), (23, 1)])
def test_e23_an_edit(chat, order):
    play(chat, *order)
    assert last_from_lead().text.endswith("de 2 lugares?")
    assert (Lead.objects.get().handled_by, len(chat.sent)) == ("agent", 1)


def test_e24_an_encrypted_edit(chat):
    assert play(chat, 3, 24) == 0
    message = Message.objects.get(author="lead")
    assert (message.text, message.details) == ("Tem na cor cinza?", {"edit_unreadable": True})
    assert message.edited_at


@pytest.mark.parametrize("deletion", [25, 26])
def test_e25_e26_a_deleted_message_leaves_the_agents_context(chat, model, deletion):
    assert play(chat, 6, deletion) == 0
    assert last_from_lead().deleted_at
    model.asked.clear()
    assert chat.says("Sou a Ana")
    assert model.asked
    assert not any("prazo de entrega" in asked.text for asked in model.asked)


def test_e26_a_message_deleted_ahead_of_its_arrival_is_not_answered(chat):
    assert play(chat, 26, 6) == 0
    assert last_from_lead().text == ""


def test_e27_a_seller_on_the_phone_silences_the_agent(chat):
    play(chat, 1, 27, work=False)
    chat.work()
    assert (chat.sent, chat.lead.handled_by, chat.lead.name) == ([], "human", "Ana Teixeira")
    assert chat.outgoing[0].author == "seller"


def test_e29_a_failed_receipt(chat):
    play(chat, 10)
    ours = our_send(chat, "3EB0D055B5E2C4225BA065")
    assert play(chat, 29) == 0
    chat.sweep()
    ours.refresh_from_db()
    assert (ours.status, len(chat.sent)) == ("failed", 1)
    assert ours.error


@pytest.mark.parametrize("number", [28, 29, 30, 31, 32])
def test_e28_to_e32_make_no_lead(chat, number):
    assert play(chat, number) == 0
    assert not Lead.objects.exists()


def test_e33_a_backlog_goes_to_staff(chat):
    assert play(chat, 33) == 0
    lead = Lead.objects.get()
    assert (lead.handoff_reason, bool(lead.waiting_since)) == ("stale_message", True)
    assert last_from_lead().at.date().isoformat() == "2026-11-28"
    assert chat.says("Oi, ainda estão aí?", phone="5511900000107")


def test_e34_a_logout_holds_messages(chat):
    assert play(chat, 34, 1) == 0
    assert (Channel.objects.get().state, chat.statuses) == ("disconnected", ["queued"])
    assert "aurora" in Alert.objects.get().text


def test_c01_text(cloud_chat):
    assert play(cloud_chat, 1) == 1
    lead = Lead.objects.get()
    assert sorted(lead.identities.values_list("value", flat=True)) == ["+5511900000201", "BR.1000000000000201"]
    assert lead.conversations.get().window_is_open()


def test_c02_a_whole_batch(cloud_chat):
    play(cloud_chat, 1)
    ours = our_send(cloud_chat, "wamid.ZXhhbXBsZS1vdXQtMQ==")
    assert play(cloud_chat, 2) == 2
    igor = Lead.objects.get(phone="+5531990000202")
    assert (igor.name, igor.turns.get().messages.filter(author="lead").count()) == ("Igor Lacerda", 2)
    assert Message.objects.get(pk=ours.pk).status == "delivered"


def test_c03_a_username_without_a_phone(cloud_chat):
    assert play(cloud_chat, 3) == 1
    assert (Lead.objects.get().phone, cloud_chat.server.sent[0].body["recipient"]) == ("", "BR.1000000000000204")


def test_c06_c07_a_button_reply_and_a_removed_reaction(cloud_chat):
    play(cloud_chat, 1)
    ours = our_send(cloud_chat, "wamid.ZXhhbXBsZS1vdXQtMQ==", reaction="👍")
    assert play(cloud_chat, 6) == 1
    assert (last_from_lead().text, last_from_lead().quoted) == ("Agendar entrega", ours)
    assert "agendar_entrega" in last_from_lead().details.values()
    assert play(cloud_chat, 7) == 0
    assert Message.objects.get(pk=ours.pk).reaction == ""


def test_c08_an_unsupported_message_leaves_a_placeholder(cloud_chat):
    assert play(cloud_chat, 8) == 0
    assert (last_from_lead().kind, last_from_lead().lead.handoff_reason) == ("unsupported", "unreadable")


def test_c09_statuses_find_a_send_whose_id_was_never_saved(cloud_chat):
    play(cloud_chat, 1)
    ours = our_send(cloud_chat, "", "unknown")
    window = ours.conversation.lead_wrote_at
    cloud_chat.deliver(sample(cloud_chat, 9).replace(b'"out-2"', f'"{ours.reference}"'.encode()))
    ours = Message.objects.get(pk=ours.pk)
    assert (ours.status, ours.provider_id) == ("read", "wamid.ZXhhbXBsZS1vdXQtMg==")
    assert ours.conversation.lead_wrote_at == window


def test_c10_a_late_failure_says_that_a_template_is_needed(cloud_chat):
    play(cloud_chat, 1)
    ours = our_send(cloud_chat, "wamid.ZXhhbXBsZS1vdXQtMw==")
    assert play(cloud_chat, 10) == 0
    ours.refresh_from_db()
    assert ours.status == "failed"
    assert "template" in ours.error


def test_c11_a_seller_in_the_business_app_silences_the_agent(cloud_chat):
    play(cloud_chat, 1)
    window = cloud_chat.lead.conversations.get().lead_wrote_at
    assert play(cloud_chat, 11, 6) == 0
    assert Lead.objects.get().handled_by == "human"
    assert cloud_chat.lead.conversations.get().lead_wrote_at < cloud_chat.outgoing[-1].at > window


def test_c12_a_changed_number(cloud_chat):
    assert play(cloud_chat, 4, 12) == 0
    assert Lead.objects.get().phone == "+5521900000299"
    assert Lead.objects.get().conversations.get().address == "5521900000299"
