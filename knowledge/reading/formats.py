"""Which reader takes which file."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import PurePath

from knowledge.reading.blocks import Block
from salesagent.uploads import Refused, check_office_file, check_size

# Module names, so that only the parser in use is imported.
READERS = {
    ".pdf": "pdf",
    ".docx": "word",
    ".pptx": "slides",
    ".xlsx": "spreadsheet",
    ".csv": "spreadsheet",
    ".tsv": "spreadsheet",
    ".html": "html",
    ".htm": "html",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
}


def suffix_of(name: str) -> str:
    return PurePath(name).suffix.lower()


def check(name: str, content: bytes) -> None:
    """Refuse what can be refused without parsing."""
    suffix = suffix_of(name)
    if suffix not in READERS:
        raise Refused("old_format" if suffix in (".doc", ".xls", ".ppt") else "unsupported")
    check_size(content)
    if suffix in (".docx", ".xlsx", ".pptx"):
        check_office_file(content)
    if suffix == ".pdf" and b"%PDF-" not in content[:1024]:
        raise Refused("damaged")


def read_blocks(suffix: str, content: bytes, language: str) -> Iterator[Block]:
    reader = import_module(f"knowledge.reading.{READERS[suffix]}")
    return reader.read(content, language) if READERS[suffix] == "spreadsheet" else reader.read(content)
