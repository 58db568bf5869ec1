"""One spelling for each phone, however WhatsApp or a person writes it."""

import re

import phonenumbers

_HOME_REGIONS = {"BRL": "BR", "USD": "US", "MXN": "MX", "ARS": "AR", "COP": "CO", "CLP": "CL", "PEN": "PE", "GBP": "GB"}
_RUN = re.compile(r"\(?\+? ?\(?\d(?:[\s().\u2010-\u2015\u2212-]{0,4}\d)*")
_EURO_REGIONS = {"pt-BR": "PT", "es": "ES", "en": "IE"}


def canonical(digits: str) -> str:
    """The E.164 form of international digits. WhatsApp spells some countries' mobiles in two ways."""
    if re.fullmatch(r"55\d\d[6-9]\d{7}", digits):  # a Brazilian mobile without its ninth digit; landlines start 2-5
        digits = f"{digits[:4]}9{digits[4:]}"
    elif re.fullmatch(r"521\d{10}", digits):
        digits = f"52{digits[3:]}"
    elif re.fullmatch(r"54[1-8]\d{9}", digits):
        digits = f"549{digits[2:]}"
    return f"+{digits}"


def spellings(phone: str) -> set[str]:
    """All the digits under which WhatsApp may name a canonical phone."""
    digits = phone.removeprefix("+")
    guesses = {digits, digits[:4] + digits[5:], f"{digits[:2]}1{digits[2:]}", digits[:2] + digits[3:]}
    return {guess for guess in guesses if canonical(guess) == phone}


def home_region(currency: str, language: str) -> str:
    """The country whose numbers a business's staff type without a country code."""
    return _HOME_REGIONS.get(currency) or _EURO_REGIONS[language]


def parse_phone(text: str, region: str) -> str | None:
    """The canonical form of a phone as a person typed it, or None if it cannot be one."""
    runs = [run for run in _RUN.findall(text) if sum(map(str.isdigit, run)) > 6]  # without a remark beside it
    if len(runs) != 1:
        return None
    # Only bare digits, as programs send them, may be another country's without saying so.
    for spelling in (runs[0], f"+{runs[0]}") if runs[0].isdigit() else runs:
        try:
            number = phonenumbers.parse(spelling, region)
        except phonenumbers.NumberParseException:
            continue
        digits = f"{number.country_code}{phonenumbers.national_significant_number(number)}"
        phone = canonical(digits)
        # A mobile of eight digits is an old one, and gets its ninth. Typed as 98765-432, it is a new one cut short.
        if len(phone) > len(digits) + 1 and re.search(r"\d{5}\D+\d{3}$", spelling):
            continue
        if phonenumbers.is_valid_number(phonenumbers.parse(phone)):
            return phone
    return None


def is_mobile(phone: str) -> bool:
    return phonenumbers.number_type(phonenumbers.parse(phone)) != phonenumbers.PhoneNumberType.FIXED_LINE


def format_phone(phone: str) -> str:
    try:
        return phonenumbers.format_number(phonenumbers.parse(phone), phonenumbers.PhoneNumberFormat.INTERNATIONAL)
    except phonenumbers.NumberParseException:
        return phone
