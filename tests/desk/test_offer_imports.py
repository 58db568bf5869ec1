from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from knowledge import tasks
from knowledge.models import OfferImport
from knowledge.offer_sheets import importing, jobs
from leads import revisions
from leads.catalogue import offers_of
from leads.models import Offer
from leads.offers import OfferSpec
from tests.catalogues import save_offer
from tests.desk.form_pages import soup_of, text_of, url


def upload(client, sheet):
    return client.post(url("offers_import"), {"file": SimpleUploadedFile("precos.csv", sheet.encode("cp1252"))}).url


def test_a_sheet_changes_nothing_until_its_preview_is_confirmed(
    as_manager, business, enqueued, django_capture_on_commit_callbacks
):
    save_offer(business, kit := OfferSpec(name="Kit", price=100))
    with django_capture_on_commit_callbacks(execute=True):
        page = upload(as_manager, "Produto;Preço;Custo\nKit;1.490,00;\nBateria;3.490,00;9\nCabo;a combinar;\n")
    job = OfferImport.objects.get()
    assert enqueued == [("knowledge.tasks.import_offers", (job.pk,), 0)]
    assert soup_of(as_manager.get(page)).select("[data-poll] progress")
    as_manager.post(url("offers_import_confirm", job.pk))  # too early

    tasks.import_offers(job.pk)
    preview = text_of(as_manager.get(url("offers_import_progress", job.pk)))
    for words in ("New offers: 1. Changed: 1.", "Row 4: “a combinar”", "Custo", "R$ 100,00 R$ 1.490,00"):
        assert words in preview
    assert offers_of(business) == (kit,)

    for _ in range(2):
        as_manager.post(url("offers_import_confirm", job.pk))
        with django_capture_on_commit_callbacks(execute=True):
            tasks.import_offers(job.pk)
        assert "Offers added: 1. Offers changed: 1." in text_of(as_manager.get(page))
    assert {offer.name: offer.price for offer in offers_of(business)} == {"Kit": 1490, "Bateria": 3490}
    assert not job.file.storage.exists(job.file.name)


def test_a_sheet_that_cannot_be_used_says_why(as_manager):
    page = upload(as_manager, "Nome;Telefone\nAna;1\n")
    tasks.import_offers(OfferImport.objects.get().pk)
    assert "The sheet needs a header" in text_of(as_manager.get(page))
    assert "The file is empty" in text_of(
        as_manager.post(url("offers_import"), {"file": SimpleUploadedFile("a", b" ")})
    )


@pytest.fixture
def job(business, monkeypatch):
    """Four products, confirmed, to be stored one at a time."""
    monkeypatch.setattr(importing, "LINES_A_BATCH", 1)
    job = jobs.upload(business, "a.csv", b"Produto;Valor\nA;1\nB;2\nC;3\nD;4")
    jobs.run(job.pk)
    jobs.confirm(job)
    return job


def sweep_later():
    OfferImport.objects.exclude(overdue_at=None).update(overdue_at=timezone.now() - timedelta(seconds=1))
    jobs.run_overdue()
    return OfferImport.objects.get()


def crash_at(name, monkeypatch):
    store = revisions.store

    def crashing(business, revised):
        store(business, revised)
        if revised[0].offer.name == name:
            raise MemoryError

    monkeypatch.setattr(revisions, "store", crashing)


def test_the_sweep_goes_on_where_a_worker_died(job, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        crash_at("C", patch)
        jobs.run(job.pk)
    jobs.run(job.pk)  # a repeated task leaves it to the worker that may still be alive
    assert (OfferImport.objects.get().progress, Offer.objects.count()) == (50, 2)

    job = sweep_later()
    assert (job.status, job.report["new"], job.report["unchanged"], Offer.objects.count()) == ("done", 4, 0, 4)


def test_a_sheet_that_keeps_crashing_ends_and_says_how_far_it_got(as_manager, job, monkeypatch):
    crash_at("B", monkeypatch)
    assert [sweep_later().status for _ in range(4)] == ["importing"] * 3 + ["failed"]
    shown = text_of(as_manager.get(url("offers_import_job", job.pk)))
    assert "interrupted" in shown and "Offers added: 1." in shown


def test_a_manager_says_which_column_is_the_price_and_it_is_remembered(as_manager, business):
    def upload():
        job = jobs.upload(business, "a.csv", "Produto;Preço 1;Preço 2;Marca\nMesa;40;90;Alfa".encode())
        tasks.import_offers(job.pk)
        return job

    def press(job, **choices):
        as_manager.post(url("offers_import_confirm", job.pk), {f"column:{key}": each for key, each in choices.items()})
        tasks.import_offers(job.pk)

    job = upload()
    press(job)
    assert "Several columns could be the price" in text_of(as_manager.get(url("offers_import_job", job.pk)))
    press(job, **{"preco 1": "private", "marca": "private"})
    assert offers_of(business) == ()
    press(upload())
    assert [(offer.price, offer.attributes) for offer in offers_of(business)] == [(90, {})]
