"""How often the product's own ingestion and search find the text that answers a question."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from knowledge import vectors
from knowledge.models import Document, Passage
from knowledge.reading.formats import read_blocks
from knowledge.reading.passages import passages
from knowledge.reranking import DEPTH, rerank
from knowledge.retrieval import find_passages
from leads.models import Business
from operations.evaluation import recall
from operations.evaluation.datasets import BadData, language_of, read_records
from operations.evaluation.recall import DEPTHS, Question, Text, figures, require_distinct, scratch_business
from salesagent.providers import reranking
from salesagent.providers.contracts import ProviderFailure
from salesagent.search import prepare_query
from salesagent.uploads import Refused

# A long text is several passages, and recall counts distinct texts.
_PASSAGES_ASKED = 4 * max(DEPTHS)


def evaluate(path: Path, language: str | None = None) -> dict[str, Any]:
    corpus = read_records(path / "corpus.jsonl", Text)
    questions = read_records(path / "queries.jsonl", Question)
    require_distinct(text.id for text in corpus)
    language = language or language_of(text.text for text in corpus)
    if reranking.is_on():
        with suppress(ProviderFailure):  # The result says how little was re-ranked.
            reranking.wait_until_loaded()
    scored = candidates = 0
    with scratch_business(language) as business:
        source_of = _ingest(business, corpus)
        embedded = vectors.refresh(business)
        answers = []
        for question in questions:
            query = prepare_query(question.text, language)
            embedded &= query.vector is not None or not query.text
            chunks = rerank(query, find_passages(business, query, _PASSAGES_ASKED))
            scored += sum(chunk.relevance is not None for chunk in chunks)
            candidates += len(chunks[:DEPTH])
            answers.append(list(dict.fromkeys(source_of[chunk.passage_id] for chunk in chunks)))
    return figures(questions, answers, [text.id for text in corpus], language, embedded) | {
        "reranker": reranking.model_name() if reranking.is_on() else None,
        "reranked": round(scored / max(candidates, 1), 4),
    }


def describe(result: dict[str, Any]) -> str:
    scored = f"{result['reranker']}, which scored {result['reranked']:.1%} of the candidates"
    return f"{recall.describe(result)}\nRe-ranker: {scored if result['reranker'] else 'off'}"


def _ingest(business: Business, corpus: list[Text]) -> dict[int | None, str]:
    """Read each text as an uploaded text file is read, but in this process. Gives each passage's corpus id."""
    # Titles are searched too, so this one holds no word.
    document = Document.objects.create(business=business, name="-.txt")
    source_of: dict[int | None, str] = {}
    for text in corpus:
        try:
            drafts = list(passages(read_blocks(".txt", text.text.encode(), business.language)))
        except Refused as refusal:
            raise BadData(f"The text {text.id} in corpus.jsonl cannot be read: {refusal.messages[0]}") from None
        rows = [Passage(business=business, document=document, **vars(draft)) for draft in drafts]
        vectors.prepare(business, rows)
        source_of |= {row.pk: text.id for row in Passage.objects.bulk_create(rows)}
    return source_of
