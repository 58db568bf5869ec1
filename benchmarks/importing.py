"""Time to import a sheet of offers, without embedding: python -m benchmarks.importing [ROWS]

The run makes a database of its own, and drops it at the end.
"""

import sys
from collections.abc import Callable
from decimal import Decimal
from time import perf_counter, process_time
from unittest.mock import patch
from uuid import uuid4

from benchmarks.search import own_database  # sets Django up

# isort: split
from django.db.models import Q

from knowledge.offer_sheets import jobs
from leads import bulk_changes
from leads.models import Business
from salesagent.celery import app
from salesagent.local.preparation import embedded_servers
from tests.catalogues import clothes, homes
from tests.knowledge.files import workbook


def listings(rows: int, rise: int) -> bytes:
    lines = ["Ref;Imóvel;Categoria;Valor;Descrição;Bairro;Quartos;Área;Proprietário"]
    for home in homes(rows):
        cells = [home.sku, home.name, home.category, f"{home.price + rise},00", home.description]
        lines.append(";".join([*cells, *home.attributes.values(), "Zuleica"]))
    return "\n".join(lines).encode()


def garments(rows: int, rise: int) -> bytes:
    cells = [
        [f"{each.sku}-{n}", each.sku, each.name, *size.attributes.values(), int(each.price) + rise, size.stock, 12]
        for each in clothes(rows // 4)
        for n, size in enumerate(each.variants)
    ]
    return workbook([["SKU", "Código pai", "Produto", "Cor", "Tamanho", "Preço", "Estoque", "Custo"], *cells])


def timed(label: str, work: Callable[[], object]) -> None:
    started, used = perf_counter(), process_time()
    work()
    print(f"  {label:28}{perf_counter() - started:6.1f} s, {process_time() - used:5.1f} s of it in Python", flush=True)


def run(business: Business, label: str, content: bytes, outcome: str) -> None:
    job = jobs.upload(business, "sheet", content)
    timed(f"{label}: preview", lambda: jobs.run(job.pk))
    jobs.confirm(job)
    timed(f"{label}: import", lambda: jobs.run(job.pk))
    job.refresh_from_db()
    assert job.status == "done" and job.report[outcome] == business.offer_set.count() > 0, job.error


def measure(sheet: Callable[[int, int], bytes], rows: int) -> None:
    business = Business.objects.create(slug=f"benchmark-{uuid4().hex}", name="Benchmark")
    try:
        run(business, "first time", sheet(rows, 0), "new")
        run(business, "same sheet", sheet(rows, 0), "unchanged")
        run(business, "new prices", sheet(rows, 1), "changed")
        version = bulk_changes.version_of(business, Q())
        timed("all prices by percent", lambda: bulk_changes.change_prices(business, Q(), Decimal(5), version))
    finally:
        business.delete()


def main() -> None:
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    with embedded_servers(embeddings=False), own_database(), patch.object(app, "send_task"):  # no worker takes part
        print(f"{size} listings, CSV")
        measure(listings, size)
        print(f"{size} variants of {size // 4} garments, XLSX")
        measure(garments, size)


if __name__ == "__main__":
    main()
