"""What a lead wants done in the calendars, in their own terms, and what code proposes for it."""

from datetime import date, datetime, time
from typing import Literal

from pydantic import BaseModel


class Wish(BaseModel, frozen=True):
    """`keep` says that they will come. Equal bounds are one exact time, and no days means any."""

    do: Literal["book", "move", "cancel", "keep"] = "book"
    appointment: int | None = None
    offer: str = ""
    calendar: str = ""
    who: str = ""  # when it is not for the lead
    note: str = ""
    days: tuple[date, ...] = ()
    earliest: time | None = None
    latest: time | None = None


class Change(BaseModel, frozen=True):
    do: Literal["book", "move", "cancel"]
    offer: str
    calendar: str
    starts_at: datetime
    minutes: int
    appointment: int | None = None
    who: str = ""
    note: str = ""


Plan = tuple[Change, ...]  # applied all or none
