### Japanese. Model-written, and not yet checked by a native speaker.

language-name = 日本語

number = { $value }
none = なし
unknown-yet = …
list = { $first }、{ $second }
sentences = { $first }{ $second }
named-value = { $name }：{ $value }
move-of = { $number }/{ $moves }
minutes-and-seconds = { $minutes }:{ $seconds }
decimal = { $whole }.{ $tenths }
short-seconds = { $seconds }秒
board-size = { $rows }×{ $columns }、{ $colors }色
table-size = { $rows }×{ $columns }、{ $pairs }ペア
size-and-scoring = { $size }、{ $scoring }
scoring-name = { $scoring ->
        [classic] クラシック
        [plain] シンプル
        [bonus] ボーナス
       *[standard] ノーマル
    }
group-worth = { $tiles }コ { $points }
progress-in-points = { $points }点
progress-in-moves = { $moves }手
progress-in-pairs = のこり{ $pairs }ペア
color-red = 赤
color-blue = 青
color-yellow = 黄色
color-green = みどり
color-lilac = ふじ色
color-orange = オレンジ
color-cyan = 水色
color-white = 白
color-brown = 茶色
color-pink = ピンク
color-teal = 青緑
color-violet = むらさき

back = もどる
close = とじる
home = ホーム
help = ヘルプ
play = あそぶ
pause = ポーズ
resume = つづける
play-again = もう一回
new-board = 新ボード
new-game = 新ゲーム
last-game = 前のゲーム
new-board-short = 新しく
last-game-short = 前回
zoom = 大きく
zoom-out = 小さく
less = へらす
more = ふやす
previous-page = 前のページ
next-page = 次のページ
heading-with-page = { $heading } { $page }/{ $pages }
paste-board = ボードをペースト
open-file = ファイルを開く
sound-is-on = 音はオンです。
sound-is-off = 音はオフです。

key-space = Space
key-ctrl = Ctrl+{ $key }
key-escape = Esc
key-enter = Enter
key-tab = Tab
key-backspace = BS
key-home = Home
key-end = End

logo = Pairfall
card-picture = ゲームのイラスト
board = コマのボード
table = 場のカード
this-turn = 今回めくったカード
tiles-by-color = 色ごとののこりコマ数
countdown = この手ののこり時間
medal = メダル
stars = 手に入れた星
goal-star = この目標の星
medal-bar = メダルまでの道のり
review-board = この手の前のボード
review-graph = 一手ごとの、ねらえるスコア
review-progress = おさらいの進みぐあい
scrubber = ゲームの再生位置
palette-sample = 12色の見本
sample-group = コマのかたまり

spoken-keys = 矢印キーで移動、Enterで決定、Tabでボタンに移ります。
spoken-group = { $color }、{ $tiles }個のかたまり、{ $points }
spoken-popped = { $color }を{ $tiles }個消して{ $points }。{ $left }。
spoken-lone-tile = { $color }、1個だけ
spoken-empty = 空きマス
spoken-place = { $column }列目、{ $row }行目
spoken-suggested = おすすめ
spoken-marked = しるし付き
spoken-refused = 1個だけのコマは消せません。
spoken-goal-met = 星を獲得：{ $goal }
spoken-goal-open = 星の条件：{ $goal }
spoken-face-down = 裏向き
spoken-face-down-back = ふせたカード、裏
spoken-face-down-front = ふせたカード、表
spoken-found = ペア成立
spoken-pairs = { $pairs }ペア
spoken-wins = これまで{ $wins }勝

classic = クラシック
puzzle = パズル
memory = 神経衰弱
journey = ぼうけん
daily = デイリー
start-here = はじめてですか？ 1分でわかります
journey-pitch = 60のパズルでコツをつかもう
journey-stars = 星 { $stars }/{ $all }
classic-pitch = 時間とたたかう さめがめ
puzzle-pitch = コーチとじっくり さめがめ
memory-pitch = めくってペアをさがそう
daily-waiting = { $days ->
        [0] みんなで同じパズルをとこう
       *[other] { $days }日れんぞく中！ 今日もぜひ
    }
daily-done = { $days ->
        [1] おしまい。また明日！
       *[other] { $days }日れんぞく！ また明日
    }
daily-mini-left = ビッグは完了。つぎはミニ！
daily-board-left = ミニは完了。つぎはビッグ！
in-progress = プレイ中：{ $progress }
continue = { $game }のつづき：{ $progress }
set-up = オプション
records = きろく
settings = せってい
import = ひらく
quit = おわる
import-title = ボードをひらく
import-note = ボードのファイルや、Simon Tatham版Same GameのゲームID・セーブを開けます。ここにファイルをドロップしてもOKです。

