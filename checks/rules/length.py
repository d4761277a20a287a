"""A part of the post over its platform's limit. For an account or server with another limit, set `max_length`."""

from checks.config import Config
from checks.drafts.draft import Draft
from checks.drafts.length import LIMITS, length_of, platform_named
from checks.model import say
from checks.rules.base import Case, Objection, Outcome


def run(case: Case) -> Outcome | None:
    limit = limit_for(case.draft, case.config)
    if not limit:
        return None
    objections = []
    for variant in case.draft.variants:
        for number, part in enumerate(variant.parts, 1):
            if (length := measure(part.text, case.draft)) > limit:
                code = "length.part" if len(variant.parts) > 1 else "length"
                fault = say(code, part=str(number), length=length, limit=limit)
                named = say("length.variant", variant=variant.name, part=str(number), fault=fault)
                objections.append(Objection(named if variant.name else fault))
    return Outcome(len(case.draft.parts), objections)


def limit_for(draft: Draft, config: Config) -> int:
    return config.max_length or LIMITS.get(platform_named(draft.platform) or "", 0)


def measure(text: str, draft: Draft) -> int:
    platform = platform_named(draft.platform)
    return length_of(text, platform) if platform else len(text)
