import gzip
import io
import json
import socket
import ssl
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from checks.model import Refusal
from checks.sources.source import Document, Source
from checks.store import download
from checks.store.pages import Pages
from tests.checks.store.loopback import drip, reply, serving

OURS = ["127.0.0.1"]
FACT = "Mosquitoes breed faster above 25°C."
ARTICLE = f"""<!doctype html><html><head><title>Summer: the mosquito report</title>
<meta name="author" content="Ann Field"><meta property="article:published_time" content="2024-06-03T09:00:00Z">
</head><body><nav><a href="/">Home</a> <a href="/shop">Our shop</a></nav><article>
<p>{FACT} The city counted larvae in forty gardens over three summers, and found most in saucers.</p>
<h2>What helps</h2><p>Emptying the saucers <b>once a week</b> removed most of the larvae in every garden that tried it,
and the effect lasted until the end of the rainy season in each of the three years.</p>
</article><div id="comments"><p>A reader thinks that garlic works.</p></div></body></html>"""


@pytest.fixture
def site():
    with serving() as server:
        yield server


@pytest.fixture
def pages(tmp_path):
    return Pages(tmp_path / "pages")


@pytest.fixture
def read(site, pages):
    def read(route):
        site.routes["/a"] = route
        return fetched(pages, f"{site.url}/a")

    return read


