import csv
import io
from decimal import Decimal

import openpyxl
import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from conversations.crm import staff
from conversations.models import FollowUp, Message
from desk.spreadsheets import views
from desk.spreadsheets.cells import read_phones, shield, unshield
from desk.spreadsheets.reading import read_contacts, tables_of
from leads.catalogue import publish_playbook
from leads.models import Business, Lead, Member
from leads.playbook import PlaybookSpec
from leads.profile import edit_profile
from tests.desk.histories import queries_of

ANA, BIA = "+5511987654321", "+5521998761230"
BRAZIL = Business(language="pt-BR", currency="BRL")
FIELDS = [
    {"key": "name", "type": "name"},
    {"key": "goal"},
    {"key": "budget", "type": "money", "label": "Orçamento"},
    {"key": "level", "type": "choice", "label": "Nível", "choices": [{"value": "básico", "aliases": ["iniciante"]}]},
]
PLAYBOOK = PlaybookSpec(fields=FIELDS)


@pytest.fixture(autouse=True)
def playbook(business, other_business):
    for each in (business, other_business):
        publish_playbook(each, PLAYBOOK)


def preview(client, content, kind="lead"):
    file = SimpleUploadedFile("contatos.csv", content.encode() if isinstance(content, str) else content)
    return client.post(reverse("admin:import_leads"), {"file": file, "kind": kind})


def confirm(client, page):
    return client.post(
        reverse("admin:confirm_import"),
        {"work": page.context["file"] if "file" in page.context else page.context["work"]},
    )


def stored(business):
    leads = Lead.objects.filter(business=business)
    return {lead.phone: (lead.name, lead.kind, lead.source, bool(lead.opted_out_at), lead.profile) for lead in leads}


def read(content):
    tables = tables_of(content.encode() if isinstance(content, str) else content, BRAZIL)
    sheet = read_contacts(tables, BRAZIL, PLAYBOOK, "lead", {})
    return [(contact.name, contact.phone) for contact in sheet.contacts.values()], [row for row, _ in sheet.problems]


def test_a_manager_previews_a_sheet_and_then_imports_it_without_a_message(business, as_manager, enqueued):
    rows = "Nome;Celular;Origem;Objetivo;Orçamento;Nível;CPF\nJoão;(11) 98765-4321;Feira;Viajar;1.990,00;Iniciante;1\n"
    page = preview(as_manager, rows.encode("cp1252"))
    assert page.context["sheet"].columns["CPF"].meaning == "ignored"
    assert stored(business) == {}
    assert confirm(as_manager, page).context["new"] == 1
    profile = {"name": "João", "goal": "Viajar", "budget": "1990.00", "level": "básico"}
    assert stored(business) == {ANA: ("João", "lead", "Feira", False, profile)}
    assert not Message.objects.exists()
    assert not FollowUp.objects.exists()
    assert not any(name.endswith(("deliver", "answer")) for name, *_ in enqueued)


def test_a_known_lead_gets_only_what_it_lacks_and_a_repeat_changes_nothing(business, manager, as_manager):
    ana = staff.create_lead(business, by=manager, name="Ana", phone=ANA, source="ad")
    edit_profile(ana, {"goal": "Trabalho"}, by=manager)
    staff.create_lead(business, by=manager, phone=BIA)
    Lead.objects.filter(phone=BIA).update(name="bia 🌸", contact_name="bia 🌸", kind="ignored")
    rows = "name,phone,source,goal,budget\nAna Maria,55 11 8765-4321,Feira,Viajar,500\nBeatriz,021 99876-1230,Feira,,\n"
    page = preview(as_manager, rows)
    assert (page.context["new"], page.context["updated"]) == (0, 2)
    confirm(as_manager, page)
    confirm(as_manager, page)
    assert stored(business) == {
        ANA: ("Ana", "lead", "ad", False, {"name": "Ana", "goal": "Trabalho", "budget": "500"}),
        BIA: ("Beatriz", "ignored", "Feira", False, {"name": "Beatriz"}),
    }
    assert preview(as_manager, rows).context["unchanged"] == 2


