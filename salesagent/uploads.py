"""What every uploaded file must pass, and the reasons for refusing one."""

import io
import re
import unicodedata
import zipfile

from charset_normalizer import from_bytes
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

MAX_BYTES = 25 * 2**20
MAX_UNPACKED_BYTES = 200 * 2**20

REASONS = {
    "empty": _("The file is empty, or has no text in it."),
    "too_large": _("The file is larger than 25 MB. Split it, or save it with smaller pictures."),
    "unpacks_too_large": _("The file unpacks to more than 200 MB. Split it into smaller files."),
    "unsupported": _(
        "This kind of file cannot be read. Save it as PDF, DOCX, XLSX, ODS, PPTX, CSV, HTML, Markdown or text."
    ),
    "not_a_sheet": _("This kind of file cannot be read as a table. Save it as XLSX or CSV."),
    "encrypted": _("The file is protected by a password. Save a copy without one and upload that."),
    "old_format": _("The file is in an old Office format. Save it as DOCX, XLSX or PPTX."),
    "damaged": _("The file is damaged, or is not what its name says. Open it, save it again and upload that."),
    "not_text": _("The file is not readable text. Save it as UTF-8 and upload it again."),
    "open_quote": _("A quotation mark in the file is never closed, so its rows cannot be told apart."),
    "uncalculated": _("The workbook has formulas without results. Open it in a spreadsheet program and save it again."),
    "scanned": _("The PDF is a scan: it has pictures but no text. Upload the original, or run it through OCR first."),
    "too_slow": _("Reading the file took too long. Split it into smaller files."),
    "too_heavy": _("Reading the file took too much memory. Split it into smaller files."),
    "too_long": _("The file has too many rows or passages. Split it into smaller files."),
    "interrupted": _("Reading the file was interrupted several times. Upload it again."),
}

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\ufeff\ud800-\udfff]")
_OLE = b"\xd0\xcf\x11\xe0"


class Refused(ValidationError):
    """The file cannot be used. `code` is a key of REASONS, so that it can be stored and translated later."""

    code: str

    def __init__(self, code: str) -> None:
        super().__init__(REASONS[code], code=code)


def check_size(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise Refused("too_large")
    if not content or content.isspace():
        raise Refused("empty")


def is_office_file(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", _OLE))


def check_office_file(content: bytes, max_markup_bytes: int = MAX_UNPACKED_BYTES) -> None:
    """Refuse a DOCX, XLSX or PPTX from its table of contents. `zipfile` never unpacks more than that declares."""
    if content.startswith(_OLE):
        raise Refused("encrypted" if "EncryptedPackage".encode("utf-16-le") in content else "old_format")
    try:
        members = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refused("damaged") from None
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise Refused("unpacks_too_large")
    if sum(member.file_size for member in members if "/media/" not in member.filename) > max_markup_bytes:
        raise Refused("too_long")


def decode(content: bytes) -> str:
    """Text in one of the encodings that Windows, Excel and everything else save."""
    match = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if match is None or "\0" in str(match):
        raise Refused("not_text")
    return str(match)


def tidy(text: str) -> str:
    """Single spaces, no blank lines, composed accents, and nothing that PostgreSQL refuses."""
    lines = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).splitlines()
    return "\n".join(" ".join(words) for line in lines if (words := line.split()))


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())
