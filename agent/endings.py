"""How each task of the funnel ends a reply."""

import re
from collections.abc import Callable, Mapping

from agent import price_talk
from agent.drafting import Drafting
from agent.listening import lead_text
from agent.plan import Source
from agent.reflection import reflect
from agent.guided.voice import phrases, sentence
from leads.decision import Task
from leads.funnel import EARLY, closing_link
from leads.hours import is_open, next_opening
from leads.money import parse_amount
from leads.playbook import ProfileField
from leads.qualifying import failed_rules
from leads.vocabulary import ObjectionKind, PriceCondition, Stage
from salesagent.text import fold

MOST_OPTIONS = 6
NO_MOMENT = re.compile(r"://|^(nao (temos|ha|fazemos|atendemos)|we (do not|don.t)|no (tenemos|hay|hacemos))\b")
PAID = re.compile(r"(?<!nao )(?<!no )(?<!not )\b(paguei|fiz o (pix|pagamento)|(i|just|already) paid|ya pague)\b")


def _field(d: Drafting) -> ProfileField:
    return next(field for field in d.shop.playbook.fields if field.key == d.state.decision.key)


def _label(d: Drafting, field: ProfileField) -> str:
    [usual] = phrases(d.voice.language).get(f"label_{field.key}", [field.key.replace("_", " ")])
    label = field.label or usual
    label = label if label[1:2].isupper() else label[0].lower() + label[1:]
    counts = field.type == "number" and label.split()[0].endswith("s")
    return d.voice.say("number_of", label=label) if counts else label


def _question(d: Drafting, field: ProfileField) -> str:
    own = f"ask_{field.key}" if field.key in ("goal", "main_pain") else ""
    if field.type == "name":
        own = "ask_name_to_close" if d.state.progress.wants_to_buy else "ask_name"
    playbook = d.shop.playbook
    options = [choice.value for choice in field.choices if not failed_rules(playbook, {field.key: choice.value})]
    # Naming the choices would tell a lead how to pass a rule, so it waits until an answer was not understood.
    is_open_question = field.question or any(rule.field == field.key for rule in playbook.rules)
    if 1 < len(options) <= MOST_OPTIONS and (d.state.progress.asked_in_vain.get(field.key) or not is_open_question):
        return d.voice.say("ask_choice", label=_label(d, field), options=d.voice.either(options))
    if field.question and not (own and d.voice.language != d.shop.language):
        return field.question
    return d.voice.say(own or ("ask_file" if field.type == "file" else "ask_field"), label=_label(d, field))


def ask(d: Drafting) -> None:
    state, decision = d.state, d.state.decision
    if state.progress.wants_to_buy:
        d.plan.add("statement", d.voice.say("ask_to_close"))
    elif decision.stage not in EARLY and not d.plan.has("price"):
        d.plan.add("price", price_talk.price_range(d, decision.match.candidates) if decision.match.missing else "")
    elif not d.plan.parts and state.learned:
        d.plan.add("opening", d.voice.say("noted"))
    field = _field(d)
    question = _question(d, field)
    bare = re.sub(r"^(¿?)(?:E|Y|And) (.)", lambda start: start[1] + start[2].upper(), question)
    if not state.progress.said:
        question = bare  # "E ...?" carries on from an earlier question
    elif (
        state.progress.times_asked.get(field.key)
        and not d.plan.has("statement")
        and (field.question or not d.plan.parts)
    ):
        question = f"{d.voice.say('ask_again')} {re.sub(r'^¿?.', lambda start: start[0].lower(), bare)}"
    d.ask(question, key=field.key)


def confirm(d: Drafting) -> None:
    field = _field(d)
    value = d.state.lead_profile[field.key][:80]
    if field.type == "money" and (amount := parse_amount(value)) is not None:
        value = d.voice.money(amount)
    d.ask(d.voice.say("confirm", label=_label(d, field), value=value), awaiting="confirmation")
    d.plan.fixed = True


def disqualify(d: Drafting) -> None:
    rules = failed_rules(d.shop.playbook, d.state.lead_profile)
    refusal = next((rule.refusal for rule in rules if rule.field == d.state.decision.key), "")
    d.plan.add("statement", sentence(refusal) or f"{d.voice.say('disqualify')} {d.voice.say('disqualify_end')}")
    d.plan.fixed = True


