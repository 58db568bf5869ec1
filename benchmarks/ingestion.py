"""Ingestion time and peak memory at two sizes of PDF and CSV, without embedding.

Run it from the project's root, with DATABASE_URL set: python -m benchmarks.ingestion [PAGES]
"""

import multiprocessing
import os
import resource
import sys
import time
from uuid import uuid4

import django

ROWS_PER_PAGE = 25


def catalogue(suffix: str, pages: int) -> bytes:
    from tests.knowledge.files import pdf, rows_at, text_at

    def rows(page: int) -> list[list[str]]:
        return [[f"Sofá modelo {page}-{n}", "Linho cinza", f"R$ {900 + n},90"] for n in range(ROWS_PER_PAGE)]

    header = ["Produto", "Tecido", "Preço"]
    if suffix == "csv":
        return "\n".join(map(";".join, [header, *(row for page in range(pages) for row in rows(page))])).encode()
    return pdf(
        *(
            text_at(50, 80, f"Linha {page}", 16)
            + text_at(50, 105, "A entrega leva quinze dias úteis, com montagem inclusa.")
            + rows_at(140, [50, 250, 400], [header, *rows(page)], ruled=page % 2 == 0)
            for page in range(pages)
        )
    )


def measure(suffix: str, pages: int) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "salesagent.settings")
    django.setup()
    from knowledge.documents import add_document
    from knowledge.ingestion import ingest
    from leads.models import Business

    business = Business.objects.create(slug=f"benchmark-{uuid4().hex}", name="Benchmark")
    try:
        document = add_document(business, f"catalogue.{suffix}", catalogue(suffix, pages))
        started, before = time.perf_counter(), os.times()
        ingest(document.pk, embed_seconds=0)
        seconds, cpu = time.perf_counter() - started, sum(os.times()[:4]) - sum(before[:4])
        passages = document.passages.count()
        assert passages >= pages * ROWS_PER_PAGE
        unit = 2**20 if sys.platform == "darwin" else 2**10
        worker, child = (
            resource.getrusage(w).ru_maxrss // unit for w in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
        )
        print(f"{suffix} {pages:5} pages {passages:6} passages {seconds:6.1f} s {cpu:6.1f} s of CPU", end=" ")
        print(f"peak: worker {worker} MB, reader at most {child} MB", flush=True)
    finally:
        business.delete()


if __name__ == "__main__":
    smaller = int(sys.argv[1]) if len(sys.argv) > 1 else 30
    for suffix in ("pdf", "csv"):
        for pages in (smaller, smaller * 10):
            # A process of its own, since a peak never goes down.
            process = multiprocessing.get_context("spawn").Process(target=measure, args=(suffix, pages))
            process.start()
            process.join()
            if process.exitcode:
                sys.exit(process.exitcode)
