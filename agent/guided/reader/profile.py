"""Profile values: the plain answer to our question and, out of order, only an introduction or a spelled choice."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from textwrap import shorten

from agent.guided.reader.amounts import amounts
from agent.guided.reader.clauses import Clause
from agent.guided.reader.consent import chooses_writing
from agent.guided.reader.courtesies import UNSURE, agreement, is_small_talk, without_opening
from agent.guided.reader.names import is_given, profile_name, read_name
from agent.guided.reader.picks import place_named
from agent.guided.reader.spelling import find_phrase, negated, plain
from agent.guided.subjects import subject_of
from agent.guided.words import cue
from agent.state import BusinessSpec, ConversationState, Value
from leads.playbook import ProfileField
from leads.qualifying import known
from leads.vocabulary import Signal

LONGEST = 160
_WISHES = ("goal", "main_pain")
_YES_NO = {"sim": True, "yes": True, "si": True, "nao": False, "no": False}
_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")
_EMAIL_FIELD = re.compile(r"\b(?:e ?mail|correo)\b")
# What follows our question is its answer, whatever it resembles, unless it has the wording of the signal too.
_WORDING = {Signal.BUY: "commits", Signal.NOT_INTERESTED: "leaves", Signal.NOT_SALES: "other_business"}

Found = tuple[str, Sequence[Clause]]  # a value, and the clauses that gave it


@dataclass
class Answers:
    values: dict[str, Value] = field(default_factory=dict)
    clauses: set[Clause] = field(default_factory=set)  # those that only answer us
    left: list[Clause] = field(default_factory=list)  # all others
    declined: tuple[str, ...] = ()

    def add(self, key: str, found: Found | None) -> None:
        if found and found[0]:
            self.values[key] = Value(key, found[0], found[1][0].message_id)
            self.clauses.update(found[1])


def asked_field(state: ConversationState, business: BusinessSpec) -> ProfileField | None:
    progress = state.progress
    return business.playbook.field(progress.confirming if progress.awaiting == "confirmation" else progress.last_asked)


def read_answers(
    state: ConversationState, business: BusinessSpec, clauses: Sequence[Clause], signal_of: Callable[[Clause], Signal]
) -> Answers:
    asked, profile = asked_field(state, business), known(state.lead_profile, state.progress)
    cards = {message.id for message in state.messages if message.kind == "contact"}  # these describe someone else
    answers = Answers(left=[clause for clause in clauses if clause.message_id not in cards])
    if name := next((each for each in (asked, *business.playbook.fields) if each and each.type == "name"), None):
        # A name that was asked for may come late, after a menu or the next question.
        is_owed = name.key in state.progress.times_asked.keys() - profile.keys() and (not asked or asked.key in _WISHES)
        is_late = is_owed and len(profile_name(state.lead_text).split()) == len(state.lead_text.split())
        _read_name(answers, name.key, state, business, asked=name is asked or is_late)
    said = [clause for clause in answers.left if not _steps_out(clause, signal_of(clause))]
    for each in sorted(business.playbook.fields, key=lambda each: each is not asked):
        found = _choice(each, said, asked=each is asked, is_known=each.key in profile)
        # Where two fields share a choice, the word answers only the first: the one that was asked.
        if found and all(value.value != found[0] for value in answers.values.values()):
            answers.add(each.key, found)
    if asked and asked.type in ("number", "money"):
        answers.add(asked.key, _number(asked, said, state.progress.language or business.language))
    elif asked and asked.type == "text" and not any(clause.asks for clause in clauses):
        is_confirming = state.progress.awaiting == "confirmation"
        if not (is_confirming and any(agreement(clause.plain) for clause in said)):
            free = [c for c in said if c not in answers.clauses or c.plain.count(" ") > 2]  # more than a choice
            answers.add(asked.key, _text(asked, [c for c in free if signal_of(c) is not Signal.QUESTION], business))
    if asked and asked.key == state.progress.last_asked and asked.key not in answers.values:
        refusals = [clause for clause in said if agreement(clause.plain) is False or UNSURE.search(clause.plain)]
        if refusals and not any(cue("leaves").search(clause.plain) for clause in clauses):
            answers.clauses.update(refusals)
            answers.declined = () if asked.required else (asked.key,)
    answers.left = [clause for clause in answers.left if clause not in answers.clauses]
    return answers


def _read_name(answers: Answers, key: str, state: ConversationState, business: BusinessSpec, *, asked: bool) -> None:
    stored = state.lead_profile.get(key, "")
    typed = {message.id for message in state.messages if message.kind not in ("location", "button")}
    alone = sum(not is_small_talk(clause.plain) for clause in answers.left) == 1
    # A lead who writes much the name that we have repeats it, or mends it: "não é Ana, é Ane".
    mends = [c for c in answers.left if get_close_matches(stored.partition(" ")[0], c.text.split(), cutoff=0.65)]
    is_correction = len(mends) > 1 or any(without_opening(clause.plain) for clause in mends)
    for clause in [clause for clause in answers.left if clause.message_id in typed]:
        is_bare = (asked and alone) or is_correction
        found = read_name(clause, asked=asked or clause in mends, alone=is_bare)
        if found and (is_given(found[0]) or not (is_bare and subject_of(found[0], business).is_ours)):
            answers.add(key, (stored if f"{stored} ".startswith(f"{found[0]} ") else found[0], [clause, *mends]))
            answers.left = [*[found[1]] * bool(found[1].plain), *(c for c in answers.left if c not in answers.clauses)]
            return
    if not stored and (name := profile_name(state.contact_name)):
        answers.values[key] = Value(key, name, None)


def _steps_out(clause: Clause, signal: Signal) -> bool:
    wording = "pushes_back" if signal.objection else _WORDING.get(signal)
    return signal in (Signal.OPT_OUT, Signal.HUMAN) or bool(wording and cue(wording).search(clause.plain))


def _choice(field: ProfileField, clauses: Sequence[Clause], *, asked: bool, is_known: bool) -> Found | None:
    """The one choice that the lead affirms. Two in a clause ("casa ou apartamento?") are no answer."""
    if field.type != "choice":
        return None
    for clause in reversed(clauses):
        is_plain = len(clause.plain.split()) <= 3 or cue("about_oneself").search(clause.plain)
        if asked or (not clause.asks and (is_plain or not is_known)):
            spans = dict(_mentions(field, clause.plain, asked))
            longest = {v for span, v in spans.items() if not any(set(span) < set(other) for other in spans)}
            if len(longest) == 1 and (asked or not cue("not_ones_own").search(clause.plain)):
                return longest.pop(), [clause]
    if not asked or not clauses:
        return None
    has_digits = any(character.isdigit() for choice in field.choices for character in choice.value)
    if not has_digits and (place := place_named(clauses[0].plain, len(field.choices))) is not None:
        return field.choices[place].value, clauses[:1]
    said = agreement(clauses[0].plain)
    return next(((c.value, clauses[:1]) for c in field.choices if _YES_NO.get(plain(c.value), "") is said), None)


def _mentions(field: ProfileField, text: str, asked: bool) -> Iterator[tuple[range, str]]:
    for choice in field.choices:
        for spelling in map(plain, (choice.value, *choice.aliases)):
            # A bare "sim" or "2" means this field only as the answer to its question.
            is_telling = spelling not in _YES_NO and (asked or not (spelling.isdigit() or len(spelling) < 2))
            span = find_phrase(spelling, text) if is_telling else None
            if span and not negated(text, span[0]) and text[span[1] :] not in (" nao", " no"):
                yield range(*span), choice.value


def _number(field: ProfileField, clauses: Sequence[Clause], language: str) -> Found | None:
    """Of "entre 2 e 3 mil" the later, higher sum stays."""
    found = [
        (f"{amount.value:.2f}".removesuffix(".00"), [clause])
        for clause in clauses
        for amount in amounts(clause.plain, language)
        if (amount.could_be_money if field.type == "money" else not amount.is_money)
        and not negated(clause.plain, amount.start, 2)
        and not (clause.asks and len(clause.plain.split()) > 3)
    ]
    return found[-1 if field.type == "money" else 0] if found else None


def _text(field: ProfileField, clauses: Sequence[Clause], business: BusinessSpec) -> Found | None:
    """In the lead's own words: "então, quero aprender inglês!!" is "aprender inglês"."""
    if _EMAIL_FIELD.search(plain(f"{field.key} {field.label}")):
        return next(((found[0].lower(), [c]) for c in clauses if (found := _EMAIL.search(c.text))), None)
    telling = [clause for clause in clauses if _says_something(clause, business)][:4]
    words = " ".join(clause.plain for clause in clauses)
    if not telling or chooses_writing(words) or (field.key in _WISHES and cue("no_wish").search(words)):
        return None
    start = without_opening(telling[0].plain)
    preamble = cue("preamble").match(telling[0].plain, start)
    first = telling[0].typed(preamble.end() if preamble else start)
    text = ", ".join(filter(None, [first, *(clause.text for clause in telling[1:])]))
    return shorten(text, LONGEST, placeholder="…").removeprefix("…") or text[:LONGEST], telling


def _says_something(clause: Clause, business: BusinessSpec) -> bool:
    body = clause.plain[without_opening(clause.plain) :]
    is_empty = is_small_talk(body) or cue("no_answer").search(body) or (UNSURE.search(body) and len(body.split()) < 7)
    subject = subject_of(body, business)
    return bool(re.search(r"[^\W\d]{2}|\d", body)) and not is_empty and bool(subject.rest or not subject.requests)
