"""Getting the bytes at a URL, within limits of address, size and time."""

import socket
import ssl
import threading
import time
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import NamedTuple

import httpx

from checks.model import Refusal
from checks.store.addresses import may_connect

MAX_BYTES = 16 * 1024 * 1024
MAX_REDIRECTS = 8
CONNECT_SECONDS = 8.0

_HEADERS = {
    "User-Agent": "lastlook (saves a cited page for a person to read)",
    "Accept": "text/html, application/pdf, text/*;q=0.9, */*;q=0.1",
    "Accept-Encoding": "gzip",
}

type Progress = Callable[[int, int | None], None]  # the bytes so far, and the total if the server gave one


class Download(NamedTuple):
    data: bytes
    media_type: str
    charset: str


class TooLarge(Exception):
    pass


def download(url: str, allow: Sequence[str], deadline: float, progress: Progress | None = None) -> Download:
    """`deadline` is on the monotonic clock. Raises TimeoutError, or a Refusal that names `url`."""
    try:
        location = httpx.URL(f"https://{url}" if url.lower().startswith("www.") else url)
        for _ in range(MAX_REDIRECTS + 1):
            addresses = _permitted_addresses(url, location, allow)
            # A transport for each hop, so that a connection verified for one name never serves another.
            # A proxy would choose the address for us, so of the environment only the certificates count.
            verify = (
                httpx.create_ssl_context() if location.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            )
            with httpx.HTTPTransport(verify=verify) as transport:
                response = _connect(transport, location, addresses, deadline)
                if response.has_redirect_location:
                    location = location.join(response.headers["location"])
                    continue
                if response.status_code not in (200, 203):
                    raise Refusal("fetch.status", url=url, status=response.status_code)
                media_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
                data = read_body(response, MAX_BYTES, deadline, progress)
                return Download(data, media_type, response.charset_encoding or "")
        raise Refusal("fetch.redirects", url=url, limit=MAX_REDIRECTS)
    except TooLarge:
        raise Refusal("fetch.too-large", url=url, limit=MAX_BYTES) from None
    except httpx.TimeoutException, TimeoutError:
        raise TimeoutError from None
    except (httpx.InvalidURL, UnicodeError) as error:
        raise Refusal("fetch.url", url=url) from error
    except (httpx.HTTPError, OSError, zlib.error) as error:
        raise Refusal("fetch.network", url=url, cause=str(error) or type(error).__name__) from error


def read_body(response: httpx.Response, limit: int, deadline: float, progress: Progress | None = None) -> bytes:
    """At most `limit` bytes, both as sent and as unpacked."""
    length = response.headers.get("content-length", "")
    total = int(length) if length.isdecimal() else None
    if total and total > limit:
        raise TooLarge
    body = bytearray()
    for chunk in response.iter_raw():
        body += chunk
        if len(body) > limit:
            raise TooLarge
        _seconds_left(deadline)
        if progress:
            progress(len(body), total)
    encoding = response.headers.get("content-encoding", "").lower()
    if encoding not in ("gzip", "x-gzip", "deflate", "br", "zstd"):
        return bytes(body)
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # fails on the encodings that we did not ask for
    data = unpacker.decompress(body, limit + 1)
    if len(data) > limit:
        raise TooLarge
    if not unpacker.eof:
        raise zlib.error("truncated")
    return data


def by_deadline[Result](deadline: float, work: Callable[[], Result]) -> Result:
    """The result of `work`, or TimeoutError.

    A socket's time-out bounds one read: not a name lookup, a server that drips its headers, or a parser.
    Work that is given up on runs out in the background, so it must not write anything.
    """
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome.result(_seconds_left(deadline))


def _seconds_left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds


def _permitted_addresses(url: str, location: httpx.URL, allow: Sequence[str]) -> list[str]:
    well_formed = location.host and "%" not in location.host and 0 <= (location.port or 0) < 65536
    if location.scheme not in ("http", "https") or location.userinfo or not well_formed:
        raise Refusal("fetch.url", url=url)
    found = socket.getaddrinfo(location.raw_host.decode(), None, type=socket.SOCK_STREAM)
    addresses = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    permitted = [address for address in addresses if may_connect(address, allow)]
    if not permitted:
        raise Refusal("fetch.address", url=url, address=addresses[0])
    return permitted


def _connect(
    transport: httpx.HTTPTransport, location: httpx.URL, addresses: list[str], deadline: float
) -> httpx.Response:
    """Ask the very address that was checked: a second lookup of the name could give another."""
    seconds = _seconds_left(deadline)
    request = httpx.Request(
        "GET",
        location.copy_with(host=addresses[0]),
        headers={"Host": location.netloc.decode(), **_HEADERS},
        extensions={
            "sni_hostname": location.raw_host.decode(),
            "timeout": httpx.Timeout(seconds, connect=min(seconds, CONNECT_SECONDS)).as_dict(),
        },
    )
    try:
        return transport.handle_request(request)
    except httpx.ConnectError, httpx.ConnectTimeout:
        if len(addresses) == 1:
            raise
        return _connect(transport, location, addresses[1:], deadline)
