"""From what a lead says about ordering to the one step that follows.

Placing and cancelling each take a yes to a question that code wrote.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Literal

from leads.basket import Basket
from leads.funnel import closing_link
from leads.offers import OfferSpec
from leads.playbook import PlaybookSpec
from leads.progress import Progress
from sales.pricing import PlacedOrder, PricedOrder, Status, price
from sales.terms import Terms

Wish = Literal["", "confirm", "cancel", "pix_code", "status"]


class Act(StrEnum):
    NOTHING = auto()
    QUOTE = auto()  # a total for something that closes by link or by a seller
    CLARIFY = auto()  # a line or the place is not settled
    SUMMARISE = auto()
    WAIT = auto()  # the basket stands, and nothing new is said of it
    PLACE = auto()
    DROP = auto()  # the basket
    TELL_STATUS = auto()
    ASK_TO_CANCEL = auto()
    CANCEL = auto()
    SEND_CODE = auto()
    CALL_STAFF = auto()  # the order is no longer the lead's to change


@dataclass(frozen=True)
class Request:
    basket: Basket | None = None  # the whole of it, when these messages set or change it
    wish: Wish = ""
    number: int | None = None  # of the placed order that the wish is about
    buys: bool = False
    hesitates: bool = False


@dataclass(frozen=True)
class Step:
    act: Act = Act.NOTHING
    basket: Basket | None = None  # as it stands afterwards
    priced: PricedOrder | None = None
    order: PlacedOrder | None = None
    by_staff: bool = False  # once it is placed, a person takes it from there

    @property
    def proposal(self) -> str:
        """What a yes to this step's question would confirm."""
        if self.act is Act.ASK_TO_CANCEL and self.order:
            return cancelling(self.order)
        return self.priced.digest if self.act is Act.SUMMARISE and self.priced else ""

    @property
    def speaks(self) -> bool:
        """Whether a message of code's follows the reply."""
        return self.act in (Act.SUMMARISE, Act.PLACE, Act.ASK_TO_CANCEL, Act.CANCEL, Act.SEND_CODE)


@dataclass(frozen=True)
class Checkout:
    """One lead's orders, the latest first, and the terms on which the business sells."""

    playbook: PlaybookSpec
    offers: Sequence[OfferSpec]
    terms: Terms
    orders: Sequence[PlacedOrder] = ()

    @property
    def unpaid(self) -> list[PlacedOrder]:
        return [order for order in self.orders if order.status is Status.AWAITING_PAYMENT]

    def step(self, request: Request, progress: Progress) -> Step:
        if request.basket and not request.basket.lines:
            request = Request(wish="cancel", number=request.basket.replaces or request.number)
        if not request.basket and (step := self._about_an_order(request, progress)):
            return step
        basket = request.basket or progress.basket
        return self._about_a_basket(basket, request, progress) if basket else Step()

    def is_order(self, basket: Basket) -> bool:
        """Not what closes by link, nor one plain thing, such as a flat, that only a seller can sell."""
        named = {line.offer for line in basket.lines}
        offers = [offer for offer in self.offers if offer.name in named]
        is_shop = self.terms.sends_pix or self.terms.on_delivery or bool(self.terms.zones)
        if not offers:
            return bool(self.offers) and (is_shop or any(offer.variants or offer.counts_stock for offer in self.offers))
        if all(closing_link(self.playbook, offer) and (offer.link or not is_shop) for offer in offers):
            return False
        is_plain = not any(offer.variants or offer.counts_stock for offer in offers)
        is_one = sum(line.quantity for line in basket.lines) == 1
        by_seller = self.playbook.closing.by == "seller" and not self.terms.zones
        is_unique = by_seller and all(offer.stock == 1 and not offer.variants for offer in offers)
        return not (is_one and (is_unique or (is_plain and (by_seller or not is_shop))))

    def _about_an_order(self, request: Request, progress: Progress) -> Step | None:
        named = next((order for order in self.orders if order.number == request.number), None)
        asked = next((order for order in self.orders if cancelling(order) == progress.proposal), None)
        order = named or asked or next(iter(self.unpaid or self.orders), None)
        if request.wish == "cancel" and progress.basket and not (named or asked):
            return Step(Act.DROP)
        if order and (request.wish == "cancel" or (request.wish == "confirm" and order is asked)):
            if order.status in (Status.CANCELLED, Status.REFUNDED):
                return Step(Act.TELL_STATUS, order=order)
            act = Act.CANCEL if order is asked else Act.ASK_TO_CANCEL
            return Step(act if order.may_change else Act.CALL_STAFF, order=order)
        if order and request.wish == "status":
            return Step(Act.TELL_STATUS, progress.basket, order=order)
        if order and request.wish == "pix_code" and (named or not progress.basket):
            is_ours = order in self.unpaid and order.has_code and self.playbook.closing.by != "seller"
            return Step(Act.SEND_CODE if is_ours else Act.TELL_STATUS, progress.basket, order=order)
        return None

    def _about_a_basket(self, basket: Basket, request: Request, progress: Progress) -> Step:
        for order in self.unpaid:  # said once more, it is no second order
            again = price(basket, self.offers, self.terms, progress.conceded, order.priced.lines)
            if again.is_complete and _same(again, order.priced):
                return Step(Act.TELL_STATUS, order=order)
        old = next((order for order in self.orders if order.number == basket.replaces), None)
        if old is None or old.status in (Status.CANCELLED, Status.REFUNDED):
            old, basket = None, basket.model_copy(update={"replaces": None})
        elif not old.may_change:
            return Step(Act.CALL_STAFF, order=old)
        priced = price(basket, self.offers, self.terms, progress.conceded, old.priced.lines if old else ())
        if not (old or self.is_order(basket)):
            return Step(Act.QUOTE, priced=priced)
        gets_code = self.terms.sends_pix and priced.pay == "pix" and bool(priced.total)
        step = Step(Act.WAIT, basket, priced, old, by_staff=self.playbook.closing.by == "seller" or not gets_code)
        says_yes = request.wish in ("confirm", "pix_code") or (progress.accepted and not request.hesitates)
        goes_on = says_yes or request.buys or basket != progress.basket
        if not priced.is_complete:
            return replace(step, act=Act.CLARIFY) if goes_on or request.basket else step
        if priced.digest != progress.proposal:
            return replace(step, act=Act.SUMMARISE) if goes_on or request.basket or progress.proposal else step
        if says_yes:
            return replace(step, act=Act.PLACE)
        return replace(step, act=Act.SUMMARISE) if request.buys else step


def cancelling(order: PlacedOrder) -> str:
    return f"cancel {order.number}"


def _same(one: PricedOrder, other: PricedOrder) -> bool:
    return replace(one, replaces=None).digest == replace(other, replaces=None).digest
