from playwright.sync_api import expect

from leads.catalogue import offers_of
from tests.catalogues import homes, store
from tests.pictures import picture


def test_an_offer_gets_variants_and_pictures_which_are_then_moved_and_removed(page, business):
    page.goto("/admin/leads/offer/add/")
    page.locator("#id_name").fill("Camiseta")
    page.locator("#id_price").fill("59,90")
    for size in "PMG":
        page.get_by_role("button", name="Add a variant").click()
        page.get_by_label("Options").last.fill(f"Tamanho: {size}")
    files = [{"name": name, "mimeType": "image/jpeg", "buffer": picture()} for name in ("a.jpg", "b.jpg")]
    page.get_by_label("Add pictures").set_input_files(files)
    page.get_by_role("button", name="Save").click()

    page.get_by_role("link", name="Camiseta").click()
    page.locator("[data-rows=variants]").get_by_role("button", name="Remove").first.click()
    page.locator("[data-rows=pictures]").get_by_role("button", name="Move down").first.click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("link", name="Camiseta")).to_be_visible()
    [shirt] = offers_of(business)
    assert ([each.label for each in shirt.variants], shirt.pictures) == (["M", "G"], ["b.jpg", "a.jpg"])


def test_prices_change_on_every_page_of_the_list(page, business):
    before = store(business, homes(55))
    page.goto("/admin/leads/offer/")
    page.locator("#action-toggle").check()
    page.get_by_role("link", name="Select all 55").click()
    page.locator("[name=action]").select_option("change_prices")
    page.get_by_role("button", name="Run").click()
    page.get_by_label("Change, in percent").fill("-50")
    page.get_by_role("button", name="Change prices").click()
    expect(page.get_by_text("Offers changed: 55.")).to_be_visible()
    assert [offer.price * 2 for offer in offers_of(business)] == [offer.price for offer in before]
