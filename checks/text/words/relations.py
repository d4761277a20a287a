"""Everyday words of like and opposite meaning. A line is a group; `|` parts a group from its opposite."""

ENGLISH = """
increase rise rose risen raise grow grew grown climb jump leap leapt boost soar gain surge | decrease fall fell fallen drop reduce reduction cut lower decline shrink shrank trim shave slash dip slide lessen
high higher highest tall top | low lower lowest bottom
large larger largest big bigger biggest huge great greater greatest | small smaller smallest tiny little compact
long longer longest lengthy lengthen extend | short shorter shortest brief shorten
fast faster fastest quick quicker quickest quickly rapid swift speedy prompt | slow slower slowest slowly gradual sluggish
early earlier earliest sooner | late later latest
cheap cheaper cheapest inexpensive affordable | expensive dear dearer dearest costly costlier costliest pricey pricier priciest
easy easier easiest easily simple simplest straightforward | difficult hard harder hardest tricky tough toughest demanding
hot hotter hottest warm warmer warmest warmth heat | cold colder coldest cool cooler chilly chill
wet wetter damp moist humid soggy moisture | dry drier driest dried arid
heavy heavier heaviest | light lighter lightest lightweight
strong stronger strongest sturdy robust strengthen durable | mild milder mildest weak weaker weakest fragile weaken delicate flimsy
bright brighter brightest sunny | dark darker darkest dim shade shady
loud louder loudest noisy noisier noisiest | quiet quieter quietest silent
thick thicker thickest | thin thinner thinnest
wide wider widest broad | narrow narrower narrowest
deep deeper deepest | shallow shallower
soft softer softest soften | firm stiff stiffer rigid harden
tight tighter tighten | loose looser loosen slack
smooth smoother | rough rougher bumpy coarse
steep steeper steepest | flat level gentle
old older oldest | young younger youngest newer newest
busy busier busiest crowded | empty emptier deserted
better best improve improvement excellent ideal good great | worse worst worsen poor bad
safe safer safest safely harmless | dangerous unsafe hazardous hazard risky harmful toxic poisonous poison
allow permit permitted welcome admit accept | ban forbid forbidden prohibit bar refuse
include inclusive cover | exclude omit
require required mandatory compulsory obligatory | optional voluntary
open opening reopen | close closed shut
before beforehand prior | after afterwards
inside indoor indoors interior | outside outdoor outdoors exterior
attract lure draw | repel deter
common frequent widespread | rare rarely seldom uncommon scarce
permanent forever irreversible | temporary reversible
automatic automatically auto | manual manually
expand swell swelled swollen puff expansion | contract shrinkage
like love prefer enjoy thrive happy happiest | dislike hate suffer resent
clockwise | anticlockwise counterclockwise
north northern | south southern
east eastern | west western
uphill ascent climb | downhill descent
day daytime | night overnight nightly nighttime nocturnal
morning dawn | evening dusk
male | female
win won | lose lost
succeed success | fail failure
tolerate withstand survive endure resist | die kill perish
direct | indirect
cost price priced fee charge rate pay paid bill spend fare tariff budget payment
buy bought purchase buyer shopper shop order
sell sold sale offer provide supply
customer client user subscriber member buyer account
company firm business maker manufacturer vendor producer brand
staff employee worker team people crew
begin began begun start launch debut introduce release ship found founded establish commence
end finish complete expire stop cease terminate termination cancel exit leave quit
need require necessary must demand want
remove strip delete eliminate clear discard rid lift
replace change swap switch renew exchange substitute trade
repair fix mend patch restore
clean wash wipe rinse scrub
check inspect examine test verify audit scan
store keep kept hold held retain preserve storage stock
last life lifespan lifetime live survive longevity
use used usage consume consumption employ apply
make made produce create build built generate manufacture construct
damage harm hurt ruin spoil injure wreck destroy attack
break broke broken crack split snap fracture chip
prevent stop block avoid guard protect
cause lead trigger result responsible behind due blame
show reveal demonstrate indicate display
find found discover detect identify spot notice
choose chose chosen pick select opt choice option
recommend advise suggest advice urge
warn warning alert caution flag notify notice remind reminder
return refund reimburse repay rebate
save saving discount
free complimentary gratis
home house household domestic residence property dwelling
child children kid youngster infant toddler
beginner novice newcomer starter learner
expert professional specialist pro
car vehicle
trip journey walk hike route trail path track
road street lane
water irrigate drink
food feed eat ate eaten meal diet fertilise fertilize
smell odour odor scent aroma fume
colour color hue shade tint
size dimension measure length
weigh weight
speed pace velocity
area region district zone territory
place location site spot premises venue
gap space clearance opening crack
edge rim border margin
middle centre center core
top surface upper
base bottom underside beneath underneath below
side wall
mark stain spot blemish
dirt dust grime grit debris soil
sun sunlight sunshine daylight
rain rainfall shower downpour
fade pale bleach
spread scatter disperse
move shift relocate transfer migrate
put place set position sit stand rest lay laid
carry transport bring brought deliver delivery arrive
send sent post mail transmit upload
get receive obtain collect gather earn
give gave given hand grant donate
join enrol enroll register signup subscribe
book reserve reservation booking
ticket admission entry entrance pass
visit visitor guest tourist attend
help assist support aid
answer reply respond response
complain complaint grumble
problem issue fault defect flaw bug trouble error
kind type sort variety category species format form
way method means technique approach channel option
part piece component section portion segment
amount quantity volume level share proportion
total overall altogether combined
average typical mean usual normal standard ordinary
main major primary chief principal key leading
whole entire full complete completely entirely fully totally
same identical equal unchanged alike
differ different vary distinct separate apart
limit cap ceiling maximum restrict restriction
minimum least floor
suit suitable fit appropriate match
connect link attach join plug
cut trim prune snip clip slice
mix blend combine stir
soak immerse submerge steep
cover coat wrap seal
fill refill top
pull draw drag tug
push press squeeze
turn rotate spin twist
hit knock strike tap bump
hide hidden conceal shelter lurk
breed reproduce multiply
active busy lively activity
hatch emerge
bite sting bitten
illness disease sick ill infection
doctor physician medical vet
pain ache sore
power electricity energy
computer laptop machine device pc
software app application program tool
phone telephone call
message text sms
talk speak speech voice speaker
money cash fund funding capital investment investor
wage salary pay
contract agreement deal term
penalty fine
guarantee warranty
rule regulation law policy
photo photograph picture image photography
film video record recording shoot clip
guide handbook manual tutorial
week weekly
month monthly
year yearly annual annually
wood wooden timber
stone rock
shoe boot footwear
leaf leaves foliage
flower bloom blossom
rot decay mould mold
tire tyre
grey gray
"""

