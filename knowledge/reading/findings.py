"""What reading a file finds besides its passages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from django.utils.translation import gettext_lazy as _

from knowledge.private_columns import confidential_lines
from knowledge.reading import chats
from knowledge.reading.blocks import Place
from knowledge.reading.formats import suffix_of
from knowledge.reading.passages import Draft
from knowledge.reading.privacy import PRIVATE
from knowledge.reading.process import read_passages
from salesagent.sheets import Column
from salesagent.text import one_line
from salesagent.uploads import Refused, decode

MOST_COLUMNS, _PLACES_NAMED, _LINES_QUOTED = 300, 20, 3
_DOUBTS = {
    "scanned": _(
        "These pages are pictures, so the agent cannot read them: %(pages)s. If they hold text, run OCR on them."
    ),
    "garbled": _(
        "Some letters or digits on these pages cannot be read, so their lines are left out: %(pages)s. "
        "Upload the file that the PDF was made from."
    ),
    "confidential": _("These lines look meant for your team: %(pages)s"),
    "no_header": _("A table has no row of headings, so none of its columns can be kept from leads. Add one."),
}


def warning_of(doubts: Mapping[str, list[str]]) -> str:
    def listed(places: list[str]) -> str:
        return ", ".join(map(str, places[:_PLACES_NAMED])) + ("…" if len(places) > _PLACES_NAMED else "")

    return " ".join(_DOUBTS[doubt] % {"pages": listed(places)} for doubt, places in doubts.items() if places)


@dataclass
class Findings:
    doubts: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # the places of each
    columns: dict[str, Column] = field(default_factory=dict)
    chat: list[chats.Said] = field(default_factory=list)  # if it has any, the passages must not be used

    @property
    def confidential(self) -> list[str]:
        return self.doubts.get("confidential", [])

    def read(self, name: str, content: bytes, language: str, choices: Mapping[str, str]) -> Iterator[Draft]:
        """The passages, without private columns. The findings are whole once they end. Raises Refused."""
        if suffix_of(name) == ".zip":
            self.chat = chats.messages_in(chats.unpacked(content))
        elif suffix_of(name) in (".txt", ".md"):
            with suppress(Refused):
                self.chat = chats.messages_in(decode(content))
        if not self.chat:
            yield from self._watched(read_passages(name, content, language, self.note, choices))

    def _watched(self, drafts: Iterable[Draft]) -> Iterator[Draft]:
        """For secrets in running text, and for a chat that was pasted into a file of another kind."""
        stamped: dict[str, None] = {}
        for draft in drafts:
            stamped |= dict.fromkeys(filter(chats.has_stamp, (*draft.headings, draft.text)))
            for line in islice(confidential_lines(draft.text), _LINES_QUOTED - len(self.confidential)):
                self.doubts["confidential"].append(f"“{one_line(line, 120)}”")
            yield draft
        self.chat = chats.messages_in("\n".join(["…", *stamped]))

    def note(self, found: Place | Column) -> None:
        if isinstance(found, Place):
            if found.doubt:
                self.doubts[found.doubt].append(found.name)
        elif found.meaning == PRIVATE or (found.name not in self.columns and len(self.columns) < MOST_COLUMNS):
            self.columns[found.name] = found