@pytest.mark.parametrize("kind", ["customer", "ignored"])
def test_a_list_of_customers_or_contacts_to_ignore_marks_new_and_known_alike(business, manager, as_manager, kind):
    staff.create_lead(business, by=manager, phone=ANA)
    confirm(as_manager, preview(as_manager, f"WhatsApp\n{ANA}\n{BIA}\n", kind))
    assert list(Lead.objects.values_list("kind", flat=True)) == [kind, kind]


def test_each_faulty_or_repeated_row_is_named_and_the_rest_go_in(business, as_manager):
    Member.objects.update(phone="+5531988887777")
    page = preview(
        as_manager,
        "Nombre;Teléfono;Nível;Objetivo\n"
        "Ana;11987654321;;\n"
        "Sem DDD;98765-4321;;\n"
        "Cortado;5,51199E+12;;\n"
        "<script>;21998761230;<script>;\n"
        "Ana de novo;+55 11 8765 4321;;Viajar\n"
        "Vazio;;básico;Viajar\n"
        "Equipe;31 98888-7777;;\n",
    )
    problems = dict(page.context["problems"])
    reasons = {"3": "area code", "4": "digits are lost", "7": "no phone", "8": "team"}
    assert problems.keys() == reasons.keys()
    assert all(words in problems[row] for row, words in reasons.items())
    assert page.context["remarks"] == [
        ("5", "Nível: “<script>” is not one of the choices. This value is left out."),
        ("6", "The same phone as row 2, so the two are joined."),
    ]
    assert "“&lt;script&gt;”" in page.text
    confirm(as_manager, page)
    assert stored(business) == {
        ANA: ("Ana", "lead", "", False, {"name": "Ana", "goal": "Viajar"}),
        BIA: ("<script>", "lead", "", False, {"name": "<script>"}),
    }


@pytest.mark.parametrize(
    "cell",
    [
        "+55 (11) 98765-4321",
        "11 9 8765 4321",
        "1187654321",
        "5511987654321.0",
        "11987654321,00",
        "5.511.987.654.321",
        "5,511,987,654,321",
        "5.511987654321E+12",
        "1,1987654321e10",
        "5.51198765432100E+12",
        "(11) 98765-4321 / (11) 3333-4444",
        "11987654321, 21998761230",
        "p:+5511987654321",
    ],
)
def test_a_phone_is_read_in_any_spelling(cell):
    assert read_phones(BRAZIL, cell)[0] == ANA


@pytest.mark.parametrize("cell", ["5,51199E+12", "5.51198765432E+12", "1E+999", "98765-4321", "12/03/2026", "sim"])
def test_a_phone_is_never_guessed(cell):
    with pytest.raises(ValidationError):
        read_phones(BRAZIL, cell)


@pytest.mark.parametrize(
    "rows",
    [
        "Contatos do WhatsApp\n\nNOME COMPLETO\tTel.\nAna Lima\t11987654321\n",
        "First Name,Last Name,Phone 1 - Label,Phone 1 - Value\nAna,Lima,Mobile,+55 11 98765-4321\n",
        "Cliente;DDD;Fone;Tipo\nAna Lima;11;98765-4321;Pessoa física\n",
        "Nome;Telefone;WhatsApp\nAna Lima;11 3333-4444;11 98765-4321\n",
        "Nome;Telefone;WhatsApp\nAna Lima;11 98765-4321;sim\n",
        "Nome;Contato\nAna Lima;11 98765-4321\n",
        "Número;Nome;Celular\n1;Ana Lima;11 98765-4321\n",
    ],
)
def test_columns_are_recognised_as_people_name_them(rows):
    assert read(rows) == ([("Ana Lima", ANA)], [])


def test_a_row_with_no_phone_is_not_taken_for_new_headings():
    rows = f"Nome;Telefone;Origem\nAna;{ANA};Site\nCaio;;WhatsApp\nBia;{BIA};Feira 2026\nDavi;;Telefone\n"
    assert read(rows) == ([("Ana", ANA), ("Bia", BIA)], ["3", "5"])


