"""Which column holds what, by its heading in Portuguese, English or Spanish."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from django.utils import translation

from desk.wording import field_label
from leads import labels
from leads.playbook import PlaybookSpec, ProfileField
from leads.vocabulary import Kind
from salesagent.text import fold

# In each list the likelier heading comes first. A heading is compared without case, accents or punctuation.
_HEADINGS = {
    "name": "nome, name, nombre, nome completo, full name, nombre completo, first name, primeiro nome, nome do cliente,"
    " nome do contato, nome do lead, contact name, customer name, display name, nombre del cliente, nome cliente,"
    " cliente, customer, client, lead, contato, contact, contacto, razao social, fornecedor",
    "surname": "sobrenome, last name, surname, family name, apellido, apellidos",
    "area": "ddd, area code, codigo de area, lada",
    "source": "origem, source, origen, fonte, fuente, lead source, origem do lead, utm source, canal",
    "kind": "kind, tipo, type, tipo de contato, tipo de contacto",
    "opted_out": "opted out, opt out, opted out at, descadastrado, nao contatar, do not contact, baja, no contactar",
}
_PROFILE_HEADINGS = {"goal": ["objetivo", "meta"], "main_pain": ["dor principal", "principal dor", "dor", "dolor"]}
_PHONE_WORDS = [
    {"whatsapp", "whats", "zap", "wpp"},
    {"celular", "celulares", "cel", "mobile", "cell", "cellphone", "movil", "telemovel"},
    {"telefone", "telefones", "tel", "fone", "phone", "phones", "telephone", "telefono", "telefonos", "phonenumber"},
]
_VAGUE_PHONES = ["numero", "number", "contato", "contact", "contacto"]
_KINDS = {
    Kind.LEAD: "lead, leads, prospect, prospecto",
    Kind.CUSTOMER: "customer, client, cliente",
    Kind.IGNORED: "ignored, ignore, ignorado, ignorada, ignorar",
}


def plain(text: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+", fold(text)))


def _listed(names: str) -> list[str]:
    return [name.strip() for name in names.split(",")]


@cache
def _kinds() -> dict[str, Kind]:
    return {name: kind for kind, names in _KINDS.items() for name in _listed(names)}


def kind_named(text: str) -> Kind | None:
    return _kinds().get(plain(text))


def _phone_columns(names: Sequence[str]) -> list[int]:
    """Those that may hold the phone, the likeliest first. "Phone 1 - Type" is a label for one, and no phone."""
    words = [
        set() if {"type", "label", "tipo"} & set(name.split()) else set(re.findall("[a-z]+", name)) for name in names
    ]
    found = [n for group in _PHONE_WORDS for n, heading in enumerate(words) if heading & group]
    return list(dict.fromkeys(found)) or [n for vague in _VAGUE_PHONES for n, name in enumerate(names) if name == vague]


def is_header(cells: Sequence[str]) -> bool:
    """A title such as "WhatsApp contacts" names a phone too, but stands alone in its row."""
    if any(re.search(r"\d{4}", cell) for cell in cells):
        return False
    names = [plain(cell) for cell in cells]
    phones = _phone_columns(names)
    if len(set(filter(None, names))) == 1:
        return any(names[n] in group for n in phones for group in [*_PHONE_WORDS, _VAGUE_PHONES])
    return bool(phones)


@dataclass(frozen=True)
class Columns:
    """Positions in a row. `own` has the keys of _HEADINGS that were found."""

    phones: list[int]
    own: dict[str, int]
    profile: list[tuple[ProfileField, int]]


def recognise(header: Sequence[str], playbook: PlaybookSpec) -> Columns:
    names = [plain(cell) for cell in header]
    free = {name: n for n, name in reversed(list(enumerate(names)))}

    def take(headings: Sequence[str]) -> int | None:
        return next((free.pop(heading) for heading in headings if heading in free), None)

    phones = _phone_columns(names)
    for phone in phones:
        free.pop(names[phone], None)
    own = {key: n for key, headings in _HEADINGS.items() if (n := take(_listed(headings))) is not None}
    fields = [field for field in playbook.fields if field.type not in ("name", "file")]
    profile = [(field, n) for field in fields if (n := take(_headings_of(field, playbook))) is not None]
    return Columns(phones, own, profile)


def _headings_of(field: ProfileField, playbook: PlaybookSpec) -> list[str]:
    names = [field.key, *_PROFILE_HEADINGS.get(field.key, [])]
    for language in labels.LANGUAGES:
        with translation.override(language):
            names.insert(0, field_label(playbook, field.key))
    return [name for name in map(plain, names) if name]
