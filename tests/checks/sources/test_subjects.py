"""However a reference is laid out, a goat's figure told of sheep is caught."""

import pytest

from tests.support.orchard import checks_of, library_of, statuses_of

FACTS = {"Goats": 150, "Sheep": 147, "Llamas": 350}
ROWS = "".join(f"| {name} | {days} days |\n" for name, days in FACTS.items())
THEMES = "".join(
    f"\n## {theme}\n\n" + " ".join(f"{name} {verb}." for name in FACTS) + "\n"
    for theme, verb in (("Feeding", "graze"), ("Housing", "shelter"))
)
LAYOUTS = {
    "chapters": "# Herds\n" + "".join(f"\n## {name}\n\n{name} are hardy. Pregnancy lasts {days} days.\n" for name, days in FACTS.items()),
    "below chapter level": "# Herds\n\n## Upland Stock\n\n### Goats\n\nPregnancy lasts 150 days.\n\n### Sheep\n\nPregnancy lasts 147 days.\n\n## Imported Stock\n\n### Llamas\n\nPregnancy lasts 350 days.\n",
    "table rows": f"# Herds\n\n## Breeding\n\n| Animal | Pregnancy |\n|---|---|\n{ROWS}{THEMES}",
    "table columns": f"# Herds\n\n## Breeding\n\n| | Goats | Sheep | Llamas |\n|---|---|---|---|\n| Pregnancy | 150 days | 147 days | 350 days |\n{THEMES}",
    "bold lead-ins": "# Herds\n\n## Breeding\n\n" + "".join(f"- **{name}:** pregnancy lasts {days} days.\n" for name, days in FACTS.items()) + THEMES,
    "a file each": tuple(f"# {name}\n\nPregnancy lasts {days} days.\n" for name, days in FACTS.items()),
}  # fmt: skip


@pytest.mark.parametrize("layout", LAYOUTS)
def test_subjects_are_found_in_every_layout(layout):
    assert checks_of("Pregnancy in sheep lasts 150 days.", LAYOUTS[layout]) == ["wrong-subject"]
    assert statuses_of("Pregnancy in goats lasts 150 days.", LAYOUTS[layout]) == ["matched"]


def test_one_name_inside_another_is_another_subject():
    text = "# 虫\n\n## アリ\n\nアリは砂糖に集まる。\n\n## シロアリ\n\nシロアリは4月に群れで飛ぶ。"
    assert checks_of("アリは4月に群れで飛びます。", text) == ["wrong-subject"]
    assert statuses_of("シロアリは4月に群れで飛びます。", text) == ["matched"]


def test_a_subject_that_the_reference_lacks_borrows_no_fact():
    assert statuses_of("Pregnancy in alpacas lasts 350 days.", LAYOUTS["chapters"]) == ["unverified"]


def test_a_reference_with_no_headings_still_works_and_says_that_subjects_cannot_be_checked(site):
    site.reference("Pregnancy lasts 150 days.")
    site.draft("Pregnancy lasts 160 days.")
    ran = site.run("check")
    assert library_of("Pregnancy lasts 150 days.").subjects.roots == []
    assert "wrong-number" in ran.out
    assert "subjects cannot be checked" in ran.err


@pytest.mark.parametrize(
    "following", ["The shed holds 40 objects.", "They are mixed with barley.", "A contest is held each spring."]
)
def test_an_everyday_word_is_no_dissent(following):
    library = library_of(f"Goats eat hay. {following}")
    assert library.disputes.of(library.facts[0]) == []
