import re
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from django.core.files.base import ContentFile
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from conversations.channels import internal
from conversations.models import Turn
from desk.inbox.why import AIMS
from leads import changes
from leads.catalogue import publish_playbook
from leads.decision import Task
from leads.models import Offer
from leads.playbook import PlaybookSpec, ProfileField
from leads.profile import store_value
from tests.chats import act, add_message, chatting_lead, url


@pytest.fixture
def lead(business):
    return chatting_lead(business, phone="11 98765-4321")


def listed(client, **query):
    return [str(lead) for lead, _last in client.get(url("inbox"), query).context["chats"]]


def test_the_list_filters_and_puts_the_longest_wait_first(business, manager, as_manager):
    now = timezone.now()
    chatting_lead(business, "Antiga", waiting_since=now - timedelta(hours=2))
    chatting_lead(business, "Recente", waiting_since=now, owner=manager)
    chatting_lead(business, "Fornecedor", kind="ignored")
    internal.start_chat(business, "Playground")
    assert listed(as_manager) == listed(as_manager, show="?", page="x") == ["Recente", "Antiga"]
    assert listed(as_manager, show="waiting") == ["Antiga", "Recente"]
    assert listed(as_manager, show="mine") == ["Recente"]
    assert listed(as_manager, show="ignored") == listed(as_manager, q="fornec") == ["Fornecedor"]


def test_a_seller_replies_with_a_file_and_hands_back(lead, seller, as_seller):
    act(as_seller, lead, "reply", text="Segue\r\na proposta", file=SimpleUploadedFile("proposta.pdf", b"%PDF"))
    sent = lead.messages.get(author="seller")
    assert (sent.text, sent.file_name, sent.status) == ("Segue\na proposta", "proposta.pdf", "queued")
    assert (lead.handled_by, lead.owner) == ("human", seller)
    assert "Handed back to the agent" in act(as_seller, lead, "hand-back")
    assert lead.handled_by == "agent"


def test_a_thank_you_in_a_held_chat_needs_no_reply(business, as_seller):
    lead = chatting_lead(business, says="Obrigada!", handled_by="human", waiting_since=timezone.now())
    assert "No reply needed" in as_seller.get(url("chat", lead.pk)).text
    act(as_seller, lead, "no-reply")
    assert (lead.handled_by, lead.waiting_since) == ("human", None)


def test_a_note_and_a_draft_send_nothing(lead, as_seller):
    assert "Ligar amanhã" in act(as_seller, lead, "note", text="Ligar amanhã")
    assert as_seller.post(url("chat_draft", lead.pk)).json()["draft"]
    assert (lead.messages.count(), lead.handled_by) == (1, "agent")


@pytest.mark.parametrize(
    ("action", "data", "told"),
    [
        ("reply", {"text": " "}, "Write a message or attach a file."),
        ("reply", {"text": "a\0b"}, "Null characters"),
        ("stage", {"to": "close", "seen": "present"}, "in the meantime"),
        ("stage", {"to": "nowhere"}, "Stage: Select a valid choice"),
        ("won", {"amount": "muito"}, "an amount such as 1.990,00"),
        ("won", {"amount": "9" * 15}, "digits"),
        ("lost", {}, "Reason: This field is required."),
        ("follow-up", {"when": "2020-01-01T10:00"}, "Choose a time in the future."),
        ("phone", {"phone": "123"}, "is not a phone number"),
        ("profile", {"key": "shoe", "value": "42"}, "no profile field"),
        ("owner", {"owner": "999999"}, "Owner: Select a valid choice"),
    ],
)
def test_a_refusal_is_shown_and_changes_nothing(lead, as_manager, action, data, told):
    assert told in act(as_manager, lead, action, **data)
    assert (lead.revision, lead.events.count(), lead.messages.count()) == (0, 0, 1)


def test_won_with_an_amount_as_brazilians_write_it_or_the_offers_price(business, lead, as_manager):
    offer = Offer.objects.create(business=business, name="Anual", price=2400)
    assert "R$1,990.00" in act(as_manager, lead, "won", offer=offer.pk, amount="1.990,00")
    assert (lead.outcome, lead.cycles.get().amount) == ("won", Decimal(1990))
    act(as_manager, lead, "won", offer=offer.pk)
    assert lead.cycles.get().amount == 1990
    act(as_manager, lead, "reopen")
    assert lead.outcome == "open"
    act(as_manager, lead, "won", offer=offer.pk)
    assert lead.cycles.last().amount == 2400


