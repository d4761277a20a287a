"""A cited line, page or span that does not say it. Cannot see what a page says until it has been fetched."""

from collections.abc import Iterator

from checks.claims.matching import stance_of
from checks.claims.reading import Reading
from checks.config import MAX_CITATIONS
from checks.drafts.citations import Declared, LineCitation
from checks.model import Fact, Message, Span, Statement, say
from checks.rules.base import Case, Objection, Outcome
from checks.sources.source import Source
from checks.text.comparing import compare
from checks.text.lexicon import meanings
from checks.text.quotes import spoken
from checks.text.statements import read_text

FAIR_SHARE = 0.6  # of the best fact's fit, for a cited line to say the same
NEARBY = 12  # lines


def run(case: Case) -> Outcome:
    cited = case.citations
    if len(cited.lines) + len(cited.declared) > MAX_CITATIONS:
        return Outcome(0, [Objection(say("citation.too-many", limit=MAX_CITATIONS))])
    objections = [
        Objection(say("citation.unsaved", url=url), cited.urls.get(url), level="look") for url in case.grounds.unsaved
    ]
    objections += [
        Objection(say("citation.unreachable", url=url), cited.urls.get(url), level="look")
        for url in case.grounds.unreachable
    ]
    doubts = [
        (claim, say("unverified.old-copy"))
        for claim in case.claims
        if claim.fact and claim.fact.file in case.grounds.unreachable
    ]
    remarks: list[tuple[Reading, Message]] = []
    covered: set[Reading] = set()
    for citation in cited.lines:
        claims = _claims_before(citation.span, case) if citation.in_post else list(case.claims)
        covered.update(claims)
        objections += _check_lines(citation, claims, case, remarks)
    for url, span in cited.urls.items():
        claims = _claims_before(span, case) if span and len(cited.urls) > 1 else []
        covered.update(
            claims or [claim for claim in case.claims if claim.library is case.grounds.own or case.grounds.unsaved]
        )
        objections += _check_page(url, span, case) if span else ()
    for entry in cited.declared:
        claims = [claim for claim in case.claims if _is_declared(claim, entry)]
        covered.update(claims)
        objections += _check_declared(entry, claims, case)
    if case.config.require_citations:
        objections += [Objection(say("citation.required"), claim.span) for claim in case.claims if claim not in covered]
    return Outcome(len(cited.lines) + len(cited.urls) + len(cited.declared), objections, doubts, remarks)


def _claims_before(citation: Span, case: Case) -> list[Reading]:
    """Those of the sentence that holds the citation, or of the one that ends just before it."""
    for last in case.placed.last_before(citation.start):
        between = case.draft.text[last.whole.span.end : citation.start]
        if between.count("\n") <= 1 and len(between) < 40:
            return [claim for claim in case.claims_in(last.whole) if claim.span.start < citation.start]
    return []


def _says(fact: Fact, claim: Reading) -> bool:
    if not claim.best or claim.library.facts[fact.id : fact.id + 1] != [fact]:
        return False
    fits = claim.query.points(fact.id) >= FAIR_SHARE * claim.best.points > 0
    return fits and not any(
        match.fact is fact and match.stance == "other" and match is not claim.best for match in claim.matches
    )


def _check_lines(
    citation: LineCitation, claims: list[Reading], case: Case, remarks: list[tuple[Reading, Message]]
) -> Iterator[Objection]:
    named = case.grounds.sources_named(citation.file)
    written = case.draft.text[citation.span.start : citation.span.end]
    if not named:
        yield Objection(say("citation.no-file", file=citation.file or written), citation.span)
        return
    facts = [fact for source in named for first, last in citation.ranges for fact in source.facts_on(first, last)]
    if not claims or any(_says(fact, claim) for claim in claims for fact in facts):
        return
    supported = [claim for claim in claims if claim.fact and not claim.rival]
    if supported and (fact := supported[-1].fact) and _has_moved(supported[-1], fact, facts, citation, case):
        remarks.append((supported[-1], say("citation.moved", cited=written, fact=fact)))
    else:
        evidence = (*(claim.fact for claim in supported[-1:] if claim.fact), *facts[:1])
        span = claims[-1].span if citation.in_post else citation.span
        yield Objection(say("citation.line" if facts else "citation.no-line", cited=written), span, evidence)


def _has_moved(claim: Reading, fact: Fact, cited: list[Fact], citation: LineCitation, case: Case) -> bool:
    """A receipt shows that it stood there; or it is close by, and the cited line is no other subject's fact."""
    shifts = [
        first - line
        for first, _ in citation.ranges
        for quote, line in case.background.lines_seen
        if quote == fact.wording
    ]
    shift = min(abs(first - fact.line) for first, _ in citation.ranges)
    if any(abs(earlier) <= NEARBY for earlier in shifts):
        return True
    if not cited:
        return shift <= 3 * NEARBY
    about = claim.library.subjects.about
    return shift <= NEARBY and all(
        other.file == fact.file and stance_of(about(other), about(fact)) != "other" for other in cited
    )


def _check_page(url: str, span: Span, case: Case) -> Iterator[Objection]:
    """A page cited between claims is for the claim before it. One cited after them all may be for any of them."""
    pages = case.grounds.sources_named(url)
    beside = [claim for claim in _claims_before(span, case) if claim.fact]
    follows_on_its_line = bool(beside) and "\n" not in case.draft.text[beside[-1].span.end : span.start]
    is_between = bool(beside) and any(claim.span.start > span.end for claim in case.claims)
    is_pointed = is_between or (follows_on_its_line and len(case.citations.urls) > 1)
    claims = beside if is_pointed else case.claims
    if pages and claims and (fact := claims[-1].fact) and not any(_page_says(pages[0], claim) for claim in claims):
        yield Objection(say("citation.other-page", url=url), claims[-1].span, (fact,))


def _page_says(page: Source, claim: Reading) -> bool:
    if not claim.fact:  # we cannot tell, and the claim is already shown as a problem or as unverified
        return True
    if page.file in claim.library.sources:
        return any(_says(fact, claim) for fact in page.facts)
    return any(_bears_out(claim.statement, fact.statement) for fact in page.facts)


def _is_declared(claim: Reading, entry: Declared) -> bool:
    mine, declared = spoken(claim.text), spoken(entry.claim)
    return bool(declared) and (mine in declared or declared in mine)


def _check_declared(entry: Declared, claims: list[Reading], case: Case) -> Iterator[Objection]:
    span = claims[0].span if claims else None
    if not spoken(entry.quote):
        yield Objection(say("citation.no-quote", claim=entry.claim), span)
    elif entry.source.strip() not in case.grounds.unsaved:
        sources = case.grounds.sources_named(entry.source)
        if not any(source.says(entry.quote) for source in sources):
            yield Objection(say("citation.quote", quote=entry.quote, source=entry.source or "-"), span)
        elif entry.claim and not _bears_out(read_text(entry.claim), read_text(entry.quote)):
            yield Objection(say("citation.beside-the-point", quote=entry.quote, claim=entry.claim), span)


def _bears_out(claim: Statement, quote: Statement) -> bool:
    """The quote has something to do with the claim, and holds its figures."""
    if claim.language != quote.language and not claim.quantities:
        return True
    figures = [
        any(compare(q, stated) == "same" for stated in quote.quantities) for q in claim.quantities if not q.idiom
    ]
    senses = {sense for term in quote.terms for sense in (term.key, *meanings(term.key))}
    return (
        all(figures) if figures else any(term.key and senses & {term.key, *meanings(term.key)} for term in claim.terms)
    )
