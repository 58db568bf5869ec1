"""A year in the life of a large business, written by SQL. Lead `id` follows a path that its number decides."""

import time

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from conversations.models import Channel, Conversation, Message, Recipient, Turn
from leads.models import (
    Business,
    Cycle,
    Identity,
    Lead,
    LeadEvent,
    Member,
    Objection,
    Offer,
    StageChange,
    Tag,
    Tagging,
    Task,
)
from memory.models import Spend
from sales.models import Appointment, Calendar, Order, Sale

SELLERS = 5
STAGES = "(ARRAY['qualify', 'understand', 'present', 'objection', 'close'])"
FIRST_NAMES = "(ARRAY['João', 'Maria', 'Ana', 'José', 'Antônio', 'Luíza', 'Pedro', 'Márcia', 'Caio', 'Bia', 'Rui'])"
SURNAMES = "(ARRAY['Silva', 'Souza', 'Araújo', 'Lima', 'Gonçalves', 'Pereira', 'Costa'])"
TRACE = """jsonb_build_array(
    jsonb_build_object('node', 'read', 'ms', 400 + id %% 900, 'model_calls', 1),
    jsonb_build_object('node', stage, 'ms', 700 + id %% 1500, 'model_calls', 1),
    jsonb_build_object('node', 'check', 'ms', 3))"""


def insert(model: type[Model], business: Business, source: str, /, **columns: str) -> None:
    """A row for each of `source`, with `columns` as SQL and the model's defaults for the rest."""
    defaults = {
        field.column: field.get_db_prep_save(field.pre_save(model(business=business), add=True), connection)
        for field in model._meta.concrete_fields
        if not field.primary_key and field.column not in columns
    }
    names = ", ".join(f'"{name}"' for name in [*columns, *defaults])
    values = ", ".join([*columns.values(), *["%s"] * len(defaults)])
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {model._meta.db_table} ({names}) SELECT {values} FROM {source}", [*defaults.values()]
        )
        print(f"{cursor.rowcount:>10,} rows in {model._meta.db_table}", flush=True)


def make_history(leads: int) -> tuple[User, User]:
    """Returns the manager and a seller. The database is new, so every table's ids count from 1."""
    started = time.perf_counter()
    business = Business.objects.create(slug="large", name="Large")
    Channel.objects.create(business=business, slug="large")
    for price in (99, 249, 1990):
        Offer.objects.create(business=business, name=f"Plano {price}", price=price)
    roles = {f"seller{n}": "seller" for n in range(SELLERS)} | {"manager": "manager"}
    team = [User.objects.create(username=name, is_staff=True) for name in roles]
    Member.objects.bulk_create(Member(business=business, user=user, role=roles[user.username]) for user in team)
    with transaction.atomic():
        _drop_foreign_key_checks()
        _leads(business, leads)
        _chats(business)
        _funnel(business)
        _sellers_work(business)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    print(f"Made in {time.perf_counter() - started:.0f} s")
    return team[-1], team[0]


