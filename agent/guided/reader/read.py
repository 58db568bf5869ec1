"""Reading with no language model: the last menu, the question last asked, the cues and the classifier."""

from collections.abc import Sequence
from dataclasses import replace

from agent.guided.reader import courtesies
from agent.guided.reader.amounts import counter_offer
from agent.guided.reader.bookings import with_booking
from agent.guided.reader.clauses import Clause, bounded, cut
from agent.guided.reader.dates import call_back_at, moment_in
from agent.guided.reader.hand_over import rule_met, seller_named_a_price
from agent.guided.reader.language import detect_language
from agent.guided.reader.orders import with_order
from agent.guided.reader.picks import picked
from agent.guided.reader.profile import Answers, asked_field, read_answers
from agent.guided.reader.signals import Signals, borne_out, opts_out_somewhere
from agent.guided.reader.spelling import negated, plain
from agent.guided.subjects import naming_words, stems, subject_of, wanted_in
from agent.guided.words import affirms, cue
from agent.state import BusinessSpec, Context, ConversationState, Reading
from leads.funnel import EARLY
from leads.offers import OfferSpec
from leads.progress import Choice
from leads.vocabulary import HandoffReason, Outcome, Signal, ranked

MOST_QUESTIONS = 3
_PLAIN = (Signal.OTHER, Signal.QUESTION)


def read(state: ConversationState, context: Context) -> Reading:
    messages = bounded(state.messages)
    choice = picked(messages[-1].text, state.progress.choices) if messages else None
    reading = _read_words(replace(state, messages=state.messages[:-1]) if choice else state, context)
    if choice:
        reading = _with_pick(reading, choice, plain(messages[-1].text))
    elif _is_a_wish(reading, state):
        reading = replace(reading, signals=ranked({*reading.signals, Signal.BUY}))
    reading = with_booking(reading, state, context.business)
    reading = reading if reading.booking.says_anything else with_order(reading, state, context.business)
    if opts_out_somewhere(state.messages, context):
        reading = replace(reading, signals=ranked({*reading.signals, Signal.OPT_OUT}), resumes=False)
    if not reading.rule and _talks_terms(reading, state) and seller_named_a_price(state, context.business):
        return replace(reading, rule=HandoffReason.SELLER_TERMS)
    return reading


def _is_a_wish(reading: Reading, state: ConversationState) -> bool:
    """A yes to a campaign, or a "quero" from a lead who had ended and was asked nothing."""
    if not reading.agrees or reading.questions or reading.takes_leave:
        return False
    has_ended = state.outcome is not Outcome.OPEN and not state.progress.awaiting
    return state.progress.awaiting == "campaign" or (has_ended and bool(cue("takes").search(plain(state.lead_text))))


def _talks_terms(reading: Reading, state: ConversationState) -> bool:
    asks = any(cue(name).search(plain(question)) for question in reading.questions for name in ("price", "terms"))
    accepts = reading.agrees and state.progress.awaiting == "next_step"
    return bool(asks or accepts or {Signal.BUY, Signal.OBJECTION_PRICE} & set(reading.signals))


def _with_pick(reading: Reading, choice: Choice, words: str) -> Reading:
    signal = Signal.HUMAN if choice.kind == "person" else Signal.OTHER
    if choice.kind == "offer":
        reading = replace(reading, offers=(choice.key,), search="")
        signal = Signal.BUY if cue("commits").search(words) else signal
    return replace(reading, picked=choice, signals=ranked({*reading.signals, signal}), takes_leave=False)