def test_lost_with_a_usual_reason_until_the_playbook_lists_its_own(business, lead, as_manager):
    assert "Lost · Stopped answering" in act(as_manager, lead, "lost", reason="unresponsive")
    publish_playbook(business, PlaybookSpec(loss_reasons=["Mudou de cidade"]))
    assert "valid choice" in act(as_manager, lead, "lost", reason="unresponsive")
    act(as_manager, lead, "lost", reason="Mudou de cidade")
    assert lead.cycles.get().reason == "Mudou de cidade"


def test_times_are_read_and_shown_in_the_businesss_zone(lead, as_manager):
    add_message(lead, "Boa noite", at=datetime(2026, 3, 2, 1, 30, tzinfo=UTC))
    page = act(as_manager, lead, "follow-up", when="2099-03-02T09:00")
    assert lead.follow_ups.get().due_at == datetime(2099, 3, 2, 12, tzinfo=UTC)
    assert re.search(r"March 1, 2026.*?22:30", page, re.S)
    act(as_manager, lead, "cancel-follow-up", pk=lead.follow_ups.get().pk)
    assert not lead.follow_ups.exists()


def test_the_profile_shows_where_each_value_came_from(business, lead, as_manager):
    goal, proof = ProfileField(key="goal"), ProfileField(key="proof", type="file")
    publish_playbook(business, PlaybookSpec(fields=[goal, proof]))
    store_value(lead, goal, "viajar", message_id=add_message(lead, "quero viajar").pk)
    store_value(lead, proof, "image", message_id=add_message(lead, kind="image", file=ContentFile(b"x", "x")).pk)
    page = as_manager.get(url("chat", lead.pk)).text
    assert "From “quero viajar”" in page
    assert "To review" in page
    assert "To review" not in act(as_manager, lead, "approve", key="proof")
    assert "Goal: viajar → trabalho · marta" in act(as_manager, lead, "profile", key="goal", value="trabalho")


def test_stage_objections_kind_and_consent_are_edited_in_place(lead, as_manager):
    assert "Qualify → Present · Já conversamos" in act(
        as_manager, lead, "stage", to="present", note="Já conversamos", pin="on", seen="qualify"
    )
    assert (lead.stage, lead.stage_pinned) == ("present", True)
    assert "Mark as resolved" in act(as_manager, lead, "objection", kind="price")
    assert "Mark as resolved" not in act(as_manager, lead, "resolve", kind="price")
    assert "Marked as: Customer" in act(as_manager, lead, "kind", kind="customer")
    act(as_manager, lead, "opt-out")
    assert "You can reply once they write again" in act(as_manager, lead, "reply", text="Oi?")
    assert "Accepts messages again" in act(as_manager, lead, "opt-in")


def test_a_seller_who_passes_a_lead_on_returns_to_the_inbox(lead, manager, as_seller):
    assert as_seller.post(url("lead_action", lead.pk, "owner"), {"owner": manager.pk}).url == url("inbox")


def test_a_failed_send_is_retried_once_and_another_dismissed(lead, as_manager):
    failed = {"author": "agent", "status": "failed", "claimed_at": timezone.now(), "error": "100% off line"}
    first, second = add_message(lead, "Olá", **failed), add_message(lead, "Tchau", **failed)
    assert "100% off line" in as_manager.get(url("chat", lead.pk)).text
    for _ in range(2):
        as_manager.post(url("message_action", first.pk, "retry"))
    as_manager.post(url("message_action", second.pk, "dismiss"))
    assert [message.text for message in lead.messages.filter(status="queued")] == ["Olá"]
    assert "Send again" not in as_manager.get(url("chat", lead.pk)).text


