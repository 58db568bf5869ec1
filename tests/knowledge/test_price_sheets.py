from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError
from knowledge.price_sheets import apply, preview

from leads.catalogue import offers_of, save_offer
from leads.models import Business, Offer
from leads.offers import OfferSpec, PriceSpec
from tests.knowledge.files import workbook

EXCEL_BRASIL = (
    "Código;Descrição;Preço (R$);Observação\r\n"
    'P1;Sofá Lina, 3 lugares;3.490,00;"Entrega em 15 dias; montagem inclusa"\r\n'
    "P2;Mesa São João;1.289,90;À vista com 5% de desconto\r\n"
).encode("cp1252")


def prices(result):
    return {row.offer.name: str(row.offer.price) for row in result.rows}


def test_a_preview_changes_nothing_and_applying_twice_changes_once(business):
    assert prices(preview(business, EXCEL_BRASIL)) == {"Sofá Lina, 3 lugares": "3490.00", "Mesa São João": "1289.90"}
    assert offers_of(business) == ()
    assert [row.change for row in apply(business, EXCEL_BRASIL).rows] == ["new", "new"]
    assert [row.change for row in apply(business, EXCEL_BRASIL).rows] == ["unchanged", "unchanged"]
    assert [offer.price for offer in offers_of(business)] == [Decimal("3490"), Decimal("1289.90")]


def test_an_offer_keeps_whatever_the_sheet_does_not_state(business):
    old = OfferSpec(name="Mesa São João", price=999, aliases=["mesa"], prices=[PriceSpec(condition="cash", amount=900)])
    save_offer(business, old, position=7)
    other = Business.objects.create(slug="outra", name="Outra")
    save_offer(other, old)
    Offer.objects.filter(business=business).update(active=False)

    result = apply(business, b"PRODUTO;VALOR\nMESA SAO JOAO;1.100")

    offer = Offer.objects.get(business=business)
    assert (offer.spec, offer.position, offer.active) == (old.model_copy(update={"price": 1100}), 7, False)
    assert (result.rows[0].change, offers_of(other)) == ("changed", (old,))
    assert "fixed amounts" in result.warnings[0].message


@pytest.mark.parametrize(
    "sheet",
    [
        'Product,Unit price\nMesa,"1,289.90"',
        "Nombre\tPrecio de venta\tPrecio de costo\nMesa\t1289,9\t700",
        "Tabela de preços;;\nAtualizada em:;01/02/2026;\n\nItem;Descrição;Valor\n1;Mesa;R$ 1.289,90\nTotal;;1.289,90",
        "product_name|shipping_price|list_price\nMesa|10|1289.90",
    ],
)
def test_columns_are_found_by_their_names(business, sheet):
    result = preview(business, sheet.encode())
    assert (prices(result), result.errors) == ({"Mesa": "1289.90"}, [])


def test_cash_price_description_and_link_come_along(business):
    apply(business, "Produto;Descrição;Preço;À vista;Link\nMesa;De carvalho;100;95;https://loja.example/m".encode())
    [offer] = offers_of(business)
    assert (offer.description, offer.link) == ("De carvalho", "https://loja.example/m")
    assert offer.prices == [PriceSpec(condition="cash", amount=95)]


def test_a_workbook_gives_its_numbers_not_their_rounded_look(business):
    content = workbook([["Produto", "Preço"], ["Parafuso", 1.234], ["Mesa", (1289.9, '"R$" #,##0')]])
    assert prices(preview(business, content)) == {"Parafuso": "1.23", "Mesa": "1289.90"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Sofá,sob consulta", "is not a price"),
        ("Sofá,-5", "is not a price"),
        ("Sofá,0", "is not a price"),
        ("Sofá,99999999999999", "is not a price"),
        ("Sofá,3.490", "two ways"),
        ("Sofá,3.4901", "two ways"),
        ("Sofá,3490,50", "split the price"),
        ("Sofá,US$ 700", "currency"),
        ("x" * 201 + ",10", "needs a name"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_are_imported(business, line, cause):
    result = apply(business, f"Produto,Preço\nMesa,10.50\n\n{line}".encode())
    assert [(error.number, cause in error.message) for error in result.errors] == [(4, True)]
    assert [offer.name for offer in offers_of(business)] == ["Mesa"]


def test_a_product_with_two_prices_gets_neither(business):
    result = preview(business, "Produto;Preço\nMesa;10\nSofá;5\nmesa;12\nSofá;5".encode())
    assert (prices(result), [error.number for error in result.errors]) == ({"Sofá": "5.00"}, [2, 4])


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Plano;Preço mensal;Preço anual\nPro;10;100", "Preço mensal, Preço anual"),
        ("Produto;Preço", "no rows"),
        ("Cliente;Telefone\nAna;119999", "It has: Cliente, Telefone"),
    ],
)
def test_an_ambiguous_sheet_is_refused_with_the_cause(business, sheet, cause):
    with pytest.raises(ValidationError, match=cause):
        preview(business, sheet.encode())
