import pytest

from tests.support.samples import CLEAN, CLEAN_JA, GUIDE_JA
from tests.support.site import DRAFT

QUOTE = "Egg cases hatch in about 40 days"


@pytest.mark.parametrize("cited", ["[L7]", "[L7-9]", "[reference.md:7]", "[L13, L7]"])
def test_a_line_that_says_it_is_no_finding(site, cited):
    assert site.check(site.draft(f"{CLEAN} {cited}"))["gate"] == "clear"


@pytest.mark.parametrize(
    ("cited", "code"), [("[L15]", "citation.line"), ("[L900]", "citation.no-line"), ("[x.md:7]", "citation.no-file")]
)
def test_a_line_that_does_not_say_it_holds(site, cited, code):
    (finding,) = site.findings(site.draft(f"{CLEAN} {cited}"))
    assert (finding.message.code, finding.level) == (code, "hold")


def test_a_citation_in_japanese_is_verified_in_any_width(site):
    site.reference(GUIDE_JA)
    assert site.codes(site.draft(f"{CLEAN_JA}［Ｌ７］")) == []
    assert site.codes(site.draft(f"{CLEAN_JA}［Ｌ１５］")) == ["citation.line"]


def test_a_line_that_merely_moved_is_shown_and_is_no_finding(site):
    site.draft(f"{CLEAN} [L7]")
    site.edit("reference.md", "- Egg cases", "- Roaches avoid light.\n- Egg cases")
    report = site.check()
    assert report["gate"] == "clear"
    assert "now at L8" in report["claims"][0]["remark"]


def test_citations_can_be_made_compulsory(site):
    site.settings("require_citations = true")
    (finding,) = site.findings(site.draft(f"{CLEAN} [L7]\nMosquito adults live for 30 days."))
    assert (finding.message.code, finding.about) == ("citation.required", "Mosquito adults live for 30 days.")


@pytest.mark.parametrize(
    ("declared", "codes"),
    [
        ({"source": "reference.md", "quote": QUOTE}, []),
        ({"source": "L7", "quote": QUOTE}, []),
        ({"source": "reference.md"}, ["citation.no-quote"]),
        ({"source": "reference.md", "quote": "..."}, ["citation.no-quote"]),
        ({"source": "reference.md", "quote": "Egg cases hatch in 40 days"}, ["citation.quote"]),
        ({"source": "reference.md", "quote": "Adults live for 30 days"}, ["citation.beside-the-point"]),
    ],
)
def test_a_declared_claim_needs_its_sources_own_words(site, declared, codes):
    assert site.codes(site.draft(claims=[{"claim": CLEAN, **declared}])) == codes


def test_a_declared_claim_in_another_shape_is_held_and_not_skipped(site):
    assert site.codes(site.draft(claims=[CLEAN])) == ["citation.no-quote"]


@pytest.mark.parametrize(
    ("tail", "fields"),
    [
        ("", {"sources": ["https://news.example/a"]}),
        ("\nSource: https://news.example/a", {}),
        ("\n出典：https://news.example/a", {}),
        ("\n\n## Notes\nSeen at https://news.example/a.", {}),
    ],
)
def test_a_page_that_is_not_saved_yet_gives_one_look(site, tail, fields):
    site.draft(f"The city logged 412 complaints last year.{tail}", **fields)
    assert [(f.message.code, f.level) for f in site.findings(DRAFT)] == [("citation.unsaved", "look")]


def test_more_citations_than_the_limit_are_refused_and_never_skipped(site):
    site.draft("Cockroach egg cases hatch in about 40 days [L7]. " * 501)
    assert site.codes() == ["citation.too-many"]
