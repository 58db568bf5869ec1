"""Which column holds what, by its heading in Portuguese, English or Spanish."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from django.utils import translation

from desk.wording import field_label
from knowledge.private_columns import heading_key
from leads import labels
from leads.playbook import PlaybookSpec, ProfileField
from leads.vocabulary import Kind
from salesagent.text import fold

# In each list the likelier heading comes first. A heading is compared without case, accents or punctuation.
_HEADINGS = {
    "name": "nome, name, nombre, nome completo, full name, nombre completo, first name, given name,"
    " primeiro nome, nome do cliente,"
    " nome do contato, nome do lead, contact name, customer name, display name, nombre del cliente, nome cliente,"
    " cliente, customer, client, lead, contato, contact, contacto, razao social, fornecedor",
    "middle_name": "middle name, additional name, nome do meio, segundo nombre",
    "surname": "sobrenome, last name, surname, family name, apellido, apellidos",
    "area": "ddd, area code, codigo de area, lada",
    "source": "origem, source, origen, fonte, fuente, lead source, origem do lead, utm source, canal",
    "kind": "kind, tipo, type, tipo de contato, tipo de contacto",
    "tags": "tags, tag, etiquetas, etiqueta, marcadores, labels, group membership, grupos",
    "opted_out": "opted out, opt out, opted out at, descadastrado, nao contatar, do not contact, baja, no contactar",
}
_PROFILE_HEADINGS = {"goal": ["objetivo", "meta"], "main_pain": ["dor principal", "principal dor", "dor", "dolor"]}
_PHONE_WORDS = [
    {"whatsapp", "whats", "zap", "wpp"},
    {"celular", "celulares", "cel", "mobile", "cell", "cellphone", "movil", "telemovel"},
    {"telefone", "telefones", "tel", "fone", "phone", "phones", "telephone", "telefono", "telefonos", "phonenumber"},
]
_VAGUE_PHONES = ["numero", "number", "contato", "contact", "contacto"]
_BESIDE_PHONE = {"de", "do", "del", "com", "ddd", "principal", "fixo", "home", "work", "value", "1", "2", "cliente"}
PHONE, IGNORED, FIELD = "phone", "ignored", "field:"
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


def starts_a_table(cells: Sequence[str]) -> bool:
    """Further down a sheet, a contact with "não tem WhatsApp" for a phone, or "WhatsApp" for a source, is no header."""
    names = [plain(cell) for cell in cells]
    phone_words = _BESIDE_PHONE.union(*_PHONE_WORDS, _VAGUE_PHONES)
    has_phone = any(set(names[n].split()) <= phone_words for n in _phone_columns(names))
    known = {heading for headings in _HEADINGS.values() for heading in _listed(headings)} - set(_kinds())
    return has_phone and not known.isdisjoint(names)


@dataclass(frozen=True)
class Columns:
    """Positions in a row. `own` has the keys of _HEADINGS that were found."""

    phones: list[int]
    own: dict[str, int]
    profile: list[tuple[ProfileField, int]]

    def meaning_of(self, position: int) -> str:
        meanings = dict.fromkeys(self.phones, PHONE) | {n: key for key, n in self.own.items()}
        return (meanings | {n: FIELD + field.key for field, n in self.profile}).get(position, IGNORED)


def importable(playbook: PlaybookSpec) -> list[ProfileField]:
    return [field for field in playbook.fields if field.type not in ("name", "file")]


def recognise(header: Sequence[str], playbook: PlaybookSpec, choices: Mapping[str, str]) -> Columns:
    """A manager's choices come first, and the other columns are guessed."""
    chosen = [choices.get(heading_key(cell)) for cell in header]
    names = ["" if choice else plain(cell) for cell, choice in zip(header, chosen, strict=True)]
    free = {name: n for n, name in reversed(list(enumerate(names)))}

    def take(meaning: str, headings: Sequence[str]) -> int | None:
        if meaning in chosen:
            return chosen.index(meaning)
        return next((free.pop(heading) for heading in headings if heading in free), None)

    phones = [n for n, choice in enumerate(chosen) if choice == PHONE] + _phone_columns(names)
    for phone in phones:
        free.pop(names[phone], None)
    own = {key: n for key, headings in _HEADINGS.items() if (n := take(key, _listed(headings))) is not None}
    found = ((field, take(FIELD + field.key, _headings_of(field, playbook))) for field in importable(playbook))
    profile = [(field, n) for field, n in found if n is not None]
    return Columns(phones, own, profile)


def _headings_of(field: ProfileField, playbook: PlaybookSpec) -> list[str]:
    names = [field.key, *_PROFILE_HEADINGS.get(field.key, [])]
    for language in labels.LANGUAGES:
        with translation.override(language):
            names.insert(0, field_label(playbook, field.key))
    return [name for name in map(plain, names) if name]