@pytest.fixture
def lookups(monkeypatch):
    """Every name is our own server, and no lookup leaves the machine."""
    names, real = [], socket.getaddrinfo

    def look_up(host, *rest, **options):
        names.append(host)
        return real("127.0.0.1", *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return names


def fetched(pages, url):
    pages.fetch(url, OURS)
    return Source(Document(url, pages.saved(url), url=url))


def sentences(source):
    return [fact.statement.text for fact in source.facts]


def refusal(pages, url, allow=OURS):
    before = pages.saved(url)
    with pytest.raises(Refusal) as raised:
        pages.fetch(url, allow)
    assert pages.saved(url) == before
    assert raised.value.message.values["url"] == url
    return raised.value.message


def pdf(text, password=""):
    def names(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer, content, file = PdfWriter(), DecodedStreamObject(), io.BytesIO()
    content.set_data(f"BT /F 12 Tf 20 100 Td ({text}) Tj ET".encode())
    page = writer.add_blank_page(400, 200)
    page.update(
        names(Resources=names(Font=names(F=names(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Courier")))))
    )
    page.replace_contents(content)
    writer.add_metadata({"/Title": "Eggs\n---\nkind: story", "/Author": "Ann Field", "/CreationDate": "D:20240603"})
    if password:
        writer.encrypt(password)
    writer.write(file)
    return file.getvalue()


def test_an_article_is_saved_with_its_credits_and_without_its_surroundings(site, pages):
    site.routes["/a"], url, seen = reply(ARTICLE, "text/html"), f"{site.url}/a", []
    assert pages.saved(url) is None
    page = pages.fetch(url, OURS, lambda *progress: seen.append(progress))
    assert page[:4] == (url, "Summer: the mosquito report", "Ann Field", "2024-06-03")
    assert datetime.fromisoformat(page.fetched_at).tzinfo
    assert seen[-1] == (len(ARTICLE.encode()),) * 2
    source = Source(Document(url, pages.saved(f"{url}/#what-helps")))
    assert source.about == {"kind": "page", **{key: value for key, value in page._asdict().items() if key != "chars"}}
    assert FACT in sentences(source)
    assert source.facts[-1].path == ("What helps",)
    assert "Our shop" not in source.text
    assert "garlic" not in source.text


def test_a_date_is_not_guessed(read):
    assert "date" not in read(reply(f"<html><body><p>{FACT}</p><footer>© 2019</footer></html>", "text/html")).about


@pytest.mark.parametrize(
    ("media_type", "head", "encoding"),
    [
        ("text/html; charset=Shift_JIS", "", "cp932"),
        ("text/html", '<meta charset="euc-jp">', "euc-jp"),
        ("text/html; charset=iso-2022-jp", "", "iso-2022-jp"),
        ("text/html; charset=iso-8859-1", "", "utf-8"),
        ("text/html; charset=nonsense", "", "utf-8"),
        (None, "", "utf-8"),
    ],
)
def test_japanese_pages_in_their_usual_encodings(read, media_type, head, encoding):
    page = f"<html><head>{head}</head><body><p>蚊は25℃以上で増える。</p></body></html>"
    assert read(reply(page.encode(encoding), media_type)).text.endswith("\n\n蚊は25℃以上で増える。\n")


def test_compressed_text(read):
    source = read(reply(gzip.compress(f"{FACT}\r\n".encode()), content_encoding="gzip"))
    assert (source.about["kind"], sentences(source)) == ("text", [FACT])


@pytest.mark.parametrize("media_type", ["application/pdf", "application/octet-stream"])
def test_a_pdf_whose_title_stays_one_value(read, media_type):
    source = read(reply(pdf("Eggs hatch in 40 days."), media_type))
    assert sentences(source) == ["Eggs hatch in 40 days."]
    about = [source.about[key] for key in ("kind", "title", "author", "date")]
    assert about == ["pdf", "Eggs --- kind: story", "Ann Field", "2024-06-03"]


FAILURES = {
    "missing": (reply(FACT * 9, status=404), "status"),
    "partial": (reply(FACT * 9, status=206), "status"),
    "blank": (reply(" \n"), "empty"),
    "script only": (reply("<html><body><script>go()</script></body></html>", "text/html"), "empty"),
    "wall": (reply("<html><body><p>Please enable JavaScript to continue.</p></body></html>", "text/html"), "empty"),
    "scanned": (reply(pdf(""), "application/pdf"), "empty"),
    "shrunk": (reply("Subscribe."), "shrank"),
    "picture": (reply(b"\x89PNG\0", "image/png"), "type"),
    "broken pdf": (reply(b"%PDF-1.7 and no more", "application/pdf"), "unreadable"),
    "locked pdf": (reply(pdf(FACT, password="secret"), "application/pdf"), "unreadable"),
    "cut off": (reply(FACT, content_length=500), "network"),
    "cut off in gzip": (reply(gzip.compress(FACT.encode())[:-9], content_encoding="gzip"), "network"),
    "hung up": (lambda _: None, "network"),
    "said to be large": (reply(FACT, content_length=10**9), "too-large"),
    "large": (reply(FACT * 999, content_length=None), "too-large"),
    "large when unpacked": (reply(gzip.compress(b"a" * 10**6), content_encoding="gzip"), "too-large"),
    "loop": (reply(status=302, location="/a"), "redirects"),
    "to a file": (reply(status=302, location="file:///no/such/file"), "url"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failure_keeps_the_old_copy(site, pages, read, monkeypatch, failure):
    monkeypatch.setattr(download, "MAX_BYTES", 10_000)
    read(reply(FACT))
    site.routes["/a"], cause = FAILURES[failure]
    assert refusal(pages, f"{site.url}/a").code == f"fetch.{cause}"


def test_half_is_enough_to_replace_the_old_copy(read):
    read(reply("a" * 100))
    assert read(reply("b" * 50)).text.endswith("b\n")


def test_a_server_that_drips_is_given_up_on(site, pages, monkeypatch):
    monkeypatch.setattr("checks.store.pages.FETCH_SECONDS", 0.1)
    site.routes["/a"] = drip
    assert refusal(pages, f"{site.url}/a").code == "fetch.timeout"


@pytest.mark.parametrize(
    "url", ["", "a.md", "ftp://{}/a", "file://{}/a", "http://ann:secret@{}/a", "http://", "http://[", "http://a:99999"]
)
def test_only_plain_web_addresses(site, pages, lookups, url):
    assert refusal(pages, url.format(site.url.removeprefix("http://"))).code == "fetch.url"
    assert lookups == []


@pytest.mark.parametrize("host", ["127.0.0.1", "news.test"])
def test_a_private_address_is_not_contacted_unless_allowed(site, pages, lookups, host):
    code, values = refusal(pages, f"http://{host}:{site.server_port}/a", allow=[])
    assert (code, values["address"], site.requests) == ("fetch.address", "127.0.0.1", [])


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_every_redirect_is_checked(site, pages):
    with serving("127.0.0.2") as other:
        other.routes["/c"] = reply(FACT)
        site.routes |= {"/a": reply(status=301, location="b"), "/b": reply(status=307, location=f"{other.url}/c")}
        assert refusal(pages, f"{site.url}/a").values["address"] == "127.0.0.2"
        assert other.requests == []
        assert pages.fetch(f"{site.url}/a", ["127.0.0.0/30"]).chars == len(FACT)


def test_the_address_that_was_checked_is_the_one_asked(site, pages, lookups, monkeypatch):
    site.routes["/a"] = reply(FACT)
    with serving() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        lookups.clear()
        pages.fetch(f"http://news.test:{site.server_port}/a", OURS)
    assert lookups == ["news.test", "127.0.0.1"]
    assert (site.requests[0].headers["Host"], proxy.requests) == (f"news.test:{site.server_port}", [])


def test_a_certificate_must_be_for_the_cited_name(pages, lookups, tmp_path, monkeypatch):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=news.test"), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("news.test")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "server.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(certificate.public_bytes(pem) + secret)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(file)
    with serving(tls=tls) as site:
        site.routes["/a"] = reply(FACT)
        assert "CERTIFICATE" in refusal(pages, f"https://news.test:{site.server_port}/a").values["cause"]
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
        assert pages.fetch(f"https://news.test:{site.server_port}/a", OURS).chars == len(FACT)
        assert "mismatch" in refusal(pages, f"https://other.test:{site.server_port}/a").values["cause"]


@pytest.fixture
def item(site, monkeypatch):
    monkeypatch.setattr("checks.store.pages.HACKER_NEWS_API", site.url)
    text = 'I don&#x27;t <i>trust</i> flags.<p>See <a href="https:&#x2F;&#x2F;example.org&#x2F;long">https:...</a>'
    items = {
        1: {"type": "story", "by": "ann", "time": 1717400000, "title": "Ask HN: Who checks drafts?"},
        2: {"type": "comment", "deleted": True, "parent": 1},
        3: {"type": "comment", "by": "bob", "time": 1717500000, "parent": 2, "text": text},
        4: None,
    }
    site.routes |= {f"/item/{key}.json": reply(json.dumps(value), "application/json") for key, value in items.items()}
    return "https://news.ycombinator.com/item?id={}".format


def test_a_hacker_news_item_has_its_own_author_and_its_thread(pages, item):
    story, comment = fetched(pages, item(1)), fetched(pages, item(3))
    keys = ("kind", "author", "date", "thread")
    assert [story.about[key] for key in keys] == ["story", "ann", "2024-06-03", "Ask HN: Who checks drafts?"]
    assert [comment.about[key] for key in keys] == ["comment", "bob", "2024-06-04", "Ask HN: Who checks drafts?"]
    assert comment.text.endswith("\n\nI don't trust flags.\n\nSee https://example.org/long\n")


@pytest.mark.parametrize(("number", "code"), [(2, "fetch.empty"), (4, "fetch.empty"), (5, "fetch.status")])
def test_a_hacker_news_item_that_is_not_there(pages, item, number, code):
    assert refusal(pages, item(number)).code == code


def test_reading_saved_pages_loads_no_network_library():
    script = "import sys, checks.store.pages; sys.exit(len({'httpx', 'trafilatura', 'pypdf'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).returncode == 0
