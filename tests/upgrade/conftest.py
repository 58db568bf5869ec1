"""The backup is restored once, into an empty database. Each test gets a copy of that, in which commits are real."""

import os
import shutil
from contextlib import contextmanager

import psycopg
import pytest
import time_machine
from django.conf import settings as django_settings
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.test import Client, override_settings

from tests.upgrade.release import BACKUP, MADE_AT, SECRET_KEY, TOKEN, command, lead_named, rows
from tests.whatsapp_chat import Chat

RESTORED = f"test_restored_{os.getpid()}"


def on_the_server(statement):
    with psycopg.connect(django_settings.DATABASE_URL, autocommit=True) as server:
        server.execute(statement)


@contextmanager
def new_database(name, template="template1"):
    on_the_server(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield
    finally:
        on_the_server(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def connected_to(name):
    def switch(to):
        connection.close()
        connection.close_pool()
        ContentType.objects.clear_cache()
        connection.settings_dict["NAME"] = to

    usual = connection.settings_dict["NAME"]
    switch(name)
    try:
        with time_machine.travel(MADE_AT):  # or the invitation would lapse, and the follow-ups fall due
            yield
    finally:
        switch(usual)


@pytest.fixture(scope="package")
def restored_files(servers, django_db_blocker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("restored")
    with new_database(RESTORED):
        with django_db_blocker.unblock(), connected_to(RESTORED), override_settings(MEDIA_ROOT=folder):
            command("restore", BACKUP)
        yield folder


@pytest.fixture
def restored(restored_files, django_db_blocker, settings, media_root, model_server):
    shutil.copytree(restored_files, settings.MEDIA_ROOT)
    settings.SECRET_KEY = SECRET_KEY
    settings.LLM_BASE_URL = model_server.base_url  # Loja Aurora has a key of its own
    copy = f"{RESTORED}_copy"
    with new_database(copy, RESTORED), django_db_blocker.unblock(), connected_to(copy):
        yield


@pytest.fixture
def running(restored, evolution, cloud):
    """Every stored address leads to a stand-in. The stand-ins expect the keys that the backup holds."""
    rows("conversations.Channel").filter(slug="aurora").update(base_url=evolution.settings["base_url"])
    rows("conversations.Channel").filter(slug="aurora-meta").update(base_url=cloud.settings["base_url"])
    rows("conversations.Subscription").update(url=evolution.url)


@pytest.fixture
def guided(running, settings):
    rows("leads.Business").update(llm_api_key="")
    settings.LLM_BASE_URL = ""


@pytest.fixture
def chat_of(running, evolution, cloud, enqueued):
    def chat_of(name):
        conversation = lead_named(name).conversations.get()
        server = cloud if conversation.channel.provider == "cloud" else evolution
        return Chat(conversation.channel, server, enqueued, conversation.lead.phone.removeprefix("+"))

    return chat_of


@pytest.fixture
def api(running):
    return Client(headers={"Authorization": f"Token {TOKEN}"})


@pytest.fixture
def desk(running):
    """The administrator, at Loja Aurora."""
    client = Client(raise_request_exception=False)
    client.force_login(rows("auth.User").get(username="admin"))
    client.post("/admin/business/switch/", {"to": rows("leads.Business").get(slug="loja-aurora").pk})
    return client
