from decimal import Decimal

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from desk import inputs
from desk.playbook.views import SECTIONS
from leads import catalogue
from leads.models import Lead, Offer, Playbook
from leads.offers import OfferSpec
from leads.playbook import PlaybookSpec
from tests.catalogues import save_offer
from tests.desk.form_pages import error_beside, filled_in, queries_for, rows, soup_of, text_of, url

CONDITION = {"one_of": ["Campinas, SP", "Valinhos"], "none_of": ["Santos"], "at_least": "-1.5", "at_most": 1990}
FULL = PlaybookSpec(
    agent_name="Sol",
    persona="Calma.\n\nNunca <pressiona>.",
    about="Energia solar & baterias",
    instructions="Pergunte pelo telhado.\n\nNunca prometa {datas}.",
    check_claims=False,
    hand_over=[{"when": "cheiro de queimado", "words": ["fumaça", "pegou fogo"], "say": "Desligue.", "urgent": True}],
    fields=[
        {"key": "name", "type": "name", "required": True},
        {
            "key": "city",
            "type": "choice",
            "stage": "understand",
            "label": "Cidade",
            "question": "Onde?",
            "choices": ["Campinas, SP", {"value": "São Paulo; capital", "aliases": ["sp", '"sampa"']}],
        },
    ],
    rules=[{"field": "city", "refusal": "Ainda não.", **CONDITION}],
    objections={"price": ["Cabe no bolso.\nSem juros.", "Vale a pena."], "fit": ["Serve sim."]},
    closing={"by": "seller", "link": "http://loja/comprar", "message": "Até já!"},
    hours=[{"days": ["mon", "sat"], "opens": "9:30", "closes": "24:00"}],
    follow_ups=[
        {"after_hours": 0.125, "message": "Oi?", "template": "volta", "parameters": ["{first_name|você}"]},
        {"after_hours": 1200},
    ],
    reminders={"hours_before": 2.5, "template": "lembrete", "parameters": ["{time}"]},
    quiet_from="22:15",
    quiet_until="7:00",
    loss_reasons=["Preço", "Sumiu"],
)
KIT = OfferSpec(
    name="Kit Casa",
    price=12900,
    unit="por casa",
    description="Seis painéis.\nInstalados.",
    aliases=["kit", "básico"],
    link="http://loja/kit",
    prices=[
        {"condition": "cash", "percent_off": "7.5", "note": "no Pix"},
        {"condition": "instalments", "instalments": 12},
        {"condition": "concession", "amount": "11900.50"},
    ],
    suits=[{"field": "gone", **CONDITION}],
    sku="KIT",
    category="Kits",
    attributes={"Potência": "3 kWp"},
    stock=4,
    minutes=45,
    deposit="20.50",
    variants=[],  # test_offer_pages.py has an offer with these two
    pictures=[],
)


def save(client, address, changes, **options):
    return client.post(address, filled_in(client.get(address)) | changes, **options)


def test_the_examples_set_every_key_so_that_a_new_one_cannot_miss_its_form_field():
    parts = [FULL, FULL.rules[0], FULL.closing, FULL.hand_over[0], FULL.hours[0], FULL.follow_ups[0], KIT, KIT.suits[0]]
    assert all(part.model_fields_set == set(type(part).model_fields) for part in parts)
    for alike in (FULL.fields, KIT.prices):
        assert set().union(*(part.model_fields_set for part in alike)) == set(type(alike[0]).model_fields)


def test_versions_are_compared_by_every_key():
    assert {key for _anchor, _title, keys in SECTIONS for key in keys} == set(PlaybookSpec.model_fields)


@pytest.mark.parametrize("language", ["en", "pt-br"])
def test_saving_loses_nothing_of_a_playbook_or_an_offer(as_manager, business, language):
    as_manager.cookies["django_language"] = language
    catalogue.publish_playbook(business, FULL)
    save(as_manager, url("playbook"), {"agent_name": "Lua"})
    assert catalogue.draft_playbook(business).spec == FULL.model_copy(update={"agent_name": "Lua"})

    offer = save_offer(business, KIT)
    assert save(as_manager, url("leads_offer_change", offer.pk), {}).status_code == 302
    assert catalogue.offers_of(business) == (KIT,)


