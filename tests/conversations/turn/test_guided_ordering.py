"""A lead orders with no model, by numbered choices."""

from decimal import Decimal

import pytest
from django.db import transaction

from conversations.crm.fields import values_of
from desk.board.columns import totals
from leads.basket import Basket, Wanted
from leads.models import Lead, Variant
from leads.offers import OfferSpec
from sales import orders, quotes
from sales.models import Order, Zone
from tests.catalogues import clothes, store
from tests.chats import url
from tests.shop import open_shop, units
from tests.staff import client_of, hire

PET_GOODS = ("Shampoo Neutro", "Ração Cão Adulto", "Ração Gato Filhote")


@pytest.fixture
def shop(chat):
    open_shop(chat.business)
    chat.playbook(fields=[])
    return chat


def pick(chat, words):
    choices = chat.lead.progress["choices"]
    numbers = [number for number, choice in enumerate(choices, 1) if words in choice["text"]]
    assert numbers, chat.sent[-1]
    return chat.says(str(numbers[0]))


def ordered():
    order = Order.objects.get()
    return order.status, [(line.sku, line.quantity) for line in order.priced.lines], order.total


def test_numbers_alone_take_a_lead_from_the_catalogue_to_the_pix_code(shop):
    shop.says("quais as opções?")
    assert "- G: R$ 64,90" in pick(shop, "Camiseta")
    shop.says("quero")
    pick(shop, "M:")
    assert "Total: R$ 71,90" in pick(shop, "Centro")
    pick(shop, "quantidade")
    pick(shop, "2 ×")
    pick(shop, "outro item")
    assert "Total: R$ 171,80" in pick(shop, "Boné")
    assert ordered()[0] == "draft"
    pick(shop, "Confirmar")
    assert ordered() == ("awaiting_payment", [("CAM-M", 2), ("BONE", 1)], Decimal("171.80"))
    assert (shop.sent[-1], shop.lead.stage) == (Order.objects.get().pix_code, "close")


def test_items_quantities_sizes_and_the_place_are_read_from_one_message(shop):
    assert "Total: R$ 171,80" in shop.says("quero duas camisetas M e 1 boné, entrega no centro")
    shop.says("sim")
    assert ordered()[:2] == ("awaiting_payment", [("BONE", 1), ("CAM-M", 2)])


def test_a_sold_out_size_gets_the_others_and_too_many_get_what_is_left(shop):
    Variant.objects.filter(sku="CAM-G").update(stock=0)
    assert "Camiseta G está em falta" in shop.says("quero 5 camisetas G, pro centro")
    assert "no máximo 3" in pick(shop, "M:")
    assert "3 × Camiseta (M)" in pick(shop, "3 ×")


@pytest.mark.parametrize("words", ["não", "quanto tempo demora?", "hmm", "obrigada"])
def test_nothing_but_a_yes_places_the_order(shop, words):
    shop.says("quero 1 boné, entrega no centro")
    assert shop.says(words)
    assert not Order.objects.exclude(status="draft").exists()


def test_a_placed_order_can_be_asked_about_paid_again_and_cancelled(shop):
    shop.says("quero 1 boné, entrega no centro", "sim")
    assert "aguardando o pagamento" in shop.says("como está o meu pedido?")
    assert shop.says("manda o pix de novo").endswith(Order.objects.get().pix_code)
    assert "Confirma o cancelamento" in shop.says("quero cancelar")
    shop.says("sim")
    assert (ordered()[0], units(shop.business, "BONE"), shop.lead.outcome) == ("cancelled", (2, 2), "open")


def test_a_place_with_no_fee_gives_no_total_and_calls_staff(shop):
    shop.says("quero 1 boné")
    assert "a combinar" in shop.says("Vila Industrial")
    shop.says("sim")
    assert (ordered()[2], shop.lead.handled_by) == (None, "waiting")


def test_the_pages_of_a_large_catalogue_keep_to_what_was_asked(shop):
    store(shop.business, clothes(200))
    first = shop.says("quanto custa a jaqueta?")
    second = pick(shop, "outras opções")
    assert first.count("Jaqueta") == second.count("Jaqueta") == 3
    assert not {*first.splitlines()[-5:-2]} & {*second.splitlines()}
    assert "à venda em" in pick(shop, "Jaqueta")


@pytest.fixture
def pet_shop(shop):
    store(shop.business, [OfferSpec(name=name, price=20, stock=9) for name in PET_GOODS])
    Zone.objects.create(business=shop.business, name="Retirada na loja")
    return shop


