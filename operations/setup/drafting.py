"""Asking a model for a draft. Code keeps only what has a valid form, and checks each price against the files."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from importlib.resources import files
from typing import Any, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, TypeAdapter, ValidationError

from agent.checking.figures import figures_in
from agent.prompts.layout import LANGUAGES, prompt, quoted, section
from knowledge.private_columns import heading_key
from leads.models import Business
from leads.offers import OfferSpec, Percent, PriceSpec
from leads.playbook import LONGEST_INSTRUCTIONS, HandOverRule, OpeningHours
from leads.spellings import Weekday
from leads.vocabulary import PriceCondition
from operations.business_schema import AnswerSchema
from operations.models import SetupFile
from operations.setup.draft import Draft
from operations.setup.files import Reading, Use, is_sheet, possible_prices
from sales.booking.slots import CalendarSpec
from sales.terms import ZoneSpec
from salesagent.providers.contracts import ChatModel
from salesagent.sheets import Column

ROOM, ROOM_FOR_A_SHEET = 80_000, 5000  # characters
MOST_TOKENS, MOST_ROWS = 12_000, 100


class Hours(BaseModel):
    days: list[Weekday]
    opens: str
    closes: str


class Offer(BaseModel):
    name: str
    price: float
    unit: str = ""
    description: str = ""
    link: str = ""
    cash_price: float | None = None
    instalments: int | None = None
    minutes: int | None = None
    deposit: float | None = None
    source: str = ""


class Calendar(BaseModel):
    name: str
    services: list[str] = []
    hours: list[Hours] = []
    place: str = ""
    source: str = ""


class Zone(BaseModel):
    name: str
    places: list[str] = []
    fee: float = 0
    free_above: float | None = None
    source: str = ""


class Pix(BaseModel):
    key: str
    holder: str = ""
    city: str = ""
    source: str = ""


class Rule(BaseModel):
    when: str
    urgent: bool = False
    source: str = ""


class Answer(BaseModel):
    question: str
    answer: str
    source: str = ""


class File(BaseModel):
    name: str
    use: Literal["offers", "documents", "staff"]
    private_columns: list[str] = []
    price_column: str | None = None


class Drafted(BaseModel):
    about: str = ""
    agent_name: str = ""
    instructions: str = ""
    hours: list[Hours] = []
    hours_source: str = ""
    offers: list[Offer] = []
    calendars: list[Calendar] = []
    delivery: list[Zone] = []
    pix: Pix | None = None
    pix_percent_off: float | None = None
    one_each: bool = False
    by_seller: bool = False
    hand_over: list[Rule] = []
    answers: list[Answer] = []
    files: list[File] = []
    remarks: list[str] = []
    questions: list[str] = []


def ask(model: ChatModel, business: Business, kind: str, readings: Sequence[Reading]) -> Drafted:
    """Raises ProviderFailure."""
    facts = f"Name: {quoted(business.name)}. Kind: {kind}. Language: {LANGUAGES[business.language]}."
    shown = [section("The business", [f"{facts} Currency: {business.currency}."]), *map(_shown, _within_room(readings))]
    instructions = (files(__package__) / "draft.md").read_text("utf-8")
    return model.extract(prompt([instructions], shown), Drafted, purpose="setup", max_tokens=MOST_TOKENS)


def _within_room(readings: Sequence[Reading]) -> Iterator[tuple[Reading, int]]:
    """The short files go whole, and the long ones share what is left."""
    room = ROOM
    for done, reading in enumerate(sorted(readings, key=lambda each: len(each.text))):
        share = min(room // (len(readings) - done), ROOM_FOR_A_SHEET if reading.offers else room, len(reading.text))
        room -= share
        yield reading, share


def _shown(sized: tuple[Reading, int]) -> str:
    reading, room = sized
    file = reading.file
    lines = [f"It is being sold from, and lists {file.offers} offers." * bool(reading.offers), file.error]
    if doubted := _doubted_prices(file):
        lines.append(f"Its selling price is in doubt, and is under one of: {', '.join(map(quoted, doubted))}.")
    return section(f"File {quoted(file.name)}", [*lines, quoted(reading.text, room)])


def _doubted_prices(file: SetupFile) -> list[str]:
    return possible_prices([Column(**each) for each in file.columns]) if file.error else []


def ways_to_pay(cash_price: Any, instalments: int | None) -> list[PriceSpec]:
    ways = [PriceSpec(condition=PriceCondition.CASH, amount=cash_price)] if cash_price else []
    is_split = instalments is not None and instalments > 1
    return ways + ([PriceSpec(condition=PriceCondition.INSTALMENTS, instalments=instalments or 1)] if is_split else [])


def take(drafted: Drafted, draft: Draft, readings: Sequence[Reading], language: str) -> None:
    """Lay the model's work over the starter's, and over the files' guessed uses."""
    names = {reading.file.name for reading in readings}
    draft.remarks += drafted.remarks[:20]

    def rows(key: str, given: Iterable[Any], title: str, spec_of: Callable[[Any], Any]) -> list[Any]:
        kept = {}
        for row in list(given)[:MOST_ROWS]:
            label = str(getattr(row, title)).strip()
            try:
                kept[label.casefold()] = spec_of(row)
                draft.sources[f"{key}:{label}"] = source if (source := getattr(row, "source", "")) in names else ""
            except ValidationError:
                draft.remarks.append(_("“%(name)s” could not be drafted. Add it yourself.") % {"name": label[:100]})
        return list(kept.values())

    draft.about, draft.agent_name = drafted.about or draft.about, drafted.agent_name or draft.agent_name
    draft.instructions = f"{draft.instructions}\n{drafted.instructions}".strip()[:LONGEST_INSTRUCTIONS]
    draft.hours = [
        each for hours in drafted.hours for each in rows("", [hours], "opens", _as(OpeningHours))
    ] or draft.hours
    draft.one_each, draft.by_seller = drafted.one_each, drafted.by_seller or draft.by_seller
    draft.hand_over += rows("hand_over", drafted.hand_over, "when", _as(HandOverRule))
    offers = rows("offers", drafted.offers, "name", _offer)
    draft.offers = offers if any(offer.minutes for offer in offers) else offers + draft.offers
    draft.minutes = None if any(offer.minutes for offer in offers) else draft.minutes
    draft.calendars = rows("calendars", drafted.calendars, "name", lambda row: _calendar(row, drafted))
    draft.delivery = rows("delivery", drafted.delivery, "name", _as(ZoneSpec))
    draft.answers = rows("answers", drafted.answers, "question", _as(AnswerSchema))
    if pix := drafted.pix:
        draft.pix_key, draft.pix_name, draft.pix_city = pix.key[:77], pix.holder[:100], pix.city[:100]
    if 0 < (percent := round(drafted.pix_percent_off or 0, 2)) < 100:
        draft.pix_percent_off = TypeAdapter(Percent).validate_python(percent)
    sources = {"hours": drafted.hours_source, "pix": pix.source if pix else ""}
    draft.sources |= {key: source for key, source in sources.items() if source in names}
    draft.questions = [question[:300] for question in drafted.questions if question.strip()][:3] or draft.questions
    draft.remarks += _unfounded(draft, readings, language)
    for reading in readings:
        for verdict in (each for each in drafted.files if each.name == reading.file.name):
            _judge(reading, verdict)


