"""A small shop, with stock, a delivery zone and a Pix key."""

from decimal import Decimal

from leads.catalogue import offers_of
from leads.models import Offer, Variant
from sales import stock
from sales.models import Payments, Zone


def open_shop(business):
    Offer.objects.create(business=business, name="Boné", sku="BONE", price=40, stock=2)
    Offer.objects.create(business=business, name="Embrulho", sku="EMB", price=5)
    shirt = Offer.objects.create(business=business, name="Camiseta", sku="CAM", price=Decimal("59.90"))
    for size, price, units in (("M", None, 3), ("G", Decimal("64.90"), 1)):
        values = {"sku": f"CAM-{size}", "options": [["tamanho", size]], "label": size, "price": price, "stock": units}
        Variant.objects.create(business=business, offer=shirt, **values)
    Zone.objects.create(business=business, name="Centro", fee=12, free_above=300)
    Payments.objects.create(business=business, pix_key="loja@example.com", pix_name="Loja Aurora", pix_city="Campinas")
    return business


def units(business, sku):
    """On the shelf, and available."""

    def of(offers):
        return next(item.stock for offer in offers for item in (offer, *offer.variants) if item.sku == sku)

    return of(offers_of(business)), of(stock.available(business, offers_of(business)))
