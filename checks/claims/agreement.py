"""Whether a claim that no check objects to is positively supported. If not, it is unverified."""

from collections.abc import Callable

from checks.claims.matching import Match
from checks.claims.polarity import compare_polarity
from checks.claims.reading import Reading
from checks.model import Message, Term, say
from checks.sources.subject import roots_only
from checks.text.cues import has_cue
from checks.text.lexicon import is_light, sibling_groups

SAME_SETTING = {"en": 6, "ja": 4}  # characters on either side of a word
LEAST_COVER = 0.3
LEAST_COVER_WITHOUT_SUBJECT = 0.42
LEAST_COVER_OF_A_PAGE = 0.72  # a long page or tool result has no subjects to vouch for a loose match


def doubt_about(claim: Reading) -> Message | None:
    best = claim.anchor
    if claim.counts_rows and len(claim.figures) == 1 and len(claim.query.words) <= 5:
        return None
    if not best or (best.fact.role == "bibliography" and not claim.names_a_reference):
        return say("unverified.nothing-close")
    return next(filter(None, (doubt(claim, best) for doubt in _DOUBTS)), None)


def _of_subject(claim: Reading, best: Match) -> Message | None:
    if any(match.stance == "other" and (match is best or match.points > best.points + 0.3) for match in claim.matches):
        return say("unverified.other-subject")
    subjects = claim.library.subjects
    home, about = subjects.home_of(best.fact), subjects.about(best.fact)
    # A credit ties a claim to its fact, unless some word of it may be the name of an unknown subject.
    is_tied = claim.credited and all(claim.held(clue) >= 0.5 or clue.weight < 0.5 for clue in claim.query.words)
    if about and not claim.subjects and not is_tied:
        return say("unverified.no-subject", subject=(home or min(about)).name)
    # A lesser name, lifted from another chapter along with its fact, does not make that chapter the draft's.
    named = {subject.name for subject in roots_only(claim.elsewhere)}
    if home and named and named.isdisjoint(subject.root for subject in about):
        return say("unverified.other-subject")
    # In its own chapter, a fact that mentions our subject only in passing is still about that chapter's.
    is_in_passing = home and all(m.start > 4 or m.named.root == home.name for m in subjects.named_in(best.fact))
    if home and is_in_passing and claim.subjects and all(subject.root != home.name for subject in claim.elsewhere):
        return say("unverified.no-subject", subject=home.name)
    return None


def _of_figures(claim: Reading, best: Match) -> Message | None:
    unsure = [figure for figure in claim.figures if figure.verdict != "agrees"]
    dimensions = {figure.claimed.dimension for figure in claim.figures if not figure.claimed.idiom}
    worded = (m.fact for m in claim.matches if m.stance == "own" and m.words >= 0.8 and not best.words)
    if any(quantity.dimension in dimensions for fact in worded for quantity in fact.statement.quantities):
        unsure += claim.figures
    return (
        say("unverified.figure", figure=claim.whole.text[unsure[0].claimed.start : unsure[0].claimed.end])
        if unsure
        else None
    )


def _of_polarity(claim: Reading, best: Match) -> Message | None:
    close = (
        m
        for m in claim.matches[:4]
        if m is not best and m.stance != "other" and m.points >= 0.65 * best.points and m.shared > 1
    )
    if claim.polarity != "same" or any(compare_polarity(claim.statement, match) == "flipped" for match in close):
        return say("unverified.polarity")
    if has_cue(claim.statement, "outdoing") and not has_cue(best.fact.statement, "ranking") and not best.figures:
        return say("unverified.comparison")
    return None


def _of_wording(claim: Reading, best: Match) -> Message | None:
    mine, theirs = {term.key: term for term in claim.statement.terms}, {term.key for term in best.fact.statement.terms}
    for group in sibling_groups():  # Wednesday, where the fact says only Thursday
        if (said := group & mine.keys()) and group & theirs and not said & theirs:
            return say("unverified.wording", words=claim.text[mine[min(said)].start : mine[min(said)].end])
    held = [(clue, claim.held(clue)) for clue in claim.query.words]
    missing = [clue.source for clue, strength in held if strength < 0.5]
    if len(missing) == 1 and _stands_in_for_another(missing[0], claim, best):
        return say("unverified.wording", words=claim.whole.text[missing[0].start : missing[0].end])
    cover = 1 - sum(clue.weight * (1 - strength) for clue, strength in held) / claim.weight
    least = (
        LEAST_COVER
        if best.stance == "own"
        else LEAST_COVER_OF_A_PAGE
        if best.fact.supplied
        else LEAST_COVER_WITHOUT_SUBJECT
    )
    if cover >= least:
        return None
    return say("unverified.wording", words=", ".join(claim.whole.text[term.start : term.end] for term in missing[:4]))


def _stands_in_for_another(word: Term, claim: Reading, best: Match) -> bool:
    """A sentence that copies its fact but for one word may have changed just what matters: "fine" for "coarse"."""
    mine, stated = claim.whole.lower, best.fact.statement
    reach = SAME_SETTING[stated.language]
    before, after = mine[max(0, word.start - reach) : word.start], mine[word.end : word.end + reach].rstrip(".。!")
    keys = {term.key for term in claim.whole.terms}
    return not is_light(word.key) and any(
        stated.lower.endswith(before, 0, other.start) and stated.lower.startswith(after, other.end)
        for other in stated.terms
        if other.key not in keys and not is_light(other.key)
    )


_DOUBTS: tuple[Callable[[Reading, Match], Message | None], ...] = (_of_subject, _of_figures, _of_polarity, _of_wording)