def basket(chat):
    return [(line["offer"], line["quantity"], *line["options"]) for line in chat.lead.progress["basket"]["lines"]]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("quero 3 shampoos", [("Shampoo Neutro", 3)]),
        ("quero 2 bonés e 1 camiseta G", [("Boné", 2), ("Camiseta", 1, "G")]),
        ("quero 1 ração de 15kg e 2 bonés", [("Boné", 2), ("ração de 15kg", 1)]),
        ("quero 2 bonés e 4 aquários", [("Boné", 2), ("aquários", 4)]),
    ],
)
def test_no_item_of_a_list_is_dropped(pet_shop, text, lines):
    pet_shop.says(text)
    assert basket(pet_shop) == lines


def test_an_item_that_could_be_several_is_asked_about_and_one_can_be_taken_out(pet_shop):
    assert "Ração Gato" in pet_shop.says("quero 1 ração e 2 bonés")
    pick(pet_shop, "Ração Cão")
    assert "Total: R$ 100,00" in pet_shop.says("vou retirar na loja")
    assert "Total: R$ 20,00" in pet_shop.says("tira os bonés")


@pytest.mark.parametrize("words", ["vou retirar", "na loja"])
def test_a_part_of_one_places_name_answers_where(pet_shop, words):
    pet_shop.says("quero 1 boné")
    assert "Entrega (Retirada na loja): grátis" in pet_shop.says(words)


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("tira um boné, quero só 1 boné", [("BONE", 1), ("CAM-M", 1)]),
        ("tira a camiseta", [("BONE", 2)]),
        ("muda para 2 camisetas", [("BONE", 2), ("CAM-M", 2)]),
    ],
)
def test_a_change_to_an_unpaid_order_replaces_it_and_keeps_the_rest(shop, words, lines):
    shop.says("quero 2 bonés e 1 camiseta M, entrega no centro", "sim")
    assert f"no lugar do nº {Order.objects.get().pk}" in shop.says(words)
    shop.says("sim")
    order = Order.objects.get(status="awaiting_payment")
    assert (sorted((line.sku, line.quantity) for line in order.priced.lines), order.place) == (lines, "Centro")


@pytest.fixture
def two_orders(shop):
    shop.says("Oi")
    baskets = (Basket(lines=(Wanted(offer="Camiseta", options=(size,)),), place="Centro") for size in "MG")
    priced = (quotes.quote(shop.lead, basket, quotes.Agreed()) for basket in baskets)
    with transaction.atomic():
        return [orders.place(shop.lead, each).pk for each in priced]


def cancelled():
    return list(Order.objects.filter(status="cancelled").values_list("pk", flat=True))


def test_the_order_that_is_named_is_the_one_cancelled(shop, two_orders):
    first, second = two_orders
    assert f"pedido nº {second}?" in shop.says("quero cancelar")
    assert f"pedido nº {first}?" in shop.says(f"não, o {second} fica. é o nº {first} que é pra cancelar")
    assert cancelled() == []
    shop.says("sim")
    assert cancelled() == [first]


def test_a_no_cancels_nothing_whatever_follows_it(shop, two_orders):
    shop.says("quero cancelar", "não, é o outro que é pra cancelar")
    assert cancelled() == []


def test_a_lead_is_worth_their_order_until_they_cancel_it(shop):
    shop.says("quero 2 bonés, entrega no centro", "sim")
    assert (totals(Lead.objects.all())[-1].value, shop.lead.ready_to_close) == (Order.objects.get().total, True)
    shop.says("quero cancelar", "sim")
    assert (totals(Lead.objects.all())[-1].value, shop.lead.ready_to_close) == (shop.lead.offer.price, False)


def test_memory_names_the_variant_of_each_price_quoted(shop):
    shop.says("quais as opções?")
    pick(shop, "Camiseta")
    assert "R$ 64,90 (G)" in shop.lead.commitments.get(offer="Camiseta", amount=Decimal("64.90")).text


def test_a_bid_is_not_met_with_the_cheapest_variants_price(shop, model):
    model.reads({"signals": ["objection_price"], "offers": ["Camiseta"], "counter_offer": 60})
    model.writes("Entendo.")
    shop.says("faz a G por 60?")
    assert "You may agree" not in "".join(asked.text for asked in model.asked) and shop.lead.turns.get().mode == "model"


def test_erasing_names_an_unpaid_order_and_a_title_keeps_its_name(shop):
    as_manager = client_of(hire(shop.business, "marta", "manager"))
    shop.says("quero 1 boné, entrega no centro", "sim")
    assert f"no order: {Order.objects.get()}." in as_manager.get(url("leads_lead_delete", shop.lead.pk)).text
    osvaldo = Lead.objects.create(business=shop.business, name="SEU OSVALDO LIMA")
    assert values_of(osvaldo, "")["first_name"] == "Seu Osvaldo"
