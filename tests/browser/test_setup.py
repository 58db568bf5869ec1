"""A manager sets the business up: documents, playbook, an offer and a number."""

from playwright.sync_api import expect

from conversations.models import Channel
from knowledge.answers import save_answer
from knowledge.ingestion import ingest
from knowledge.offer_sheets import jobs
from leads import catalogue


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def test_uploaded_documents_become_ready_without_reloading(page, business):
    page.goto("/admin/knowledge/documents/")
    page.locator("#files").set_input_files([file("guia.md", "O frete é grátis."), file("foto.png", "x")])
    expect(page.get_by_text("Queued")).to_be_visible()
    ingest(business.documents.get().pk)
    expect(page.get_by_text("Ready", exact=True)).to_be_visible()
    expect(page.get_by_text("foto.png: This kind of file cannot be read")).to_be_visible()
    page.get_by_role("link", name="guia.md").click()
    expect(page.get_by_text("O frete é grátis.")).to_be_visible()


def test_profile_fields_are_added_moved_and_removed(page, business):
    page.goto("/admin/playbook/")
    rows = page.locator("#profile .row")
    page.get_by_role("button", name="Add a field").click()
    rows.last.get_by_label("Name of the field").fill("Cidade")
    expect(rows.last.get_by_label("Choices")).to_be_hidden()
    rows.last.get_by_label("Kind of answer").select_option("choice")
    rows.last.get_by_label("Choices").fill("Campinas\nSão Paulo; sp")
    rows.last.get_by_label("Move up").click()
    rows.nth(1).get_by_label("Remove").click()
    page.get_by_role("button", name="Save draft").click()
    expect(page.get_by_text("This is a draft.")).to_be_visible()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("Version 1 is in force.", exact=True)).to_be_visible()

    fields = catalogue.playbook_of(business).fields
    assert [field.key for field in fields] == ["name", "cidade", "main_pain"]
    assert [(choice.value, choice.aliases) for choice in fields[1].choices] == [("Campinas", []), ("São Paulo", ["sp"])]


def test_an_offers_prices_show_as_they_are_typed(page, business):
    page.goto("/admin/leads/offer/add/")
    page.locator("#id_name").fill("Anual")
    page.get_by_label("List price").fill("1.990,00")
    page.get_by_role("button", name="Add a price").click()
    page.get_by_label("Condition").select_option("instalments")
    page.get_by_label("Instalments", exact=True).fill("10")
    page.keyboard.press("Tab")
    expect(page.locator("[data-preview]")).to_contain_text("10× R$199.00")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("link", name="Anual")).to_be_visible()
    assert catalogue.offers_of(business)[0].prices[0].instalments == 10


def test_a_button_in_a_list_asks_and_then_deletes_its_own_row(page, business):
    for question in ("Tem garagem?", "Tem sauna?"):
        save_answer(business, question, "Sim.")
    page.goto("/admin/knowledge/answer/")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("row").filter(has_text="garagem").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("“Tem garagem?” was deleted.")).to_be_visible()
    assert [answer.question for answer in business.answers.all()] == ["Tem sauna?"]


def test_a_price_sheet_is_previewed_and_imported(page, business):
    page.goto("/admin/leads/offer/import/")
    page.locator("#file").set_input_files(file("precos.csv", "Produto;Preço\nSofá;3.490,00\nMesa;a combinar\n"))
    expect(page.get_by_role("progressbar")).to_be_visible()
    jobs.run(business.offer_imports.get().pk)
    expect(page.get_by_text("These rows will not be imported")).to_be_visible()
    page.get_by_role("button", name="Import 1 offer").click()
    expect(page.get_by_role("progressbar", name="Importing")).to_be_visible()
    jobs.run(business.offer_imports.get().pk)
    page.get_by_role("link", name="See the offers").click()
    expect(page.get_by_role("link", name="Sofá")).to_be_visible()
    assert [offer.price for offer in catalogue.offers_of(business)] == [3490]


def test_the_qr_code_shows_until_it_is_scanned(page, business, evolution):
    Channel.objects.create(business=business, slug="aurora", **evolution.settings)
    page.goto("/admin/settings/numbers/")
    page.get_by_role("link", name="Connect by QR code").click()
    page.get_by_label("Name").fill("Vendas")
    page.get_by_role("button", name="Connect").click()
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    evolution.state = "open"
    expect(page.get_by_text("Connected", exact=True)).to_be_visible()
    expect(page.get_by_alt_text("QR code")).to_have_count(0)
