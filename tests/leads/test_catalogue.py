import io

import pytest
from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from PIL import Image

from leads.catalogue import offers_of
from leads.models import Business, Picture, Variant
from leads.offers import OfferSpec
from leads.pictures import prepare
from tests.catalogues import save_offer
from tests.pictures import picture
from tests.rows import all_rows


def size(name, sku=None, **more):
    return {"sku": f"CAM-{name}" if sku is None else sku, "attributes": {"tamanho": name}, **more}


def shirt(*variants, **more):
    return OfferSpec(**{"name": "Camiseta", "sku": "CAM", "price": "59.90", "variants": variants} | more)


def test_an_offer_reads_back_as_it_was_saved(business):
    blue = {"attributes": {"tamanho": "G", "cor": "Azul"}, "price": "64.90"}
    spec = shirt(size("M", stock=3), blue, category="Blusas", attributes={"tecido": "algodão"}, pictures=["a.jpg"])
    offer = save_offer(business, spec, files={"a.jpg": picture()})
    assert offers_of(business) == (spec,) == (offer.spec,)
    assert [variant.label for variant in offer.variants.all()] == ["M", "G / Azul"]
    assert Picture.objects.get().file.read() == picture()


def test_an_update_keeps_the_rows_that_orders_point_at(business):
    offer = save_offer(business, shirt(size("P", sku=""), size("M"), size("G")))
    small, medium, _large = Variant.objects.values_list("pk", flat=True)
    spec = shirt(size("PP"), size("P"), size("Médio", sku="cam-m"), name="Camiseta lisa")
    assert save_offer(business, spec) == offer and offers_of(business) == (spec,)
    assert list(Variant.objects.values_list("pk", flat=True))[1:] == [small, medium]


def test_two_variants_may_swap_their_options(business):
    save_offer(business, shirt(size("P", "A"), size("M", "B")))
    save_offer(business, shirt(size("M", "A"), size("P", "B")))
    assert list(Variant.objects.order_by("pk").values_list("sku", "label")) == [("A", "M"), ("B", "P")]


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        (OfferSpec(name="Boné", sku="cam-m", price=1), "cam-m already belongs to “Camiseta”"),
        (OfferSpec(name="Boné", price=1, variants=[size("U", "CAM")]), "CAM already belongs to “Camiseta”"),
        (OfferSpec(name="Boné", sku="B", price=1, variants=[size("U", "B")]), "B already belongs to “Boné”"),
        (shirt(size("M"), size("m", "X")), "has the variant “M” twice"),
        (shirt({}), "needs an option"),
        (shirt(pictures=["none.jpg"]), "no picture named none.jpg"),
    ],
)
def test_a_clash_is_named_and_nothing_is_stored(business, spec, said):
    save_offer(business, shirt(size("M")))
    before = all_rows()
    with pytest.raises(ValidationError, match=said):
        save_offer(business, spec)
    assert all_rows() == before


def test_another_business_may_use_the_same_sku(business):
    other = Business.objects.create(slug="outra", name="Outra")
    assert save_offer(business, shirt(size("M"))) != save_offer(other, shirt(size("M")))


def test_two_products_of_one_name_are_told_apart_by_their_code(business):
    for sku in ("AP1", "AP2", "AP1", "AP2"):
        save_offer(business, OfferSpec(name="Apartamento 2 quartos", sku=sku, price=500_000))
    assert [offer.name for offer in offers_of(business)] == ["Apartamento 2 quartos", "Apartamento 2 quartos (AP2)"]


def test_a_picture_takes_its_file_along(business, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        save_offer(business, shirt(pictures=["a", "b", "c"]), files=dict.fromkeys("abc", picture()))
        offer = save_offer(business, shirt(pictures=["c", "a"]), files={"a": picture("red")})
    assert [(row.name, row.file.read()) for row in Picture.objects.all()] == [("c", picture()), ("a", picture("red"))]
    assert len(default_storage.listdir(f"pictures/{business.pk}")[1]) == 2
    with django_capture_on_commit_callbacks(execute=True):
        offer.delete()
    assert default_storage.listdir(f"pictures/{business.pk}")[1] == []


@pytest.mark.parametrize(("kind", "mode"), [("WEBP", "RGB"), ("GIF", "P"), ("JPEG", "CMYK"), ("PNG", "L")])
def test_a_picture_that_whatsapp_would_refuse_becomes_a_jpeg(kind, mode):
    prepared = prepare("x", picture(kind=kind, mode=mode))
    image = Image.open(io.BytesIO(prepared.content))
    assert (prepared.mime_type, image.format, image.mode, image.size) == ("image/jpeg", "JPEG", "RGB", (8, 6))


@pytest.mark.parametrize("content", [b"", b"<html>Not found</html>", picture(kind="PNG")[:45], picture(kind="BMP")])
def test_what_is_no_picture_is_refused_by_name(content):
    with pytest.raises(ValidationError, match=r"foto\.jpg is not"):
        prepare("foto.jpg", content)
