import pytest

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
