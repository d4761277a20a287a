import json

import pytest

from checks.config import Endpoint
from checks.store.opinion import Opinion, ask_about_checklist, ask_about_claim
from tests.checks.store.loopback import drip, reply, serving

PATH = "/v1/chat/completions"
CLAIM = "Egg cases take over a month to hatch."
EVIDENCE = ["Egg cases hatch in about\n40 days at 2.5 metres up.", "蚊は２５℃以上で増える。"]
SUPPORTED = json.dumps({"verdict": "supported", "quote": "hatch in about 40 days"})


@pytest.fixture
def model():
    with serving() as server:
        server.endpoint = Endpoint(f"{server.url}/v1", "small", "secret")
        yield server


def says(content):
    text = json.dumps(content) if isinstance(content, dict) else content
    return reply(json.dumps({"choices": [{"message": {"content": text}}]}), "application/json")


def about_claim(model, route, **settings):
    model.routes[PATH] = route
    return ask_about_claim(model.endpoint._replace(**settings), CLAIM, EVIDENCE)


def unverifiable(cause):
    return Opinion("unverifiable", cause=f"opinion.{cause}")


def test_the_model_gets_the_claim_and_the_evidence_and_no_tools(model):
    assert about_claim(model, says(SUPPORTED)) == Opinion("supported", "hatch in about 40 days")
    (request,) = model.requests
    sent = json.loads(request.body)
    assert (request.headers["Authorization"], sent["model"]) == ("Bearer secret", "small")
    assert json.loads(sent["messages"][-1]["content"]) == {"claim": CLAIM, "evidence": EVIDENCE}
    assert "tools" not in sent


@pytest.mark.parametrize("form", ["```json\n{}\n```", "<think>Is it {{}}?</think>\n{}", " {}\n"])
def test_usual_wrappings_are_read(model, form):
    assert about_claim(model, says(form.format(SUPPORTED))).verdict == "supported"


@pytest.mark.parametrize("quote", ["“egg cases hatch”", "25℃以上で増える"])
def test_a_quote_may_differ_in_width_and_case(model, quote):
    assert about_claim(model, says({"verdict": "Supported", "quote": quote})) == Opinion("supported", quote)


@pytest.mark.parametrize(
    "quote",
    [None, "", "in", CLAIM, "Egg cases ... 40 days", "hatch in about 4", "5 metres up.", "metres up. 蚊は", ["Egg"]],
)
def test_support_needs_words_that_are_in_the_evidence(model, quote):
    assert about_claim(model, says({"verdict": "supported", "quote": quote})) == unverifiable("quote")


@pytest.mark.parametrize(
    ("answer", "opinion"),
    [
        ({"gap": "No month.", "fix": "Say 40 days."}, Opinion("unsupported", "", "No month.", "Say 40 days.")),
        ({"gap": "a", "fix": "b", "quote": "words that it made up"}, Opinion("unsupported", "", "a", "b")),
        ({"gap": "N/A", "fix": "Say 40 days."}, unverifiable("no-gap")),
        ({"gap": "No month."}, unverifiable("no-fix")),
    ],
)
def test_unsupported_needs_a_gap_and_a_fix(model, answer, opinion):
    assert about_claim(model, says({"verdict": "unsupported", **answer})) == opinion


def test_support_that_names_a_gap_is_no_support(model):
    answer = {"verdict": "supported", "quote": EVIDENCE[0], "gap": "It is about another insect."}
    assert about_claim(model, says(answer)) == unverifiable("contradictory")


@pytest.mark.parametrize("verdict", ["pass", "mostly supported", "", None, True, ["supported"]])
def test_other_verdicts_do_not_count(model, verdict):
    assert about_claim(model, says({"verdict": verdict, "quote": EVIDENCE[0]})) == unverifiable("verdict")


@pytest.mark.parametrize(
    "route",
    [
        *map(
            says, (None, "", "supported", "[]", SUPPORTED[:-1], SUPPORTED * 2, f"It would be wrong to say {SUPPORTED}")
        ),
        says(f"<think>{SUPPORTED}"),
        says('{"verdict": "unsupported", ' + SUPPORTED[1:]),
        says(SUPPORTED + " " * 300_000),
        *map(reply, ("<html>", "{}", "[]", '{"choices": []}', '{"choices": [null]}', b"\xff", "[" * 100_000)),
    ],
)
def test_a_reply_that_cannot_be_read(model, route):
    assert about_claim(model, route) == unverifiable("unparsable")


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        (reply(status=401), "key"),
        (reply(status=400), "refused"),
        (reply(status=500), "refused"),
        (reply(status=307, location="/elsewhere"), "refused"),
        (lambda _: None, "unreachable"),
    ],
)
def test_a_server_that_does_not_answer(model, route, cause):
    assert about_claim(model, route) == unverifiable(cause)
    assert {request.path for request in model.requests} == {PATH}


def test_the_time_limit_is_on_the_whole_reply(model):
    assert about_claim(model, drip, timeout=0.2) == unverifiable("timeout")


def test_a_server_that_rejects_our_options_is_asked_without_them(model):
    def route(handler):
        (reply(status=400) if b"response_format" in model.requests[-1].body else says(SUPPORTED))(handler)

    assert about_claim(model, route, url=f"{model.url}{PATH}/", key="").verdict == "supported"
    assert [request.headers["Authorization"] for request in model.requests] == [None, None]


def test_a_local_model_is_not_asked_through_a_proxy(model, monkeypatch):
    with serving() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert about_claim(model, says(SUPPORTED)).verdict == "supported"
    assert proxy.requests == []


def test_what_cannot_be_asked_is_not_sent(model):
    assert about_claim(model, says(SUPPORTED), url="") == unverifiable("not-configured")
    assert about_claim(model, says(SUPPORTED), url="http://[") == unverifiable("unreachable")
    assert about_claim(model, says(SUPPORTED), key="鍵") == unverifiable("unreachable")
    assert ask_about_claim(model.endpoint, CLAIM, []) == unverifiable("nothing-to-ask")
    assert ask_about_checklist(model.endpoint, CLAIM, []) == unverifiable("nothing-to-ask")
    assert ask_about_checklist(model.endpoint, CLAIM * 1000, ["Is it kind?"]) == unverifiable("too-long")
    assert model.requests == []


@pytest.mark.parametrize(
    ("answer", "opinion"),
    [
        ({"verdict": "pass", "gap": "None."}, Opinion("pass")),
        ({"verdict": "pass", "gap": "The tone is not polite."}, unverifiable("contradictory")),
        (
            {"verdict": "fail", "quote": "Only fools skip", "fix": "Cut it."},
            Opinion("fail", "Only fools skip", fix="Cut it."),
        ),
        ({"verdict": "fail", "gap": "Rude.", "fix": " "}, unverifiable("no-fix")),
        ({"verdict": "supported", "quote": "Only fools skip"}, unverifiable("verdict")),
    ],
)
def test_a_checklist(model, answer, opinion):
    model.routes[PATH] = says(answer)
    assert ask_about_checklist(model.endpoint, "Only fools skip this.", ["Is it kind?"]) == opinion
    assert b"Is it kind?" in model.requests[0].body
