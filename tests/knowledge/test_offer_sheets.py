import pytest
from django.core.exceptions import ValidationError

from knowledge.offer_sheets.columns import Meaning
from knowledge.offer_sheets.importing import import_sheet, read_sheet
from leads.catalogue import offers_of
from leads.models import Business, Listing, Offer, Variant
from leads.offers import OfferSpec, PriceSpec
from tests.catalogues import save_offer
from tests.knowledge.files import workbook

EXCEL_BRASIL = (
    "Código;Descrição;Preço (R$);Observação\r\n"
    'P1;Sofá Lina, 3 lugares;3.490,00;"Entrega em 15 dias; montagem inclusa"\r\n'
    "P2;Mesa São João;1.289,90;À vista com 5% de desconto\r\n"
).encode("cp1252")


def apply(business, sheet, save=True):
    content = sheet.encode() if isinstance(sheet, str) else sheet
    return import_sheet(business, read_sheet(business, content), save=save)


def prices(business):
    return {offer.name: str(offer.price) for offer in offers_of(business)}


def items(business):
    """What can be bought: the name, the label, the SKU, the price and the stock."""
    return [
        (offer.name, getattr(item, "label", ""), item.sku, str(item.price or offer.price), item.stock)
        for offer in offers_of(business)
        for item in offer.variants or [offer]
    ]


def counts(report):
    return report.new, report.changed, report.unchanged, [error.number for error in report.errors]


def test_a_preview_changes_nothing_and_applying_twice_changes_once(business):
    assert counts(apply(business, EXCEL_BRASIL, save=False)) == (2, 0, 0, []) and offers_of(business) == ()
    assert [counts(apply(business, EXCEL_BRASIL)) for _ in range(2)] == [(2, 0, 0, []), (0, 0, 2, [])]
    assert prices(business) == {"Sofá Lina, 3 lugares": "3490.00", "Mesa São João": "1289.90"}


def test_an_offer_keeps_whatever_the_sheet_does_not_state(business):
    old = OfferSpec(name="Mesa São João", price=999, aliases=["mesa"], prices=[PriceSpec(condition="cash", amount=900)])
    save_offer(business, old, position=7)
    other = Business.objects.create(slug="outra", name="Outra")
    save_offer(other, old)
    Offer.objects.filter(business=business).update(active=False)

    result = apply(business, b"PRODUTO;VALOR\nMESA SAO JOAO;1.100")

    offer = Offer.objects.get(business=business)
    assert (offer.spec, offer.position, offer.active) == (old.model_copy(update={"price": 1100}), 7, False)
    assert (result.changed, offers_of(other)) == (1, (old,))
    assert "fixed amounts" in result.warnings[0].message


@pytest.mark.parametrize(
    "sheet",
    [
        'Product,Unit price\nMesa,"1,289.90"',
        "Nombre\tPrecio de venta\tPrecio de costo\nMesa\t1289,9\t700",
        "Tabela de preços;;\nAtualizada em:;01/02/2026;\n\nItem;Descrição;Valor\n1;Mesa;R$ 1.289,90\nTotal;;1.289,90",
        "product_name|shipping_price|list_price\nMesa|10|1289.90",
        "ID;Código;Descrição;Preço;Largura do Produto\n1;C1;Mesa;1.289,90;9,00",
        "Handle,Title,Variant Price,Variant Compare At Price\nmesa,Mesa,1289.90,1500.00",
        "ID,Name,Date sale price starts,Sale price,Regular price\n1,Mesa,,,1289.90",
        "Produto;Valor pago;Venda\nMesa;700;1289,90",
        "Nome do proprietário;Imóvel;Valor do condomínio;Valor\nAna;Mesa;700;1289,90",
    ],
)
def test_columns_are_found_by_their_names(business, sheet):
    assert (apply(business, sheet).errors, prices(business)) == ([], {"Mesa": "1289.90"})


