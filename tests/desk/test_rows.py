"""What every `BusinessAdmin` promises. The walks of every route and page cover each one's addresses too."""

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry

from desk.rows.admin import BusinessAdmin
from knowledge.answers import save_answer
from knowledge.gaps import open_gaps, record_gap
from knowledge.models import Answer, Asking, Gap
from leads import catalogue
from leads.models import Lead, Offer
from leads.offers import OfferSpec
from tests.catalogues import save_offer
from tests.desk.form_pages import filled_in, queries_for, rows, soup_of, text_of, url
from tests.desk.marked_rows import mark_business, mark_variants
from tests.staff import client_of, hire

ADMINS = [row_admin for row_admin in admin.site._registry.values() if isinstance(row_admin, BusinessAdmin)]
each_admin = pytest.mark.parametrize("row_admin", ADMINS, ids=lambda row_admin: row_admin.opts.model_name)
STALE = "This was changed while you had it open"
KIT = OfferSpec(name="Kit", price=100, prices=[{"condition": "cash", "percent_off": 5}])


def request_of(rf, user):
    request = rf.get("/")
    request.user, request.session = user, {}
    return request


@each_admin
def test_a_longer_list_takes_no_more_queries(db, row_admin):
    business = mark_business(9001, "")
    client = client_of(hire(business, "marta", "manager"))
    few = queries_for(client, row_admin.url("changelist"))
    mark_variants(business)
    assert client.get(row_admin.url("changelist")).context["cl"].result_count > 3
    assert queries_for(client, row_admin.url("changelist")) == few


@each_admin
def test_another_businesss_row_is_not_found_and_a_seller_changes_none(as_outsider, row_admin):
    business = mark_business(9001, "")
    as_seller, row = client_of(hire(business, "sergio", "seller")), row_admin.model.objects.get()
    for name in {*row_admin.pages, *row_admin.row_actions} - {"add"}:
        address = row_admin.url(name, row)
        assert (as_outsider.post(address).status_code, as_seller.post(address).status_code) == (404, 403)
        assert as_outsider.post(address.replace("9001", "²")).status_code == 404
    assert as_outsider.get(row_admin.url("changelist")).context["cl"].result_count == 0
    assert as_seller.get(row_admin.url("changelist")).status_code == (200 if row_admin.sellers_may_view else 403)


def test_a_seller_reads_answers_and_is_offered_no_button(as_seller, business):
    answer = save_answer(business, "Tem garagem?", "Temos.")
    for address in (url("knowledge_answer_changelist"), url("knowledge_answer_change", answer.pk)):
        page = as_seller.get(address)
        assert "Temos." in text_of(page)
        assert not soup_of(page).select("[formaction], [name=_save], [href*='/delete/'], [href*='/add/']")


def test_rows_about_leads_and_a_forms_choices_are_only_those_that_the_user_may_see(
    rf, business, other_business, manager, seller
):
    for owner in (manager, seller):
        record_gap(Lead.objects.create(business=business, owner=owner), f"Para {owner}?")
    askings = BusinessAdmin(Asking, admin.site).get_queryset(request_of(rf, seller))
    assert [asking.question for asking in askings] == ["Para sergio?"]

    own, _theirs = (save_answer(each, "Tem?", "Sim.") for each in (business, other_business))
    form = BusinessAdmin(Gap, admin.site).get_form(request_of(rf, manager), fields=["answer"])()
    assert list(form.fields["answer"].queryset) == [own]


@pytest.mark.parametrize("meanwhile", [{"price": 120}, {"prices": []}])
def test_a_stale_offer_is_saved_only_after_a_warning(as_manager, business, meanwhile):
    address = url("leads_offer_change", save_offer(business, KIT).pk)
    typed = filled_in(as_manager.get(address)) | {"unit": "por mês"}
    colleagues = OfferSpec(**KIT.model_dump() | meanwhile)
    save_offer(business, colleagues)

    page = as_manager.post(address, typed)
    assert STALE in text_of(page) and catalogue.offers_of(business) == (colleagues,)
    assert as_manager.post(address, filled_in(page)).status_code == 302
    assert catalogue.offers_of(business) == (KIT.model_copy(update={"unit": "por mês"}),)


