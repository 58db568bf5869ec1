from decimal import Decimal

from django.db import connection
from django.urls import reverse

from tests.desk.form_pages import error_beside, filled_in, text_of

BUSINESS, MODEL = "admin:business_settings", "admin:model_settings"


def test_a_manager_changes_the_business_but_not_its_share_of_the_workers(as_manager, business):
    typed = {"name": "Aurora", "currency": "usd", "monthly_budget": "1.250,50", "max_turns_at_once": 999, "slug": "x"}
    as_manager.post(reverse(BUSINESS), filled_in(as_manager.get(reverse(BUSINESS))) | typed)
    business.refresh_from_db()
    assert (business.name, business.currency, business.monthly_budget) == ("Aurora", "USD", Decimal("1250.50"))
    assert (business.slug, business.max_turns_at_once) == ("loja-aurora", 50)


def test_an_unknown_time_zone_is_refused(as_manager):
    page = as_manager.post(reverse(BUSINESS), filled_in(as_manager.get(reverse(BUSINESS))) | {"time_zone": "Marte"})
    assert "America/Sao_Paulo" in error_beside(page, "time_zone")


def test_a_key_is_tested_stored_encrypted_never_shown_and_removed(as_manager, business, model, settings):
    settings.LLM_API_KEY = ""
    page = as_manager.post(reverse(MODEL), {"key": f" {model.api_key}\n", "model": "mine", "test": ""}, follow=True)
    assert "The model answered" in text_of(page) and "uses mine, with this business's own key" in text_of(page)
    assert model.api_key not in page.text
    with connection.cursor() as cursor:
        cursor.execute("SELECT llm_api_key FROM leads_business")
        assert model.api_key not in cursor.fetchone()[0]

    as_manager.post(reverse(MODEL), {"key": "", "model": "other"})
    business.refresh_from_db()
    assert (business.llm_api_key, business.llm_model) == (model.api_key, "other")
    as_manager.post(reverse("admin:model_remove_key"))
    business.refresh_from_db()
    assert (business.llm_api_key, business.llm_model) == ("", "")


def test_only_a_superuser_chooses_the_model_on_the_installations_key(as_manager, business, admin_client):
    assert "own key" in error_beside(as_manager.post(reverse(MODEL), {"model": "dear"}), "model")
    admin_client.post(reverse(MODEL), {"model": "cheap"})
    assert as_manager.post(reverse(MODEL), {"model": "cheap"}).status_code == 302
    business.refresh_from_db()
    assert business.llm_model == "cheap"


def test_the_test_says_what_went_wrong(as_manager, model, settings):
    def tested(key):
        return text_of(as_manager.post(reverse(MODEL), {"key": key, "test": ""}, follow=True))

    assert "refused the API key" in tested("wrong")
    assert "no spaces or accents" in tested("não é chave")
    as_manager.post(reverse("admin:model_remove_key"))
    settings.LLM_BASE_URL = settings.LLM_API_KEY = ""
    assert "There is no key to test" in tested("")


def test_a_seller_opens_no_settings_but_their_own(as_seller):
    names = [
        BUSINESS,
        MODEL,
        "admin:numbers",
        "admin:team",
        "admin:team_invite",
        "admin:conversations_rawevent_changelist",
    ]
    assert {as_seller.post(reverse(name)).status_code for name in names} == {403}
    assert as_seller.get(reverse("admin:my_alerts")).status_code == 200