def test_cash_price_description_and_link_come_along(business):
    apply(business, "Produto;Descrição;Preço;À vista;Link\nMesa;De carvalho;100;95;https://loja.example/m".encode())
    [offer] = offers_of(business)
    assert (offer.description, offer.link) == ("De carvalho", "https://loja.example/m")
    assert offer.prices == [PriceSpec(condition="cash", amount=95)]


def test_a_workbook_gives_its_numbers_not_their_rounded_look(business):
    content = workbook([["Produto", "Preço"], ["Parafuso", 1.234], ["Mesa", (1289.9, '"R$" #,##0')]])
    apply(business, content)
    assert prices(business) == {"Parafuso": "1.23", "Mesa": "1289.90"}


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
    result = apply(business, "Produto;Preço\nMesa;10\nSofá;5\nmesa;12\nSofá;5".encode())
    assert (prices(business), [error.number for error in result.errors]) == ({"Sofá": "5.00"}, [2, 4])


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
        apply(business, sheet)


CLOTHES = """SKU;Produto;Cor;Tamanho;Preço;Estoque;Tecido;Categoria;Custo
CAM-P;Camiseta;Azul;P;59,90;3;algodão;Blusas;20,00
CAM-G;Camiseta;Azul;G;64,90;1;algodão;Blusas;22,00
BONE;Boné;Preto;;40,00;2;brim;Acessórios;9,00
"""


def test_rows_that_share_a_name_are_variants(business):
    apply(business, CLOTHES)
    assert items(business) == [
        ("Camiseta", "Azul / P", "CAM-P", "59.90", 3),
        ("Camiseta", "Azul / G", "CAM-G", "64.90", 1),
        ("Boné", "", "BONE", "40.00", 2),
    ]
    shirt, cap = offers_of(business)
    assert (shirt.category, shirt.attributes) == ("Blusas", {"Tecido": "algodão"})
    assert cap.attributes == {"Cor": "Preto", "Tecido": "brim"}
    assert [variant.private for variant in Variant.objects.all()] == [{"Custo": "20,00"}, {"Custo": "22,00"}]


