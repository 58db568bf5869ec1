"""Every route in the URL configuration, asked for with ids that are not the visitor's. A new route joins by itself."""

import io
import itertools
import re
import zipfile
from collections.abc import Callable
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from rest_framework.authtoken.models import Token

from conversations.models import Turn
from desk import access
from desk.agenda import appointments
from desk.campaigns import views as campaigns
from desk.inbox import actions, files
from desk.orders import views as order_views
from leads.models import Business, Lead
from sales.models import Appointment
from tests.desk.marked_rows import SECRET, mark, mark_business, mark_lead, phone_of
from tests.desk.routes import routes
from tests.rows import all_rows
from tests.staff import client_of, hire

THEIRS, SELLERS, OUTSIDERS = 9001, 9002, 9003
FOR_ANYONE = {"login", "set_language", "healthz", "admin_password_reset", "password_reset_confirm"}
# Any other route is for managers, and must refuse a seller.
FOR_SELLERS = set(
    """
    today index search set_language switch_business login password_change password_change_done jsi18n my_alerts
    board inbox inbox_news chat chat_news chat_earlier chat_draft lead_action message_file message_action message_signal
    why memory memory_turn save_fact delete_fact playground playground_say playground_restart
    leads_lead_changelist leads_lead_add leads_lead_change lead_merge autocomplete
    documents documents_progress document document_download knowledge_answer_changelist knowledge_answer_change
    knowledge_told knowledge_search sales_order_changelist order order_action order_change order_new
    agenda block_time unblock_time appointment appointment_action appointment_lead appointment_move appointment_new
    api-schema api-lead-list api-lead-detail api-lead-handoff api-lead-messages api-lead-outcome api-lead-resume
    api-lead-stage api-document-list api-document-detail api-root api-no-route
    manual needs chat_template chat_saved bulk_new bulk leads_task_changelist api-lead-tags
    api-lead-consent api-campaign-list
    api-offer-list api-offer-detail
    api-order-list api-order-detail api-order-paid api-order-cancel api-sale-list api-sale-detail
    api-slot-list api-appointment-list api-appointment-detail api-appointment-move api-appointment-cancel
    api-appointment-attended api-appointment-missed
    """.split()  # noqa: SIM905
)
# These look nothing up. A route without a name goes by its pattern.
ONLY_REDIRECT = re.compile(r"\\Z|app_list|logout|moved|admin/auth/.*")
WORDS = {
    "name": [
        *actions.ACTIONS,
        *order_views.ACTIONS,
        *appointments.ACTIONS,
        *campaigns.CHANGES,
        "start",
        "test",
        "retry",
        "dismiss",
    ],
    "app_label": ["leads", "auth"],
    "slug": [mark(THEIRS, Business)],
}
IDS = dict.fromkeys(("id", "lead", "leads", "other", "owner", "offer", "gap", "user", "_selected_action"), THEIRS)
BODY = {
    **{"to": "close", "stage": "close", "outcome": "won", "kind": "customer", "signal": "buy", "role": "manager"},
    **{"name": "Ana", "text": "Oi", "question": "Tem?", "key": "goal", "value": "outro", "price": "10", "paused": "1"},
    **{"reason": "not_interested", "when": "2999-01-01T10:00", "action": "delete_selected", "post": "yes"},
    **{f"{THEIRS}-question": "Tem?", f"{THEIRS}-text": "Sim.", "phone": phone_of(THEIRS)},
    **{"add": f"{THEIRS}-{THEIRS}", "q": "script", "replaces": THEIRS, "pay": "pix", "orders_seen": 1, "confirm": ""},
    **{"calendar": THEIRS, "calendars": THEIRS, "day": "2099-01-01", "time": "10:00"},
    **{"starts_at": "2099-01-01T10:00", "ends_at": "2099-01-01T11:00", "source": "Feira"},
}


@dataclass
class Visitor:
    user: User | None
    own: int  # the id of the rows that are theirs
    unseen: tuple[str, ...] = ()  # marks
    untouched: tuple[str, ...] = ()  # columns in which no new row may name the first business's rows
    may_use: Callable[[str, bool], bool] = lambda name, names_theirs: True


