"""The base of every stand-in: a threaded HTTP/1.1 server on loopback that records what it is asked."""

import json
import selectors
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: dict
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass(frozen=True)
class Response:
    """Bytes and text are sent as they are; any other body goes as JSON."""

    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


class HangUp(Exception):
    """Raise it from `respond` to close the connection without an answer."""


class StandIn:
    """Override `respond`, then use `with MyStandIn() as server:` and point the client at `server.url`.

    To hang, wait on `self.stopping` inside `respond`. After `stop` connections are refused, and `start` listens on
    the same port again. A benchmark passes `record=False`, so that memory does not grow.
    """

    def __init__(self, port=0, record=True):
        self.port = port
        self.record = record
        self.requests = []
        self.stopping = threading.Event()
        self._listener = None

    def respond(self, request: Request) -> Response:
        raise NotImplementedError

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.stopping.clear()
        self._listener = _Listener(self)
        self.port = self._listener.server_address[1]
        return self

    def stop(self):
        self.stopping.set()
        if self._listener:
            self._listener.stop()
            self._listener = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def _answer(self):
        standin = self.server.standin
        address = urlsplit(self.path)
        request = Request(self.command, address.path, dict(parse_qsl(address.query)), self.headers, self._body())
        if standin.record:
            standin.requests.append(request)
        try:
            self._send(standin.respond(request))
        except HangUp:
            self.close_connection = True

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _answer

    def _body(self):
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size))
            self.rfile.readline()
        self.rfile.readline()
        return b"".join(chunks)

    def _send(self, response):
        body, kind = response.body, "application/octet-stream"
        if isinstance(body, str):
            body, kind = body.encode(), "text/plain; charset=utf-8"
        elif not isinstance(body, bytes):
            body, kind = json.dumps(body).encode(), "application/json"
        self.send_response(response.status)
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **response.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class _Listener(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, standin):
        super().__init__(("127.0.0.1", standin.port), _Handler)
        self.standin = standin
        self._clients = set()
        self._wake, self._waker = socket.socketpair()
        self._thread = threading.Thread(target=self._accept, daemon=True)
        self._thread.start()

    def _accept(self):
        # serve_forever polls, which would add up to half a second to every test that stops a server.
        with selectors.DefaultSelector() as selector:
            selector.register(self, selectors.EVENT_READ)
            selector.register(self._wake, selectors.EVENT_READ)
            while all(key.fileobj is self for key, _ in selector.select()):
                client, address = self.get_request()
                self._clients.add(client)
                self.process_request(client, address)

    def finish_request(self, request, client_address):
        try:
            with suppress(ConnectionError):  # A client that timed out has left.
                super().finish_request(request, client_address)
        finally:
            self._clients.discard(request)

    def stop(self):
        self._waker.close()
        self._thread.join()
        self._wake.close()
        self.server_close()
        for client in list(self._clients):
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)
