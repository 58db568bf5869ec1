"""The funnel's rules, as pure functions: where a lead stands and what was heard give one decision."""

from collections.abc import Sequence
from dataclasses import replace

from leads.decision import Decision, FunnelState, Heard, Task, Told
from leads.offers import OfferSpec
from leads.playbook import PlaybookSpec
from leads.pricing import best_within, permitted_prices
from leads.progress import VAIN_ASKS, Progress, one_more
from leads.qualifying import failed_rules, known, match_offer, open_fields
from leads.vocabulary import URGENT, HandledBy, HandoffReason, Kind, MoveReason, ObjectionKind, Outcome, Signal, Stage

OBJECTION_LIMIT = 3
UNANSWERED_LIMIT = 2
PROPOSAL_LIMIT = 3
REMARK_LIMIT = 3  # of a waiting lead, in a row
EARLY = (Stage.QUALIFY, Stage.UNDERSTAND)
# A lead who already waits is handed over afresh only for a reason that stands earlier here.
_GRAVEST_FIRST = (*URGENT, HandoffReason.COMPLAINT, HandoffReason.PAYMENT_CLAIMED, HandoffReason.BUSINESS_RULE)
_SELLING = (Task.ASK, Task.CHOOSE, Task.PITCH, Task.PROPOSE, Task.PROBE, Task.ANSWER_OBJECTION, Task.STAND_BY)


def decide(playbook: PlaybookSpec, offers: Sequence[OfferSpec], lead: FunnelState, heard: Heard) -> Decision:
    decision = Decision(stage=lead.stage, progress=lead.progress)
    if Signal.OPT_OUT in heard.signals and not lead.opted_out and lead.kind is not Kind.IGNORED:
        return replace(decision, task=Task.OPT_OUT, handoff=heard.rule)
    if lead.kind is Kind.IGNORED or lead.handled_by is HandledBy.HUMAN or (lead.opted_out and not heard.resumes):
        return decision
    if lead.handled_by is HandledBy.AGENT and _shows_fresh_interest(playbook, lead, heard):
        decision = replace(decision, progress=lead.progress.new_cycle(), new_cycle=True)
        decision = decision.moved(lead, Stage.QUALIFY, MoveReason.NEW_CYCLE)
    decision = replace(decision, progress=_take_stock(decision.progress, offers, heard))
    profile = known(lead.profile, decision.progress)
    decision = replace(decision, match=match_offer(playbook, offers, profile, decision.progress))
    lead = replace(lead, profile=profile)
    decision = (
        _outside_the_funnel(decision, lead, heard)
        or _qualify(decision, playbook, lead, heard)
        or _sell(decision, playbook, offers, lead, heard)
    )
    progress = decision.progress
    may_give_up = lead.handled_by is HandledBy.AGENT and decision.task in (*_SELLING, Task.INFORM)
    last_chance = progress.unanswered_in_a_row + 1 >= UNANSWERED_LIMIT and not progress.wants_to_buy
    return replace(decision, hands_over_if_stuck=may_give_up and last_chance and heard.asks)


def after_reply(decision: Decision, lead: FunnelState, heard: Heard, told: Told) -> Decision:
    """The rules that turn on what the reply said."""
    progress = decision.progress
    decision = decision.noting(shown=list(told.shown), last_asked=told.asked)
    if told.asked:
        decision = decision.noting(times_asked=one_more(progress.times_asked, told.asked))
    if heard.asks:
        decision = decision.noting(unanswered_in_a_row=progress.unanswered_in_a_row + 1 if told.stuck else 0)
    if told.stuck and decision.hands_over_if_stuck:
        return decision.handing_over(HandoffReason.NO_ANSWER)
    if decision.task not in _SELLING:
        return decision
    if told.shown:
        in_hand = progress.named_offer if progress.named_offer in told.shown else ""
        in_hand = told.shown[0] if len(told.shown) == 1 else in_hand
        offer = next((offer for offer in decision.match.candidates if offer.name == in_hand), None)
        decision = replace(decision, match=replace(decision.match, offer=offer))
        pitched = list(dict.fromkeys([*progress.pitched, *told.shown]))
        decision = decision.noting(named_offer=in_hand, topic="", pitched=pitched)
    if told.quoted_price and decision.stage in EARLY:
        return decision.moved(lead, Stage.PRESENT, MoveReason.PRICE_QUOTED)
    return decision


def closing_link(playbook: PlaybookSpec, offer: OfferSpec | None) -> str:
    """Empty when a seller closes."""
    return ((offer and offer.link) or playbook.closing.link) if playbook.closing.by == "link" else ""