def test_a_form_that_is_sent_twice_is_no_conflict_and_leaves_nothing_in_djangos_log(as_manager, business):
    offer = url("leads_offer_change", save_offer(business, KIT).pk)
    changes = {
        offer: {"price": "1.990,00", "aliases": "a\r\nb"} | rows("prices", {"condition": "cash", "instalments": 1}),
        url("knowledge_answer_change", save_answer(business, "Tem?", "Sim.").pk): {"text": "Não.\r\nAinda  não."},
        url("knowledge_answer_add"): {"question": "Abre?", "text": "Às 9."},
    }
    for address, change in changes.items():
        typed = filled_in(as_manager.get(address)) | change
        assert [as_manager.post(address, typed).status_code for _ in range(2)] == [302, 302]
    assert (Offer.objects.get().price, Answer.objects.count(), LogEntry.objects.count()) == (1990, 2, 0)


def test_a_stale_answer_is_refused(as_manager, business):
    answer = save_answer(business, "Tem garagem?", "Temos.")
    typed = filled_in(as_manager.get(url("knowledge_answer_change", answer.pk)))
    save_answer(business, "Tem garagem?", "Não mais.")
    assert STALE in text_of(as_manager.post(url("knowledge_answer_change", answer.pk), typed))
    assert Answer.objects.get().text == "Não mais."


def test_a_new_answer_to_the_same_question_replaces_the_old_only_after_showing_it(as_manager, business):
    save_answer(business, "Tem garagem?", "Temos.")
    page = as_manager.post(url("knowledge_answer_add"), {"question": "tem  garagem?", "text": "Não."})
    assert "already has an answer: “Temos.”" in text_of(page) and Answer.objects.get().text == "Temos."
    as_manager.post(url("knowledge_answer_add"), filled_in(page))
    assert Answer.objects.get().text == "Não."


def test_a_gap_that_a_colleague_answered_comes_back_with_their_answer(as_manager, business):
    record_gap(Lead.objects.create(business=business), "Tem garagem?")
    address, pk = url("knowledge_gap_changelist"), open_gaps(business).get().pk
    typed = filled_in(as_manager.get(address), ".gap form")
    as_manager.post(address, typed | {f"{pk}-question": "Há vagas?", f"{pk}-text": "Temos."})

    page = as_manager.post(address, typed | {f"{pk}-text": "Não."})
    assert "already has an answer: “Temos.”" in text_of(page) and Answer.objects.get().text == "Temos."
    as_manager.post(address, filled_in(page, ".gap form"))
    assert Answer.objects.get().text == "Não."


def test_deleting_asks_first_and_goes_back_to_the_same_search(as_manager, business):
    offer = save_offer(business, KIT)
    lead = Lead.objects.create(business=business, offer=offer)
    assert "Past sales lose its name" in text_of(as_manager.get(url("leads_offer_delete", offer.pk)))
    search = url("leads_offer_changelist") + "?q=kit"
    assert as_manager.post(url("leads_offer_delete", offer.pk), headers={"Referer": search}).url == search
    lead.refresh_from_db()
    assert lead.offer is None and not Offer.objects.exists()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("playbook/offers/?q=kit", "leads/offer/?q=kit"),
        ("playbook/offers/new/", "leads/offer/add/"),
        ("playbook/offers/import/", "leads/offer/import/"),
        ("playbook/offers/7/", "leads/offer/7/change/"),
        ("knowledge/answers/", "knowledge/answer/"),
        ("knowledge/answers/new/?q=Tem", "knowledge/answer/add/?q=Tem"),
        ("knowledge/answers/7/", "knowledge/answer/7/change/"),
        ("knowledge/gaps/", "knowledge/gap/"),
        ("settings/events/", "conversations/rawevent/"),
        ("settings/events/7/", "conversations/rawevent/7/change/"),
    ],
)
def test_an_earlier_address_redirects_but_takes_no_form(as_manager, old, new):
    assert as_manager.get(f"/admin/{old}").url == f"/admin/{new}"
    assert as_manager.post(f"/admin/{old}").status_code == 405
