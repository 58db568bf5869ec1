"""What a seller types is sent once, or stays in the box."""

from playwright.sync_api import expect

from conversations.crm import replies
from conversations.crm.merge import merge_leads
from leads.models import Member
from tests.chats import add_message, chatting_lead, sent, url
from tests.staff import hire


def open_chat(page, lead):
    page.goto(url("chat", lead.pk))
    return page.locator(".composer textarea")


def test_enter_again_after_a_lost_answer_sends_one_message(page, business):
    box = open_chat(page, lead := chatting_lead(business))

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/do/reply/", lose_the_answer, times=1)
    box.fill("Fica R$ 90")
    box.press("Enter")
    expect(page.locator("#desk-messages .error")).to_be_visible()
    expect(box).to_have_value("Fica R$ 90")
    with page.expect_response("**/do/reply/"):
        box.press("Enter")
    expect(box).to_be_empty()
    assert sent(lead) == ["Fica R$ 90"]


def test_a_file_sent_while_a_reply_is_going_goes_too(page, business):
    box, held = open_chat(page, lead := chatting_lead(business)), []
    page.route("**/do/reply/", lambda route: held.append(route), times=1)
    box.fill("Segue a tabela")
    box.press("Enter")
    page.get_by_label("Attach a file").set_input_files({"name": "t.pdf", "mimeType": "application/pdf", "buffer": b"%"})
    box.press("Enter")
    page.wait_for_function("document.querySelector('.composer').ariaBusy")
    held[0].continue_()
    expect(page.locator(".bubble.from-seller")).to_have_count(2)
    assert [message.file_name for message in lead.messages.filter(author="seller").order_by("pk")] == ["", "t.pdf"]


def test_the_second_seller_keeps_her_text(page, business, manager):
    Member.objects.filter(user=manager).update(role="seller")
    box = open_chat(page, lead := chatting_lead(business))
    box.fill("Oi, sou a Marta")
    replies.send_message(lead, "Oi, sou a Sara", by=hire(business, "Sara", "seller"))
    box.press("Enter")
    expect(page.locator("#composer-notice")).to_have_text("Sara has taken this chat.")
    expect(box).to_have_value("Oi, sou a Marta")


def test_a_slash_offers_saved_replies_and_enter_picks_one_without_sending(page, business):
    business.saved_replies.create(shortcut="pix", text="{first_name}, a chave é o CNPJ.")
    business.saved_replies.create(shortcut="horario", text="Abrimos às 9h.")
    box = open_chat(page, lead := chatting_lead(business))
    box.press_sequentially("/pi")
    expect(page.get_by_role("option").filter(has_text="/")).to_have_count(1)
    box.press("Enter")
    expect(box).to_have_value("Ana, a chave é o CNPJ.")
    assert sent(lead) == []


def test_a_half_typed_fact_outlasts_a_new_message(page, business):
    open_chat(page, lead := chatting_lead(business))
    page.get_by_label("Add a tag").fill("Atac")
    add_message(lead, "Ainda aí?")
    replies.send_message(lead, "Sim", by=hire(business, "rui", "manager"))
    expect(page.locator(".bubble").last).to_contain_text("Sim")
    expect(page.get_by_label("Add a tag")).to_have_value("Atac")


def test_a_lead_who_needs_her_rings_and_notifies_once(page, business):
    page.add_init_script(
        """window.told = [];
        window.Notification = class { static permission = "granted"; constructor(title) { told.push(title); } };"""
    )
    with page.expect_response("**/needs/"):
        page.goto(url("board"))
    page.wait_for_function("Object.keys(localStorage).some((key) => key.startsWith('told-'))")
    lead = chatting_lead(business, handled_by="waiting", waiting_since=business.local_time())
    for _look in range(2):
        page.evaluate("address => lookForNeeds(address)", url("needs"))
    assert page.evaluate("told") == [lead.name]
    assert page.title().startswith("(1) ")
    expect(page.get_by_text(lead.name)).to_be_visible()


def test_a_double_clicks_second_half_does_not_press_the_button_that_came_next(page, business):
    open_chat(page, lead := chatting_lead(business))
    page.get_by_role("button", name="Take over").click()
    page.get_by_role("button", name="Hand back").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.reload()
    assert [event.type for event in lead.events.filter(type__startswith="hand")] == ["handoff"]


def test_a_draft_follows_a_merge_and_says_that_its_file_was_not_kept(page, business):
    keep = chatting_lead(business)
    box = open_chat(page, other := chatting_lead(business, "Aninha"))
    box.fill("Segue anexo")
    page.get_by_label("Attach a file").set_input_files({"name": "t.pdf", "mimeType": "application/pdf", "buffer": b"%"})
    merge_leads(keep, other)
    page.wait_for_url("**/?merged=*")
    expect(box).to_have_value("Segue anexo")
    expect(page.get_by_text("Attach it again: t.pdf")).to_be_visible()
