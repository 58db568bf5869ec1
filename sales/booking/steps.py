"""From what a lead says about appointments to the one step that follows.

Booking, moving and cancelling each take a yes to a summary that code wrote, or a pick from its list.
"""

import hashlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from leads.bookings import Change, Plan, Wish
from leads.offers import OfferSpec
from leads.progress import Progress
from sales.booking.planning import Diaries, Need, is_free, propose
from sales.booking.slots import CalendarSpec

MOST_WISHES = 6
MOST_UPCOMING = 10  # for one lead, so that nobody can fill a calendar from a chat


class Status(StrEnum):
    BOOKED = auto()
    CANCELLED = auto()
    ATTENDED = auto()
    MISSED = auto()


class Act(StrEnum):
    NOTHING = auto()
    ASK_SERVICE = auto()
    ASK_APPOINTMENT = auto()  # they have several, and did not say which
    NO_APPOINTMENT = auto()
    PROPOSE = auto()
    WAIT = auto()  # the plans stand, and nothing new is said of them
    APPLY = auto()
    KEEP = auto()  # they will come
    CALL_STAFF = auto()  # no calendar takes it, or nothing is free


class Miss(StrEnum):
    """Why the plans are not just what was asked for."""

    NONE = ""
    NOT_FREE = auto()
    LOST = auto()  # the one that they picked has been taken since
    NOT_THAT_CALENDAR = auto()
    WHICH = auto()  # they said yes to several


@dataclass(frozen=True)
class Booked:
    number: int
    status: Status
    offer: str
    calendar: str
    starts_at: datetime
    minutes: int
    who: str = ""
    owes_deposit: bool = False
    note: str = ""

    def as_change(self) -> Change:
        terms = {name: getattr(self, name) for name in ("offer", "calendar", "starts_at", "minutes", "who")}
        return Change(do="cancel", appointment=self.number, **terms)


@dataclass(frozen=True)
class Request:
    wishes: tuple[Wish, ...] = ()  # all of them, when these messages set or change any
    pick: int | None = None  # a plan's number, from 1
    others: bool = False  # than the times that were offered
    agrees: bool | None = None
    hesitates: bool = False
    asks: bool = False  # what they have booked, which confirms nothing

    @property
    def says_anything(self) -> bool:
        return bool(self.wishes or self.pick or self.others or self.asks)


@dataclass(frozen=True)
class Step:
    act: Act = Act.NOTHING
    wishes: tuple[Wish, ...] = ()  # as they stand afterwards
    plans: tuple[Plan, ...] = ()  # to APPLY, just one
    miss: Miss = Miss.NONE
    kept: tuple[Booked, ...] = ()

    @property
    def books(self) -> bool:
        return any(wish.do == "book" for wish in self.wishes)

    @property
    def speaks(self) -> bool:
        """Whether a message of code's follows the reply."""
        return self.act in (Act.PROPOSE, Act.APPLY)


