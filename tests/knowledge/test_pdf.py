import pytest

from knowledge.reading.findings import Findings
from tests.knowledge.files import pdf, read, rows_at, text_at

HEADER = ["Produto", "Cor", "Preço"]
SOFA, TABLE = ["Sofá Lina", "Cinza", "R$ 3.490,00"], ["Mesa São João", "", "R$ 1.289,90"]
ROWS = ["Produto: Sofá Lina; Cor: Cinza; Preço: R$ 3.490,00", "Produto: Mesa São João; Preço: R$ 1.289,90"]
LEFTS = [50, 250, 400]


def texts(*pages):
    return [draft.text for draft in read("a.pdf", pdf(*pages))]


@pytest.mark.parametrize("ruled", [True, False])
def test_a_row_keeps_its_column_names(ruled):
    page = text_at(50, 80, "Tabela", 18) + rows_at(120, LEFTS, [HEADER, SOFA, TABLE], ruled=ruled)
    drafts = read("a.pdf", pdf(page + text_at(53, 172, "Preços válidos até março.")))
    assert [draft.text for draft in drafts] == [*ROWS, "Preços válidos até março."]
    assert {(draft.headings, draft.place_kind, draft.place_name) for draft in drafts} == {(("Tabela",), "page", "1")}


@pytest.mark.parametrize("ruled", [True, False])
@pytest.mark.parametrize("rest", [[TABLE, ["Banco", "", "R$ 1,00"]], [TABLE], [HEADER, TABLE]])
def test_a_table_runs_on_to_the_next_page(ruled, rest):
    first = rows_at(700, LEFTS, [HEADER, SOFA], ruled=ruled) + text_at(280, 820, "Página 1 de 2")
    assert texts(first, rows_at(80, LEFTS, rest, ruled=ruled))[:2] == ROWS


def test_a_wrapped_cell_stays_in_its_row():
    page = rows_at(100, LEFTS, [HEADER, ["Sofá Lina com", "Cinza", "R$ 3.490,00"]]) + text_at(53, 128, "chaise")
    assert texts(page + rows_at(146, LEFTS, [TABLE])) == [ROWS[0].replace("Lina", "Lina com chaise"), ROWS[1]]


def test_stripes_are_no_rules_and_a_cell_may_be_centred_on_its_row():
    stripes = "".join(f"{x} {y} 150 20 re f\n" for x in (50, 200, 350) for y in (736, 666))
    page = stripes + rows_at(100, LEFTS, [HEADER]) + rows_at(170, LEFTS, [TABLE])
    page += rows_at(136, LEFTS, [["Sofá Lina", "azul ou", "R$ 3.490,00"]])
    page += text_at(253, 124, "Cinza,") + text_at(253, 148, "verde")
    assert texts(page) == [ROWS[0].replace("Cinza", "Cinza, azul ou verde"), ROWS[1]]


def test_a_menu_keeps_each_price_with_its_dish():
    page = text_at(50, 100, "Corte " + "." * 60 + " R$ 50,00") + text_at(50, 116, "Barba " + "." * 59 + " R$ 35,00")
    assert texts(page) == ["Corte; R$ 50,00", "Barba; R$ 35,00"]


def test_accounting_format_keeps_the_sign_with_the_amount():
    page = rows_at(100, [50, 400], [["Produto", "Preço"], ["Sofá", "R$"], ["Mesa", "R$"]])
    page += text_at(450, 116, "3.490,00") + text_at(458, 132, "890,00")
    assert texts(page) == ["Produto: Sofá; Preço: R$ 3.490,00", "Produto: Mesa; Preço: R$ 890,00"]


def test_two_columns_of_text_are_read_one_after_the_other():
    left = ["A entrega é feita por", "nossa equipe em toda a", "cidade de São Paulo."]
    right = ["A garantia cobre a madeira", "e também todo o tecido", "por um ano inteiro."]
    [text] = texts(rows_at(100, [50, 320], zip(left, right, strict=True), pitch=12))
    assert text.split() == " ".join(left + right).split()


def test_headings_follow_type_size_and_a_running_header_is_read_once():
    running = text_at(50, 30, "Loja Aurora Ltda.")
    first = text_at(50, 90, "Guia", 20) + text_at(50, 130, "Plano Pro", bold=True) + text_at(50, 160, "R$ 99", 16)
    second = text_at(50, 90, "Trocas", bold=True) + text_at(50, 104, "Em até sete dias.")
    drafts = read("a.pdf", pdf(running + first + text_at(50, 180, "Com suporte todos os dias."), running + second))
    assert [(draft.headings, draft.text) for draft in drafts] == [
        ((), "Loja Aurora Ltda."),
        (("Guia", "Plano Pro"), "R$ 99\nCom suporte todos os dias."),
        (("Guia", "Trocas"), "Em até sete dias."),
    ]


def test_a_menu_with_whole_prices_has_no_header():
    menu = rows_at(100, [60, 500], [["Mate gelado", "9"], ["Suco de caju", "11"], ["Limonada", "8"]])
    assert [each.text for each in read("a.pdf", pdf(menu))] == ["Mate gelado; 9", "Suco de caju; 11", "Limonada; 8"]


def test_a_menu_in_two_columns_keeps_each_price_with_its_item():
    rows = [
        ["Pastel", "12,00", "Mate", "9,00"],
        ["Coxinha", "8,50", "Suco", "11,00"],
        ["Quibe", "7,00", "Café", "5,00"],
    ]
    texts = [each.text for each in read("a.pdf", pdf(rows_at(100, [60, 220, 320, 500], rows)))]
    assert texts == [f"{row[n]}; {row[n + 1]}" for n in (0, 2) for row in rows]


def test_digits_that_the_font_does_not_name_are_read_from_actual_text_or_their_line_is_left_out():
    line = "BT /F1 10 Tf 60 700 Td (Bolo por R$ ) Tj {} (,00 hoje.) Tj ET\n" + text_at(60, 300, "Abrimos cedo.")
    marked = "".join(f"/Span<</ActualText ({digit})>> BDC <01> Tj EMC " for digit in "330")
    assert read("a.pdf", pdf(line.format(marked)))[0].text == "Bolo por R$ 330,00 hoje.\nAbrimos cedo."
    found = Findings()
    assert [each.text for each in found.read("a.pdf", pdf(line.format("<0101> Tj")), "pt-BR", {})] == ["Abrimos cedo."]
    assert found.doubts == {"garbled": ["1"]}
