"""A plan in the making, with everything that its parts are drawn from."""

from dataclasses import dataclass, field

from agent.plan import Plan, Quote, Role, Source
from agent.state import BusinessSpec, ConversationState
from agent.guided.voice import Voice
from leads.offers import OfferSpec
from leads.pricing import PermittedPrice, permitted_prices
from leads.progress import Awaiting


@dataclass
class Drafting:
    state: ConversationState
    shop: BusinessSpec
    voice: Voice
    plan: Plan = field(default_factory=Plan)

    @property
    def offer(self) -> OfferSpec | None:
        return self.state.decision.match.offer

    def prices(self, offer: OfferSpec) -> list[PermittedPrice]:
        return permitted_prices(offer, concession=offer.name in self.state.progress.conceded)

    def quote(self, *prices: PermittedPrice) -> str:
        """Words the prices as alternatives, and records that they were named."""
        wordings = [self.voice.price(price) for price in prices]
        for price, wording in zip(prices, wordings, strict=True):
            self.plan.named.append((price, Quote(price.offer, price.total, wording)))
            self.plan.sources.append(Source(price.offer, f"{price.offer}: {wording}"))
        return self.voice.either(wordings)

    def ask(self, question: str, *, key: str = "", awaiting: Awaiting = "") -> None:
        self.plan.add("question", question)
        self.plan.asked, self.plan.awaiting = key, awaiting

    def add_selling_points(self, role: Role) -> None:
        for point in self.state.selling_points:
            self.plan.add(role, point.text)
            self.plan.sources.extend(point.sources)
