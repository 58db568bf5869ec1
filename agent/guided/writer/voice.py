"""The agent's own words: its phrases, and prices and dates as a lead reads them."""

import re
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal

from babel.dates import format_date, format_skeleton, format_time

from agent.guided.words import phrases
from agent.state import BusinessSpec, ConversationState
from leads.money import format_money
from leads.pricing import PermittedPrice
from leads.progress import fingerprint
from leads.vocabulary import PriceCondition
from salesagent.text import fold

CASH_WORDS = ("vista", "contado", "front", "cash", "once")


def was_said(reply: str, state: ConversationState) -> bool:
    lately = [fingerprint(line.text) for line in state.memory.immediate if line.speaker == "agent"]
    return fingerprint(reply) in (*state.progress.said, *lately)


def sentence(text: str) -> str:
    """Staff often leave the full stop off a description."""
    text = text.strip()
    is_open = text[-1:].isalnum() or text.endswith(("€", "%", ")"))
    return f"{text}." if is_open and "://" not in text.split()[-1] else text


def _article(name: str) -> str:
    """Portuguese wants "o Plano Anual" and "as Aulas Particulares". The first word's ending is a good guide."""
    first = name.split()[0].lower()
    if first in ("o", "a", "os", "as") or not first.replace("-", "").isalpha():
        return ""
    plural = bool(re.search(r"(os|as|ões|res|ns)$", first))
    feminine = re.search(r"(?:(?<!gram)(?<!tem)(?<!di)as?|ção|ções|ssão|ssões|agem|agens|dade|ise)$", first)
    return f"{'a' if feminine else 'o'}{'s' * plural} "


class Voice:
    """Words one reply. Each phrase's variants come in turn."""

    def __init__(self, state: ConversationState, business: BusinessSpec) -> None:
        self.language = state.progress.language or business.language
        self._locale = self.language.replace("-", "_")
        self.used = dict(state.progress.phrases_used)
        self._business, self._now = business, state.now
        names = [state.lead_profile.get(field.key, "") for field in business.playbook.fields if field.type == "name"]
        self._you = next((f", {name.split()[0]}" for name in names if name.strip()), "")

    def say(self, key: str, **slots: object) -> str:
        variant = self.pick(key, phrases(self.language)[key])
        for slot in ("offer", "label"):
            if f"{{the_{slot}}}" in variant:
                slots[f"the_{slot}"] = f"{_article(str(slots[slot]))}{slots[slot]}"
        text = variant.format(you=self._you, shop=self._business.name, **slots)
        if "{you}" in variant:
            self._you = ""  # once a message is warm; twice is a sales trick
        return text

    def pick(self, key: str, variants: Sequence[str]) -> str:
        turn = self.used.get(key, 0)
        self.used[key] = turn + 1
        return variants[turn % len(variants)]

    def either(self, options: Sequence[str]) -> str:
        return f"{', '.join(options[:-1])} {self.say('or')} {options[-1]}" if options[1:] else options[0]

    def money(self, amount: Decimal) -> str:
        return format_money(amount, self._business.currency, self.language)

    def price(self, price: PermittedPrice) -> str:
        if price.instalments > 1:
            words = [self.say("instalments", count=price.instalments, each=self.money(price.each))]
        else:
            words = [self.money(price.total), price.unit]
            if price.condition is PriceCondition.CASH and not any(word in fold(price.note) for word in CASH_WORDS):
                words.append(self.say("cash"))
        return " ".join(filter(None, [*words, price.note.rstrip(".")]))

    def date(self, moment: datetime) -> str:
        return format_skeleton("MMMMd", moment.replace(tzinfo=None), locale=self._locale)

    def when(self, moment: datetime) -> str:
        moment = moment.astimezone(self._now.tzinfo) if moment.tzinfo else moment
        time = " ".join(format_time(moment.time(), "short", locale=self._locale).split())
        key = {0: "today", 1: "tomorrow"}.get((moment.date() - self._now.date()).days, "on_day")
        weekday = format_date(moment.date(), "EEEE", locale=self._locale)
        return self.say(key, time=time, weekday=weekday, date=self.date(moment))