def test_a_long_chat_pages_backwards_with_nothing_missed_or_repeated(lead, manager, as_manager):
    moment = timezone.now()
    for number in range(95):
        add_message(lead, str(number), at=moment + timedelta(seconds=number // 7))
    changes.add_note(lead, "Uma nota", by=manager)
    page, seen = as_manager.get(url("chat_news", lead.pk)), []
    while True:
        seen = [line.text for line in page.context["lines"]] + seen
        if not (earlier := page.context["earlier"]):
            break
        page = as_manager.get(url("chat_earlier", lead.pk, earlier.pk))
    seen.remove("Uma nota")
    assert seen == ["Oi, quanto custa?", *map(str, range(95))]


@pytest.mark.parametrize(
    ("claimed", "served", "disposition"),
    [
        ("audio/ogg; codecs=opus", "audio/ogg", "inline"),
        ("IMAGE/PNG", "image/png", "inline"),
        ("image/svg+xml", "application/octet-stream", "attachment"),
        ("text/html", "application/octet-stream", "attachment"),
    ],
)
def test_only_harmless_files_open_in_the_browser(lead, as_seller, claimed, served, disposition):
    message = add_message(lead, file=ContentFile(b"0123456789", "x"), mime_type=claimed, file_name='a"\n.html')
    response = as_seller.get(url("message_file", message.pk))
    assert (response["Content-Type"], response["Content-Disposition"].split(";")[0]) == (served, disposition)
    assert (response["Content-Security-Policy"], response.getvalue()) == ("sandbox", b"0123456789")


def test_a_player_can_seek_in_a_voice_note(lead, as_seller):
    note = url("message_file", add_message(lead, file=ContentFile(b"0123456789", "x"), mime_type="audio/ogg").pk)
    part = as_seller.get(note, headers={"Range": "bytes=7-"})
    assert (part.status_code, part.content, part["Content-Range"]) == (206, b"789", "bytes 7-9/10")
    assert as_seller.get(note, headers={"Range": "bytes=10-"}).status_code == 416


def test_why_this_reply_shows_the_path_the_prompt_and_an_unknown_cost(business, model, as_manager):
    turn = internal.say(internal.start_chat(business), "Oi, tudo bem?")
    blocked = [{"draft": "Custa R$ 5", "problems": ["R$ 5 is no permitted price"]}]
    Turn.objects.update(cost=None, blocked_drafts=blocked)
    page = as_manager.get(url("why", turn.pk))
    assert [str(node) for node, _ms in page.context["path"]] == ["Reading", "Decision", "Qualify", "Check"]
    for shown in ("Ask for a missing field", "Unknown: the provider", "no permitted price", "Oi, tudo bem?"):
        assert shown in page.text


def test_every_aim_of_a_reply_has_words_for_staff():
    assert set(AIMS) == set(Task)


def test_what_a_lead_writes_stays_text_on_every_page(business, as_manager):
    markup = '"><script>alert(1)</script>'
    ad = {"title": markup, "body": markup, "url": "javascript:alert(1)"}
    lead, twin = (
        chatting_lead(business, markup, markup, ad=ad, briefing=markup, handoff_reason="crashed") for _ in "ab"
    )
    add_message(lead, markup, quoted=lead.messages.get(), reaction="<script>alert", file_name=markup, file="x")
    store_value(lead, ProfileField(key="goal"), markup, message_id=lead.messages.first().pk)
    pages = [act(as_manager, twin, "note", text=markup), act(as_manager, twin, "stage", to="close", seen="present")]
    pages += [as_manager.get(url("leads_lead_changelist")).text]
    for name in ("chat", "chat_news", "leads_lead_change", "leads_lead_delete", "lead_merge"):
        pages.append(as_manager.get(url(name, lead.pk)).text)
    for page in pages:
        assert "&lt;script&gt;alert" in page
        assert "<script>alert" not in page
        assert "javascript:alert" not in page


@pytest.mark.parametrize("name", ["chat", "chat_news", "leads_lead_change", "leads_lead_changelist"])
def test_more_rows_take_no_more_queries(business, lead, seller, as_manager, name):
    def queries_after(additions):
        for number in range(additions):
            chatting_lead(business, owner=seller)
            said = add_message(lead, "Oi", author="seller", user=seller, quoted=lead.messages.first())
            store_value(lead, ProfileField(key=f"field_{number}"), "x", by=seller, message_id=said.pk)
            changes.move_lead(lead, to=["present", "close"][number % 2], by=seller)
        with CaptureQueriesContext(connection) as queries:
            assert as_manager.get(url(name) if "list" in name else url(name, lead.pk)).status_code == 200
        return len(queries)

    assert queries_after(1) == queries_after(6)


def test_won_takes_an_offer_that_is_too_far_down_to_be_listed(business, lead, as_manager):
    Offer.objects.bulk_create(Offer(business=business, name=f"Carro {n}", sku=f"V{n}", price=n) for n in range(1, 231))
    assert "No offer has the name or SKU" in act(as_manager, lead, "won", other="V999")
    act(as_manager, lead, "won", other="v230")
    assert list(lead.sales.values_list("description", "amount")) == [("Carro 230", 230)]
