import pytest

from checks.config import MAX_SOURCES_OF_A_DRAFT
from tests.checks.store.loopback import reply, serving
from tests.support.samples import CLEAN

COMPLAINTS = "The city logged 412 wasp complaints."
NESTS = "Crews removed 96 hornet nests from parks."


@pytest.fixture
def server(site):
    site.personal('allow_addresses = ["127.0.0.1"]')
    with serving() as server:
        server.routes |= {"/wasps": reply(f"{COMPLAINTS} Most came from the old town."), "/nests": reply(NESTS)}
        yield server


def test_a_claim_is_checked_against_its_page_once_the_person_fetches_it(site, server):
    site.draft(f"{COMPLAINTS}\nSource: {server.url}/wasps")
    assert (site.codes(), server.requests) == (["citation.unsaved"], [])
    ran = site.run("fetch")
    assert ran.code == 0
    assert ran.out.startswith(f"[1/1] Saved {server.url}/wasps")
    assert site.check()["gate"] == "clear"
    assert site.check()["claims"][0]["matches"][0]["file"] == f"{server.url}/wasps"
    site.edit("outbox/a.md", "412 wasp", "512 wasp")
    assert (site.codes(), len(server.requests)) == (["wrong-number"], 1)


@pytest.mark.parametrize(
    ("body", "faults"),
    [
        (f"{COMPLAINTS} Source: URL/wasps\n\n{NESTS} Source: URL/nests", 0),
        (f"{COMPLAINTS} Source: URL/nests\n\n{NESTS} Source: URL/wasps", 2),
        (f"{CLEAN} Source: URL/nests\n\n{COMPLAINTS} Source: URL/wasps", 1),
        (f"{CLEAN}\nSource: URL/wasps", 1),
        (f"{COMPLAINTS} {CLEAN}\nSource: URL/wasps", 0),
        (f"{COMPLAINTS} {NESTS}\n\nSource: URL/wasps\nSource: URL/nests", 0),
    ],
)
def test_a_real_citation_on_the_wrong_claim_is_caught(site, server, body, faults):
    site.run("fetch", site.draft(body.replace("URL", server.url)))
    assert site.codes() == ["citation.other-page"] * faults


def test_a_page_may_say_what_the_reference_says_too(site, server):
    server.routes["/eggs"] = reply("Roach egg cases take about 40 days to hatch.")
    site.run("fetch", site.draft(f"{CLEAN}\nSource: {server.url}/eggs"))
    assert site.codes() == []


@pytest.mark.parametrize("failure", [reply(status=503), reply(""), reply("Log in.")])
def test_a_failed_refetch_keeps_the_old_copy_and_supports_nothing(site, server, failure):
    site.run("fetch", site.draft(COMPLAINTS, sources=[f"{server.url}/wasps"]))
    working, server.routes["/wasps"] = server.routes["/wasps"], failure
    ran = site.run("fetch")
    assert ran.code == 1
    assert "Could not verify" in ran.out
    assert (site.codes(), site.check()["gate"]) == (["citation.unreachable"], "look")
    assert site.check()["claims"][0]["status"] == "unverified"
    server.routes["/wasps"] = working
    assert (site.run("fetch").code, site.check()["gate"]) == (0, "clear")


def test_a_private_address_needs_the_persons_own_leave(site, server):
    site.personal("")
    ran = site.run("fetch", site.draft(sources=[f"{server.url}/wasps"]))
    assert (ran.code, server.requests) == (1, [])
    assert "allow_addresses" in ran.out


def test_history_is_not_fetched(site, server):
    site.draft(sources=[f"{server.url}/wasps"], status="posted")
    assert (site.run("fetch")[:2], server.requests) == ((0, "No draft cites a page.\n"), [])


def test_a_draft_that_cites_too_much_or_cannot_be_read_fails_the_fetch(site, server):
    site.draft(sources=[f"{server.url}/{number}" for number in range(MAX_SOURCES_OF_A_DRAFT + 1)])
    assert (site.run("fetch").code, server.requests) == (1, [])
    site.write("outbox/a.md", "---\nsources: [\n---\nHello.")
    assert site.run("fetch").code == 1
