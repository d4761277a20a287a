"""A small reference in each language, and posts that it bears out."""

GUIDE = """\
# Guide

## Details

### 1. Cockroaches

- Egg cases hatch in about 40 days.
- One egg case holds 22 to 28 eggs (according to Acme Labs).
- Cockroaches hide in warm gaps behind the fridge.

### 2. Mosquitoes

- Breeding picks up above 25°C.
- Larvae grow in still water in plant saucers.
- Adults live for 30 days, according to the Harbour Institute.
"""
CLEAN = "Cockroach egg cases hatch in about 40 days."
WRONG = "Cockroach breeding picks up above 25°C."

GUIDE_JA = """\
# 害虫ガイド

## 詳細

### 1. ゴキブリ

- 卵鞘は約40日で孵化する。
- 卵鞘1個には22〜28個の卵が入る（アクメ研究所による）。
- ゴキブリは冷蔵庫の裏の暖かい隙間に隠れる。

### 2. 蚊

- 25℃以上で繁殖が盛んになる。
- 幼虫は植木鉢の受け皿にたまった水で育つ。
- 港湾大学によると、成虫の寿命は30日である。
"""
CLEAN_JA = "ゴキブリの卵鞘は約40日で孵化します。"
WRONG_JA = "ゴキブリは25℃以上で繁殖が盛んになります。"

# In the past on any machine's clock.
PASSING = {
    "status": "draft",
    "compliance": "passed",
    "compliance_log": "scan 2025-07-17 ⚠️ 1 borderline item → judge 2025-07-17 ✅ allowed",
    "created": "2025-07-16",
}
