"""What an owner meets on her first day, in a browser."""

from django.contrib.auth.models import User
from playwright.sync_api import expect

from conversations.models import Channel
from knowledge.documents import add_document
from knowledge.ingestion import ingest
from leads.catalogue import offers_of
from leads.models import Business, Member, Offer
from operations.setup import steps
from tests.clinic import open_clinic
from tests.desk.routes import routes
from tests.shop import open_shop


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def work():
    while setup := steps.due().first():
        steps.advance(setup.pk)


def test_from_a_stock_sheet_to_a_price_in_the_playground_with_nothing_private_said(page):
    User.objects.update(is_superuser=True)
    page.goto("/admin/business/new/")
    page.get_by_label("Name").fill("Luz e Cia")
    page.get_by_label("Shop:").check()
    page.get_by_label("What you have").set_input_files(
        file("estoque.csv", "Produto;Custo;Preço\nLuminária;95,00;249,90")
    )
    page.get_by_role("button", name="Draft my agent").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    work()
    expect(page.locator("#samples")).to_contain_text("R$ 249,90")
    expect(page.locator(".desk-columns label", has_text="Custo").get_by_text("Kept from the agent")).to_be_visible()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    work()
    page.get_by_role("link", name="Try it in the playground").click()
    page.get_by_label("Message").fill("quanto custa a luminária? e tem garantia estendida?")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#transcript")).to_contain_text("R$ 249,90")
    page.goto("/admin/knowledge/told/")
    expect(page.locator(".listing")).to_contain_text("Luminária")
    assert "95" not in page.locator(".listing").inner_text()
    page.goto("/admin/knowledge/gap/")
    expect(page.get_by_text("Asked only in a test").first).to_be_visible()
    page.goto("/admin/")
    assert "could not answer" not in page.content() and len(offers_of(Business.objects.get(slug="luz-e-cia"))) == 1


def test_every_form_of_something_stored_can_be_saved_as_it_opens(page, business, evolution):
    open_clinic(open_shop(business))
    ids = {
        "number": Channel.objects.create(business=business, slug="aurora", **evolution.settings),
        "leads_offer_change": Offer.objects.get(sku="CAM"),
        "sales_calendar_change": business.calendars.first(),
        "sales_zone_change": business.zones.get(),
        "member": Member.objects.get(),
        **dict.fromkeys(("playbook", "business_settings", "model_settings", "payment_settings", "my_alerts")),
    }
    for name, address, keys in (route for route in routes() if route[0] in ids and (ids[route[0]] or not route[2])):
        page.goto(address % dict.fromkeys(keys, ids[name] and ids[name].pk))
        save = page.locator("#main button:visible", has_text="Save").last
        with page.expect_response(lambda response: response.request.method == "POST") as posted:
            save.click()
        assert posted.value.status == 302, name


def test_a_new_edition_is_held_until_she_says_that_it_replaces_the_old(page, business):
    ingest(add_document(business, "politica.txt", b"Trocas em 7 dias.").pk, 0)
    page.goto("/admin/knowledge/documents/")
    page.locator("#files").set_input_files(file("politica (1).txt", "Trocas em 30 dias."))
    expect(page.get_by_text("Is this a new edition of politica.txt?")).to_be_visible()
    ingest(business.documents.get(name="politica (1).txt").pk)
    assert business.passages.get().text == "Trocas em 7 dias."
    page.reload()
    page.get_by_role("button", name="Replace the earlier one").click()
    expect(page.get_by_text("The earlier edition was replaced.")).to_be_visible()
    ingest(business.documents.get().pk)
    assert business.passages.get().text == "Trocas em 30 dias."


def test_a_stale_offer_says_what_changed_and_keeps_both_sides(page, business):
    offer = Offer.objects.create(business=business, name="Sofá", price=100)
    page.goto(f"/admin/leads/offer/{offer.pk}/change/")
    Offer.objects.update(price=120)
    page.get_by_label("Description").fill("Três lugares")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Changed: List price (120.00)")).to_be_visible()
    expect(page.get_by_label("Description")).to_have_value("Três lugares")
    assert Offer.objects.get().price == 120


def test_a_customer_who_wrote_during_testing_is_answered_on_going_live(page, chat):
    chat.change(chat.channel, live=False)
    assert chat.says("oi, bom dia") == ""
    page.goto("/admin/")
    expect(page.locator("#checklist")).to_be_visible()
    expect(page.get_by_text("is in testing")).to_be_visible()
    page.get_by_role("link", name="Go live").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("[name=live]").click()
    expect(page.get_by_text("The number is live.")).to_be_visible()
    chat.sweep()
    assert chat.sent and chat.lead.waiting_since is None


def test_a_refused_key_and_alerts_with_no_number_leave_their_steps_open(page, business, model):
    Member.objects.update(alert_by_whatsapp=True, alert_by_email=False, phone="+5511987650000")
    page.goto("/admin/settings/model/")
    page.get_by_label("API key").fill("wrong")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("does not work with these settings")).to_be_visible()
    page.goto("/admin/")
    expect(page.locator("#checklist")).to_contain_text("0 of 7 done")