def _drop_foreign_key_checks() -> None:
    """Checking millions of them is most of the loading time, and the pages only read."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT conrelid::regclass::text, conname FROM pg_constraint WHERE contype = 'f'")
        for table, name in cursor.fetchall():
            cursor.execute(f'ALTER TABLE {table} DROP CONSTRAINT "{name}"')


def _leads(business: Business, leads: int) -> None:
    name = f"{FIRST_NAMES}[1 + n %% 11] || ' ' || {SURNAMES}[1 + n %% 7]"
    at = f"now() - interval '2 hours' - interval '364 days' * (1 - n / {leads}.0)"
    waits = "n %% 499 = 0"
    insert(
        Lead,
        business,
        f"generate_series(1, {leads}) n",
        name=name,
        contact_name=name,
        phone="'+55119' || (80000000 + n)",
        kind="CASE WHEN n %% 53 = 0 THEN 'customer' ELSE 'lead' END",
        source="(ARRAY['ad', '', 'Indicação'])[1 + n %% 3]",
        ad="CASE WHEN n %% 3 = 0 THEN jsonb_build_object('id', n %% 40, 'title', 'Anúncio ' || n %% 40) ELSE '{}' END",
        owner_id=f"CASE WHEN n %% 4 = 0 THEN 1 + n / 4 %% {SELLERS} END",
        stage=f"{STAGES}[1 + n %% 5]",
        outcome="CASE WHEN n %% 10 = 4 THEN 'won' WHEN n %% 7 < 2 THEN 'lost' ELSE 'open' END",
        offer_id="CASE WHEN n %% 5 > 1 THEN 1 + n %% 3 END",
        ready_to_close="n %% 70 = 9",
        handled_by=f"CASE WHEN {waits} THEN 'waiting' ELSE 'agent' END",
        handoff_reason=f"CASE WHEN {waits} THEN 'asked_for_person' ELSE '' END",
        waiting_since=f"CASE WHEN {waits} THEN {at} END",
        created_at=at,
        last_message_at=f"{at} + interval '50 minutes'",
    )
    insert(Identity, business, "leads_lead ORDER BY id", lead_id="id", value="phone")


def _chats(business: Business) -> None:
    insert(Conversation, business, "leads_lead ORDER BY id", lead_id="id", channel_id="1", address="phone")
    insert(
        Turn,
        business,
        "leads_lead, generate_series(0, 4) n ORDER BY id, n",
        lead_id="id",
        at="created_at + n * interval '10 minutes'",
        mode="'model'",
        stage="stage",
        reply="'Entendo. Posso parcelar em ' || 2 + id %% 11 || ' vezes, se ajudar. Quer que eu envie o link?'",
        node_trace=TRACE,
        calls="jsonb_build_array(repeat('prompt ', 60))",
        prompt_tokens="2000 + id %% 700",
        completion_tokens="80 + id %% 60",
        cost="0.0009 + id %% 7 * 0.0001",
    )
    at = "created_at + n / 2 * interval '10 minutes' + n %% 2 * interval '1 second' * (5 + id %% 90)"
    insert(
        Message,
        business,
        "leads_lead, generate_series(0, 9) n ORDER BY id, n",
        lead_id="id",
        conversation_id="id",
        channel_id="1",
        turn_id="id * 5 - 4 + n / 2",
        provider_id="'M' || id * 10 + n",
        author="CASE WHEN n %% 2 = 0 THEN 'lead' WHEN n = 9 AND id %% 4 = 0 THEN 'seller' ELSE 'agent' END",
        status="CASE WHEN n %% 2 = 0 THEN 'received' WHEN n = 9 AND id %% 97 = 0 THEN 'failed' ELSE 'read' END",
        text="repeat('Quanto custa o plano anual? ', 1 + n %% 2 * 5)",
        at=at,
        claimed_at=f"CASE WHEN n %% 2 = 1 THEN {at} END",
    )
    insert(Spend, business, "leads_lead", lead_id="id", at="last_message_at", prompt_tokens="900", cost="0.0004")


def _funnel(business: Business) -> None:
    insert(
        StageChange,
        business,
        "leads_lead, generate_series(1, id %% 5) n ORDER BY id, n",
        lead_id="id",
        cycle="1",
        origin=f"{STAGES}[n]",
        target=f"{STAGES}[n + 1]",
        reason="'fields_known'",
        at="created_at + n * interval '9 minutes'",
    )
    insert(
        Objection,
        business,
        "leads_lead WHERE id %% 5 > 2",
        lead_id="id",
        cycle="1",
        kind="(ARRAY['price', 'price', 'price', 'timing', 'trust', 'authority', 'competitor'])[1 + id / 5 %% 7]",
        turn_id="id * 5 - 1",
        at="created_at + interval '30 minutes'",
    )
    insert(
        Cycle,
        business,
        "leads_lead WHERE outcome <> 'open'",
        lead_id="id",
        number="1",
        outcome="outcome",
        reason="CASE WHEN outcome = 'lost' THEN (ARRAY['unresponsive', 'Caro', 'Sem tempo'])[1 + id %% 3] ELSE '' END",
        amount="CASE WHEN outcome = 'won' THEN 249 END",
        at="last_message_at",
    )
    sold = {"lead_id": "id", "amount": "249", "seller_id": "owner_id", "source": "source", "ad": "ad"}
    insert(Sale, business, "leads_lead WHERE outcome = 'won'", at="last_message_at", **sold)
    events = """(
        SELECT lead_id, at, 'stage' AS type, jsonb_build_object('origin', origin, 'target', target) AS data
        FROM leads_stagechange
        UNION ALL SELECT lead_id, at, 'outcome', jsonb_build_object('outcome', outcome) FROM leads_cycle
        UNION ALL SELECT id, created_at + interval '35 minutes', 'handoff',
            '{"reason": "asked_for_person", "handled_by": "waiting"}' FROM leads_lead WHERE id %% 4 = 0
    ) events ORDER BY at"""
    insert(LeadEvent, business, events, lead_id="lead_id", at="at", type="type", data="data", announced="true")


def _sellers_work(business: Business) -> None:
    insert(Tag, business, "generate_series(1, 20) n", name="'Tag ' || n", key="'tag ' || n")
    insert(Tagging, business, "leads_lead, generate_series(0, 1) n", lead_id="id", tag_id="1 + (id + n * 7) %% 20")
    filters = {"tags": [1, 2], "outcomes": ["lost"], "silent_days": 60, "bought": "no"}
    business.segments.create(name="Win back", filters=filters)
    due = "now() + (id %% 9 - 4) * interval '1 day'"
    insert(Task, business, "leads_lead WHERE id %% 200 = 0", lead_id="id", owner_id="owner_id", due_at=due)
    placed = {"lead_id": "id", "status": "'paid'", "total": "249", "placed_at": "last_message_at"}
    insert(Order, business, "leads_lead WHERE outcome = 'won'", **placed)
    Calendar.objects.bulk_create(Calendar(business=business, name=f"Room {n}") for n in range(4))
    start = "date_trunc('hour', now()) + interval '20 days' - id / 20 * interval '1 hour'"
    booked = {"calendar_id": "1 + id / 5 %% 4", "starts_at": start, "ends_at": f"{start} + interval '30 minutes'"}
    insert(Appointment, business, "leads_lead WHERE id %% 5 = 0", lead_id="id", service="'Visit'", **booked)
    business.campaigns.create(name="Sent", channel_id=1, text="Oi", status="paused", enrolled_at=timezone.now())
    business.campaigns.create(name="Draft", channel_id=1, text="Oi", segment_id=1)
    had = {"campaign_id": "1", "sent_at": "created_at", "until": "created_at + interval '30 days'"}
    insert(Recipient, business, "leads_lead WHERE id %% 2 = 0", lead_id="id", message_id="id * 10", **had)
