"""How the glossary's words read to staff. Each table serves as a model field's choices."""

from django.utils.translation import gettext_lazy as _

from leads.vocabulary import (
    EndReason,
    HandledBy,
    HandoffReason,
    Kind,
    Mode,
    MoveReason,
    ObjectionKind,
    Outcome,
    PriceCondition,
    Signal,
    Stage,
)

LANGUAGES = {"pt-BR": _("Portuguese (Brazil)"), "en": _("English"), "es": _("Spanish")}
KINDS = {Kind.LEAD.value: _("Lead"), Kind.CUSTOMER.value: _("Customer"), Kind.IGNORED.value: _("Ignored")}
MODES = {Mode.MODEL.value: _("Language model"), Mode.GUIDED.value: _("Guided")}
STAGES = {
    Stage.QUALIFY.value: _("Qualify"),
    Stage.UNDERSTAND.value: _("Understand"),
    Stage.PRESENT.value: _("Present"),
    Stage.OBJECTION.value: _("Objection"),
    Stage.CLOSE.value: _("Closing"),
}
OUTCOMES = {
    Outcome.OPEN.value: _("In progress"),
    Outcome.WON.value: _("Won"),
    Outcome.LOST.value: _("Lost"),
    Outcome.DISQUALIFIED.value: _("Disqualified"),
}
HANDLERS = {
    HandledBy.AGENT.value: _("Agent"),
    HandledBy.WAITING.value: _("Waiting for a person"),
    HandledBy.HUMAN.value: _("Person"),
}
OBJECTIONS = {
    ObjectionKind.PRICE.value: _("Price"),
    ObjectionKind.TIMING.value: _("Timing"),
    ObjectionKind.TRUST.value: _("Trust"),
    ObjectionKind.AUTHORITY.value: _("Someone else decides"),
    ObjectionKind.COMPETITOR.value: _("Competitor"),
    ObjectionKind.FIT.value: _("Not a fit"),
}
SIGNALS = {
    Signal.OPT_OUT.value: _("Wants no more messages"),
    Signal.HUMAN.value: _("Wants a person"),
    Signal.OBJECTION_PRICE.value: _("Objection: price"),
    Signal.OBJECTION_TIMING.value: _("Objection: timing"),
    Signal.OBJECTION_TRUST.value: _("Objection: trust"),
    Signal.OBJECTION_AUTHORITY.value: _("Objection: someone else decides"),
    Signal.OBJECTION_COMPETITOR.value: _("Objection: competitor"),
    Signal.OBJECTION_FIT.value: _("Objection: not a fit"),
    Signal.BUY.value: _("Wants to buy"),
    Signal.NOT_INTERESTED.value: _("Not interested"),
    Signal.NOT_SALES.value: _("Not about a sale"),
    Signal.QUESTION.value: _("Question"),
    Signal.OTHER.value: _("Other"),
}
PRICE_CONDITIONS = {
    PriceCondition.CASH.value: _("Paid at once"),
    PriceCondition.INSTALMENTS.value: _("In instalments"),
    PriceCondition.CONCESSION.value: _("Concession, only after a price objection"),
}
MOVE_REASONS = {
    MoveReason.FIELDS_KNOWN.value: _("The stage's fields are known or skipped"),
    MoveReason.NAMED_OFFER.value: _("The lead named an offer"),
    MoveReason.PRICE_QUOTED.value: _("The lead was given a price"),
    MoveReason.RESISTED.value: _("The lead resisted the offer"),
    MoveReason.WENT_ON.value: _("The objection was answered and the lead went on"),
    MoveReason.WANTS_TO_BUY.value: _("The lead wants to buy"),
    MoveReason.NEW_CYCLE.value: _("The lead showed fresh interest"),
    MoveReason.OVERRIDE.value: _("Set by staff"),
}
HANDOFF_REASONS = {
    HandoffReason.HARM.value: _("Urgent: someone may be hurt or in danger"),
    HandoffReason.URGENT_RULE.value: _("Urgent: one of your hand-over rules applies"),
    HandoffReason.COMPLAINT.value: _("Made a complaint"),
    HandoffReason.PAYMENT_CLAIMED.value: _("Says that they have paid"),
    HandoffReason.PAYMENT_PROBLEM.value: _("A payment needs checking"),
    HandoffReason.BUSINESS_RULE.value: _("One of your hand-over rules applies"),
    HandoffReason.SELLER_TERMS.value: _("Wants what a seller offered or promised"),
    HandoffReason.DEPOSIT.value: _("A deposit is to be arranged, or perhaps refunded"),
    HandoffReason.REMINDER.value: _("The reminder of an appointment could not be sent"),
    HandoffReason.ORDER_CHANGE.value: _("Wants to change or cancel an order"),
    HandoffReason.TO_ARRANGE.value: _("Asked for something that staff must arrange"),
    HandoffReason.ASKED_FOR_PERSON.value: _("Asked for a person"),
    HandoffReason.REPEATED_OBJECTION.value: _("Raised the same objection three times"),
    HandoffReason.NO_ANSWER.value: _("Asked two questions that the knowledge cannot answer"),
    HandoffReason.READY_TO_CLOSE.value: _("Ready to close"),
    HandoffReason.SPECIAL_PRICE.value: _("Got the link at a special price; see that they can pay that price"),
    HandoffReason.NO_OFFER_FITS.value: _("No offer fits"),
    HandoffReason.MISSING_FIELD.value: _("Wants to buy, but a required field is missing"),
    HandoffReason.CUSTOMER.value: _("A customer wrote"),
    HandoffReason.NOT_SALES.value: _("Not about a sale"),
    HandoffReason.MODEL_REFUSED.value: _("The model's moderation refused the message"),
    HandoffReason.CRASHED.value: _("The agent could not process a message"),
    HandoffReason.STALE_MESSAGE.value: _("A message is too old for the agent to answer"),
    HandoffReason.UNREADABLE.value: _("Sent a kind of message that the agent cannot read"),
    HandoffReason.UNDELIVERED.value: _("A message to this lead did not go, or may not have"),
    HandoffReason.FOLLOW_UP_LATE.value: _("A follow-up was too overdue to be sent"),
    HandoffReason.TOO_MANY_REPLIES.value: _("Too many replies in an hour; it may be another bot"),
    HandoffReason.WINDOW_CLOSED.value: _("A follow-up is due, but WhatsApp's 24-hour window is closed"),
    HandoffReason.READ_AS_OPT_OUT.value: _("The model read this as a request for no more messages; check it"),
    HandoffReason.WROTE_OPTED_OUT.value: _("Wrote again after asking for no more messages"),
    HandoffReason.SELLER_WROTE.value: _("A seller wrote to the lead"),
    HandoffReason.TAKEN_OVER.value: _("Taken over by staff"),
}
END_REASONS = {
    EndReason.NOT_INTERESTED.value: _("Not interested"),
    EndReason.OPTED_OUT.value: _("Asked for no more messages"),
    EndReason.UNRESPONSIVE.value: _("Stopped answering"),
    EndReason.RULE_FAILED.value: _("Failed a qualifying rule"),
}
