"""Processor time of local reading, without the embedding: `python -m benchmarks.reading`."""

from datetime import datetime
from statistics import median, quantiles
from time import process_time

from agent.guided import read
from agent.guided.reader.classifier import shipped_examples, weights
from agent.state import BusinessSpec, Context, ConversationState, Incoming
from leads.playbook import PlaybookSpec


def milliseconds(texts: list[str], context: Context) -> float:
    state = ConversationState(now=datetime.now(), messages=tuple(Incoming(*pair) for pair in enumerate(texts)))
    start = process_time()
    read(state, context)
    return (process_time() - start) * 1000


def main() -> None:
    # The probe's own vector passes for the default model's, so the full classifier runs.
    vector = weights()["probe"].tolist()
    spec = BusinessSpec("Loja", "pt-BR", "BRL", PlaybookSpec())
    context = Context(spec, embed=lambda texts: [vector] * len(texts))
    texts = [text for text, _ in shipped_examples()]
    print(f"first message: {milliseconds(['achei caro'], context):.0f} ms")
    times = [milliseconds([text], context) for text in texts]
    print(f"{len(times)} messages: median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms")
    huge = [". ".join(texts[start:]) for start in range(50)]
    print(f"a burst of 50 huge messages: {milliseconds(huge, context):.0f} ms")


if __name__ == "__main__":
    main()
