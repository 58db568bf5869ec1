"""One spelling for each phone, however WhatsApp or a person writes it."""

import re

import phonenumbers

_HOME_REGIONS = {"BRL": "BR", "USD": "US", "MXN": "MX", "ARS": "AR", "COP": "CO", "CLP": "CL", "PEN": "PE", "GBP": "GB"}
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
    digits = re.sub(r"\D", "", text)
    for spelling in (text, f"+{digits}"):
        try:
            number = phonenumbers.parse(spelling, region)
        except phonenumbers.NumberParseException:
            continue
        phone = canonical(f"{number.country_code}{phonenumbers.national_significant_number(number)}")
        if phonenumbers.is_valid_number(phonenumbers.parse(phone)):
            return phone
    return None


def format_phone(phone: str) -> str:
    try:
        return phonenumbers.format_number(phonenumbers.parse(phone), phonenumbers.PhoneNumberFormat.INTERNATIONAL)
    except phonenumbers.NumberParseException:
        return phone