def _shows_fresh_interest(playbook: PlaybookSpec, lead: FunnelState, heard: Heard) -> bool:
    if lead.outcome is Outcome.OPEN or heard.rule or heard.top in (Signal.NOT_INTERESTED, Signal.NOT_SALES):
        return False
    if lead.outcome is Outcome.WON or lead.kind is Kind.CUSTOMER:
        return heard.top is Signal.BUY
    if lead.outcome is Outcome.DISQUALIFIED and failed_rules(playbook, lead.profile):
        return False
    if Signal.BUY in heard.signals or heard.asks or heard.changed or heard.offers or heard.resumes or heard.call_back:
        return True
    # A lead who merely went quiet was never told goodbye, so nearly any word from them is a return.
    return not heard.takes_leave and (heard.greets or not lead.progress.farewells)


def _take_stock(progress: Progress, offers: Sequence[OfferSpec], heard: Heard) -> Progress:
    in_vain = progress.asked_in_vain
    if progress.last_asked and not (heard.given or heard.asks or heard.unreadable or heard.call_back):
        in_vain = one_more(in_vain, progress.last_asked)
    progress = progress.but(
        denied=[key for key in progress.denied if key not in heard.given],
        asked_in_vain=in_vain | dict.fromkeys(heard.declined, VAIN_ASKS),
    )
    if len(heard.offers) == 1:
        proposals = progress.proposals if heard.asks else 0  # a pick earns a next step, however many came before
        return progress.but(named_offer=heard.offers[0], taking=[], topic="", proposals=proposals)
    if heard.offers and heard.top is Signal.BUY:
        return progress.but(named_offer=heard.offers[0], taking=list(heard.offers), topic="")
    if heard.wants and not heard.offers:
        return progress.but(named_offer="", taking=[], topic=heard.wants, wants_to_buy=False)
    deciding = {condition.field for offer in offers for condition in offer.suits}
    if progress.pitched and heard.changed & deciding and not progress.wants_to_buy:
        return progress.but(named_offer="", taking=[])
    return progress


def _outside_the_funnel(decision: Decision, lead: FunnelState, heard: Heard) -> Decision | None:
    if lead.handled_by is HandledBy.WAITING:
        return _while_waiting(decision, lead, heard)
    if heard.rule:
        return decision.handing_over(heard.rule)
    ended = lead.outcome is not Outcome.OPEN and not decision.new_cycle
    has_bought = lead.kind is Kind.CUSTOMER or (ended and lead.outcome is Outcome.WON)
    if heard.top is Signal.HUMAN:
        return decision.handing_over(HandoffReason.ASKED_FOR_PERSON)
    if heard.top is Signal.NOT_SALES:
        return decision.handing_over(HandoffReason.CUSTOMER if has_bought else HandoffReason.NOT_SALES)
    if heard.unreadable:
        return decision.to(Task.ASK_FOR_TEXT)
    if has_bought and (ended or not _wants_to_buy(decision.progress, heard)):
        return _last_word(decision) if heard.takes_leave else decision.noting(farewells=0).to(Task.INFORM)
    if ended:
        goes_on = heard.asks or heard.greets or heard.top is Signal.BUY
        return decision.to(Task.INFORM) if goes_on else _last_word(decision)
    if heard.top is Signal.NOT_INTERESTED and not decision.progress.confirming:
        return decision.noting(farewells=1).to(Task.LOSE)
    return None


def _while_waiting(decision: Decision, lead: FunnelState, heard: Heard) -> Decision:
    gravity = {reason: -place for place, reason in enumerate(_GRAVEST_FIRST)}
    if heard.rule in gravity and (lead.waiting_for not in gravity or gravity[heard.rule] > gravity[lead.waiting_for]):
        return decision.handing_over(heard.rule)
    if heard.top.objection and lead.waiting_for is HandoffReason.READY_TO_CLOSE:  # second thoughts, before staff came
        haggled = [decision.match.offer.name] if decision.match.offer and heard.top is Signal.OBJECTION_PRICE else []
        decision = replace(decision, objection=heard.top.objection)
        return decision.noting(conceded=sorted({*decision.progress.conceded, *haggled})).to(Task.ANSWER_OBJECTION)
    says_more = heard.asks or heard.given or heard.offers or heard.wants or heard.rule or heard.top is Signal.BUY
    if says_more:
        return decision.noting(farewells=0).to(Task.INFORM)
    # One "ok, obrigada" gets a word back, and a second does not. Other remarks may answer a question of ours.
    farewells = decision.progress.farewells
    if farewells < (1 if heard.takes_leave else REMARK_LIMIT * heard.understood):
        return decision.noting(farewells=farewells + 1).to(Task.INFORM)
    return decision


