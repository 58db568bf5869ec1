from playwright.sync_api import expect

from sales.models import Order
from tests.chats import chatting_lead, url
from tests.shop import open_shop


def test_a_manager_makes_an_order_and_marks_it_paid_in_the_chat(page, business):
    lead = chatting_lead(open_shop(business))
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(url("chat", lead.pk))
    page.get_by_role("link", name="New order").click()
    page.get_by_role("button", name="Embrulho").click()
    page.get_by_role("button", name="Boné").click()
    search = page.get_by_label("Search by name, option or SKU")
    search.fill("camiseta m")
    search.press("Enter")
    expect(page.locator(".order-item")).to_have_count(1)
    page.locator(".order-item").click()
    shirt = page.get_by_role("group", name="Camiseta (M)")
    shirt.get_by_label("Quantity").fill("4")
    expect(page.get_by_role("alert")).to_contain_text("at most 3")
    shirt.get_by_label("Quantity").fill("2")
    shirt.get_by_label("Agreed price").fill("50")
    page.get_by_role("group", name="Embrulho").get_by_label("Remove").click()
    expect(page.locator("#order-total")).to_contain_text("R$140.00")
    page.get_by_label("Deliver to").fill("Centro")
    page.get_by_role("button", name="Place the order").dblclick()

    page.get_by_role("link", name="Open the chat").click()
    page.get_by_role("button", name="Mark as paid").click()
    expect(page.locator("#lead-orders .desk-badge")).to_have_text("Paid")
    expect(page.locator("#transcript")).to_contain_text("Sale recorded · R$152.00")
    assert Order.objects.get().status == "paid"
