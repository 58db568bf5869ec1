"""The figures and links that a draft may hold, from everything that the writer was shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal

from agent.checking.figures import Figure, figures_in, visible
from agent.checking.links import address, find_links
from agent.checking.sums import work_out
from agent.prompts import bookings, orders
from agent.prompts.business import facts_of
from agent.state import BusinessSpec, ConversationState, Draft
from leads.pricing import describe, locked_amounts

# Up to here a bare number is a count, a place in a list or an hour, and the check of claims judges it.
MOST_UNCHECKED = 12
DAYS_IN_A_MONTH = 31
EMERGENCY_PHONES = frozenset(map(Decimal, (112, 188, 190, 192, 193, 911, 988)))


@dataclass(frozen=True)
class Permitted:
    money: frozenset[Decimal]
    percents: frozenset[Decimal]
    numbers: frozenset[Decimal]
    repeatable: frozenset[Decimal]  # said only in the chat: a draft may mention these, and never offer them
    links: frozenset[str]

    def holds(self, figure: Figure) -> bool:
        if figure.kind == "money":
            return figure.value in self.money
        if figure.kind == "percent":
            return figure.value in self.percents
        is_hour_or_day = figure.value <= DAYS_IN_A_MONTH and (figure.spelled or not figure.counts)
        unchecked = figure.kind == "moment" or figure.value <= MOST_UNCHECKED or is_hour_or_day
        return unchecked or figure.value in self.numbers

    def may_hold(self, figure: Figure) -> bool:
        """Only a reader can tell an amount that is repeated from one that is offered, or "24h" from a deadline."""
        return figure.value in self.repeatable or (figure.kind == "number" and figure.counts)

    def has_link(self, link: str) -> bool:
        return address(link) in self.links


def permitted_for(draft: Draft, state: ConversationState, business: BusinessSpec) -> Permitted:
    memory, results, language = state.memory, state.results, state.progress.language or business.language
    lines = (*memory.immediate, *memory.recalled, *memory.by_sellers)
    by_staff = [line.text for line in lines if line.speaker == "seller"]
    stated = [*facts_of(business, state.knowledge), results.receipt, state.ad, *(link for _, link in results.links)]
    stated += [describe(price, business.currency, business.language) for price in results.concessions]
    stated += [*orders.placed(state, business), *orders.stock(state, business), *orders.settled(state, business)]
    stated += [*bookings.appointments(state), *bookings.settled(state, business)]
    stated += [text for each in state.promotions if each.is_on for text in (each.text, each.brief)]
    chat = [state.lead_text, state.reading.picture, *(line.text for line in lines), *state.lead_profile.values()]
    chat += [*memory.facts, *memory.commitments, *memory.summaries, *memory.milestones]

    ours, staffs, said = _figures(stated, business.language), _figures(by_staff, language), _figures(chat, language)
    money = {figure.value for figure in ours if figure.could_be_money}
    money |= {figure.value for figure in staffs if figure.kind in ("money", "number")}
    percents = {figure.value for figure in (*ours, *staffs) if figure.kind == "percent"}
    mentioned = {figure.value for figure in said}
    numbers = {figure.value for figure in ours} | mentioned
    bids = {state.reading.counter_offer} if state.reading.counter_offer else set()

    shares = {share for percent in percents for share in (percent / 100, 1 - percent / 100, 1 + percent / 100)}
    totals: set[Decimal] = set()
    for written in draft.sums:  # one may build on an earlier one
        totals |= {total for total in [work_out(written, numbers | shares | totals)] if total is not None}
    # No sum reaches a locked concession, or makes a price of the lead's own bid.
    summed = {near for total in totals for near in _rounded(total)}
    summed -= locked_amounts(business.offers).keys() | bids
    moments = [state.now, results.back_at, state.reading.call_back_at]
    dates = {Decimal(part) for moment in moments if moment for part in (moment.year, moment.day, moment.hour)}
    links = [link for text in (*stated, *by_staff) for link in find_links(visible(text))]
    emails = [link for text in chat for link in find_links(visible(text)) if "@" in link and "/" not in link]
    return Permitted(
        money=frozenset(money | summed),
        percents=frozenset(percents | summed | {Decimal(100)}),  # as in "100% online"
        numbers=frozenset((numbers - bids) | money | summed | dates | (EMERGENCY_PHONES - bids)),
        repeatable=frozenset(mentioned | bids),
        links=frozenset(part for link in (*links, *emails) for part in (address(link), address(link).split("/")[0])),
    )


def _figures(texts: Iterable[str], language: str) -> list[Figure]:
    return [figure for text in texts for figure in figures_in(text, language)]


def _rounded(total: Decimal) -> set[Decimal]:
    return {total, *(total.to_integral_value(way) for way in (ROUND_DOWN, ROUND_HALF_UP))}
