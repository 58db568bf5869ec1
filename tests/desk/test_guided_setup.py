"""From an owner's files to a published agent; copying and deleting a business."""

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from conversations.models import Channel
from knowledge.documents import add_document
from knowledge.ingestion import ingest
from leads.basket import Basket, Wanted
from leads.catalogue import offers_of, playbook_of, published_playbook
from leads.models import Business, Offer
from operations.models import Setup
from operations.setup import steps
from operations.setup.draft import starter_for
from sales.ordering import Checkout
from sales.orders import payments_of
from sales.terms import Terms
from tests.chats import chatting_lead
from tests.desk.form_pages import filled_in, text_of, url
from tests.shop import open_shop
from tests.staff import client_of

STOCK = "Produto;Custo;Preço;Obs;Quem indicou\nLuminária Sol;95,00;249,90;aceitar até 150;Tereza\n"
NOTES = "Abrimos de segunda a sexta, das 9h às 18h. Frete no Centro: R$ 12.\nNossa margem é de 40%."
WEEK = {"days": ["mon", "fri"], "opens": "09:00", "closes": "18:00"}


def start(client, kind, **files):
    uploads = [SimpleUploadedFile(name.replace("_", "."), text.encode()) for name, text in files.items()]
    client.post(url("setup"), {"kind": kind, "documents": uploads})
    return work(client)


def work(client):
    while setup := steps.due().first():
        steps.advance(setup.pk)
    return client.get(url("setup"))


def publish(client, page, **changes):
    client.post(url("setup"), filled_in(page) | {"publish": ""} | changes)
    return work(client)


@pytest.mark.parametrize("language", ["pt-BR", "en", "es"])
@pytest.mark.parametrize("kind", Setup.Kind.values)
def test_every_kind_has_a_starter_in_every_language(kind, language):
    assert len(starter_for(kind, language).questions) == 2


def test_with_no_model_a_salon_is_drafted_from_its_starter_and_books_once_published(as_manager, business, settings):
    page = start(as_manager, "clinic", servicos_csv="Serviço;Valor;Comissão\nCorte;50;40%\n")
    assert "this is the starter" in text_of(page) and "R$ 50,00" in Setup.objects.get().samples[2][1]
    assert (Business.objects.count(), offers_of(business), published_playbook(business)) == (1, (), None)
    assert len([path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]) == 1

    assert "Your agent is published" in text_of(publish(as_manager, page))
    assert (business.calendars.get().spec.offers, offers_of(business)[0].minutes) == (["Corte"], 30)
    assert Offer.objects.get().private == {"Comissão": "40%"} and playbook_of(business).hand_over[0].urgent


def test_a_model_drafts_from_the_files_and_code_checks_it(as_manager, business, model):
    model.script(
        {
            "about": "Luminárias.",
            "hours": [WEEK, WEEK | {"opens": "cedo"}],
            "offers": [{"name": "Instalação", "price": 77}],
            "delivery": [{"name": "Centro", "fee": 12, "source": "notas.txt"}],
            "pix": {"key": "loja@example.com", "holder": "Loja", "city": "Campinas"},
            "answers": [{"question": "Abre cedo?", "answer": "Às 9h.", "source": "notas.txt"}],
            "files": [{"name": "estoque.csv", "use": "offers", "private_columns": ["Quem indicou"]}],
            "remarks": ["Falta o endereço."],
        }
    )
    page = start(as_manager, "shop", estoque_csv=STOCK, notas_txt=NOTES)
    for words in ("Falta o endereço.", "“Instalação” is in none of the files", "From notas.txt", "“cedo” could not"):
        assert words in text_of(page)
    publish(as_manager, page, **{"offers-0-price": "80,00"})

    assert {offer.name: (offer.price, offer.attributes) for offer in offers_of(business)}["Instalação"] == (80, {})
    assert (business.zones.get().fee, payments_of(business).pix_key) == (12, "loja@example.com")
    assert business.documents.get().staff_only and len(playbook_of(business).hours) == 1
    drafting, *selling = (asked.text for asked in model.asked)
    assert selling and not any(word in text for text in selling for word in ("95,00", "150", "Tereza", "margem"))
    assert "95,00" not in drafting
    business.refresh_from_db()
    assert float(business.spent) == pytest.approx(0.0004 * len(model.asked))


COFFEE = "Produto;Paguei;Fecha por;Sai por;Lembrete\nCafé;19,73;37,00;42,00;markup 2,13\n"


