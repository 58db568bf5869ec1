"""What is for staff reaches no passage, whichever way it comes in."""

import importlib
import io
import zipfile

import pytest
from django.apps import apps

from knowledge import documents, tasks
from knowledge.documents import add_document, sendable
from knowledge.ingestion import ingest
from knowledge.models import Document, Passage
from operations import proposals
from tests.knowledge.files import pdf, read, rows_at, text_at

STOCK = "Produto;Custo;Comissão;Preço;Obs\nLuminária Sol;95,00;8%;249,90;encalhada, aceitar até 150\n"
CHAT = """\
12/03/2026 14:04 - As mensagens são protegidas com a criptografia de ponta a ponta.
12/03/2026 14:05 - Renata Lopes: Oi! Vocês têm estacionamento?
12/03/2026 14:06 - Aurora: Oi, Renata! Temos sim, e é gratuito.
12/03/2026 14:07 - Renata Lopes: Sou diabética, posso fazer?
12/03/2026 14:08 - Aurora: Com diabetes, só com laudo.
12/03/2026 14:09 - Renata Lopes: Quanto fica?
12/03/2026 14:10 - Aurora: Pra você faço por R$ 150.
"""


def told(business):
    return "\n".join(Passage.objects.filter(business=business).order_by("pk").values_list("text", flat=True))


def upload(business, name, content, **options):
    document = add_document(business, name, content.encode() if isinstance(content, str) else content, **options)
    ingest(document.pk, 0)
    return Document.objects.get(pk=document.pk)


def zipped(**members):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in members.items():
            archive.writestr(name.replace("_", "."), text)
    return file.getvalue()


@pytest.mark.parametrize(
    ("sheet", "public"),
    [
        (STOCK, "Produto: Luminária Sol; Preço: 249,90"),
        ("Produto;Valor pago;Venda\nMesa;40,00;90,00", "Produto: Mesa; Venda: 90,00"),
        (
            "Produto;Preço;Descrição interna;Link do fornecedor\nMesa;90;ruim;http://a.example",
            "Produto: Mesa; Preço: 90",
        ),
        ("Produto;Preço\nMesa;90;aceitar 70\nBanco;50", "Produto: Mesa; Preço: 90"),
        ("Produto;Custo;Estoque\nMesa;40,00;3", "Produto: Mesa; Estoque: 3"),
        ("Nome;Fone;Bairro\nAna Reis;(11) 98765-4321;Centro", "Bairro: Centro"),
        ("Imóvel;Valor;Falar com\nCasa;900.000;Rui (11) 98765-4321", "Imóvel: Casa; Valor: 900.000"),
        ("Produto;Paguei;Sai por;Lembrete\nCafé;19,73;42,00;markup 2,13", "Produto: Café"),
        ("Imóvel;Fecha por;Dono;Chave;Nossa parte;Ano\nCasa;418500;Rui;cofre;5,75%;1998", "Imóvel: Casa; Ano: 1998"),
        ("Bairro;Sai por\nCentro;12,00", "Bairro: Centro; Sai por: 12,00"),
        ("Serviço;Custo\nMontagem;80,00", "Serviço: Montagem; Custo: 80,00"),
        (
            "Pizza;Preço;Link de compra\nAtum;40;http://a.example",
            "Pizza: Atum; Preço: 40; Link de compra: http://a.example",
        ),
        (
            'Handle,Title,Body (HTML),Vendor,Variant Price\nc-1,Caneca,"<p>De <b>louça</b>.</p>",Alfa,39.90',
            "Title: Caneca; Body (HTML): De louça.; Variant Price: 39.90",
        ),
    ],
)
def test_a_sheet_loses_its_private_columns(sheet, public):
    assert read("a.csv", sheet)[0].text == public


def test_a_brochures_table_keeps_its_notes_unless_it_is_a_working_file():
    table = "|Plano|Preço|Obs|{}|\n|-|-|-|-|\n|Anual|90,00|sem multa|12|"
    assert read("a.md", table.format("Aulas"))[0].text == "Plano: Anual; Preço: 90,00; Obs: sem multa; Aulas: 12"
    assert read("a.md", table.format("Margem"))[0].text == "Plano: Anual; Preço: 90,00"


def test_a_managers_choice_holds_at_once_and_a_private_one_for_the_next_file_too(business):
    document = upload(business, "a.csv", "Produto;Preço;Obs;Marca\nMesa;90;só retirada;Alfa")
    documents.set_columns(document, {"obs": "public", "marca": "private"})
    assert told(business) == ""
    ingest(document.pk, 0)
    upload(business, "b.csv", "Produto;Preço;Obs;Marca\nBanco;50;encalhado;Beta")
    assert told(business) == "Produto: Mesa; Preço: 90; Obs: só retirada\nProduto: Banco; Preço: 50"


