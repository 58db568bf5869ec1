"""Processor time of a guided turn, by the size of the catalogue: `python -m benchmarks.offers`.

The graph runs alone, with no database, documents or embeddings, which would add the same time to every size.
"""

import os
from dataclasses import fields
from datetime import UTC, datetime
from itertools import islice, product
from statistics import mean, median
from time import process_time

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
django.setup()

from agent.graph import run_turn  # noqa: E402
from agent.state import BusinessSpec, Context, ConversationState, Incoming  # noqa: E402
from leads.offers import OfferSpec  # noqa: E402
from leads.playbook import PlaybookSpec  # noqa: E402

SIZES, CHATS = (5, 500), 30
KINDS = ["Sofá", "Mesa", "Cadeira", "Estante", "Cama", "Poltrona", "Rack", "Tapete", "Armário", "Banco"]
LINES = ["Lisboa", "Oslo", "Toscana", "Aurora", "Bento", "Verona", "Sevilha", "Atenas", "Berlim", "Quioto"]
WOODS = ["Carvalho", "Nogueira", "Pinus", "Cedro", "Imbuia"]
CHAT = (
    *("oi", "Ana", "mobiliar a sala", "meu sofá é pequeno", "quais as opções?", "2", "quanto custa a mesa?"),
    *("vocês entregam no sábado?", "quero a cadeira Lisboa Carvalho", "achei caro", "quero fechar"),
)


def shop(size: int) -> BusinessSpec:
    offers = tuple(
        OfferSpec(
            name=f"{kind} {line} {wood}",
            price=500 + 10 * number,
            description=f"{kind} da linha {line}, em madeira de {wood.lower()}, com acabamento fosco",
            link=f"https://example.com/{number}",
        )
        for number, (wood, line, kind) in enumerate(islice(product(WOODS, LINES, KINDS), size))
    )
    return BusinessSpec("Loja", "pt-BR", "BRL", PlaybookSpec(), offers)


def milliseconds(business: BusinessSpec) -> list[float]:
    """Of each turn of one chat."""
    names = [field.name for field in fields(ConversationState)]
    state, times = ConversationState(now=datetime.now(UTC), messages=()), []
    for number, text in enumerate(CHAT):
        kept = {name: getattr(state, name) for name in names[: names.index("reading")]}
        given = ConversationState(**kept | {"messages": (Incoming(number, text),)})
        start = process_time()
        state = run_turn(given, Context(business))
        times.append((process_time() - start) * 1000)
    assert state.current_stage == "close"
    return times


def main() -> None:
    shops = [shop(size) for size in SIZES]
    # The sizes take turns, so that a busy machine slows both alike.
    runs = [[milliseconds(business) for business in shops] for _ in range(CHATS)]
    few, many = ([median(turn) for turn in zip(*chats, strict=True)] for chats in zip(*runs, strict=True))
    print(f"{'offers':34}{SIZES[0]:>8}{SIZES[1]:>11}")
    for text, small, large in [*zip(CHAT, few, many, strict=True), ("mean", mean(few), mean(many))]:
        print(f"{text:34}{small:5.1f} ms{large:8.1f} ms{large / small:6.1f}x")


if __name__ == "__main__":
    main()
