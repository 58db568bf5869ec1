"""The plan of a reply: an opening, the answers to what was asked, and then the task that the funnel set."""

from datetime import timedelta

from agent.drafting import Drafting
from agent.endings import TASKS, objection_answer
from agent.listening import lead_text, offers_in_ad
from agent.plan import Finding, Plan, Source
from agent.price_talk import answer_about_offers, catalogue, price_of
from agent.state import BusinessSpec, ConversationState
from agent.guided.voice import Voice, was_said
from leads.decision import Task
from leads.vocabulary import HandoffReason, Signal, Stage

AWAY = timedelta(days=2)
ATTEMPTS = 60
FRESH_VARIANTS_FIRST = 4
LONGEST_QUOTED_QUESTION = 60
BARE_TASKS = (Task.OPT_OUT, Task.COURTESY)
BARE_HANDOFFS = (HandoffReason.CUSTOMER, HandoffReason.NOT_SALES, HandoffReason.MODEL_REFUSED)


def plan_reply(state: ConversationState, shop: BusinessSpec) -> Plan:
    """Words the turn until it reads unlike every recent reply."""
    for attempt in range(ATTEMPTS):
        d = Drafting(state, shop, Voice(state, shop, attempt))
        if attempt >= FRESH_VARIANTS_FIRST:
            d.plan.add("opening", d.voice.say("again"))
        if state.decision.task not in BARE_TASKS and state.decision.handoff not in BARE_HANDOFFS:
            _open(d)
            _acknowledge_media(d)
            _answer(d)
            _acknowledge_early_objection(d)
        TASKS[state.decision.task](d)
        d.plan.phrases_used = d.voice.used
        if not was_said(d.plan.text, state):
            break
    return d.plan


def _open(d: Drafting) -> None:
    state, say = d.state, d.voice.say
    ours = [line for line in state.memory.immediate if line.speaker != "lead"]
    if state.resumed:
        d.plan.add("opening", say("resumed"))
    elif not (state.progress.said or ours):
        agent, advertised = d.shop.playbook.agent_name, offers_in_ad(state, d.shop)
        ad = say("from_ad_offer", offer=advertised[0]) if advertised else say("from_ad") if state.ad else ""
        d.plan.add("opening", say("hello"), say("intro_named", agent=agent) if agent else say("intro"), ad)
    elif state.new_cycle or (ours and state.now - ours[-1].at >= AWAY):
        resumes = state.offer in state.progress.pitched and state.decision.task is not Task.PITCH
        d.plan.add(
            "opening", say("welcome_back"), say("carry_on", offer=state.offer) if state.offer and resumes else ""
        )
    elif any(field.type == "name" and field.key == v.key for v in state.learned for field in d.shop.playbook.fields):
        d.plan.add("opening", say("corrected" if state.corrected else "nice_to_meet"))
    elif state.corrected and state.decision.task is not Task.CONFIRM:
        d.plan.add("opening", say("corrected"))
    elif state.reading.greets and len(lead_text(state).split()) <= 4:
        d.plan.add("opening", say("hello_again"))
    elif (
        state.reading.thanks
        and state.reading.agrees is not False
        and state.decision.task in (Task.STAND_BY, Task.PROPOSE)
    ):
        d.plan.add("opening", say("welcome"))


def _acknowledge_media(d: Drafting) -> None:
    state = d.state
    kinds = {message.kind for message in state.messages}
    if any(field.type == "file" and field.key == v.key for v in state.learned for field in d.shop.playbook.fields):
        d.plan.add("statement", d.voice.say("got_file"))
    elif kinds & {"image", "document"} and state.current_stage is Stage.CLOSE:
        d.plan.add("statement", d.voice.say("got_receipt"))
    elif kinds & {"image", "document", "video", "location", "contact"}:
        d.plan.add("statement", d.voice.say("got_media"))
    else:
        return
    d.plan.fixed = True  # a model is tempted to describe what it never saw


def _answer(d: Drafting) -> None:
    state, reading, decision = d.state, d.state.reading, d.state.decision
    if reading.asks_if_bot:
        d.plan.add("statement", d.voice.say("bot"))
        d.plan.fixed = True
    if reading.aside:
        d.plan.add("statement", d.voice.say(reading.aside))
    about_offers = reading.asks_price or reading.asks_catalogue or reading.asks_discount
    # These tasks name the price themselves.
    covered = decision.task is Task.CHOOSE or (decision.task is Task.ANSWER_OBJECTION and decision.objection == "price")
    pitched = decision.task is Task.PITCH and not reading.asks_catalogue and set(reading.offers) <= {state.offer}
    if d.shop.offers and about_offers and not (covered or pitched or decision.handoff is HandoffReason.NO_OFFER_FITS):
        answer_about_offers(d)
    elif (
        decision.task is Task.ASK
        and reading.signals == (Signal.QUESTION,)
        and reading.questions
        and not (state.findings or about_offers or reading.asks_if_bot)
    ):
        # "Como funciona?", where nothing but the offers describes the business.
        d.plan.add(
            "price", catalogue(d, decision.match.candidates, described=True) if decision.match.candidates else ""
        )
    for text, finding in {finding.text: finding for finding in state.findings if finding.text}.items():
        if finding.offer:
            _describe(d, finding)
        else:
            d.plan.add("answer", text)
            d.plan.sources.extend(finding.sources)
    unknown = [finding.question for finding in state.findings if not finding.text]
    if unknown and decision.handoff is not HandoffReason.NO_ANSWER:
        d.plan.add("unknown", _admit(d, unknown))


def _describe(d: Drafting, finding: Finding) -> None:
    if d.state.decision.task is Task.PITCH and finding.offer == d.state.offer:
        return
    offer = next(offer for offer in d.shop.offers if offer.name == finding.offer)
    if offer.description:
        d.plan.add("answer", finding.text)
        d.plan.sources.append(Source(offer.name, offer.description))
    if d.state.decision.match.candidates and not any(price.offer == offer.name for price, _ in d.plan.named):
        d.plan.add("price", price_of(d, offer, just_named=bool(offer.description)))


def _acknowledge_early_objection(d: Drafting) -> None:
    decision = d.state.decision
    if decision.objection and decision.task in (Task.ASK, Task.PITCH, Task.CHOOSE, Task.STAND_BY):
        # The playbook's answer on price defends a price, so it waits until one was quoted.
        early = decision.objection == "price" and not (d.state.memory.commitments and d.shop.playbook.objections)
        d.plan.add("objection", d.voice.say("early_price") if early else objection_answer(d, decision.objection))


def _admit(d: Drafting, unknown: list[str]) -> str:
    if not d.plan.has("answer", "price"):
        return d.voice.say("unknown")
    question = unknown[0].strip("¿?!. ")
    quotable = len(unknown) == 1 and len(question) <= LONGEST_QUOTED_QUESTION and question.replace(" ", "").isalpha()
    return d.voice.say("unknown_part", question=question) if quotable else d.voice.say("unknown_rest")
