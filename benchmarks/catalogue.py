"""A whole turn with 10,000 offers against 10: python -m benchmarks.catalogue

A lead searches, narrows, picks and orders, through the real pipeline with an instant stand-in for the model and for
embeddings. The run makes a database of its own, and drops it at the end.
"""

import sys
from statistics import mean, median
from time import perf_counter

from benchmarks.search import own_database  # sets Django up

# isort: split
from django.db import connection
from django.test import override_settings

from conversations.channels import internal
from knowledge import vectors
from leads.models import Business
from salesagent.local.preparation import embedded_servers
from tests.catalogues import clothes, store
from tests.standins.embeddings import Embeddings
from tests.standins.model import ModelStandIn

SIZES, CHATS, TARGET = (10, 10_000), 12, 2
CHEAP_AND_M = [{"name": "tamanho", "any_of": ["M"]}, {"name": "price", "max": 250}]


def chat_about(offer: str) -> list[tuple[str, dict]]:
    """Each message, and the model's reading of it."""
    order = {"lines": [{"offer": offer, "options": [], "quantity": 1}], "place": "", "pay": None}
    return [
        ("oi, tudo bem?", {}),
        ("tem vestido?", {"search": {"words": "vestido"}}),
        ("no M, até 250", {"search": {"words": "vestido", "filters": CHEAP_AND_M}}),
        ("qual o mais barato?", {"search": {"words": "vestido", "filters": CHEAP_AND_M, "sort": "cheapest"}}),
        ("vocês trocam?", {"questions": ["Vocês trocam?"]}),
        (f"quero o {offer}", {"order": order, "signals": ["buy"]}),
    ]


def play(business: Business, offer: str, model: ModelStandIn) -> list[tuple[float, int]]:
    """Each turn's milliseconds, and the characters of its largest prompt."""
    chat, measured = internal.start_chat(business), []
    for text, reading in chat_about(offer):
        model.asked.clear()
        model.reads({"signals": ["other"], **reading})
        started = perf_counter()
        turn = internal.say(chat, text)
        measured.append((1000 * (perf_counter() - started), max(model.characters)))
        assert turn and turn.mode == "model", turn and turn.fallback_reason
    return measured


def measure(model: ModelStandIn) -> bool:
    shops = []
    for size in SIZES:
        business = Business.objects.create(slug=f"loja-{size}", name="Loja")
        shops.append((business, store(business, clothes(size))[1].name))
        vectors.refresh(business)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    # The sizes take turns, so that a busy machine slows both alike.
    runs = [[play(*shop, model) for shop in shops] for _ in range(CHATS)]
    by_size = list(zip(*runs, strict=True))
    few, many = ([median(ms for ms, _ in turn) for turn in zip(*chats, strict=True)] for chats in by_size)
    texts = [text for text, _ in chat_about("…")]
    print(f"{'offers':24}{SIZES[0]:>9}{SIZES[1]:>11,}")
    for text, small, large in [*zip(texts, few, many, strict=True), ("mean", mean(few), mean(many))]:
        print(f"{text:24}{small:6.0f} ms{large:8.0f} ms{large / small:6.1f}x")
    print("Largest prompt:", " and ".join(f"{max(size for _, size in chats[0]):,}" for chats in by_size), "characters")
    return mean(many) <= TARGET * mean(few)


def main() -> int:
    with embedded_servers(embeddings=False), own_database(), Embeddings() as embeddings, ModelStandIn() as model:
        served = {"LLM_BASE_URL": model.base_url, "LLM_API_KEY": model.api_key}
        with override_settings(EMBEDDINGS_BASE_URL=embeddings.base_url, EMBEDDINGS_API_KEY="", **served):
            return 0 if measure(model) else 1


if __name__ == "__main__":
    sys.exit(main())
