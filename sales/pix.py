"""A static Pix BR Code: the text that a payer pastes into a bank's app. It never expires, and notifies nobody."""

import binascii
import re
import unicodedata
from decimal import Decimal


def br_code(key: str, name: str, city: str, amount: Decimal | None = None, txid: str = "***") -> str:
    """`key` is in the form that the Central Bank keeps, and `txid` has 1 to 25 letters or digits."""
    fields = {
        "00": "01",
        "26": _field("00", "br.gov.bcb.pix") + _field("01", key),
        "52": "0000",
        "53": "986",
        "54": "" if amount is None else f"{amount:.2f}",
        "58": "BR",
        "59": in_ascii(name, 25),
        "60": in_ascii(city, 15),
        "62": _field("05", txid),
    }
    body = "".join(_field(id_, value) for id_, value in fields.items() if value) + "6304"
    return f"{body}{binascii.crc_hqx(body.encode('ascii'), 0xFFFF):04X}"


def is_br_code(text: str) -> bool:
    return text.startswith("000201") and "br.gov.bcb.pix" in text.lower()


def in_ascii(text: str, limit: int) -> str:
    printable = re.sub(r"[^ -~]", "", unicodedata.normalize("NFKD", " ".join(text.split())))
    return " ".join(printable.split())[:limit].strip()


def _field(id_: str, value: str) -> str:
    return f"{id_}{len(value):02d}{value}"
