"""A reference with every kind of fact, in each language, and a quick way to review a post against one."""

from datetime import date
from functools import cache

from checks.claims.grounds import Grounds
from checks.config import Config
from checks.drafts.draft import read_draft
from checks.review import review
from checks.sources.library import Library
from checks.sources.source import Document

ORCHARD = """\
# Orchard notes

## Key Findings

- Apple trees bear their first fruit after 4 years.

## Apples

- Apple trees bear their first fruit after 4 years.
- A mature tree yields 1,200 apples a season, according to the Vale Growers Association.
- The blossom opens in May.
- Picked fruit keeps for up to 6 months in a cellar.
- Bruised fruit must not be stored.
- Tapping the trunk with a stick doubles the crop.
  - However, the Moorside Institute found no evidence for this.
- Growers watch for three diseases:
  - scab
  - canker
  - mildew

## Pears

- Pear trees need 70 litres of water a week in a drought.
- The fruit ripens faster in a paper bag.
- Head gardener Ida Marsh says: "Pick a pear while it is hard, never when it is soft, and let the kitchen do the rest."
- The nursery plans to open a pear pressing barn in 2031.

## Plums

- Plum wood is pruned in July to avoid silver leaf.
- Plums are planted 3 to 4 metres apart.[^1]

[^1]: Moorside Institute, planting leaflet, https://example.org/plums
"""
ORCHARD_JA = """\
# 果樹園ノート

## 要点

- りんごの木は4年で初めて実をつける。

## りんご

- りんごの木は4年で初めて実をつける。
- 谷川果樹協会によると、成木は1シーズンに1,200個の実をつける。
- 花は5月に咲く。
- 収穫した実は地下室で最長6か月もつ。
- 傷んだ実は貯蔵できない。
- 幹を棒でたたくと収穫量が倍になる。
  - ただし、荒野研究所はこれに根拠はないとしている。
- 注意する病気は次の3つである。
  - 黒星病
  - 腐らん病
  - うどんこ病

## 洋梨

- 日照りのとき、洋梨の木には週に70リットルの水が必要である。
- 実は紙袋に入れると早く熟す。
- 園長の沼田さんは「洋梨は硬いうちにもぎ、柔らかくなるまで待たず、あとは台所に任せる」と話す。
- 苗木店は2031年に洋梨の搾汁所を開く予定である。

## すもも

- すももの枝は銀葉病を避けるため7月に剪定する。
- すももは3〜4mの間隔で植える。[^1]

[^1]: 荒野研究所「植え付けの手引き」 https://example.org/plums
"""


@cache
def library_of(*texts):
    names = ["reference.md"] if len(texts) == 1 else [f"{number}.md" for number in range(len(texts))]
    return Library(map(Document, names, texts, strict=False))


def reviewed(post, reference=None):
    reference = reference or (ORCHARD if post.replace("°", "").isascii() else ORCHARD_JA)
    library = library_of(*reference) if isinstance(reference, tuple) else library_of(reference)
    return review(read_draft("a.md", post.encode()), Grounds(library), Config(stages=()), date(2026, 1, 1))


def checks_of(post, reference=None):
    return [finding.check for finding in reviewed(post, reference).findings]


def statuses_of(post, reference=None):
    return [claim.status for claim in reviewed(post, reference).claims]
