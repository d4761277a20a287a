"""A real HTTP server with scripted replies."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Request(NamedTuple):
    path: str
    headers: object
    body: bytes


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(Request(self.path, self.headers, body))
        with suppress(OSError):  # the client may have had enough
            self.server.routes.get(self.path, reply(status=404))(self)

    do_POST = do_GET

    def log_message(self, *_):
        pass


def reply(body=b"", media_type="text/plain", status=200, **headers):
    """A route. A header given as None is left out."""
    data = body.encode() if isinstance(body, str) else body

    def send(handler):
        handler.send_response(status)
        for name, value in {"content_type": media_type, "content_length": len(data), **headers}.items():
            if value is not None:
                handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(data)

    return send


def drip(handler):
    """A route that is never silent for long, and never gets to the end of its headers."""
    handler.wfile.write(b"HTTP/1.0 200 OK\r\nX-Slow: ")
    while not handler.server.closing.wait(0.01):
        handler.wfile.write(b"a")


@contextmanager
def serving(host="127.0.0.1", tls=None):
    with ThreadingHTTPServer((host, 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.url = f"http://{host}:{server.server_port}"
        server.routes, server.requests, server.closing = {}, [], threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.002,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