def requests(name, address, keys, own):
    """(method, path, data). With the visitor's own id in the address, it is the body that names the others' rows."""
    business = {"business": mark(THEIRS, Business)}
    for values in itertools.product(*(WORDS.get(key, {THEIRS, own}) for key in keys)):
        path = address % dict(zip(keys, values, strict=True))
        if "name" not in keys or values[-1] == "take-over":
            yield "get", path, {}
        if not keys or name in ("lead_merge", "memory"):
            yield "get", path, {"q": "script", "s": "script", "show": "all"} if name == "search" else {"q": "script"}
        if path.startswith("/api/"):
            yield "get", path, business | {"phone": phone_of(THEIRS)}
            body = BODY | business | {"owner": mark(THEIRS, User), "file": SimpleUploadedFile("a.pdf", b"%PDF-")}
            yield from (("post", path, body), ("post", path, BODY))
            if name == "api-appointment-move":
                yield "post", path, {"starts_at": Appointment.objects.get(pk=THEIRS).starts_at.isoformat()}
            yield from (
                (method, path, {"name": "Ana", "owner": body["owner"]}) for method in ("patch", "put", "delete")
            )
        else:
            upload = {key: SimpleUploadedFile("a.txt", b"Oi") for key in ("file", "files") if "document" in name}
            yield "post", path, BODY | IDS | upload | ({"to": THEIRS} if name == "switch_business" else {})
    if name.endswith("_changelist"):
        yield from (("get", address, {f"{key}__id__exact": THEIRS}) for key in ("owner", "business", "offer"))
    if name in ("agenda", "block_time", "appointment_lead"):
        yield "get", address, {"calendar": THEIRS, "show": "week"}
    if name in ("replays", "export_leads", "export_leads_xlsx"):
        yield "get", address, IDS
    if name == "autocomplete":
        for model in (Lead, Turn, User):
            for field in (field for field in model._meta.get_fields() if field.is_relation and field.concrete):
                source = {"app_label": model._meta.app_label, "model_name": model._meta.model_name}
                yield "get", address, source | {"field_name": field.name}


def shown_in(response):
    content = b"".join(response.streaming_content) if response.streaming else response.content
    if zipfile.is_zipfile(io.BytesIO(content)):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    return f"{response.headers}{content.decode(errors='replace')}"


@contextmanager
def undone(before):
    """Gives the rows that came or went, once the block ends. Then it is as if nothing had happened."""
    changed, writes = set(), []

    def noting(execute, sql, *rest):
        writes.append(not re.match(r"\W*(SELECT|SAVEPOINT|RELEASE|ROLLBACK)", sql) and "django_session" not in sql)
        return execute(sql, *rest)

    with transaction.atomic():
        with connection.execute_wrapper(noting):
            yield changed
        if any(writes):
            changed |= all_rows(Session) ^ before
        transaction.set_rollback(True)


def walk(visitor, only=None):
    """The faults found, and the names of the routes that answered to the first business's ids."""
    client = client_of(visitor.user) if visitor.user else Client()
    token = Token.objects.get_or_create(user=visitor.user)[0] if visitor.user else "none"
    cookies, before, faults, reached = client.cookies, all_rows(Session), [], set()
    client.raise_request_exception = False
    for name, address, keys in (route for route in routes() if not only or route[0] in only):
        for method, path, data in requests(name, address, keys, visitor.own):
            client.cookies = deepcopy(cookies)
            options = {} if method in ("get", "post") else {"content_type": "application/json"}
            with undone(before) as changed:
                first = getattr(client, method)(path, data, headers={"Authorization": f"Token {token}"}, **options)
                text, last = shown_in(first), first
                if first.status_code == 302 and (first.cookies.keys() & {"messages", "sessionid"}):
                    text += shown_in(last := client.get(first.url))
            if has_answered(name, first):
                reached.add(name)
            found = {
                "crashes": max(first.status_code, last.status_code) >= 500,
                "leaks": [word for word in (*visitor.unseen, SECRET) if word in text.lower()],
                "runs a script": "html" in last.get("Content-Type", "") and "<script>mark" in text,
                "changes on GET": method == "get" and changed,
                "changes": [model for model, row in changed if is_off_limits(visitor, row, (model, row) in before)],
                "is open": has_answered(name, first)
                and name not in FOR_ANYONE
                and not visitor.may_use(name, str(THEIRS) in path),
            }
            faults += [f"{method} {path} {fault}: {what}"[:300] for fault, what in found.items() if what]
    return faults, reached


