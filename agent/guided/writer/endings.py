"""How each task of the funnel ends a reply."""

from collections.abc import Callable, Mapping

from agent.guided.words import phrases
from agent.guided.writer import offers, orders
from agent.guided.writer.reply import Reply
from agent.guided.writer.voice import sentence
from leads.basket import Basket, Wanted
from leads.decision import Task
from leads.funnel import closing_link
from leads.money import parse_amount
from leads.playbook import ProfileField
from leads.progress import VAIN_ASKS
from leads.qualifying import failed_rules
from leads.vocabulary import URGENT, HandledBy, HandoffReason, ObjectionKind, Signal
from sales.ordering import Checkout

MOST_NAMED = 6  # choices of a field, in its question


def _label(reply: Reply, field: ProfileField) -> str:
    [usual] = phrases(reply.voice.language).get(f"label_{field.key}", [field.key.replace("_", " ")])
    label = field.label or usual
    label = label if label[1:2].isupper() else label[0].lower() + label[1:]
    counts = field.type == "number" and label.split()[0].endswith("s")
    return reply.say("number_of", label=label) if counts else label


def _ask_for(reply: Reply, field: ProfileField) -> None:
    playbook, progress = reply.business.playbook, reply.state.decision.progress
    own = "ask_name" if field.type == "name" else f"ask_{field.key}" if field.key in ("goal", "main_pain") else ""
    options = [choice.value for choice in field.choices if not failed_rules(playbook, {field.key: choice.value})]
    # Naming the choices would tell a lead how to pass a rule, so it waits until an answer was not understood.
    is_open = field.question or any(rule.field == field.key for rule in playbook.rules)
    if 1 < len(options) <= MOST_NAMED and (progress.asked_in_vain.get(field.key) or not is_open):
        question = reply.say("ask_choice", label=_label(reply, field), options=reply.voice.either(options))
    elif field.question and not (own and reply.voice.language != reply.business.language):
        question = field.question
    else:
        question = reply.say(own or ("ask_file" if field.type == "file" else "ask_field"), label=_label(reply, field))
    reply.ask(question, key=field.key)


def _ask_what_is_missing(reply: Reply) -> bool:
    """A required field, and an optional one while the lead is answering. A menu is question enough."""
    state = reply.state
    fields = filter(None, map(reply.business.playbook.field, state.results.to_learn))
    is_answering = state.progress.last_asked in {value.key for value in state.learned} and not reply.paragraphs
    due = (f for f in fields if is_answering or (f.required and state.progress.times_asked.get(f.key, 0) < VAIN_ASKS))
    field = reply.business.playbook.field(state.decision.key) or next(due, None)
    if field and not reply.menu:
        _ask_for(reply, field)
    return bool(field or reply.menu)


def ask(reply: Reply) -> None:
    """An optional question gives way to an objection, and to the price of what the lead came for."""
    decision = reply.state.decision
    is_optional = not (reply.menu or any(f.required and f.key == decision.key for f in reply.business.playbook.fields))
    if is_optional and decision.objection:
        _after_objection(reply, decision.objection)
    elif is_optional and reply.state.reading.search and reply.quotes_price:
        reply.ask(reply.say("opinion"), awaiting="opinion")
    else:
        if not (reply.paragraphs or reply.menu) and decision.progress.wants_to_buy:
            reply.opening.append(reply.say("ask_to_close"))
        _ask_what_is_missing(reply)


def confirm(reply: Reply) -> None:
    field = reply.business.playbook.field(reply.state.decision.key)
    assert field
    value = reply.state.lead_profile[field.key][:80]
    if field.type == "money" and (amount := parse_amount(value)) is not None:
        value = reply.voice.money(amount)
    reply.ask(reply.say("confirm", label=_label(reply, field), value=value), awaiting="confirmation")


def disqualify(reply: Reply) -> None:
    rules = failed_rules(reply.business.playbook, reply.state.lead_profile)
    refusal = next((rule.refusal for rule in rules if rule.field == reply.state.decision.key), "")
    reply.add(sentence(refusal) or f"{reply.say('disqualify')} {reply.say('disqualify_end')}")


def choose(reply: Reply) -> None:
    is_buying = reply.state.decision.progress.wants_to_buy
    if not (reply.menu or reply.shown) and (is_buying or not reply.paragraphs):
        offers.show(reply, heading="choose")
    if not _ask_what_is_missing(reply):
        reply.ask(reply.say("what_interests" if reply.shown else "anything_else"))


def sell(reply: Reply) -> None:
    """Present an offer that the lead has yet to see, and then ask for the next step."""
    state, offer, is_busy = reply.state, reply.offer, reply.menu or reply.shown or reply.unanswered
    is_pitch = state.decision.task is Task.PITCH
    if not (is_busy or reply.paragraphs):
        if offer and (is_pitch or not offers.was_presented(reply, offer)):
            offers.present(reply, offer, "pitch")
        elif is_pitch and reply.on_offer and not state.decision.progress.topic:
            offers.recommend(reply)
        elif is_pitch and not state.decision.progress.topic:
            reply.add(sentence(reply.business.playbook.about) or reply.say("pitch_nothing"))
    if _ask_what_is_missing(reply):
        return
    is_settled = offers.was_presented(reply, offer) if offer else not (reply.on_offer or is_pitch) or reply.quotes_price
    if reply.shown[1:]:
        reply.ask(reply.say("what_interests"))
    elif reply.shown and is_pitch:
        reply.ask(reply.say("opinion"), awaiting="opinion")
    elif (
        reply.unanswered or (reply.paragraphs and not is_settled) or (offer and reply.quotes_price and not reply.shown)
    ):
        reply.ask(reply.say("anything_else" if reply.sources or reply.unanswered else "what_to_know"))
    else:
        _propose(reply)


