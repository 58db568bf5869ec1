"""Two sellers, stale pages and second clicks: nothing is misdirected, done twice or dropped unsaid."""

from datetime import timedelta
from decimal import Decimal

import pytest
from django.core import mail
from django.core.exceptions import ValidationError
from django.test import Client
from django.utils import timezone
from rest_framework.authtoken.models import Token

from conversations import tasks
from conversations.crm import handoff, replies, staff, team
from conversations.crm.merge import merge_leads, state_of
from conversations.models import Notice, Subscription
from conversations.outbound import followups
from conversations.outbound.notifications import news
from knowledge.gaps import record_gap
from knowledge.models import Answer, Gap
from leads import changes
from leads.identities import clean_phone
from leads.models import Lead, LeadEvent, Member, Offer
from tests.chats import act, add_message, chatting_lead, sent, url
from tests.desk.form_pages import text_of
from tests.desk.histories import ended
from tests.staff import PASSWORD, client_of, hire
from tests.whatsapp_chat import later

HERS, HIS = "5511987650001", "5511987650002"


def tomorrow(business, hour=10):
    return (business.local_time() + timedelta(days=1)).replace(hour=hour, minute=0, second=0, microsecond=0)


def test_the_owner_of_a_mistyped_number_is_a_new_lead(chat, manager, as_manager):
    lead = staff.create_lead(chat.business, by=manager, name="Ana", phone=HIS)
    replies.send_message(lead, "Oi, Ana", by=manager)
    act(as_manager, lead, "phone", phone=HERS)
    chat.says("Quem é?", phone=HIS, name="Rui")
    act(as_manager, lead, "reply", text="Agora sim")
    chat.work()
    assert not lead.messages.filter(author="lead").exists()
    assert [each.address for each in chat.server.sent if each.text == "Agora sim"] == [HERS]


def test_the_panel_shows_every_number_and_one_can_be_removed(chat, manager, as_manager):
    chat.says("Oi", phone=HERS, at=timezone.now() - timedelta(minutes=1))
    chat.says("Oi", phone=HIS)
    hers, his = Lead.objects.order_by("pk")
    merge_leads(hers, his, by=manager)
    page = text_of(as_manager.get(url("chat", hers.pk)))
    assert "+55 11 98765-0001 Remove" in page
    assert "+55 11 98765-0002 Gets the replies" in page
    act(as_manager, hers, "remove-number", key=f"+{HIS}")
    assert hers.conversations.get().address == HERS
    assert "Give the lead another phone first" in act(as_manager, hers, "remove-number", key=f"+{HERS}")
    chat.says("Oi de novo", phone=HIS)
    assert Lead.objects.count() == 2


@pytest.mark.parametrize(
    ("typed", "phone"),
    [
        ("(11) 98765-432", None),
        ("(91) 98765-43210", None),
        ("11 96000-0007 (recado)", "+5511960000007"),
        ("14155552671", "+14155552671"),
        ("919876543210", "+919876543210"),
    ],
)
def test_a_phone_in_the_home_format_is_never_guessed_at(business, typed, phone):
    if phone:
        assert clean_phone(business, typed) == phone
    else:
        with pytest.raises(ValidationError):
            clean_phone(business, typed)


def test_what_was_asked_in_a_persons_chat_is_answered_after_a_hand_back(chat, manager):
    chat.says("Oi")
    handoff.take_over(chat.lead, by=manager)
    assert chat.says("Me manda o link?") == ""
    before = len(chat.sent)
    for _click in range(2):
        handoff.hand_back(chat.lead, by=manager)
        chat.work()
    assert len(chat.sent) == before + 1
    assert chat.lead.waiting_since is None


def test_what_a_lead_told_a_seller_is_not_asked_again(chat, manager):
    chat.playbook(fields=[{"key": "name", "type": "name"}, {"key": "goal"}])
    chat.says("Oi", name="🌸")
    replies.send_message(chat.lead, "Oi! Qual é o seu nome e o seu objetivo?", by=manager)
    chat.says("Meu nome é Renata, quero aprender inglês para viajar", name="🌸")
    replies.send_message(chat.lead, "Ótimo!", by=manager)
    handoff.hand_back(chat.lead, by=manager)
    assert "nome" not in chat.says("E agora?", name="🌸").lower()
    assert chat.lead.profile["name"] == "Renata"


