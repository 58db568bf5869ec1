"""Card numbers and CPFs are taken out of text before it goes to a model or into memory."""

import re
from itertools import cycle

import phonenumbers

CARD = "[card]"
CPF = "[CPF]"

_ELEVEN_DIGITS = re.compile(r"\d(?:\D{0,3}\d){10}")  # a quick look, since every prompt passes through here
# A lookahead, so that a number that proves not to be a card cannot hide one that overlaps it.
_CARD = re.compile(
    r"""(?<![\d+])(?=(
        \d{14,19}
      | \d{4}(?P<a>[\s./_-]{1,3})\d{4}(?P=a)\d{4}(?P=a)\d{4}
      | \d{4}(?P<b>[\s./_-]{1,3})\d{6}(?P=b)\d{4,5}
      | \d{4}\ \d{4}\ \d{4}\ \d{2,3} | \d{8}[ -]\d{8} | \d{4}\ \d{12} | \d{4}\ \d{4}\ \d{8} | \d{12}\ \d{4}
    )(?!\d))""",
    re.VERBOSE,
)
# Brand and length together, because Luhn alone passes one number in ten, Brazilian phones with their 55 included.
_ISSUED = re.compile(r"[456]\d{15}|2[2-7]\d{14}|3[47]\d{13}|3[068]\d{12}|3[58]\d{14}|(?:[46]\d|38)\d{17}")
_CPF = re.compile(r"(?<![\d+])(?<!\d[./-])\d{3}[ .,-]{0,2}\d{3}[ .,-]{0,2}\d{3}[ .,/-]{0,3}\d{2}(?!\d|[./-]\d)")
_PUNCTUATED_CPF = re.compile(r"\d{3}\.\d{3}\.\d{3} ?[-/.] ?\d{2}")
_AFTER_CPF = re.compile(r"\bc\.?p\.?f\b\D{0,20}$", re.IGNORECASE)
_AFTER_OTHER_LABEL = re.compile(
    r"(?:\b(?:pedido|order|orden|protocolo|rastreio|tracking|cnpj|tel|tel[eé]fon[eo]|fone|phone|cel|celular|whats"
    r"|whatsapp|zap)\b(?:\W{1,3}(?:n[º°o]?|n[uú]mero|number|[eé]|es|is)\b){0,2}\W{0,3}|#|\$ ?|\+55 ?)$",
    re.IGNORECASE,
)
# One mobile in a hundred has a CPF's check digits, and one CPF in fifteen a mobile's shape, so the words around decide.
_OF_PHONES = re.compile(
    r"\b(?:n[uú]mero|number|contac?to|contact|tel|tel[eé]fon[eo]|fone|phone|cel|celular|m[oó]vil|mobile|whats|whatsapp"
    r"|wpp|zap|lig(?:a|ar|ue)|cham(?:a|ar|e)|call|ll[aá]m[ae]\w*)\b",
    re.IGNORECASE,
)
_OF_DOCUMENTS = re.compile(r"\b(?:c\.?p\.?f|doc|documento?|pix|nota)\b", re.IGNORECASE)


def mask(text: str) -> str:
    """The text with each card number and CPF replaced by a label. Phones, prices, CEPs and CNPJs stay."""
    return _CPF.sub(_mask_cpf, _mask_cards(text)) if _ELEVEN_DIGITS.search(text) else text


def _mask_cards(text: str) -> str:
    parts, done = [], 0
    for match in _CARD.finditer(text):
        if match.start() >= done and _is_card(_digits(match[1])) and not _AFTER_OTHER_LABEL.search(_before(match)):
            parts += [text[done : match.start()], CARD]
            done = match.end(1)
    return "".join([*parts, text[done:]])


def _mask_cpf(match: re.Match[str]) -> str:
    before = _before(match)
    if _AFTER_OTHER_LABEL.search(before):
        return CPF if _PUNCTUATED_CPF.fullmatch(match[0]) and _is_cpf(_digits(match[0])) else match[0]
    around = before + match.string[match.start() : match.end() + 20]
    if _OF_PHONES.search(around) and not _OF_DOCUMENTS.search(around) and _is_mobile(match[0]):
        return match[0]
    labelled = _AFTER_CPF.search(before.replace(CPF, ""))
    return CPF if labelled or _PUNCTUATED_CPF.fullmatch(match[0]) or _is_cpf(_digits(match[0])) else match[0]


def _before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 30) : match.start()]


def _digits(text: str) -> list[int]:
    return [int(character) for character in text if character.isdecimal()]


def _is_card(digits: list[int]) -> bool:
    luhn = sum(sum(divmod(digit * weight, 10)) for digit, weight in zip(reversed(digits), cycle((1, 2))))
    return luhn % 10 == 0 and bool(_ISSUED.fullmatch("".join(map(str, digits)))) and not _is_cnpj(digits)


def _is_mobile(text: str) -> bool:
    return text.isdecimal() and text[2] == "9" and phonenumbers.is_valid_number(phonenumbers.parse(f"+55{text}"))


def _is_cpf(digits: list[int]) -> bool:
    return len(set(digits)) > 1 and _ends_in_check_digits(digits, highest_weight=11)


def _is_cnpj(digits: list[int]) -> bool:
    return len(digits) == 14 and _ends_in_check_digits(digits, highest_weight=9)


def _ends_in_check_digits(digits: list[int], highest_weight: int) -> bool:
    def check_digit(body: list[int]) -> int:
        weights = cycle(range(2, highest_weight + 1))
        return -sum(digit * weight for digit, weight in zip(reversed(body), weights, strict=False)) % 11 % 10

    return digits[-2:] == [check_digit(digits[:-2]), check_digit(digits[:-1])]
