"""Seeded catalogues of any size."""

from random import Random

from django.db import transaction

from leads import pictures, revisions
from leads.catalogue import store_offer
from leads.offers import OfferSpec, VariantSpec

DISTRICTS = ["Cambuí", "Taquaral", "Centro", "Jardim Chapadão", "Barão Geraldo", "Nova Campinas"]
GARMENTS = ["Camiseta", "Vestido", "Calça", "Saia", "Jaqueta", "Bermuda", "Blusa", "Macacão"]
FABRICS = ["algodão", "linho", "viscose", "jeans", "seda"]
COLOURS, SIZES = ["Preto", "Azul marinho", "Vermelho", "Branco"], ["P", "M", "G"]


def homes(count, seed=1):
    random = Random(seed)
    for number in range(count):
        kind, district, rooms = random.choice(["Apartamento", "Casa"]), random.choice(DISTRICTS), random.randint(1, 4)
        yield OfferSpec(
            name=f"{kind} {number}",
            sku=f"IM{number:05}",
            category=kind,
            price=random.randint(200, 1500) * 1000,
            description=random.choice(["Com varanda gourmet", "Perto da escola", "Com piscina", "Reformado"]),
            attributes={"Bairro": district, "Quartos": str(rooms), "Área": f"{random.randint(35, 300)} m²"},
        )


def clothes(count, seed=1):
    random = Random(seed)
    for number in range(count):
        garment, fabric = GARMENTS[number % len(GARMENTS)], random.choice(FABRICS)
        variants = [
            VariantSpec(attributes={"cor": colour, "tamanho": size}, stock=random.randint(0, 4))
            for colour in random.sample(COLOURS, 2)
            for size in random.sample(SIZES, 2)
        ]
        yield OfferSpec(
            name=f"{garment} {fabric} {number}",
            sku=f"R{number:05}",
            category=garment,
            price=random.randint(30, 400),
            attributes={"tecido": fabric},
            variants=variants,
        )


@transaction.atomic
def store(business, specs):
    specs = list(specs)
    rows = revisions.rows_for(business, specs)
    revisions.store(business, [revisions.revise(row, spec) for row, spec in zip(rows, specs, strict=True)])
    return specs


@transaction.atomic
def save_offer(business, spec, position=0, files=None):
    """Create the offer of this SKU or name, or replace its terms. `files` holds its new pictures, by name."""
    prepared = {name: pictures.prepare(name, content) for name, content in (files or {}).items()}
    [offer] = revisions.rows_for(business, [spec])
    [name] = revisions.distinct_names(business, [spec], [offer])
    revision = revisions.revise(offer, spec)
    offer.name, offer.position, offer.active = name, position, True
    return store_offer(revision, prepared)
