"""What an owner reviews, and the starter that it begins as."""

from importlib.resources import files
from typing import Any

import yaml
from pydantic import BaseModel

from leads.offers import OfferSpec, Percent
from leads.playbook import HandOverRule, OpeningHours, PlaybookSpec, Spec
from operations.business_schema import AnswerSchema
from sales.booking.slots import CalendarSpec
from sales.terms import ZoneSpec

PLAYBOOK_KEYS = ("agent_name", "about", "instructions", "hours", "hand_over")


class Starter(Spec):
    playbook: PlaybookSpec
    questions: list[str]
    offers: list[OfferSpec] = []
    books: bool = False
    minutes: int | None = None


class Draft(BaseModel):
    """A calendar with no offers takes every service."""

    agent_name: str = ""
    about: str = ""
    instructions: str = ""
    hours: list[OpeningHours] = []
    hand_over: list[HandOverRule] = []
    offers: list[OfferSpec] = []
    minutes: int | None = None  # of each service in a sheet that states none
    one_each: bool = False  # each row of a sheet is a single item
    by_seller: bool = False
    calendars: list[CalendarSpec] = []
    delivery: list[ZoneSpec] = []
    pix_key: str = ""
    pix_name: str = ""
    pix_city: str = ""
    pix_percent_off: Percent | None = None
    answers: list[AnswerSchema] = []

    sources: dict[str, str] = {}  # the file behind "hours", "pix", or a row such as "offers:Corte"
    remarks: list[str] = []  # what is missing or contradictory
    questions: list[str] = []  # that leads are likely to ask


def starter_for(kind: str, language: str) -> Starter:
    starters = yaml.safe_load((files(__package__) / "starters.yaml").read_text("utf-8"))
    return Starter.model_validate(_in_language(starters[kind], language))


def _in_language(value: Any, language: str) -> Any:
    if isinstance(value, dict):
        return value.get(language) or {key: _in_language(each, language) for key, each in value.items()}
    return [_in_language(each, language) for each in value] if isinstance(value, list) else value