def choose(d: Drafting) -> None:
    d.plan.add("price", price_talk.catalogue(d, d.state.decision.match.candidates))
    d.ask(d.voice.say("choose"), awaiting="choice")


def pitch(d: Drafting) -> None:
    state, say, offer = d.state, d.voice.say, d.offer
    first = len(state.progress.pitched) == 1
    if (
        first
        and state.learned
        and not state.new_cycle
        and not d.plan.has("answer", "price", "unknown", "objection", "statement")
    ):
        d.plan.add("pitch", reflect(state.lead_profile, d.voice))
    if offer:
        d.add_selling_points("pitch")
        told = any(offer.description in line.text for line in state.memory.immediate)
        description = "" if told else sentence(offer.description)
        opening = "pitch_named" if description and offer.name in state.reading.offers else "pitch" if first else ""
        d.plan.add("pitch", say(opening or "pitch_changed", offer=offer.name), description)
        if not any(price.offer == offer.name and price.condition for price, _ in d.plan.named):
            d.plan.add("price", price_talk.price_of(d, offer, just_named=True))
        if offer.description:
            d.plan.sources.append(Source(offer.name, offer.description))
    elif state.selling_points or d.shop.playbook.about or d.plan.has("answer"):
        d.plan.add("pitch", "" if state.selling_points else sentence(d.shop.playbook.about))
        d.add_selling_points("pitch")
    else:
        d.plan.add("pitch", say("pitch_nothing"))
    _ask_opinion(d)


def _ask_opinion(d: Drafting) -> None:
    """With no one thing in hand, there is nothing to have an opinion of yet."""
    if _lists_things(d):
        d.ask(d.voice.say("what_interests"))
    elif d.offer or d.state.progress.topic or d.plan.has("answer"):
        d.ask(d.voice.say("opinion"), awaiting="opinion")
    else:
        d.ask(d.voice.say("what_to_know"))


def _lists_things(d: Drafting) -> bool:
    return not d.offer and any(part.text.count("•") > 1 for part in d.plan.parts)


def propose(d: Drafting) -> None:
    d.add_selling_points("pitch")
    if not d.plan.parts:
        d.plan.add("opening", d.voice.say("glad" if d.state.reading.agrees else "noted"))
    if _lists_things(d):
        d.ask(d.voice.say("what_interests"))
    elif d.plan.has("unknown", "statement") or NO_MOMENT.search(fold(d.plan.text)):
        d.ask(d.voice.say("anything_else"))  # no moment to ask for the sale
    else:
        link = closing_link(d.shop.playbook, d.state.decision.match)
        d.ask(d.voice.say("propose_link" if link else "propose_seller"), awaiting="next_step")


def answer_objection(d: Drafting) -> None:
    kind, counter = d.state.decision.objection, d.state.reading.counter_offer
    assert kind
    if counter is not None:
        d.plan.fixed = True
        if d.offer:
            price_talk.answer_counter_offer(d, d.offer, counter)
            return
        d.plan.add("objection", d.voice.say("counter_unknown"))
    else:
        d.plan.add("objection", objection_answer(d, kind))
    d.add_selling_points("answer")
    if kind is not ObjectionKind.PRICE:
        waits = kind in (ObjectionKind.TIMING, ObjectionKind.AUTHORITY)
        d.ask(d.voice.say(f"after_{kind}"), awaiting="day" if waits else "")
    elif not (d.offer and price_talk.ease_price(d, d.offer)):
        if d.state.selling_points:
            d.ask(d.voice.say("does_it_help"), awaiting="opinion")
        else:
            by_link = closing_link(d.shop.playbook, d.state.decision.match)
            d.ask(d.voice.say("price_holds" if by_link else "after_price"), awaiting="next_step")


def objection_answer(d: Drafting, kind: ObjectionKind) -> str:
    written = d.shop.playbook.objections.get(kind, []) if d.voice.language == d.shop.language else []
    if len(written) == 1 and d.state.progress.objection_counts.get(kind, 0) > 1:
        written = []  # the lead has heard it, and it did not convince
    return sentence(d.voice.pick(f"playbook.{kind}", written)) if written else d.voice.say(f"objection_{kind}")