def _read_words(state: ConversationState, context: Context) -> Reading:
    business, messages = context.business, bounded(state.messages)
    clauses = cut(messages)
    words = " ".join(clause.plain for clause in clauses)
    language = detect_language(" ".join(message.text for message in messages), business.language)
    spoken = language or state.progress.language or business.language
    is_early = state.current_stage in EARLY
    asked = asked_field(state, business)
    scored = Signals(messages, clauses, context, expects_answer=bool(asked))
    answers = read_answers(state, business, clauses, scored.of)
    signals = scored.found(answers.clauses)
    if is_early or answers.clauses:
        signals = borne_out(signals, words)
    bid = counter_offer(answers.left, spoken) if not is_early or Signal.OBJECTION_PRICE in signals else None
    later = call_back_at(clauses, state.now, spoken)
    if state.progress.awaiting == "day" and not any(clause.asks for clause in clauses):
        later = later or moment_in(words, state.now, spoken)
    resumes = state.opted_out and affirms("resume", words)
    questions = _questions(answers, scored, signals, spoken)
    offers, search = _wanted(state, business, clauses, answers, buys=Signal.BUY in signals)
    search = search if ranked(signals)[0] is Signal.BUY or (signals <= set(_PLAIN) and not questions) else ""

    if not scored.is_corrected():
        signals = _in_context(signals, clauses, scored, haggles=bid is not None, is_lead=bool(asked or answers.clauses))
        signals |= {Signal.QUESTION} if questions else set()
        is_browsing = not (state.progress.pitched or cue("commits").search(words)) and wanted_in(words)
        if (search and business.offers) or (is_browsing and is_early):
            # Of something that we have yet to find, or to show. Beside such a wish, a refusal is of one offer only.
            signals -= {Signal.BUY, Signal.NOT_INTERESTED} if search else {Signal.BUY}
        if resumes:
            signals -= {Signal.BUY, Signal.OPT_OUT}
        if later:
            signals -= {Signal.HUMAN, Signal.NOT_INTERESTED}  # "me liga amanhã" only puts the talk off
    signals |= scored.settled()
    # A lead who is buying picks from the offers, and is spared the optional questions that would choose one.
    deciding = {c.field for offer in business.offers for c in offer.suits} - {*state.lead_profile, *answers.values}
    optional = tuple(field.key for field in business.playbook.fields if field.key in deciding and not field.required)
    is_courtesy = all(courtesies.is_small_talk(clause.plain) for clause in clauses)
    return Reading(
        signals=ranked(signals),
        questions=questions,
        values=tuple(answers.values.values()),
        declined=answers.declined + (optional if ranked(signals)[0] is Signal.BUY else ()),
        offers=offers,
        search=search,
        agrees=None if search and business.offers else _agrees(state, clauses, signals),
        counter_offer=bid if Signal.OBJECTION_PRICE in signals else None,
        call_back_at=None if Signal.OPT_OUT in signals else later,
        rule=rule_met(state, business, clauses, answers.clauses, scored.complaint()),
        language=language,
        greets=any(courtesies.GREETS.match(clause.plain) for clause in clauses),
        takes_leave=is_courtesy and bool(courtesies.THANKS.search(words) or cue("goodbye").search(words)),
        resumes=resumes and Signal.OPT_OUT not in signals,
    )


def _in_context(
    signals: set[Signal], clauses: Sequence[Clause], scored: Signals, *, haggles: bool, is_lead: bool
) -> set[Signal]:
    """The classifier's signals, mended where a cue says more. `is_lead`: they answer us, or tell of themselves."""
    words = " ".join(clause.plain for clause in clauses)
    commits = affirms("commits", words)
    others = [clause for clause in clauses if not cue("bot").search(clause.plain)]
    if others != list(clauses) and not any(scored.of(clause) is Signal.HUMAN for clause in others):
        signals = signals - {Signal.HUMAN, Signal.OBJECTION_TRUST}
    if is_lead or any(clause.asks and cue("price").search(clause.plain) for clause in clauses):
        signals = signals - ({Signal.NOT_SALES} if not cue("other_business").search(words) else set())
    if not commits and any(scored.of(c) is Signal.NOT_INTERESTED and cue("leaves").search(c.plain) for c in clauses):
        signals = signals - {Signal.BUY} | {Signal.NOT_INTERESTED} if Signal.BUY in signals else signals
    if haggles:
        signals = signals | {Signal.OBJECTION_PRICE}
    on_condition = Signal.OBJECTION_PRICE in signals and cue("condition").search(words)
    if commits and (on_condition or courtesies.is_small_talk(words)):
        signals = signals | {Signal.BUY}
    return signals | ({Signal.NOT_INTERESTED} if courtesies.NO_THANKS.fullmatch(words) else set())


