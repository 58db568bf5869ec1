from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from conversations.channels import internal
from conversations.crm import corrections, privacy
from conversations.crm.merge import merge_leads
from conversations.models import Correction, Message
from leads.models import Business
from tests.chats import add_message, chatting_lead

SLANG = "esse trem tá um cadinho osso pro meu lado"


def read(business, text):
    return internal.say(internal.start_chat(business), text).signals


def test_the_next_lead_who_writes_it_is_read_rightly_and_only_in_that_business(business, staff_user):
    other = Business.objects.create(slug="boreal", name="Boreal")
    misread = read(business, SLANG)
    assert misread != ["objection_authority"]

    message = Message.objects.get(text=SLANG)
    corrections.correct(message, "objection_authority", by=staff_user)

    assert read(business, "Esse trem ta um cadinho osso pro meu lado!") == ["objection_authority"]
    assert read(other, SLANG) == misread
    corrections.undo(message)
    assert read(business, SLANG) == misread


def test_the_later_of_two_corrections_wins(business, staff_user):
    first, second = (chatting_lead(business, says=SLANG).messages.get() for _ in range(2))
    for message, signal in [(first, "buy"), (second, "objection_trust"), (first, "objection_timing")]:
        corrections.correct(message, signal, by=staff_user)
        assert read(business, SLANG) == [signal]


def test_the_latest_are_read_in_one_query_oldest_first(business, staff_user, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(corrections, "MOST_EXAMPLES", 2)
    lead = chatting_lead(business)
    for text in ("um", "dois", "três"):
        corrections.correct(add_message(lead, text), "buy", by=staff_user)
    with django_assert_num_queries(1):
        assert corrections.examples_of(business) == [("dois", "buy"), ("três", "buy")]


def test_a_lead_cannot_carry_a_correction_over_to_other_words_by_editing(business, staff_user):
    message = chatting_lead(business, says=SLANG).messages.get()
    corrections.correct(message, "opt_out", by=staff_user)
    Message.objects.update(text="bom dia", edited_at=timezone.now())
    assert corrections.examples_of(business) == []

    corrections.correct(message, "other", by=staff_user)
    assert corrections.examples_of(business) == [("bom dia", "other")]


def test_a_correction_follows_a_merge_and_ends_with_its_message_or_its_lead(business, staff_user):
    ana, twin = chatting_lead(business), chatting_lead(business, says=SLANG)
    for lead in (ana, twin):
        corrections.correct(lead.messages.get(), "buy", by=staff_user)
    ana.messages.update(text="", deleted_at=timezone.now() + timedelta(seconds=1))
    merge_leads(ana, twin)
    assert corrections.examples_of(business) == [(SLANG, "buy")]

    privacy.erase_lead(ana)
    assert not Correction.objects.exists()


@pytest.mark.parametrize(
    ("text", "author", "signal"),
    [("oi", "lead", "angry"), ("oi", "agent", "buy"), ("", "lead", "buy"), ("👍", "lead", "buy")],
)
def test_what_the_reader_could_not_use_is_refused(business, staff_user, text, author, signal):
    with pytest.raises(ValidationError):
        corrections.correct(add_message(chatting_lead(business), text, author=author), signal, by=staff_user)