def close(d: Drafting) -> None:
    say, offer, progress = d.voice.say, d.offer, d.state.progress
    d.plan.link = link = closing_link(d.shop.playbook, d.state.decision.match)
    if not d.plan.has("opening"):
        d.plan.add("opening", say("close"))
    if offer and offer.name not in (*progress.pitched, *progress.conceded) and not d.plan.has("price"):
        d.plan.add("price", price_talk.price_of(d, offer))
    d.plan.add(
        "closing", say("close_offer_link", offer=offer.name, link=link) if offer else say("close_link", link=link)
    )
    prices = d.prices(offer) if offer else []
    if concessions := [price for price in prices if price.condition is PriceCondition.CONCESSION]:
        d.plan.add("price", say("close_concession", price=d.quote(*concessions)))
        d.plan.fixed = True  # the link knows nothing of the concession, and the lead must hear so
    d.plan.add("closing", sentence(d.shop.playbook.closing.message))
    others = [other.name for other in d.state.decision.match.candidates if other != offer]
    if others and not (progress.pitched or progress.named_offer):
        d.plan.add("closing", say("close_others", options=d.voice.either(others[:MOST_OPTIONS])))


def hand_over(d: Drafting) -> None:
    reason, playbook, now = d.state.decision.handoff, d.shop.playbook, d.state.now
    closing = (
        sentence(playbook.closing.message) if reason == "ready_to_close" and playbook.closing.by == "seller" else ""
    )
    if reason == "ready_to_close" and not d.plan.parts:
        d.plan.add("opening", d.voice.say("close"))
    back = "back_soon" if is_open(playbook, now) else "back_at"
    when = d.voice.say(back, when=d.voice.when(next_opening(playbook, now)))
    notice = " ".join(filter(None, [d.voice.say(f"handoff_{reason}"), closing, when]))
    d.plan.add("statement", notice)
    d.plan.promises.append(notice)
    d.plan.fixed = True


def call_back(d: Drafting) -> None:
    assert d.state.reading.call_back_at
    promise = d.voice.say("call_back", when=d.voice.when(d.state.reading.call_back_at))
    d.plan.add("statement", promise)
    d.plan.promises.append(promise)
    d.plan.awaiting, d.plan.fixed = "call_back", True


def ask_for_text(d: Drafting) -> None:
    audio, progress = any(message.kind == "audio" for message in d.state.messages), d.state.progress
    # The earlier question still stands, and the text that follows may answer it.
    d.ask(d.voice.say("ask_for_text_audio" if audio else "ask_for_text"), awaiting=progress.awaiting)
    d.plan.asked, d.plan.fixed = progress.last_asked, True


def stand_by(d: Drafting) -> None:
    if d.state.progress.awaiting == "call_back":
        d.plan.awaiting = "call_back"
    if d.state.current_stage is Stage.CLOSE and PAID.search(fold(lead_text(d.state))) and not d.plan.has("statement"):
        d.plan.add("statement", d.voice.say("paid"))
        d.plan.fixed = True
    if not d.plan.has("answer", "price", "unknown", "statement"):
        d.plan.add("statement", "" if d.plan.parts else d.voice.say("all_right"), d.voice.say("stand_by"))


def _saying(key: str, *, fixed: bool = False) -> Callable[[Drafting], None]:
    def task(d: Drafting) -> None:
        d.plan.add("statement", d.voice.say(key))
        d.plan.fixed = d.plan.fixed or fixed

    return task


TASKS: Mapping[Task, Callable[[Drafting], None]] = {
    Task.OPT_OUT: _saying("opt_out", fixed=True),
    Task.COURTESY: _saying("courtesy", fixed=True),
    Task.LOSE: _saying("lose"),
    Task.INFORM: lambda d: None,
    Task.PROBE: lambda d: d.ask(d.voice.say("probe"), awaiting="doubt"),
    Task.HAND_OVER: hand_over,
    Task.CONFIRM: confirm,
    Task.DISQUALIFY: disqualify,
    Task.CALL_BACK: call_back,
    Task.ASK_FOR_TEXT: ask_for_text,
    Task.ASK: ask,
    Task.CHOOSE: choose,
    Task.PITCH: pitch,
    Task.PROPOSE: propose,
    Task.ANSWER_OBJECTION: answer_objection,
    Task.CLOSE: close,
    Task.STAND_BY: stand_by,
}