@dataclass(frozen=True)
class Reception:
    """One lead's appointments, and the calendars. `diaries` reads them, less the appointments it is given."""

    offers: Sequence[OfferSpec]
    calendars: Sequence[CalendarSpec]
    appointments: Sequence[Booked]
    now: datetime
    diaries: Callable[[Collection[int]], Diaries]

    @property
    def upcoming(self) -> list[Booked]:
        return [each for each in self.appointments if each.status is Status.BOOKED and each.starts_at > self.now]

    @property
    def services(self) -> list[OfferSpec]:
        taken = {name for calendar in self.calendars for name in calendar.offers}
        return [offer for offer in self.offers if offer.minutes and offer.name in taken]

    def step(self, request: Request, progress: Progress) -> Step:
        if request.asks:
            return Step(Act.KEEP, kept=tuple(self.upcoming))
        wishes, plans = tuple(progress.wishes), tuple(progress.plans)
        is_pending = bool(plans) and progress.proposal == proposal_of(plans)
        if is_pending and (plan := _picked(request, plans, progress)):
            moved = [change.appointment for change in plan if change.appointment]
            if {each.number for each in self.upcoming} >= set(moved) and is_free(plan, self.diaries(moved)):
                return Step(Act.APPLY, wishes, (plan,))
            step = self._for(wishes, ())
            return replace(step, miss=Miss.LOST) if step.act is Act.PROPOSE else step
        if request.says_anything and (request.wishes or wishes):
            seen = [change.starts_at for plan in plans for change in plan] * request.others
            return self._for(request.wishes or wishes, [*progress.times_seen * request.others, *seen])
        if is_pending and request.agrees and plans[1:] and progress.awaiting == "slot":
            return replace(self._for(wishes, ()), miss=Miss.WHICH)
        if is_pending and not (request.agrees is False and all(wish.do == "cancel" for wish in wishes)):
            return Step(Act.WAIT, wishes, plans)
        return Step()

    def _for(self, wishes: tuple[Wish, ...], seen: Sequence[datetime]) -> Step:
        needs: list[Need] = []
        cancelled: dict[int, Booked] = {}
        kept: list[Booked] = []
        miss = Miss.NONE
        for wish in wishes[:MOST_WISHES]:
            meant = self._meant(wish)
            if wish.do != "book" and (not meant or (meant[1:] and wish.do != "keep")):
                return Step(Act.ASK_APPOINTMENT, wishes) if meant else Step(Act.NO_APPOINTMENT)
            if wish.do == "keep":
                kept += meant
            elif wish.do == "cancel":
                cancelled[meant[0].number] = meant[0]
            elif same := self._booked_already(wish):
                kept.append(same)
            elif (need := self._need(wish, meant[0] if wish.do == "move" else None)) is None:
                return Step(Act.CALL_STAFF) if wish.offer or wish.do == "move" else Step(Act.ASK_SERVICE, wishes)
            elif not (need.wish.appointment and any(n.wish.appointment == need.wish.appointment for n in needs)):
                needs.append(need)
                miss = Miss.NOT_THAT_CALENDAR if wish.calendar and wish.calendar not in need.calendars else miss
        if not (needs or cancelled):
            return Step(Act.KEEP, wishes, kept=tuple(kept))
        needs = [need for need in needs if need.wish.appointment not in cancelled]
        cancels = tuple(each.as_change() for each in cancelled.values())
        if not needs:
            return Step(Act.PROPOSE, wishes, (cancels,), kept=tuple(kept))
        moved = [each for each in self.upcoming if each.number in {need.wish.appointment for need in needs}]
        diaries = self.diaries([*cancelled, *(each.number for each in moved)])
        # To be offered the time that one already has is no move.
        plans, as_wished = propose(
            needs, diaries, [*seen, *(each.starts_at for each in moved if not needs[0].is_exact)]
        )
        if not plans or len(self.upcoming) + len(needs) - len(moved) > MOST_UPCOMING:
            return Step(Act.CALL_STAFF)
        miss = miss or (Miss.NONE if as_wished else Miss.NOT_FREE)
        return Step(Act.PROPOSE, wishes, tuple(cancels + plan for plan in plans), miss, tuple(kept))

    def _meant(self, wish: Wish) -> list[Booked]:
        return [each for each in self.upcoming if wish.appointment in (None, each.number)]

    def _booked_already(self, wish: Wish) -> Booked | None:
        """Said once more, it is no second appointment."""
        for each in self.upcoming if wish.do == "book" else ():
            at = each.starts_at.astimezone(self.now.tzinfo)
            is_then = (wish.days, wish.earliest, wish.latest) == ((at.date(),), at.time(), at.time())
            if is_then and (wish.offer or each.offer, wish.who) == (each.offer, each.who):
                return each
        return None

    def _need(self, wish: Wish, old: Booked | None) -> Need | None:
        """With one service, it need not be named. A move keeps its service, length and, unless told, calendar."""
        services = {offer.name: offer for offer in self.services}
        name = old.offer if old else wish.offer or (next(iter(services)) if len(services) == 1 else "")
        if name not in services:
            return None
        able = tuple(calendar.name for calendar in self.calendars if name in calendar.offers)
        wanted = wish.calendar or (old.calendar if old else "")
        settled = {"offer": name, "appointment": old and old.number, "who": old.who if old else wish.who}
        minutes = old.minutes if old else services[name].minutes or 0
        return Need(wish.model_copy(update=settled), minutes, (wanted,) if wanted in able else able)


def proposal_of(plans: Sequence[Plan]) -> str:
    """Equal for two lists only if a pick from one is a pick from the other."""
    told = repr(
        [[(c.do, c.appointment, c.offer, c.calendar, c.who, c.starts_at.timestamp()) for c in p] for p in plans]
    )
    return hashlib.sha256(told.encode()).hexdigest()[:16]


def _picked(request: Request, plans: Sequence[Plan], progress: Progress) -> Plan | None:
    """A yes that changes anything is none."""
    if request.others or (request.wishes and not _describe(request.wishes, plans, request.pick)):
        return None
    says_yes = request.agrees and progress.awaiting == "slot" and not plans[1:]
    number = request.pick or (0 if request.hesitates else progress.picked or int(bool(says_yes)))
    return plans[number - 1] if 0 < number <= len(plans) else None


def _describe(wishes: Sequence[Wish], plans: Sequence[Plan], pick: int | None) -> bool:
    """Whether the wishes only say again what the picked plan holds."""
    plan = plans[pick - 1] if pick and 0 < pick <= len(plans) else ()

    def holds(change: Change, wish: Wish) -> bool:
        same = wish.do == change.do and wish.offer in ("", change.offer) and wish.calendar in ("", change.calendar)
        at = change.starts_at
        is_then = (not wish.days or at.date() in wish.days) and (wish.earliest or at.time()) <= at.time()
        return same and wish.who == change.who and is_then and at.time() <= (wish.latest or at.time())

    return len(plan) == len(wishes) and all(any(holds(change, wish) for change in plan) for wish in wishes)