def test_a_model_reads_what_a_lead_tells_a_seller(chat, manager, model):
    chat.playbook(fields=[{"key": "name", "type": "name"}, {"key": "goal"}])
    chat.says("Oi", name="🌸")
    handoff.take_over(chat.lead, by=manager)
    values = [
        {"key": "name", "value": "Renata", "quote": "Renata"},
        {"key": "goal", "value": "viajar", "quote": "viajar"},
    ]
    model.reads({"signals": ["other"], "values": values})
    assert chat.says("Renata, é pra viajar", name="🌸") == ""
    assert chat.lead.profile == {"name": "Renata", "goal": "viajar"}


@pytest.mark.parametrize("outcome", ["lost", "open"])
@pytest.mark.parametrize("from_the_winner", [True, False])
def test_a_merge_is_previewed_and_keeps_the_win_and_the_name(business, as_manager, outcome, from_the_winner):
    won = ended(chatting_lead(business, "Ana Souza", stage="close"), "won", amount=100)
    twin = chatting_lead(business, "🌸")
    ended(twin, "lost") if outcome == "lost" else None
    keep, other = (won, twin) if from_the_winner else (twin, won)
    preview = as_manager.get(url("lead_merge", keep.pk), {"other": other.pk})
    assert (preview.context["name"], preview.context["ahead"], Lead.objects.count()) == ("Ana Souza", won, 2)
    as_manager.post(url("lead_merge", keep.pk), {"other": other.pk, "seen": preview.context["seen"]})
    lead = Lead.objects.get()
    assert (lead.name, lead.outcome, lead.stage, lead.sales.get().cycle) == ("Ana Souza", "won", "close", lead.cycle)


def test_a_merge_keeps_a_pin_and_both_follow_ups_unless_the_preview_is_stale(business, manager):
    one, two = chatting_lead(business, stage="present"), chatting_lead(business)
    seen = state_of(one, two)
    changes.move_lead(two, to="understand", by=manager, pin=True)
    for lead, hour in ((one, 10), (two, 11)):
        followups.schedule(lead, tomorrow(business, hour), f"às {hour}", by=manager)
    with pytest.raises(ValidationError, match="has changed"):
        merge_leads(one, two, by=manager, seen=seen)
    merge_leads(one, two, by=manager)
    assert (one.stage, one.stage_pinned) == ("understand", True)
    assert [row.text for row in one.follow_ups.all()] == ["às 10", "às 11"]


def test_a_stale_board_cannot_turn_a_sale_into_a_loss(business, as_manager, as_seller):
    lead = chatting_lead(business)
    act(as_seller, lead, "won", amount="1.990", seen="open")
    assert "in the meantime" in act(as_manager, lead, "lost", reason="unresponsive", seen="open")
    assert (lead.outcome, lead.sales.get(voided=False).amount) == ("won", 1990)


def test_saving_a_win_again_changes_nothing_and_tells_nobody_twice(business, as_manager):
    offer = Offer.objects.create(business=business, name="Anual", price=2388)
    Subscription.objects.create(business=business, url="https://example.com/hook", secret="whsec_")
    lead = chatting_lead(business, offer=offer)
    act(as_manager, lead, "won", offer=offer.pk, amount="1.990")
    news.notify_events()
    told = Notice.objects.count()
    act(as_manager, lead, "won", offer=offer.pk, amount="1.990")
    act(as_manager, lead, "won", offer=offer.pk, amount="", seen="won")
    news.notify_events()
    assert (lead.sales.get().amount, lead.cycles.get().amount, Notice.objects.count()) == (1990, Decimal(1990), told)


