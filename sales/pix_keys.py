"""A Pix key as people type it, and as the Central Bank keeps it. A wrong one sends a lead's money to a stranger."""

import re
import unicodedata
from uuid import UUID

import phonenumbers
from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator
from django.utils.translation import gettext as _

LONGEST = 77


def read_key(typed: str) -> str:
    """Raises ValidationError. A number's punctuation says what kind it is; with none, only one kind may fit."""
    # A contacts app wraps a number in invisible marks, and a word processor swaps its hyphens.
    seen = (c for c in unicodedata.normalize("NFKC", typed) if unicodedata.category(c) != "Cf")
    text = "".join("-" if unicodedata.category(c) == "Pd" else c for c in seen).strip()
    bare = re.sub(r"[\s.,/()+-]", "", text).upper()
    if "@" in text:
        return _email(text.lower())
    if re.fullmatch(r"[0-9A-F]{32}", bare):
        return str(UUID(bare))
    if text.startswith(("+", "(")) or re.fullmatch(r"(?:55|0)?\s*\d\d[\s.-]+9[\s.-]?\d{4}[\s.-]?\d{4}", text):
        return _phone(bare, has_country="+" in text)
    if re.fullmatch(r"[0-9A-Z]{12}[0-9]{2}", bare):  # letters are in CNPJs issued from July 2026
        return _checked(bare, 9, _("The last two digits of this CNPJ do not match the rest. Look for a typing slip."))
    if re.fullmatch(r"[0-9]{11}", bare):
        return _cpf_or_phone(bare, as_cpf=bool(re.search(r"^\d{3}\D|\D\d\d$", text)))
    if re.fullmatch(r"(?:55|0)[0-9]{11}", bare):
        return _phone(bare, has_country=False)
    raise ValidationError(
        _("A Pix key is a CPF (11 digits), a CNPJ (14), a mobile with its area code, an e-mail or a random key.")
    )


def spelled(key: str) -> str:
    """For people, and so that `read_key` reads it back as the same kind."""
    if len(key) == 11 and key.isdigit():
        return f"{key[:3]}.{key[3:6]}.{key[6:9]}-{key[9:]}"
    if len(key) == 14 and key.isalnum():
        return f"{key[:2]}.{key[2:5]}.{key[5:8]}/{key[8:12]}-{key[12:]}"
    return f"+55 {key[3:5]} {key[5:10]}-{key[10:]}" if re.fullmatch(r"\+55\d{11}", key) else key


def _email(text: str) -> str:
    message = _("An e-mail key looks like loja@example.com, with no accents and at most 77 characters.")
    EmailValidator(message, allowlist=[])(text)
    if not text.isascii() or len(text) > LONGEST:
        raise ValidationError(message)
    return text


def _phone(digits: str, *, has_country: bool) -> str:
    found = re.fullmatch(("55" if has_country else "(?:55|0)?") + "([0-9]{11})", digits)
    if not found or not _is_mobile(found[1]):
        raise ValidationError(_("A phone key is a Brazilian mobile: the area code and nine digits, the first a 9."))
    return f"+55{found[1]}"


def _cpf_or_phone(digits: str, *, as_cpf: bool) -> str:
    if as_cpf or not _is_mobile(digits):
        return _checked(digits, 11, _("The last two digits of this CPF do not match the rest. Look for a typing slip."))
    if _has_check_digits(digits, 11):
        message = _("These 11 digits can be a CPF or a phone. Write %(cpf)s for the CPF, or %(phone)s for the phone.")
        raise ValidationError(message % {"cpf": spelled(digits), "phone": spelled(f"+55{digits}")})
    return f"+55{digits}"


def _is_mobile(digits: str) -> bool:
    return digits[2] == "9" and phonenumbers.is_valid_number(phonenumbers.PhoneNumber(55, int(digits)))


def _checked(number: str, top_weight: int, message: str) -> str:
    if not _has_check_digits(number, top_weight):
        raise ValidationError(message)
    return number


def _has_check_digits(number: str, top_weight: int) -> bool:
    """Modulo 11, with weights that run from 2 to `top_weight` leftwards and start again."""

    def digit(body: str) -> str:
        total = sum((ord(c) - ord("0")) * (2 + place % (top_weight - 1)) for place, c in enumerate(reversed(body)))
        return str(total * 10 % 11 % 10)

    return len(set(number)) > 1 and number[-2:] == digit(number[:-2]) + digit(number[:-1])
