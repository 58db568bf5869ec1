from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from leads.catalogue import offers_of
from leads.models import Business, Picture, Variant
from operations.business_file import dump_business
from tests.pictures import picture

SHIRT = """offers:
  - {name: Camiseta, sku: CAM, price: 59.90, pictures: [cam.jpg],
     variants: [{sku: CAM-M, attributes: {tamanho: M}, stock: 3}]}
"""
SHEET = "SKU;Produto;Preço;Custo\nA;Caneca;39,90;12\nB;Prato;24,50;8\n"


@pytest.fixture
def load(db, tmp_path):
    (tmp_path / "cam.jpg").write_bytes(picture())

    def load(keys, sheet=SHEET, head="slug: loja\nname: Loja\n"):
        (tmp_path / "produtos.csv").write_text(sheet)
        (tmp_path / "loja.yaml").write_text(head + keys)
        call_command("load_business", tmp_path / "loja.yaml", stdout=(said := StringIO()))
        return said.getvalue()

    return load


def on_sale():
    return [offer.name for offer in offers_of(Business.objects.get())]


def test_a_catalogue_is_imported_beside_the_offers_and_says_what_changed(load):
    assert "2 new offers" in load(f"{SHIRT}catalogue: produtos.csv")
    said = load(f"{SHIRT}catalogue: produtos.csv", SHEET.replace("39,90", "42,00"))
    assert "1 changed, 1 unchanged" in said and "Caneca: Price R$ 39,90 -> R$ 42,00" in said
    assert on_sale() == ["Camiseta", "Caneca", "Prato"]
    load("catalogue: produtos.csv", SHEET.partition("B;")[0])
    assert on_sale() == ["Camiseta", "Caneca", "Prato"]
    load("offers: []\ncatalogue: produtos.csv", SHEET.partition("B;")[0])
    assert on_sale() == ["Caneca"]


def test_loading_again_does_not_put_back_what_was_sold_and_a_dump_needs_no_picture_files(load, tmp_path):
    load(SHIRT)
    Variant.objects.update(stock=1)
    load(SHIRT)
    assert Variant.objects.get().stock == 1
    load(SHIRT.replace("stock: 3", "stock: 5"))
    (tmp_path / "cam.jpg").unlink()
    load(dump_business(Business.objects.get()), head="")
    assert (Variant.objects.get().stock, Picture.objects.get().file.read()) == (5, picture())


@pytest.mark.parametrize(
    ("keys", "sheet", "words"),
    [
        ("catalogue: produtos.csv", SHEET + "C;Copo;caro;1", "produtos.csv: Row 4: “caro” is not a price"),
        ("catalogue: produtos.csv", "Cliente;Fone\nAna;1", "produtos.csv: The sheet needs a header"),
        ("catalogue: outro.csv", SHEET, "outro.csv cannot be read"),
        (f"{SHIRT}catalogue: produtos.csv", SHEET + "CAM;Camiseta;9;1", "Row 4: Camiseta is under `offers` too"),
        (SHIRT.replace("cam.jpg", "nada.jpg"), SHEET, "nada.jpg cannot be read"),
    ],
)
def test_a_fault_is_named_and_nothing_is_stored(load, keys, sheet, words):
    with pytest.raises(CommandError, match=words):
        load(keys, sheet)
    assert not Business.objects.exists()
