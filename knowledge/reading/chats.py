"""A chat as WhatsApp exports it. It holds a customer's name and affairs, so it is never searched."""

import io
import re
import zipfile
from dataclasses import dataclass

from salesagent.uploads import MAX_BYTES, Refused, check_office_file, decode, tidy

_DATE = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}"
_TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\.?| d[ae] (?:manhã|tarde|noite|madrugada))?"
_MOMENT = rf"(?:{_DATE},? (?:às )?{_TIME}|{_TIME},? {_DATE})"
# Android writes "12/03/2026 14:05 - Ana: ", and iPhone and WhatsApp Web "[12/03/2026, 14:05:33] Ana: ".
_STAMP = re.compile(rf"(?:\[{_MOMENT}\]|(?<![\d/.-]){_MOMENT} [-–]) (?:([^:\n]{{1,60}}):\s)?", re.IGNORECASE)
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")
_LEAST_MESSAGES = 3


@dataclass(frozen=True)
class Said:
    who: str
    text: str


def has_stamp(text: str) -> bool:
    return bool(_STAMP.search(_DIRECTION_MARKS.sub("", text)))


def messages_in(text: str) -> list[Said]:
    """Empty if the text is no chat. WhatsApp's own notices, which have no author, are left out."""
    before, *parts = _STAMP.split(_DIRECTION_MARKS.sub("", text))
    found = [Said(who.strip(" ~"), tidy(said)) for who, said in zip(parts[::2], parts[1::2], strict=True) if who]
    return found if len(found) >= _LEAST_MESSAGES or not before.strip() else []


def unpacked(content: bytes) -> str:
    """The text of an export that came zipped with its media. Raises Refused for any other archive."""
    check_office_file(content)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for member in archive.infolist():
            try:
                is_text = member.filename.lower().endswith(".txt") and member.file_size <= MAX_BYTES
                if is_text and messages_in(text := decode(archive.read(member))):
                    return text
            except (zipfile.BadZipFile, RuntimeError, NotImplementedError):
                raise Refused("damaged") from None
    raise Refused("unsupported")
