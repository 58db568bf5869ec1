import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from knowledge.models import Passage
from leads.models import Business
from memory.models import Entry
from operations.evaluation import retrieval

pytestmark = pytest.mark.django_db

CORPUS = [{"id": 1, "text": "O frete é grátis para a capital."}, {"id": "b", "text": "A garantia é de um ano."}]
QUERIES = [{"text": "tem frete?", "relevant": [1]}, {"text": "e a garantia?", "relevant": ["b", "lost"]}]
CHATS = [
    {"id": "m1", "conv": "a", "speaker": "Ann", "at": "2024-05-08T13:56:00", "text": "I have adopted a dog."},
    {"id": "m2", "conv": "b", "speaker": "Bob", "at": "2024-05-08T13:56:00Z", "text": "My dog is with the vet."},
]


def lines(records):
    return "".join(f"{json.dumps(record, ensure_ascii=False)}\n" for record in records)


@pytest.fixture
def evaluate(tmp_path):
    def run(subject, corpus, queries, *options):
        for name, content in {"corpus": corpus, "queries": queries}.items():
            data = content if isinstance(content, bytes) else lines(content).encode()
            (tmp_path / f"{name}.jsonl").write_bytes(data)
        out = StringIO()
        call_command("evaluate", subject, str(tmp_path), *options, stdout=out)
        return json.loads(out.getvalue()) if "--json" in options else out.getvalue()

    return run


def nothing_stays():
    return not any(model.objects.exists() for model in (Business, Passage, Entry))


def test_retrieval_is_scored_and_leaves_nothing(evaluate, settings, enqueued):
    result = evaluate("retrieval", CORPUS, QUERIES, "--json")
    assert (result["recall@1"], result["recall@5"], result["unknown_ids"]) == (0.75, 0.75, 1)
    assert (result["language"], result["warning"]) == ("pt-BR", None)
    assert nothing_stays()
    assert not settings.MEDIA_ROOT.exists()
    assert enqueued == []


def test_a_long_text_counts_once(evaluate):
    long = {"id": "long", "text": "\n\n".join(f"Frete {n}. " + "O frete varia. " * 40 for n in range(8))}
    assert evaluate("retrieval", [long, *CORPUS], QUERIES[:1], "--json")["recall@3"] == 1


def test_a_question_searches_only_its_own_chat(evaluate):
    queries = [{"conv": "a", "text": "Who has a dog?", "relevant": ["m1", "m2"]}]
    result = evaluate("memory", CHATS, queries, "--json")
    assert (result["recall@10"], result["language"]) == (0.5, "en")
    assert nothing_stays()


def test_the_language_can_be_given(evaluate):
    assert "in es" in evaluate("retrieval", CORPUS, QUERIES, "--language", "ES")


def test_a_run_without_embeddings_says_so(evaluate, embeddings):
    embeddings.failing = True
    assert "keywords alone" in evaluate("retrieval", CORPUS, QUERIES)
    result = evaluate("memory", CHATS, [{"conv": "a", "text": "dog", "relevant": ["m1"]}], "--json")
    assert (result["recall@1"], result["embeddings"]) == (1, None)


def test_an_interrupted_run_leaves_nothing(evaluate, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(retrieval, "find_passages", interrupt)
    with pytest.raises(KeyboardInterrupt):
        evaluate("retrieval", CORPUS, QUERIES)
    assert nothing_stays()


def test_a_file_saved_on_windows_scores_the_same(evaluate):
    saved = lines(CORPUS).replace("\n", "\r\n\r\n").encode("utf-8-sig")
    assert evaluate("retrieval", saved, QUERIES) == evaluate("retrieval", CORPUS, QUERIES)


@pytest.mark.parametrize(
    ("subject", "corpus", "queries", "message"),
    [
        ("retrieval", b"", QUERIES, "corpus.jsonl is empty"),
        ("retrieval", b"\n{oops", QUERIES, "corpus.jsonl, line 2: Invalid JSON"),
        ("retrieval", lines(CORPUS).encode("cp1252"), QUERIES, "not UTF-8"),
        ("retrieval", CORPUS * 2, QUERIES, "id 1 more than once"),
        ("retrieval", CORPUS, [{"text": "frete", "relevant": []}], "queries.jsonl, line 1: relevant"),
        ("memory", CORPUS, QUERIES, "line 1: conv: Field required"),
        ("memory", CHATS, [{"conv": "z", "text": "dog", "relevant": ["m1"]}], "chat z"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(evaluate, subject, corpus, queries, message):
    with pytest.raises(CommandError, match=message):
        evaluate(subject, corpus, queries)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"nowhere.corpus\.jsonl cannot be read"):
        call_command("evaluate", "retrieval", str(tmp_path / "nowhere"))
