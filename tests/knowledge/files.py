"""Small files of each format, built as a test needs them."""

import io

import openpyxl

from knowledge.reading.formats import read_blocks, suffix_of
from knowledge.reading.passages import passages


def read(name, content, language="pt-BR"):
    """A file's passages, without the child process."""
    content = content.encode() if isinstance(content, str) else content
    return list(passages(read_blocks(suffix_of(name), content, language)))


def saved(file):
    buffer = io.BytesIO()
    file.save(buffer)
    return buffer.getvalue()


def workbook(rows, adjust=lambda sheet: None):
    """A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    book.active.title = "Preços"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = book.active.cell(number, column, value[0] if isinstance(value, tuple) else value)
            if isinstance(value, tuple):
                cell.number_format = value[1]
    adjust(book.active)
    return saved(book)


def text_at(x, y, text, size=10, bold=False):
    """PDF drawing commands; `y` counts from the top of the page."""
    return f"BT /F{1 + bold} {size} Tf {x} {842 - y} Td <{text.encode('cp1252').hex()}> Tj ET\n"


def rows_at(y, lefts, rows, pitch=16, ruled=False):
    drawn = ""
    for number, row in enumerate(rows):
        for left, right, cell in zip(lefts, [*lefts[1:], 560], row, strict=True):
            drawn += text_at(left + 3, y + number * pitch, cell)
            drawn += f"{left} {842 - y - number * pitch - 4} {right - left} {pitch} re S\n" if ruled else ""
    return drawn


PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


def pdf(*pages, trailer=""):
    fonts = " ".join(
        f"/F{n} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for n, name in ((1, "Helvetica"), (2, "Helvetica-Bold"))
    )
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    for n, page in enumerate(pages):
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {4 + 2 * n} 0 R"
            f" /Resources << /Font << {fonts} >> >> >>",
            f"<< /Length {len(page)} >>\nstream\n{page}\nendstream",
        ]
    out, index = io.StringIO(), []
    out.write("%PDF-1.4\n")
    for number, body in enumerate(objects, 1):
        index.append(f"{out.tell():010} 00000 n \n")
        out.write(f"{number} 0 obj\n{body}\nendobj\n")
    start, size = out.tell(), len(objects) + 1
    out.write(f"xref\n0 {size}\n0000000000 65535 f \n{''.join(index)}")
    out.write(f"trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{start}\n%%EOF")
    return out.getvalue().encode()
