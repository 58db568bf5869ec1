"""The lead's own name, and the many things that only look like one."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from importlib.resources import files

from agent.guided.reader.classifier import shipped_examples
from agent.guided.reader.clauses import Clause
from agent.guided.reader.courtesies import is_small_talk, without_opening
from agent.guided.reader.spelling import alike, either, negated, phrases
from salesagent.text import fold

_CERTAIN = phrases("""
    me chamo|meu nome(?: completo| certo| correto)?(?: e)?|^nome(?: e)?|my name is|^name(?: is)?|me llamo
    mi nombre(?: es)?|^nombre
""")
_LIKELY = phrases("""
    sou (?:o|a)|aqui (?:e|quem fala e|quem esta falando e)(?: o| a)?|quem fala e(?: o| a)?|me chamar? de|chamam de
    call me|llamame|te habla|le habla
""")
_POSSIBLE = phrases("sou|soy(?: el| la)?|i am|this is|^(?:e|es|it is)(?: o| a)?|falo com|^com")
_SIGNS_OFF = re.compile(r"(?:[oa] )?(\w+(?: \w+)?) (?:aqui|aki|here|falando|speaking)$")
_CORRECTS = phrases(
    r"na verdade|alias|corrigindo|digitei errado|escrevi errado|errei|quis dizer|ops|actually|i meant?|typo"
    r"|en realidad|perdon|quise decir"
)
_TITLE = re.compile(rf"(?:{either('dra?|doutora?|sra?|senhora?|dona|seu|profa?|mrs?|ms|miss|don|o|a')} )*")
_UNSPEAKABLE = re.compile("^[b-df-hj-np-tv-xz]+$|[b-df-hj-np-tv-xz]{5}")
_FULL_NAME = re.compile(r"[A-ZÀ-Ý][a-zà-ÿ]+(?: [A-ZÀ-Ý][a-zà-ÿ]+){1,2}")
_PARTICLES = {"de", "da", "do", "das", "dos", "del", "la", "van", "von", "di"}
# Endings of verbs, trades and adjectives. A known given name is exempt.
_COMMON_ENDING = re.compile(
    r"(?:[aei]ndo|ing|mente|cao|coes|cion|tion|dade|ista|eir[oa]|dora?|log[oa]|[ai]d[oa]|ed|vel|ous|ful|agem"
    r"|ento|ncia)s?$"
)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset((files(__package__) / "data" / name).read_text("utf-8").split())


@cache
def _common_words() -> frozenset[str]:
    """The classifier's examples double as a dictionary of what leads say."""
    return frozenset(
        fold(word) for text, _ in shipped_examples() for word in re.findall(r"\w+", text) if word.islower()
    )


def is_given_name(word: str) -> bool:
    return fold(word) in _listed("given_names.txt")


def could_be_name(text: str, taken: Collection[str]) -> bool:
    """Whether the whole text may be a person's name. `taken` are the business's own words, in plain spelling."""
    clause = Clause(text)
    found = _name_at(clause, 0, taken, needs="nothing")
    return bool(found and found[1] >= len(clause.plain))


def tidy_name(text: str) -> str:
    return " ".join(
        word.lower()
        if index and fold(word) in _PARTICLES
        else word.title()
        if word.islower() or word.isupper()
        else word
        for index, word in enumerate(text.split())
    )


def read_name(
    clauses: Sequence[Clause], *, asked: bool, known: str, taken: Collection[str]
) -> tuple[str, Clause, Clause] | None:
    """The name, the clause that gave it, and what else that clause says."""
    corrects = bool(known) and _is_correction(clauses, known)
    result = None
    for clause in clauses:
        for start, needs in _starts(
            clause, asked=asked and not result, corrects=corrects, known=known, alone=len(clauses) == 1
        ):
            if found := _name_at(clause, start, taken, needs):
                name, end = found
                rest = clause.part(end + 1)
                is_bare = start == without_opening(clause.plain) and not _SIGNS_OFF.match(clause.plain, start)
                # "Linho cinza" is a thing; an unfamiliar name has its capitals, or none.
                is_phrase = rest.plain or re.fullmatch(r"[A-ZÀ-Ý][a-zà-ÿ]+ [a-zà-ÿ]+", clause.text)
                if is_bare and is_phrase and not is_given_name(name.split()[0]) and not _ends_in_surname(clause):
                    continue
                if not known or corrects or asked or needs == "nothing" or is_given_name(name.split()[0]):
                    result = (name, clause, rest)
                break
    return result


