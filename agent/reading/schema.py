"""What the model reports of a lead's messages. `prompts/read.md` says what each field means."""

from typing import Literal

from pydantic import BaseModel

from leads.vocabulary import Language, Signal


class Stated(BaseModel):
    key: str
    value: str
    quote: str
    about: str | None = None


class Filter(BaseModel):
    name: str
    any_of: list[str] = []
    min: float | None = None
    max: float | None = None


class Search(BaseModel):
    words: str = ""
    filters: list[Filter] = []
    sort: Literal["cheapest", "dearest"] | None = None
    more: bool = False


class Line(BaseModel):
    offer: str
    options: list[str] = []
    quantity: int


class Order(BaseModel):
    lines: list[Line]
    place: str | None = None
    pay: Literal["pix", "on_delivery", "other"] | None = None


class Reading(BaseModel):
    questions: list[str] = []
    values: list[Stated] = []
    declined: list[str] = []
    offers: list[str] = []
    search: Search | None = None
    order: Order | None = None
    order_wish: Literal["confirm", "cancel", "pix_code"] | None = None
    order_number: int | None = None
    signals: list[Signal]
    answer: Literal["yes", "no"] | None = None
    counter_offer: float | None = None
    call_back: str | None = None
    rule: str | None = None
    language: Language | None = None
    greets: bool = False
    takes_leave: bool = False
    picture: str | None = None
    tags: list[str] = []


class Booking(BaseModel):
    do: Literal["book", "move", "cancel", "keep"]
    appointment: int | None = None
    offer: str | None = None
    calendar: str | None = None
    who: str | None = None
    note: str | None = None
    days: list[str] = []
    earliest: str | None = None
    latest: str | None = None


class ReadingWithBookings(Reading):
    bookings: list[Booking] = []
    slot: int | None = None
    other_slots: bool = False
