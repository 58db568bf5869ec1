from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError

from leads.models import Business
from operations.business_file import dump_business, load_business
from sales.models import Payments
from sales.orders import terms_of

SHOP = "slug: aurora\nname: Loja Aurora\n"
TERMS = """
delivery:
  - {name: Centro, places: [Cambuí, Botafogo], fee: "12,50", free_above: 300}
  - {name: Retirada}
payments:
  pix: {key: 119.876.543-74, name: Loja Aurora, city: São Paulo}
  pix_percent_off: 5%
  on_delivery: true
  hold_hours: 2
  mercado_pago: {token: APP_USR-token-secreto, webhook_secret: assinatura-secreta}
"""


@pytest.fixture
def load(db, tmp_path):
    def load(text):
        (tmp_path / "business.yaml").write_text(text)
        return load_business(tmp_path / "business.yaml")

    return load


def test_a_file_sets_the_terms_and_its_dump_changes_nothing_and_has_no_secret(load):
    business = load(SHOP + TERMS)
    terms, stored = terms_of(business), Payments.objects.values().get()
    assert (terms.sends_pix, terms.pix_percent_off, terms.on_delivery) == (True, 5, True)
    assert (terms.zone_of("cambui")[0].fee, terms.zone_of("retirada")[0].fee) == (Decimal("12.50"), 0)
    assert (stored["pix_key"], stored["hold_hours"], stored["token"]) == ("11987654374", 2, "APP_USR-token-secreto")

    dumped = dump_business(business)
    assert "secret" not in dumped
    for text in (dumped, SHOP):
        assert (terms_of(load(text)), Payments.objects.values().get()) == (terms, stored)
    assert terms_of(load(SHOP + "delivery: []")).zones == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("delivery: [{name: A, places: Cambuí}, {name: B, places: CAMBUI}]", "delivery.2.places: “CAMBUI” is already"),
        ("delivery: [{name: Centro}, {name: centro}]", "delivery.2.name: “centro” is already in the zone “Centro”"),
        ("delivery: [{name: Centro, fee: 1000000}]", "delivery.1.fee: "),
        ("payments: {pix: {key: 11987654374, name: A, city: B}}", "payments.pix.key: These 11 digits"),
        ("payments: {pix: {key: a@example.com, name: A}}", "payments.pix.city: Field required"),
        ("payments: {pix: {key: a@example.com, name: 店, city: B}}", "payments.pix.name: A Pix code needs"),
        ("currency: USD\npayments: {mercado_pago: {token: abc}}", "payments: Pix pays only in reais"),
        ("payments: {mercado_pago: {token: um segredo}}", "payments.mercado_pago.token: Paste it whole"),
        ("payments: {hold_hours: 0}", "payments.hold_hours: "),
    ],
)
def test_bad_terms_are_refused_by_their_key_and_nothing_is_stored(load, text, message):
    with pytest.raises(ValidationError, match=message) as refusal:
        load(SHOP + text)
    assert "segredo" not in str(refusal.value)
    assert not Business.objects.exists()


def test_a_business_that_takes_pix_keeps_its_currency(load):
    load(SHOP + TERMS)
    with pytest.raises(ValidationError, match="only in reais"):
        load(SHOP + "currency: USD")
