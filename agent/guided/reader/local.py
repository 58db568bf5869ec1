"""Reading with no language model: rules, the classifier, and the question last asked."""

from collections.abc import Sequence
from itertools import groupby

from agent.guided.reader import courtesies, needs, requests
from agent.guided.reader.clauses import Clause, bounded, cut
from agent.guided.reader.dates import call_back_at
from agent.guided.reader.facts import read_facts
from agent.guided.reader.features import concepts
from agent.guided.reader.language import detect_language
from agent.guided.reader.profile import CORRECTS, Answers, asked_key, is_discovering, read_answers
from agent.guided.reader.signals import Signals, before_any_offer, ranked
from agent.guided.reader.spelling import negated, phrases, plain
from agent.state import BusinessSpec, Context, ConversationState, Incoming, Reading
from leads.vocabulary import Signal, Stage

MOST_QUESTIONS = 3

_COMMITS = phrases("""
    fecho|fechamos|eu levo|levo (?:agora|hoje)|compro|assino
    (?:quero|vou|vamos) (?:fechar|assinar|contratar|levar|me matricular)
    (?:quero|queria|gostaria de|pode|quiero) (?:marcar|agendar|reservar)|(?:want|like) to book
    comprar (?:[oa]s?|ess[ea]|est[ea]|el|la)|buy (?:the|this|that)
    i will (?:take|buy|sign)|sign me up|it is a deal|(?:me )?lo (?:llevo|compro)|cierro|cerramos
""")
_CONDITION = phrases("se|if|si|com|with|con|por")
# Questions with nothing in them to look up.
_VAGUE = phrases("""
    (?:eu )?(?:quero|queria|gostaria de|quiero|quisiera|i (?:want|would like) to) (?:saber|know) (?:mais|mas|more)
    (?:me (?:fala|conta|explica)|tell me) (?:mais|more)|e o seu|and yours|y el tuyo
""")
_SELLS_TO_US = phrases(
    "(?:oferecer|apresentar) (?:\\w+ )?noss[oa]s?|parceria|represento|we offer|partnership|ofrecerles"
)
_NOT_LEFT_TO_CONTEXT = {Signal.OPT_OUT, Signal.HUMAN}


def read_locally(state: ConversationState, context: Context) -> Reading:
    messages = bounded(state.messages)
    clauses = cut(messages)
    scored = Signals(messages, clauses, context, expects_answer=bool(asked_key(state)) and is_discovering(state))
    answers = read_answers(state, context.shop, clauses, scored.of)
    signals = scored.found(_answering(state, context.shop, clauses, answers, scored))
    words = " ".join(clause.plain for clause in clauses)
    if is_discovering(state):
        signals = before_any_offer(signals, words) | scored.settled()
    language = detect_language(" ".join(message.text for message in messages), context.shop.language)

    unused = [clause for clause in clauses if clause not in answers.clauses]
    asks_price = any(map(requests.asks_price, clauses))
    # The "promoção" that someone hopes for at work is their goal.
    asks_discount = any(requests.asks_discount(clause) for clause in clauses if clause.asks or clause in unused)
    asks_if_bot = any(requests.ASKS_IF_BOT.search(clause.plain) for clause in clauses)
    counter_offer = requests.counter_offer(unused if is_discovering(state) else clauses)
    if is_discovering(state) and Signal.OBJECTION_PRICE not in signals:
        counter_offer = None
    resumes = any(map(_asks_to_resume, clauses))
    later = call_back_at(clauses, state.now, month_first=(language or context.shop.language) == "en")
    questions = _questions(clauses, scored, answers) or _implied_question(messages, signals, answers, state)

    if not scored.is_corrected():
        if asked_key(state) in answers.values:
            signals.discard(Signal.QUESTION)
        if questions:
            signals.add(Signal.QUESTION)
        if asks_if_bot and not any(
            scored.of(c) is Signal.HUMAN for c in clauses if not requests.ASKS_IF_BOT.search(c.plain)
        ):
            signals = signals - {Signal.HUMAN, Signal.OBJECTION_TRUST} | {Signal.QUESTION}
        if asks_price and not any(concepts()["support"].search(clause.plain) for clause in clauses):
            signals.discard(Signal.NOT_SALES)
        if asks_price and requests.QUOTE.search(words) and not _COMMITS.search(words):
            signals.discard(Signal.BUY)  # asking for a quote is not buying
        if counter_offer:
            signals.add(Signal.OBJECTION_PRICE)
        if (counter_offer or asks_discount) and _buys_on_condition(words):
            signals |= {Signal.OBJECTION_PRICE, Signal.BUY}
        if courtesies.NO_THANKS.fullmatch(words):
            signals.add(Signal.NOT_INTERESTED)
        if resumes and state.opted_out:
            signals = signals - {Signal.BUY, Signal.OPT_OUT} | scored.settled()
        if later:
            # "Me liga amanhã" puts the talk off; it neither asks for a person now nor ends it.
            signals = signals - {Signal.HUMAN, Signal.NOT_INTERESTED} | scored.settled()

    return Reading(
        signals=ranked(signals),
        values=tuple(answers.values.values()),
        questions=questions,
        offers=requests.mentioned_offers(context.shop.offers, clauses),
        language=language,
        greets=any(courtesies.GREETS.match(clause.plain) for clause in clauses),
        thanks=any(courtesies.THANKS.search(clause.plain) for clause in clauses),
        agrees=_agrees(messages, clauses, signals),
        asks_price=asks_price,
        asks_catalogue=any(requests.ASKS_CATALOGUE.search(clause.plain) for clause in clauses),
        asks_discount=asks_discount,
        asks_if_bot=asks_if_bot,
        asks_to_resume=Signal.OPT_OUT not in signals and resumes,
        counter_offer=counter_offer,
        call_back_at=None if Signal.OPT_OUT in signals else later,
        facts=read_facts(clauses),
        settled=tuple(signal for signal in Signal if signal in scored.settled()),
    )