JAPANESE = """
増える 増やす 増す 増加 増大 上がる 上昇 高まる 高める アップ 急増 伸びる 向上 | 減る 減らす 減少 低下 下がる 下げる 落ちる 削減 ダウン 軽減 半減
高い 高め 高温 | 低い 低め 低温
大きい 大型 大きな 大きめ 大柄 | 小さい 小型 小さな 小さめ 小柄
長い 長め 長期 延びる 延ばす 長引く | 短い 短め 短期 縮む 縮める 縮まる 短縮 時短 収縮
先 先に | あと 後で
早い 速い 早め 素早い 早める 早まる 急ぐ 迅速 | 遅い 遅め 遅れる 遅らせる ゆっくり
多い 多め 沢山 豊富 大量 たっぷり | 少ない 少なめ 僅か 少量 乏しい
強い 丈夫 頑丈 強まる 強める 得意 | 弱い 脆い 弱る 弱まる 弱める 苦手
熱い 暑い 暖かい 温かい 温める 暖める 温まる 湯 | 冷たい 寒い 涼しい 冷やす 冷える 冷ます 冷める 冷水
濡れる 濡らす 湿る 湿らす 湿気 湿度 多湿 じめじめ | 乾く 乾かす 乾燥 干す
重い 重たい | 軽い 軽量
硬い 固い 堅い 固まる | 柔らかい 軟らかい 和らぐ
厚い 厚手 濃い 濃いめ | 薄い 薄手 薄める 淡い
広い 広がる 広げる | 狭い
深い 深め | 浅い 浅め
太い | 細い
粗い 荒い | 細かい 微細
明るい 日なた 日向 | 暗い 日陰 陰
甘い 甘み 甘さ | 苦い 苦み 渋い
安い 安価 割安 手頃 | 高価 割高 高額
簡単 容易 手軽 | 難しい 困難
安全 無害 安心 | 危険 危ない 有害 有毒 毒 中毒
好む 好き 好物 | 嫌う 嫌い 嫌がる
開ける 開く 開放 開封 | 閉める 閉じる 閉まる 密閉 塞ぐ 締める 密封
屋内 室内 内側 内部 | 屋外 室外 外側 外部 野外 戸外
表 表側 | 裏 裏側 裏返す
昼 昼間 日中 昼行 | 夜 夜間 夜中 夜行
朝 午前 早朝 | 夕方 午後
右 右側 | 左 左側
縦 立てる | 横 寝かせる
雄 | 雌
酸性 | アルカリ
成虫 大人 成体 | 幼虫 幼体
生きる 生存 生き残る 生き延びる | 死ぬ 死滅 死亡 枯れる 殺す
残る 残す 残留 | 消える 消す 無くなる 除去 分解 壊れる 取れる 抜ける
寄る 集まる 寄り付く 呼び寄せる 引き寄せる 誘う | 逃げる 遠ざける 忌避 離れる
始める 始まる 開始 スタート 開設 発売 | 終わる 終える 終了 廃止
無料 | 有料
促す 促進 進む | 抑える 抑制 防ぐ 防止 予防 止める 妨げる ブロック
良くなる 改善 | 悪化 悪い 劣化
有効 効く 効果 効き目 効力 通用 | 無効 逆効果
膨らむ 膨張 膨らみ | 潰れる 潰す 凹む 窪む 圧縮
緩める 緩む | きつい
価格 値段 費用 料金 代金 相場 コスト 金額 代
買う 購入 買い物 求める
使う 使用 利用 用いる 活用
保存 保管 仕舞う 収納 貯蔵
持つ 保つ 持ち 日持ち 長持ち 持続 維持 キープ 続く
交換 替える 換える 取り替える 変える 入れ替える 取り換える
捨てる 処分 廃棄 破棄
除く 取り除く 除去 取る 外す 落とす 取り出す 抜く
洗う 洗浄 洗濯 水洗い 濯ぐ 流す 丸洗い
掃除 清掃 拭く 拭き取る 片付ける
確認 確かめる チェック 点検 調べる 検査
原因 元 要因 理由 所為
傷む 傷める 痛む 腐る 劣化 損傷 傷 傷付く 破損 ダメージ
加熱 熱する 焼く 煮る 沸かす 茹でる 火 熱 沸騰 煮沸
凍る 凍らせる 冷凍 凍結
浸す 漬ける 浸ける 浸かる 沈める 浸水 つける
包む 巻く 覆う くるむ 被せる ラップ カバー
混ぜる 混ざる 溶く 溶かす 加える 足す 併用
切る カット 刻む 切り離す 切り落とす 切り取る
吊るす 吊る 掛ける 下げる
隠れる 潜む 隠す
入る 侵入 入り込む 入り口 通り抜ける すり抜ける
経路 ルート 通り道 道
発生 生じる 湧く 起こる 起きる 生まれる
繁殖 増殖 産卵 産む
育つ 成長 生育 育てる 栽培 飼育 飼う
活動 動く 活発 動き 行動 動き出す 元気 運動
食べる 餌 食事 御飯 食べ物 食品 与える 食う
飲む 飲み物 飲料 飲用
眠る 寝る 睡眠 就寝 休む
噛む 齧る 刺す 咬む
匂い 臭い 香り 臭み 風味
汚れ 汚れる 染み 垢
色 変色 退色 褪せる 色落ち
日光 太陽 日差し 日射し 直射 天日 紫外線 日当たり 光
風 風通し 通気 換気 通風
雨 雨天 長雨 梅雨
水 水分 水気 水滴
温度 気温 室温 水温 湯温 適温
重さ 重量 体重 重み
大きさ サイズ 体長 寸法 全長
家 住宅 自宅 家庭 住まい 家屋 世帯
部屋 室内 居室
風呂 浴室 風呂場 入浴
台所 キッチン 流し シンク
服 衣類 衣服 洋服
布 生地 布地
子供 小児 幼児 子 児童
専門家 プロ 業者 研究者 技術者
病院 受診 医師 診察 獣医
方法 遣り方 手順 仕方 法 手段 通り
種類 タイプ 種 品種 分類
場所 所 箇所 位置 置き場
時期 季節 シーズン 頃 期間 タイミング
全体 全部 全て 丸ごと 総て
大半 殆ど 大部分 多く
最も 一番 最大 最多 トップ ピーク
普通 通常 一般 標準 平均
最初 初回 初め 始め 初期
直ぐ 直ちに 即座 直後 早め
当日 即日
必要 要る 必須 欠かす 不可欠
適する 向く 最適 適切 合う 望ましい ベスト
選ぶ 選択 選び
測る 測定 計測 量る 計る
直す 修理 修復 戻る 戻す 回復 蘇る 復活
割れる 破れる 砕ける 裂ける 折れる 罅
隙間 間隔 穴 孔
中心 真ん中 中央 芯
表面 外側 面
周囲 周り 周辺 回り 近く 側 付近
容器 入れ物 ケース 箱 ボックス
薬 薬剤 薬品 剤
設置 置く 据える 配置
実施 行う 開催 開く
配る 配布 提供
相談 問い合わせ 窓口
同じ 同一 等しい 同様 揃える
違う 異なる 違い 差 別
限度 上限 限界 制限
印 サイン 兆候 症状 合図
ネット オンライン インターネット ウェブ
"""
