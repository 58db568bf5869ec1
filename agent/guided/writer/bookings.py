"""A booking by numbered choices."""

from agent.guided.writer.reply import Reply
from leads.progress import Choice
from sales.booking.steps import Act, Miss, Status, Step
from sales.booking.wording import Wording

MOST_CHOICES = 12


def booking(reply: Reply) -> None:
    step, say, state = reply.state.results.booking, reply.say, reply.state
    wording = Wording(reply.voice.language, state.now.tzinfo)
    if step.act in (Act.PROPOSE, Act.WAIT) and not reply.menu:
        _offer(reply, step, wording)
    elif step.act is Act.ASK_SERVICE:
        names = dict.fromkeys(name for calendar in reply.business.calendars for name in calendar.offers)
        reply.show_menu(say("booking_service"), [_wishing(name, step, offer=name) for name in names][:MOST_CHOICES])
    elif step.act is Act.ASK_APPOINTMENT:
        ahead = [each for each in state.appointments if each.status is Status.BOOKED and each.starts_at > state.now]
        choices = [_wishing(wording.line(each.as_change()), step, appointment=each.number) for each in ahead]
        reply.show_menu(say("booking_which"), choices)
    elif step.act is Act.NO_APPOINTMENT:
        reply.add(say("booking_none"))
    elif step.act is Act.KEEP:
        for each in step.kept:
            reply.add(
                say("booking_held" if each.owes_deposit else "booking_stands", line=wording.line(each.as_change()))
            )
    elif step.act is Act.APPLY:
        reply.add(say("all_right" if not step.books else "close"))


def _wishing(text: str, step: Step, **settled: object) -> Choice:
    return Choice(kind="wish", text=text, wishes=tuple(wish.model_copy(update=settled) for wish in step.wishes))


def _offer(reply: Reply, step: Step, wording: Wording) -> None:
    say, [first, *others] = reply.say, step.plans
    if step.miss not in (Miss.NONE, Miss.WHICH):
        reply.add(say("booking_lost" if step.miss is Miss.LOST else "booking_not_free"))
    if others:
        heading = say("booking_times", offer=", ".join(dict.fromkeys(change.offer for change in first)))
        choices = [Choice(kind="slot", text=text, key=str(n)) for n, text in enumerate(wording.options(step.plans), 1)]
    else:
        heading = f"{wording.proposal(step.plans)} {say('order_menu')}"
        choices = [Choice(kind="slot", text=say("booking_yes"), key="1")]
    more = [Choice(kind="slot", text=say("booking_others"))] * (first[-1].do != "cancel")
    reply.show_menu(heading, [*choices, *more])
    if step.act is Act.PROPOSE:
        reply.menu, reply.after_summary = "", reply.menu
    reply.awaiting = "slot"