def _propose(reply: Reply) -> None:
    by_link = closing_link(reply.business.playbook, reply.offer)
    checkout = Checkout(reply.business.playbook, reply.business.offers, reply.business.terms)
    if reply.offer and checkout.is_order(Basket(lines=(Wanted(offer=reply.offer.name),))):
        reply.ask(reply.say("propose_order"), awaiting="next_step")
        return
    key = "propose_link" if by_link else "propose_staff" if reply.state.for_staff else "propose_seller"
    reply.ask(reply.say(key), awaiting="next_step")


def meet_objection(reply: Reply, kind: ObjectionKind) -> None:
    playbook, voice = reply.business.playbook, reply.voice
    written = playbook.objections.get(kind, []) if voice.language == reply.business.language else []
    if len(written) == 1 and reply.state.decision.progress.objection_counts.get(kind, 0) > 1:
        written = []  # the lead has heard it, and it did not convince
    reply.add(sentence(voice.pick(f"playbook.{kind}", written)) if written else voice.say(f"objection_{kind}"))


def answer_objection(reply: Reply) -> None:
    kind = reply.state.decision.objection
    assert kind
    if not reply.state.results.counter:
        meet_objection(reply, kind)
    _after_objection(reply, kind)


def _after_objection(reply: Reply, kind: ObjectionKind) -> None:
    if kind is not ObjectionKind.PRICE:
        waits = kind in (ObjectionKind.TIMING, ObjectionKind.AUTHORITY)
        reply.ask(reply.say(f"after_{kind}"), awaiting="day" if waits else "")
    elif not reply.offer and reply.on_offer and not reply.state.decision.progress.topic:
        offers.show(reply, heading="cheaper", cheapest=True)
    elif not (reply.offer and offers.ease_price(reply, reply.offer)):
        reply.ask(reply.say("price_holds"), awaiting="next_step")


def close(reply: Reply) -> None:
    say, results = reply.say, reply.state.results
    reply.opening = reply.opening or [say("close")]
    for offer in reply.state.decision.closing:
        if not offers.was_presented(reply, offer):
            reply.add(offers.price(reply, offer))
    for name, link in results.links:
        reply.add(say("close_offer_link" if name else "close_link", offer=name, link=link))
        if agreed := [reply.voice.price(price) for price in results.concessions if price.offer == name]:
            reply.add(say("close_concession", price=reply.voice.either(agreed)))  # the link knows nothing of it
    reply.add(sentence(reply.business.playbook.closing.message))


def hand_over(reply: Reply, reason: HandoffReason | None = None) -> None:
    state, say, closing = reply.state, reply.say, reply.business.playbook.closing
    reason = reason or state.decision.handoff
    key = f"handoff_{reason}" if f"handoff_{reason}" in phrases(reply.voice.language) else "handoff"
    notice = say("handoff_thanks" if state.results.receipt else key)
    next_step = sentence(closing.message) if reason is HandoffReason.READY_TO_CLOSE and closing.by == "seller" else ""
    back = say("back_at", when=reply.voice.when(state.results.back_at)) if state.results.back_at else ""
    if not state.results.receipt:
        back = " ".join(filter(None, [back or say("back_soon"), say("emergency") if reason in URGENT else ""]))
    reply.add(notice, next_step, back)


def call_back(reply: Reply) -> None:
    assert reply.state.reading.call_back_at
    reply.add(reply.say("call_back", when=reply.voice.when(reply.state.reading.call_back_at)))
    reply.awaiting = "call_back"


def ask_for_text(reply: Reply) -> None:
    """The earlier question or menu still stands, and the text that follows may answer it."""
    progress, is_audio = reply.state.progress, any(message.kind == "audio" for message in reply.state.messages)
    question = reply.say("ask_for_text_audio" if is_audio else "ask_for_text")
    reply.ask(question, key=progress.last_asked, awaiting=progress.awaiting)
    reply.choices = list(progress.choices)


def inform(reply: Reply) -> None:
    state = reply.state
    if state.for_staff and Signal.BUY in state.reading.signals:
        _propose(reply)
    elif not (reply.paragraphs or reply.menu):
        is_waiting = state.handled_by is HandledBy.WAITING and not state.for_staff
        reply.add(reply.say("waiting" if is_waiting else "how_to_help"))


def stand_by(reply: Reply) -> None:
    if not (reply.paragraphs or reply.menu):
        reply.opening = reply.opening or [reply.say("all_right")]
        reply.add(reply.say("stand_by"))


ENDINGS: Mapping[Task, Callable[[Reply], None]] = {
    Task.SILENCE: inform,
    Task.OPT_OUT: lambda reply: reply.add(reply.say("opt_out")),
    Task.COURTESY: lambda reply: reply.add(reply.say("courtesy")),
    Task.LOSE: lambda reply: reply.add(reply.say("lose")),
    Task.PROBE: lambda reply: None if reply.menu else reply.ask(reply.say("probe"), awaiting="doubt"),
    Task.INFORM: inform,
    Task.HAND_OVER: hand_over,
    Task.CONFIRM: confirm,
    Task.DISQUALIFY: disqualify,
    Task.CALL_BACK: call_back,
    Task.ASK_FOR_TEXT: ask_for_text,
    Task.ASK: ask,
    Task.CHOOSE: choose,
    Task.PITCH: sell,
    Task.PROPOSE: sell,
    Task.ANSWER_OBJECTION: answer_objection,
    Task.CLOSE: close,
    Task.ORDER: orders.order,
    Task.STAND_BY: stand_by,
}