words = st.text(st.sampled_from('aã ;,"\n:'), min_size=1, max_size=6).map(str.strip).filter(bool)


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.fixed_dictionaries({"value": words, "aliases": st.lists(words, max_size=2)}), max_size=3))
def test_choices_are_read_back_as_shown(choices):
    field = inputs.Choices()
    assert field.clean(field.prepare_value(choices)) == choices


@settings(derandomize=True, max_examples=200)
@given(st.integers(-(10**9), 10**9), st.integers(0, 5), st.sampled_from(["en", "pt-br"]))
def test_numbers_are_read_back_as_shown(digits, places, language):
    field, number = inputs.Number(), Decimal(digits).scaleb(-places)
    with translation.override(language):
        assert field.clean(field.prepare_value(number)) == number


def test_a_draft_is_not_in_force_until_published_and_a_version_can_come_back(as_manager, business, manager):
    save(as_manager, url("playbook"), {"agent_name": "Sol", "publish": ""})
    page = save(as_manager, url("playbook"), {"agent_name": "Lua"}, follow=True)
    assert "Leads do not meet it until you publish it. It changes: Persona." in text_of(page)
    assert catalogue.playbook_of(business).agent_name == "Sol"

    save(as_manager, url("playbook"), {"publish": ""})
    assert catalogue.playbook_of(business).agent_name == "Lua" and not catalogue.draft_playbook(business)
    assert "marta Changed: Persona In force Version 1" in text_of(as_manager.get(url("playbook_versions")))
    assert soup_of(as_manager.get(url("playbook_version", 1))).select_one("[name=agent_name]")["value"] == "Sol"

    as_manager.post(url("playbook_roll_back", 1))
    current = catalogue.published_playbook(business)
    assert (current.number, current.spec.agent_name, current.author) == (3, "Sol", manager)


def test_a_draft_goes_when_discarded_or_when_it_changes_nothing(as_manager, business):
    save(as_manager, url("playbook"), {})
    assert not catalogue.draft_playbook(business)
    catalogue.save_draft(business, FULL)
    as_manager.post(url("playbook_discard"))
    assert not catalogue.draft_playbook(business)


def test_a_stale_playbook_is_saved_only_after_a_warning(as_manager, business):
    typed = filled_in(as_manager.get(url("playbook"))) | {"agent_name": "Lua", "publish": ""}
    catalogue.save_draft(business, FULL)
    page = as_manager.post(url("playbook"), typed)
    assert "changed while you had it open" in text_of(page) and catalogue.draft_playbook(business).spec == FULL

    again = filled_in(page) | {"publish": ""}
    assert [as_manager.post(url("playbook"), again).status_code for _ in range(2)] == [302, 302]
    assert (catalogue.published_playbook(business).number, catalogue.playbook_of(business).agent_name) == (1, "Lua")


def test_a_draft_stored_without_the_newer_keys_goes_when_it_is_published(business):
    draft = Playbook.objects.create(business=business, content={"agent_name": "Sol"})
    catalogue.publish_playbook(business, draft.spec)
    assert not catalogue.draft_playbook(business)


def test_a_new_field_gets_its_code_from_its_name_and_a_blank_row_is_ignored(as_manager, business):
    blank = {"type": "text", "stage": "qualify", "key": "", "label": ""}
    save(as_manager, url("playbook"), rows("fields", blank | {"label": "2ª Conta de Luz"}, blank))
    assert [field.key for field in catalogue.draft_playbook(business).spec.fields] == ["a_conta_de_luz"]