@pytest.mark.parametrize("meanwhile", ["reply", "take-over", "the lead writes"])
def test_a_scheduled_follow_up_stays_and_goes(chat, manager, as_manager, meanwhile):
    chat.says("Oi")
    followups.schedule(chat.lead, tomorrow(chat.business), "E aí, decidiu?", by=manager)
    chat.says("Vou ver") if meanwhile == "the lead writes" else act(as_manager, chat.lead, meanwhile, text="Certo")
    chat.work()
    with later(seconds=(tomorrow(chat.business) - timezone.now()).total_seconds() + 60):
        chat.sweep()
        chat.sweep()
    assert chat.sent.count("E aí, decidiu?") == 1


def test_a_follow_up_in_quiet_hours_shows_its_real_time_and_one_called_off_is_shown(business, as_manager):
    lead = chatting_lead(business)
    night = tomorrow(business, 3)
    page = act(as_manager, lead, "follow-up", when=f"{night:%Y-%m-%dT%H:%M}", text="Bom dia, decidiu?")
    goes = business.local_time(lead.follow_ups.get().due_at)
    assert goes > night + timedelta(hours=3)
    assert f"{goes:%-H:%M}" in page.partition("Follow-up scheduled for")[2][:60]
    act(as_manager, lead, "lost", reason="unresponsive")
    assert "Bom dia, decidiu?" in text_of(as_manager.get(url("chat", lead.pk))).partition("Follow-up")[2]
    assert not lead.follow_ups.exists()


def test_a_reply_or_note_posted_twice_with_one_key_is_stored_once(business, as_manager):
    lead = chatting_lead(business)
    for key in ("a", "a", "b"):
        act(as_manager, lead, "reply", text="Oi", key=key)
        act(as_manager, lead, "note", text="Ligar", key=key)
    assert (sent(lead), lead.events.filter(type="note").count()) == (["Oi", "Oi"], 2)


def test_the_second_seller_is_told_who_has_the_chat(business, as_seller):
    lead, sara = chatting_lead(business), hire(business, "Sara", "seller")
    act(client_of(sara), lead, "reply", text="Oi, sou a Sara")
    refusal = as_seller.post(url("lead_action", lead.pk, "reply"), {"text": "Oi, sou o Sérgio"})
    assert "Sara has taken this chat." in refusal.text
    assert "Ana" not in refusal.text
    assert sent(lead) == ["Oi, sou a Sara"]


def test_an_invitee_who_never_joined_gets_no_lead_and_no_mail(chat, settings):
    settings.EMAIL_URL = "smtp://localhost"
    team.invite(Member(business=chat.business), name="Iris", email="iris@example.com")
    working = hire(chat.business, "sara", "seller")
    chat.says("quero falar com um atendente")
    tasks.announce()
    chat.work()
    assert (chat.lead.owner, [each.to for each in mail.outbox]) == (working, [["sara@example.com"]])


def test_a_removed_seller_gets_no_alert_loses_her_customer_and_can_come_back(chat, manager, seller, settings):
    settings.EMAIL_URL = "smtp://localhost"
    chat.says("quero falar com um atendente")
    news.notify_events()
    staff.set_outcome(chat.lead, "won", by=seller, amount=Decimal(10))
    team.remove_member(seller.memberships.get(), by=manager)
    tasks.announce()
    chat.work()
    assert (chat.lead.owner, mail.outbox) == (seller, [])
    chat.says("Oi de novo")
    assert chat.lead.owner is None
    team.invite(Member(business=chat.business), name="Sérgio", email=seller.email.upper())
    assert seller.memberships.count() == 1


def test_reloading_integrations_adds_no_webhook_and_keeps_the_token(business, manager, as_manager):
    manager.is_superuser = True
    manager.save()
    for _reload in range(2):
        as_manager.post(url("integrations"), {"url": "http://127.0.0.1:9/hook"}, follow=True)
    shown = as_manager.post(url("integrations"), {"token": ""}, follow=True).context["new_token"]
    assert as_manager.post(url("integrations"), {"token": ""}, follow=True).context["new_token"] is None
    assert (business.subscription_set.count(), Token.objects.get()) == (1, shown)