SHAPES = {
    "bling": (
        "Código;Descrição;Preço;Estoque;NCM;Código Pai\nCAM;Camiseta;0,00;0,00;6109;\n"
        'CAM-P;"Camiseta Cor:Azul;Tamanho:P";59,90;3,00;6109;CAM\nCAM-G;"Cor:Azul;Tamanho:G";64,90;1,00;6109;CAM'
    ),
    "shopify": (
        "Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Inventory Qty,"
        "Variant Price,Image Src\nCAM,Camiseta,Cor,Azul,Tamanho,P,CAM-P,3,59.90,\nCAM,,,Azul,,G,CAM-G,1,64.90,\n"
        "CAM,,,,,,,,,https://loja.example/costas.jpg"
    ),
    "woocommerce": (
        "ID,Type,SKU,Name,Published,In stock?,Stock,Regular price,Parent,Attribute 1 name,Attribute 1 value(s),"
        'Attribute 2 name,Attribute 2 value(s)\n7,variable,CAM,Camiseta,1,1,,,,Cor,Azul,Tamanho,"P, G"\n'
        "8,variation,CAM-P,Camiseta - P,1,1,3,59.90,id:7,Cor,Azul,Tamanho,P\n"
        "9,variation,CAM-G,Camiseta - G,1,1,1,64.90,id:7,Cor,Azul,Tamanho,G"
    ),
    "no row for the parent": (
        "Código pai;SKU;Nome;Cor;Tamanho;Preço;Qtd\n"
        "CAM;CAM-P;Camiseta P;Azul;P;59,90;3\nCAM;CAM-G;Camiseta G;Azul;G;64,90;1"
    ),
    "a row for the product": (
        "SKU;Nome;Cor;Tamanho;Preço;Estoque\nCAM;Camiseta;;;59,90;\nCAM-P;Camiseta;Azul;P;;3\n"
        "CAM-G;Camiseta;Azul;G;64,90;1"
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_variants_are_grouped_by_their_parent_however_a_system_exports_them(business, shape):
    assert [counts(apply(business, SHAPES[shape])) for _ in range(2)] == [(1, 0, 0, []), (0, 0, 1, [])]
    [shirt] = offers_of(business)
    assert (shirt.sku, shirt.attributes, shirt.variants[0].attributes) == ("CAM", {}, {"Cor": "Azul", "Tamanho": "P"})
    assert items(business) == [
        ("Camiseta", "Azul / P", "CAM-P", "59.90", 3),
        ("Camiseta", "Azul / G", "CAM-G", "64.90", 1),
    ]


@pytest.mark.parametrize(
    ("sheet", "sku", "labels"),
    [
        ("Ref;Produto;Tam;Preço\n102;Saia;P;10\n102;Saia;M;10", "102", ["P", "M"]),
        ("Código;Produto;Aro;Preço\nA;Pneu;14;10\nB;Pneu;15;12", "", ["14", "15"]),
        ("Produto;Quantidade;Preço\nCartão;100;10\nCartão;500;30", "", ["100", "500"]),
        ("Produto;Peso;Preço\nRação;3 kg;10\nRação;10 kg;30", "", ["3 kg", "10 kg"]),
        ("Produto;Tamanho;Peso;Preço\nCama;P;1;10\nCama;G;2;30", "", ["P", "G"]),
        ("Produto;Tamanho;Local;Preço\nCama;P;A1;10\nCama;G;B2;30", "", ["P", "G"]),
        ("Produto;Cor;Manga;Preço\nBlusa;Azul;curta;10\nBlusa;Azul;longa;30", "", ["Azul / curta", "Azul / longa"]),
        ("Pai;SKU;Nome;Local;Preço\nC;1;Cama - Solteiro;A;10\nC;2;Cama - Casal;B;30", "C", ["Solteiro", "Casal"]),
    ],
)
def test_options_are_whatever_tells_a_products_rows_apart(business, sheet, sku, labels):
    assert [counts(apply(business, sheet)) for _ in range(2)] == [(1, 0, 0, []), (0, 0, 1, [])]
    [offer] = offers_of(business)
    assert (offer.sku, [variant.label for variant in offer.variants]) == (sku, labels)


def test_importing_again_goes_by_sku_and_says_what_changed(business):
    apply(business, CLOTHES)
    ids = list(Variant.objects.values_list("pk", flat=True))
    report = apply(business, CLOTHES.replace("Boné", "Boné liso").replace("G;64,90;1", "GG;69,90;5"))
    assert [(change.name, change.differences) for change in report.changes] == [
        (
            "Camiseta",
            [
                ("Variant", "Azul / G", "Azul / GG"),
                ("Azul / GG · Stock", "1", "5"),
                ("Azul / GG · Price", "R$ 64,90", "R$ 69,90"),
            ],
        ),
        ("Boné liso", [("Name", "Boné", "Boné liso")]),
    ]
    assert list(Variant.objects.values_list("pk", flat=True)) == ids
    assert Listing.objects.filter(text__startswith="Boné liso").exists()


@pytest.mark.parametrize(
    "sheet",
    ["SKU;Preço\ncam-p;70", "Produto;Cor;Tamanho;Preço\ncamiseta;azul;p;70", "SKU;Nome;Preço\nCAM-P;Camiseta P;70"],
)
def test_one_row_changes_one_variant_and_the_others_keep_their_prices(business, sheet):
    apply(business, CLOTHES)
    assert counts(apply(business, sheet)) == (0, 1, 0, [])
    assert items(business)[:2] == [
        ("Camiseta", "Azul / P", "CAM-P", "70.00", 3),
        ("Camiseta", "Azul / G", "CAM-G", "64.90", 1),
    ]


def test_the_same_sheet_does_not_put_back_what_was_sold_but_a_new_count_does(business):
    apply(business, CLOTHES)
    Variant.objects.update(stock=0)
    Offer.objects.filter(sku="BONE").update(stock=1)
    assert counts(apply(business, CLOTHES)) == (0, 0, 2, [])
    assert counts(apply(business, "Código;Estoque\nCAM-P;8\nCAM-G;1\nNADA;4")) == (0, 1, 0, [4])
    assert [item[4] for item in items(business)] == [8, 0, 1]


def test_a_plain_offer_gains_variants(business):
    apply(business, "SKU;Produto;Tamanho;Preço;Estoque\nS85;Sachê;85 g;4;9")
    offer = Offer.objects.get()
    apply(business, "SKU;Produto;Tamanho;Preço;Estoque\nS85;Sachê;85 g;4;9\nS300;Sachê;300 g;9;2")
    assert items(business) == [("Sachê", "85 g", "S85", "4.00", 9), ("Sachê", "300 g", "S300", "9.00", 2)]
    assert Offer.objects.filter(pk=offer.pk, attributes={}, stock=None).exists()


HOMES = """Ref;Tipo;Bairro;Quartos;Valor;Condomínio;Área interna;Status;Proprietário;Falar com;Comissão;Obs
A1;Apartamento;Cambuí;2;650.000;900;70;Disponível;Zuleica;(19) 99876-5432;6%;aceita 600
A2;Apartamento;Centro;3;480.000;700;82;Vendido;Zuleica;;6%;
"""


def test_listings_with_one_title_that_differ_only_in_area_are_no_variants(business):
    apply(business, "Código;Título;Quartos;Área;Preço\nA1;Casa em Sousas;2;116;873.000\nA2;Casa em Sousas;2;90;700.000")
    assert [(offer.sku, offer.variants) for offer in offers_of(business)] == [("A1", []), ("A2", [])]


def test_listings_that_share_a_name_stay_apart_and_their_owners_stay_private(business):
    apply(business, HOMES)
    [home] = offers_of(business)
    assert (home.name, home.price) == ("Apartamento (A1)", 650_000)
    assert home.attributes == {"Bairro": "Cambuí", "Quartos": "2", "Condomínio": "900", "Área interna": "70"}
    assert Offer.objects.get(sku="A1").private.keys() == {"Proprietário", "Falar com", "Comissão", "Obs"}
    assert "zuleica" not in str(list(Listing.objects.values())).lower()

    few = "Ref;Nome;Bairro;Valor\nA1;Apartamento;Cambuí;640.000\nA2;Apartamento;Centro;480.000"
    assert counts(apply(business, few)) == (0, 1, 1, []) and not Variant.objects.exists()


@pytest.mark.parametrize(
    "column",
    [
        *("Custo", "Preço de custo", "Margem %", "Fornecedor", "Vendor", "Link do fornecedor", "Descrição interna"),
        *("Preço atacado", "Preço promocional", "Corretor", "Telefone", "E-mail", "Marca (privado)", "Cost per item"),
    ],
)
def test_a_private_column_is_kept_for_staff_alone(business, column):
    apply(business, f"Produto;{column};Preço\nMesa;7;10")
    assert (offers_of(business), Offer.objects.get().private) == ((OfferSpec(name="Mesa", price=10),), {column: "7"})


def test_chosen_meanings_replace_the_guess_and_withdraw_what_was_public(business):
    content = "Produto;Marca;Preço\nMesa;Alfa;10".encode()
    apply(business, content)
    import_sheet(business, read_sheet(business, content, {"marca": Meaning.PRIVATE}))
    assert Offer.objects.values_list("attributes", "private").get() == ({}, {"Marca": "Alfa"})


def test_html_becomes_text(business):
    body = "<p>De <b>lou</b>ça &amp; vidro.<br>Cabem 300 ml.</p><style>p{}</style>"
    apply(
        business, f'Handle,Title,Body (HTML),Option1 Name,Option1 Value,Price\nc,Caneca,"{body}",Title,Default Title,9'
    )
    assert offers_of(business) == (
        OfferSpec(name="Caneca", sku="c", price=9, description="De louça & vidro. Cabem 300 ml."),
    )


def test_variants_keep_a_cash_price_only_as_one_percentage(business):
    sheet = "Produto;Tamanho;Preço;Pix\nCama;P;100;95\nCama;G;200;190\nPote;P;100;95\nPote;G;200;150"
    [warning] = apply(business, sheet).warnings
    assert [offer.prices for offer in offers_of(business)] == [[PriceSpec(condition="cash", percent_off=5)], []]
    assert "Pote" in warning.message


@pytest.mark.parametrize(
    ("typed", "units"),
    [("1.200", 1200), ("4,00", 4), ("-2", 0), ("esgotado", 0), ("5 un", 5), ("", None), ("ND", None)],
)
def test_stock_is_read_as_people_write_it(business, typed, units):
    apply(business, f"Produto;Estoque;Preço\nMesa;{typed};10")
    assert Offer.objects.get().stock == units


@pytest.mark.parametrize(
    ("old", "new", "rows", "cause"),
    [
        ("64,90;1", "64,90;1,5", [2, 3], "“1,5” is not a stock"),
        ("64,90;1", "64,90;1,000", [2, 3], "two ways"),
        ("64,90;1", ";1", [2, 3], "price is missing"),
        ("CAM-G;Camiseta;Azul;G", ";Camiseta;Azul;P", [2, 3], "more than once"),
        ("CAM-G", "7,89123E+12", [2, 3], "rounded the code"),
        ("Azul;G", "Azul;P", [2], "“Azul / P” twice"),
    ],
)
def test_a_bad_row_keeps_out_its_whole_product(business, old, new, rows, cause):
    errors = apply(business, CLOTHES.replace(old, new)).errors
    assert [error.number for error in errors] == rows and cause in errors[-1].message
    assert list(prices(business)) == ["Boné"]


def test_a_sku_is_not_taken_from_another_offer_or_given_to_two(business):
    apply(business, CLOTHES)
    before = offers_of(business)
    moved = apply(business, "SKU pai;SKU;Nome;Tamanho;Preço\nBONE;CAM-G;Boné;G;40")
    twice = apply(business, "SKU;Nome;Preço\nX;Mesa;40\nx;Sofá;50")
    assert "already belongs to “Camiseta”" in moved.errors[0].message
    assert (counts(twice), offers_of(business)) == ((0, 0, 0, [2, 3]), before)


def test_amounts_under_an_unknown_heading_are_private_and_a_renamed_column_is_withdrawn(business):
    apply(business, "Produto;Preço;Xyz;Peso;Apelido\nMesa;10;4,00;2,50;Tico")
    assert Offer.objects.get().attributes == {"Peso": "2,50", "Apelido": "Tico"}
    apply(business, "Produto;Preço;Peso;Apelido privado\nMesa;10;2,50;Tico")
    assert Offer.objects.get().attributes == {"Peso": "2,50"}


def test_a_list_price_below_the_pix_price_withdraws_that(business):
    save_offer(business, OfferSpec(name="Sofá", price=3490, prices=[PriceSpec(condition="cash", amount=3290)]))
    assert "withdrawn" in apply(business, "Produto;Preço\nSofá;2.990,00").warnings[0].message
    assert offers_of(business)[0].prices == []


def test_a_duration_makes_a_service_that_can_be_booked(business):
    apply(business, "Serviço;Valor;Duração\nCorte;50;45 min\nLuzes;200;2h30\nEscova;40;1:00\nPé;30;30")
    assert [offer.minutes for offer in offers_of(business)] == [45, 150, 60, 30]
