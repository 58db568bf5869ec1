from datetime import timedelta
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from knowledge import ingestion, tasks
from knowledge.documents import add_document
from knowledge.ingestion import ingest
from knowledge.models import Document, Passage
from knowledge.reading import findings, process
from leads.models import Business
from salesagent.indexing import unembedded
from tests.knowledge.files import PICTURE, pdf, text_at

pytestmark = pytest.mark.django_db(transaction=True)

GUIDE = "ENTREGA\nEntregamos em 5 dias.\n\nGARANTIA\nA garantia é de 12 meses.".encode()
NEW_GUIDE = GUIDE.replace(b"5 dias", b"3 dias")
OLD_TEXTS = ["Entregamos em 5 dias.", "A garantia é de 12 meses."]
NEW_TEXTS = ["Entregamos em 3 dias.", "A garantia é de 12 meses."]


def embedded_percent(document):
    return 100 - 100 * unembedded(document.passages.all()).count() // document.passages.count()


def upload(business, content, name="guia.txt"):
    document = add_document(business, name, content)
    ingest(document.pk)
    document.refresh_from_db()
    return document


def texts():
    return list(Passage.objects.order_by("position").values_list("text", flat=True))


@pytest.fixture
def stored(settings):
    return lambda: [path.read_bytes() for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file()]


@pytest.fixture
def while_reading(monkeypatch):
    """Run something once, after a reader has the file and before it stores what it read."""

    def arrange(event):
        def read(*args):
            monkeypatch.setattr(findings, "read_passages", process.read_passages)
            event()
            return process.read_passages(*args)

        monkeypatch.setattr(findings, "read_passages", read)

    return arrange


def make_overdue():
    Document.objects.exclude(overdue_at=None).update(overdue_at=timezone.now() - timedelta(seconds=1))


def test_an_upload_is_queued_and_then_read(business, enqueued):
    document = add_document(business, "guia.md", b"# Loja\n## Entrega\nEm 5 dias.")
    assert (document.status, enqueued) == ("queued", [("knowledge.tasks.ingest", (document.pk,), 0)])

    tasks.ingest(document.pk)

    document.refresh_from_db()
    chunk = document.passages.get().as_chunk()
    assert (document.status, document.progress, embedded_percent(document)) == ("ready", 100, 100)
    assert (chunk.document, chunk.headings, chunk.text) == ("guia.md", ("Loja", "Entrega"), "Em 5 dias.")


def test_the_same_file_again_changes_nothing(business, enqueued, stored):
    add_document(business, "guia.txt", GUIDE)
    upload(business, GUIDE)
    ids = set(Passage.objects.values_list("pk"))
    assert upload(business, GUIDE).status == "ready"
    assert (set(Passage.objects.values_list("pk")), len(enqueued), stored()) == (ids, 1, [GUIDE])


def test_a_replacement_changes_over_at_once_and_embeds_only_what_changed(business, embeddings, stored):
    upload(business, GUIDE)
    embeddings.reset()
    document = add_document(business, "guia.txt", NEW_GUIDE)
    assert texts() == OLD_TEXTS
    ingest(document.pk)
    assert (texts(), stored()) == (NEW_TEXTS, [NEW_GUIDE])
    assert {"3 dias" in text for text in embeddings.texts} == {True}


def test_a_failed_replacement_leaves_the_old_version_in_service(business, stored):
    upload(business, GUIDE)
    document = upload(business, b"\x00\x01\x02\xff\x00" * 9)
    assert (document.status, texts(), stored()) == ("failed", OLD_TEXTS, [GUIDE])
    assert "not readable text" in document.error_message
    assert upload(business, GUIDE).error_message == ""


def test_passages_are_in_service_while_embeddings_are_down(business, embeddings):
    embeddings.failing = True
    document = upload(business, GUIDE)
    assert (document.status, texts(), embedded_percent(document)) == ("ready", OLD_TEXTS, 0)
    embeddings.failing = False
    tasks.sweep()
    assert embedded_percent(document) == 100


