"""Fields in a text that goes to many leads: `{first_name}`, or `{first_name|there}` with a fallback."""

import re
from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from leads.models import Lead
from leads.playbook import PlaybookSpec
from salesagent.text import fold, one_line

_FIELD = re.compile(r"\{\{?\s*([\w ]{1,40}?)\s*(?:\|([^{}]{0,100}))?\}\}?")
_GAP = "\0"
_OWN = {
    "first_name": ("first_name", "primeiro_nome", "primer_nombre"),
    "name": ("name", "nome", "nombre"),
    "seller": ("seller", "vendedor", "vendedora"),
    "business": ("business", "empresa"),
    "offer": ("offer", "oferta"),
}
_KEYS = {spelling: key for key, spellings in _OWN.items() for spelling in spellings}


def _key(written: str) -> str:
    spelling = fold(written).replace(" ", "_")
    return _KEYS.get(spelling, spelling)


def check_fields(text: str, playbook: PlaybookSpec) -> None:
    """Raises ValidationError for a field that no lead has."""
    known = [*_OWN, *(field.key for field in playbook.fields if field.key not in _OWN and field.type != "file")]
    for found in _FIELD.finditer(text):
        if _key(found[1]) not in known:
            message = _("There is no field %(field)s. These can be used: %(known)s.")
            raise ValidationError(message % {"field": found[0], "known": ", ".join(f"{{{key}}}" for key in known)})


def values_of(lead: Lead, seller: str) -> dict[str, str]:
    """A name from WhatsApp such as "🌸 BIA" gives "Bia", and one of emoji or digits gives none."""
    first = next(iter(re.findall(r"[^\W\d_]{2,}(?:['-][^\W\d_]+)*", lead.name)), "")
    own = {"first_name": first.title() if first.isupper() or first.islower() else first, "name": first and lead.name}
    own |= {"seller": seller, "business": lead.business.name, "offer": lead.offer.name if lead.offer else ""}
    return lead.profile | own


def fill(text: str, values: Mapping[str, str]) -> str:
    """A field with neither value nor fallback goes, with the comma or space before it."""
    filled = _FIELD.sub(lambda found: one_line(values.get(_key(found[1])) or found[2], 200) or _GAP, text)
    return re.sub(f"^{_GAP},? ?|,? ?{_GAP}", "", filled, flags=re.MULTILINE)
