import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.orchard import ORCHARD, ORCHARD_JA, checks_of, reviewed, statuses_of

TRUE = {
    "en": ("According to {credit}, a mature {subject} tree {polarity} {bound}{figure} fruits a season.", "Picked {subject}s {polarity} for {bound}{figure} {unit} in a cellar."),
    "ja": ("{credit}によると、{subject}の成木は1シーズンに{bound}{figure}個の実を{polarity}。", "収穫した{subject}は地下室で{bound}{figure}{unit}{polarity}。"),
}  # fmt: skip
RIGHT = {
    "en": ({"credit": "the Vale Growers Association", "subject": "apple", "polarity": "yields", "bound": "", "figure": "1,200"}, {"subject": "apple", "polarity": "keep", "bound": "up to ", "figure": "6", "unit": "months"}),
    "ja": ({"credit": "谷川果樹協会", "subject": "りんご", "polarity": "つけます", "bound": "", "figure": "1,200"}, {"subject": "りんご", "polarity": "もちます", "bound": "最長", "figure": "6", "unit": "か月"}),
}  # fmt: skip
WRONG = {
    "en": {"credit": ["the Moorside Institute", "the Hill Farm Council"], "subject": ["pear", "plum", "quince"], "polarity": {"yields": ["never yields"], "keep": ["do not keep"]}, "bound": {"up to ": ["at least "]}, "unit": ["weeks", "years"]},
    "ja": {"credit": ["荒野研究所", "北山農業大学"], "subject": ["洋梨", "すもも", "かりん"], "polarity": {"つけます": ["つけません"], "もちます": ["ももちません"]}, "bound": {"最長": ["最低でも"]}, "unit": ["週間", "年"]},
}  # fmt: skip
RESPELT = {"1,200": ["1200", "１２００", "1,200"], "6": ["6", "６"]}
IN_WORDS = {"en": {"1,200": "twelve hundred", "6": "six"}, "ja": {"1,200": "千二百", "6": "六"}}
SENTENCES = st.tuples(st.sampled_from(["en", "ja"]), st.sampled_from([0, 1]))


def statuses(language, sentence):
    return statuses_of(sentence, ORCHARD_JA if language == "ja" else ORCHARD)


@given(SENTENCES, st.data())
def test_a_true_sentence_with_one_field_changed_is_never_matched(which, data):
    language, at = which
    fields = RIGHT[language][at]
    changes = [("figure", str(data.draw(st.integers(7, 999))))]
    for field, wrong in WRONG[language].items():
        changes += (
            [(field, value) for value in (wrong.get(fields[field], []) if isinstance(wrong, dict) else wrong)]
            if field in fields
            else []
        )
    field, value = data.draw(st.sampled_from(changes))
    assert set(statuses(language, TRUE[language][at].format(**fields | {field: value}))) & {"problem", "unverified"}


@given(SENTENCES, st.data())
def test_harmless_rewrites_change_nothing(which, data):
    language, at = which
    fields = RIGHT[language][at]
    figure = data.draw(st.sampled_from([*RESPELT[fields["figure"]], IN_WORDS[language][fields["figure"]]]))
    around = data.draw(st.sampled_from(["{}", "**{}**", "{} " if language == "ja" else " {}"]))
    assert statuses(language, TRUE[language][at].format(**fields | {"figure": around.format(figure)})) == ["matched"]


@pytest.mark.parametrize(
    "chat",
    [
        "What is in your garden?",
        "Thanks for reading!",
        "3 tips for today:",
        "Got ten minutes for a call?",
        "庭には何がありますか？",
        "今日もお疲れさまでした。",
    ],
)
def test_chat_is_no_claim(chat):
    assert reviewed(chat).claims == ()


@pytest.mark.parametrize("post", ["Plums attract foxes and badgers.", "すももはキツネやタヌキを呼び寄せます。"])
def test_a_factual_sentence_is_never_dropped(post):
    assert set(statuses_of(post)) in ({"unverified"}, {"problem"})


def test_a_sentence_on_two_facts_is_two_claims_each_with_its_line():
    claims = reviewed("Apple blossom opens in May, and plum wood is pruned in July.").claims
    assert [(claim.status, claim.matches[0].line) for claim in claims] == [("matched", 11), ("matched", 30)]


def test_the_subject_carries_over_from_the_title_and_the_topic():
    for field in ("title: All about plums", "topic: plums"):
        assert checks_of(f"---\n{field}\n---\nThe blossom opens in May.") == ["wrong-subject"]


def test_a_figure_worked_out_from_the_source_is_unverified_and_no_alarm():
    assert statuses_of("A pear tree needs 70 litres of water a week in a drought, so two need 140 litres.") == [
        "unverified"
    ]