size-small = 小
size-normal = 中
size-large = 大
size-huge = 特大
size-giant = 巨大
size-contest = 上級
rows = たて
columns = よこ
colors = 色の数
boards = ボード
boards-clearable = 全消しできる
boards-random = ランダム
deal = ボードNo.
seed = ボードNo.
seed-any = おまかせ
seed-explained = 番号と設定が同じなら、同じボードになります：{ $options }
players = プレイヤー
seat-person = 人
seat-gentle = のんびりロボ
seat-easy = よわいロボ
seat-normal = ふつうのロボ
seat-perfect = かんぺきロボ
seats-advice = プレイヤーをおすと、ロボに交代します。
deck = デッキ
deck-fills = このデッキは{ $pairs }ペアなので、場は{ $table }になります。
cards-begin = スタート時
begin-covered = うら向き
begin-shown = 先に見る
found-pairs = そろったペア
pairs-stay = のこす
pairs-leave = どける
decks-title = デッキ
deck-pictures = ぜんぶの絵
deck-animals = どうぶつ
deck-food = たべもの
deck-things = いろいろ
deck-numbers = すうじ
deck-letters = ABC
deck-dots = ドット
deck-sums = けいさん
deck-arithmetic = + − × ÷
deck-names = 名前…
deck-names-in = 名前: { $language }
deck-names-advice = 絵と、この言語での名前を合わせます。
deck-suits-words = 単語に合わせて並べます。最大{ $pairs }ペア。
deck-paste = 単語を貼る
own-deck-advice = 1行に2語のリストや、自分の写真も使えます。
preview-strike = ペアを押すと外せます。
deck-photos = 自分の写真…
deck-words = 自分のことば…
unfinished-games = とちゅうのゲーム
player-total = { $count }人
daily-of = デイリー { $date }
mini-of = ミニ { $date }
level-number = レベル{ $number }
retry-name = リトライ
keypad-range = { $low }から{ $high }まで
cancel = やめる
erase = 消す
done = OK
delete = 消す
keep = のこす
delete-title = 消しますか？
delete-game-warning = このゲームは元にもどせません。
delete-deck-warning = もどすには、元のファイルかバックアップがいります。
delete-used-deck-warning = とちゅうのゲームがこのデッキを使っています。つづきは絵のカードになります。

classic-title = クラシック
score = スコア
high-score = ベスト
new-record = 新きろく
time-left = タイム
tiles-left = のこりコマ
classic-advice = { $seconds }秒以内に消さないと、{ $points }点へります。
time-ran-out = 消さずに{ $seconds }秒たつごとに、{ $points }点へります。
best-at-this-size = このサイズのベスト：{ $points }
high-score-beaten = ハイスコア更新！
paused = ポーズ中
clock-is-stopped = 時間は止まっています。
board-cleared = 全消し！
game-over = ゲームオーバー
ended-with-high-score = ★ ハイスコア更新 ★
ended-below-high-score = ★ ハイスコア更新：{ $points } ★
ended-best-at-size = ★ このサイズの自己ベスト ★
ended-cleared = コマをすべて消しました。
ended-stuck = かたまりがありません。
moves-made = 手数
tiles-left-over = のこりコマ
time-taken = タイム

puzzle-title = パズル
daily-title = デイリー
mini-title = ミニ
rival = ライバル
hint-move = どこ？
to-calendar = 日づけ
seed-is = No.{ $seed }
random-seed-is = ランダム { $seed }
imported-board = 読みこんだボード
score-by = スコア ({ $scoring })
target = ターゲット
optimal = ベスト解
undo = もどす
redo = すすめる
hint = ヒント
verdict = 全消し?
rewind = まき戻し
more-actions = その他
menu-title = その他
menu-verdict = まだ全消しできる？
menu-rewind = 全消しできる所へ
menu-redo = もどした手をすすめる
menu-last-game = 前のゲームをひらく
start-over = やり直す
share = 友だちにおくる
share-result = シェア
files = コピー・ひらく・保存
files-title = コピー・ひらく・保存
copy-board = ボードをコピー
export-game = ゲームを保存
files-note = コピーしたボードは、Simon Tatham版Same Gameでも開けます。
coach-opening = 1色をのこして大きなかたまりにし、全消しをねらおう。
coach-board-had-help = このボードはサポートを使ったので、何度でもサポートありです。
coach-standing = 今あるかたまりで{ $points }点分。もっと大きく育てよう！
coach-rival = 友だちは{ $points }点。こえられるかな？
coach-helped-rival = 友だちはサポートありで{ $points }点。こえられるかな？
plan-save = { $color }をのこそう。しるしのコマは{ $tiles }コのかたまりにできます。
plan-save-two = { $color }と{ $other }をのこそう。しるしのコマは{ $tiles }コと{ $more }コのかたまりにできます。
plan-save-marked = まずは{ $color }から。しるしのコマはのこすと{ $tiles }コのかたまりにできます。
plan-cash-in = 今が消しどき！ { $color }が{ $tiles }コつながりました。
plan-start-with = まずは{ $color }から。
coach-thinking = 考え中…
coach-hint = わくのかたまりを消そう。{ $points }点までねらえます。
coach-yes = はい、まだ全消しできます。
coach-no = いいえ、全消しはできません。
coach-unknown = まだわかりません。もう一度きくと、もっと長くさがします。
coach-no-move = このボードには消せるコマがありません。
coach-game-over = どこで点をのがしたか「おさらい」で見よう。
coach-rewinding = 全消しできる最後の場面をさがしています…
rewind-not-needed = まだ全消しできるので、このままつづけよう。
rewound-proven = { $moves }手もどりました。全消しできる最後の場面です。
rewound = { $moves }手もどりました。全消しの手順が見つかった最後の場面です。
rewind-impossible = はじめから全消しできないボードです。
rewind-failed = 全消しできる場面は見つかりませんでした。
solver-beaten = AIに勝ちました！
no-moves-left = もう消せません
group-points = かたまり
clearing-bonus = 全消しボーナス
tiles-remaining = のこり{ $tiles }コ
total = 合計
no-medal = メダルなし
bronze = 銅メダル
silver = 銀メダル
gold = 金メダル
champion = チャンピオン
bronze-at = 銅ライン
silver-at = 銀ライン
gold-at = 金ライン
best-possible = ベスト解
target-was = ターゲット
daily-streak = れんぞく日数
biggest-popped = 最大のかたまり
rival-beaten = 勝ち！ 友だちのスコア
rival-ahead = 友だちのスコア
with-help = サポートありでプレイ

