"""References as people and their tools export them."""

import pytest

from checks.claims.highlights import agreeing_spans
from checks.model import Refusal
from checks.text.statements import read_text
from checks.workspace.locating import locate
from tests.support.orchard import checks_of, library_of, statuses_of


def paths(text):
    return [fact.path for fact in library_of(text).facts]


def found(query, text):
    return [hit.fact.line for hit in locate(library_of(text), query)]


def credits(text, at=0):
    library = library_of(text)
    return library.credits.of(library.facts[at])


def test_a_heading_in_a_fence_or_in_frontmatter_is_no_heading():
    assert set(paths("---\ntitle: x\n# note\n---\n# Top\n\n```\n# Termites\n```\n\nText.")) == {("Top",)}


@pytest.mark.parametrize(
    ("heading", "name"),
    [("#見出し", "見出し"), ("#　見出し", "見出し"), ("## **1\\. 洗う**", "1. 洗う"), ("<details>\n## 中身", "中身")],
)
def test_loose_headings_are_headings(heading, name):
    assert paths(f"{heading}\n本文です。") == [(name,)]


def test_dot_bullets_are_separate_items():
    assert [fact.wording for fact in library_of("・洗う\n・干す").facts] == ["洗う", "干す"]


@pytest.mark.parametrize(
    ("text", "query", "lit"),
    [
        ("蚊は**25℃**以上で増える。", "25℃以上", ["25℃"]),
        ("Empty [saucers](https://example.org/s) **weekly**.", "Empty saucers weekly", ["Empty", "saucers", "weekly"]),
        ("室温28℃、湿度70％でﾀﾞﾆが増える。", "70%", ["70％"]),
        ("室温28℃、湿度70％でﾀﾞﾆが増える。", "ダニが増える", ["ﾀﾞﾆ", "増える"]),
    ],
)
def test_words_are_found_through_markup_and_width_and_lit_at_their_own_columns(text, query, lit):
    assert found(query, text) == [1]
    _, spans = agreeing_spans(read_text(query), library_of(text).facts[0].statement)
    assert [text[start:end] for start, end in sorted(set(spans))] == lit


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("①2匹いる。", "12"),
        ("It is 10² wide.", "102"),
        ("It is 10<sup>2</sup> wide.", "102"),
        ("15日かかる。", "5日"),
        ("It is 2.5mm.", "5mm"),
    ],
)
def test_a_figure_is_not_found_inside_another(text, query):
    assert found(query, text) == []


@pytest.mark.parametrize(
    "text",
    [
        "卵は硬い[^1]。\n\n[^1]: 山川研究所の資料",
        "卵は硬い。\\[6\\]次の文。\n\n## 参考文献\n\n6. 山川研究所の資料",
        "卵は硬いとされる 12。\n\n## 引用文献\n\n12. 山川研究所の資料",
        "卵は硬い。\n\n出典: 山川研究所",
    ],
)
def test_a_footnote_or_source_line_credits_the_sentence_before_it_and_is_no_figure(text):
    assert credits(text) == {"山川研究所"}
    assert library_of(text).facts[0].statement.quantities == ()


def test_a_parent_item_credits_its_children_and_not_its_neighbours():
    text = "- The Dale Institute found:\n  - Shells are hard.\n- Yolks are soft."
    assert (credits(text, 1), credits(text, 2)) == ({"Dale Institute"}, set())


def test_a_bibliography_and_a_recommendation_confirm_no_figure():
    text = "# 蚊\n\n蚊は水辺で増える。\n\n## 引用文献\n\n1. 蚊の本, 10月 3, 2025にアクセス"
    assert "matched" not in statuses_of("蚊は10月に増えます。", text)
    assert statuses_of(
        "Traps are checked every 9 days.", "# Traps\n\n## Recommendations\n\nCheck traps every 9 days."
    ) == ["unverified"]


def test_a_fact_in_a_hard_wrapped_paragraph_is_a_sentence():
    facts = library_of("Eggs hatch in\n40 days. Adults live\nfor a year.").facts
    assert [(fact.wording, fact.line, fact.end_line) for fact in facts] == [
        ("Eggs hatch in 40 days.", 1, 2),
        ("Adults live for a year.", 2, 3),
    ]


def test_a_url_ends_where_the_prose_resumes():
    library = library_of(
        "資料（https://example.org/ka）では10日です。 (https://example.org/a) https://example.org/A_(b)"
    )
    assert library.references == {"example.org/ka", "example.org/a", "example.org/A_(b)"}
    assert [quantity.unit for quantity in library.facts[0].statement.quantities] == ["日"]


def test_an_ellipsis_that_drops_a_negation_is_a_misquote():
    assert "misquote" in checks_of(
        'He said "Drain hoses are ... a common way in".', "Drain hoses are not a common way in."
    )


def test_a_deep_list_loses_nothing_and_one_past_the_limit_is_refused():
    def nested(depth):
        return "".join(f"{'  ' * level}- item\n" for level in range(depth)) + "\nThe end."

    assert library_of(nested(12)).facts[-1].wording == "The end."
    with pytest.raises(Refusal, match="too-deep"):
        library_of(nested(60))


def test_a_reference_with_too_many_lines_holds_every_draft(site):
    site.reference("a\n" * 200_001)
    site.draft()
    assert site.codes() == ["source.too-long"]