def test_a_workbook_keeps_every_digit_of_a_number_shown_short():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Março"
    for line in (["Nome", "Telefone", "Orçamento"], ["Ana", 5511987654321, 1234.567], ["Caio", 12]):
        book.active.append(line)
    book.active["B2"].number_format = "0.00E+00"
    for line in (["Telefone", "Nome"], [21998761230.0, "Bia"]):
        (book["Abril"] if "Abril" in book else book.create_sheet("Abril")).append(line)
    book.create_sheet("Notas").append(["Ligar na segunda"])
    book.save(file)
    assert read(file.getvalue()) == ([("Ana", ANA), ("Bia", BIA)], ["Março, 3"])
    sheet = read_contacts(tables_of(file.getvalue(), BRAZIL), BRAZIL, PLAYBOOK, "lead", {})
    assert (sheet.contacts[ANA].profile, sheet.passed_over) == ({"budget": "1234.57"}, ["Notas"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ana;11987654321\n", "No column of phones"),
        ("%PDF-1.7", "Save it as XLSX or CSV"),
        ("a\n" * 21_000, "too many"),
    ],
    ids=["no headings", "pdf", "long"],
)
def test_a_file_that_cannot_be_used_says_why(as_manager, content, cause):
    assert cause in preview(as_manager, content).text


def test_a_long_import_goes_on_over_several_requests(business, as_manager, monkeypatch):
    monkeypatch.setattr(views, "SECONDS_A_REQUEST", 0)
    page = confirm(as_manager, preview(as_manager, f"Phone\n{ANA}\n{BIA}\n"))
    assert "Importing: 1 of 2" in page.text
    page = confirm(as_manager, page)
    assert (page.context["work"], page.context["new"], set(stored(business))) == ("", 2, {ANA, BIA})


def test_only_the_business_s_managers_import_and_export(as_manager, as_seller, as_outsider):
    page = preview(as_manager, f"Phone\n{ANA}\n")
    assert confirm(as_seller, page).status_code == as_seller.get(reverse("admin:export_leads")).status_code == 403
    assert confirm(as_outsider, page).url == reverse("admin:import_leads")
    assert not Lead.objects.exists()


def test_the_export_is_the_filtered_list_as_brazilian_excel_reads_it(business, other_business, manager, as_manager):
    lead = staff.create_lead(business, by=manager, name="=cmd()", phone=ANA, source="@feira; São João")
    staff.set_outcome(lead, "won", by=manager, amount=Decimal("1990.50"))
    staff.create_lead(business, by=manager, name="Still open", phone=BIA)
    Lead.objects.create(business=other_business, outcome="won")
    Lead.objects.create(business=business, outcome="won", is_test=True)
    url = reverse("admin:export_leads") + "?outcome__exact=won"
    assert url in as_manager.get(reverse("admin:leads_lead_changelist") + "?outcome__exact=won").text

    content = as_manager.get(url).content
    assert content.startswith("\ufeffNome;Telefone;".encode())
    [_, row] = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")
    assert [row[0], row[1], row[3]] == ["'=cmd()", "(11) 98765-4321", "'@feira; São João"]
    assert "1990,50" in row
    assert queries_of(as_manager, url) == queries_of(as_manager, reverse("admin:export_leads") + "?kind__exact=lead")


def test_a_workbook_has_numbers_and_dates_and_no_formula(business, manager, as_manager):
    lead = staff.create_lead(business, by=manager, name="=cmd()", phone=ANA)
    staff.set_outcome(lead, "won", by=manager, amount=Decimal("1990.50"))
    Lead.objects.update(source="feira\x0b", created_at="2026-03-02T01:30Z")
    content = as_manager.get(reverse("admin:export_leads_xlsx")).content
    cells = {heading.value: cell for heading, cell in openpyxl.load_workbook(io.BytesIO(content)).active.columns}
    assert (cells["Nome"].value, cells["Nome"].data_type, cells["Origem"].value) == ("=cmd()", "s", "feira")
    assert (cells["Valor"].value, str(cells["Primeiro contato"].value)) == (1990.5, "2026-03-01 22:30:00")


