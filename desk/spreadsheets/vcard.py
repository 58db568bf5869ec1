"""A phone's address book, as a table."""

import vobject
from django.utils.translation import gettext as _

from salesagent.sheets import SheetRow, Table
from salesagent.uploads import Refused, check_size, decode, one_line


def is_vcard(content: bytes) -> bool:
    return b"BEGIN:VCARD" in content[:200].replace(b"\0", b"").upper()


def read_cards(content: bytes, max_rows: int) -> Table:
    """Raises Refused."""
    check_size(content)
    rows: list[SheetRow] = []
    text = "\n".join(line for line in decode(content).splitlines() if line.strip())
    try:
        for number, card in enumerate(vobject.readComponents(text, allowQP=True, ignoreUnreadable=True), 1):
            if number > max_rows:
                raise Refused("too_long")
            name = card.getChildValue("fn") or str(card.getChildValue("n") or "")
            phones = " / ".join(str(line.value).removeprefix("tel:") for line in card.contents.get("tel", ()))
            rows.append(SheetRow(number, (one_line(name), one_line(phones))))
    except (vobject.base.VObjectError, ValueError, LookupError, AttributeError):
        raise Refused("damaged") from None
    return Table("", [], (_("Name"), _("Phone")), rows)