def test_a_model_says_which_unexplained_column_is_the_price_without_seeing_its_values(as_manager, business, model):
    model.script({"files": [{"name": "a.csv", "use": "offers", "price_column": "Sai por"}]})
    publish(as_manager, start(as_manager, "shop", a_csv=COFFEE))
    assert [(offer.price, offer.attributes) for offer in offers_of(business)] == [(42, {})]
    assert 'one of: "Fecha por", "Sai por"' in model.asked[0].text and "37,00" not in model.asked[0].text


def test_a_chosen_column_outlives_a_mistake_elsewhere_and_one_click_publishes(as_manager, business):
    page = start(as_manager, "shop", a_csv=COFFEE)
    field = f"{business.setup_files.get().pk}-column:sai por"
    page = as_manager.post(url("setup"), filled_in(page) | {"publish": "", field: "price", "pix_key": "a@example.com"})
    assert filled_in(page)[field] == ["price"] and "needs a header" not in text_of(page)
    assert "is published" in text_of(publish(as_manager, page, pix_name="Loja", pix_city="Lins"))
    assert offers_of(business)[0].price == 42


def test_a_file_put_to_another_use_is_shown_first_and_a_stale_page_overwrites_nothing(as_manager, business):
    old = start(as_manager, "shop", estoque_csv=STOCK, notas_txt=NOTES)
    sheet, notes = business.setup_files.all()
    field = f"{sheet.pk}-column:quem indicou"
    page = publish(as_manager, old, **{field: "private", f"{notes.pk}-use": "documents"})
    assert offers_of(business) == () and filled_in(page)[field] == ["private"]
    assert "from another page" in text_of(as_manager.post(url("setup"), filled_in(old) | {"publish": ""}))
    publish(as_manager, page), publish(as_manager, page)
    assert [offer.attributes for offer in offers_of(business)] == [{}]


def test_a_draft_that_cannot_be_published_says_why_and_stores_nothing(as_manager, business):
    page = publish(as_manager, start(as_manager, "broker"), **{"calendars-0-services": "Vistoria"})
    assert "“Vistoria”" in text_of(page) and (offers_of(business), published_playbook(business)) == ((), None)


def test_a_file_that_cannot_be_read_is_named_and_nothing_starts(as_manager):
    sent = {"kind": "shop", "documents": [SimpleUploadedFile("foto.png", b"x")]}
    assert "foto.png: This kind" in text_of(as_manager.post(url("setup"), sent)) and not Setup.objects.exists()


def test_a_superuser_copies_a_set_up_without_leads_or_secrets_and_deletes_a_business(business, as_manager):
    chatting_lead(open_shop(business))
    Offer.objects.update(private={"Custo": "9"})
    for name, text in {"guia.txt": "Abrimos cedo.", "estoque.csv": STOCK}.items():
        ingest(add_document(business, name, text.encode()).pk, 0)
    assert {as_manager.post(url(name), {"name": "x"}).status_code for name in ("copy_business", "delete_business")} == {
        403
    }

    root = client_of(User.objects.create_superuser("root"))
    for _ in range(2):
        root.post(url("copy_business"), {"name": "Loja Boreal"})
    copy = Business.objects.exclude(pk=business.pk).get()
    assert offers_of(copy) == offers_of(business) and [each.name for each in copy.documents.all()] == ["guia.txt"]
    assert not (copy.lead_set.exists() or Channel.objects.filter(business=copy) or payments_of(copy).pix_key)
    assert not Offer.objects.filter(business=copy).exclude(private={}).exists()

    root.post(url("delete_business"), {"name": "Loja Aurora"})
    assert Business.objects.count() == 2
    root.post(url("delete_business"), {"name": "loja boreal"})
    assert list(Business.objects.all()) == [business]


def test_one_off_items_that_a_seller_closes_get_a_stock_of_one_and_no_order(as_manager, business, model):
    model.script({"one_each": True, "by_seller": True, "files": [{"name": "carros.csv", "use": "offers"}]})
    publish(as_manager, start(as_manager, "other", carros_csv="Produto;Preço\nCivic;90000\nOnix;60000\n"))
    assert ([offer.stock for offer in offers_of(business)], playbook_of(business).closing.by) == ([1, 1], "seller")
    checkout = Checkout(playbook_of(business), offers_of(business), Terms(sends_pix=True))
    assert not checkout.is_order(Basket(lines=(Wanted(offer="Civic"),)))