def test_a_new_owner_is_told(business, manager, seller, as_manager, as_seller, settings):
    settings.EMAIL_URL = "smtp://localhost"
    lead = chatting_lead(business)
    act(as_manager, lead, "owner", owner=seller.pk)
    news.notify_events()
    assert Notice.objects.get().recipient == seller.email
    assert [need["title"] for need in as_seller.get(url("needs")).json()["needs"]] == ["Ana Souza"]
    assert lead.events.filter(type=LeadEvent.Type.OWNER).count() == 1


def test_the_list_tells_a_failed_reply_and_a_contact_who_never_wrote_and_a_place_has_a_map(business, as_manager):
    lead = chatting_lead(business)
    add_message(lead, "Loja", kind="location", details={"latitude": -23.5, "longitude": -46.6})
    add_message(lead, "Segue o link", author="seller", status="failed")
    Lead.objects.create(business=business, name="Importada")
    page = as_manager.get(url("chat", lead.pk))
    assert "-23.5" in page.text.partition("Open the map")[0][-300:]
    assert "Failed" in text_of(as_manager.get(url("inbox")))
    assert "No message yet" in text_of(as_manager.get(url("board")))


def test_an_e_mail_logs_in_in_any_case_and_a_forgotten_password_is_reset_once(manager, settings):
    settings.EMAIL_URL = "smtp://localhost"
    visitor = Client()
    assert visitor.post(url("login"), {"username": "Marta@Example.com", "password": PASSWORD}).status_code == 302
    visitor = Client()
    for _click in range(2):
        visitor.post(url("admin_password_reset"), {"email": "MARTA@example.com"})
    [letter] = mail.outbox
    link = next(word for word in letter.body.split() if "/password/" in word)
    form = visitor.get(link, follow=True).request["PATH_INFO"]
    visitor.post(form, dict.fromkeys(("new_password1", "new_password2"), "another long password"))
    assert visitor.get(url("inbox")).status_code == 200
    assert "has expired" in Client().get(link, follow=True).text


def test_changing_language_on_the_answer_to_a_post_leads_to_a_page(business, as_manager):
    after_a_post = url("lead_action", chatting_lead(business).pk, "reply")
    assert (
        as_manager.post(url("set_language"), {"language": "pt-br", "next": after_a_post}, follow=True).status_code
        == 200
    )


def test_erasing_a_lead_names_the_answers_that_were_written_to_her_questions(chat, as_manager):
    record_gap(chatting_lead(chat.business), question := "Sou a Zuleica Prado, vocês atendem diabéticos?")
    Gap.objects.update(answer=Answer.objects.create(business=chat.business, question=question, text="Sim."))
    warning = text_of(as_manager.get(url("leads_lead_delete", Lead.objects.get().pk)))
    assert question in warning.partition("These answers in Knowledge stay")[2]


def test_a_colleagues_newer_value_is_not_overwritten(business, as_manager, as_seller):
    lead = chatting_lead(business)
    act(as_seller, lead, "profile", key="goal", value="viajar", seen="none")
    assert "has just set this to “viajar”" in act(as_manager, lead, "profile", key="goal", value="prova", seen="none")
    act(as_manager, lead, "profile", key="goal", value="prova", seen=lead.profile_values.get().version)
    assert lead.profile == {"goal": "prova"}


def test_a_merged_leads_address_leads_to_the_one_who_stays_and_her_follow_up_goes(chat, manager, as_manager):
    chat.says("Oi")
    won, twin = ended(Lead.objects.create(business=chat.business, name="Ana"), "won"), chat.lead
    followups.schedule(twin, tomorrow(chat.business), "Chegou tudo certo?", by=manager)
    merge_leads(won, twin, by=manager, carries_on=won.pk)
    assert as_manager.get(url("chat", twin.pk)).url == f"{url('chat', won.pk)}?merged={twin.pk}"
    with later(seconds=(tomorrow(chat.business) - timezone.now()).total_seconds() + 60):
        chat.sweep()
    assert chat.sent[-1] == "Chegou tudo certo?"