def _ends_in_surname(clause: Clause) -> bool:
    return clause.plain.rpartition(" ")[2] in _listed("surnames.txt")


def _is_correction(clauses: Sequence[Clause], known: str) -> bool:
    first = re.escape(Clause(known).plain.partition(" ")[0])
    denies = re.compile(rf"\b(?:nao|not|no)(?: e| es| sou| soy| me chamo| me llamo)?(?: o| a)? {first}\b")
    respelled = any(word != first and alike(word, first) for clause in clauses for word in clause.plain.split())
    return respelled or any(_CORRECTS.search(clause.plain) or denies.search(clause.plain) for clause in clauses)


def _starts(clause: Clause, *, asked: bool, corrects: bool, known: str, alone: bool) -> list[tuple[int, str]]:
    """Where a name may start, each with the evidence that the word itself then needs."""
    text = clause.plain
    starts = []
    for cue, needs in (
        (_CERTAIN, "nothing"),
        (_LIKELY, "a name's look or a capital"),
        (_POSSIBLE, "a name's look" if asked else "a capital"),
    ):
        for found in cue.finditer(text):
            is_pointer = found[0].split()[0] in ("e", "es", "it", "com", "falo")
            if not negated(text, found.start(), 2) and not text[: found.start()].endswith("no "):
                if not is_pointer or asked:
                    starts.append((found.end() + 1, needs))
                elif corrects:
                    starts.append((found.end() + 1, "a capital"))
    body = without_opening(text)
    if corrects and (
        after := re.search(r"\b(?:verdade|actually|realidad|meant?|dizer|decir)(?: e| es| it is)?(?: o| a)? ", text)
    ):
        starts.append((after.end(), "a capital"))
    if signed := _SIGNS_OFF.match(text, body):
        starts.append((signed.start(1), "a capital"))
    if asked and not clause.asks:
        starts.append((body, "a name's look"))
    elif (
        not known
        and (alone or _FULL_NAME.fullmatch(clause.text))
        and not body
        and len(text.split()) <= 3
        and not clause.asks
    ):
        starts.append((0, "a known name"))
    return starts


def _name_at(clause: Clause, start: int, taken: Collection[str], needs: str) -> tuple[str, int] | None:
    title = _TITLE.match(clause.plain, min(start, len(clause.plain)))
    start = end = title.end() if title else start
    for index, found in enumerate(re.finditer(r"\S+", clause.plain[start:])):
        word, typed = found[0], clause.typed(start + found.start(), start + found.end())
        if index and word in _PARTICLES:
            continue
        given = is_given_name(word)
        if index > 6 or not word.isalpha() or not 1 < len(word) < 25 or _UNSPEAKABLE.search(word):
            break
        if word in _listed("not_names.txt") or is_small_talk(word) or (word in taken and not given):
            # "Ana Santos" and "João Paulo Branco": after a name, a capital makes a surname of a common word.
            if not (index and typed.istitle() and word in _listed("surnames.txt")):
                break
        elif not given and not _is_plausible(word, typed, needs, first=index == 0):
            break
        end = start + found.end()
    if end == start:
        return None
    # "Ana de Recife" says where she is from; "Ana de Souza" is her name.
    words = clause.plain[start:end].split()
    if len(words) == 3 and words[1] in _PARTICLES and words[2] not in _listed("surnames.txt"):
        end = start + len(words[0])
    return tidy_name(clause.typed(start, end)), end


def _is_plausible(word: str, typed: str, needs: str, *, first: bool) -> bool:
    if not first:
        return (
            word in _listed("surnames.txt")
            or typed.istitle()
            or not (word in _common_words() or _COMMON_ENDING.search(word) or word.endswith(("ar", "er", "ir")))
        )
    if needs == "nothing" or (needs.endswith("or a capital") and typed.istitle() and word not in _common_words()):
        return True
    if needs == "a known name" or _COMMON_ENDING.search(word) or word in _common_words():
        return False
    return typed.istitle() or (needs.startswith("a name's look") and not word.endswith(("ar", "ir", "as", "os")))