@pytest.mark.parametrize(
    ("name", "text", "is_held"),
    [
        ("a.txt", "Abrimos cedo.\nlogin do portal: Onda8841", True),
        ("a.txt", "Cupom PRIMOS37, não divulgar", True),
        ("a.txt", "Interno: bônus ao corretor", True),
        ("anotações.txt", "Zuleide sai em março", True),
        ("a.txt", "Abrimos às 9h. O pátio interno é coberto.", False),
    ],
)
def test_an_upload_that_looks_private_waits_for_a_managers_word(business, name, text, is_held):
    ingest((document := documents.add_unchecked(business, name, text.encode())).pk, 0)
    assert (told(business) == "") == is_held
    ingest(documents.set_staff_only(document, False).pk, 0)
    assert told(business)


def test_a_document_for_staff_has_no_passages_through_a_replacement_and_is_never_sent(business):
    document = upload(business, "a.pdf", pdf(text_at(50, 100, "Aceitar até 150.")))
    Document.objects.update(sendable=True)
    documents.set_staff_only(document, True)
    upload(business, "a.pdf", pdf(text_at(50, 100, "Aceitar até 140.")))
    assert (told(business), list(sendable(business.pk))) == ("", [])
    ingest(documents.set_staff_only(document, False).pk, 0)
    assert (told(business), list(sendable(business.pk))) == ("Aceitar até 140.", [document])


def test_a_pdf_with_a_private_column_is_never_sent(business):
    upload(
        business, "a.pdf", pdf(rows_at(100, [50, 200, 350], [["Item", "Custo", "Preço"], ["Mesa", "40,00", "90,00"]]))
    )
    Document.objects.update(sendable=True)
    assert (told(business), list(sendable(business.pk))) == ("Item: Mesa; Preço: 90,00", [])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Conversa.txt", CHAT),
        (
            "_chat.txt",
            "\n".join(f"\u200e[{line[:10]}, {line[11:16]}:09] {line[19:]}" for line in CHAT.splitlines()[1:]),
        ),
        ("chat.txt", CHAT.replace("12/03/2026 14:", "3/12/26, 2:").replace(" - ", "\u202fPM - ")),
        ("Conversa.zip", zipped(chat_txt=CHAT, foto_jpg="x")),
        ("colado.html", CHAT.replace("\n", "<br>")),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_an_exported_chat_is_never_searched_and_gives_nameless_proposals(business, name, content):
    document = upload(business, name, content)
    for _ in range(2):
        proposals.propose(document.pk)
    assert (document.is_chat, told(business), business.answers.count()) == (True, "", 0)
    [(question, answer)] = business.proposals.values_list("question", "text")
    assert (question, answer) == ("Vocês têm estacionamento?", "Oi! Temos sim, e é gratuito.")


def test_a_model_words_the_proposals_without_seeing_who_wrote_and_code_takes_out_a_name_that_it_left(business, model):
    model.script({"answers": [{"question": "Tem vaga?", "answer": "Sim, Renata. Ligue (11) 98765-4321"}]})
    proposals.propose(upload(business, "Conversa.txt", CHAT).pk)
    business.refresh_from_db()
    assert "Lopes" not in model.asked[0].text and business.spent
    assert business.proposals.get().text == "Sim. Ligue …"


def test_a_timetable_is_no_chat_and_another_archive_is_refused(business):
    assert not upload(business, "a.txt", "Turmas\n12/03/2026 14:00 - Inglês: sala 2\n").is_chat
    assert upload(business, "a.zip", zipped(a_txt="Oi")).error == "unsupported"


def test_documents_of_an_earlier_release_lose_what_is_private_at_once_and_are_read_again(business):
    sheet, chat = upload(business, "a.csv", STOCK), upload(business, "b.txt", CHAT)
    cells = [["Produto", "Luminária Sol"], ["Custo", "95,00"], ["Preço", "249,90"], ["Obs", "encalhada"]]
    sheet.passages.update(cells=cells, text="Custo: 95,00", terms=["95"])
    Passage.objects.create(business=business, document=chat, text=CHAT)
    Document.objects.update(is_chat=False, columns=[])

    importlib.import_module("knowledge.migrations.0007_private_columns").hide_what_is_private(apps, None)
    assert told(business) == "Produto: Luminária Sol; Preço: 249,90"
    tasks.sweep()
    for document in (sheet, chat):
        ingest(document.pk, 0)
        document.refresh_from_db()
    assert (sheet.private_columns, chat.is_chat) == (["Custo", "Comissão", "Obs"], True)
    assert "95" not in Passage.objects.get().terms


@pytest.mark.parametrize(
    ("name", "is_edition"),
    [
        *(("politica (1).pdf", True), ("Política_v2 FINAL.docx", True), ("politica 03-2027.pdf", True)),
        *(("politica.pdf", False), ("politica de trocas.pdf", False), ("politica 2.pdf", False)),
    ],
)
def test_a_new_edition_is_told_by_its_name(name, is_edition):
    assert bool(documents.earlier_edition(name, [Document(name="politica.pdf")])) is is_edition
