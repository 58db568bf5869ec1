from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone

from conversations.crm import business_controls, handoff, replies, staff
from leads.models import Lead, Member


def test_a_request_for_a_person_gets_one_notice_and_a_briefing(chat):
    chat.says("Oi, sou a Bia")
    assert chat.says("quero falar com um atendente")
    assert chat.says("alô, cadê o atendente?") == ""
    lead = chat.lead
    assert (lead.handled_by, lead.handoff_reason) == ("waiting", "asked_for_person")
    assert "Bia" in lead.briefing


def test_an_old_hand_off_causes_no_new_one(chat, staff_user):
    chat.says("quero falar com um atendente")
    handoff.hand_back(chat.lead, by=staff_user)
    assert chat.says("Sou a Bia")
    assert (chat.lead.handled_by, chat.lead.waiting_since) == ("agent", None)


def test_the_agent_stays_out_of_a_chat_that_a_seller_began_and_later_knows_what_was_said(chat, model, staff_user):
    chat.says("Oi! Separei a poltrona verde para você.", from_me=True)
    assert chat.says("Que ótimo, quanto fica?") == ""
    assert ([asked.purpose for asked in model.asked], bool(chat.lead.waiting_since)) == (["read"], True)
    chat.says("Já te digo.", from_me=True)
    assert chat.lead.waiting_since is None
    handoff.hand_back(chat.lead, by=staff_user)
    assert chat.says("Oi, sou a Bia")
    assert "poltrona verde" in model.asked[-1].text


def test_a_sellers_message_that_arrives_after_the_hand_back_takes_nothing_over(chat, staff_user):
    chat.says("Oi")
    handoff.take_over(chat.lead, by=staff_user)
    handoff.hand_back(chat.lead, by=staff_user)
    chat.says("Um momento", from_me=True, at=timezone.now() - timedelta(minutes=1))
    assert chat.lead.handled_by == "agent"


def test_a_listed_automatic_greeting_is_no_take_over(chat):
    chat.change(chat.channel, automatic_messages=["Olá! Já vamos te atender."])
    chat.writes("Oi")
    chat.says("Olá!  Já vamos te atender.\n", from_me=True)
    assert (len(chat.sent), chat.lead.handled_by) == (1, "agent")


def test_leads_are_given_to_sellers_by_rotation(chat, staff_user):
    sellers = [User.objects.create_user(name, password="a password") for name in ("rita", "saulo")]
    for user in sellers:
        Member.objects.create(business=chat.business, user=user)
    for number in range(3):
        chat.says("quero falar com um atendente", phone=f"551190000030{number}")
    assert [lead.owner for lead in Lead.objects.order_by("pk")] == [*sellers, sellers[0]]


def test_a_sellers_phone_never_becomes_a_lead(chat, staff_user):
    Member.objects.update(phone="+5531990000102")
    chat.says("Recebi o alerta", phone="553190000102")
    assert not Lead.objects.exists()


def test_a_draft_for_staff_changes_and_sends_nothing(chat, staff_user):
    chat.says("Pode deixar", from_me=True)
    chat.says("Oi, sou a Bia")
    assert "Bia" in replies.draft_reply(chat.lead)
    chat.work()
    assert (chat.sent, chat.lead.handled_by, chat.lead.turns.exclude(reply="").count()) == ([], "human", 0)


def test_an_opt_out_is_confirmed_once_and_honoured_until_the_lead_asks_to_resume(chat, staff_user):
    chat.says("Oi")
    assert chat.says("não me mande mais mensagens")
    with pytest.raises(ValidationError, match="no more messages"):
        replies.send_message(chat.lead, "Oi?", by=staff_user)
    assert chat.says("pare de mandar mensagem") == ""
    assert chat.says("pode voltar a me mandar mensagens")
    assert chat.lead.opted_out_at is None


