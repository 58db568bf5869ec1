"""Meta's message templates: what one asks for, how it reads, and how it is sent."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from conversations.channels.whatsapp.payloads import Id, Name, Part, Text

_PLACE = re.compile(r"\{\{\s*(\w{1,60})\s*\}\}")
MAX_VALUE = 1000


class Button(Part):
    type: Name = ""
    text: Name = ""
    url: Text = ""


class Component(Part):
    type: Name = ""
    format: Name = ""
    text: Text = ""
    buttons: list[Button] = []


@dataclass(frozen=True)
class Parameter:
    component: str  # header, body or button
    name: str  # "1", "2"... or a name of the template's own
    button: int = 0


class TemplateSpec(Part):
    """A name with an exact language identifies one."""

    name: Id
    language: Id
    status: Name = ""
    category: Name = ""
    components: list[Component] = []

    def _part(self, type_: str) -> Component:
        return next((each for each in self.components if each.type.lower() == type_), Component())

    @property
    def is_sendable(self) -> bool:
        """Carousels, offers, places, codes and forms take parameters of kinds that are not filled here."""
        parts = {each.type.lower() for each in self.components} - {"header", "body", "footer", "buttons"}
        buttons = {each.type.lower() for each in self._part("buttons").buttons} - {"quick_reply", "url", "phone_number"}
        is_plain = not parts and not buttons and self._part("header").format.lower() != "location"
        return self.status == "APPROVED" and self.category != "AUTHENTICATION" and is_plain

    @property
    def is_marketing(self) -> bool:
        return self.category == "MARKETING"

    @property
    def file_type(self) -> str:
        """Of the file that its header needs, if any: image, video or document."""
        return kind if (kind := self._part("header").format.lower()) in ("image", "video", "document") else ""

    @property
    def parameters(self) -> list[Parameter]:
        found = [Parameter(part, name) for part in ("header", "body") for name in _names(self._part(part).text)]
        buttons = enumerate(self._part("buttons").buttons)
        return found + [Parameter("button", name, index) for index, each in buttons for name in _names(each.url)]

    def worded(self, values: Sequence[str] | None = None) -> str:
        """As the lead reads it. With no values, their places show."""
        given = dict(zip(self.parameters, values, strict=True)) if values is not None else {}

        def filled(text: str, component: str, button: int = 0) -> str:
            return _PLACE.sub(lambda place: given.get(Parameter(component, place[1], button), place[0]), text)

        parts = [filled(self._part(part).text, part) for part in ("header", "body", "footer")]
        buttons = enumerate(self._part("buttons").buttons)
        labels = (f"[{each.text}] {filled(each.url, 'button', index)}".strip() for index, each in buttons)
        return "\n\n".join(filter(None, [*parts, "\n".join(labels)]))

    def components_with(self, values: Sequence[str]) -> list[dict[str, Any]]:
        components: dict[tuple[str, int], dict[str, Any]] = {}
        for parameter, value in zip(self.parameters, values, strict=True):
            button = {"sub_type": "url", "index": str(parameter.button)} if parameter.component == "button" else {}
            blank = {"type": parameter.component, **button, "parameters": []}
            name = {} if parameter.name.isdecimal() else {"parameter_name": parameter.name}
            component = components.setdefault((parameter.component, parameter.button), blank)
            component["parameters"].append({"type": "text", "text": value, **name})
        return list(components.values())


def _names(text: str) -> list[str]:
    names = list(dict.fromkeys(_PLACE.findall(text)))
    return sorted(names, key=int) if all(map(str.isdecimal, names)) else names
