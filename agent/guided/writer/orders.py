"""An order by numbered choices. Most options carry the basket that they lead to."""

from agent.guided.subjects import subject_of
from agent.guided.writer import offers
from agent.guided.writer.reply import Reply
from leads.basket import Basket, Wanted
from leads.progress import Choice
from sales.ordering import Act
from sales.pricing import Fault, PlacedOrder, Problem, Status
from sales.receipts import Wording

MOST_CHOICES = 12
MOST_UNITS = 5


def order(reply: Reply) -> None:
    step, say = reply.state.results.order, reply.say
    if step.act is Act.WAIT and reply.state.results.booking.speaks:
        return
    if step.act in (Act.CLARIFY, Act.WAIT) and step.basket and step.priced and not reply.menu:
        if (picked := reply.state.reading.picked) and picked.kind == "quantity":
            _quantities(reply, step.basket, picked.key)
        elif step.priced.problems:
            _settle(reply, step.basket, step.priced.problems[0])
        elif step.priced.needs_place:
            _ask_place(reply, step.basket)
        elif reply.shown:
            reply.show_menu(
                say("order_add"), [_adding(reply, step.basket, reply.shown[0]), _review(reply, step.basket)]
            )
        else:
            reply.show_menu(say("order_change"), [_review(reply, step.basket), *_changes(reply)])
    elif step.act is Act.SUMMARISE:
        reply.show_menu(say("order_menu"), [Choice(kind="confirm", text=say("order_confirm")), *_changes(reply)])
        reply.menu, reply.after_summary = "", reply.menu
    elif step.act is Act.TELL_STATUS and step.order:
        _tell_status(reply, step.order)
    elif step.act in (Act.PLACE, Act.DROP):
        reply.add(say("close" if step.act is Act.PLACE else "order_dropped"))


def _changes(reply: Reply) -> list[Choice]:
    return [
        Choice(kind="quantity", text=reply.say("order_quantity")),
        Choice(kind="more", text=reply.say("order_more"), key="0 "),
        Choice(kind="cancel", text=reply.say("order_cancel")),
    ]


def _leading_to(text: str, basket: Basket, index: int, *lines: Wanted) -> Choice:
    """The option that puts these lines in the place of one."""
    changed = (*basket.lines[:index], *lines, *basket.lines[index + 1 :])
    return Choice(kind="basket", text=text, basket=basket.model_copy(update={"lines": changed}))


def _adding(reply: Reply, basket: Basket, name: str) -> Choice:
    return _leading_to(reply.say("order_add_it", offer=name), basket, len(basket.lines), Wanted(offer=name))


def _review(reply: Reply, basket: Basket) -> Choice:
    return Choice(kind="review", text=reply.say("order_review"), basket=basket)


def _name(line: Wanted) -> str:
    return " ".join([line.offer, *line.options])


def _quantities(reply: Reply, basket: Basket, key: str) -> None:
    """Option 2 is two units. Of several lines, it first asks which."""
    if basket.lines[1:] and not (key and int(key) < len(basket.lines)):
        lines = [Choice(kind="quantity", text=_name(line), key=str(n)) for n, line in enumerate(basket.lines)]
        reply.show_menu(reply.say("order_which"), lines)
        return
    index = int(key) if basket.lines[1:] else 0
    line = basket.lines[index]
    choices = [
        _leading_to(f"{count} × {_name(line)}", basket, index, line.model_copy(update={"quantity": count}))
        for count in range(1, MOST_UNITS + 1)
    ]
    reply.show_menu(reply.say("order_how_many"), [*choices, _leading_to(reply.say("order_remove"), basket, index)])


def _settle(reply: Reply, basket: Basket, problem: Problem) -> None:
    line, index = problem.wanted, problem.index
    offer = next((offer for offer in reply.business.offers if offer.name == line.offer), None)
    near = () if offer else subject_of(line.offer, reply.business).meant("")[:MOST_CHOICES]
    choices = []
    if problem.available:
        fewer = line.model_copy(update={"quantity": problem.available})
        choices.append(_leading_to(f"{problem.available} × {_name(line)}", basket, index, fewer))
    for variant in problem.alternatives[:MOST_CHOICES] if offer else ():
        assert offer
        text = f"{variant.label}: {reply.voice.money(offer.price_of(variant))}"
        choices.append(_leading_to(text, basket, index, line.model_copy(update={"options": (variant.label,)})))
    if not choices:
        for other in near or offers.like(reply, line.offer):
            text = f"{other.name}: {reply.voice.money(other.price)}"
            choices.append(_leading_to(text, basket, index, Wanted(offer=other.name, quantity=line.quantity)))
    if problem.fault is not Fault.AMBIGUOUS and not (problem.fault is Fault.UNKNOWN and near):
        reply.add(reply.say(f"order_{problem.fault}", item=_name(line), count=problem.available))
    heading = reply.say("order_variant" if problem.fault is Fault.AMBIGUOUS else "order_instead", item=line.offer)
    reply.show_menu(heading, [*choices, _leading_to(reply.say("order_remove"), basket, index)])


def _ask_place(reply: Reply, basket: Basket) -> None:
    places = [place for zone in reply.business.terms.zones for place in zone.places or [zone.name]]
    if places[MOST_CHOICES:]:
        reply.ask(reply.say("order_place"))
    else:
        choices = [Choice(kind="basket", text=p, basket=basket.model_copy(update={"place": p})) for p in places]
        reply.show_menu(reply.say("order_places"), choices)
    reply.awaiting = "place"


def _tell_status(reply: Reply, order: PlacedOrder) -> None:
    key = "claimed" if order.claimed and order.status is Status.AWAITING_PAYMENT else order.status
    body = Wording(reply.voice.language, reply.business.currency).body(order.priced)
    reply.add(f"{reply.say(f'order_is_{key}', number=order.number)}\n{body}")
