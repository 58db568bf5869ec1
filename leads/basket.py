"""What a lead wants to order, in their own terms. `sales.pricing` works out what it comes to."""

from typing import Literal

from pydantic import BaseModel

Pay = Literal["", "pix", "on_delivery", "other"]


class Wanted(BaseModel, frozen=True):
    """`offer` is an offer's name, and `options` are values that pick one of its variants, such as a size."""

    offer: str
    options: tuple[str, ...] = ()
    quantity: int = 1


class Basket(BaseModel, frozen=True):
    lines: tuple[Wanted, ...] = ()
    place: str = ""  # of delivery
    pay: Pay = ""
    replaces: int | None = None  # the number of the placed order that it changes
