"""Pictures and documents going out, and carts and enquiries from WhatsApp's own catalogue coming in."""

from decimal import Decimal

import pytest
from django.core.files.base import ContentFile

from conversations.channels import internal
from conversations.crm.privacy import erase_lead
from conversations.models import Message
from knowledge.models import Document
from leads.models import Picture
from leads.offers import OfferSpec
from sales.models import Order
from tests.catalogues import save_offer
from tests.chats import url
from tests.pictures import picture
from tests.shop import open_shop
from tests.staff import client_of, hire

COLOURS = ("red", "green", "blue", "black", "white")


def with_pictures(business):
    files = {f"{colour}.jpg": picture(colour) for colour in COLOURS}
    save_offer(business, OfferSpec(name="Vestido Íris", price=120, pictures=list(files)), files=files)


def files_sent():
    return list(Message.objects.exclude(file="").order_by("pk").values_list("file_name", "status"))


@pytest.mark.parametrize("provider", ["chat", "cloud_chat"])
def test_pictures_follow_the_reply_and_asking_again_brings_the_rest_first(prompt_business, request, model, provider):
    chat = request.getfixturevalue(provider)
    with_pictures(chat.business)
    for _ in range(2):
        model.reads({"signals": ["question"], "offers": ["Vestido Íris"]})
        model.writes({"reply": "Olha só!", "send": ["Vestido Íris"]})
        chat.says("manda foto")
    assert files_sent() == [(f"vestido-iris-{number}.jpg", "sent") for number in (1, 2, 3, 4, 5, 1, 2, 3)]
    assert chat.outgoing[0].text == "Olha só!"


def test_guided_mode_sends_them_in_the_playground_and_erasing_the_lead_spares_the_offer_s(
    business, django_capture_on_commit_callbacks
):
    with_pictures(business)
    chat = internal.start_chat(business)
    internal.say(chat, "tem foto do vestido iris?")
    assert len(files_sent()) == 4
    with django_capture_on_commit_callbacks(execute=True):
        erase_lead(chat.lead)
    assert all(each.file.storage.exists(each.file.name) for each in Picture.objects.all())


def test_only_a_pdf_that_a_manager_allowed_is_sent(chat, model):
    client = client_of(hire(chat.business, "marta", "manager"))
    for name in ("catalogo.pdf", "custos.csv", "interno.pdf"):
        document = Document.objects.create(business=chat.business, name=name, file=ContentFile(b"%PDF-", name))
        client.post(url("document_sending", document.pk), {} if name == "interno.pdf" else {"allow": ""})
    model.reads({"signals": ["question"]})
    model.writes({"reply": "Segue!", "send": ["F1", "F2", "F3"]})
    chat.says("manda o catálogo")
    assert files_sent() == [("catalogo.pdf", "sent")]


def from_cloud(chat, **message):
    body = chat.server.text_body("Quanto custa esse?", phone=chat.phone)
    body["entry"][0]["changes"][0]["value"]["messages"][0].update(message)
    chat.deliver(body)
    chat.work()
    return Message.objects.get(author="lead"), "\n".join(chat.sent)


def from_evolution(chat, message=None, **data):
    body = chat.server.text_body("Quanto custa esse?", phone=chat.phone)
    body["data"].update(data, **({"message": message} if message else {}))
    chat.deliver(body)
    chat.work()
    return Message.objects.get(author="lead"), "\n".join(chat.sent)


def cart(*items):
    lines = [{"product_retailer_id": code, "quantity": n, "item_price": 1, "currency": "BRL"} for code, n in items]
    return {"type": "order", "order": {"catalog_id": "7", "product_items": lines}}


def test_a_cart_becomes_a_draft_at_our_prices(cloud_chat):
    open_shop(cloud_chat.business)
    message, _reply = from_cloud(cloud_chat, **cart(("cam-m", 2), ("BONE", 1)))
    assert message.text == "🛒 3 · R$ 3,00\n2 × Camiseta M\n1 × Boné"
    order = Order.objects.get()
    assert (order.status, order.priced.subtotal, cloud_chat.lead.profile.keys() - {"name"}) == (
        "draft",
        Decimal("159.80"),
        set(),
    )


def test_a_code_that_we_do_not_have_is_named(cloud_chat):
    open_shop(cloud_chat.business)
    assert "Não encontrei “x7k2p9”" in from_cloud(cloud_chat, **cart(("x7k2p9", 1)))[1]


def test_a_cart_whose_items_are_not_passed_on_shows_its_total_and_they_are_asked_for(chat):
    open_shop(chat.business)
    order = {"itemCount": 2, "totalAmount1000": "3285000", "totalCurrencyCode": "BRL", "orderTitle": "Loja"}
    message, reply = from_evolution(chat, {"orderMessage": order})
    assert message.text == "🛒 2 · R$ 3.285,00" and "quais são" in reply and not Order.objects.exists()


def test_an_enquiry_on_the_cloud_api_names_its_product(cloud_chat):
    open_shop(cloud_chat.business)
    message, reply = from_cloud(cloud_chat, context={"id": "Q", "referred_product": {"product_retailer_id": "BONE"}})
    assert message.details["quoted_text"] == "Boné" and "R$ 40,00" in reply and "Camiseta" not in reply


@pytest.mark.parametrize("quoted", [True, False])
def test_an_enquiry_on_evolution_names_its_product(chat, quoted):
    open_shop(chat.business)
    product = {"productMessage": {"product": {"productId": "77", "title": "bone"}}}
    given = {"contextInfo": {"stanzaId": "Q", "quotedMessage": product}} if quoted else {"message": product}
    message, reply = from_evolution(chat, **given)
    assert message.details["offer"] == "Boné" and "R$ 40,00" in reply and "Camiseta" not in reply