@pytest.mark.parametrize("route", ["export_leads", "export_leads_xlsx"])
@pytest.mark.parametrize("language", ["pt-BR", "en", "es"])
def test_an_export_imports_again(business, other_business, manager, as_manager, as_outsider, language, route):
    Business.objects.update(language=language)
    ana = staff.create_lead(business, by=manager, name='=cmd("a;b")', phone=ANA, source="WhatsApp")
    edit_profile(ana, {"goal": "- viajar, já", "budget": "1.990,50", "level": "básico"}, by=manager)
    abroad = staff.create_lead(business, by=manager, name="Zoë", phone="+351 912 345 678")
    staff.set_kind(abroad, "customer", by=manager)
    staff.set_consent(abroad, opted_out=True, by=manager)
    exported = as_manager.get(reverse(f"admin:{route}")).content
    confirm(as_outsider, preview(as_outsider, exported))
    assert stored(other_business) == stored(business)


@settings(derandomize=True)
@given(st.text("'=+-@ \t\ra1"))
def test_no_exported_text_starts_a_formula_and_all_of_it_comes_back(text):
    assert not shield(text).lstrip().startswith(("=", "+", "-", "@"))
    assert unshield(shield(text)) == text


@pytest.mark.parametrize(
    "content",
    [
        "First Name,Middle Name,Last Name,Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value\n"
        "Ana,Clara,Sá,Home,(11) 3000-0002,Mobile,(11) 98765-4321",
        "BEGIN:VCARD\nVERSION:3.0\nFN:Ana Clara Sá\nTEL;TYPE=HOME:11 3000-0002\n"
        "TEL;TYPE=CELL:+55 11 98765-4321\nEND:VCARD",
        "BEGIN:VCARD\r\nVERSION:2.1\r\nFN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Ana Clara S=C3=A1\r\n"
        "TEL;CELL:011987654321\r\nEND:VCARD\r\n",
        "Nome;Fixo e telefone;Celular\nAna Clara Sá;(11) 3000-0002;\n"
        "ana clara sa;(11) 3000-0002;11 98765-4321 (recado)",
    ],
)
def test_an_address_book_gives_the_whole_name_and_the_mobile(content):
    assert read(content) == ([("Ana Clara Sá", ANA)], [])


@pytest.mark.parametrize("cell", ["(11) 98765-432", "(91) 98765-43210", "91 98765 43210"])
def test_a_mistyped_phone_is_never_taken_for_anothers(cell):
    assert read(f"Nome;Celular\nAna;{cell}\nRaj;919876543210") == ([("Raj", "+919876543210")], ["2"])


def test_an_odd_cell_spoils_only_its_own_row(business, as_manager):
    rows = [
        "Nome;Celular;Tipo;Descadastrado",
        "Rui;não tem WhatsApp;Cliente;",
        f"Ana;{ANA};Cliente;sim",
        f"Bia;{BIA};vip;",
    ]
    page = preview(as_manager, "\n".join(rows))
    assert [[place for place, _ in page.context[key]] for key in ("problems", "remarks")] == [["2"], ["4"]]
    confirm(as_manager, page)
    assert {phone: row[:4] for phone, row in stored(business).items()} == {
        ANA: ("Ana", "customer", "", True),
        BIA: ("Bia", "lead", "", False),
    }


def test_a_changed_column_is_previewed_before_it_is_imported_and_remembered(business, as_manager):
    page = preview(as_manager, sheet := f"Quem;Linha\nAna;{ANA}")
    choices = {"file": page.context["file"], "column:quem": "name", "column:linha": "phone"}
    assert as_manager.post(reverse("admin:confirm_import"), choices).context["new"] == 1
    assert stored(business) == {}
    confirm(as_manager, preview(as_manager, sheet))
    assert stored(business)[ANA][0] == "Ana"


def test_two_rows_that_share_a_landline_are_one_contact_with_its_tags(business, as_manager):
    rows = "Nome;Telefone;Celular;Etiquetas\nAna;(11) 3456-7890;;VIP\nAna;(11) 3456-7890;(11) 98765-4321;vip, Feira\n"
    confirm(as_manager, preview(as_manager, rows))
    lead = Lead.objects.get(business=business)
    assert (lead.phone, sorted(name.lower() for name in lead.tag_names)) == (ANA, ["feira", "vip"])
