"""What a row stores so that `salesagent.search` can find it."""

import hashlib
import re
from typing import Any, ClassVar

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from pgvector.django import VectorField

from salesagent.terms import terms

# The local model was trained on 128 tokens, and reads longer text slowly and no better.
_EMBEDDED_CHARACTERS = 600
_SHORTEST_OPENING, _LONGEST_OPENING = 40, 240
_SENTENCE_END = re.compile(r"[.!?:;] ")

# For `defer`, wherever rows are read only to be shown.
BULKY_FIELDS = ("terms", "vector", "opening_vector", "signature")


class Bits(models.Field):
    def db_type(self, connection: Any) -> str:
        return "bit varying"


class Searchable(models.Model):
    """A subclass gives `search_text` and `search_indexes`, and calls `index` before it saves new text.

    Terms are ready at once. Vectors come later, from `salesagent.indexing`, and fix no dimension.
    """

    # The foreign key that a search never leaves, and that its statistics are counted within.
    search_scope: ClassVar[str] = "business"
    # Whether the first sentence, which tends to name a passage's subject, gets a vector of its own.
    embeds_opening: ClassVar[bool] = True

    terms = ArrayField(models.TextField(), default=list, editable=False)
    terms_language = models.CharField(max_length=5, blank=True, editable=False)
    digest = models.CharField(max_length=32, blank=True, editable=False)  # of the text that the vectors stand for
    vector = VectorField(null=True, editable=False)
    opening_vector = VectorField(null=True, editable=False)
    vector_model = models.CharField(max_length=200, blank=True, editable=False)  # empty until embedded
    # One bit for each number of the vector: small enough to scan a whole scope from an index, whatever the dimension.
    signature = models.GeneratedField(
        expression=models.Func("vector", function="binary_quantize", output_field=Bits()),
        output_field=Bits(),
        db_persist=True,
    )

    class Meta:
        abstract = True

    def search_text(self) -> str:
        """What the row says."""
        raise NotImplementedError

    def search_labels(self) -> str:
        """Words that the row is also found by, but that would blur its meaning: a file's name, a date."""
        return ""

    def index(self, language: str) -> None:
        """Set the terms from the text, and drop the vectors if it has changed. Saves nothing."""
        self.terms = terms(f"{self.search_labels()}\n{self.search_text()}", language)
        self.terms_language = language
        digest = hashlib.sha256(self.texts_to_embed()[0].encode()).hexdigest()[:32]
        if digest != self.digest:
            self.digest, self.vector, self.opening_vector, self.vector_model = digest, None, None, ""

    def texts_to_embed(self) -> list[str]:
        """The text for `vector` and, where it differs, the text for `opening_vector`."""
        # Providers refuse a whole batch for one empty text.
        text = " ".join(self.search_text().split())[:_EMBEDDED_CHARACTERS] or "-"
        end = _SENTENCE_END.search(text, _SHORTEST_OPENING, _LONGEST_OPENING)
        opening = text[: end.start() + 1 if end else _LONGEST_OPENING]
        return [text, opening] if self.embeds_opening and opening != text else [text]


def search_indexes(name: str, scope: str = "business") -> list[models.Index]:
    """For the `Meta.indexes` of a Searchable model. `scope` is its `search_scope`."""
    return [
        # No B-tree serves "scope + 0", so outdated statistics cannot lead the planner to read a whole scope per term.
        GinIndex(models.F(f"{scope}_id") + 0, "terms", name=f"{name}_terms", fastupdate=False),
        models.Index(fields=[scope, "vector_model"], include=["signature", "id"], name=f"{name}_signatures"),
        models.Index(fields=["business", "terms_language", "vector_model"], name=f"{name}_upkeep"),
        models.Index(fields=[scope, "digest"], name=f"{name}_digest"),
    ]
