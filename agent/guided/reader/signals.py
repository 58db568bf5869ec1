"""The signals of a burst, from staff's corrections, the rules and the classifier, in that order of trust."""

import math
from collections.abc import Sequence

from agent.guided.reader.classifier import Scores, classify, corrected
from agent.guided.reader.clauses import Clause, all_clauses, cut, sentences
from agent.guided.reader.consent import may_opt_out, sure_opt_outs
from agent.guided.reader.courtesies import is_small_talk
from agent.guided.reader.features import concepts
from agent.guided.reader.spelling import plain
from agent.guided.words import cue
from agent.state import Context, Incoming
from leads.vocabulary import Signal, ranked

MOST_EMBEDDED = 8
LONG_BURST = 400  # characters, past which an opt-out would drown in the rest
# A signal that silences the agent or ends the talk needs more than being the likeliest.
_NEEDED = {Signal.OPT_OUT: 0.65, Signal.NOT_INTERESTED: 0.3, Signal.NOT_SALES: 0.3, Signal.HUMAN: 0.3, Signal.BUY: 0.3}
_NEEDED_OTHERWISE = 0.2
# They also need a word of the right kind: "quero falar inglês" has none about a person.
_SUPPORT = {
    Signal.HUMAN: ("person", "talk", "machine"),
    Signal.NOT_INTERESTED: ("refusal", "negation", "done"),
    Signal.NOT_SALES: ("support", "outsider"),
}
_NEEDED_WITHOUT_SUPPORT = 0.6
# A question is a plain question unless it holds a word of another signal's kind and the classifier is fairly sure.
_SUPPORT_IN_A_QUESTION = _SUPPORT | {
    Signal.OBJECTION_PRICE: ("dear", "means", "cheaper"),
    Signal.OBJECTION_TIMING: ("think", "later"),
    Signal.OBJECTION_TRUST: ("distrust",),
    Signal.OBJECTION_AUTHORITY: ("approval",),
    Signal.OBJECTION_COMPETITOR: ("rival",),
    Signal.OBJECTION_FIT: ("negation",),
    Signal.BUY: ("commit", "payment"),
}
_SUPPORT_EARLY = {signal: kinds for signal, kinds in _SUPPORT_IN_A_QUESTION.items() if signal.objection} | {
    Signal.OBJECTION_TIMING: ("think", "later", "now"),
    Signal.OBJECTION_FIT: ("fit",),
    Signal.NOT_INTERESTED: ("refusal", "done"),
}
_RULED_OUT_BY = {Signal.NOT_INTERESTED: "refuses_something_else", Signal.HUMAN: "no_person"}
_NEEDED_OF_A_QUESTION = {True: 0.45, False: 0.8}  # with such a word, and without
# A clause is read without its neighbours, so it adds a signal only when there is little doubt.
_NEEDED_OF_A_CLAUSE = 0.8


def surely_opts_out(messages: Sequence[Incoming], context: Context) -> bool:
    """Whether any clause of a burst, however long, is unmistakably an opt-out that staff have not read otherwise."""
    ids = {clause.message_id for clause in sure_opt_outs(all_clauses(messages))}
    by_staff = (corrected(message.text, context.examples) for message in messages if message.id in ids)
    return any(signal in (None, Signal.OPT_OUT) for signal in by_staff)


def opts_out_somewhere(messages: Sequence[Incoming], context: Context) -> bool:
    """A long burst is not read whole, so each sentence that may be an opt-out is judged by itself."""
    if len(messages) <= MOST_EMBEDDED and sum(len(message.text) for message in messages) <= LONG_BURST:
        return False
    doubtful = [
        sentence
        for message in messages
        for sentence in sentences(message.text)
        if may_opt_out(plain(sentence)) and not corrected(message.text, context.examples)
    ]
    texts = [sentence[-LONG_BURST:] for sentence in dict.fromkeys(doubtful)]
    scores = classify(texts[:MOST_EMBEDDED], context.embed) + classify(texts[MOST_EMBEDDED:], None)
    return Signal.OPT_OUT in map(_likeliest, texts, scores) or surely_opts_out(messages, context)


def borne_out(signals: set[Signal], words: str) -> set[Signal]:
    """With nothing yet to resist or refuse, only a message that has a word of the kind does so."""
    unsupported = (s for s, kinds in _SUPPORT_EARLY.items() if not any(concepts()[k].search(words) for k in kinds))
    return signals - set(unsupported)


