"""Generated workspaces of any size, in which every subject, fact and draft differs."""

import random

FRONTMATTER = """---
status: draft
platform: x
compliance: passed
compliance_log: "scan 2026-07-{day} ✅ 0 banned / 0 borderline / judge不要"
created: 2026-07-{created}
---
"""
LINES_A_CHAPTER = 25


class English:
    syllables = "ba ko ri mu te sa lo vi ne du fa go ha ji ke mo nu pa ru zo".split()
    nouns = "shell stem root leaf seed valve hinge filter blade frame strap lining gasket spring handle nozzle".split()
    verbs = "dries softens cracks swells fades settles hardens shrinks cools recovers".split()
    places = "a cellar|direct sun|cold water|a sealed jar|damp air|the shade|a warm room|salt spray".split("|")
    units = ("days", "hours", "weeks", "minutes")
    forms = (
        "The {part} {noun} {verb} after {number} {unit} in {place}.",
        "According to the {body} Institute, its {part} {noun} {verb} within {number} {unit}.",
        "Kept in {place}, the {part} {noun} usually {verb} and should be checked every {number} {unit}.",
    )
    told = "Its {part} {noun} {verb} in about {number} {unit}."
    opening, closing = "A quick word on {subject} today.", "Have you checked yours lately?"
    title, summary, caveats = "Field guide", "Key Findings", "Caveats"
    overview, doubt = (
        "{subject} is covered in its own chapter.",
        "Whether the {part} {noun} of {subject} {verb} is disputed.",
    )

    def name(self, chance, length):
        return "".join(chance.choices(self.syllables, k=length))


class Japanese(English):
    syllables = "バ コ リ ム テ サ ロ ビ ネ ド ファ ゴ ハ ジ ケ モ ヌ パ ル ゾ".split()
    nouns = "殻 茎 根 葉 種子 弁 金具 表面 刃 枠 裏地 底 縁 芯 先端 継ぎ目".split()
    verbs = "乾く 緩む 割れる 膨らむ 色あせる 沈む 固まる 縮む 冷える 戻る".split()
    places = "地下室 直射日光 冷水 密閉容器 湿った空気 日陰 暖かい部屋 潮風".split()
    units = ("日", "時間", "週間", "分")
    forms = (
        "{part}の{noun}は、{place}では{number}{unit}で{verb}。",
        "{body}研究所によると、{part}の{noun}は{number}{unit}以内に{verb}。",
        "{place}に置くと{part}の{noun}が{verb}ため、{number}{unit}ごとに点検する。",
    )
    told = "{part}の{noun}は約{number}{unit}で{verb}そうです。"
    opening, closing = "今日は{subject}の話。", "最近、確かめましたか？"
    title, summary, caveats = "手引き", "要点", "注意点"
    overview, doubt = "{subject}は個別の章で扱う。", "{subject}の{part}の{noun}が{verb}かどうかには異論がある。"


def generate(root, language, lines, drafts, seed=1):
    """Gives a word of the first draft's source line. One draft in four has a wrong figure."""
    chance, words = random.Random(seed), Japanese() if language == "ja" else English()
    names = dict.fromkeys(words.name(chance, 4).title() for _ in range(lines // LINES_A_CHAPTER))
    bodies = [words.name(chance, 5).title() for _ in range(12)]
    chapters = {name: [_fact(words, chance, name, bodies) for _ in range(LINES_A_CHAPTER - 5)] for name in names}
    text = [f"# {words.title}", "", f"## {words.summary}", ""]
    text += [f"- {words.overview.format(subject=name)}" for name in chapters]
    for number, (name, facts) in enumerate(chapters.items(), 1):
        text += ["", f"## {number}. {name}", "", *(f"- {chance.choice(words.forms).format(**fact)}" for fact in facts)]
    text += ["", f"## {words.caveats}", "", *(f"- {words.doubt.format(**facts[-1])}" for facts in chapters.values())]
    (root / "outbox").mkdir(parents=True)
    (root / "reference.md").write_text("\n".join(text) + "\n", encoding="utf-8")
    choices, first = list(chapters.values()), ""
    for number in range(drafts):
        facts = chance.sample(chance.choice(choices)[:-1], 2)
        first = first or facts[0]["part"]
        told = [
            words.told.format(**facts[0]),
            words.told.format(**facts[1] | ({"number": 997} if number % 4 == 3 else {})),
        ]
        post = (" " * (language == "en")).join([words.opening.format(**facts[0]), *told, words.closing])
        created = chance.randrange(10, 20)
        front = FRONTMATTER.format(day=created + 1, created=created)
        (root / "outbox" / f"post-{number:05}.md").write_text(f"{front}{post}\n", encoding="utf-8")
    return first


def _fact(words, chance, subject, bodies):
    drawn = {name: chance.choice(getattr(words, f"{name}s")) for name in ("noun", "verb", "place", "unit")}
    named = {"subject": subject, "part": words.name(chance, 3), "body": chance.choice(bodies)}
    return {**drawn, **named, "number": chance.randrange(2, 400)}