def test_two_readers_of_one_upload_store_it_once(business, while_reading):
    document = add_document(business, "guia.txt", GUIDE)
    while_reading(lambda: ingest(document.pk))
    ingest(document.pk)
    document.refresh_from_db()
    with document.file.open() as file:
        assert (texts(), document.attempts, file.read()) == (OLD_TEXTS, 1, GUIDE)


def test_a_slow_reader_does_not_undo_a_newer_upload(business, while_reading, stored):
    while_reading(lambda: upload(business, NEW_GUIDE))
    upload(business, GUIDE)
    assert (texts(), stored()) == (NEW_TEXTS, [NEW_GUIDE])


def test_a_document_deleted_while_it_is_read_stays_deleted(business, while_reading, stored):
    while_reading(Document.objects.all().delete)
    ingest(add_document(business, "guia.txt", GUIDE).pk)
    assert (Document.objects.count(), texts(), stored()) == (0, [], [])


def test_the_sweep_reads_an_upload_whose_task_was_lost(business):
    add_document(business, "guia.txt", GUIDE)
    tasks.sweep()
    assert texts() == []
    make_overdue()
    tasks.sweep()
    assert texts() == OLD_TEXTS


def test_an_upload_that_keeps_crashing_its_worker_is_given_up(business, monkeypatch):
    crashes = []

    def crash(*_):
        crashes.append(1)
        raise ChildProcessError

    monkeypatch.setattr(findings, "read_passages", crash)
    add_document(business, "guia.txt", GUIDE)
    for _ in range(5):
        make_overdue()
        tasks.sweep()
    assert (len(crashes), Document.objects.get().error) == (3, "interrupted")


def test_deleting_a_business_deletes_its_files_and_no_others(business, stored):
    upload(business, GUIDE)
    add_document(business, "guia.txt", b"waiting")
    upload(Business.objects.create(slug="outra", name="Outra"), NEW_GUIDE)
    business.delete()
    assert (stored(), texts()) == ([NEW_GUIDE], NEW_TEXTS)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b" \n", "empty"),
        ("a.exe", b"MZ", "Save it as PDF"),
        ("a.xls", b"x", "old Office format"),
        ("a.pdf", b"<html>", "damaged"),
        ("a.docx", b"PK\x03\x04 cut short", "damaged"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("a" * 300 + ".txt", b"x", "name is too long"),
    ],
)
def test_what_can_be_refused_at_once_stores_nothing(business, stored, name, content, cause):
    with pytest.raises(ValidationError, match=cause):
        add_document(business, name, content)
    assert (Document.objects.count(), stored()) == (0, [])


def test_pages_that_are_only_pictures_are_named_until_a_version_without_them_is_read(business):
    words = text_at(50, 100, "Entregamos em todo o estado, em até cinco dias úteis.")
    document = upload(business, pdf(words, PICTURE, words + PICTURE, "", PICTURE), "guia.pdf")
    assert (document.status, document.scanned_pages) == ("ready", [2, 5])
    assert "2, 5" in document.warning
    assert upload(business, pdf(PICTURE), "guia.pdf").scanned_pages == [2, 5]
    assert upload(business, pdf(words), "guia.pdf").warning == ""


def test_a_third_document_waits_its_turn_in_the_queue(business, enqueued, monkeypatch):
    documents = [add_document(business, f"{name}.txt", GUIDE + name.encode()) for name in "abc"]
    waiting, enqueued[:] = [document.pk for document in documents[1:]], []

    def ingest_with_the_next_arriving(*arguments):
        if waiting:
            tasks.ingest(waiting.pop(0))
        ingest(*arguments)

    monkeypatch.setattr(ingestion, "ingest", ingest_with_the_next_arriving)
    tasks.ingest(documents[0].pk)
    assert list(Document.objects.order_by("pk").values_list("status", flat=True)) == ["ready", "ready", "queued"]
    assert ("knowledge.tasks.ingest", (documents[2].pk,), 2) in enqueued