def _questions(answers: Answers, scored: Signals, signals: set[Signal], language: str) -> tuple[str, ...]:
    """Each with the words that lead up to it. "Posso falar com alguém?" and "faz por 900?" are moves, not questions."""
    questions: list[list[Clause]] = []
    before: list[Clause] = []
    for clause in answers.left:
        signal, opens = scored.of(clause), Clause(clause.plain).asks or _is_request(clause.plain)
        is_move = (signal not in _PLAIN and signal in signals) or bool(counter_offer([clause], language))
        is_move = is_move and not (signal is Signal.BUY and clause.asks and naming_words(clause.plain))
        if cue("bot").search(clause.plain):
            questions.append([clause])
        elif is_move or courtesies.is_small_talk(clause.plain):
            continue
        elif not (clause.asks or opens):
            before.append(clause)
        elif questions and questions[-1][-1].sentence == clause.sentence and not opens:
            questions[-1] += [*before, clause]
            before = []
        else:
            questions.append([*before[-2:], clause])
            before = []
    if questions:
        questions[-1] += [clause for clause in before if clause.sentence == questions[-1][-1].sentence]
    elif before and Signal.QUESTION in signals:
        questions = [before[-3:]]  # one that only the classifier saw, such as "horário de sábado"
    return tuple(dict.fromkeys(", ".join(clause.text for clause in each) for each in questions))[-MOST_QUESTIONS:]


def _is_request(text: str) -> bool:
    """A bare "valores" or "me manda o catálogo"."""
    found = next(filter(None, (cue(name).search(text) for name in ("price", "catalogue", "cheapest"))), None)
    return bool(found and not naming_words(text[: found.start()]) and not negated(text, len(text)))


def _wanted(
    state: ConversationState, business: BusinessSpec, clauses: Sequence[Clause], answers: Answers, *, buys: bool
) -> tuple[tuple[str, ...], str]:
    """The offers that the lead means, or else the other thing that they are after."""
    offers: list[OfferSpec] = []
    search = ""
    for clause in dict.fromkeys([*clauses, *answers.left]):
        span = wanted_in(clause.plain)
        words = clause.typed(*span) if span else clause.text
        subject = subject_of(words, business)
        meant = subject.meant(state.progress.named_offer)
        # "A capa do sofá" is no sofa, to want or to price. "O anual tem multa?" is still about that offer.
        is_it = all(subject.rest <= stems(offer.description, business.language) for offer in meant)
        is_it = not subject.rest if subject.asks_price else is_it or bool(subject.named and not span)
        if clause in answers.clauses:
            offers += [] if subject.rest else subject.named
        elif business.offers[1:] and not subject.named and cue("another").search(clause.plain):
            search = clause.text
        elif negated(clause.plain, len(clause.plain), 6) and not (clause.asks or span):
            is_in_hand = any(offer.name == state.progress.named_offer for offer in meant)
            search = words if is_in_hand and (buys or not subject.rest) else search
        elif is_it and (subject.named or len(meant) == 1):
            offers += meant
        elif span or subject.off_sale or (meant and not subject.rest):
            search = words
    return tuple(dict.fromkeys(offer.name for offer in offers)), "" if offers else search


def _agrees(state: ConversationState, clauses: Sequence[Clause], signals: set[Signal]) -> bool | None:
    if not clauses and state.lead_text.strip()[:1] in tuple("👍👌✅🤝👎"):
        return "👎" not in state.lead_text
    said = {courtesies.agreement(clause.plain) for clause in clauses if not clause.asks}
    # "Ok, mas achei caro" is no yes.
    is_against = any(signal.objection or signal in (Signal.NOT_INTERESTED, Signal.OPT_OUT) for signal in signals)
    return False if False in said else True if True in said and not is_against else None
