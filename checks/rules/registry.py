"""Every check, in the order that its findings are listed."""

from checks.rules import (
    caveat,
    count,
    invented_reference,
    misquote,
    reversed,
    tense,
    unsourced_number,
    unsupported,
    wrong_attribution,
    wrong_number,
    wrong_subject,
)
from checks.rules.base import Rule

RULES = (
    Rule("wrong-subject", "hold", wrong_subject.run),
    Rule("unsourced-number", "hold", unsourced_number.run),
    Rule("wrong-number", "hold", wrong_number.run),
    Rule("wrong-attribution", "hold", wrong_attribution.run),
    Rule("caveat", "hold", caveat.run),
    Rule("misquote", "hold", misquote.run),
    Rule("invented-reference", "hold", invented_reference.run),
    Rule("reversed", "hold", reversed.run),
    Rule("tense", "hold", tense.run),
    Rule("count", "look", count.run),
    Rule("unsupported", "look", unsupported.run),
)
