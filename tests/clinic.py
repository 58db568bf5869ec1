"""A small clinic, with two calendars. The tests' clock stands at eight on a Monday morning."""

from datetime import datetime
from zoneinfo import ZoneInfo

from leads.offers import OfferSpec
from sales.models import Calendar
from tests.catalogues import save_offer

ZONE = ZoneInfo("America/Sao_Paulo")
WEEKDAYS = ["mon", "tue", "wed", "thu", "fri"]


def at(day, hour, minute=0):
    """In March 2027, whose first day is a Monday."""
    return datetime(2027, 3, day, hour, minute, tzinfo=ZONE)


MONDAY_AT_EIGHT = at(1, 8)


def open_clinic(business):
    check_up = save_offer(business, OfferSpec(name="Avaliação", sku="AVA", price=80, minutes=30))
    whitening = save_offer(business, OfferSpec(name="Clareamento", sku="CLA", price=900, minutes=60))
    helena = Calendar.objects.create(
        business=business,
        name="Dra. Helena",
        place="Rua das Flores, 10",
        hours=[{"days": WEEKDAYS, "opens": "09:00", "closes": "18:00"}],
        breaks=[{"days": WEEKDAYS, "opens": "12:00", "closes": "13:00"}],
    )
    rui = Calendar.objects.create(
        business=business, name="Dr. Rui", hours=[{"days": ["tue", "thu"], "opens": "14:00", "closes": "20:00"}]
    )
    helena.offers.set([check_up, whitening])
    rui.offers.set([check_up])
    return business