def has_answered(name, response):
    to_login = response.get("Location", "").startswith("/admin/login/")
    return response.status_code < 400 and not to_login and not ONLY_REDIRECT.fullmatch(name)


def is_off_limits(visitor, row, was_there):
    if was_there:
        return visitor.untouched and row.startswith(f"{{'id': {THEIRS},")
    return any(f"{column}': {THEIRS}" in row for column in visitor.untouched) or any(
        word in row for word in visitor.unseen if word.startswith("mark")
    )


@pytest.fixture
def visitors(db, model, evolution, clock):
    """The marked keys and numbers lead to the stand-ins."""
    business, other = (mark_business(pk, evolution.url) for pk in (THEIRS, OUTSIDERS))
    seller = hire(business, "sergio", "seller")
    mark_lead(SELLERS, business, seller)
    lead_mark, business_mark = mark(THEIRS, Lead), mark(THEIRS, Business)
    return {
        "outsider": Visitor(
            hire(other, "olga", "manager"),
            OUTSIDERS,
            unseen=(lead_mark, business_mark, mark(SELLERS, Lead)),
            untouched=("_id",),
            may_use=lambda name, names_theirs: not names_theirs,
        ),
        "seller": Visitor(
            seller,
            SELLERS,
            unseen=(lead_mark,),
            untouched=("lead_id", "message_id", "turn_id"),
            may_use=lambda name, names_theirs: (
                name in FOR_SELLERS and (bool(re.search("document|answer|api-offer", name)) or not names_theirs)
            ),
        ),
        "stranger": Visitor(None, THEIRS, ("mark900",), ("_id",), lambda name, _: name in FOR_ANYONE),
        "manager": Visitor(hire(business, "marta", "manager"), THEIRS, unseen=(f"mark{OUTSIDERS}",)),
    }


# The routes that take an id and that not even the business's manager may use.
NEVER_REACHED = re.compile(r"app_list|auth_|view_on_site|join|password_reset|moved|webhook|calendar_feed|admin/")


@pytest.mark.parametrize("who", ["outsider", "seller", "stranger", "manager"])
def test_no_route_leaks_or_changes_what_is_not_the_visitors(visitors, who):
    faults, reached = walk(visitors[who])

    assert not faults, "\n".join(faults)
    if who == "manager":  # or else a refusal to the others would prove nothing
        assert {name for name, _, keys in routes() if keys and not NEVER_REACHED.match(name)} <= reached


def test_the_walk_finds_each_kind_of_fault(visitors, monkeypatch):
    def kinds(who, *only):
        return {re.search(r"\S+ \S+ (.+?):", fault)[1] for fault in walk(visitors[who], only)[0]}

    with monkeypatch.context() as patch:
        patch.setattr(access, "visible_leads", lambda *_: Lead.objects.all())
        assert kinds("outsider", "chat") == kinds("seller", "chat") == {"leaks", "is open"}
        assert "changes" in kinds("outsider", "save_fact") & kinds("seller", "save_fact")
    with monkeypatch.context() as patch:
        patch.setattr(files, "visible_rows", lambda _request, model: model.objects.all())
        assert kinds("seller", "message_file") == {"leaks", "is open"}
    with monkeypatch.context() as patch:
        patch.setattr(access, "manages", lambda *_: True)
        assert kinds("seller", "replay_stop") == {"is open"}
    with monkeypatch.context() as patch:
        patch.setattr("django.template.base.conditional_escape", str)
        assert kinds("manager", "chat") == {"runs a script"}
    with monkeypatch.context() as patch:
        patch.setattr(files, "safe_type", lambda _message: Lead.objects.update(source="seen") and "")
        assert "changes on GET" in kinds("manager", "message_file")
