from playwright.sync_api import expect

from tests.chats import chatting_lead, url


def test_a_manager_adds_corrects_and_deletes_a_fact_beside_the_chat(page, business):
    lead = chatting_lead(business)
    page.on("dialog", lambda question: question.accept())
    page.goto(url("chat", lead.pk))
    panel = page.locator("#lead-memory")
    panel.get_by_text("Add a fact").click()
    panel.get_by_label("Subject, such as city").fill("cidade")
    panel.get_by_label("What the agent should know").fill("Curitiba")
    panel.get_by_role("button", name="Save").click()

    panel.get_by_text("Curitiba").click()
    panel.get_by_label("cidade").fill("Recife")
    panel.get_by_label("cidade").press("Enter")
    panel.get_by_text("Recife").click()
    panel.get_by_role("button", name="Delete").click()
    expect(panel).to_contain_text("No facts yet")

    panel.get_by_role("link", name="All that the agent remembers").click()
    expect(page.locator("s")).to_have_text(["Recife", "Curitiba"])