@pytest.mark.parametrize(
    ("typed", "name", "error"),
    [
        ({"fields-0-key": "Meu Nome"}, "fields-0-key", "lower-case letters"),
        ({"fields-0-key": "city"}, "fields-1-key", "Another field has the code"),
        ({"fields-1-key": "town"}, "rules-0-field", "no longer a profile field"),
        ({"fields-1-choices": ""}, "fields-1-choices", "List the choices"),
        ({"fields-1-choices": '"Campinas'}, "fields-1-choices", "quotation marks"),
        ({"rules-0-at_least": "2.000"}, "rules-0-at_most", "nobody would pass"),
        ({"closing-link": "javascript:alert(1)"}, "closing-link", "starts with https://"),
        ({"follow_ups-0-after_hours": "0"}, "follow_ups-0-after_hours", "above 0"),
        ({"hand_over-0-when": " "}, "hand_over-0-when", "required"),
        ({"instructions": "a" * 10_001}, "instructions", "at most 10000 characters"),
        ({"hours-0-days": []}, "hours-0-days", "required"),
        ({"persona": "a\0b"}, "persona", "Null characters"),
    ],
)
def test_a_mistake_is_shown_beside_its_field_and_keeps_what_was_typed(as_manager, business, typed, name, error):
    catalogue.publish_playbook(business, FULL)
    page = save(as_manager, url("playbook"), typed | {"agent_name": "Lua", "publish": ""})
    assert error in error_beside(page, name)
    assert filled_in(page)["agent_name"] == ["Lua"]
    assert catalogue.playbook_of(business) == FULL and not catalogue.draft_playbook(business)


def test_an_offer_takes_brazilian_amounts_and_shows_the_prices_as_computed(as_manager, business):
    ways = [
        {"condition": "cash", "percent_off": "10%", "instalments": 1},
        {"condition": "instalments", "instalments": 12},
    ]
    typed = filled_in(as_manager.get(url("leads_offer_add"))) | {"price": "R$ 1.990,00"} | rows("prices", *ways)
    computed = "R$1,990.00 R$1,791.00 (−10%) 12× R$165.83 (R$1,990.00 in all)"
    assert computed in text_of(as_manager.post(url("offer_prices"), typed))
    assert not Offer.objects.exists()
    assert computed in text_of(as_manager.post(url("leads_offer_add"), typed | {"name": "Anual"}, follow=True))


@pytest.mark.parametrize(
    ("typed", "name", "error"),
    [
        ({"link": "ftp://example.com/kit"}, "link", "starts with https://"),
        ({"price": "caro"}, "price", "Write an amount"),
        ({"position": "9" * 12}, "position", "less than or equal"),
        ({"prices-0-amount": "10"}, "prices-0-percent_off", "not both"),
    ],
)
def test_a_mistake_in_an_offer_is_shown_beside_its_field(as_manager, business, typed, name, error):
    offer = save_offer(business, KIT)
    assert error in error_beside(save(as_manager, url("leads_offer_change", offer.pk), typed), name)
    assert catalogue.offers_of(business) == (KIT,)


def test_a_renamed_offer_keeps_its_leads_and_cannot_take_anothers_name(as_manager, business):
    offer = save_offer(business, KIT)
    save_offer(business, OfferSpec(name="Kit Sítio", price=1))
    lead = Lead.objects.create(business=business, offer=offer)
    assert "Another offer" in error_beside(
        save(as_manager, url("leads_offer_change", offer.pk), {"name": "kit sítio"}), "name"
    )
    save(as_manager, url("leads_offer_change", offer.pk), {"name": "Kit Lar", "active": []})
    lead.refresh_from_db()
    assert (lead.offer.name, lead.offer.active) == ("Kit Lar", False)


def test_sellers_and_other_businesses_change_nothing(as_seller, as_outsider, business):
    catalogue.publish_playbook(business, FULL)
    offer = save_offer(business, KIT)
    for address in (
        url("playbook_roll_back", 1),
        url("leads_offer_change", offer.pk),
        url("leads_offer_delete", offer.pk),
    ):
        assert (as_seller.post(address).status_code, as_outsider.post(address).status_code) == (403, 404)
    assert catalogue.offers_of(business) == (KIT,)


def test_more_versions_take_no_more_queries(as_manager, manager, business):
    catalogue.publish_playbook(business, PlaybookSpec(agent_name="a"), manager)
    few = queries_for(as_manager, url("playbook_versions"))
    for word in "bcd":
        catalogue.publish_playbook(business, PlaybookSpec(agent_name=word), manager)
    assert queries_for(as_manager, url("playbook_versions")) == few
