"""Fields in a text that goes to many leads: `{first_name}`, or `{first_name|there}` with a fallback."""

import re
from collections.abc import Collection, Mapping

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from leads.models import Lead
from leads.playbook import PlaybookSpec
from salesagent.text import fold, one_line

_FIELD = re.compile(r"\{\{?\s*([\w ]{1,40}?)\s*(?:\|([^{}]{0,100}))?\}\}?")
_TITLES = {"seu", "dona", "don", "sr", "sra", "dr", "dra", "prof", "profa", "tia", "tio", "mr", "mrs", "ms"}
_GAP = "\0"
_NAMES = ("first_name", "name")
_OWN = {
    "first_name": ("first_name", "primeiro_nome", "primer_nombre"),
    "name": ("name", "nome", "nombre"),
    "seller": ("seller", "vendedor", "vendedora"),
    "business": ("business", "empresa"),
    "offer": ("offer", "oferta"),
}
OF_AN_APPOINTMENT = {
    "service": ("service", "servico", "servicio"),
    "when": ("when", "quando", "cuando"),
    "date": ("date", "data", "fecha"),
    "time": ("time", "hora", "horario"),
    "professional": ("professional", "profissional", "profesional"),
    "place": ("place", "local", "lugar"),
}
_KEYS = {spelling: key for key, spellings in (_OWN | OF_AN_APPOINTMENT).items() for spelling in spellings}


def _key(written: str, known: Collection[str]) -> str:
    spelling = fold(written).replace(" ", "_")
    return key if (key := _KEYS.get(spelling, spelling)) in known else spelling


def check_fields(text: str, playbook: PlaybookSpec, also: Collection[str] = ()) -> None:
    """Raises ValidationError for a field that no lead has."""
    known = [*_OWN, *also, *(field.key for field in playbook.fields if field.key not in _OWN and field.type != "file")]
    for found in _FIELD.finditer(text):
        if _key(found[1], known) not in known:
            message = _("There is no field %(field)s. These can be used: %(known)s.")
            raise ValidationError(message % {"field": found[0], "known": ", ".join(f"{{{key}}}" for key in known)})


def values_of(lead: Lead, seller: str) -> dict[str, str]:
    """A name from WhatsApp such as "🌸 BIA" gives "Bia", and one of emoji or digits none. A title keeps its name."""
    words = re.findall(r"[^\W\d_]{2,}(?:['-][^\W\d_]+)*", lead.name)
    first = " ".join(words[: 2 if words and fold(words[0]) in _TITLES else 1])
    own = {"first_name": first.title() if first.isupper() or first.islower() else first, "name": first and lead.name}
    own |= {"seller": seller, "business": lead.business.name, "offer": lead.offer.name if lead.offer else ""}
    return lead.profile | own


def fill(text: str, values: Mapping[str, str], *, shows_gaps: bool = False) -> str:
    """A field with neither value nor fallback goes, with the comma or space before it.

    Only a name can go unnoticed, so with `shows_gaps` any other stays as it is written.
    """

    def value_of(found: re.Match[str]) -> str:
        key = _key(found[1], values)
        gap = found[0] if shows_gaps and key not in _NAMES and found[2] is None else _GAP
        return one_line(values.get(key) or found[2], 200) or gap

    return re.sub(f"^{_GAP},? ?|,? ?{_GAP}", "", _FIELD.sub(value_of, text), flags=re.MULTILINE)


def unfilled(text: str, playbook: PlaybookSpec) -> str:
    """The first field that is still in a text, if any."""
    known = {*_OWN, *(field.key for field in playbook.fields)}
    return next((found[0] for found in _FIELD.finditer(text) if _key(found[1], known) in known), "")


def without_fallback(text: str, *, names_too: bool) -> str:
    """The first field that could leave a gap. A name can go unnoticed, except as a template's whole parameter."""
    safe = ("business",) if names_too else ("business", *_NAMES)
    bare = (found for found in _FIELD.finditer(text) if not (found[2] or "").strip())
    return next(
        (found[0] for found in bare if _key(found[1], _OWN) not in safe and (names_too or found[2] is None)), ""
    )