class Signals:
    """Scores every message and clause of a burst with one call for embeddings."""

    def __init__(
        self, messages: Sequence[Incoming], clauses: Sequence[Clause], context: Context, *, expects_answer: bool
    ) -> None:
        # What follows our question is most likely its answer, whatever it resembles.
        self._needed = 0.8 if expects_answer else 0.5
        self._messages, self._clauses = messages, clauses
        self._staff = {message.id: corrected(message.text, context.examples) for message in messages}
        self._by_rule = {clause: Signal.HUMAN for clause in clauses if cue("a_person").fullmatch(clause.plain)}
        self._by_rule |= dict.fromkeys(sure_opt_outs(clauses), Signal.OPT_OUT)
        # A complaint is often told over several messages. One that staff gave a signal of the sale is none.
        self._told = "\n".join(m.text for m in messages if self._staff[m.id] in (None, Signal.NOT_SALES))
        texts = [self._told, *(message.text for message in reversed(messages)), *(clause.text for clause in clauses)]
        texts = [text for text in dict.fromkeys(texts) if _can_signal(Clause(text).plain)]
        scores = classify(texts[:MOST_EMBEDDED], context.embed) + classify(texts[MOST_EMBEDDED:], None)
        self._scores = dict(zip(texts, scores, strict=True))

    def settled(self) -> set[Signal]:
        """What staff or a rule decided, which no context overturns."""
        by_rule = [self._by_rule.get(clause) for clause in self._clauses if not self._staff[clause.message_id]]
        return {signal for signal in (*self._staff.values(), *by_rule) if signal}

    def is_corrected(self) -> bool:
        return bool(self._staff) and all(self._staff.values())

    def complaint(self) -> float:
        """To grumble about the price is an objection, which the agent answers."""
        scores = self._scores.get(self._told)
        return scores.complaint if scores and scores[Signal.OBJECTION_PRICE] < 0.5 else -math.inf

    def of(self, clause: Clause) -> Signal:
        if settled := self._staff.get(clause.message_id) or self._by_rule.get(clause):
            return settled
        # What is left of a clause after a name was not scored with the rest.
        scores = self._scores.get(clause.text) or classify([clause.text], None)[0]
        signal = _likeliest(clause.text, scores)
        return signal if scores[signal] >= self._needed and _can_signal(clause.plain) else Signal.OTHER

    def found(self, answering: set[Clause]) -> set[Signal]:
        """All signals, leaving out those of clauses that merely answer the agent."""
        signals = self.settled()
        for message in self._messages:
            if self._staff[message.id]:
                continue
            clauses = [clause for clause in self._clauses if clause.message_id == message.id]
            rest = [clause for clause in clauses if clause not in answering]
            if len(rest) < len(clauses):
                signals.update(map(self.of, rest))
            elif scores := self._scores.get(message.text):
                whole = _likeliest(message.text, scores)
                signals |= {whole} | self._further(whole, scores, clauses)
        return signals

    def _further(self, whole: Signal, scores: Scores, clauses: Sequence[Clause]) -> set[Signal]:
        further: set[Signal] = set()
        for clause in clauses:
            signal = self.of(clause)
            # "Achei caro. Tem garantia?" is a question as a whole, which says nothing against its first half.
            is_aside = whole is Signal.QUESTION and not clause.asks and _has_word_of(signal, clause.plain)
            is_sure = is_aside or self._scores.get(clause.text, Scores()).get(signal, 0) >= _NEEDED_OF_A_CLAUSE
            # In "achei caro, mas vou levar" the whole message has the last word on which signal leads.
            outranks = ranked({whole, signal})[0] is not whole and not (whole.objection and signal.objection)
            # Nor does one clause opt out when the whole message does not: "não manda mais nada, vou levar".
            may_lead = not outranks or scores[signal] >= 0.15 or whole in (Signal.QUESTION, Signal.OTHER)
            if signal is not Signal.OPT_OUT and is_sure and may_lead:
                further.add(signal)
        return further


def _can_signal(words: str) -> bool:
    """A courtesy, a bare number and the word that brings up the menu give the classifier nothing to go by."""
    return any(map(str.isalpha, words)) and not is_small_talk(words) and not cue("catalogue").fullmatch(words)


def _likeliest(text: str, scores: Scores) -> Signal:
    words = Clause(text).plain
    asks = any(clause.asks for clause in cut([Incoming(0, text)])[-1:])
    for signal in sorted(scores, key=lambda signal: -scores[signal])[:2]:
        if scores[signal] >= _needed(signal, words, asks=asks):
            return signal
    return Signal.OTHER


def _has_word_of(signal: Signal, words: str) -> bool:
    return any(concepts()[kind].search(words) for kind in _SUPPORT_IN_A_QUESTION.get(signal, ()))


def _needed(signal: Signal, words: str, *, asks: bool) -> float:
    kinds = (_SUPPORT_IN_A_QUESTION if asks else _SUPPORT).get(signal)
    is_supported = not kinds or _has_word_of(signal, words)
    if signal is Signal.OPT_OUT:
        return _NEEDED[signal] if may_opt_out(words) else math.inf
    if signal in _RULED_OUT_BY and cue(_RULED_OUT_BY[signal]).search(words):
        return math.inf
    needed = _NEEDED.get(signal, _NEEDED_OTHERWISE) if is_supported else _NEEDED_WITHOUT_SUPPORT
    return max(needed, _NEEDED_OF_A_QUESTION[is_supported]) if asks and kinds else needed