def _as(schema: type[BaseModel]) -> Callable[[BaseModel], Any]:
    return lambda row: schema.model_validate(row.model_dump(exclude={"source"}))


def _offer(row: Offer) -> OfferSpec:
    terms = row.model_dump(exclude={"source", "cash_price", "instalments"})
    return OfferSpec(**terms, prices=ways_to_pay(row.cash_price, row.instalments))


def _calendar(row: Calendar, drafted: Drafted) -> CalendarSpec:
    hours = [each.model_dump() for each in row.hours or drafted.hours]
    return CalendarSpec.model_validate({"name": row.name, "offers": row.services, "hours": hours, "place": row.place})


def _unfounded(draft: Draft, readings: Sequence[Reading], language: str) -> Iterator[str]:
    lines = (line for reading in readings for line in reading.text[: 10 * ROOM].splitlines())
    stated = {figure.value for line in lines for figure in figures_in(line, language)} | {Decimal(0)}
    amounts = [(offer.name, offer.price) for offer in draft.offers] + [(zone.name, zone.fee) for zone in draft.delivery]
    for name in (name for name, amount in amounts if amount not in stated):
        yield _("The price of “%(name)s” is in none of the files. Check it.") % {"name": name}


def _judge(reading: Reading, verdict: File) -> None:
    """The model may hide a column, and shows one that the rules hid only as the price that they asked for."""
    file, private = reading.file, {heading_key(name): "private" for name in verdict.private_columns}
    if verdict.use != Use.OFFERS or is_sheet(file):
        file.use = verdict.use
    price = {heading_key(name): "price" for name in _doubted_prices(file) if name == verdict.price_column}
    file.choices = {Use.DOCUMENTS.value: private, Use.OFFERS.value: private | price}
