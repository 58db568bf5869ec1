from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import IntegrityError, connection
from django.db.models import F
from django.utils import timezone

from conversations.models import Channel
from leads.models import Alert, Lead, Offer
from salesagent.queries import Among, insert, prepared, run, select, select_one, update


def values_of(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_a_row_is_written_and_read_as_the_orm_would(business):
    secret = insert(Channel(business=business, slug="a", api_key="key", test_phones=["+5511999990000"]))
    offer = insert(Offer(business=business, name="100% d'água %s", price=Decimal("19.90")))

    for row in (secret, offer):
        model = type(row)
        assert values_of(select(model, "id = %s", row.pk)[0]) == values_of(model.objects.get()) == values_of(row)
    assert run("SELECT api_key FROM conversations_channel", []) != [("key",)]


def test_related_rows_come_in_the_same_query(business, django_assert_num_queries):
    lead = Lead.objects.create(business=business, name="Ana")
    with django_assert_num_queries(2):
        found = select_one(Lead, ["business"], "id = %s FOR NO KEY UPDATE", lead.pk)
        assert (found.name, found.business.name) == ("Ana", "Loja Aurora")
        assert select_one(Lead, ["business"], "id = %s", 0) is None


def test_a_taken_key_changes_only_what_is_named_or_else_is_an_error(business):
    first = insert(Alert(business=business, key="model", text="old"))
    again = insert(Alert(business=business, key="model", text="new"), ["business", "key"], ["text"])
    assert (again.pk, Alert.objects.get().text) == (first.pk, "new")
    with pytest.raises(IntegrityError):
        insert(Alert(business=business, key="model"))


def test_an_update_touches_only_the_named_fields_of_a_row_that_is_as_expected(business):
    lead = Lead.objects.create(business=business, name="Ana")
    lead.name, lead.source = "Bia", "ad"
    update(lead, "name")
    Lead.objects.update(revision=1)
    update(lead, "source", if_unchanged=["revision"])
    assert Lead.objects.values_list("name", "source").get() == ("Bia", "")


def test_a_prepared_queryset_is_built_once_and_takes_new_values(business):
    built = []

    @prepared
    def named(business, ids, since, *, limit):
        built.append(limit)
        leads = Lead.objects.filter(Among(F("pk"), ids), business=business, created_at__gt=since, kind="lead")
        return leads.order_by("name").values_list("name", "ad")[:limit]

    ana, bia = (Lead.objects.create(business=business, name=name, ad={"id": name}) for name in ("Ana", "Bia"))
    yesterday = timezone.now() - timedelta(days=1)
    assert named(business, [ana.pk, bia.pk], yesterday, limit=1) == [("Ana", {"id": "Ana"})]
    assert named(business, [bia.pk], yesterday, limit=1) == [("Bia", {"id": "Bia"})]
    assert named(business, [], yesterday, limit=1) == named(business, [ana.pk], timezone.now(), limit=1) == []
    assert built == [1]


@pytest.mark.parametrize(("threshold", "kept"), [(None, 0), (1, 1)])
def test_statements_stay_prepared_only_where_allowed(db, monkeypatch, threshold, kept):
    connection.ensure_connection()
    monkeypatch.setattr(connection.connection, "prepare_threshold", threshold)
    sql = f"SELECT %s::int + {1000 + kept}"
    assert [run(sql, [n]) for n in range(3)] == [[(1000 + kept + n,)] for n in range(3)]
    assert run("SELECT count(*) FROM pg_prepared_statements WHERE statement = %s", [sql % "$1"]) == [(kept,)]
