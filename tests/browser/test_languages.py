import re

from playwright.sync_api import expect

from leads.models import Offer


def test_a_manager_switches_to_portuguese_and_prices_follow(page, business):
    Offer.objects.create(business=business, name="Anual", price=1990)
    page.goto("/admin/leads/offer/")
    expect(page.get_by_text("R$1,990.00")).to_be_visible()

    page.get_by_text(re.compile(r"^\s*marta\s*$", re.IGNORECASE)).click()
    menu = page.locator("nav[x-show=openUserLinks]")
    expect(menu).to_be_visible()
    assert menu.evaluate("menu => menu.scrollWidth <= menu.clientWidth")
    page.get_by_role("button", name="Português").click()

    expect(page.get_by_role("link", name="Adicionar oferta")).to_be_visible()
    expect(page.get_by_text("R$ 1.990,00")).to_be_visible()


def test_the_open_tab_is_in_view_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto("/admin/integrations/")
    expect(page.get_by_role("link", name="Integrations")).to_be_in_viewport(ratio=0.9)
