from decimal import Decimal

import pytest

from leads.alerts import raise_alert
from sales.models import Payments, Zone
from sales.orders import payments_of, terms_of
from tests.desk.form_pages import error_beside, filled_in, queries_for, text_of, url

PIX = {"pix_key": "119.876.543-74", "pix_name": "Loja Aurora", "pix_city": "São Paulo"}
SECRETS = {"token": "APP_USR-segredo", "webhook_secret": "assinatura-secreta"}


def save(client, name="payment_settings", /, *args, **typed):
    return client.post(url(name, *args), filled_in(client.get(url(name, *args))) | typed)


def test_a_manager_sets_how_leads_pay_and_saving_again_changes_nothing(as_manager, business, as_outsider):
    save(as_manager, **PIX, **SECRETS, pix_percent_off="2,5%", on_delivery="on", hold_hours=2)
    assert save(as_manager).status_code == 302
    stored = payments_of(business)
    assert (stored.pix_key, stored.pix_percent_off, stored.hold_hours) == ("11987654374", Decimal("2.5"), 2)
    assert (stored.on_delivery, stored.token, stored.webhook_secret) == (True, *SECRETS.values())
    assert "119.876" not in as_outsider.get(url("payment_settings")).text


def test_secrets_are_never_shown_and_disconnecting_keeps_the_key(as_manager, business, settings):
    settings.PUBLIC_URL = "https://crm.example.com"
    refused = save(as_manager, **SECRETS, hold_hours=0).text
    save(as_manager, **PIX, **SECRETS)
    page = as_manager.get(url("payment_settings")).text
    assert not any(secret in refused + page for secret in SECRETS.values())
    assert "https://crm.example.com/webhook/loja-aurora/mercado_pago/" in page
    raise_alert(business, "mercado_pago:making", "Refused")
    as_manager.post(url("payment_disconnect"))
    stored = payments_of(business)
    assert (stored.token, stored.webhook_secret, stored.pix_key, business.alerts.count()) == ("", "", "11987654374", 0)


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("pix_key", "119.876.543-75", "digits of this CPF do not match"),
        ("pix_key", "11987654374", "can be a CPF or a phone"),
        ("pix_city", "", "A Pix code needs this"),
        ("pix_name", "商店", "Latin letters"),
        ("pix_percent_off", "100", "digits"),
        ("pix_percent_off", "0", "0.01"),
        ("hold_hours", "721", "720"),
        ("token", "um segredo", "no spaces"),
        ("token", "x" * 501, "500"),
        ("payer_email", "loja", "valid email"),
    ],
)
def test_a_bad_value_is_named_and_nothing_is_stored(as_manager, field, typed, message):
    assert message in error_beside(save(as_manager, **PIX | {field: typed}), field)
    assert not Payments.objects.exists()


def test_pix_and_another_currency_exclude_each_other(as_manager):
    save(as_manager, "business_settings", currency="USD")
    assert "only in reais" in text_of(save(as_manager, token="abc"))
    save(as_manager, "business_settings", currency="BRL")
    save(as_manager, token="abc")
    assert "only in reais" in error_beside(save(as_manager, "business_settings", currency="usd"), "currency")


def test_a_stale_page_does_not_put_an_old_key_back(as_manager, business):
    stale = filled_in(as_manager.get(url("payment_settings")))
    for _ in range(2):
        assert as_manager.post(url("payment_settings"), stale | PIX).status_code == 302
    assert "changed while you had it open" in text_of(as_manager.post(url("payment_settings"), stale))
    assert payments_of(business).pix_key == "11987654374"


def test_a_zone_is_added_listed_changed_and_deleted(as_manager, business):
    save(
        as_manager, "sales_zone_add", name="Centro", places="Cambuí\r\n\r\n Botafogo ", fee="12,50", free_above="1.000"
    )
    zone = Zone.objects.get()
    assert (zone.places, zone.fee, zone.free_above) == (["Cambuí", "Botafogo"], Decimal("12.50"), 1000)
    assert "Cambuí, Botafogo R$12.50" in text_of(as_manager.get(url("sales_zone_changelist")))
    save(as_manager, "sales_zone_change", zone.pk, fee="0", free_above="")
    assert terms_of(business).zone_of("cambui")[0].model_dump(exclude={"name", "places"}) == {
        "fee": 0,
        "free_above": None,
    }
    as_manager.post(url("sales_zone_delete", zone.pk))
    assert not Zone.objects.exists()


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("name", "Centro", "already in the zone “Centro”"),
        ("places", "CAMBUI", "“CAMBUI” is already in the zone"),
        ("fee", "-1", "greater than or equal to 0"),
        ("fee", "", "required"),
        ("fee", "9999999", "digits"),
        ("free_above", "muito", "Write an amount"),
    ],
)
def test_a_bad_zone_is_refused(as_manager, business, field, typed, message):
    Zone.objects.create(business=business, name="Centro", places=["Cambuí"])
    assert message in error_beside(save(as_manager, "sales_zone_add", **{"name": "Sul", field: typed}), field)
    assert Zone.objects.count() == 1


def test_the_list_of_zones_takes_no_query_a_row(as_manager, business):
    Zone.objects.create(business=business, name="Centro")
    few = queries_for(as_manager, url("sales_zone_changelist"))
    Zone.objects.bulk_create(Zone(business=business, name=f"Zona {n}", free_above=n) for n in range(9))
    assert queries_for(as_manager, url("sales_zone_changelist")) == few
