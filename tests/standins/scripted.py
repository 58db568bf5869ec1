"""What the stand-ins for WhatsApp and for the model share: faults on demand, hooks inside a call, and multipart."""

from collections import defaultdict, deque
from dataclasses import dataclass
from email import message_from_bytes, policy

from tests.standins.server import HangUp, Response, StandIn

HANG = "hang"
HANG_UP = "hang up"
RUBBISH = Response("<html>Welcome to nginx</html>")


@dataclass(frozen=True)
class Sent:
    """A message that reached WhatsApp."""

    id: str
    address: str
    text: str
    body: dict
    file: bytes | None = None


class Scripted(StandIn):
    def __init__(self, **options):
        super().__init__(**options)
        self.failing = None  # a fault for every call, until it is set back to None
        self._faults = defaultdict(deque)
        self._hooks = defaultdict(deque)
        self._hook_errors = []

    def fail(self, fault, times=1, on="send", after_sending=False):
        """The next calls of one kind get a Response, HANG or HANG_UP. `after_sending` lets the message go first."""
        self._faults[on, after_sending].extend([fault] * times)

    def fault(self, on, after_sending=False):
        queue = self._faults[on, after_sending]
        return self.act_out(queue.popleft() if queue else self.failing)

    def act_out(self, fault):
        if fault == HANG:
            self.stopping.wait(120)
        if fault in (HANG, HANG_UP):
            raise HangUp
        return fault

    def once(self, moment, action):
        self._hooks[moment].append(action)

    def run_hook(self, moment):
        """The hook runs on the server's thread, so a test whose hook uses the database needs `transactional_db`."""
        if not self._hooks[moment]:
            return
        from django.db import connections

        try:
            self._hooks[moment].popleft()()
        except Exception as error:
            self._hook_errors.append(error)
        finally:
            connections.close_all()

    def __exit__(self, *_):
        self.stop()
        if self._hook_errors:
            raise self._hook_errors[0]


class WhatsAppStandIn(Scripted):
    """`sent` holds the messages that went, `typing` the typing notices, and `files` what can be downloaded, by id."""

    def __init__(self, **options):
        super().__init__(**options)
        self.sent = []
        self.typing = []
        self.files = {}

    @property
    def texts(self):
        return [message.text for message in self.sent]

    def while_sending(self, action):
        """Runs once, after the next message has gone and before its call returns."""
        self.once("sending", action)

    def while_typing(self, action):
        self.once("typing", action)

    def deliver(self, message, answer):
        self.sent.append(message)
        self.run_hook("sending")
        return self.fault("send", after_sending=True) or answer


def form_of(request):
    """A multipart body as {name: (file name, bytes)}."""
    head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
    parts = message_from_bytes(head + request.body, policy=policy.HTTP).iter_parts()
    return {
        part.get_param("name", header="content-disposition"): (part.get_filename(), part.get_payload(decode=True))
        for part in parts
    }
