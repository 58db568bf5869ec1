"""A lead on WhatsApp: real webhooks in, real sends out to a stand-in, and the enqueue tasks run in between."""

import json
from datetime import timedelta

import time_machine
from django.test import Client
from django.utils import timezone

from conversations import tasks
from conversations.models import Message
from leads.catalogue import publish_playbook
from leads.models import Lead
from leads.phones import canonical
from leads.playbook import PlaybookSpec
from salesagent.celery import app


def later(**time):
    return time_machine.travel(timezone.now() + timedelta(**time))


class Chat:
    def __init__(self, channel, server, enqueued, phone):
        self.channel, self.server, self.enqueued, self.phone = channel, server, enqueued, phone
        self.business = channel.business

    def post(self, payload, path="", headers=None):
        body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        headers = self.server.headers(body) if headers is None else headers
        return Client().post(f"/webhook/{self.channel.slug}/{path}", body, "application/json", headers=headers)

    def deliver(self, payload):
        assert self.post(payload).status_code == 200

    def writes(self, text, **options):
        """The message is stored, and no worker has looked at it yet."""
        self.deliver(self.server.text_body(text, **{"phone": self.phone, **options}))

    def says(self, *texts, **options):
        """Each message is answered before the next. Returns what the last one got."""
        for text in texts:
            before = len(self.sent)
            self.writes(text, **options)
            self.work()
        return "\n".join(self.sent[before:])

    def work(self, only=""):
        """Be the worker, until no task is left."""
        app.loader.import_default_modules()
        while ready := [enqueue for enqueue in self.enqueued if enqueue[0].endswith(only)]:
            self.enqueued.remove(ready[0])
            app.tasks[ready[0][0]](*ready[0][1])

    def sweep(self):
        tasks.sweep()
        tasks.sweep_providers()
        self.work()

    def playbook(self, **content):
        publish_playbook(self.business, PlaybookSpec.model_validate(content))

    def change(self, row, **values):
        for name, value in values.items():
            setattr(row, name, value)
        row.save(update_fields=values)

    @property
    def sent(self):
        return self.server.texts

    @property
    def lead(self):
        return Lead.objects.get(business=self.business, identities__value=canonical(self.phone))

    @property
    def outgoing(self):
        return list(Message.objects.exclude(author="lead").order_by("pk"))

    @property
    def statuses(self):
        return [message.status for message in self.outgoing]
