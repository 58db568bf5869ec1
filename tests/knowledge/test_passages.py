import docx
import pptx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from knowledge.reading.blocks import Heading, Item, Paragraph, Place, Row
from knowledge.reading.passages import MAX_CHARS, passages
from tests.knowledge.files import read, saved, workbook


def outline(name, content):
    return [(draft.headings, draft.text) for draft in read(name, content)]


def test_a_passage_carries_the_headings_above_it():
    assert outline("a.md", "# Loja\n## Entrega\n### Capital\nUm dia.\n## Frete grátis\n## Troca\nSete dias.") == [
        (("Loja", "Entrega", "Capital"), "Um dia."),
        (("Loja",), "Frete grátis"),
        (("Loja", "Troca"), "Sete dias."),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Tem frete?\nNão, é grátis.\nParcela?\nEm 12x."),
        ("a.txt", "P: Tem frete?\r\nR: Não, é grátis.\r\n\r\nP: Parcela?\r\n\r\nR: Em 12x."),
        ("a.txt", "Tem frete?\nNão, é grátis.\n\nParcela?\nEm 12x.".encode("cp1252")),
        ("a.txt", "Tem frete?\nNão, é grátis.\n\nParcela?\nEm 12x.".encode("utf-16")),
        ("a.md", "**Tem frete?**\nNão, é grátis.\n\n**Parcela?**\n\nEm 12x."),
        ("a.md", "**Tem frete?** Não, é grátis.\n\n**Parcela?** Em 12x."),
        ("a.html", "<dl><dt>Tem frete?<dd>Não, é grátis.</dl><details><summary>Parcela?</summary>Em 12x.</details>"),
    ],
)
def test_a_question_stays_with_its_answer(name, content):
    assert outline(name, content) == [(("Tem frete?",), "Não, é grátis."), (("Parcela?",), "Em 12x.")]


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_every_part_of_a_long_list_has_its_lead_in(name):
    items = [f"- Bairro número {n} da zona norte" for n in range(100)]
    drafts = read(name, "Não entregamos em:\n" + "\n".join(items))
    assert len(drafts) > 1
    assert {draft.text.splitlines()[0] for draft in drafts} == {"Não entregamos em:"}
    assert [line for draft in drafts for line in draft.text.splitlines()[1:]] == items


def test_a_page_gives_what_a_visitor_reads():
    page = """<title>Loja</title><nav>Início</nav><script>x()</script><!-- nota --><p hidden>rascunho</p>
        <h3>Pro</h3><h2>R$ 99</h2><p><s>R$ 149</s> <a href="https://loja.example/p">Assine</a></p>"""
    assert outline("a.html", page) == [(("Loja", "Pro"), "R$ 99\nAssine (https://loja.example/p)")]


def test_merged_cells_reach_every_row_and_column_that_they_cover():
    page = """<table><tr><td rowspan=2>Produto<td colspan=2>Preço<tr><td>Pix<td>Cartão
        <tr><td colspan=3>Sala<tr><td>Sofá<td>90<td rowspan=2>100<tr><td>Mesa<td>80</table>"""
    assert [draft.text for draft in read("a.html", page) if draft.cells] == [
        "Produto: Sofá; Preço Pix: 90; Preço Cartão: 100; Sala",
        "Produto: Mesa; Preço Pix: 80; Preço Cartão: 100; Sala",
    ]


def test_word_headings_lists_and_tables():
    file = docx.Document()
    file.add_heading("Guia", 0)
    file.add_heading("Pagamento", 1)
    file.add_paragraph("Aceitamos:")
    file.add_paragraph("Pix", "List Bullet")
    file.add_paragraph().add_run("Preços").bold = True
    grid = file.add_table(2, 2)
    for position, text in enumerate(["Produto", "Preço", "Sofá", "3.490,00"]):
        grid.cell(*divmod(position, 2)).text = text
    assert outline("a.docx", saved(file)) == [
        (("Guia", "Pagamento"), "Aceitamos:\n- Pix"),
        (("Guia", "Pagamento", "Preços"), "Produto: Sofá; Preço: 3.490,00"),
    ]


def test_slides_keep_a_price_under_its_plan_and_leave_out_what_is_hidden():
    file = pptx.Presentation()
    slide, hidden = (file.slides.add_slide(file.slide_layouts[5]) for _ in range(2))
    slide.shapes.title.text, hidden.shapes.title.text = "Planos", "Rascunho"
    hidden.element.set("show", "0")
    slide.notes_slide.notes_text_frame.text = "Pode baixar até 30%"
    for left, top, text in [(0, 1, "Básico"), (500, 1, "Pro"), (0, 90, "R$ 49"), (500, 90, "R$ 99")]:
        slide.shapes.add_textbox(left, top, 400, 50).text = text
    data = CategoryChartData()
    data.categories = ["2025"]
    data.add_series("Clientes", [120])
    slide.shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 200, 900, 300, data)
    assert [(d.place_name, d.headings, d.text) for d in read("a.pptx", saved(file))] == [
        ("1", ("Planos",), "Básico\nR$ 49\nPro\nR$ 99"),
        ("1", ("Planos",), "2025; Clientes: 120"),
    ]


def test_a_sheet_row_carries_its_sheet_and_title():
    [row] = read("a.xlsx", workbook([["Tabela de março"], [], ["Produto", "Preço"], ["Sofá", (3490, '"R$" #,##0.00')]]))
    assert (row.place_kind, row.place_name, row.headings) == ("sheet", "Preços", ("Tabela de março",))
    assert row.cells == (("Produto", "Sofá"), ("Preço", "R$ 3.490,00"))


WORDS = st.lists(st.sampled_from(["sofá", "Mesa.", "R$", "9,90", "Tem?", "lista:", "\n", "x" * 90]), max_size=60)
TEXT = WORDS.map(" ".join)
BLOCKS = st.one_of(
    st.builds(Paragraph, TEXT),
    st.builds(Item, TEXT),
    st.builds(Heading, TEXT, st.integers(1, 3)),
    st.builds(Row, st.tuples(st.tuples(st.just(""), TEXT))),
    st.builds(Place, st.sampled_from(["page", "slide"]), st.just("1")),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(BLOCKS, max_size=8))
def test_no_word_is_lost_and_prose_is_bounded(blocks):
    drafts = list(passages(blocks))
    given_text = " ".join(b.cells[0][1] if isinstance(b, Row) else getattr(b, "text", "") for b in blocks)
    kept = " ".join(" ".join([*draft.headings, draft.text]) for draft in drafts).split()
    assert all(kept.count(word) >= given_text.split().count(word) for word in set(given_text.split()))
    assert all(draft.text and (draft.cells or len(draft.text) <= MAX_CHARS + 201) for draft in drafts)
