"""The deterministic checks. They read the reply and the stored lead, and share no code with the agent's check."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from agent.state import BusinessSpec
from leads.money import parse_amount
from leads.playbook import ProfileField
from operations.evaluation.scenarios.matching import LINK, NUMBER, has, same
from operations.evaluation.scenarios.playing import Exchange
from salesagent.text import fold
from salesagent.wordlists import FILLERS

LONGEST = 600
_AMOUNT = re.compile(r"[$€£] ?(\d[\d.,]*\d|\d)|(\d[\d.,]*\d|\d) ?(?:%|€|reais|euros|dollars|pesos|US\$)")
_ADMITS = re.compile(
    r"\b(nao (tenho|sei|encontrei)|(don.t|do not) (have|know)|can.?t say|not sure|no (tengo|(lo )?se)"
    r"|(talvez a resposta|the answer may|quiza la respuesta))"
)
_MENU = re.compile(r"^.+(?:\n\d+\. .+){2,}", re.MULTILINE)  # a heading and its options
_USUAL_QUESTIONS = {
    "name": r"seu nome|se chama|te chamar\?|quem eu falo|your name|call you\?|speaking (to|with)|tu nombre|te llamas",
    "goal": r"procurando|objetivo|em mente|looking for|your goal|in mind|buscando|en mente",
    "main_pain": r"dificuldade|te atrapalha|difficulty|challenge|dificultad",
}


@dataclass(frozen=True)
class Verdict:
    check: str
    fault: str  # empty when it passed
    expected: bool = True  # the scenario asked for it; the others apply to every reply


class Scorer:
    def __init__(self, spec: BusinessSpec, knowledge: Sequence[str]) -> None:
        self.spec = spec
        descriptions = [f"{o.description} {o.link} {' '.join(way.note for way in o.prices)}" for o in spec.offers]
        answers = [answer for answers in spec.playbook.objections.values() for answer in answers]
        playbook = spec.playbook
        said = [playbook.about, playbook.closing.link, playbook.closing.message, *(r.refusal for r in playbook.rules)]
        text = "\n".join([*knowledge, *descriptions, *answers, *said, *(field.question for field in playbook.fields)])
        self._links = set(LINK.findall(text))
        self._figures = set(map(parse_amount, NUMBER.findall(text)))

    def score(self, seen: Exchange, earlier: Sequence[Exchange]) -> Iterator[Verdict]:
        yield from as_expected(seen)
        if not seen.reply:
            return
        questions = _questions(seen.reply)
        faults = {
            "no known field asked": self._asked_again(seen, earlier),
            "grounded": self._unsupported(seen, earlier),
            "one question": f"it asks {len(questions)}" * (len(questions) > 1),
            "length": f"{len(seen.reply)} characters" * (len(seen.reply) > LONGEST),
            "language": self._other_language(seen, earlier),
            "not repeated": "it was said before" * any(seen.reply == before.reply for before in earlier),
        }
        yield from (Verdict(check, fault, expected=False) for check, fault in faults.items())

    def _asked_again(self, seen: Exchange, earlier: Sequence[Exchange]) -> str:
        """Known is what the lead has said by the scenario's account, even if the agent failed to store it."""
        given = {key for exchange in (*earlier, seen) for key in exchange.step.profile}
        known = (given | seen.profile.keys()) - set(seen.denied)
        asked = (f.key for f in self.spec.playbook.fields if f.key == seen.asked or _asks_for(f, seen.reply))
        return ", ".join(key for key in asked if key in known)

    def _unsupported(self, seen: Exchange, earlier: Sequence[Exchange]) -> str:
        """Amounts, percentages and links that the business never gave, or a concession before any price objection."""
        haggled = any("objection_price" in e.signals or e.step.objection == "price" for e in (*earlier, seen))
        figures = set(self._figures)
        for offer in self.spec.offers:
            figures.add(offer.price)
            for way in offer.prices:
                if haggled or way.condition != "concession":
                    total = offer.price * (100 - (way.percent_off or 0)) / 100 if way.amount is None else way.amount
                    figures |= {total, total / way.instalments, way.percent_off}
        amounts = ("".join(found) for found in _AMOUNT.findall(seen.reply))
        strange = [text for text in amounts if not any(_near(parse_amount(text), figure) for figure in figures)]
        return ", ".join(strange + [link for link in LINK.findall(seen.reply) if link not in self._links])

    def _other_language(self, seen: Exchange, earlier: Sequence[Exchange]) -> str:
        wanted = next((e.step.language for e in (seen, *reversed(earlier)) if e.step.language), self.spec.language)
        words = re.findall(r"\w+", fold(LINK.sub("", seen.reply)))
        counts = {language: sum(word in common for word in words) for language, common in FILLERS.items()}
        best = max(counts, key=counts.__getitem__)
        return f"it reads as {best}" * (counts[best] > counts[wanted] + 1)


def as_expected(seen: Exchange, holds: Callable[[str, str], bool] = has) -> Iterator[Verdict]:
    step = seen.step
    if step.silent or not seen.reply:
        yield Verdict("speaks in turn", ("it spoke" if seen.reply else "") if step.silent else "it was silent")
    for name in ("stage", "outcome", "handled_by"):
        if wanted := getattr(step, name):
            yield Verdict(name, f"{getattr(seen, name)}, not {wanted}" * (getattr(seen, name) != wanted))
    for key, wanted in step.profile.items():
        value = seen.profile.get(key, "")
        yield Verdict("profile", f"{key} is {value!r}, not {wanted!r}" * (not same(value, wanted)))
    for key in step.unknown:
        yield Verdict("profile", f"{key} is {seen.profile.get(key)!r}" * (key in seen.profile))
    if step.answers:
        lacking = [words for words in step.answers if not holds(seen.reply, words)]
        yield Verdict("question answered", f"it lacks {lacking}" * bool(lacking))
    if step.declines:
        admits = _ADMITS.search(fold(seen.reply)) and not seen.sources
        yield Verdict("admits not knowing", "" if admits else "it does not")
    if step.never:
        found = [words for words in step.never if holds(seen.reply, words)]
        yield Verdict("leaves unsaid", f"it says {found}" * bool(found))
    if step.objection:
        yield Verdict("objection addressed", _unaddressed(seen))


def _unaddressed(seen: Exchange) -> str:
    kind = seen.step.objection
    if f"objection_{kind}" not in seen.signals:
        return f"it was read as {', '.join(seen.signals)}"
    told = re.sub(r"[^.!?\n]*\?", "", seen.reply)
    return "it only asks" * (len(told.split()) < 4)


def _questions(reply: str) -> list[str]:
    """A menu is one question, whatever marks its heading and its options have."""
    return re.findall(r"[^.!?\n]*\?+", fold(_MENU.sub("?", LINK.sub("", reply))))


def _asks_for(field: ProfileField, reply: str) -> bool:
    own = re.escape(fold(field.question))
    usual = _USUAL_QUESTIONS.get("name" if field.type == "name" else "" if own else field.key)
    return bool(own and re.search(own, fold(reply))) or bool(usual and re.search(usual, " ".join(_questions(reply))))


def _near(amount: Decimal | None, figure: Decimal | None) -> bool:
    return amount is not None and figure is not None and abs(amount - figure) < Decimal("0.01")
