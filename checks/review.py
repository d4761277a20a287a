"""(draft, sources, config, now) -> Review. The screen and every command render the same one."""

from collections.abc import Sequence
from datetime import date

from checks.claims.agreement import doubt_about
from checks.claims.extract import read_claims
from checks.claims.grounds import Grounds
from checks.claims.reading import Reading
from checks.claims.sentences import read_sentences
from checks.config import Config
from checks.drafts.citations import find_citations
from checks.drafts.draft import Draft
from checks.drafts.frontmatter import word_in
from checks.drafts.timeline import read_timeline
from checks.model import Caveat, CheckRun, Claim, Finding, Message, Review, say
from checks.rules import registry
from checks.rules.base import Background, Case

MOST_MATCHES = 3
NO_BACKGROUND = Background()


def review(draft: Draft, grounds: Grounds, config: Config, today: date, background: Background = NO_BACKGROUND) -> Review:
    """Never raises: whatever crashes holds the draft, with the cause."""
    try:
        case = open_case(draft, grounds, config, today, background)
        findings, checks, doubts = _run_rules(case)
        claims = tuple(_conclude(claim, findings, doubts.get(claim), draft) for claim in case.claims)
        return Review(claims, tuple(findings), tuple(checks), _caveats(case, findings))
    except Exception as error:
        return Review((), (_crash("file", error),), tuple(CheckRun(rule.name, "failed", 0) for rule in registry.RULES))


def config_for(draft: Draft, config: Config) -> Config:
    return config.profiles.get(word_in(draft.fields, "profile") or draft.platform, config)


def open_case(draft: Draft, grounds: Grounds, config: Config, today: date, background: Background) -> Case:
    config = config_for(draft, config)
    sentences = read_sentences(draft)
    timeline = read_timeline(draft, config, today, background.edited_from)
    claims = read_claims(draft, sentences, grounds)
    return Case(draft, config, today, grounds, background, find_citations(draft), timeline, sentences, claims)


def _run_rules(case: Case) -> tuple[list[Finding], list[CheckRun], dict[Reading, Message]]:
    findings: list[Finding] = []
    checks: list[CheckRun] = []
    doubts: dict[Reading, Message] = {}
    for name, usual, run in registry.RULES:
        level = case.config.levels.get(name)
        if level == "off":
            checks.append(CheckRun(name, "off", 0))
            continue
        try:
            outcome = run(case)
        except Exception as error:
            findings.append(_crash(name, error))
            checks.append(CheckRun(name, "failed", 0))
            continue
        checks.append(CheckRun(name, "ran", outcome.examined) if outcome else CheckRun(name, "not-configured", 0))
        if outcome:
            findings += [found.finding(name, level or found.level or usual, case.draft.text) for found in outcome.objections]
            doubts.update(outcome.doubts)
    return findings, checks, doubts


def _crash(check: str, error: Exception) -> Finding:
    return Finding(check, "hold", None, say("check.crashed", check=check, cause=f"{type(error).__name__}: {error}"))


def _conclude(claim: Reading, findings: Sequence[Finding], doubt: Message | None, draft: Draft) -> Claim:
    against = [finding for finding in findings if finding.span and finding.span.overlaps(claim.span)]
    remark = None if against else doubt or doubt_about(claim)
    facts = [fact for finding in against for fact in finding.evidence[:1]]
    facts += [match.fact for match in (claim.best, *claim.matches) if match and (match is claim.best or match.stance != "other")]
    matches = tuple({fact.file + str(fact.line): fact for fact in reversed(facts)}[key] for key in dict.fromkeys(f.file + str(f.line) for f in facts))
    return Claim(
        draft.text[claim.span.start : claim.span.end],
        claim.span,
        "problem" if against else "unverified" if remark else "matched",
        matches[:MOST_MATCHES],
        claim.statement,
        tuple(sorted({subject.root for subject in claim.subjects})),
        remark,
    )


def _caveats(case: Case, findings: Sequence[Finding]) -> tuple[Caveat, ...]:
    """Those of the draft's subjects, and those that it runs into, which come first."""
    library = case.grounds.reference
    colliding = [fact for finding in findings if finding.check == "caveat" for fact in finding.evidence[1:]]
    roots = {subject.root for claim in case.claims if claim.library is library for subject in claim.subjects}
    touched = [line for claim in case.claims if claim.fact for line in claim.library.disputes.of(claim.fact)]
    listed = [fact for root in (*sorted(roots), "") for fact in library.caveats.get(root, ())]
    facts = {(fact.file, fact.line): fact for fact in (*colliding, *touched, *listed)}
    return tuple(Caveat(fact, any(fact.line == c.line and fact.file == c.file for c in colliding)) for fact in facts.values())