def _answering(
    state: ConversationState, shop: BusinessSpec, clauses: Sequence[Clause], answers: Answers, scored: Signals
) -> set[Clause]:
    """The clauses that only tell us about the lead, however much they sound like buying, resisting or leaving."""
    asked = asked_key(state)
    answering = set()
    for clause in clauses:
        signal = scored.of(clause)
        if signal in _NOT_LEFT_TO_CONTEXT or (signal is Signal.NOT_SALES and _SELLS_TO_US.search(clause.plain)):
            continue
        if clause in answers.clauses and (asked or is_discovering(state)):
            # "Quero comprar um sofá" opens a talk; "quero comprar o Sofá Lisboa" could close one.
            really_buys = signal is Signal.BUY and (
                _COMMITS.search(clause.plain)
                or requests.mentioned_offers(shop.offers, [clause])
                or (state.current_stage is not Stage.QUALIFY and not CORRECTS.search(plain(clause.sentence)))
            )
            if not really_buys and not (signal.objection and not is_discovering(state)):
                answering.add(clause)
        elif asked and _declines_to_answer(clause):
            answering.add(clause)
    return answering


def _declines_to_answer(clause: Clause) -> bool:
    """A bare "não" or "não sei" is about our question; "não, obrigado" is about the sale."""
    says_no = courtesies.agreement(clause.plain) is False or courtesies.UNSURE.search(clause.plain)
    return bool(says_no) and not courtesies.THANKS.search(clause.sentence.lower())


def _questions(clauses: Sequence[Clause], scored: Signals, answers: Answers) -> tuple[str, ...]:
    questions = []
    for _, group in groupby(clauses, key=lambda clause: (clause.message_id, clause.sentence)):
        sentence = list(group)
        for index, clause in enumerate(sentence):
            is_request = requests.asks_price(clause) or requests.ASKS_CATALOGUE.search(clause.plain)
            # "Posso falar com alguém?" and "faz por 900?" are moves, with nothing to look up.
            is_move = scored.of(clause) in (Signal.HUMAN, Signal.OPT_OUT) and not requests.ASKS_IF_BOT.search(
                clause.plain
            )
            is_answer = clause in answers.clauses and len(clause.plain.split()) <= 2 and not is_request
            if (
                (
                    (clause.asks and not _VAGUE.fullmatch(clause.plain, courtesies.without_opening(clause.plain)))
                    or is_request
                )
                and not is_move
                and not is_answer
                and not requests.counter_offer([clause])
            ):
                # "E o frete, quanto fica?" needs the words before the comma.
                subject = [
                    each.text
                    for each in sentence[max(index - 1, 0) : index]
                    if len(clause.plain.split()) <= 3
                    and each not in answers.clauses
                    and needs.says_something(each)
                    and scored.of(each) in (Signal.OTHER, Signal.QUESTION)
                ]
                questions.append(", ".join([*subject, clause.part(courtesies.without_opening(clause.plain)).text]))
    return tuple(dict.fromkeys(filter(None, questions)))[-MOST_QUESTIONS:]


def _implied_question(
    messages: Sequence[Incoming], signals: set[Signal], answers: Answers, state: ConversationState
) -> tuple[str, ...]:
    """A message that only the classifier took for a question, such as "horário de sábado"."""
    if Signal.QUESTION not in signals or asked_key(state) in answers.values:
        return ()
    said = [clause.text for clause in cut(messages[-1:]) if needs.says_something(clause)]
    return (", ".join(said[-3:]),) if said else ()


def _buys_on_condition(text: str) -> bool:
    commits = _COMMITS.search(text)
    return bool(commits and not negated(text, commits.start(), 2) and _CONDITION.search(text))


def _agrees(messages: Sequence[Incoming], clauses: Sequence[Clause], signals: set[Signal]) -> bool | None:
    said = [
        answer for clause in clauses if not clause.asks and (answer := courtesies.agreement(clause.plain)) is not None
    ]

    if not clauses and messages and messages[-1].text.strip()[0] in "👍👌✅🤝👎":
        return "👎" not in messages[-1].text
    # "Ok, mas achei caro" is no yes.
    is_against = any(signal.objection or signal in (Signal.NOT_INTERESTED, Signal.OPT_OUT) for signal in signals)
    return False if False in said else True if said and not is_against else None


def _asks_to_resume(clause: Clause) -> bool:
    found = requests.ASKS_TO_RESUME.search(clause.plain)
    return bool(found and not negated(clause.plain, found.start(), 2))