level-heading = ぼうけん
level-of = レベル { $number }/{ $levels }
retry-title = リトライ
retry-subtitle = おさらいから
moves-so-far = 手数
biggest-so-far = 最大のかたまり
tiles-to-go = のこりコマ
goal-clear = 全消ししよう。
goal-clear-brief = 全消し
goal-clear-in = { $moves }手以内で全消ししよう。
goal-clear-and-score = { $points }点以上で全消ししよう。
goal-group = { $tiles }コまとめて消そう。
goal-score = { $points }点とろう。
lesson-pop = 同じ色のコマが2コ以上つながると消せます。
lesson-tiles-fall = コマがおちて、新しいかたまりに。
lesson-big-groups = 大きいほど高得点。つなげてから消そう！
lesson-order = ここからは、消す順番が大切。
lesson-fall = 間のコマを消すと、おちてつながります。
lesson-close = 空いた列は、左につまります。
lesson-never-one = どの色も、1コだけにならないように。
lesson-save-one = 1色だけ、ぜんぶつながるまでのこそう。
lesson-save-two = 2色をいっしょにあつめよう。
obstacle-lone-tile = { $color }が1コだけなので、全消しできません。もどそう！
obstacle-no-moves = 手数オーバーです。もどそう！
obstacle-too-few = { $tiles }コのこっている色がありません。もどそう！
coach-no-star = ここからは星をとれません。もどすか、やり直そう。
coach-hint-stars = わくのかたまりを消そう。星{ $stars }つをねらえます。
coach-hint-goal = わくのかたまりを消そう。目標にとどきます。
coach-better-move = もっとよい手をわくでかこみました。
coach-all-stars = やったね！ あとは最後まで消そう。
coach-well-done = おみごと！
restart = やり直す
try-again = リトライ
to-map = マップ
next-level = 次のレベル
skip-level = スキップ
level-won = おみごと！
level-perfect = かんぺき！
goal-reached = やったね！
goal-missed = もう少し！
goal-was = 目標：{ $goal }
next-star = 星をもう1つ：{ $goal }

review = おさらい
review-title = おさらい
review-waiting = ゲームをしらべています
move = 手数
move-cost = のがした点
next-mistake = 次のミス
watch-solver = AIのお手本
play-on = つづける
film = GIF
save-film = GIFで保存
step-back = 前へ
step-on = 次へ
replay-title = リプレイ
solver-title = お手本
points = スコア
speed = はやさ×{ $times }
replay-ends-with = 消した分の合計は{ $points }点です。
study = 研究
study-board = このボードを研究
try-again-here = ここからリトライ
mistake-short = ミス
watch-short = お手本
review-totals = あなたの手では{ $score }点。見つけたベストは{ $best }点です。
review-no-moves = おさらいする手がまだありません。
review-from-move = コメントは{ $number }手目からです。
with-hints = { $text }ヒントを使いました。
with-penalty = { $text }時間切れで{ $points }点へりました。
review-yours = あなた
review-better = おすすめ
review-good-move = あなたの手
review-after = あなたの手のあと
review-lost-group = あと：のがしたかたまり
review-leftovers = あと：のこるコマ
review-board-after = この手のあとのボード
review-no-better = いい手です。もっとよい手は見つかりませんでした。
review-flawless = おみごと！ もっとよい手は見つかりませんでした。

reason-strands = { $color }が1コだけのこるので、全消しできなくなります。
reason-unclearable = 全消しできるボードでしたが、この手でできなくなります。
reason-no-clear-found = 全消しできるボードでしたが、この手のあとは手順が見つかりませんでした。
reason-more-leftovers = 見つけたベストの手順では、のこりが{ $from ->
        [0] なし
       *[other] { $from }コ
    }から{ $to }コにふえます。
reason-costlier-leftovers = 見つけたベストの手順では、のこりコマの減点が{ $from }から{ $to }にふえます。
reason-spends-early = { $color }を消すのが早すぎます。見つけた{ $color }の最大のかたまりは{ $from }コから{ $to }コにへります。
reason-splits = { $color }がばらけます。見つけた{ $color }の最大のかたまりは{ $from }コから{ $to }コにへります。
reason-other-color = { $color }{ $from }コのかたまりをのがします。このあと見つけた最大は{ $other }{ $to }コです。
reason-smaller-groups = { $color }のかたまりが小さくなります。見つけた手順では{ $from }点から{ $to }点にへります。

map-meadow = ふうせんの野原
map-meadow-idea = かたまりは大きく消そう。
map-falls = こはくのたき
map-falls-idea = コマをおとしてつなげよう。
map-canyon = はしらの谷
map-canyon-idea = 列を空けて、すきまをつめよう。
map-snowfield = ペンギンみさき
map-snowfield-idea = どの色も1コだけにしないで。
map-cave = 水晶のどうくつ
map-cave-idea = 1色を最後までのこそう。
map-sea = ふたご月の海
map-sea-idea = 2色をいっしょにのこそう。
map-previous = 前のエリア
map-next = 次のエリア
map-play = レベル{ $level }であそぶ
map-stars = { $stars }/{ $most }
map-finished = ぼうけんをやりとげました！

calendar-title = デイリー
calendar-streak = { $days ->
        [0] 毎日つづけよう
       *[other] { $days }日れんぞく
    }
