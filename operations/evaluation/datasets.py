"""Reading the files that an evaluation is given."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from salesagent.text import fold, storable
from salesagent.wordlists import FILLERS

MAX_BYTES = 200 * 1024 * 1024


class BadData(ValueError):
    """The files cannot be evaluated. The message says which, where and why."""


class Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: Annotated[str, AfterValidator(storable)]


R = TypeVar("R", bound=Record)


def read_records(path: Path, kind: type[R]) -> list[R]:
    """One JSON object a line. Blank lines and unknown keys are passed over."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadData(f"{path} is larger than {MAX_BYTES // 1024 // 1024} MB.")
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise BadData(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadData(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    records = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                records.append(kind.model_validate_json(line))
        except ValidationError as error:
            problem = error.errors()[0]
            raise BadData(": ".join([f"{path}, line {number}", *map(str, problem["loc"]), problem["msg"]])) from None
    if not records:
        raise BadData(f"{path} is empty.")
    return records


def language_of(texts: Iterable[str]) -> str:
    """The language whose commonest words are the most frequent in `texts`."""
    seen = Counter(word for text in texts for word in fold(text[:500]).split())
    return max(FILLERS, key=lambda language: sum(seen[word] for word in FILLERS[language]))
