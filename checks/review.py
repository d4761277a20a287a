"""(draft, sources, config, now) -> Review. The screen and every command render the same one."""

from collections.abc import Iterable, Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from checks.claims.agreement import doubt_about
from checks.claims.extract import read_claims
from checks.claims.grounds import Grounds
from checks.claims.reading import Reading
from checks.claims.sentences import read_sentences
from checks.config import Config
from checks.drafts.citations import Citations, find_citations
from checks.drafts.draft import Draft
from checks.drafts.frontmatter import word_in
from checks.drafts.length import platform_named
from checks.drafts.post import Variant
from checks.drafts.timeline import read_timeline
from checks.model import Caveat, CheckRun, Claim, Fact, Finding, Mapped, Message, Review, say
from checks.rules import registry
from checks.rules.base import Background, Case, Rule
from checks.sources.subject import NO_CHAPTER
from checks.text.spans import ByPlace

MOST_MATCHES = 3
NO_BACKGROUND = Background()


class _Results(NamedTuple):
    findings: list[Finding]
    checks: list[CheckRun]
    doubts: dict[Reading, Message]
    remarks: dict[Reading, Message]


def review(
    draft: Draft,
    grounds: Grounds,
    config: Config,
    today: date,
    background: Background = NO_BACKGROUND,
    citations: Citations | None = None,
) -> Review:
    """Never raises: whatever crashes holds the draft, with the cause."""
    try:
        case = open_case(draft, grounds, config, today, background, citations)
        results = _run_rules(case, registry.RULES)
        against: dict[Reading, list[Finding]] = {claim: [] for claim in case.claims}
        for finding in results.findings:
            for claim in case.placed.at(finding.span):
                against[claim].append(finding)
        claims = tuple(_conclude(claim, against[claim], results, draft) for claim in case.claims)
        return Review(claims, tuple(results.findings), tuple(results.checks), _caveats(case, results.findings))
    except Exception as error:
        return crashed(error)


def config_for(draft: Draft, config: Config) -> Config:
    profile = word_in(draft.fields, "profile")
    names = [profile] if profile else [draft.platform, platform_named(draft.platform) or ""]
    return next((config.profiles[name] for name in names if name in config.profiles), config)


def open_case(
    draft: Draft,
    grounds: Grounds,
    config: Config,
    today: date,
    background: Background,
    citations: Citations | None = None,
) -> Case:
    config = config_for(draft, config)
    sentences = read_sentences(draft)
    timeline = read_timeline(draft, config, today, background.edited_from)
    claims = read_claims(draft, sentences, grounds)

    def check_text(text: str) -> list[Finding]:
        topic = [subject.name for claim in claims for subject in claim.subjects]
        alone = draft._replace(
            text=text, fields={"topic": [*topic]}, body_start=0, titles=(), variants=(Variant("", (Mapped(text),)),)
        )
        return _run_rules(open_case(alone, grounds, config, today, NO_BACKGROUND), registry.CONTENT_RULES).findings

    return Case(
        draft,
        config,
        today,
        grounds,
        background,
        citations or find_citations(draft),
        timeline,
        sentences,
        claims,
        ByPlace(claims, attrgetter("span")),
        check_text,
    )


def _run_rules(case: Case, rules: Sequence[Rule]) -> _Results:
    results = _Results([], [], {}, {})
    for name, usual, run in rules:
        level = case.config.levels.get(name)
        if level == "off":
            results.checks.append(CheckRun(name, "off", 0))
            continue
        try:
            outcome = run(case)
        except Exception as error:
            results.findings.append(_crash(name, error))
            results.checks.append(CheckRun(name, "failed", 0))
            continue
        results.checks.append(
            CheckRun(name, "ran", outcome.examined) if outcome else CheckRun(name, "not-configured", 0)
        )
        if outcome:
            results.findings.extend(
                found.finding(name, level or found.level or usual, case.draft.text) for found in outcome.objections
            )
            results.doubts.update(outcome.doubts)
            results.remarks.update(outcome.remarks)
    return results


def crashed(error: Exception) -> Review:
    return Review((), (_crash("file", error),), tuple(CheckRun(rule.name, "failed", 0) for rule in registry.RULES))


def _crash(check: str, error: Exception) -> Finding:
    return Finding(check, "hold", None, say("check.crashed", check=check, cause=f"{type(error).__name__}: {error}"))


def _conclude(claim: Reading, against: list[Finding], results: _Results, draft: Draft) -> Claim:
    doubt = None if against else results.doubts.get(claim) or doubt_about(claim)
    facts = [fact for finding in against for fact in finding.evidence[:1]]
    facts += [figure.fact for figure in claim.figures if figure.fact and claim.counts_rows]
    facts += [claim.best.fact] if claim.best else []
    facts += [figure.fact for figure in claim.figures if figure.fact]
    facts += [match.fact for match in claim.matches if match.stance != "other"]
    return Claim(
        draft.text[claim.span.start : claim.span.end],
        claim.span,
        "problem" if against else "unverified" if doubt else "matched",
        _one_a_line(facts)[:MOST_MATCHES],
        claim.statement,
        tuple(sorted({subject.name if subject.root == NO_CHAPTER else subject.root for subject in claim.subjects})),
        doubt or results.remarks.get(claim),
    )


def _one_a_line(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    first: dict[tuple[str, int], Fact] = {}
    for fact in facts:
        first.setdefault((fact.file, fact.line), fact)
    return tuple(first.values())


def _caveats(case: Case, findings: Sequence[Finding]) -> tuple[Caveat, ...]:
    """Those of the draft's subjects, and those that it runs into, which come first."""
    library = case.grounds.reference
    colliding = [fact for finding in findings if finding.check == "caveat" for fact in finding.evidence[1:]]
    collides = {(fact.file, fact.line) for fact in colliding}
    roots = {subject.root for claim in case.claims if claim.library is library for subject in claim.subjects}
    touched = [line for claim in case.claims if claim.fact for line in claim.library.disputes.of(claim.fact)]
    listed = [fact for root in (*sorted(roots), "") for fact in library.caveats.get(root, ())]
    return tuple(
        Caveat(fact, (fact.file, fact.line) in collides) for fact in _one_a_line([*colliding, *touched, *listed])
    )
