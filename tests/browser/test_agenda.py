from playwright.sync_api import expect

from sales.models import Appointment
from tests.chats import chatting_lead, sent, url
from tests.clinic import at
from tests.clinic_fixtures import clock, helena  # noqa: F401


def test_a_manager_books_from_the_agenda_on_a_phone_and_cancels_in_the_chat(helena, page, business):  # noqa: F811
    lead = chatting_lead(business)
    page.on("dialog", lambda dialog: dialog.accept())
    page.set_viewport_size({"width": 375, "height": 740})
    page.goto(url("agenda") + "?show=week")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.get_by_role("link", name="13:00–18:00 Free").first.click()
    page.get_by_role("link", name="Ana Souza").click()
    page.get_by_label("Service").select_option(label="Clareamento")
    expect(page.get_by_label("17:30")).to_have_count(0)
    page.get_by_role("button", name="Thu 4 Mar").click()
    expect(page.locator("legend")).to_contain_text("Thursday")
    page.get_by_label("Or another time").fill("19:00")
    page.get_by_label("15:00").check()
    page.get_by_role("button", name="Book", exact=True).dblclick()
    expect(page.locator("#desk-messages")).to_contain_text("Appointment booked")

    page.set_viewport_size({"width": 1366, "height": 768})
    page.get_by_role("link", name="Open the chat").click()
    page.get_by_role("button", name="Cancel the appointment").click()
    expect(page.locator("#lead-appointments .desk-badge")).to_have_text("Cancelled")
    assert (Appointment.objects.get().starts_at, len(sent(lead))) == (at(4, 15), 2)
