import json
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from conversations.channels import internal
from conversations.crm import corrections
from conversations.models import Replay, Turn
from leads import catalogue
from leads.playbook import PlaybookSpec
from operations import tasks
from tests.chats import chatting_lead, url

DRAFT = PlaybookSpec(agent_name="Lia")


def talk(business, *texts):
    conversation = internal.start_chat(business, "Ana", is_test=False)
    for text in texts:
        internal.say(conversation, text, guided=True)
    return conversation.lead


@pytest.fixture
def lead(business):
    return talk(business, "Oi", "vocês entregam em Olinda?")


def replayed(client):
    client.post(url("replay_start"))
    replay = Replay.objects.latest("pk")
    for _ in range(replay.retakes.count()):
        tasks.replay_next(replay.pk)
    return url("replay", replay.pk)


def test_a_seller_sees_what_was_read_corrects_it_and_a_manager_undoes_it(business, lead, as_seller, as_manager):
    page = url("message_signal", lead.messages.get(text__contains="Olinda", author="lead").pk)
    assert (
        f'href="{page}" title="How this message was read" data-why>Question<'
        in as_seller.get(url("chat", lead.pk)).text
    )
    assert "Objection: trust" in as_seller.get(page).text

    as_seller.post(page, {"signal": "buy"})
    assert "Wants to buy · corrected" in as_seller.get(url("chat_news", lead.pk)).text
    assert "Olinda" in as_manager.get(url("corrections")).text

    as_manager.post(page, {"undo": ""})
    assert corrections.examples_of(business) == []


def test_a_manager_tries_the_draft_and_publishes_it(business, lead, as_manager):
    assert "There is no draft" in as_manager.get(url("replays")).text
    catalogue.save_draft(business, DRAFT)
    assert url("replays") in as_manager.get(url("playbook")).text

    assert "Replayed 0 of 2" in as_manager.post(url("replay_start"), {"leads": lead.pk}, follow=True).text
    replay = Replay.objects.get()
    tasks.replay_next(replay.pk)
    assert "Replayed 1 of 2" in as_manager.get(url("replay", replay.pk)).text
    tasks.replay_next(replay.pk)
    page = as_manager.get(url("replay", replay.pk)).text
    assert page.index('id="wording"') < page.index("Lia") < page.index('id="same"') < page.index("Olinda")

    as_manager.post(url("replay_publish", replay.pk))
    assert catalogue.playbook_of(business) == DRAFT


def test_a_draft_that_changed_after_its_replay_is_not_published_from_it(business, lead, as_manager):
    catalogue.save_draft(business, DRAFT)
    page = replayed(as_manager)
    catalogue.save_draft(business, PlaybookSpec(agent_name="Leo"))
    assert "Publish this draft" not in as_manager.get(page).text
    assert "The draft has changed" in as_manager.post(f"{page}publish/", follow=True).text
    assert catalogue.published_playbook(business) is None


def test_the_likely_cost_is_said_beforehand(business, lead, as_manager, model):
    catalogue.save_draft(business, DRAFT)
    assert "no past reply has a known cost" in as_manager.get(url("replays")).text
    Turn.objects.update(prompt_tokens=500, cost="0.6")
    business.monthly_budget = 1
    business.save()
    page = as_manager.get(url("replays")).text
    assert "US$ 1.20" in page
    assert "may spend the rest of the budget" in page


@pytest.mark.parametrize("choice", [{"count": 5000}, {"stage": "won"}, {"leads": "x"}, {"leads": 10**30}, {"q": "\0"}])
def test_a_choice_that_is_not_offered_starts_nothing(business, lead, as_manager, choice):
    catalogue.save_draft(business, DRAFT)
    assert as_manager.get(url("replays"), choice).status_code == 200
    assert "No past reply fits" in as_manager.post(url("replay_start"), choice, follow=True).text
    assert not Replay.objects.exists()


def test_the_pages_make_as_many_queries_for_more_turns(business, lead, manager, as_manager):
    catalogue.save_draft(business, DRAFT)

    def queries():
        corrections.correct(talk(business, "Oi", "Bia").messages.filter(author="lead")[0], "other", by=manager)
        pages = [replayed(as_manager), url("replays"), url("corrections")]
        with CaptureQueriesContext(connection) as captured:
            assert [as_manager.get(page).status_code for page in pages] == [200] * 3
        return len(captured)

    assert queries() == queries()


def test_a_saved_conversation_plays_as_a_scenario(business, lead, as_manager, tmp_path):
    assert url("lead_scenario", lead.pk) in as_manager.get(url("chat", lead.pk)).text
    download = as_manager.get(url("lead_scenario", lead.pk))
    assert download["Content-Disposition"] == f'attachment; filename="lead-{lead.pk}.yaml"'
    assert "vocês entregam em Olinda?" in download.text
    (folder := tmp_path / "scenarios").mkdir()
    (folder / "lead.yaml").write_bytes(download.content)

    call_command("evaluate", "scenarios", str(folder), "--json", stdout=(printed := StringIO()))
    assert json.loads(printed.getvalue())["turns"] == 2

    unanswered = chatting_lead(business)
    assert "no scenario to save" in as_manager.get(url("lead_scenario", unanswered.pk), follow=True).text