def test_an_opt_out_cancels_a_reply_that_was_still_queued(chat):
    for text in ("Oi", "não me mande mais mensagens"):
        chat.writes(text)
        chat.work(only="answer")
    chat.work()
    assert [(m.purpose, m.status) for m in chat.outgoing] == [("reply", "cancelled"), ("opt_out_confirmation", "sent")]


def test_an_opt_out_is_noticed_in_silence_while_a_person_holds_the_chat(chat):
    chat.says("Oi, posso ajudar?", from_me=True)
    assert chat.says("não me mande mais mensagens") == ""
    assert chat.lead.opted_out_at


def test_fresh_interest_opens_a_new_cycle_and_keeps_the_old_result(chat, staff_user):
    chat.says("Oi, sou a Bia")
    staff.set_outcome(chat.lead, "lost", reason="Preço", by=staff_user)
    chat.says("mudei de ideia, quero comprar")
    assert (chat.lead.outcome, chat.lead.cycle) == ("open", 2)
    assert list(chat.lead.cycles.values_list("number", "outcome", "reason")) == [(1, "lost", "Preço")]


@pytest.mark.parametrize("outcome", ["lost", "won"])
def test_an_outcome_ends_the_wait_so_the_next_message_is_answered(chat, staff_user, outcome):
    chat.says("quero falar com um atendente")
    staff.set_outcome(chat.lead, outcome, by=staff_user)
    assert (chat.lead.handled_by, chat.lead.handoff_reason, chat.lead.waiting_since) == ("agent", "", None)
    assert chat.says("Oi, vocês entregam?")
    assert chat.lead.handled_by == "agent"


def test_an_outcome_leaves_a_persons_chat_with_them(chat, staff_user):
    chat.says("Oi, posso ajudar?", from_me=True)
    staff.set_outcome(chat.lead, "lost", by=staff_user)
    assert chat.says("mudei de ideia, quero comprar") == ""


def test_a_waiting_lead_who_was_ignored_by_mistake_is_not_left_mute(chat, staff_user):
    chat.says("quero falar com um atendente")
    for kind in ("ignored", "lead"):
        staff.set_kind(chat.lead, kind, by=staff_user)
    assert chat.says("Oi, sou a Bia")


def test_what_a_seller_answered_during_a_pause_is_not_answered_again(chat, staff_user):
    business_controls.set_paused(chat.business, True)
    chat.says("Vocês entregam?")
    chat.says("Entregamos, sim.", from_me=True)
    chat.sweep()
    handoff.hand_back(chat.lead, by=staff_user)
    business_controls.set_paused(chat.business, False)
    chat.sweep()
    assert chat.sent == []


def test_an_old_backlog_in_a_persons_chat_raises_no_flag_and_its_opt_out_counts(chat):
    then = timezone.now() - timedelta(days=3)
    chat.writes("não me mande mais mensagens", at=then)
    chat.says("Tudo bem, desculpe.", from_me=True, at=then + timedelta(minutes=1))
    assert (chat.sent, chat.lead.waiting_since, chat.lead.handoff_reason) == ([], None, "seller_wrote")
    assert chat.lead.opted_out_at


def test_a_message_that_arrives_after_the_sellers_answer_to_it_is_not_shown_as_waiting(chat):
    chat.says("Entregamos, sim.", from_me=True)
    chat.says("Vocês entregam?", at=timezone.now() - timedelta(minutes=1))
    assert chat.lead.waiting_since is None


def test_staff_see_why_an_opted_out_lead_waits_and_a_last_thank_you_is_no_wait(chat):
    chat.says("Oi", "não me mande mais mensagens", "obrigada", "pare de mandar mensagem")
    assert chat.lead.waiting_since is None
    assert chat.says("oi") == ""
    assert (chat.lead.handoff_reason, bool(chat.lead.waiting_since)) == ("wrote_opted_out", True)
    assert chat.says("pode voltar a me mandar mensagens")
    assert (chat.lead.handoff_reason, chat.lead.waiting_since) == ("", None)
