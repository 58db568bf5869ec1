from playwright.sync_api import expect

from conversations.channels import internal
from conversations.crm import corrections
from conversations.models import Replay
from leads import catalogue
from leads.playbook import PlaybookSpec
from operations import tasks


def test_a_manager_corrects_a_signal_then_tries_a_draft_and_publishes_it(page, business):
    chat = internal.start_chat(business, "Ana", is_test=False)
    internal.say(chat, "Bom dia")
    catalogue.save_draft(business, PlaybookSpec(agent_name="Lia"))

    page.goto(f"/admin/inbox/{chat.lead_id}/")
    page.get_by_title("How this message was read").click()
    page.get_by_role("button", name="Wants to buy").click()
    page.get_by_role("link", name="Wants to buy · corrected").click()
    assert corrections.examples_of(business) == [("Bom dia", "buy")]
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_title("How this message was read")).to_have_text("Other")

    page.goto("/admin/playbook/")
    page.get_by_role("link", name="Try on past conversations").click()
    page.get_by_role("button", name="Replay in guided mode").click()
    page.get_by_text("Replayed 0 of 1").wait_for()
    tasks.replay_next(Replay.objects.get().pk)
    expect(page.locator("#wording")).to_contain_text("Lia")

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Publish this draft").click()
    page.get_by_text("Version 1 is in force.", exact=True).wait_for()
