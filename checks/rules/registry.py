"""Every check, in the order that its findings are listed."""

from checks.rules import (
    caveat,
    citation,
    contract,
    contradiction,
    count,
    dry_run,
    file,
    hidden_text,
    invented_reference,
    length,
    misquote,
    phrases,
    plan_as_fact,
    reversal,
    source_shape,
    stages,
    stale_source,
    tense,
    unsourced_number,
    unsupported,
    wrong_attribution,
    wrong_number,
    wrong_subject,
)
from checks.rules.base import Rule

# These need only words and sources, so they also serve for a sentence that a stage proposes.
CONTENT_RULES = (
    Rule("wrong-subject", "hold", wrong_subject.run),
    Rule("unsourced-number", "hold", unsourced_number.run),
    Rule("wrong-number", "hold", wrong_number.run),
    Rule("wrong-attribution", "hold", wrong_attribution.run),
    Rule("caveat", "hold", caveat.run),
    Rule("misquote", "hold", misquote.run),
    Rule("invented-reference", "hold", invented_reference.run),
    Rule("reversed", "hold", reversal.run),
    Rule("tense", "hold", tense.run),
    Rule("count", "look", count.run),
    Rule("unsupported", "look", unsupported.run),
    Rule("plan-as-fact", "hold", plan_as_fact.run),
    Rule("phrases", "hold", phrases.run),
)
RULES = (
    Rule("file", "hold", file.run),
    Rule("stages", "hold", stages.run),
    Rule("dry-run", "hold", dry_run.run),
    *CONTENT_RULES,
    Rule("citation", "hold", citation.run),
    Rule("stale-source", "look", stale_source.run),
    Rule("source-shape", "look", source_shape.run),
    Rule("contradiction", "look", contradiction.run),
    Rule("contract", "hold", contract.run),
    Rule("hidden-text", "hold", hidden_text.run),
    Rule("length", "hold", length.run),
)
