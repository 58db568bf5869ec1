from decimal import Decimal

from playwright.sync_api import expect

from tests.chats import add_message, chatting_lead, url
from tests.staff import PASSWORD


def test_a_manager_takes_over_replies_edits_and_hands_back(page, business):
    lead = chatting_lead(business)
    page.goto(url("inbox"))
    page.get_by_role("link", name="Ana Souza").click()
    page.get_by_role("button", name="Take over").click()
    expect(page.get_by_text("the agent is silent")).to_be_visible()

    box = page.locator(".composer textarea")
    box.fill("Oi Ana, aqui é a *Marta*")
    page.get_by_label("Goal").fill("viajar")
    page.get_by_label("Goal").press("Enter")
    expect(page.get_by_text("Set by marta")).to_be_visible()
    box.press("Enter")
    expect(page.locator(".from-seller strong")).to_have_text("Marta")
    expect(box).to_be_empty()

    page.get_by_label("Note").check()
    box.fill("Quer desconto")
    box.press("Enter")
    expect(page.locator(".bubble.note")).to_contain_text("Quer desconto")

    page.get_by_role("button", name="Won").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Amount").fill("muito")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_contain_text("Write an amount such as")
    dialog.get_by_label("Amount").fill("1.990,00")
    dialog.get_by_role("button", name="Save").click()
    expect(page.locator("#lead-stage")).to_contain_text("R$1,990.00")

    page.get_by_role("button", name="Hand back").click()
    expect(page.get_by_text("The agent is answering", exact=True)).to_be_visible()
    lead.refresh_from_db()
    assert (lead.handled_by, lead.profile, lead.cycles.get().amount) == ("agent", {"goal": "viajar"}, Decimal(1990))
    assert [message.text for message in lead.messages.filter(author="seller")] == ["Oi Ana, aqui é a *Marta*"]


def test_news_arrive_without_disturbing_a_half_typed_reply_or_earlier_pages(page, business):
    lead = chatting_lead(business)
    for number in range(45):
        add_message(lead, f"Mensagem {number}")
    page.goto(url("chat", lead.pk))
    expect(page.locator(".bubble").last).to_be_in_viewport()
    page.get_by_role("button", name="Earlier messages").click()
    expect(page.locator(".bubble")).to_have_count(46)

    box = page.locator(".composer textarea")
    box.fill("Estou escrev")
    add_message(lead, "Ainda aí?")
    expect(page.locator(".bubble").last).to_contain_text("Ainda aí?")
    expect(page.locator(".bubble")).to_have_count(47)
    expect(page.locator(".chat-day")).to_have_count(1)
    expect(box).to_have_value("Estou escrev")
    page.reload()
    expect(box).to_have_value("Estou escrev")


def test_a_refused_reply_stays_in_the_box_on_a_phone(page, business):
    lead = chatting_lead(business)
    page.set_viewport_size({"width": 390, "height": 844})
    page.on("dialog", lambda question: question.accept())
    page.goto(url("chat", lead.pk))
    page.get_by_role("button", name="Details").click()
    page.get_by_role("button", name="Record an opt-out").click()
    expect(page.get_by_role("button", name="Allow messages again")).to_be_visible()
    page.get_by_role("button", name="Back to the chat").click()
    page.locator(".composer textarea").fill("Última oferta")
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_text("You can reply once they write again")).to_be_visible()
    expect(page.locator(".composer textarea")).to_have_value("Última oferta")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_reply_sent_after_the_session_ended_waits_through_the_login(page, business, manager):
    page.goto(url("chat", chatting_lead(business).pk))
    page.locator(".composer textarea").fill("Bom dia, Ana")
    page.context.clear_cookies(name="sessionid")
    page.evaluate("document.querySelector('.composer')?.requestSubmit()")
    page.get_by_label("Username").fill(manager.username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.locator(".composer textarea")).to_have_value("Bom dia, Ana")


def test_chatting_in_the_playground_and_asking_why(page):
    page.goto(url("playground"))
    page.get_by_label("Message").fill("Oi, meu nome é Ana")
    page.get_by_role("button", name="Send").click()
    expect(page.locator(".lead-panel")).to_contain_text("Ana")
    expect(page.locator(".bubble")).to_have_count(2)
    page.get_by_role("link", name="Why this reply").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ask for a missing field")
    page.get_by_role("button", name="Close", exact=True).click()
    page.get_by_role("button", name="Start again").click()
    expect(page.locator(".bubble")).to_have_count(0)