def _last_word(decision: Decision) -> Decision:
    farewells = decision.progress.farewells
    return decision.noting(farewells=farewells + 1).to(Task.COURTESY if farewells < 2 else Task.SILENCE)


def _qualify(decision: Decision, playbook: PlaybookSpec, lead: FunnelState, heard: Heard) -> Decision | None:
    """Confirm a value that fails a rule, and end only then. Staff may have moved a lead on despite an old value."""
    progress = decision.progress
    everything = decision.stage is Stage.QUALIFY or (_wants_to_buy(progress, heard) and decision.stage != Stage.CLOSE)
    failing = [rule.field for rule in failed_rules(playbook, lead.profile)]
    key = next((key for key in failing if everything or key in heard.changed or key == progress.confirming), "")
    if not key:
        return None
    if key != progress.confirming or key in heard.changed or progress.awaiting != "confirmation":
        return decision.noting(confirming=key, unconfirmed=0).to(Task.CONFIRM, key)
    if heard.agrees is False and key not in heard.given:
        if key in lead.staff_fields:
            return decision.handing_over(HandoffReason.MISSING_FIELD)
        return decision.noting(confirming="", denied=[*progress.denied, key]).to(Task.ASK, key)
    unconfirmed = progress.unconfirmed + (not heard.asks)
    leaves = heard.takes_leave or heard.top is Signal.NOT_INTERESTED
    if heard.agrees or leaves or key in heard.given or unconfirmed >= VAIN_ASKS:
        return decision.noting(confirming="", farewells=1).to(Task.DISQUALIFY, key)
    return decision.noting(unconfirmed=unconfirmed).to(Task.CONFIRM, key)


def _wants_to_buy(progress: Progress, heard: Heard) -> bool:
    if heard.top.objection:
        return False
    accepts = progress.awaiting == "next_step" and heard.agrees is True and not (heard.asks or heard.call_back)
    switches = (
        progress.closed is not None and len(heard.offers) == 1 and not heard.asks and heard.offers[0] != progress.closed
    )
    return heard.top is Signal.BUY or accepts or switches or progress.wants_to_buy


