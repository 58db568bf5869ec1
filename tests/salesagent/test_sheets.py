import csv
import io
import unicodedata
import zipfile
from datetime import date, datetime, time
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from salesagent.sheets import read_tables
from salesagent.uploads import Refused
from salesagent.workbooks import shown
from tests.knowledge.files import workbook

CLEAN = "Produto;Preço;Nota\nSofá, 3 lugares;3.490,00;À vista\nMesa São João;1.289,90;\n"
TABLE = (("Produto", "Preço", "Nota"), [("Sofá, 3 lugares", "3.490,00", "À vista"), ("Mesa São João", "1.289,90")])


def tables(content):
    found = read_tables(content.encode() if isinstance(content, str) else content, "pt-BR")
    return [(table.header, [row.cells for row in table.rows]) for table in found]


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace(";", separator) for separator in ("\t", "|", " ; ")),
        *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", ";;\n", "\n;;\n")),
        "sep=;\r\n" + CLEAN,
        unicodedata.normalize("NFD", CLEAN).replace("Mesa", "\u200bMesa"),
        "Dados;Valores;\n" + CLEAN,
        "Loja Aurora, Ltda\nEmitido em:;01/02/2026\n\n" + CLEAN,
        CLEAN.replace("Mesa", "Produto;Preço;Nota\nMesa"),
        'Produto,Preço,Nota\n"Sofá, 3 lugares","3.490,00","À\nvista"\nMesa São João,"1.289,90"',
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert tables(content) == [TABLE]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    [table] = read_tables(b"sep=;\nTitulo\n\nA;B\nx;1\n\ny;2", "en")
    assert ([row.number for row in table.titles], [row.number for row in table.rows]) == ([1], [4, 6])


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Preço\n3,50\n4,50".encode("cp1252"), [(("Preço",), [("3,50",), ("4,50",)])]),
        ("Sofá;10\nMesa;20", [((), [("Sofá", "10"), ("Mesa", "20")])]),
        ("Item,Tags\nSofá,a;b\nMesa,c;d", [(("Item", "Tags"), [("Sofá", "a;b"), ("Mesa", "c;d")])]),
        ('Item;Tela\nTV 50";4K', [(("Item", "Tela"), [('TV 50"', "4K")])]),
        ("A;B\nx;1\n\nCidade;Frete\nItu;9", [(("A", "B"), [("x", "1")]), (("Cidade", "Frete"), [("Itu", "9")])]),
        ("A;B\nx;1\n\ny;sob consulta\nz;9", [(("A", "B"), [("x", "1"), ("y", "sob consulta"), ("z", "9")])]),
    ],
)
def test_shapes_that_mislead(content, expected):
    assert tables(content) == expected


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b";;\n;;", "empty"),
        (b'a;b\n"x;1\ny;2', "open_quote"),
        (b"%PDF-1.4", "not_a_sheet"),
        (b"a;b\n" + b"x;1\n" * 10, "too_long"),
        (workbook([["a", "b"], [1, "=A2*2"]]), "uncalculated"),
        (workbook([[f"{n}" + "x" * 30_000 for n in range(40)]]), "too_long"),
        (workbook([["a"]])[:-40], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_their_cause(content, code):
    with pytest.raises(Refused) as refused:
        read_tables(content, "en", max_rows=10)
    assert refused.value.code == code


def test_a_workbook_fills_merged_cells_and_keeps_hidden_ones_to_itself():
    def adjust(sheet):
        for cells in ("A1:A2", "B1:C1", "A3:A4"):
            sheet.merge_cells(cells)
        sheet.column_dimensions["D"].hidden = True
        margins = sheet.parent.create_sheet("Margens")
        margins["A1"], margins.sheet_state = "segredo", "hidden"

    content = workbook(
        [["Item", "Preço", None, "Custo"], [None, "Pix", "Cartão"], ["Sofá", 9, 10, 4], [None, 1.5]], adjust
    )
    assert tables(content) == [(("Item", "Preço Pix", "Preço Cartão"), [("Sofá", "9", "10"), ("Sofá", "1,5")])]
    assert read_tables(content, "en")[0].rows[1].numbers == {1: Decimal("1.5")}


@pytest.mark.parametrize(
    ("value", "number_format", "language", "text"),
    [
        (3490, '_-"R$"\\ * #,##0.00_-;\\-"R$"\\ * #,##0.00_-', "pt-BR", "R$ 3.490,00"),
        (3490, "[$R$-416]\\ #,##0.00", "en", "R$ 3.490,00"),
        (-1289.905, '"$"#,##0.00', "en", "-$1,289.91"),
        (0.075, "0.0%", "pt-BR", "7,5%"),
        (0.1 + 0.2, "General", "es", "0,3"),
        (5511987654321, "General", "pt-BR", "5511987654321"),
        (12, '0" meses"', "pt-BR", "12 meses"),
        (7, "000", "pt-BR", "007"),
        (1310100, "00000\\-000", "pt-BR", "01310-100"),
        (datetime(2026, 3, 1), "mm-dd-yy", "pt-BR", "01/03/2026"),
        (datetime(2026, 3, 1, 9, 30), "d/m/yy h:mm", "en", "2026-03-01 09:30"),
        (date(2026, 3, 1), "mmm-yy", "pt-BR", "03/2026"),
        (time(9), "h:mm", "pt-BR", "09:00"),
        (True, "General", "pt-BR", "Sim"),
    ],
)
def test_a_cell_reads_as_it_looks(value, number_format, language, text):
    assert " ".join(shown(value, number_format, language).split()) == text


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.text('açã;,|"1', min_size=1), st.sampled_from(["3.490,00", "12.5", "7"])), min_size=1),
    st.sampled_from(";,\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_whatever_is_written_is_read_back(rows, separator, encoding):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("Produto", "Preço"), *rows])
    assert tables(file.getvalue().encode(encoding)) == [(("Produto", "Preço"), rows)]


def test_an_ods_workbook_is_read_as_shown_without_what_is_hidden():
    def cell(text, more=""):
        return f"<table:table-cell {more}><text:p>{text}</text:p></table:table-cell>"

    names = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text", "style")
    )
    blank = '<table:table-cell table:number-columns-repeated="16000"/>'
    rows = [
        cell("Produto") + cell("Custo") + cell("Preço") + blank,
        cell("Mesa<text:s/>Sol", 'table:number-rows-spanned="2"') + cell("4") + cell("R$ 9,50", 'office:value="9.5"'),
        "<table:covered-table-cell/>" + cell("7", 'table:number-columns-repeated="2"'),
    ]
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1048000">{blank}</table:table-row>'
    columns = '<table:table-column/><table:table-column table:visibility="collapse"/><table:table-column/>'
    xml = f"""<office:document-content {names}>
        <style:style style:name="h"><style:p table:display="false"/></style:style>
        <office:spreadsheet><table:table table:name="A">{columns}{body}</table:table>
        <table:table table:name="B" table:style-name="h">{body}</table:table>
        </office:spreadsheet></office:document-content>"""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", xml)
    [table] = read_tables(file.getvalue(), "pt-BR")
    assert (table.header, [row.cells for row in table.rows]) == (
        ("Produto", "", "Preço"),
        [("Mesa Sol", "", "R$ 9,50"), ("Mesa Sol", "", "7")],
    )
    assert float(table.rows[0].numbers[2]) == 9.5