calendar-month-name = { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
calendar-weekday = { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
calendar-month = { $year }年{ $month }
calendar-date = { $year }年{ $month }{ $day }日
calendar-date-today = 今日 { $month }{ $day }日
calendar-today = 今日
earlier-month = 前の月
later-month = 次の月
calendar-board = ビッグ
calendar-mini = ミニ
calendar-board-pitch = みんな同じボード
calendar-mini-pitch = 2分くらい
calendar-go-on = つづける
calendar-finished = プレイずみ
calendar-helped = サポートあり
calendar-result-helped = { $result }、サポートあり
calendar-both-results = { $first }。{ $second }
calendar-day-results = { $date }。ビッグ：{ $board }。ミニ：{ $mini }。
calendar-not-finished = 未完了
calendar-share = シェア
medal-and-points = { $medal ->
        [gold] 金、{ $points }
        [silver] 銀、{ $points }
        [bronze] 銅、{ $points }
       *[none] { $points }
    }

sharing-title = シェア
sharing-daily = Pairfall デイリー { $date }
sharing-mini = Pairfall ミニ { $date }
sharing-level = Pairfall ぼうけん レベル{ $number }
sharing-puzzle = Pairfall { $board }
sharing-cleared = { $result }、全消し
sharing-unaided = 最大のかたまり{ $tiles }コ、サポートなし
sharing-helped = 最大のかたまり{ $tiles }コ、サポートあり
sharing-without-help = サポートなし
sharing-with-help = サポートあり
sharing-invitation = あそんでみて！
sharing-picture = 最初の手から最後の手までの、かたまりの大きさ
sharing-code = このボードのコード
sharing-code-note = Pairfallにペーストすると、同じボードが開きます。
sharing-link-note = 友だちには、同じボードへのリンクがとどきます。
sharing-copy = コピー
sharing-send = おくる
sharing-copied = コピーしました。チャットにペーストしてください。
sharing-sent = メッセージをわたしました。

memory-title = 神経衰弱
pairs-left = のこりペア
player-fox = キツネ
player-monster = モンスター
player-dino = ダイノ
player-lion = ライオン
player-robot = ロボ
player-numbered-robot = ロボ{ $number }号
picture-on-color = { $color }のカードの{ $picture }（{ $number }）
card-of-dots = ドット{ $dots }コ
card-of-photo = 写真{ $number }
blank-card = 白紙
memory-advice = { $turns ->
        [0] カードを2まいめくろう。
       *[other] ここまで{ $turns }ターン。
    }
preview-advice = よく見てね！ おぼえたらカードをおそう。
preview-look-alikes = 同じ番号の写真は似ています。押すと外せます。
preview-like = 似た写真、グループ{ $number }
preview-nothing-left-out = 除外したものはありません。
preview-front = 表
preview-back = 裏
preview-separator = 区切り
preview-first-line = 1行目
preview-encoding = 文字コード
first-line-heading = 見出し
first-line-pair = ペア
separator-tab = タブ
separator-space = スペース
whose-turn = { $player }のばん
one-card-up = { $place }：{ $face }。もう1まいはどこ？
cards-missed = はずれ：{ $first }と{ $second }
cards-matched = そろった！ あと{ $pairs }ペア。
goes-again = そろった！ もう一回{ $player }のばん。
own-deck-gone = 保存したデッキがなくなったので、絵のカードを使います。
every-pair-found = ぜんぶそろいました！
ladder = はしご
rung-number = はしご { $number }だん目
next-rung = つぎへ
to-home = ホーム
celebration = 王冠をかぶった勝者
well-done = おみごと！
a-draw = ひきわけ！
you-win = 勝った！
player-wins = { $player }の勝ち！
details = くわしく
details-title = 今回のけっか
preview-unranked = 先にカードを見たゲームは、ランキングに入りません。
player-analysis = { $player }：{ $pairs }ペア、うっかりミス{ $misses }回
stars-explained = 星は、ふせげたはずのうっかりミスの数で決まります。{ $three }回までなら星3つ、{ $two }回までなら星2つです。
turns-taken = ターン数
perfect-turns = すべておぼえた場合の平均
avoidable-misses = うっかりミス
flawless-and-lucky = ノーミス！ 運も味方しました。
flawless-but-unlucky = ノーミス！ あとは運がなかっただけ。
lucky-despite-slips = ミスを運でカバーしました。
slips-cost-turns = ミスのたびに1ターンと1点のロスです。

picture-cat = ネコ
picture-fish = さかな
picture-butterfly = チョウ
picture-duck = アヒル
picture-frog = カエル
picture-snail = カタツムリ
picture-penguin = ペンギン
picture-dog = イヌ
picture-pig = ブタ
picture-rabbit = ウサギ
picture-elephant = ゾウ
picture-owl = フクロウ
picture-bee = ハチ
picture-ladybug = テントウムシ
picture-turtle = カメ
picture-crab = カニ
picture-octopus = タコ
picture-whale = クジラ
picture-giraffe = キリン
picture-cow = ウシ
picture-panda = パンダ
picture-monkey = サル
picture-snake = ヘビ
picture-chicken = ニワトリ

picture-apple = りんご
picture-grapes = ぶどう
picture-ice-cream = アイス
picture-mushroom = きのこ
picture-banana = バナナ
picture-carrot = にんじん
picture-strawberry = いちご
picture-watermelon = すいか
picture-cherries = さくらんぼ
picture-pear = 洋なし
picture-pineapple = パイナップル
picture-orange = みかん
picture-pizza = ピザ
picture-burger = ハンバーガー
picture-cake = ケーキ
picture-cookie = クッキー
picture-donut = ドーナツ
picture-cheese = チーズ
picture-egg = たまご
picture-lollipop = ペロペロキャンディ
picture-corn = とうもろこし
picture-broccoli = ブロッコリー
picture-fries = ポテト
picture-candy = あめ

picture-car = くるま
picture-boat = ふね
picture-rocket = ロケット
picture-train = れっしゃ
picture-airplane = ひこうき
picture-bus = バス
picture-star = 星
picture-moon = 月
picture-sun = たいよう
picture-rainbow = にじ
picture-tree = 木
picture-flower = 花
picture-house = いえ
picture-key = かぎ
picture-umbrella = かさ
picture-heart = ハート
picture-ghost = おばけ
picture-crown = おうかん
picture-balloon = ふうせん
picture-ball = ボール
picture-present = プレゼント
picture-snowman = ゆきだるま
picture-clock = とけい
picture-scissors = はさみ

own-deck-photos = 自分の写真
own-deck-words = 自分のことば
own-deck-caption = { $name } ({ $pairs })
own-deck-reading = 写真を読みこみ中…
own-deck-skipped = { $reason }これは使いません。
own-deck-not-saved = デッキ「{ $name }」を保存できません：{ $cause }。ゲームをとじるまでは使えます。
own-deck-few-photos = { $name }：デッキには別々の写真（PNGかJPEG）が{ $least }まい以上必要ですが、{ $count ->
        [0] 1まいもありません
       *[other] { $count }まいしかありません
    }。
own-deck-few-words = { $name }：デッキには「いぬ, dog」のような行が{ $least }行以上必要ですが、{ $count ->
        [0] 1行もありません
       *[other] { $count }行しかありません
    }。
own-deck-few-because = { $few }{ $reason }
window-photos-title = 写真のフォルダーをえらぶ
window-words-title = ことばを2列に書いたファイルをえらぶ
window-no-deck-dialog = ファイルをえらぶ画面を出せません。写真のフォルダーか、ことばのファイルをウィンドウにドロップしてください。
browser-no-photo-reader = 写真を読む機能をロードできませんでした。再読みこみして、もう一度おためしください。

photo-other-format = { $name }はPNGやJPEGではありません。
photo-is-folder = { $name }はフォルダーの中のフォルダーです。
photo-broken = { $name }はこわれているか、不完全です。
photo-unreadable = { $name }を読めません：{ $cause }。
photo-many-bytes = { $name }は上限の{ $most } MiBをこえています。
photo-many-pixels = { $name }は{ $width }×{ $height }で、上限の{ $most }メガピクセルをこえています。
photo-repeated = { $name }は{ $twin }と同じに見えます。
photos-no-room = デッキの写真は{ $most }まいまでなので、名前順で最後の{ $count }件は読みこみませんでした。

words-not-text = { $name }はテキストファイルではありません。CSVかテキストで保存してください。
words-other-encoding = { $name }はUTF-8ではありません。文字コードを選んでください。
words-split-at-spaces = ほかに区切りがないので、各行をスペースで分けました。
words-heading = { $line }行目は見出しとみなしました。
words-comment = { $line }行目はコメントのように始まっています。使うには、最初のことばを " でかこんでください。
words-none = { $line }行目の2つの列には単語がありません。
words-other-script = { $line }行目の文字({ $script })はカードに表示できません。
words-other-format = { $name }は{ $format }形式です。CSVかテキストで書き出してください。
words-one-long-line = { $name }には1 MiBを超える行があります。
words-cut = { $line }行目からは読んでいません。上限は{ $most }行または1 MiBです。
words-columns-taken = { $first }列目と{ $second }列目だけを使います。
words-numbering = 単語の前の数字は番号とみなしました。
words-no-column = { $count }列の中に{ $column }という列はありません。
words-same-column = 別々の列を選んでください。
words-all-shared = 同じ単語のあるペアは1つと数えます。
words-too-many-to-send = このデッキはリンクには大きすぎます。ファイルを送ってください。
words-link-too-long = そのリンクは上限の{ $most }文字を超えています。
words-link-damaged = リンクの単語が壊れているか、途中で切れています。もう一度送ってもらってください。
photo-similar = { $name }は{ $twin }とよく似ています。
word-pair = { $front } - { $back }
words-missed = 次はこの単語から出ます:
send-deck = この単語を送る
sharing-deck = Pairfallで遊べる単語: { $name } ({ $pairs })
preview-pairs = ペア { $count }
preview-left-out = 除外 { $count }
preview-format = 調整
words-no-partner = { $line }行目は、{ $word }のあとに2列目がありません。
words-many-columns = { $line }行目は{ $usual }列ではなく{ $count }列あります。
words-no-glyph = { $line }行目にフォントにない文字があります：{ $code }（{ $character }）。
words-too-long = { $line }行目の{ $word }は長すぎてカードに入りません。
words-repeated = { $line }行目は{ $first }行目と同じです。

records-title = きろく
smaller = 小さいボード
larger = 大きいボード
watch = 見る
no-records = 最後まであそぶと、ここにのこります。
no-ranked-games = ランキングに入るゲームはまだありません。
share-and-score = { $percent }% ({ $points })
record-tiles = { $tiles ->
        [0] 全消し
       *[other] のこり{ $tiles }
    }
record-turns = { $turns }ターン
record-hints = ヒント
record-undo = もどす
board-totals = プレイ{ $played }回、全消し{ $cleared }回。
puzzle-totals = プレイ{ $played }回、全消し{ $cleared }回。デイリー{ $days }日れんぞく。順位はターゲットに対する割合で決まります。
memory-totals = プレイ{ $played }回。順位は1人プレイのみ。

settings-title = せってい
language = 言語
sound = サウンド
sound-on = オン
sound-muted = オフ
volume = 音量
palette = カラー
palette-default = ノーマル
palette-high-contrast = くっきり
palette-handheld = レトロ
motion = うごき
motion-full = ふつう
motion-reduced = ひかえめ
viewing-time = はずれカードを見る時間
display = 画面
in-a-window = ウィンドウ
fullscreen = 全画面
scaling = 拡大
scaling-fit = フィット
scaling-whole = 整数倍
scanlines = 走査線
scanlines-off = オフ
scanlines-on = オン

help-title = あそびかた
mute = 音オフ
unmute = 音オン
screenshot = スクショ
help-groups = 2コ以上つながった同じ色のコマを消します。上のコマは下におち、空いた列は左につまります。かたまりが大きいほど高得点：
help-clock = もち時間は1手5秒。時間切れになると20点へり、また5秒から始まります。
help-classic-end = かたまりがなくなると、おしまいです。
help-classic-keys = Rで新しいボード、Lで前のボード、Pでポーズ。
help-ending = 全消しで+1000点。のこったコマは色ごとに、2コまでは減点なし、3コで1点、5コで9点、10コで64点の減点です。
help-ending-bonus = 全消しで+1000点。のこったコマの減点はありません。
help-ending-plain = 点になるのはかたまりだけ。のこったコマの減点はありません。
help-coach = バーはメダルまでの道のりです。ぬりつぶしはとった点、しまもようは今あるかたまりの点。「ヒント」はまず考え方を、次に消す場所を教えます。ゲームのあとは「おさらい」でミスがわかります。
help-aid = ヒント、全消しのチェック、まき戻し、おさらいはサポートです。そのボードでは、やり直してもサポートありのままです。その記録にはしるしがつき、サポートなしの記録は消えません。
help-stars = レベルの目標は3つ。前から順にクリアした分だけ星がもらえます。「もどす」と「やり直す」は自由に使えます。
help-level-aid = サポートありの星でも、次のレベルに進めます。レベル1から3のヒントは自由に使えます。
help-retry = おさらいの場面から、1つの目標をめざします。記録にはのこらないので、ヒントも自由に使えます。
help-replay = バーを動かすと、どの手にもうつれます。そこからつづけると、サポートありになります。
help-review = その手で、見つけたベストの点がどれだけへったかがわかります。グラフをおすと、その手にうつります。
help-puzzle-keys = 矢印キーでカーソルを動かし、Enterでかたまりを消します。Tabでボタンにうつります。
help-tiles-touch = おしてかたまりを見て、すべらせてえらび、はなすと消えます。ボードの外ではなせばキャンセル。2本指でズームできます。
help-cards = カードは2まいで1ペア。1ターンに2まいめくり、そろえば自分のもの、はずれならうらにもどります。
help-memory-points = 1人のときは、ペアで+5点、はずれで-1点です。
help-misses = はずれがうらにもどる前でも、次をめくれます。カードが奇数のときは、どれともそろわない白紙が1まい入ります。
help-opponents = 対戦では、そろえばもう一回めくれて、ペアがいちばん多い人の勝ち。ロボが知っているのは、あなたも見たカードだけです。
help-ladder = すべてそろえると星が1つもらえて、次に進めます。ふせげたはずのミスが少ないと、星は3つまでふえます。
help-words = ペアの2枚は裏の柄がちがいます。相手を見たのにまちがえた単語は、次のゲームにも出ます。
help-memory-keys = 矢印キーでカーソルを動かし、Enterでカードをめくります。Rで新しいゲーム。
help-cards-touch = 場が広いときは、タップでズーム、ドラッグで移動。2本指でもズームできます。

file-is-newer = { $name }は新しいPairfallのファイルなので、更新せずそのままにします。
file-is-unreadable = { $name }を読めません：{ $cause }。そのままにして、あとでまた保存をためします。
file-is-damaged = { $name }はこわれています（{ $cause }）。そのままにします。
file-is-set-aside = { $name }はこわれていました（{ $cause }）。{ $copy }としてのこしてあります。
file-is-repaired = { $name }がこわれていました（{ $cause }）。最後の無事なコピーを使い、元のファイルは{ $copy }としてのこしてあります。
cannot-save-in = { $place }に保存できません：{ $cause }。ゲームはつづけられます。
files-are-restored = { $place }からファイルが消えていたので、保存し直しました。
file-too-large = { $name }は上限の80 MiBをこえています。
this-browser = このブラウザ
storage-is-full = 空きがありません
storage-is-denied = アクセスできません
folder-is-held = べつのウィンドウが使っています
folder-is-a-file = { $name }はフォルダではなくファイルです
folder-is-a-dead-link = { $name }のリンク先がありません

backup = バックアップ
save-backup = 保存
restore-backup = 復元
backup-restored = バックアップを今のデータと合わせました。
backup-is-newer = { $name }は新しいPairfallのものです。何も変更していません。
backup-is-damaged = バックアップ{ $name }はこわれています（{ $cause }）。何も変更していません。
bad-link = このリンクは開けません：{ $cause }。
bad-link-date = { $date }は2026-03-14のような日付ではありません

browser-cannot-copy = このブラウザーでは、ゲームからコピーできません。
browser-cannot-paste = このブラウザーでは、ゲームからクリップボードを読めません。ブラウザーのメニューかキーでペーストしてください。
browser-no-solver = コーチをロードできませんでした。コーチなしでつづけられます。
browser-no-language = その言語をロードできませんでした。接続をたしかめて、もう一度おためしください。
browser-no-glyphs = この単語の文字を読み込めませんでした。接続を確認してください。
browser-update-ready = 新しいバージョンがあります。次にゲームを開くと切りかわります。

page-loading = 読み込み中…
page-unsupported = このブラウザーではPairfallを実行できません。必要なWebAssemblyが、使えないか、無効になっているか、古すぎます。
page-not-loaded = Pairfallを読み込めませんでした。接続を確かめて、もう一度お試しください。
page-crashed = エラーのためPairfallが停止しました。保存したゲームと記録は残っています。
page-reload = 再読み込み

console-instead-of-window = ディスプレイがないため、このコンソールで神経衰弱を始めます
console-welcome = 神経衰弱、{ $rows }×{ $columns }。{ "A1 B2" } のようにカードを2枚、または { "help" } と入力してください。
console-help =
    同じ数字のカードが2枚ずつあります。1ターンに2枚めくり、そろえば+5点で
    表のまま、はずれなら-1点で裏に戻ります。
    列は英字、行は数字です。次の入力はどれも同じ意味です：
    { "    B3 C4     b3,c4     3B; 4C     B 3, C 4     3 2, 4 3" }  （行、列）
    1行に1枚ずつ入力すると、1枚目を見てから2枚目を選べます。
    その他：{ "board" }、{ "help" }、{ "quit" }
console-ask-turn = あなたの番
console-player = プレイヤー{ $number }
console-computer = プレイヤー{ $number }（コンピューター）
console-ask-player = { $player }
console-ask-player-after-miss = { $player }（Enterで裏に戻す）
console-ask-computer = Enterで{ $player }がめくります
console-whose-turn = 手番：{ $player }
console-pairs = ペア：{ $pairs }
console-wins = { $player }の勝ちです。
console-draw = 引き分けです。
console-final-pairs = 最終スコア：{ $pairs }（ペア）
console-ask-second-card = 2枚目
console-ask-after-miss = 次のターン（Enterで裏に戻す）
console-rows-hidden = { $first }～{ $last }行目は省略
console-card = { $card } = { $number }
console-blank-card = { $card } = 白紙
console-turn = { $first }、{ $second }：{ $verdict }
console-match = あたり
console-no-match = はずれ
console-score = スコア：{ $points }
console-finished = 全部そろいました。ターン数：{ $turns }（すべて覚えた場合の平均は{ $perfect }）
console-avoidable = うっかりミス：{ $misses }
console-stopped = 中断しました。ターン数：{ $turns }、残りペア：{ $pairs }
console-final-score = 最終スコア：{ $points }
console-mistake = { $label }{ $cause }。
console-error = エラー：
console-line-too-long = 行が長すぎます
console-too-many-cards = 1ターンにめくれるのは2枚だけです
console-not-a-card = { $entry }はカードではありません。{ "B3 C4" } のように2枚、または { "help" } と入力してください
console-off-board = そのカードは場の外です。場は{ "A1" }から{ $last }までです
console-face-up = { $card }はもう表になっています
console-same-card = 同じカード{ $card }を2回指定しています
console-one-more-card = { $card }はもう表なので、あと1枚だけ指定してください

window-gpu-failed = GPUでエラーが起きたため、GPUなしで表示します。
copied = ボードをコピーしました。
cannot-copy = コピーできません：{ $cause }
nothing-to-paste = ペーストするテキストがありません。
reader-remark = このテキストについて：{ $remark }。
reader-more-remarks = ほかに{ $count }か所、読みとばしたり推測したりしました。
moves-need-a-board = これは手順です。先にそのボードをパズルで開いてから、読みこんでください。
moves-do-not-fit = この手順はボードに合いません：{ $cause }
not-a-board = ボードとして読めません：{ $cause }
window-open-title = ボードかバックアップを開く
window-no-dialog = ファイルをえらぶ画面を出せません。ウィンドウにファイルをドロップするか、ボードをペーストしてください。
cannot-open = { $name }：{ $cause }
window-saved = { $place }を保存しました
window-saved-with-moves = { $place }と手順を保存しました
cannot-save = 保存できません：{ $cause }

at-line = { $line }行目：{ $cause }
too-many-rows = 行の数は1～{ $most }です。{ $count }にはできません
too-many-columns = 列の数は1～{ $most }です。{ $count }にはできません
too-many-colors = 色の数は1～{ $most }です。{ $count }にはできません
not-clearable = 消すにはコマが2コ以上必要なので、1×1のボードは全消しできません
move-off-board = { $number }手目：列{ $column }、行{ $row }はボードの外です
move-on-nothing = { $number }手目：列{ $column }、行{ $row }にコマがありません
move-on-lone-tile = { $number }手目：列{ $column }、行{ $row }のコマのとなりに同じ色がありません
input-too-large = 入力が上限の1 MiBをこえています
file-kind-png = PNG画像
file-kind-jpeg = JPEG画像
file-kind-gif = GIF画像
file-kind-pdf = PDF文書
file-kind-zip = 表計算ブックかzipファイル
file-kind-numpy = numpy配列
file-kind-binary = 何らかのバイナリファイル
not-text = これはテキストではなく{ $kind }です。テキストかCSVで保存してください
sgbust-cell-count = このsgbustのバイナリボードには{ $needed }マス必要ですが、{ $found }マスあります
sgbust-size = このsgbustのバイナリボードはサイズが合いません：{ $cause }
sgbust-floating = このsgbustのバイナリボードは、空きマスの上にコマがあります
sgbust-least-group = 元のルールでは{ $least }コから消せますが、ここでは2コからです
moves-read-as-board = 手順ファイルのようですが、2列のボードとして読みました
moves-not-board-because = これはボードではなく手順ファイルです（ボードとして読むと：{ $cause }）
moves-not-board = これはボードではなく手順ファイルです
several-boards = ボードが{ $count }面あります
no-such-board = ボードは{ $count }面で、{ $number }番はありません
first-of-several = これは{ $count }面あるボードの1面目です
neither-id-nor-rows = { $text }はゲームIDでもコマの行でもありません
no-file-reader = ファイルを読む機能をロードできませんでした
id-unknown-note = IDの{ $text }は、得点方式でも色の数でもありません
id-text-skipped = ゲームIDの前後のテキストを読みとばしました：{ $text }
json-broken = JSONがこわれています：{ $cause }
json-mixed = このJSONにはオブジェクトとほかの値がまざっています
json-keys-skipped = "{ $key }"を読み、{ $others }は読みとばしました
json-no-board = このJSONには"board"がありません
json-no-moves = このJSONには"moves"がありません
json-codingame = これはCodinGameのテストケースです
no-board = ボードがありません
json-within = "{ $key }"内：{ $cause }
json-several-games = このJSONには{ $count }ゲーム分の手順があります。1つにしてください
link-bad-size = サイズ{ $text }は{ $example }の形式ではありません
link-too-long = 上限の64 KiBをこえています
link-no-seed = ボード番号がありません
link-unknown-part = { $text }はデイリーでも、ボード番号でも、ゲームIDでもありません
link-bad-seed = ボード番号{ $text }は0以上の整数ではありません
link-unknown-game = { $text }というゲームはありません
link-no-day = リンクに日付がありません。#daily=2026-03-14のように付けてください
link-no-board = リンクにゲームIDもボード番号もありません
id-only-seed = このIDには乱数シードしかありません。Game > Specificから完全なIDをコピーしてください
id-bad-form = { $text }は15x10c3s2の形式ではありません
id-bad-scoring = 得点方式はs1かs2です。s{ $number }は使えません
id-bad-color = { $text }は0～{ $most }の色ではありません
id-value-count = { $columns }x{ $rows }のIDには値が{ $needed }コ必要ですが、{ $found }コあります
id-floating = 列{ $column }、行{ $row }のコマが空きマスの上にういています
save-bad-record = このレコードは途中で切れているか、書かれた長さと合いません
save-lacks-record = セーブに{ $key }レコードがありません
save-other-game = これはSame Gameではなく{ $text }のセーブです
save-bad-position = 場面{ $text }は、保存された{ $count }件の中にありません
save-bad-move = { $number }手目が、ちょうど1つのかたまりになっていません
decimal-commas = カンマを小数点として読みました
no-moves = 手順がありません
moves-table-columns = この表からは「列」と「行」の値だけを読みました
moves-line-skipped = { $text }は手ではないので、読みとばしました
moves-numbers-skipped = 手の通し番号を読みとばしました
moves-rest-skipped = ここから先、手のあとにつづく部分を読みとばしました：{ $text }
moves-stray-number = { $number }は手でも、その下の手数でもありません
moves-count = { $number }を手数とみなしました
not-a-move = { $text }は手ではありません。列と行を、どちらも0から数えて書いてください
counted-row-first = 行が先
counted-from-top = 行は上から
counted-from-one = 1始まり
counted-as-usual = 列・行の順、0始まり、行は下から
both = { $first }、{ $second }
either = { $first }／{ $second }
move-outside = { $number }手目はボードの外です
moves-legal-otherwise = { $cause }。「{ $ways }」として読めば、すべての手が成立します
moves-read-otherwise = 手順は「{ $way }」でのみ成立するので、そのように読みました
line-counts-boards = { $text }をボードの数とみなしました
grid-goes-on = 空行の上と下で行数がちがうので、同じボードのつづきとみなしました
lists-code-skipped = リストの前後のコードを読みとばしました：{ $text }
lists-too-deep = リストの入れ子が深すぎます
lists-stray-bracket = この{ $bracket }に対応する開きかっこがありません
lists-stray-text = 行の間に{ $text }があります
lists-uneven = このリストは、前のリストと入れ子の深さがちがいます
lists-unclosed = このリストはとじられていません
grid-labels-skipped = 行頭のラベルを読みとばしました
grid-marks-skipped = 行頭の記号を読みとばしました
line-holds-rows = { $text }を{ $count }行として読みました
line-is-comment = { $text }は行と同じはばですが、コメントとみなしました
grid-spaces-empty = スペースを空きマスとして読みました
grid-too-tall = ボードは{ $most }行までです
line-is-no-row = { $text }はコマの行ではないので、読みとばしました
line-labels-columns = { $text }は列のラベルなので、読みとばしました
line-is-size = { $text }をサイズとみなしました
line-is-heading = { $text }を見出しとみなしました
line-skipped = { $text }を読みとばしました
line-may-be-heading = { $text }をコマの行として読みましたが、見出しかもしれません
line-may-be-size = { $text }はサイズとも、いちばん上の行とも読めます
column-may-be-labels = 最初の列をコマとして読みましたが、行のラベルかもしれません
column-is-labels = 最初の列をラベルとみなしました
grid-other-size = サイズ{ $text }が、その下の{ $rows }行{ $columns }列と合いません
not-a-tile = { $text }はコマではありません。数字か英字を使い、空きマスは「.」にしてください
tile-is-undecoded = コマの文字コードを正しく判別できません。UTF-8で保存してください
grid-odd-row = この行は{ $width }マスですが、ほかの行は{ $usual }マスです
grid-many-colors = ボードの色が{ $most }色をこえています
symbol-is-empty = { $text }を空きマスとして読みました
symbol-is-color = { $text }を色として読みました
symbol-may-be-empty = { $text }を色として読みましたが、ほかのコマの上か右にしかありません
symbol-is-one-tile = { $text }を1コのコマとして読みました
grid-column-closed = 空いていた{ $column }列目をつめました
grid-floating = { $column }列目のコマが空きマスの上にういています
code-is-newer = このシェアコードは新しいPairfallのものです
code-is-damaged = シェアコードがまちがっているか、途中で切れています
code-bad-size = シェアコードのボードサイズが正しくありません：{ $cause }
code-bad-tiles = シェアコードのコマがボードに合いません
code-bad-score = シェアコードのスコアは、そのボードではとれない点数です
code-bad-number = シェアコードに64ビットをこえる数があります
code-bad-date = シェアコードの日付は存在しません
file-has-no-deck = デッキが入っていません
file-is-not-unicode = UTF-8ではありません
file-is-not-plain = 80 MiB以下のふつうのファイルではありません
file-has-impossible-game = ありえないゲームがあります
high-score-many-lines = 2行以上あります
not-a-score = { $text }はスコアではありません
