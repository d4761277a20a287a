"""Each check on claims, with a post that trips it and a near miss that is confirmed."""

import pytest

from tests.support.orchard import checks_of, reviewed, statuses_of

CASES = [
    ("wrong-subject", "Plum trees need 70 litres of water a week.", "Pear trees need 70 litres of water a week."),
    ("wrong-subject", "Plums! The fruit ripens faster in a paper bag.", "Pears! The fruit ripens faster in a paper bag."),
    ("wrong-subject", "The blossom opens in May. #Plums", "The blossom opens in May. #Apples"),
    ("wrong-subject", "すももの木には週に70リットルの水が必要です。", "洋梨の木には週に70リットルの水が必要です。"),
    ("wrong-number", "Apple trees first bear fruit after 9 years.", "Apple trees first bear fruit after 48 months."),
    ("wrong-number", "Plums are planted 3 to 4 feet apart.", "Plums are planted 300 to 400 cm apart."),
    ("wrong-number", "Apples keep for at least 6 months in a cellar.", "Apples keep for half a year at most in a cellar."),
    ("wrong-number", "りんごの木は9年で初めて実をつけます。", "りんごの木は四年で初めて実をつけます。"),
    ("unsourced-number", "Wasps spoil 35% of plums.", "Plums are planted 3 to 4 metres apart."),
    ("unsourced-number", "すももの35%はハチに食べられるそうです。", "すももは3〜4mの間隔で植えるそうです。"),
    ("wrong-attribution", "Apple blossom opens in May, according to the Vale Growers Association.", "According to the Moorside Institute, plums are planted 3 to 4 metres apart."),
    ("wrong-attribution", "A mature apple tree yields 1,200 apples a season, says the Royal Fruit Society.", "A mature apple tree yields 1,200 apples a season, says the Vale Growers Association."),
    ("wrong-attribution", "谷川果樹協会によると、りんごの花は5月に咲きます。", "荒野研究所によると、すももは3〜4mの間隔で植えます。"),
    ("caveat", "Tapping an apple trunk with a stick doubles the crop.", "Tapping an apple trunk with a stick is said to double the crop, but that is disputed."),
    ("caveat", "りんごの幹を棒でたたくと収穫量が倍になります。", "りんごの幹を棒でたたくと収穫量が倍になるという説には異論があります。"),
    ("misquote", 'Ida Marsh says "Pick a pear when it is soft".', 'Ida Marsh says "Pick a pear while it is hard".'),
    ("misquote", "Ida Marsh says 'Pick a pear while it is hard ... when it is soft'.", "Ida Marsh says 'pick a pear while it is hard ...'."),
    ("misquote", "沼田さんは『洋梨は硬いうちにもぎ、あとは台所に任せる』と話します。", "沼田さんは『洋梨は硬いうちにもぎ』と話します。"),
    ("reversed", "Bruised apples can be stored.", "Never store bruised apples."),
    ("reversed", "Pears ripen slower in a paper bag.", "Pears ripen quicker in a paper bag."),
    ("reversed", "傷んだりんごの実も貯蔵できます。", "傷んだりんごの実は貯蔵できません。"),
    ("tense", "The nursery has opened a pear pressing barn.", "The nursery will open a pear pressing barn."),
    ("tense", "苗木店が洋梨の搾汁所を開きました。", "苗木店が洋梨の搾汁所を開く予定です。"),
    ("count", "Apple growers watch for five diseases.", "Apple growers watch for three diseases."),
    ("count", "りんごで注意する病気は5つあります。", "りんごで注意する病気は3つあります。"),
    ("unsupported", "Roman sailors also traded plums for volcanic glass.", "Plum wood is pruned to avoid silver leaf."),
    ("unsupported", "ちなみに古代の船乗りは、すももを黒曜石と交換していました。", "すももの枝は銀葉病を避けるため剪定します。"),
]  # fmt: skip


@pytest.mark.parametrize(("check", "trips", "near_miss"), CASES)
def test_a_defect_is_named_and_its_near_miss_is_confirmed(check, trips, near_miss):
    assert checks_of(trips) == [check]
    assert checks_of(near_miss) == []
    assert set(statuses_of(near_miss)) == {"matched"}


def test_one_thing_given_two_values_is_a_contradiction_and_two_things_are_not():
    assert "contradiction" in checks_of("Plum jam boils for 20 minutes.\n\n---\n\nPlum jam boils for 45 minutes.")
    assert "contradiction" not in checks_of("Plum jam boils for 20 minutes. Pear jam boils for 45 minutes.")


def test_a_disputed_fact_holds_in_the_hook_and_is_a_look_after_it():
    disputed = "Tapping the trunk with a stick doubles the crop."
    (in_hook,), (later,) = (
        reviewed(post).findings for post in (f"#Apples: {disputed}", f"Apple blossom opens in May. {disputed}")
    )
    assert (in_hook.level, in_hook.message.code, later.level) == ("hold", "caveat.hook", "look")


def test_a_marked_cut_in_a_quotation_is_left_to_the_person():
    result = reviewed('Ida Marsh says "Pick a pear ... never when it is soft".')
    assert (result.findings, result.claims[0].remark.code) == ((), "unverified.cut")


def test_quotation_marks_for_emphasis_are_no_quotation():
    assert checks_of('Pear trees need 70 litres of water a week in a "real proper nasty" drought.') == []
