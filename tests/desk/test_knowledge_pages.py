import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from knowledge import grouping
from knowledge.documents import add_document
from knowledge.gaps import open_gaps, record_gap
from knowledge.ingestion import ingest
from knowledge.models import Answer, Document
from leads.models import Lead
from leads.offers import OfferSpec
from tests.catalogues import save_offer
from tests.desk.form_pages import error_beside, filled_in, queries_for, text_of, url

GUIDE = "# Entrega\n\nO frete é grátis para Campinas.\n\n# Preços\n\nO Plano Anual custa R$ 1.500,00.\n".encode()


@pytest.fixture
def guide(business):
    document = add_document(business, "guia.md", GUIDE)
    ingest(document.pk)
    return document


def ask(business, question, times=1):
    for _ in range(times):
        record_gap(Lead.objects.create(business=business), question)
    grouping.group_gaps(business)


def test_one_bad_file_is_named_and_the_others_are_read(as_manager, business):
    files = [SimpleUploadedFile(*file) for file in [("guia.md", GUIDE), ("<b>foto.png", b"x"), ("vazio.txt", b" ")]]
    page = as_manager.post(url("documents_upload"), {"files": files}, follow=True)
    assert "<b>foto.png: This kind of file cannot be read" in text_of(page)
    assert "vazio.txt: The file is empty" in text_of(page)
    assert "guia.md" in text_of(page) and b"data-poll" in page.content

    ingest(business.documents.get().pk)
    progress = as_manager.get(url("documents_progress"))
    assert "2 passages" in text_of(progress) and "Ready" in text_of(progress)
    assert b"data-poll" not in progress.content


def test_a_document_shows_its_passages_and_the_price_that_disagrees(as_seller, business, guide):
    save_offer(business, OfferSpec(name="Plano Anual", price=1990))
    conflict = "Plano Anual is R$1,500.00 there, and R$1,990.00 in the offer."
    page = text_of(as_seller.get(url("document", guide.pk)))
    assert "Entrega O frete é grátis para Campinas." in page and conflict in page
    assert conflict in text_of(as_seller.get(url("documents")))


def test_a_replacement_keeps_the_name_and_a_failed_one_keeps_the_old_version(as_manager, business, guide):
    def replace(name, content):
        as_manager.post(url("document_replace", guide.pk), {"file": SimpleUploadedFile(name, content)})
        ingest(guide.pk)
        return text_of(as_manager.get(url("document", guide.pk)))

    assert "Choose a .md file" in replace("guia.txt", b"Outro texto.")
    assert "Abrimos cedo." in replace("guia (2).md", b"Abrimos cedo.")
    page = replace("guia.md", b"\0\1\2\0\0\xff")
    assert "The earlier version is still in use." in page and "Abrimos cedo." in page
    assert business.documents.get().name == "guia.md"


def test_a_file_is_served_only_to_the_staff_of_its_business(as_seller, as_outsider, client, guide):
    address = url("document_download", guide.pk)
    response = as_seller.get(address)
    assert b"".join(response.streaming_content) == GUIDE
    assert response["Content-Disposition"] == 'attachment; filename="guia.md"'
    assert as_outsider.get(address).status_code == 404
    assert client.get(address).url.startswith("/admin/login/")


def test_only_its_own_manager_deletes_a_document_and_only_by_post(as_manager, as_seller, as_outsider, guide):
    address = url("document_delete", guide.pk)
    answers = [as_seller.post(address), as_outsider.post(address), as_manager.get(address)]
    assert [answer.status_code for answer in answers] == [403, 404, 405]
    assert Document.objects.exists()
    as_manager.post(address)
    assert not Document.objects.exists()


def test_an_answer_is_typed_found_rewritten_and_deleted(as_manager):
    as_manager.post(
        url("knowledge_answer_add"), {"question": "Vocês têm estacionamento?", "text": "Sim, é <b>gratuito</b>."}
    )
    answer = Answer.objects.get()
    assert "Sim, é <b>gratuito</b>." in text_of(as_manager.get(url("knowledge_answer_changelist"), {"q": "voces tem"}))
    address = url("knowledge_answer_change", answer.pk)
    as_manager.post(address, filled_in(as_manager.get(address)) | {"text": "Só aos sábados."})
    assert Answer.objects.get().passage.text == "Só aos sábados."
    as_manager.post(url("knowledge_answer_delete", answer.pk))
    assert not Answer.objects.exists()


def test_the_most_asked_gap_comes_first_and_its_answer_reaches_the_next_lead(as_manager, business):
    ask(business, "Tem estacionamento?", times=3)
    ask(business, "Aceitam cheque?")
    first, second = open_gaps(business)
    page = text_of(as_manager.get(url("knowledge_gap_changelist")))
    assert page.index("3× Tem estacionamento?") < page.index("1× Aceitam cheque?")

    typed = {"gap": first.pk, f"{first.pk}-question": "Tem estacionamento?"}
    assert (
        error_beside(as_manager.post(url("knowledge_gap_changelist"), typed), f"{first.pk}-text")
        == "This field is required."
    )
    as_manager.post(url("knowledge_gap_changelist"), typed | {f"{first.pk}-text": "Temos estacionamento gratuito."})
    as_manager.post(url("knowledge_gap_dismiss", second.pk))
    assert not open_gaps(business)
    found = as_manager.get(url("knowledge_search"), {"q": "tem estacionamento?"})
    assert found.context["draft"].text == "Temos estacionamento gratuito."


def test_another_business_cannot_answer_a_gap(as_outsider, business):
    ask(business, "Tem estacionamento?")
    pk = open_gaps(business).get().pk
    assert (
        as_outsider.post(
            url("knowledge_gap_changelist"), {"gap": pk, f"{pk}-question": "a", f"{pk}-text": "b"}
        ).status_code
        == 404
    )
    assert not Answer.objects.exists()


def test_trying_a_question_says_when_nothing_answers_or_meaning_is_unavailable(as_seller, guide, embeddings):
    def found(question):
        return text_of(as_seller.get(url("knowledge_search"), {"q": question}))

    assert "O frete é grátis para Campinas. From guia.md" in found("o frete é grátis?")
    assert "No passage surely answers this" in found("tem piscina aquecida?")
    assert "by their words alone" not in found("frete")
    embeddings.failing = True
    page = found("frete para Campinas")
    assert "by their words alone" in page and "O frete é grátis" in page


def test_more_documents_take_no_more_queries(as_manager, business):
    add_document(business, "piscina.md", b"piscina")
    few = queries_for(as_manager, url("documents"))
    for word in ("sauna", "cheque", "garagem"):
        add_document(business, f"{word}.md", word.encode())
    assert queries_for(as_manager, url("documents")) == few
