"""The hand-over rule that a lead's words meet: the business's own, or a built-in one."""

from collections.abc import Sequence, Set

from agent.acting.deciding import FILE_KINDS
from agent.checking.figures import figures_in
from agent.guided.reader.clauses import Clause
from agent.guided.reader.spelling import find_phrase, negated, plain
from agent.guided.words import cue
from agent.state import BusinessSpec, ConversationState
from leads.playbook import HandOverRule
from leads.pricing import permitted_prices
from leads.vocabulary import HandoffReason

_SURER_OF_AN_ANSWER = 1.0  # in log-odds


def rule_met(
    state: ConversationState, business: BusinessSpec, clauses: Sequence[Clause], answering: Set[Clause], blame: float
) -> HandOverRule | HandoffReason | None:
    """`answering` are the clauses that answer our question, in which a trouble is the lead's reason for coming.

    `blame` is the classifier's score for a complaint, which is above zero when it sees one.
    """
    words = " ".join(clause.plain for clause in clauses)
    is_after_us = bool(cue("after_a_treatment").search(words))
    news = [clause for clause in clauses if clause not in answering]
    met = [
        rule
        for rule in business.playbook.hand_over
        if any(_has(plain(word), c, is_news=is_after_us or c in news) for word in rule.words for c in clauses)
    ]
    if urgent := next((rule for rule in met if rule.urgent), None):
        return urgent
    if _states("emergency", clauses if is_after_us else news) or (is_after_us and _states("symptom", clauses)):
        return HandoffReason.HARM
    if met:
        return met[0]
    ours = [clause for clause in news if not cue("elsewhere").search(clause.plain)]
    blames_us = blame > (0 if news else _SURER_OF_AN_ANSWER) and may_be_about_us(words)
    if blames_us or _states("complains", ours):
        return HandoffReason.COMPLAINT
    asked = business.playbook.field(state.progress.last_asked)
    sent_file = any(message.kind in FILE_KINDS for message in state.messages) and not (asked and asked.type == "file")
    if _states("paid", ours) or (sent_file and state.progress.closed is not None):
        return HandoffReason.PAYMENT_CLAIMED
    return None


def may_be_about_us(words: str) -> bool:
    """The classifier sees that something went wrong far better than it sees whose doing that was."""
    return bool(cue("our_doing").search(words)) and not cue("elsewhere").search(words)


def _states(name: str, clauses: Sequence[Clause]) -> bool:
    return any(_is_fact(c.plain, found.start()) for c in clauses for found in cue(name).finditer(c.plain))


def _is_fact(text: str, position: int) -> bool:
    """Neither denied ("sem dor") nor supposed ("vou sentir dor?")."""
    supposed = cue("supposing").search(text)
    return not negated(text, position, 2) and not (supposed and supposed.start() <= position)


def _has(word: str, clause: Clause, *, is_news: bool) -> bool:
    span = find_phrase(word, clause.plain)
    if span and cue("symptom").search(word):
        return is_news and _is_fact(clause.plain, span[0])
    return bool(span)


def seller_named_a_price(state: ConversationState, business: BusinessSpec) -> bool:
    """Whether staff gave this lead an amount that the agent could contradict."""
    lines = (line for line in (*state.memory.by_sellers, *state.memory.immediate) if line.speaker == "seller")
    figures = (figure for line in lines for figure in figures_in(line.text, business.language))
    named = {f.value for f in figures if f.kind == "money" or (f.could_be_money and f.value > 31)}
    for offer in business.offers if named else ():
        for price in permitted_prices(offer, offer.name in state.progress.conceded):
            named -= {price.total, price.each}
    return bool(named)
