"""A decision in guided mode's words: an opening, the answers, and the task's ending."""

from dataclasses import replace

from agent.acting.knowledge import LONGEST_QUERY
from agent.guided.reader.spelling import plain
from agent.guided.subjects import subject_of
from agent.guided.words import cue
from agent.guided.writer import answers, endings, offers
from agent.guided.writer.reply import MOST_OPTIONS, Reply
from agent.guided.writer.voice import was_said
from agent.state import Context, ConversationState, Draft
from leads.decision import Task
from leads.vocabulary import HandoffReason, Signal
from sales.ordering import Act

_OPEN = (Task.ASK, Task.CHOOSE, Task.PITCH, Task.PROPOSE, Task.PROBE, Task.STAND_BY, Task.INFORM)  # to a menu
_BARE = (Task.OPT_OUT, Task.COURTESY, Task.ASK_FOR_TEXT)
# With any other hand-over, what the lead asks is for the person.
_STILL_ANSWERS = (None, HandoffReason.READY_TO_CLOSE, HandoffReason.MISSING_FIELD, HandoffReason.NO_OFFER_FITS)


def write(state: ConversationState, context: Context) -> Draft:
    reply, decision = Reply(state, context), state.decision
    if decision.task not in _BARE and decision.handoff in _STILL_ANSWERS:
        _open(reply)
        is_browsing = (
            decision.task is Task.ORDER and state.results.order.act is Act.WAIT and not state.reading.order.basket
        )
        _respond(reply, may_list=decision.task in _OPEN or is_browsing)
    is_stuck = reply.unanswered and not reply.choices
    if is_stuck and decision.hands_over_if_stuck:
        endings.hand_over(reply, HandoffReason.NO_ANSWER)
    else:
        endings.ENDINGS[decision.task](reply)
    is_back = state.offer and not reply.said_today and decision.task in (*_OPEN, Task.ANSWER_OBJECTION)
    if is_back and reply.offer and not reply.shown:
        reply.opening.append(reply.say("in_hand", offer=reply.offer.name))
    if not reply.opening and decision.task in _OPEN and was_said(reply.draft().text, state):
        reply.opening.append(reply.say("again"))
    return reply.draft()


def _open(reply: Reply) -> None:
    state, say, playbook = reply.state, reply.say, reply.business.playbook
    told = {field.type for value in state.learned if value.message_id and (field := playbook.field(value.key))}
    is_first = not state.progress.said and all(line.speaker == "lead" for line in state.memory.immediate)
    if is_first:
        named = playbook.agent_name and not state.for_staff
        reply.opening += [say("hello"), say("intro_named" if named else "intro", agent=playbook.agent_name)]
    elif state.decision.task not in _OPEN:
        return
    elif state.reading.resumes and state.opted_out:
        reply.opening.append(say("resumed"))
    elif state.decision.new_cycle or state.reading.greets:
        reply.opening.append(say("welcome_back" if state.decision.new_cycle else "hello_again"))
    elif told:
        reply.opening.append(say("nice_to_meet" if "name" in told else "got_file" if "file" in told else "noted"))
    elif state.reading.takes_leave:
        reply.opening.append(say("welcome"))


def _respond(reply: Reply, *, may_list: bool) -> None:
    state, reading = reply.state, reply.state.reading
    has_media = any(message.kind in ("image", "document", "video") for message in state.messages)
    if has_media and not (reading.picture or any(value.message_id for value in state.learned) or state.for_staff):
        reply.add(reply.say("got_media"))
    objection = next(filter(None, (signal.objection for signal in reading.signals)), None)
    if objection and state.decision.task in _OPEN:
        endings.meet_objection(reply, objection)
    if any(message.kind == "cart" and not message.cart for message in state.messages) and reply.on_offer:
        reply.add(reply.say("cart_unseen"))
        offers.show(reply)
    if reply.offer and reply.offer.pictures and cue("picture").search(plain(state.lead_text[-LONGEST_QUERY:])):
        reply.add(reply.say("pictures", offer=reply.offer.name))
        reply.pictures.append(reply.offer.name)
        reading = replace(reading, questions=tuple(q for q in reading.questions if not cue("picture").search(plain(q))))
        may_list = False
    if reading.picked:
        answers.follow(reply, reading.picked)
    for question in reading.questions:
        subject = subject_of(question, reply.business)
        haggles = state.decision.task is Task.ANSWER_OBJECTION and Signal.OBJECTION_PRICE in reading.signals
        if not (haggles and subject.requests and not subject.rest):
            answers.answer(reply, question, may_list=may_list)
    if reading.questions or not may_list:
        return
    if named := [offer for offer in reply.business.offers if offer.name in reading.offers][:MOST_OPTIONS]:
        for offer in named:
            offers.present(reply, offer)
    elif wanted := reading.search or reading.picture:
        answers.look_for(reply, wanted, is_wanted=True)
    elif not reply.paragraphs and _was_not_understood(reply):
        # A remark is no question for staff to answer. It gets what shares its words, or else an honest shrug.
        answers.look_for(reply, state.lead_text[-LONGEST_QUERY:], is_wanted=False)
        if not (reply.menu or reply.opening or state.for_staff):
            reply.opening.append(reply.say("not_understood"))


def _was_not_understood(reply: Reply) -> bool:
    reading, subject = reply.state.reading, subject_of(reply.state.lead_text[-LONGEST_QUERY:], reply.business)
    gave = any(value.message_id for value in reading.values) or reading.declined or reading.agrees is not None
    is_plain = set(reading.signals) <= {Signal.OTHER, Signal.QUESTION} and (subject.rest or subject.is_ours)
    return bool(is_plain) and not (gave or reading.picked or reading.takes_leave or reading.resumes)
