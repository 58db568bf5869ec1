"""The agent's own bookkeeping between turns."""

import zlib
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

from leads.basket import Basket
from leads.bookings import Plan, Wish
from leads.offer_search import Search
from leads.vocabulary import Language
from salesagent.text import fold

VAIN_ASKS = 2
Awaiting = Literal[
    "",
    "confirmation",
    "opinion",
    "doubt",
    "next_step",
    "choice",
    "day",
    "call_back",
    "order",
    "place",
    "slot",
    "campaign",
]


class Choice(BaseModel, frozen=True):
    """One numbered option of a guided menu. `key` is an offer's name, a passage's id or a line's place."""

    kind: Literal[
        "offer", "topic", "more", "person", "basket", "review", "quantity", "confirm", "cancel", "slot", "wish"
    ]
    text: str
    key: str = ""
    basket: Basket | None = None  # the one that it leads to
    wishes: tuple[Wish, ...] = ()


class Progress(BaseModel):
    """Stored on the lead as JSON, so every field needs a default."""

    # What the last reply asked: a profile field, or something else.
    last_asked: str = ""
    awaiting: Awaiting = ""
    shown: list[str] = []  # the offers that it presented, in its order
    choices: list[Choice] = []
    times_asked: dict[str, int] = {}
    asked_in_vain: dict[str, int] = {}
    asked_at_close: list[str] = []  # fields; "" stands for the choice of an offer
    confirming: str = ""  # the field whose value fails a qualifying rule
    unconfirmed: int = 0  # replies that neither confirmed nor denied it
    denied: list[str] = []  # fields whose stored value the lead said is wrong

    unanswered_in_a_row: int = 0
    objection_counts: dict[str, int] = {}
    conceded: list[str] = []  # offers whose concession a price objection has unlocked
    named_offer: str = ""  # the offer in hand: the one that the lead named, or the only one that was last presented
    taking: list[str] = []  # the offers that the lead wants at once, when they are several
    topic: str = ""  # what the lead wants, when it is none of the offers
    pitched: list[str] = []  # offer names; "" stands for a pitch with no offer in hand
    proposals: int = 0  # next steps proposed since the pitch or the last objection
    wants_to_buy: bool = False
    closed: str | None = None  # the offer whose next step was given
    farewells: int = 0

    basket: Basket | None = None  # not yet placed
    proposal: str = ""  # what code last asked a yes to: a basket's digest, the cancelling of an order, or `plans`
    accepted: bool = False  # the lead said yes to it, and only a required field is missing
    wishes: list[Wish] = []  # for appointments, not yet met
    plans: list[Plan] = []  # that code proposed for them
    picked: int = 0  # the one that the lead chose, from 1, while a required field is missing
    times_seen: list[datetime] = []  # offered before those, and turned down
    search: Search | None = None  # the last one in the catalogue
    seen: list[str] = []  # the offers shown since that search

    # How the agent talks, which outlasts a cycle.
    language: Language | None = None
    subject: str = ""  # what the lead last asked about
    phrases_used: dict[str, int] = {}
    said: list[str] = []  # fingerprints of the latest replies

    @property
    def offers_in_play(self) -> list[str]:
        lines = self.basket.lines if self.basket else ()
        return [
            self.named_offer,
            *self.shown,
            *self.taking,
            *(each.offer for each in lines),
            *(each.offer for each in self.wishes),
        ]

    def but(self, **changes: Any) -> "Progress":
        return self.model_copy(update=changes)

    def skipped(self, key: str) -> bool:
        return self.asked_in_vain.get(key, 0) >= VAIN_ASKS

    def handed_back(self) -> "Progress":
        """Staff have talked since, so the agent's last question and its counts no longer hold."""
        asked_nothing = self.but(last_asked="", awaiting="", choices=[], shown=[])
        return asked_nothing.but(
            unanswered_in_a_row=0, objection_counts={}, wants_to_buy=False, accepted=False, picked=0
        )

    def after_a_campaign(self, offers: list[str]) -> "Progress":
        """A yes now answers the campaign, and no earlier question. A reminder's numbered answers still hold."""
        fresh = self.handed_back().without_plans().but(proposal="", farewells=0, proposals=0, awaiting="campaign")
        only = offers if len(offers) == 1 else []
        fresh = fresh.but(shown=only, named_offer="".join(only), taking=[], topic="", closed=None, asked_at_close=[])
        is_reminded = any(choice.kind == "wish" for choice in self.choices)
        return fresh.but(choices=self.choices, awaiting=self.awaiting) if is_reminded else fresh

    def without_basket(self) -> "Progress":
        return self.but(basket=None, proposal="", accepted=False)

    def without_plans(self) -> "Progress":
        return self.but(wishes=[], plans=[], picked=0, times_seen=[], proposal="" if self.plans else self.proposal)

    def new_cycle(self) -> "Progress":
        kept = Progress(language=self.language, phrases_used=self.phrases_used, said=self.said, denied=self.denied)
        return kept.but(named_offer=self.shown[0] if len(self.shown) == 1 else "")


def fingerprint(reply: str) -> str:
    return f"{zlib.crc32(' '.join(fold(reply).split()).encode()):08x}"


def one_more(counts: dict[str, int], key: str) -> dict[str, int]:
    return {**counts, key: counts.get(key, 0) + 1}
