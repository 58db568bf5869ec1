"""How often the product's own recall finds the messages that answer a question about a long chat."""

from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import Field

from leads.models import Lead
from memory import recall
from memory.models import Entry
from operations.evaluation.datasets import BadData, language_of, read_records
from operations.evaluation.recall import DEPTHS, Question, Text, describe, figures, require_distinct, scratch_business
from salesagent.masking import mask
from salesagent.search import prepare_query

__all__ = ["describe", "evaluate"]


class ChatMessage(Text):
    conv: str
    speaker: str = Field(max_length=200, pattern=r"^[^\x00]*$")
    at: datetime

    def said(self) -> recall.IndexedLine:
        at = self.at if self.at.tzinfo else self.at.replace(tzinfo=UTC)
        return recall.IndexedLine(None, "lead", at, mask(self.text), name=self.speaker)


class ChatQuestion(Question):
    conv: str


def evaluate(path: Path, language: str | None = None) -> dict[str, Any]:
    corpus = read_records(path / "corpus.jsonl", ChatMessage)
    questions = read_records(path / "queries.jsonl", ChatQuestion)
    require_distinct(f"{message.id} in the chat {message.conv}" for message in corpus)
    chats = defaultdict(list)
    for message in corpus:
        chats[message.conv].append(message)
    if missing := {question.conv for question in questions} - set(chats):
        raise BadData(f"queries.jsonl asks about the chat {min(missing)}, which is not in corpus.jsonl.")
    language = language or language_of(message.text for message in corpus)
    with scratch_business(language) as business:
        leads = {chat: Lead.objects.create(business=business) for chat in chats}
        source_of: dict[int, str] = {}
        for chat, messages in chats.items():
            entries = recall.index_lines(leads[chat], [message.said() for message in messages])
            source_of |= {entry.pk: message.id for entry, message in zip(entries, messages, strict=True)}
        embedded = all(recall.refresh(Entry.objects.filter(lead=lead), language) for lead in leads.values())
        answers = []
        for question in questions:
            query = prepare_query(question.text, language)
            embedded &= query.vector is not None or not query.text
            answers.append([source_of[entry.pk] for entry in recall.recall(leads[question.conv], query, max(DEPTHS))])
    return figures(questions, answers, [message.id for message in corpus], language, embedded)
