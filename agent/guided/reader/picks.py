"""Which option of the last menu a lead picked: by its number, its ordinal or its title."""

from collections.abc import Sequence

from agent.guided.reader.courtesies import THANKS, agreement, without_opening
from agent.guided.reader.spelling import alike, negated, plain
from agent.guided.subjects import naming_words
from agent.guided.words import cue
from leads.progress import Choice

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def place_named(text: str, count: int) -> int | None:
    """The place, from 0, in a plain text that says no more than "2" or "quero a segunda opção"."""
    text = THANKS.sub("", text[without_opening(text) :])
    word = " ".join(cue("around_a_pick").sub("", text).split())
    for place in range(count):
        if word.rstrip("oa") == str(place + 1) or (place < len(_ORDINALS) and cue(_ORDINALS[place]).fullmatch(word)):
            return place
    return None


def picked(text: str, choices: Sequence[Choice]) -> Choice | None:
    if not choices or len(text) > 300:
        return None
    said = plain(text).replace("?", "").strip()
    things = [choice for choice in choices if choice.kind in ("offer", "topic")]
    if (place := place_named(said, len(choices))) is not None:
        return choices[place]
    bare = " ".join(cue("around_a_pick").sub("", said).split())
    if things and cue("last").fullmatch(bare):
        return things[-1]
    if cue("none_of_them").fullmatch(said):
        return next((choice for choice in choices if choice.kind in ("more", "person")), None)
    if len(things) == 1 and agreement(said) and not naming_words(said):
        return things[0]
    for number, choice in enumerate(choices, 1):
        if said in (title := plain(choice.text).replace("?", "").strip(), f"{number} {title}"):
            return choice
    words = [] if negated(said, len(said), 20) else naming_words(said)
    titled = [c for c in choices if all(any(alike(w, t) for t in plain(c.text).split()) for w in words)]
    # "Quanto custa o anual?" names an option, and asks something of its own.
    return titled[0] if words and len(titled) == 1 and not (titled[0].kind == "offer" and "?" in text) else None
