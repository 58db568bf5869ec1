import io
import sys
import zipfile

import pytest

from knowledge.reading import formats, process
from knowledge.reading.process import read_passages
from salesagent import uploads
from tests.knowledge.files import PICTURE, pdf, text_at, workbook

LOCKED = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}> >> /ID [<00> <00>]"


def refusal(name, content):
    with pytest.raises(uploads.Refused) as refused:
        formats.check(name, content)
        list(read_passages(name, content))
    return refused.value.code


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("scan.pdf", pdf(PICTURE + text_at(50, 800, "Scanned with an app"), PICTURE), "scanned"),
        ("locked.pdf", pdf(text_at(50, 100, "Segredo"), trailer=LOCKED), "encrypted"),
        ("cut.pdf", pdf(text_at(50, 100, "Oi"))[:60], "damaged"),
        ("sheet.docx", workbook([["a"]]), "damaged"),
        ("blank.html", b"<html><script>x()</script></html>", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_its_cause(name, content, code):
    assert refusal(name, content) == code


def test_size_is_capped_packed_and_unpacked(monkeypatch):
    assert refusal("a.txt", b"a" * (25 * 2**20 + 1)) == "too_large"
    monkeypatch.setattr(uploads, "MAX_UNPACKED_BYTES", 10_000)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 10_001)
    assert refusal("a.docx", packed.getvalue()) == "unpacks_too_large"


def test_a_slow_file_is_stopped(monkeypatch):
    monkeypatch.setattr(process, "MAX_SECONDS", 1)
    assert refusal("a.md", b"*a* b\n\n" * 2_000_000) == "too_slow"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit")
def test_a_heavy_file_is_stopped(monkeypatch):
    monkeypatch.setattr(process, "MAX_MEMORY_BYTES", 150 * 2**20)
    assert refusal("a.txt", b"ab\n" * 8_000_000) == "too_heavy"


def test_passages_are_capped(monkeypatch):
    monkeypatch.setattr(process, "MAX_PASSAGES", 2)
    assert refusal("a.csv", b"a,b\nx,1\ny,2\nz,3") == "too_long"


def test_the_child_reports_progress_and_places():
    progress = []
    content = pdf(text_at(50, 100, "Primeira."), text_at(50, 100, "Segunda."))
    drafts = list(
        read_passages(
            "A.PDF", content, note=lambda found: progress.extend([found.done] if hasattr(found, "done") else [])
        )
    )
    assert ([(d.place_name, d.text) for d in drafts], progress) == ([("1", "Primeira."), ("2", "Segunda.")], [0, 0.5])
