"""Free slots over 60 days, for 10 calendars with 50,000 appointments: python -m benchmarks.slots

Each calendar is open for ten hours on six days a week, and three quarters of its half hours are taken, going back from
the horizon. The run makes a database of its own, and drops it at the end.
"""

import random
import sys
from datetime import datetime, time, timedelta
from itertools import count, islice
from statistics import quantiles
from time import perf_counter

from benchmarks.search import own_database  # sets Django up

# isort: split
from django.db import connection

from leads.hours import WEEKDAYS
from leads.models import Business, Lead, Offer
from sales.booking.diaries import free_slots
from sales.models import Appointment, Calendar
from salesagent.collector import freeze_heap
from salesagent.local.preparation import embedded_servers

CALENDARS, APPOINTMENTS, DAYS, RUNS, TARGET_MS = 10, 50_000, 60, 200, 50
HALF_HOUR = timedelta(minutes=30)


def fill(offer: Offer) -> None:
    business, chance = offer.business, random.Random(1)
    lead, now = Lead.objects.create(business=business), business.local_time()
    for number in range(CALENDARS):
        hours = [{"days": WEEKDAYS[:6], "opens": "08:00", "closes": "18:00"}]
        calendar = Calendar.objects.create(business=business, name=f"Sala {number}", hours=hours, horizon_days=DAYS)
        calendar.offers.add(offer)
        days = (day for back in count() if (day := now.date() + timedelta(DAYS - back)).weekday() < 6)
        halves = (datetime.combine(day, time(8), now.tzinfo) + half * HALF_HOUR for day in days for half in range(20))
        starts = islice((start for start in halves if chance.random() < 0.75), APPOINTMENTS // CALENDARS)
        terms = {"business": business, "lead": lead, "calendar": calendar, "offer": offer, "service": offer.name}
        Appointment.objects.bulk_create(Appointment(starts_at=at, ends_at=at + HALF_HOUR, **terms) for at in starts)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def main() -> int:
    with embedded_servers(embeddings=False), own_database():
        business = Business.objects.create(slug="clinica", name="Clínica")
        offer = Offer.objects.create(business=business, name="Avaliação", price=80, minutes=30)
        fill(offer)
        freeze_heap()  # as the web server and the workers do
        times = []
        for _ in range(RUNS):
            started = perf_counter()
            slots = free_slots(offer)
            times.append(1000 * (perf_counter() - started))
    cuts = quantiles(times, n=20)
    print(f"{len(slots):,} free slots: median {cuts[9]:.0f} ms, p95 {cuts[18]:.0f} ms (target {TARGET_MS})")
    return int(cuts[18] > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
