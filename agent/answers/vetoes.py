"""What rules an excerpt out as the answer, however much else speaks for it."""

from agent.answers.fit import IN_HEADING, Fit
from agent.answers.question import Question
from agent.answers.terms import ADDRESS, DURATION, OVERVIEW, PRICE, Term, shown_in
from agent.guard.facts import EXTRA
from agent.guard.words import flatten

_CONTACTS = {"#email", "#phone"}


def is_ruled_out(fit: Fit, question: Question, holders: dict[Term, int]) -> bool:
    return (
        _lacks_the_fact(fit, question)
        or _is_about_another(fit, question, holders)
        or (PRICE in question.kinds and _prices_another(fit, question, holders))
        or _is_the_wrong_size(fit, question)
    )


def _lacks_the_fact(fit: Fit, question: Question) -> bool:
    """Words about a price, a period or a telephone are not the price, the period or the number."""
    firm = [term for term in question.terms if not term.light]
    if len(firm) == 1 and firm[0].keys & _CONTACTS and not firm[0].keys & shown_in(fit.text, question.language):
        return True
    return bool(fit.lacking & {PRICE, DURATION, ADDRESS})


def _is_about_another(fit: Fit, question: Question, holders: dict[Term, int]) -> bool:
    """Another way to pay, another city ("entregam em Santos?"), or a column that the row lacks ("peso da mesa")."""
    sends = any("#delivery" in term.keys for term in question.subject)
    # "Moro em Cambé, qual o prazo?" is for the sentence that names Cambé, when there is one.
    if sends and any(t.aside and t.role == "place" and holders[t] and not fit.worth[t] for t in question.terms):
        return True
    asks_a_column = bool(fit.excerpt.chunk.cells) and PRICE not in question.kinds
    return any(
        term.exact
        or (term.role == "place" and sends and not term.is_listed)
        or (term.role == "property" and asks_a_column)
        for term in fit.missing
    )


def _prices_another(fit: Fit, question: Question, holders: dict[Term, int]) -> bool:
    """However near in meaning, the price of "Sofá Lina" is not that of "sofá Milano", nor of a bed."""
    worth, subject = fit.worth, question.subject
    # With no subject, "quanto custa?" is about what is sold, not about a fee or a fine.
    bare = [term.kind for term in question.terms if term.aside or not term.light] == [PRICE]
    if bare and not fit.excerpt.chunk.cells and (EXTRA.search(flatten(fit.text)) or not fit.is_priced):
        return True
    if fit.prices_its_own_subject and any(worth[term] == IN_HEADING for term in subject):
        return True
    # When no word singles the excerpt out, the unknown one may be what would: "laser no *buço*".
    singled_out = any(worth[term] and holders[term] == 1 and term.role != "verb" for term in subject)
    telling = ("qualifier",) if singled_out else ("qualifier", "place", "")
    unknown = any(term.role in telling and not worth[term] and not holders[term] for term in subject)
    meant = subject or [term for term in question.terms if term.aside and holders[term]]
    return unknown or (bool(meant) and not any(worth[term] for term in meant))


def _is_the_wrong_size(fit: Fit, question: Question) -> bool:
    """A question about a heading gets a whole list, not one item; only such a question gets a section's opening."""
    about_heading = all(term.is_in(fit.heading) for term in question.subject or question.light)
    if fit.excerpt.opens_section:
        introduces = not question.subject and question.asks_overview and OVERVIEW in fit.heading
        return bool(question.kinds) or not (about_heading or introduces)
    return fit.excerpt.is_item and about_heading and bool(question.subject)
