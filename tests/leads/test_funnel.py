"""The funnel's rules, held over arbitrary conversations."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leads.decision import FunnelState, Heard, Task, Told
from leads.funnel import after_reply, decide
from leads.offers import OfferSpec
from leads.playbook import Condition, PlaybookSpec
from leads.progress import Progress
from leads.qualifying import failed_rules, holds, known, match_offer
from leads.vocabulary import HandledBy, HandoffReason, Kind, MoveReason, Outcome, Signal, Stage

PLAYBOOK = PlaybookSpec(
    fields=[
        {"key": "name", "type": "name", "required": True},
        {"key": "city", "type": "choice", "choices": [{"value": "São Paulo", "aliases": ["sampa"]}, {"value": "Rio"}]},
        {"key": "bill", "type": "money", "stage": "understand"},
    ],
    rules=[{"field": "city", "one_of": ["sao paulo"]}],
    closing={"link": "https://example.com/pay"},
)
OFFERS = [
    OfferSpec(name="Small", price=100, suits=[{"field": "bill", "at_most": 500}]),
    OfferSpec(name="Large", price=300, suits=[{"field": "bill", "at_least": 501, "at_most": 2000}]),
]
VALUES = [("name", "Ana"), ("city", "São Paulo"), ("city", "Rio"), ("city", "Marte"), ("bill", "300"), ("bill", "9000")]
ALLOWED_MOVES = {
    MoveReason.FIELDS_KNOWN: {("qualify", "understand"), ("understand", "present")},
    MoveReason.NAMED_OFFER: {("qualify", "present"), ("understand", "present")},
    MoveReason.PRICE_QUOTED: {("qualify", "present"), ("understand", "present")},
    MoveReason.RESISTED: {("present", "objection"), ("close", "objection")},
    MoveReason.WENT_ON: {("objection", "present")},
    MoveReason.WANTS_TO_BUY: {(stage, "close") for stage in Stage},
    MoveReason.NEW_CYCLE: {(stage, "qualify") for stage in Stage},
}
AWAITING = {Task.PROPOSE: "next_step", Task.CHOOSE: "choice", Task.CONFIRM: "confirmation"}
ENDINGS = {Task.LOSE: Outcome.LOST, Task.DISQUALIFY: Outcome.DISQUALIFIED}

messages = st.tuples(
    st.lists(st.sampled_from(VALUES), max_size=3).map(dict),
    st.builds(
        Heard,
        signals=st.frozensets(st.sampled_from([*Signal, Signal.BUY, Signal.OBJECTION_PRICE]), max_size=2),
        agrees=st.sampled_from([None, True, False]),
        offers=st.sampled_from([(), (), (), ("Small",), ("Large",), ("Small", "Large")]),
        asks=st.booleans(),
        takes_leave=st.booleans(),
    ),
    st.builds(
        Told,
        shown=st.sampled_from([(), ("Small",), ("Large", "Small")]),
        quoted_price=st.booleans(),
        stuck=st.booleans(),
    ),
)
talks = st.lists(messages, min_size=4, max_size=14)
starts = st.builds(FunnelState, stage=st.sampled_from(Stage), pinned=st.sampled_from([False, False, True]))
seeded = settings(derandomize=True, max_examples=120, deadline=None)


def play(lead, talk):
    """Each turn's standing, message and decision. Staff hand back at once, so that the talk goes on."""
    for values, heard, told in talk:
        changed = frozenset(key for key, value in values.items() if lead.profile.get(key) != value)
        heard = replace(heard, given=frozenset(values), changed=changed)
        lead = replace(lead, profile={**lead.profile, **values})
        decision = decide(PLAYBOOK, OFFERS, lead, heard)
        if decision.task not in (Task.SILENCE, Task.OPT_OUT):
            asked = decision.key if decision.task is Task.ASK else ""
            decision = after_reply(decision, lead, heard, replace(told, asked=asked))
        yield lead, heard, decision
        progress = decision.progress.but(awaiting=AWAITING.get(decision.task, ""))
        outcome = ENDINGS.get(decision.task, Outcome.OPEN if decision.new_cycle else lead.outcome)
        progress = progress.handed_back() if decision.handoff else progress
        lead = replace(lead, stage=decision.stage, progress=progress, outcome=outcome)


