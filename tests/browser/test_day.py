"""A manager's day from end to end, moving only by what the pages offer."""

from playwright.sync_api import expect

from conversations.channels import internal
from knowledge.ingestion import ingest
from tests.browser.test_board import cards, drag
from tests.browser.test_setup import file

WARRANTY = "A garantia dos sofás é de 5 anos."


def test_from_a_first_document_to_handing_a_lead_back(page, business):
    def go_to(entry):
        page.locator("#nav-sidebar-apps").get_by_role("link", name=entry).click()

    page.goto("/admin/")
    go_to("Knowledge")
    page.locator("#files").set_input_files(file("guia.md", f"# Garantia\n\n{WARRANTY}"))
    expect(page.get_by_text("Queued")).to_be_visible()
    ingest(business.documents.get().pk)

    go_to("Playground")
    page.get_by_role("button", name="Hi!").click()
    expect(page.locator(".from-agent")).to_have_count(1)
    page.get_by_label("Message").fill("Qual é a garantia dos sofás?")
    page.get_by_role("button", name="Send").click()
    expect(page.locator(".from-agent").last).to_contain_text("5 anos")
    expect(page.locator(".lead-panel")).to_contain_text("guia.md")

    chat = internal.start_chat(business, "Ana", is_test=False)
    internal.say(chat, "Quero falar com um atendente")
    go_to("Today")
    page.get_by_role("link", name="Open the chat").click()
    page.get_by_role("button", name="Take over").click()
    expect(page.get_by_text("the agent is silent")).to_be_visible()
    page.locator(".composer textarea").fill("Oi Ana, aqui é a Marta")
    page.get_by_role("button", name="Send").click()
    expect(page.locator(".from-seller")).to_contain_text("aqui é a Marta")
    page.get_by_label("Goal").fill("mobiliar a sala")
    page.get_by_label("Goal").press("Enter")
    expect(page.get_by_text("Set by marta")).to_be_visible()
    page.get_by_role("button", name="Schedule a follow-up").click()
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(page.locator("#lead-follow-up")).to_contain_text("9 a.m.")

    go_to("Board")
    drag(page, "present").get_by_role("button", name="Move").click()
    expect(page.get_by_role("status")).to_contain_text("Saved")
    cards(page, "present").get_by_role("link", name="Ana").click()
    page.get_by_role("button", name="Hand back").click()
    expect(page.get_by_text("The agent is answering", exact=True)).to_be_visible()

    internal.say(chat, "E a garantia dos sofás, qual é?")
    expect(page.locator(".from-agent").last).to_contain_text("5 anos")
    chat.lead.refresh_from_db()
    assert (chat.lead.stage, chat.lead.profile["goal"]) == ("present", "mobiliar a sala")
