"""Profile values: the plain answer to our question and, out of order, only a name, a choice or a labelled number."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from textwrap import shorten

from agent.guided.reader.amounts import TIME, amounts, words_beside
from agent.guided.reader.clauses import Clause
from agent.guided.reader.consent import chooses_writing
from agent.guided.reader.courtesies import UNSURE, agreement, is_small_talk, without_opening
from agent.guided.reader.names import is_given, profile_name, read_name
from agent.guided.reader.picks import place_named
from agent.guided.reader.spelling import find_phrase, negated, plain
from agent.guided.subjects import stems, subject_of
from agent.guided.words import cue
from agent.state import BusinessSpec, ConversationState, Value
from leads.playbook import ProfileField
from leads.progress import VAIN_ASKS
from leads.qualifying import known
from leads.vocabulary import Signal

LONGEST = 160
_WISHES = ("goal", "main_pain")
_YES_NO = {"sim": True, "yes": True, "si": True, "nao": False, "no": False}
_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")
_EMAIL_FIELD = re.compile(r"\b(?:e ?mail|correo)\b")
# What follows our question is its answer, whatever it resembles, unless it has the wording of the signal too.
_WORDING = {Signal.BUY: "commits", Signal.NOT_INTERESTED: "leaves"}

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
    corrects = any(cue("corrects").search(clause.plain) for clause in clauses)
    typed = [each for each in business.playbook.fields if each.type in ("number", "money")]
    told = [each for each in typed if each.key in profile]
    in_question = told[0] if corrects and len(told) == 1 and asked not in typed else asked
    for each in sorted(business.playbook.fields, key=lambda each: each is not asked):
        if each in typed:
            found = _number(each, said, state.progress.language or business.language, asked=each is in_question)
        else:
            found = _choice(each, said, asked=each is asked, is_known=each.key in profile)
        # Where two fields share a value, its words answer only the first: the one that was asked.
        if found and all(value.value != found[0] for value in answers.values.values()):
            answers.add(each.key, found)
    is_confirmed = state.progress.awaiting == "confirmation" and any(agreement(clause.plain) for clause in said)
    is_aside = any(clause.asks for clause in clauses) or any(each.key in answers.values for each in typed)
    is_aside |= corrects and bool(answers.clauses or profile.keys() & _WISHES)  # it mends an earlier answer
    if asked and asked.type == "text" and not (is_confirmed or is_aside):
        free = [c for c in said if c not in answers.clauses or c.plain.count(" ") > 2]  # more than a choice
        answers.add(asked.key, _text(asked, [c for c in free if signal_of(c) is not Signal.QUESTION], business))
    if asked and asked.key == state.progress.last_asked and asked.key not in answers.values:
        refusals = [clause for clause in said if agreement(clause.plain) is False or UNSURE.search(clause.plain)]
        refusals = [] if any(cue("leaves").search(clause.plain) for clause in clauses) else refusals
        answers.clauses.update(refusals)
        if not asked.required and (refusals or state.progress.times_asked.get(asked.key, 0) >= VAIN_ASKS):
            answers.declined = (asked.key,)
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
        spelling = cue("spelling").search(clause.plain) if clause in mends else None
        is_bare = (asked and alone) or is_correction or bool(spelling)
        named = clause.part(0, spelling.start()) if spelling else clause
        found = read_name(named, asked=asked or clause in mends, alone=is_bare)
        if found and (is_given(found[0]) or not (is_bare and subject_of(found[0], business).is_ours)):
            answers.add(key, (stored if f"{stored} ".startswith(f"{found[0]} ") else found[0], [clause, *mends]))
            answers.left = [*[found[1]] * bool(found[1].plain), *(c for c in answers.left if c not in answers.clauses)]
            return
    if not stored and (name := profile_name(state.contact_name)):
        answers.values[key] = Value(key, name, None)


def _steps_out(clause: Clause, signal: Signal) -> bool:
    wording = "pushes_back" if signal.objection else _WORDING.get(signal)
    cues = filter(None, [wording, "other_business"])
    return signal in (Signal.OPT_OUT, Signal.HUMAN) or any(cue(name).search(clause.plain) for name in cues)


def _choice(field: ProfileField, clauses: Sequence[Clause], *, asked: bool, is_known: bool) -> Found | None:
    """The one choice that the lead affirms. Two in a clause ("casa ou apartamento?") are no answer."""
    for clause in reversed(clauses):
        is_plain = len(clause.plain.split()) <= 3 or cue("about_oneself").search(clause.plain)
        if asked or (not clause.asks and (is_plain or not is_known)):
            spans = dict(_mentions(field, clause.plain, asked))
            longest = {v for span, v in spans.items() if not any(set(span) < set(other) for other in spans)}
            if len(longest) == 1 and (asked or not cue("not_ones_own").search(clause.plain)):
                return longest.pop(), [clause]
    if not (asked and clauses):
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


def _number(field: ProfileField, clauses: Sequence[Clause], language: str, *, asked: bool) -> Found | None:
    """The plain answer, or a number beside the field's own word. Of "entre 2 e 3 mil" the later, higher sum stays."""
    wording = plain(f"{field.key} {field.label} {field.question}")
    name = set(words_beside(plain(f"{field.key} {field.label or field.question}"), frozenset(), language))
    passed_over = stems(wording, language) - name
    found: list[Found] = []
    for clause in clauses:
        text = "" if cue("not_ones_own").search(clause.plain) or (clause.asks and not asked) else clause.plain
        found += [("0", [clause])] if asked and field.type == "number" and cue("zero").fullmatch(text) else []
        for amount in amounts(text, language):
            before, after = (words_beside(s, passed_over, language) for s in (text[: amount.start], text[amount.end :]))
            nearest = {*before[-1:], *after[:1]}
            counts = field.type == "number" and stems(amount.unit, language)  # "5 pessoas"
            is_plain = asked and not (before if counts else nearest)
            is_own = is_plain or name & (nearest or stems(clause.sentence, language))
            fits = amount.could_be_money if field.type == "money" else not amount.is_money
            fits &= not TIME.fullmatch(amount.unit) or bool(TIME.search(wording) or cue("a_time").search(wording))
            if fits and is_own and not negated(text, amount.start, 2):
                found.append((f"{amount.value:.2f}".removesuffix(".00"), [clause]))
    return found[-1 if field.type == "money" else 0] if found else None


def _text(field: ProfileField, clauses: Sequence[Clause], business: BusinessSpec) -> Found | None:
    """In the lead's own words: "então, quero aprender inglês!!" is "aprender inglês"."""
    if _EMAIL_FIELD.search(plain(f"{field.key} {field.label}")):
        return next(((found[0].lower(), [c]) for c in clauses if (found := _EMAIL.search(c.text))), None)
    telling = [clause for clause in clauses if _says_something(clause, business)][:4]
    words = " ".join(clause.plain for clause in clauses)
    is_no_wish = any(cue(name).search(words[without_opening(words) :]) for name in ("no_wish", "spelling"))
    if not telling or chooses_writing(words) or (field.key in _WISHES and is_no_wish):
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