@seeded
@given(starts, talks)
def test_moves_form_a_chain_of_permitted_steps_and_respect_a_pin(start, talk):
    for lead, _, decision in play(start, talk):
        stage = lead.stage
        for move in decision.moves:
            assert move.origin is stage
            assert (move.origin, move.target) in ALLOWED_MOVES[move.reason]
            stage = move.target
        assert stage is decision.stage
        assert not (lead.pinned and decision.moves)


@seeded
@given(starts, talks)
def test_no_lead_reaches_the_link_unqualified_or_without_the_required_fields(start, talk):
    for lead, heard, decision in play(start, talk):
        profile = known(lead.profile, decision.progress)
        if any(move.target is Stage.CLOSE for move in decision.moves):
            assert not failed_rules(PLAYBOOK, profile)
            assert not heard.top.objection
        if decision.task is Task.CLOSE:
            assert "name" in profile
            assert decision.match.offer


@seeded
@given(starts, talks)
def test_a_known_field_is_never_asked_for_and_nobody_is_disqualified_unasked(start, talk):
    confirmed = False
    for lead, _, decision in play(start, talk):
        if decision.task is Task.ASK:
            assert decision.key not in known(lead.profile, decision.progress)
        assert confirmed or decision.task is not Task.DISQUALIFY
        confirmed = confirmed or decision.task is Task.CONFIRM


@seeded
@given(talks)
def test_a_concession_needs_a_price_objection_to_a_presented_offer(talk):
    for lead, heard, decision in play(FunnelState(), talk):
        if set(decision.progress.conceded) - set(lead.progress.conceded):
            assert heard.top is Signal.OBJECTION_PRICE
            assert decision.stage is Stage.OBJECTION


@seeded
@given(st.sampled_from([{"handled_by": HandledBy.HUMAN}, {"opted_out": True}, {"kind": Kind.IGNORED}]), talks)
def test_a_silenced_agent_changes_nothing_but_for_an_opt_out(silence, talk):
    for _, heard, decision in play(FunnelState(**silence), talk):
        noticed = Signal.OPT_OUT in heard.signals and "handled_by" in silence
        assert decision.task is (Task.OPT_OUT if noticed else Task.SILENCE)
        assert not decision.moves


@seeded
@given(starts, talks, st.sampled_from(Outcome), st.sampled_from([Kind.LEAD, Kind.CUSTOMER]))
def test_harm_reaches_a_person_wherever_the_lead_stands(start, talk, outcome, kind):
    for lead, heard, _ in play(replace(start, outcome=outcome, kind=kind), talk):
        for handled_by in (HandledBy.AGENT, HandledBy.WAITING):
            waits = replace(lead, handled_by=handled_by, waiting_for=HandoffReason.PAYMENT_CLAIMED)
            decision = decide(PLAYBOOK, OFFERS, waits, replace(heard, rule=HandoffReason.HARM))
            assert decision.handoff is HandoffReason.HARM
            assert not decision.moves


def test_a_lesser_reason_does_not_replace_the_one_that_a_lead_waits_for():
    lead = FunnelState(handled_by=HandledBy.WAITING, waiting_for=HandoffReason.HARM)
    assert decide(PLAYBOOK, OFFERS, lead, Heard(rule=HandoffReason.PAYMENT_CLAIMED)).task is Task.INFORM


@pytest.mark.parametrize(
    ("condition", "value", "result"),
    [
        ({"field": "city", "one_of": ["Sampa"]}, "são paulo", True),
        ({"field": "city", "one_of": ["São Paulo"]}, "Rio", False),
        ({"field": "city", "one_of": ["São Paulo"]}, "Marte", None),
        ({"field": "name", "none_of": ["ana"]}, "Mariana", True),
        ({"field": "bill", "at_least": 300}, "300.00", True),
        ({"field": "bill", "at_least": 300}, "299.99", False),
        ({"field": "bill", "at_least": 300}, "muito", None),
    ],
)
def test_an_unrecognised_value_is_unknown_rather_than_a_failure(condition, value, result):
    assert holds(Condition(**condition), PLAYBOOK, {condition["field"]: value}) is result


def test_the_offer_waits_for_the_value_that_decides_it():
    assert match_offer(PLAYBOOK, OFFERS, {}, Progress()).missing == ("bill",)
    assert match_offer(PLAYBOOK, OFFERS, {"bill": "800"}, Progress(named_offer="Small")).offer.name == "Large"
    assert not match_offer(PLAYBOOK, OFFERS, {"bill": "9000"}, Progress()).candidates
