"""For the queries that every message runs. The ORM takes longer to build one, and PostgreSQL to plan it, than either
takes to run it, so here each is built and planned once. Model signals are not sent. Anywhere else, use the ORM."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Expression, Field, Lookup, Model, QuerySet
from django.db.models.query import ModelIterable

Row = TypeVar("Row", bound=Model)
Reader = Callable[[Iterable[Any]], Any]


def run(sql: str, values: Sequence[Any] | Mapping[str, Any]) -> list[Any]:
    with connection.preparing_cursor() as cursor:  # type: ignore[attr-defined]
        cursor.execute(sql, values)
        return cursor.fetchall() if cursor.rownumber is not None else []


def select(model: type[Row], clauses: str, *values: Any) -> list[Row]:
    """The rows after `WHERE`."""
    columns, read = _whole(model)
    return [read(row) for row in run(f"SELECT {columns} FROM {model._meta.db_table} WHERE {clauses}", values)]


def select_one(model: type[Row], related: Sequence[str], clauses: str, *values: Any) -> Row | None:
    """The one row after `WHERE`, with the rows that its `related` foreign keys name. A lock is on the first alone."""
    table, keys = model._meta.db_table, _fields(model, related)
    models = [model, *(key.related_model for key in keys)]
    joins = [f"JOIN {(other := key.related_model._meta.db_table)} ON {other}.id = {table}.{key.column}" for key in keys]
    columns = ", ".join(_whole(each)[0] for each in models)
    for row in run(f"SELECT {columns} FROM (SELECT * FROM {table} WHERE {clauses}) {table} {' '.join(joins)}", values):
        cells = iter(row)
        found, *others = (_whole(each)[1](islice(cells, len(each._meta.concrete_fields))) for each in models)
        for name, other_row in zip(related, others, strict=True):
            setattr(found, name, other_row)
        return found
    return None


def insert(row: Row, key: Sequence[str] = (), changing: Iterable[str] = ()) -> Row:
    """Where the row's unique `key` is taken, the fields in `changing` are updated instead."""
    meta = row._meta
    fields = [field for field in meta.concrete_fields if not field.primary_key and not field.generated]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    sql = f"INSERT INTO {meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    if key:
        changes = ", ".join(f'"{field.column}" = excluded."{field.column}"' for field in _fields(row, changing))
        sql += f" ON CONFLICT ({', '.join(field.column for field in _fields(row, key))}) DO UPDATE SET {changes}"
    [(row.pk,)] = run(f"{sql} RETURNING id", _stored(row, fields, adding=True))
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update(row: Model, *names: str, if_unchanged: Sequence[str] = ()) -> None:
    changed, same = _fields(row, names), _fields(row, ["id", *if_unchanged])
    changes, conditions = ([f'"{field.column}" = %s' for field in fields] for fields in (changed, same))
    if changes:
        sql = f"UPDATE {row._meta.db_table} SET {', '.join(changes)} WHERE {' AND '.join(conditions)}"
        run(sql, _stored(row, changed + same, adding=False))


def changed_fields(row: Model, before: dict[str, Any]) -> list[str]:
    """The fields that were assigned another value since `before` was copied from `vars(row)`."""
    return [f.attname for f in row._meta.concrete_fields if getattr(row, f.attname) != before[f.attname]]


def prepared(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[Any]]:
    """Turn a function that builds a queryset into one that returns its rows: models, or tuples for `values_list`.

    `build` runs once for each set of keyword arguments, with placeholders for the positional ones. So it may only
    filter on those, and must not read the clock. A model that is passed stands for its id.
    """

    @cache
    def compiled(arguments: int, **options: Any) -> tuple[str, Reader]:
        rows = build(*map(_Placeholder, range(arguments)), **options)
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        # Constants go into the text, where the planner can match them to a partial index.
        sql = connection.ops.compose_sql(*compiler.as_sql())  # type: ignore[attr-defined]
        model = rows.model if rows._iterable_class is ModelIterable else None
        return sql, _reader(model, [column for column, *_ in compiler.select])

    def fetch(*arguments: Any, **options: Any) -> list[Any]:
        sql, read = compiled(len(arguments), **options)
        return list(map(read, run(sql, {f"p{n}": getattr(value, "pk", value) for n, value in enumerate(arguments)})))

    return fetch


class Among(Lookup):
    """What `__in` does, for a list that is a placeholder: `filter(Among(F("pk"), ids))`."""

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        (left, values), (right, _) = compiler.compile(self.lhs), compiler.compile(self.rhs)
        return f"{left} = ANY({right})", values


class _Placeholder(Expression):
    def __init__(self, number: int) -> None:
        super().__init__(Field())
        self.number = number

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[()]]:
        return f"%%(p{self.number})s", ()


@cache
def _whole(model: type[Model]) -> tuple[str, Reader]:
    table, fields = model._meta.db_table, model._meta.concrete_fields
    columns = ", ".join(f'{table}."{field.column}"' for field in fields)
    return columns, _reader(model, [field.get_col(table) for field in fields])


def _reader(model: type[Model] | None, columns: list[Any]) -> Reader:
    converters = [(n, convert) for n, column in enumerate(columns) for convert in column.get_db_converters(connection)]
    names = [column.target.attname for column in columns] if model else []

    def read(row: Iterable[Any]) -> Any:
        values = list(row)
        for n, convert in converters:
            values[n] = convert(values[n], columns[n], connection)
        return model.from_db(DEFAULT_DB_ALIAS, names, values) if model else tuple(values)

    return read


def _fields(row: Model | type[Model], names: Iterable[str]) -> list[Any]:
    return [row._meta.get_field(name) for name in names]


def _stored(row: Model, fields: list[Any], *, adding: bool) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(field.pre_save(row, adding), database) for field in fields]
