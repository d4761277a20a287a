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


def herds(*headings, before=""):
    chapters = (
        f"\n{heading}\n\nPregnancy lasts {days} days.\n"
        for heading, days in zip(headings, (150, 147, 350, 280), strict=False)
    )
    return f"# Herds\n{before}" + "".join(chapters)


@pytest.mark.parametrize(
    ("reference", "subjects"),
    [
        (herds("## Goats: the climbers", "## Sheep — wool first", "## Llamas, for the long walk"), ["Goats", "Sheep", "Llamas"]),
        (herds("## Profile: Goats", "## Profile: Sheep", "## Profile: Llamas"), ["Goats", "Sheep", "Llamas"]),
        (herds("## 1. Goats", "## 2. Sheep", "## 3. Llamas", "## Fencing wire"), ["Goats", "Sheep", "Llamas"]),
        (herds("## 1. Goats", "## 2. Sheep", "## 3. Llamas", "## 4. Highland cattle"), ["Goats", "Sheep", "Llamas", "Highland cattle"]),
        (herds("## Goats", "## Sheep", "## Care on call", before="\n| Plan | Fee |\n|-|-|\n| Goats | £1 |\n| Sheep | £2 |\n| Care on call | £3 |\n"), ["Goats", "Sheep", "Care on call"]),
        (herds("## Goats", "## Sheep", "## Care on call"), ["Goats", "Sheep"]),
        (herds("■ ヤギ\n\n**評判**", "■ ヒツジ\n\n**現場の声**", "■ ラマ\n\n**実績**"), ["ヤギ", "ヒツジ", "ラマ"]),
        (herds("## Mon 3 March", "## Mon 10 March", "## Mon 17 March"), []),
    ],
)  # fmt: skip
def test_a_heading_gives_a_subject_only_its_name(reference, subjects):
    assert [root.name for root in library_of(reference).subjects.roots] == subjects


def test_names_that_run_through_the_themes_in_short_outweigh_the_themes():
    names = ("Harlow Goat", "Denby Sheep", "Cusco Llama")
    rows = "".join(f"| {name} | {days} days |\n" for name, days in zip(names, FACTS.values(), strict=True))
    themes = "".join(
        f"\n## {theme}\n\n{theme} matters. " + " ".join(f"{name.split()[0]}s {verb}." for name in names) + "\n"
        for theme, verb in (("Pasture", "graze"), ("Barns", "shelter"), ("Shearing", "fidget"))
    )
    reference = f"# Herds\n\n## At a glance\n\n| Breed | Pregnancy |\n|---|---|\n{rows}{themes}"
    assert tuple(root.name for root in library_of(reference).subjects.roots) == names
    assert checks_of("Pregnancy in Denbys lasts 150 days.", reference) == ["wrong-subject"]


@pytest.mark.parametrize(
    ("reference", "post", "alias", "stranger"),
    [
        (herds('## Goats\n\nKeepers call them "nannies".', "## Sheep"), "Pregnancy in {} lasts 147 days.", "nannies", "alpacas"),
        (herds("## Old Irish Goat", "## Black Welsh Sheep"), "Pregnancy in the {} lasts 147 days.", "OIG", "XYZ"),
        ("# 家畜\n\n## ヤギ\n\n通称メエタと呼ばれる。\n\n## ヒツジ\n\n妊娠は147日続く。", "{}の妊娠は147日続きます。", "メエタ", "アルパカ"),
    ],
)  # fmt: skip
def test_an_alias_that_the_reference_gives_names_its_subject(reference, post, alias, stranger):
    assert checks_of(post.format(alias), reference) == ["wrong-subject"]
    assert statuses_of(post.format(stranger), reference) == ["unverified"]


def test_a_name_lifted_from_another_chapter_does_not_confirm_its_fact():
    reference = "# Farms\n\n## Goats\n\nEach May the Harlow Fair draws 900 visitors.\n\n## Sheep\n\nSheep graze."
    assert statuses_of("Love sheep? Harlow Fair draws 900 visitors.", reference) == ["unverified"]
    assert statuses_of("Love goats? Harlow Fair draws 900 visitors.", reference) == ["matched"]


def test_the_person_whom_a_letter_greets_gives_its_subject_and_is_no_credit():
    reference = (
        "# 取引先\n\n## 北港商店\n\n店長は岩倉健太氏。年間の来客は900人である。\n\n## 南浜書房\n\n店主は早川美咲氏。"
    )
    assert statuses_of("岩倉様、年間の来客が900人だそうですね。", reference) == ["matched"]
    assert checks_of("早川様、年間の来客が900人だそうですね。", reference) == ["wrong-subject"]


def test_words_that_open_many_sentences_do_not_displace_chapters_that_the_summary_names():
    lines = "".join(f"- {word} is given in week {{0}}.\n" for word in ("Hay", "Salt", "Barley") * 2)
    summary = "".join(f"- {name} are hardy.\n" for name in ("Goats", "Sheep"))
    chapters = "".join(f"\n## {name}\n\n{lines.format(days)}" for name, days in FACTS.items())
    roots = library_of(f"# Herds\n\n## Summary\n\n{summary}{chapters}").subjects.roots
    assert [root.name for root in roots] == list(FACTS)
