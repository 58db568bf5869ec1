"""Which reader takes which file."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import PurePath

from knowledge.reading.blocks import Block
from knowledge.reading.privacy import public_blocks
from salesagent.uploads import Refused, check_office_file, check_size

# Module names, so that only the parser in use is imported.
READERS = {
    ".pdf": "pdf",
    ".docx": "word",
    ".pptx": "slides",
    ".xlsx": "spreadsheet",
    ".ods": "spreadsheet",
    ".csv": "spreadsheet",
    ".tsv": "spreadsheet",
    ".html": "html",
    ".htm": "html",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
}
SUFFIXES = [*READERS, ".zip"]  # WhatsApp zips the chats that it exports


def suffix_of(name: str) -> str:
    return PurePath(name).suffix.lower()


def check(name: str, content: bytes) -> None:
    """Refuse what can be refused without parsing."""
    suffix = suffix_of(name)
    if suffix not in SUFFIXES:
        raise Refused("old_format" if suffix in (".doc", ".xls", ".ppt") else "unsupported")
    check_size(content)
    if suffix in (".docx", ".xlsx", ".pptx", ".ods", ".zip"):
        check_office_file(content)
    if suffix == ".pdf" and b"%PDF-" not in content[:1024]:
        raise Refused("damaged")


def read_blocks(
    suffix: str, content: bytes, language: str, choices: Mapping[str, str] | None = None
) -> Iterator[Block]:
    """Without private columns."""
    reader, is_sheet = import_module(f"knowledge.reading.{READERS[suffix]}"), READERS[suffix] == "spreadsheet"
    blocks = reader.read(content, language) if is_sheet else reader.read(content)
    return public_blocks(blocks, choices or {}, is_sheet=is_sheet)