def _sell(
    decision: Decision, playbook: PlaybookSpec, offers: Sequence[OfferSpec], lead: FunnelState, heard: Heard
) -> Decision:
    buying = _wants_to_buy(decision.progress, heard)
    decision = _weigh_resistance(decision.noting(confirming="", wants_to_buy=buying), lead, heard)
    progress = decision.progress
    if _is_deadlocked(decision, heard):
        return decision.handing_over(HandoffReason.REPEATED_OBJECTION)
    if heard.call_back and heard.top is not Signal.BUY:
        return decision.noting(wants_to_buy=False).to(Task.CALL_BACK)
    if progress.awaiting == "call_back" and not (buying or heard.asks or heard.given or heard.greets):
        return decision.to(Task.STAND_BY)
    if decision.objection and decision.stage not in EARLY:
        return decision.to(Task.ANSWER_OBJECTION)
    if not buying:
        decision = _advance(decision, playbook, lead, heard)
    if offers and not progress.topic and (buying or decision.stage not in EARLY):
        suitable = {offer.name for offer in decision.match.candidates}
        if not suitable or (heard.top is Signal.BUY and heard.offers and not suitable & set(heard.offers)):
            return decision.handing_over(HandoffReason.NO_OFFER_FITS)
    if buying or (decision.stage is Stage.CLOSE and progress.closed is None):
        return _close(decision, playbook, lead, heard)
    if decision.stage in EARLY:
        fields = [field for field in open_fields(playbook, lead.profile, progress) if field.stage == decision.stage]
        # A lead who keeps asking instead of answering hears another question rather than the same one again.
        keys = sorted((field.key for field in fields), key=lambda key: progress.times_asked.get(key, 0) // VAIN_ASKS)
        return decision.to(Task.ASK, keys[0]) if keys else decision.to(Task.STAND_BY)
    return _present(decision, heard)


def _is_deadlocked(decision: Decision, heard: Heard) -> bool:
    """The same objection a third time, unless it comes with a way out: a date, or a price that we may accept."""
    if not decision.objection or decision.progress.objection_counts[decision.objection] < OBJECTION_LIMIT:
        return False
    offer = decision.match.offer
    prices = permitted_prices(offer, offer.name in decision.progress.conceded) if offer else []
    return not (heard.call_back or (heard.counter_offer and best_within(prices, heard.counter_offer)))


def _weigh_resistance(decision: Decision, lead: FunnelState, heard: Heard) -> Decision:
    progress = decision.progress
    if kind := heard.top.objection:
        decision = replace(decision, objection=kind).noting(objection_counts=one_more(progress.objection_counts, kind))
        if decision.stage in EARLY:
            return decision
        if kind is ObjectionKind.PRICE and (offer := decision.match.offer):
            decision = decision.noting(conceded=sorted({*progress.conceded, offer.name}))
        return decision.noting(proposals=0).moved(lead, Stage.OBJECTION, MoveReason.RESISTED)
    # A question moves the talk on, but settles nothing: the same objection after it still counts.
    settled = progress.wants_to_buy or heard.agrees is True or (decision.stage in EARLY and bool(heard.given))
    if settled and progress.objection_counts:
        decision = replace(decision, resolved=True).noting(objection_counts={})
    goes_on = settled or heard.asks or heard.given or heard.offers
    if decision.stage is Stage.OBJECTION and goes_on and not progress.wants_to_buy:
        return decision.moved(lead, Stage.PRESENT, MoveReason.WENT_ON)
    return decision


def _advance(decision: Decision, playbook: PlaybookSpec, lead: FunnelState, heard: Heard) -> Decision:
    unfinished = {field.stage for field in open_fields(playbook, lead.profile, decision.progress)}
    for stage, following in ((Stage.QUALIFY, Stage.UNDERSTAND), (Stage.UNDERSTAND, Stage.PRESENT)):
        if decision.stage is stage and stage not in unfinished:
            decision = decision.moved(lead, following, MoveReason.FIELDS_KNOWN)
    if heard.offers and decision.stage in EARLY:
        return decision.moved(lead, Stage.PRESENT, MoveReason.NAMED_OFFER)
    return decision


def _present(decision: Decision, heard: Heard) -> Decision:
    progress, match = decision.progress, decision.match
    if match.missing:
        return decision.to(Task.ASK, match.missing[0])
    name = match.offer.name if match.offer else ""
    if decision.stage is Stage.CLOSE and progress.closed == name:
        return decision.to(Task.STAND_BY)
    if (name not in progress.pitched) if match.offer else not progress.pitched:
        return decision.noting(pitched=[*progress.pitched, name], proposals=0).to(Task.PITCH)
    holds_back = not heard.asks and (heard.agrees is False or decision.stage is Stage.OBJECTION)
    has_had_enough = heard.takes_leave or (holds_back and progress.awaiting == "doubt")
    if has_had_enough or (progress.proposals >= PROPOSAL_LIMIT and not heard.agrees):
        return decision.to(Task.STAND_BY)
    task = Task.PROBE if holds_back else Task.CHOOSE if _has_yet_to_pick(decision) else Task.PROPOSE
    return decision.noting(proposals=progress.proposals + 1).to(task)


def _has_yet_to_pick(decision: Decision) -> bool:
    return bool(decision.match.candidates) and not (decision.match.offer or decision.progress.topic)


def _close(decision: Decision, playbook: PlaybookSpec, lead: FunnelState, heard: Heard) -> Decision:
    progress, match = decision.progress, decision.match
    if lead.pinned and decision.stage is not Stage.CLOSE:
        return decision.handing_over(HandoffReason.READY_TO_CLOSE)
    required = [field.key for field in playbook.fields if field.required and field.key not in lead.profile]
    if to_ask := [key for key in required if not progress.skipped(key)] or match.missing:
        return decision.to(Task.ASK, to_ask[0])
    if _has_yet_to_pick(decision) and (heard.asks or "" not in progress.asked_at_close):
        return decision.noting(asked_at_close=list({*progress.asked_at_close, ""})).to(Task.CHOOSE)
    decision = decision.moved(lead, Stage.CLOSE, MoveReason.WANTS_TO_BUY)
    if once_more := [key for key in required if key not in progress.asked_at_close]:
        return decision.noting(asked_at_close=[*progress.asked_at_close, once_more[0]]).to(Task.ASK, once_more[0])
    taken = tuple(offer for offer in match.candidates if offer is match.offer or offer.name in progress.taking)
    decision = replace(decision, closing=taken)
    decision = decision.noting(wants_to_buy=False, closed=match.offer.name if match.offer else "")
    if required:
        return decision.handing_over(HandoffReason.MISSING_FIELD)
    if _has_yet_to_pick(decision) or not all(closing_link(playbook, offer) for offer in taken or (None,)):
        return decision.handing_over(HandoffReason.READY_TO_CLOSE)
    return decision.to(Task.CLOSE)
