"""A line of a reference, a post that must not be confirmed by it, and a near miss that is."""

import pytest

from tests.support.orchard import checks_of, reviewed, statuses_of


def outcome(line, post):
    subject, other = ("Ferry", "Tram") if post.isascii() or "£" in post else ("フェリー", "路面電車")
    reference = f"# Guide\n\n## {subject}\n\n{line}\n\n## {other}\n\n{other}.\n"
    draft = f"---\ntopic: {subject}\n---\n{post}"
    return checks_of(draft, reference) or sorted(set(statuses_of(draft, reference)))


CASES = [
    ("wrong-number", "The gate opens at 7am.", "The gate opens at 7pm.", "The gate opens at 07:00."),
    ("wrong-number", "改札は午前7時に開く。", "改札は午後7時に開きます。", "改札は朝7時に開きます。"),
    ("wrong-number", "The deck holds 230 bicycles.", "The deck holds up to 280 bicycles.", "The deck holds over 200 bicycles."),
    ("wrong-number", "通勤客は乗客の22%を占める。", "通勤客は乗客の2割弱を占めます。", "通勤客は乗客の2割強を占めます。"),
    ("wrong-number", "The crossing takes 74 minutes.", "The crossing takes an hour and 24 minutes.", "The crossing takes an hour and 14 minutes."),
    ("wrong-number", "The railing measures at least 2 m.", "The railing measures no higher than 2 m.", "The railing measures no lower than 2 m."),
    ("reversed", "Motorbikes are excluded from the upper deck.", "Motorbikes are allowed on the upper deck.", "Motorbikes are not allowed on the upper deck."),
    ("reversed", "原付や自動二輪は割引の対象外。", "原付や自動二輪も割引を使えます。", "原付や自動二輪は割引を使えません。"),
    ("reversed", "交通系カードは船内の売店では使えない。", "交通系カードは船内の売店でも払えます。", "交通系カードは船内の売店では使えません。"),
    ("reversed", "乗船券は荷物を預けた後に改札で見せる。", "乗船券は荷物を預ける前に改札で見せます。", "乗船券は荷物を預けたあとに改札で見せます。"),
    ("reversed", "Commuters prefer window seats to aisle stools.", "Commuters choose aisle stools over window seats.", "Commuters choose window seats over aisle stools."),
    ("reversed", "団体の予約は前年より4割増えた。", "団体の予約は前年から4割減りました。", "団体の予約は前年から4割増えました。"),
    ("reversed", "切符よりもカードでの支払いを望む客のほうが多い。", "カードより切符での支払いを望む客が多いです。", "切符よりカードでの支払いを望む客が多いです。"),
    ("unverified", "Tickets are sold in the kiosk by the quay.", "Tickets are sold in the chapel by the quay.", "Tickets are sold at the quay's kiosk."),
    ("unverified", "The lounge closes early on weekdays.", "On weekends the lounge closes early.", "On weekdays the lounge closes early."),
    ("unverified", "Salt spray strips the deck varnish.", "Salt spray does the deck varnish no mischief.", "Salt spray strips varnish from the deck."),
    ("unverified", "96% of crossings arrive punctually.", "Only 4% of crossings arrive late.", "96% of crossings are punctual."),
    ("unverified", "The kiosk is shut on Monday mornings for cleaning.", "Don't visit the kiosk, because it is shut on Monday mornings for cleaning.", "The kiosk is shut for cleaning on Monday mornings."),
    ("unverified", "回数券は窓口で6か月もつ。", "回数券は窓口で6か月も使えません。", "回数券は窓口で6か月もちます。"),
    ("tense", "A roof garden is due to open in 2031.", "The roof garden is now open.", "A roof garden is about to open."),
    ("tense", "運航会社は展望デッキを2031年に公開するとしている。", "運航会社が展望デッキを公開しました。", "運航会社は展望デッキを公開する予定です。"),
    ("wrong-attribution", "Quayside Lab tested the hulls. Copper paint lasted 9 years.\n\nThe Harbour Guild says that ropes fray.", "The Harbour Guild found that copper paint lasted 9 years.", "Quayside Lab found that copper paint lasted 9 years."),
    ("wrong-attribution", "The Harbour Guild says that ropes fray.\n\nThe Guild counted 41 pilots.\n\nQuayside Lab found rust.", "Quayside Lab counted 41 pilots.", "The Harbour Guild counted 41 pilots."),
    ("wrong-attribution", "就航率は86%である（月刊みなと）。\n\n座席は木製である（月刊みなと）。\n\n定員は90人である。", "月刊みなとの集計では、定員は90人です。", "月刊みなとの集計では、就航率は86%です。"),
    ("caveat", "Sailors say that ginger biscuits cure seasickness.\nThe ship's doctor calls this nonsense.", "Ginger biscuits cure seasickness.", "Sailors say ginger biscuits cure seasickness, but the doctor says otherwise."),
    ("caveat", "Some sailors hold that ginger biscuits cure seasickness, although trials showed no effect.", "Ginger biscuits cure seasickness.", "Whether ginger biscuits cure seasickness is disputed."),
]  # fmt: skip


@pytest.mark.parametrize(("expected", "line", "post", "near_miss"), CASES)
def test_a_close_call_falls_on_the_right_side(expected, line, post, near_miss):
    assert outcome(line, post) == [expected]
    assert outcome(line, near_miss) == ["matched"]


@pytest.mark.parametrize(
    ("line", "post"),
    [
        ("The north pier is considered the safest berth.", "The north pier has the safest berth."),
        ("Cars are expected to queue in the left lane.", "Cars now queue in the left lane."),
        ("The pier first opened to cars in 2009.", "The pier didn't open to cars until 2009."),
        ("Skis travel free in the hold.", "Skis travel at no charge in the hold."),
    ],
)
def test_an_everyday_turn_of_phrase_is_no_plan_and_no_reversal(line, post):
    assert outcome(line, post) == ["matched"]


def test_a_caveat_that_is_tied_to_no_fact_still_casts_doubt():
    line = "- Ginger biscuits calm seasick passengers.\n- The deck holds 230 bicycles.\n"
    line += "\n## Caveats\n\n- Ginger biscuits were tried on seasick passengers on one calm day."
    assert outcome(line, "Ginger biscuits calm seasick passengers.") == ["unverified"]
    assert outcome(line, "The deck holds 230 bicycles.") == ["matched"]


@pytest.mark.parametrize(
    ("claim", "chat"),
    [
        ("Plums cure headaches.", "Plums are lovely."),
        ("Our plums won a national award.", "Notes for a rainy day with plums."),
        ("Plum wax is a trap for pesticide residue.", "Measure the shelf for your plums first."),
    ],
)
def test_a_short_statement_is_a_claim_and_an_imperative_or_a_fragment_is_not(claim, chat):
    assert len(reviewed(claim).claims) == 1
    assert reviewed(chat).claims == ()


def test_the_number_of_subjects_is_no_invention_and_excuses_no_other_count():
    assert checks_of("Of the three fruits, plums alone are pruned to avoid silver leaf.") == []
    assert checks_of("Of the 30 fruits, plums alone are pruned to avoid silver leaf.") == ["unsourced-number"]
