### Every text that players see or hear. A button's label is usually the message that has the button's id.
### docs/languages.md says how to add a language.

# The language's own name for itself.
language-name = English

## Values

number = { $value }
none = None
unknown-yet = …
list = { $first }, { $second }
sentences = { $first } { $second }
named-value = { $name }: { $value }
move-of = { $number }/{ $moves }
minutes-and-seconds = { $minutes }:{ $seconds }
decimal = { $whole }.{ $tenths }
short-seconds = { $seconds } s
board-size = { $rows } × { $columns }, { $colors ->
        [one] 1 color
       *[other] { $colors } colors
    }
table-size = { $rows } × { $columns }, { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    }
size-and-scoring = { $size }, { $scoring }
# Ways to count points.
scoring-name = { $scoring ->
        [classic] classic
        [plain] plain
        [bonus] bonus
       *[standard] standard
    }
# $points is like "+12".
group-worth = { $tiles } tiles { $points }
group-size = { $tiles } tiles
group-builds = { $tiles } tiles: builds { $size }
pop-huge = HUGE!
pop-giant = COLOSSAL!
pop-clear = CLEAR!
all-pairs = ALL PAIRS!
pairs-in-a-row = { $pairs } IN A ROW!
progress-in-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
progress-in-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
progress-in-pairs = { $pairs ->
        [one] 1 pair left
       *[other] { $pairs } pairs left
    }
# Each stands alone, and as $color in sentences.
color-red = red
color-blue = blue
color-yellow = yellow
color-green = green
color-lilac = lilac
color-orange = orange
color-cyan = cyan
color-white = white
color-brown = brown
color-pink = pink
color-teal = teal
color-violet = violet

## Buttons that several screens have

back = Back
close = Close
home = Home
help = Help
play = Play
pause = Pause
resume = Resume
play-again = Play again
new-board = New board
new-game = New game
last-game = Last game
# These two stand below symbols, five in a row on a phone.
new-board-short = New
last-game-short = Last
zoom = Zoom in
zoom-out = Zoom out
less = Less
more = More
previous-page = Previous page
next-page = Next page
heading-with-page = { $heading } { $page }/{ $pages }
paste-board = Paste a board
open-file = Open a file
sound-is-on = Sound is on.
sound-is-off = Sound is off.

## What is printed on keys

key-space = Space
key-ctrl = Ctrl+{ $key }
key-escape = Esc
key-enter = Enter
key-tab = Tab
key-backspace = Bksp
key-home = Home
key-end = End

## What pictures show. These are not written on the screen.

logo = Pairfall
card-picture = A picture of the game
board = Board of tiles
table = Table of cards
this-turn = The cards of this turn
tiles-by-color = Tiles left of each color
countdown = Time left for this move
medal = Medal
stars = Stars earned
goal-star = The star for this goal
medal-bar = The way to the medals
review-board = The board before the move
review-graph = Best score in reach, move by move
review-progress = Progress of the review
scrubber = Position in the game
palette-sample = The twelve colors
sample-group = A group of tiles

## What only a screen reader says

spoken-keys = The arrow keys move, Enter plays, and Tab goes to the buttons.
# $points is like "9 points", and $left like "12 tiles left".
spoken-group = { $color }, group of { $tiles }, { $points }
spoken-popped = Popped { $tiles } { $color } for { $points }. { $left }.
spoken-lone-tile = { $color }, alone
spoken-empty = empty
spoken-place = column { $column }, row { $row }
spoken-suggested = suggested
spoken-marked = marked
spoken-refused = A tile that is alone cannot be popped.
spoken-goal-met = Star earned: { $goal }
spoken-goal-open = For a star: { $goal }
spoken-face-down = face down
spoken-face-down-back = face down, a back
spoken-face-down-front = face down, a front
spoken-found = found
spoken-pairs = { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    }
spoken-wins = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } so far

## Home

classic = Classic
puzzle = Puzzle
memory = Memory
journey = Journey
daily = Daily
start-here = New here? Learn it in a minute
journey-pitch = 100 puzzles that teach you
journey-stars = { $stars } of { $all } stars
classic-pitch = Pop tiles against the clock
puzzle-pitch = Take your time, with a coach
memory-pitch = Find the pairs
daily-waiting = { $days ->
        [0] The same puzzle for everyone
       *[other] Keep up your { $days }-day streak
    }
daily-done = { $days ->
        [one] Done. Come back tomorrow!
       *[other] Done, { $days } days in a row
    }
daily-mini-left = Big board done. Now the Mini!
daily-board-left = Mini done. Now the big board!
in-progress = In progress: { $progress }
continue = Continue { $game }: { $progress }
set-up = Options
records = Records
settings = Settings
quit = Quit
import-note = A board file, or a game ID or save from Simon Tatham's Same Game. You can also drop a file here.

## A game's options

size-small = Small
size-normal = Normal
size-large = Large
size-huge = Huge
size-giant = Giant
size-contest = Expert
rows = Rows
columns = Columns
colors = Colors
boards = Boards
boards-clearable = Clearable
boards-random = Random
# The number from which a board is dealt.
deal = Board no.
seed = Board number
seed-any = Any number
seed-explained = The same number deals the same board with these options: { $options }.
players = Players
seat-person = Person
seat-gentle = Gentle robot
seat-easy = Easy robot
seat-normal = Normal robot
seat-perfect = Perfect robot
seats-advice = Press a player to seat a robot there.
deck = Deck
deck-fills = This deck has { $pairs } pairs, so the table is { $table }.
cards-begin = At the start
begin-covered = Covered
begin-shown = A look first
found-pairs = Found pairs
pairs-stay = Stay
pairs-leave = Leave
decks-title = DECKS
deck-pictures = All pictures
deck-animals = Animals
deck-food = Food
deck-things = Things
deck-numbers = Numbers
deck-letters = Letters
deck-dots = Dots
deck-sums = Sums
deck-arithmetic = + - × ÷
deck-names = Names…
deck-names-in = Names: { $language }
deck-names-advice = Match each picture with its name in this language.
deck-suits-words = The table will suit the words. Pairs: up to { $pairs }.
deck-paste = Paste words
own-deck-advice = Bring a list with two words a line, or your photos.
preview-strike = Press a pair to strike it.
deck-photos = My photos…
deck-words = My words…
unfinished-games = Unfinished games
player-total = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
daily-of = Daily { $date }
mini-of = Mini { $date }
level-number = Level { $number }
retry-name = Try again
keypad-range = From { $low } to { $high }
cancel = Cancel
erase = Erase
done = Done
delete = Delete
keep = Keep
delete-title = DELETE?
delete-game-warning = Its moves will be gone for good.
delete-deck-warning = To get it back, you will need its files or a backup.
delete-used-deck-warning = An unfinished game uses this deck, and would go on with pictures.

## Classic

classic-title = CLASSIC
# Captions in capitals have little room.
score = SCORE
high-score = HIGH SCORE
new-record = NEW RECORD
time-left = TIME
tiles-left = TILES LEFT
classic-advice = Move within { $seconds } seconds, or lose { $points } points.
time-ran-out = Every { $seconds } seconds without a move costs { $points } points.
best-at-this-size = Your best at this size: { $points }
high-score-beaten = NEW HIGH SCORE!
paused = PAUSED
clock-is-stopped = The clock is stopped.
board-cleared = BOARD CLEARED!
game-over = GAME OVER
ended-with-high-score = ★ New high score ★
ended-below-high-score = ★ New high score: { $points } ★
ended-best-at-size = ★ Your best at this size ★
ended-cleared = Every tile is gone.
ended-stuck = No moves are left.
moves-made = Moves
tiles-left-over = Tiles left
time-taken = Time

## Puzzle

puzzle-title = PUZZLE
daily-title = DAILY
mini-title = MINI
rival = TO BEAT
# A second press of Hint, which shows the move itself.
hint-move = Move?
# Leads back to the calendar.
to-calendar = Days
seed-is = No. { $seed }
random-seed-is = Random { $seed }
imported-board = Imported board
score-by = SCORE ({ $scoring })
target = TARGET
optimal = OPTIMAL
# These stand below symbols, five in a row on a phone.
undo = Undo
hint = Hint
coach = Coach
# Asks whether the board can still be cleared.
verdict = Clear?
rewind = Rewind
more-actions = More
menu-title = MORE
menu-redo = Redo undone move
menu-last-game = Open the last game
start-over = Start over
share = Send to a friend
watch-game = Watch replay
share-result = Share
files = Copy, open or save
files-title = COPY, OPEN OR SAVE
copy-board = Copy this board
export-game = Save this game
files-note = A copied board also opens in Simon Tatham's Same Game.
coach-opening = Save one color for one huge group, and clear the board.
coach-board-had-help = You had help on this board, so every try counts as helped.
coach-later-try = A later try. The day's result stays your first.
coach-later-helped-try = A later try, which counts as helped. The day's result stays your first.
coach-standing = { $points ->
        [one] 1 point stands
       *[other] { $points } points stand
    } on the board.
coach-pairs-build = Small moves build big groups.
coach-rival = Your friend scored { $points }. Can you beat that?
coach-helped-rival = Your friend scored { $points }, with help. Can you beat that?
plan-save = Save { $color }: the marked tiles can become a group of { $tiles }.
plan-save-two = Save { $color } and { $other }: the marked tiles can become groups of { $tiles } and { $more }.
plan-save-marked = Start with { $color }, but keep the marked tiles: they can become a group of { $tiles }.
plan-cash-in = Time to cash in: the { $color } group of { $tiles } is ready.
plan-start-with = Start with { $color }.
coach-thinking = Thinking…
coach-hint = Take the outlined group. That way leads to { $points }.
coach-yes = Yes, this can still be cleared.
coach-no = No, this cannot be cleared.
coach-unknown = I cannot tell yet. Ask again for a longer search.
coach-no-move = This board has no move at all.
coach-game-over = Review shows where the points went.
coach-rewinding = Looking for the last position that can be cleared…
rewind-not-needed = This can still be cleared, so you stay here.
rewound-proven = { $moves ->
        [one] One move back
       *[other] { $moves } moves back
    }: the last position that can be cleared.
rewound = { $moves ->
        [one] One move back
       *[other] { $moves } moves back
    }: the last position that I could clear.
rewind-impossible = Not even the deal can be cleared.
rewind-failed = I found no position that can be cleared.
solver-beaten = YOU BEAT THE SOLVER!
no-moves-left = NO MOVES LEFT
near-clear = { $tiles ->
        [one] One tile from a clear!
       *[other] { $tiles } tiles from a clear!
    }
praise-group = A group of { $tiles }!
praise-popped = { $tiles } tiles popped!
praise-bronze = A BRONZE MEDAL!
praise-silver = A SILVER MEDAL!
praise-gold = A GOLD MEDAL!
redo-ending = Retry end
group-points = Groups
clearing-bonus = Clearing bonus
tiles-remaining = { $tiles ->
        [one] 1 tile left
       *[other] { $tiles } tiles left
    }
total = Total
bronze = BRONZE
silver = SILVER
gold = GOLD
champion = CHAMPION
bronze-at = Bronze at
silver-at = Silver at
gold-at = Gold at
best-possible = Best possible
target-was = Target
daily-streak = Daily streak
biggest-popped = Biggest group
rival-beaten = You beat your friend's
rival-ahead = Your friend scored
with-help = Played with help

## Levels and retries

level-heading = JOURNEY
level-of = Level { $number } of { $levels }
retry-title = TRY AGAIN
retry-subtitle = From your review
moves-so-far = MOVES
biggest-so-far = BIGGEST GROUP
tiles-to-go = TILES TO GO
goal-clear = Clear the board.
# Under the star for clearing the board.
goal-clear-brief = Clear
goal-clear-in = Clear the board in { $moves } moves.
goal-clear-and-score = Clear the board with { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
goal-group = Pop a group of { $tiles }.
goal-score = Score { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
lesson-pop = Pop two or more touching tiles of one color.
lesson-tiles-fall = Tiles fall, and make new groups.
lesson-big-groups = Big groups earn far more. Join them first!
lesson-order = Now the order matters.
lesson-fall = Pop what lies between, and tiles fall together.
lesson-close = An empty column closes up.
lesson-never-one = Never leave just one of a color.
lesson-save-one = Leave one color alone until it is all together.
lesson-save-two = Gather two colors at once.
lesson-choose = Find the commonest color, and pop it last.
lesson-rescue = Pop what keeps a stray from your saved color.
lesson-look-ahead = Before each move, see what it joins, in every color.
lesson-plan-ending = With few groups left, play each order out in your head.
lesson-master = The solver played this far, { $moves } moves from a huge group.
obstacle-lone-tile = Only one { $color } is left, so the board cannot be cleared. Undo!
obstacle-no-moves = That was too many moves. Undo!
obstacle-too-few = No color has { $tiles } tiles left. Undo!
coach-no-star = No star can be earned from here. Undo, or restart.
coach-hint-stars = Take the outlined group. That way leads to { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }.
coach-hint-goal = Take the outlined group. That way leads to the goal.
coach-better-move = The better move is outlined.
coach-well-done = Well done!
restart = Restart
try-again = Try again
to-map = Map
next-level = Next level
skip-level = Skip it
level-won = WELL DONE!
level-perfect = PERFECT!
goal-reached = YOU DID IT!
goal-missed = NOT YET
goal-was = The goal: { $goal }
next-star = For one more star: { $goal }

## Review and replay

review = Review
review-title = REVIEW
review-waiting = LOOKING AT YOUR GAME
move = MOVE
move-cost = MOVE COST
next-mistake = Next mistake
watch-solver = Watch solver
play-on = Play on
film = GIF
save-film = Save as GIF
step-back = Back
step-on = Next
replay-title = REPLAY
replay-board = Board { $number }/{ $boards }
replay-turn = Turn { $number }/{ $turns }
replay-is-damaged = The moves of that game are damaged.
solver-title = SOLVER
points = POINTS
speed = Speed ×{ $times }
replay-ends-with = The moves earn { $points } points in all.
study = Study
study-board = Study this board
try-again-here = Try again from here
mistake-short = Mistake
watch-short = Watch
review-totals = Your moves earn { $score }. The best I found is { $best }.
review-no-moves = There is no move to look at yet.
review-from-move = My notes start at move { $number }.
with-hints = { $text } Hints were used.
with-penalty = { $text } The clock cost { $points }.
review-yours = Yours
review-better = Better
review-good-move = Your move
review-after = After your move
review-lost-group = After: lost group
review-leftovers = After: leftovers
review-board-after = The board after the move
review-no-better = Good move. I found nothing better.
review-flawless = Well played! I found no better move.
review-advised = I advised this move. A second search found a line that scores more.
best-move = Your best move
best-move-was = Move { $number }: you popped { $tiles } { $color }!
lessons-follow = { $lessons ->
        [one] One lesson follows.
       *[other] { $lessons } lessons follow.
    }
no-lessons = I found no quick fix that mattered.
lesson-number = Lesson { $number } of { $lessons }
own-score = YOUR GAME
better-score = BETTER
lesson-bigger = You popped { $own } { $color }. From move { $number }, that can grow to { $better }.
lesson-clear = From move { $number }, another order clears the board.
lesson-ending = From move { $number }, another ending earns { $points } more.
lesson-wins = That wins { $medal }!
lesson-nears = Then { $medal } is { $points } away.
watch-again = Watch again
try-lesson = Try it
full-analysis = Analysis

## Why a move cost points. "Cannot" is proven; what "I found" comes from a search.

reason-strands = This leaves one { $color }, so the board cannot be cleared.
reason-unclearable = The board could be cleared. After this, it cannot.
reason-no-clear-found = The board could be cleared. I found no way to clear it after this.
reason-more-leftovers = After this, my best line leaves { $to ->
        [one] 1 tile
       *[other] { $to } tiles
    } instead of { $from ->
        [0] none
       *[other] { $from }
    }.
reason-costlier-leftovers = After this, the leftovers of my best line cost { $to } instead of { $from }.
reason-spends-early = This spends { $color } too early: the biggest { $color } group I found falls from { $from } to { $to }.
reason-splits = This splits { $color }: the biggest { $color } group I found falls from { $from } to { $to }.
reason-other-color = This gives up a group of { $from } { $color }. The biggest I found after it is { $to } { $other }.
reason-smaller-groups = This makes smaller { $color } groups: those I found earn { $to } instead of { $from }.

## The map of the Journey

map-meadow = Balloon Meadow
map-meadow-idea = Pop groups. Bigger is better.
map-falls = Amber Falls
map-falls-idea = Make tiles fall together.
map-canyon = Column Canyon
map-canyon-idea = Empty a column to close the gap.
map-snowfield = Penguin Point
map-snowfield-idea = Never leave one of a color.
map-cave = Crystal Cave
map-cave-idea = Save one color for last.
map-sea = Twin Moon Sea
map-sea-idea = Save two colors at once.
map-orchard = Apple Orchard
map-orchard-idea = Save the commonest color.
map-downs = Shepherd Downs
map-downs-idea = Bring its strays home.
map-town = Lantern Town
map-town-idea = Look one move ahead.
map-summit = Sunrise Summit
map-summit-idea = Plan the ending.
map-previous = Previous chapter
map-next = Next chapter
map-play = Play level { $level }
map-stars = { $stars }/{ $most }
map-finished = You finished the Journey!
map-locked = Win { $levels ->
        [one] one more level
       *[other] { $levels } more levels
    } to open level { $level }.
spoken-locked = locked
chapter-done = Chapter finished!
finale-next = Next, go for silver on the daily board.
use-look = Use new tiles: { $look }
look-in-use = In use: { $look }
tile-looks = Tiles
tile-looks-note = Each chapter of the Journey opens one. They show in the Default palette.
look-locked = Finish { $chapter } in the Journey to open these tiles.
look-plain = Plain
look-bubbles = Bubbles
look-wood = Wood
look-bricks = Bricks
look-ice = Ice
look-gems = Gems
look-waves = Waves
look-wicker = Wicker
look-quilt = Quilt
look-lanterns = Lanterns
look-stars = Starlight

## The calendar

calendar-title = DAILY
calendar-streak = { $days ->
        [0] Start a streak
       *[other] { $days }-day streak
    }
calendar-month-name = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
calendar-weekday = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
# In these three, $month is the name above, and $number is from 1 to 12.
calendar-month = { $month } { $year }
calendar-date = { $month } { $day }, { $year }
calendar-date-today = Today, { $month } { $day }
calendar-today = Today
earlier-month = Earlier month
later-month = Later month
calendar-board = Big board
calendar-mini = Mini
calendar-board-pitch = The same for everyone
calendar-mini-pitch = About two minutes
calendar-go-on = Continue
calendar-finished = Finished
calendar-helped = with help
calendar-result-helped = { $result }, with help
calendar-both-results = { $first }. { $second }
calendar-day-results = { $date }. Big board: { $board }. Mini: { $mini }.
calendar-not-finished = Not finished
calendar-share = Share
daily-number = { $name } #{ $number }
cleared-badge = CLEARED
later-try-result = A later try (the day's result is { $points })
best-later-try = Best later try
compare-you = You
compare-friend = Friend
compare-ahead = You are { $points } ahead!
compare-behind = Your friend is { $points } ahead.
compare-tie = A tie!
compare-helped = Your friend had help.
statistics = Statistics
best-streak = Best streak
next-boards-in = Next boards in
hours-and-minutes = { $hours } h { $minutes } min
daily-graph = Your latest results, and their trend
trend-too-soon = After six results, you will see your trend here.
trend-up = Going up! A typical score of your last { $count } is { $now }, and was { $before } before.
trend-level = A typical score of your last { $count } is { $now }, and was { $before } before.
statistics-note = Medals and scores are each day's result, if it had no help.
medal-and-points = { $medal ->
        [gold] Gold, { $points }
        [silver] Silver, { $points }
        [bronze] Bronze, { $points }
       *[none] { $points }
    }

## Sharing a puzzle

sharing-title = SHARE
sharing-daily = Pairfall Daily #{ $number }, { $date }
sharing-mini = Pairfall Mini #{ $number }, { $date }
sharing-level = Pairfall Journey, level { $number }
sharing-puzzle = Pairfall, { $board }
sharing-cleared = { $result }, cleared
sharing-unaided = Biggest group { $tiles }, no help
sharing-helped = Biggest group { $tiles }, with help
sharing-without-help = No help
sharing-with-help = With help
sharing-invitation = Try this board!
sharing-picture = A bar that shows how far the score came, past the medals
sharing-code = The code of this board
sharing-code-note = Pasted into Pairfall, this opens the same board.
sharing-link-note = A friend gets this as a link to the same board.
sharing-copy = Copy
sharing-send = Send
sharing-copied = The message is copied. Paste it into a chat.
sharing-sent = The message is passed on.

## Memory

memory-title = MEMORY
pairs-left = PAIRS LEFT
player-fox = Fox
player-monster = Monster
player-dino = Dino
player-lion = Lion
player-robot = Robot
player-numbered-robot = Robot { $number }
picture-on-color = { $picture } on { $color } ({ $number })
card-of-dots = { $dots ->
        [one] 1 dot
       *[other] { $dots } dots
    }
card-of-photo = photo { $number }
blank-card = blank
memory-advice = { $turns ->
        [0] Turn over two cards.
        [one] 1 turn so far.
       *[other] { $turns } turns so far.
    }
preview-advice = Look well! Press a card when you are ready.
preview-look-alikes = Photos with the same number look alike. Press one to strike it.
preview-like = look-alike of group { $number }
preview-nothing-left-out = Nothing was left out.
preview-front = Front
preview-back = Back
preview-separator = Separator
preview-first-line = First line
preview-encoding = Encoding
first-line-heading = A heading
first-line-pair = A pair
separator-tab = Tab
separator-space = Space
whose-turn = { $player }'s turn
one-card-up = { $place }: { $face }. Where is its partner?
cards-missed = Not a pair: { $first } and { $second }
cards-matched = A pair! { $pairs } to go.
goes-again = A pair! { $player } goes again.
own-deck-gone = Your deck is gone from storage, so these are pictures.
every-pair-found = Every pair is found!
# Ever larger tables, for small children.
ladder = Ladder
rung-number = Ladder, step { $number }
next-rung = Go on
to-home = Home
celebration = The winner, with a crown
well-done = WELL DONE!
a-draw = A DRAW!
you-win = YOU WIN!
player-wins = { $player } wins!
details = Details
details-title = HOW IT WENT
preview-unranked = Games that begin with a look are not ranked.
player-analysis = { $player }: { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    }, { $misses ->
        [one] 1 avoidable miss
       *[other] { $misses } avoidable misses
    }
stars-explained = Stars count only the misses that you could have avoided: up to { $three } for three, and { $two } for two.
turns-taken = Turns
perfect-turns = A perfect memory averages
avoidable-misses = Misses you could have avoided
flawless-and-lucky = Flawless, and luck was with you.
flawless-but-unlucky = Flawless. The rest was bad luck.
lucky-despite-slips = Luck made up for the slips.
slips-cost-turns = Each slip cost a turn and a point.

## Arcade

arcade = Arcade
arcade-title = ARCADE
arcade-pitch = Run, Rush and Endless
games-played = { $played } played.
seed-same-for-all = A number deals the same game for everyone.
run = Run
run-title = RUN
run-pitch = Twelve stages, with charms to pick
run-of-the-day = Run of the day
run-of = Run of { $date }
run-number = Run no. { $seed }
run-stage = Stage { $stage }/{ $stages }
run-stages-won = { $won } of { $stages } stages won
run-goal = GOAL
run-advice = Score { $points } before the moves run out. Big groups earn far more.
run-to-go = { $points } to go.
run-goal-reached = Goal reached! The rest adds to your total.
run-next-goal = The next stage asks for up to { $points }.
run-pick = PICK A CHARM
run-short = The last stage was { $points } short.
run-replay-won = Goal: { $goal }. Won with { $points }.
run-replay-lost = Goal: { $goal }. Lost with { $points }.
run-proof = It could be done
run-won = RUN WON!
new-run = New run
harder-run = Harder run
run-level = Difficulty
run-levels-note = Winning a run opens the next difficulty, whose goals are higher.
charms = Charms
charms-title = YOUR CHARMS
charms-note = Those that add count before those that multiply.
charm-times = ×{ $factor }
charm-pair = Each pair
charm-three-or-four = Each group of 3 or 4
charm-other-color = Another color than the last
charm-same-color = The same color again
charm-column = Each column emptied
charm-bigger = A group bigger than the last
charm-late = Groups of 8 or more, for each move before
charm-biggest = Your biggest group of the stage so far
charm-few-left = At the end, each tile fewer than 15 left
charm-color = The color { $color }
charm-first-moves = The first three moves
charm-second-half = Once 50 tiles or fewer are left
charm-large = Groups of 18 or more
charm-tall = Groups at least 5 tall
charm-wide = Groups at least 6 wide
charm-odd = Groups of an odd size
charm-fourth = Every fourth move
charm-floating = Groups that do not touch the floor
help-run = Reach the goal of each of twelve stages. A miss ends the run. There is no clock, no undo and no hint.
help-run-charms = After each stage you pick a charm, and keep it. Charms change the points, and never the moves.
help-run-fair = Every goal can be reached with the charms that you hold. After a loss you can watch how.
rush = Rush
rush-title = RUSH
rush-pitch = Three minutes of endgames to clear
rush-board = Board { $number }
rush-cleared = CLEARED
rush-boards = { $boards } cleared
rush-misses = Misses: { $misses }
rush-advice = Clear the board. Few first moves work! Your first starts the clock.
rush-missed = After that move, it cannot be cleared.
rush-replay-missed = After the last move, it cannot be cleared.
rush-earlier-miss = You missed this one before. Clear it now!
rush-lost-game = This is from a game of yours, and can be cleared.
rush-time-up = Time is up!
rush-rating = Your rating on this device: { $rating }
rush-rating-change = { $rating } ({ $change })
study-title = MISSES
study-mistake = You took the marked group, and then it could not be cleared. Find a better move.
help-rush = Clear each board by popping groups of one color. Every board can be cleared, and a move after which it cannot is a miss.
help-rush-clock = You have three minutes. A miss costs 10 seconds. Every third board in a row adds 5, then 7, then 10.
help-rush-rating = Your rating sets where a rush starts. It is this device's own, and compares you with nobody. Misses come back on later days, as do the endings of games that you did not clear.
endless = Endless
endless-title = ENDLESS
endless-pitch = Each emptied column brings a new one
endless-advice = Empty a column, and the one that waits at the right comes in.
endless-columns = Columns: { $columns }
columns-earned = New columns
next-column = The next column, from the top
help-endless = Each column that you empty brings in a full one from the right. The game ends when no group is left. There is no clock.

## The pictures on Memory's cards

picture-cat = cat
picture-fish = fish
picture-butterfly = butterfly
picture-duck = duck
picture-frog = frog
picture-snail = snail
picture-penguin = penguin
picture-dog = dog
picture-pig = pig
picture-rabbit = rabbit
picture-elephant = elephant
picture-owl = owl
picture-bee = bee
picture-ladybug = ladybug
picture-turtle = turtle
picture-crab = crab
picture-octopus = octopus
picture-whale = whale
picture-giraffe = giraffe
picture-cow = cow
picture-panda = panda
picture-monkey = monkey
picture-snake = snake
picture-chicken = chicken

picture-apple = apple
picture-grapes = grapes
picture-ice-cream = ice cream
picture-mushroom = mushroom
picture-banana = banana
picture-carrot = carrot
picture-strawberry = strawberry
picture-watermelon = watermelon
picture-cherries = cherries
picture-pear = pear
picture-pineapple = pineapple
picture-orange = orange
picture-pizza = pizza
picture-burger = burger
picture-cake = cake
picture-cookie = cookie
picture-donut = donut
picture-cheese = cheese
picture-egg = egg
picture-lollipop = lollipop
picture-corn = corn
picture-broccoli = broccoli
picture-fries = fries
picture-candy = candy

picture-car = car
picture-boat = boat
picture-rocket = rocket
picture-train = train
picture-airplane = airplane
picture-bus = bus
picture-star = star
picture-moon = moon
picture-sun = sun
picture-rainbow = rainbow
picture-tree = tree
picture-flower = flower
picture-house = house
picture-key = key
picture-umbrella = umbrella
picture-heart = heart
picture-ghost = ghost
picture-crown = crown
picture-balloon = balloon
picture-ball = ball
picture-present = present
picture-snowman = snowman
picture-clock = clock
picture-scissors = scissors

## The player's own decks

own-deck-photos = Your photos
own-deck-words = Your words
own-deck-caption = { $name } ({ $pairs })
own-deck-reading = Reading the photos…
own-deck-skipped = { $reason } It is left out.
own-deck-not-saved = Cannot save the deck { $name }: { $cause }. You can play with it until you close the game.
own-deck-few-photos = { $name }: a deck needs at least { $least } different PNG or JPEG photos, and { $count ->
        [0] there is none
       *[other] there is only { $count }
    }.
own-deck-few-words = { $name }: a deck needs at least { $least } lines like "dog, Hund", and { $count ->
        [0] there is none
       *[other] there is only { $count }
    }.
own-deck-few-because = { $few } { $reason }
window-photos-title = Choose a folder of photos
window-words-title = Choose a file of words in two columns
window-no-deck-dialog = No file dialog can be shown here. Drop a folder of photos or a file of words on the window.
browser-no-photo-reader = The part of the game that reads photos could not be loaded. Reload, and try again.

photo-other-format = { $name } is not a PNG or JPEG.
photo-is-folder = { $name } is a folder within the folder.
photo-broken = { $name } is damaged or cut short.
photo-unreadable = { $name } cannot be read: { $cause }.
photo-many-bytes = { $name } is over the limit of { $most } MiB.
photo-many-pixels = { $name } is { $width } × { $height }, over the limit of { $most } megapixels.
photo-repeated = { $name } looks the same as { $twin }.
photos-no-room = A deck holds { $most } photos, so the last { $count ->
        [one] file by name was
       *[other] { $count } files by name were
    } not read.

words-not-text = { $name } is not a text file. Save the words as CSV or plain text.
words-other-encoding = { $name } is not in UTF-8, and a guess could give wrong letters. Choose its encoding.
words-split-at-spaces = The lines have no other separator, so each was split at its space.
words-heading = Line { $line } was taken for the heading.
words-comment = Line { $line } starts like a comment. To use it, put its first word in quotes.
words-none = Line { $line } has no words in the two columns.
words-other-script = Line { $line } is in { $script } script, which cards cannot show.
words-other-format = { $name } is { $format }, not a list of lines. Export the words as CSV or plain text.
words-one-long-line = { $name } has a line of over 1 MiB.
words-cut = From line { $line } on, nothing was read. The limit is { $most } lines or 1 MiB.
words-columns-taken = Columns { $first } and { $second } were taken, and the others passed over.
words-numbering = The numbers before the words were taken for numbering.
words-no-column = There is no column { $column } among these { $count }.
words-same-column = The two columns must differ.
words-all-shared = Pairs that share a word count as one.
words-too-many-to-send = This deck is too large for a link. Send its file instead.
words-link-too-long = That link is over the limit of { $most } characters.
words-link-damaged = The words in that link are damaged or cut short. Ask for it again.
photo-similar = { $name } looks much like { $twin }.
word-pair = { $front } - { $back }
words-missed = These come back first next time:
send-deck = Send these words
sharing-deck = Words to play in Pairfall: { $name } ({ $pairs })
preview-pairs = Pairs: { $count }
preview-left-out = Left out: { $count }
preview-format = Adjust
words-no-partner = Line { $line } has no second column after { $word }.
words-many-columns = Line { $line } has { $count } columns, not { $usual }.
words-no-glyph = Line { $line } has a character that the font lacks: { $code } ({ $character }).
words-too-long = Line { $line } has { $word }, which is too long for a card.
words-repeated = Line { $line } repeats line { $first }.

## Records

records-title = RECORDS
smaller = Smaller boards
larger = Larger boards
watch = Watch
no-records = Finish a game, and it will be here.
no-ranked-games = None of your games so far is ranked.
last-played = Last played
latest-games = Other recent games
record-tiles = { $tiles ->
        [0] Cleared
       *[other] { $tiles } left
    }
record-turns = { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
record-hints = hints
record-undo = undo
board-totals = { $played } played, { $cleared } cleared.
puzzle-totals = { $played } played, { $cleared } cleared. Daily streak: { $days }. Games rank by their share of the target.
memory-totals = { $played } played. Solo games are ranked.

## Settings

settings-title = SETTINGS
language = Language
sound = Sound
sound-on = On
sound-muted = Muted
volume = Volume
music = Music
vibration = Vibration
vibration-on = On
vibration-off = Off
palette = Palette
palette-default = Default
palette-high-contrast = High contrast
palette-handheld = Handheld
motion = Motion
motion-full = Full
motion-reduced = Reduced
# For how long two cards that do not match stay up.
viewing-time = Memory shows a miss
display = Display
in-a-window = Window
fullscreen = Fullscreen
scaling = Scaling
scaling-fit = Stretch
scaling-whole = Whole pixels
scanlines = Scanlines
scanlines-off = Off
scanlines-on = On

## Help

help-title = HOW TO PLAY
mute = Mute
unmute = Sound on
screenshot = Screenshot
help-groups = Pop two or more touching tiles of one color. Tiles fall, and empty columns close to the left. Big groups earn far more:
help-clock = You have 5 seconds for each move. When they run out you lose 20 points, and they start again.
help-classic-end = The game ends when no group is left.
help-classic-keys = R deals a new board, L brings back the last one, and P pauses.
help-ending = Clearing the board adds 1000. One or two leftovers of a color cost nothing; three cost 1, five cost 9 and ten cost 64.
help-ending-bonus = Clearing the board adds 1000. Leftovers cost nothing.
help-ending-plain = Only groups earn points, and leftovers cost nothing.
help-coach = The bar shows your way to the medals: solid for points won, striped for those that stand on the board. Behind Coach, Hint gives an idea, and then a move. After a game, Review says what went wrong.
help-aid = A hint, a verdict, a rewind or a review is help, and stays with that board in later tries too. Results with help are marked, and never replace those without.
help-stars = A level has three goals. Each earns a star if those before it are met too. Undo and Restart are free.
help-level-aid = Stars won with help still open levels. In levels 1 to 3, hints are free.
help-retry = This position comes from your review, and has one goal. It is practice: it sets no record, and hints cost nothing more.
help-replay = Drag the bar to go to any move. Playing on from there counts as help.
help-review = A move's cost is how far it lowered the best score that I found in reach. Press the graph to go to any move.
help-lessons = A lesson changes only a few of your moves, and then plays on as you did. Analysis judges every move against the solver.
help-puzzle-keys = The arrow keys move a cursor, and Enter pops its group. Tab goes to the buttons.
help-tiles-touch = Press to see a group, slide to change it, and lift to pop it. Slide off the board to let it be. Two fingers zoom.
help-cards = Every card has one partner. Turn over two cards a turn: a pair is yours, and a miss is covered again.
help-memory-points = Alone, a pair scores +5 and a miss -1.
help-misses = You need not wait for a miss to be covered. A table with an odd number of cards has one blank, which matches nothing.
help-opponents = With others, a pair earns another turn, and most pairs wins. A robot knows only the cards that you have seen too.
help-ladder = Finding every pair earns a star and opens the next step. Few misses earn up to three, and only those that you could have avoided count.
help-words = A pair has one back of each kind. A word that you miss although its partner was shown comes back in the next game.
help-memory-keys = The arrow keys move a cursor, and Enter turns its card over. R deals a new game.
help-cards-touch = On a large table, tap to zoom in and drag to move about. Two fingers zoom too.

## Storage

file-is-newer = { $name } is from a newer Pairfall, so it is left alone and not updated.
file-is-unreadable = Cannot read { $name }: { $cause }. It is left alone, and saving will be tried again.
file-is-damaged = { $name } is damaged ({ $cause }). It is left alone.
file-is-set-aside = { $name } was damaged ({ $cause }). It is kept as { $copy }.
file-is-repaired = { $name } was damaged ({ $cause }). Its last good copy is in use, and the damaged one is kept as { $copy }.
cannot-save-in = Cannot save in { $place }: { $cause }. You can play on.
files-are-restored = Files had disappeared from { $place }. They have been written again.
file-too-large = { $name } is over the limit of 80 MiB.
this-browser = this browser
storage-is-full = its storage is full
storage-is-denied = permission is denied
folder-is-held = another copy of the game is holding it
folder-is-a-file = { $name } is a file, not a folder
folder-is-a-dead-link = { $name } is a link that leads nowhere

## Backups and links

backup = Backup
save-backup = Save
restore-backup = Restore
move-progress = Move progress
copy-progress = Copy
paste-progress = Paste
progress-copied = Your progress is copied, without photos. Paste it in Settings where you want it.
progress-is-damaged = That progress is damaged or cut short. Copy it again, or use a backup file. Nothing was changed.
pasted-text = The pasted text
as-an-app = As an app
install = Install
install-title = KEEP YOUR PROGRESS
install-why = A browser may clear a site's data to make room. Installed, Pairfall is safer, and opens with one press.
install-why-safari = This browser may clear your stars and streak after a week away. The installed game keeps them.
install-why-chat-app = You are playing inside another app, which may forget your progress. Take it to your own browser.
install-from-menu = Open the browser's menu, and choose Install or Add to Home screen.
install-copy = Press Copy below.
install-on-iphone = Press the browser's Share button, and then Add to Home Screen.
install-on-mac = In Safari's File menu, choose Add to Dock.
install-leave-app = In this app's menu, choose Open in browser.
install-paste = Open Pairfall there, and press Paste. You can also find that in Settings.
install-arrived = Played in the browser before? Copy your progress in its Settings, and paste it here.
backup-restored = The backup is merged with what was here.
backup-is-newer = { $name } is from a newer Pairfall. Nothing was changed.
backup-is-damaged = { $name } is a damaged backup ({ $cause }). Nothing was changed.
bad-link = That link opens no board: { $cause }.
bad-link-date = { $date } is not a date such as 2026-03-14

## The browser

browser-no-solver = The coach could not be loaded. You can play on without it.
browser-no-language = That language could not be loaded. Check the connection, and try again.
browser-no-glyphs = The letters for these words could not be loaded. Check the connection.
browser-update-ready = A new version is ready, and starts the next time you open the game.

## The page shows these when the game cannot. Each is one line of plain text.

page-loading = Loading…
page-unsupported = This browser cannot run Pairfall. It needs WebAssembly, which is missing, turned off or too old here.
page-not-loaded = Pairfall could not be loaded. Check the connection, and try again.
page-crashed = Pairfall has stopped because of an error. Saved games and records are kept.
page-reload = Reload
page-copy-this = Select this text, and copy it.
page-paste-here = Paste into this box.
page-hold-picture = Hold a finger on the picture to save it, or open the game in your own browser.
page-copy = Copy
page-open = Open
page-close = Close

## Memory on the console
## What the player types is in { "quotes" }, and stays as it is. Programs read the English lines.

console-instead-of-window = there is no display, so Memory plays here in the console
console-welcome = Memory, { $rows } by { $columns }. Type two cards like { "A1 B2" }, or { "help" }.
console-help =
    Each number is on two cards. Turn over two cards a turn: a match scores +5
    and stays up, anything else scores -1 and is covered again.
    Columns are letters and rows are numbers. These are all the same turn:
    { "    B3 C4     b3,c4     3B; 4C     B 3, C 4     3 2, 4 3" }  (row, column)
    Or type one card a line, to see it before you choose the second.
    Also: { "board" }, { "help" }, { "quit" }.
console-ask-turn = Your turn
console-player = Player { $number }
console-computer = Player { $number } (computer)
console-ask-player = { $player }
console-ask-player-after-miss = { $player }, or Enter to cover them
console-ask-computer = Enter lets { $player } play
console-whose-turn = Turn: { $player }
console-pairs = Pairs: { $pairs }
console-wins = { $player } wins.
console-draw = A draw.
console-final-pairs = Final score: { $pairs } (pairs)
console-ask-second-card = Second card
console-ask-after-miss = Next turn, or Enter to cover them
console-rows-hidden = rows { $first }-{ $last } not shown
console-card = { $card } = { $number }
console-blank-card = { $card } = blank
console-turn = { $first }, { $second }: { $verdict }
console-match = match
console-no-match = no match
console-score = Score: { $points }
console-finished = All pairs found. Turns: { $turns } (a perfect memory averages { $perfect })
console-avoidable = Misses you could have avoided: { $misses }
console-stopped = Stopped. Turns: { $turns }. Pairs left: { $pairs }
console-final-score = Final score: { $points }
console-mistake = { $label } { $cause }.
console-error = Error:
console-line-too-long = that line is too long
console-too-many-cards = a turn has only two cards
console-not-a-card = { $entry } is not a card. Type two like { "B3 C4" }, or { "help" }
console-off-board = that card is off the board, which runs from { "A1" } to { $last }
console-face-up = { $card } is already face up
console-same-card = { $card } is the same card twice
console-one-more-card = { $card } is already up, so name just one more card

## The window

window-gpu-failed = The graphics card failed, so the game now draws without it.
copied = The board is copied.
cannot-copy = Cannot copy: { $cause }
nothing-to-paste = There is no text to paste.
reader-remark = In that text, { $remark }.
reader-more-remarks = { $count ->
        [one] One more thing in that text was
       *[other] { $count } more things in that text were
    } skipped or assumed.
moves-need-a-board = Those are moves. Open their board as a puzzle first, and then bring them to it.
moves-do-not-fit = Those moves do not fit this board: { $cause }
not-a-board = That is not a board: { $cause }
window-open-title = Open a board or a backup
window-no-dialog = No file dialog can be shown here. Drop a file on the window, or paste a board.
cannot-open = { $name }: { $cause }
window-saved = Saved { $place }
window-saved-with-moves = Saved { $place } and its moves
cannot-save = Cannot save: { $cause }

## Why a file, a link or a code cannot be read, and what was skipped or assumed in it.
## Each is a clause within one of the messages above, and $text is a piece of the file, in quotes.
## The library also prints the English ones without Fluent, so those have one line and no variants.

at-line = line { $line }: { $cause }
too-many-rows = rows must be from 1 to { $most }, not { $count }
too-many-columns = columns must be from 1 to { $most }, not { $count }
too-many-colors = colors must be from 1 to { $most }, not { $count }
not-clearable = a 1 × 1 board cannot be cleared, because a move takes at least two tiles
move-off-board = move { $number }: column { $column }, row { $row } is off the board
move-on-nothing = move { $number }: there is no tile at column { $column }, row { $row }
move-on-lone-tile = move { $number }: the tile at column { $column }, row { $row } has no neighbor of its color
input-too-large = the input is over the limit of 1 MiB
file-kind-png = a PNG picture
file-kind-jpeg = a JPEG picture
file-kind-gif = a GIF picture
file-kind-pdf = a PDF document
file-kind-zip = a workbook or a zip archive
file-kind-numpy = a numpy array
file-kind-binary = some other binary file
not-text = this is not text, but { $kind }: save it as text or CSV
sgbust-cell-count = this binary board of sgbust needs { $needed } cells, not { $found }
sgbust-size = this binary board of sgbust does not fit: { $cause }
sgbust-floating = this binary board of sgbust has a tile above an empty cell
sgbust-least-group = its least group is { $least }, but here it is 2
moves-read-as-board = this looks like a move file, but was read as a board two columns wide
moves-not-board-because = this is a move file, not a board (as a board: { $cause })
moves-not-board = this is a move file, not a board
several-boards = there are { $count } boards here
no-such-board = there is no board { $number } among the { $count } here
first-of-several = this is the first of { $count } boards
neither-id-nor-rows = { $text } is neither a game ID nor rows of tiles
no-file-reader = the part of the game that reads files could not be loaded
id-unknown-note = { $text } in the ID is no scoring, and no number of its colors
id-text-skipped = the text around the game ID was skipped: { $text }
json-broken = this is broken JSON: { $cause }
json-mixed = this JSON mixes objects with other values
json-keys-skipped = "{ $key }" was read, and { $others } skipped
json-no-board = this JSON has no "board"
json-no-moves = this JSON has no "moves"
json-codingame = this is a test case of CodinGame
no-board = there is no board here
json-within = in "{ $key }", { $cause }
json-several-games = this JSON has the moves of { $count } games: give one
link-bad-size = the size { $text } is not of the form { $example }
link-too-long = it is over the limit of 64 KiB
link-no-seed = it has no seed
link-unknown-part = { $text } is not a daily board, a seed or a game ID
link-bad-seed = the seed { $text } is not a whole number
link-unknown-game = there is no game called { $text }
link-no-day = this link names no day: add one, as in #daily=2026-03-14
link-no-board = this link holds no game ID and no seed of a board
id-only-seed = this ID holds only a random seed: copy the full ID from Game > Specific instead
id-bad-form = { $text } is not of the form 15x10c3s2
id-bad-scoring = the scoring system must be s1 or s2, not s{ $number }
id-bad-color = { $text } is not a color from 0 to { $most }
id-value-count = a { $columns }x{ $rows } ID needs { $needed } values, not { $found }
id-floating = the tile at column { $column }, row { $row } floats above an empty cell
save-bad-record = this record is cut short or does not have its stated length
save-lacks-record = the save has no { $key } record
save-other-game = this is a save of { $text }, not Same Game
save-bad-position = position { $text } is not among the { $count } saved
save-bad-move = move { $number } is not one whole group
decimal-commas = the commas were read as decimal commas
no-moves = there is no move here
moves-table-columns = only the column and the row of this table were read
moves-line-skipped = { $text } is no move, and was skipped
moves-numbers-skipped = the numbers that count the moves were skipped
moves-rest-skipped = what follows a move was skipped, here and below: { $text }
moves-stray-number = { $number } is neither a move nor the number of moves below it
moves-count = { $number } was taken for the number of moves
not-a-move = { $text } is not a move: write a column and a row, both from 0
counted-row-first = with the row first
counted-from-top = with rows counted from the top
counted-from-one = counted from 1
counted-as-usual = as column and row, from 0 and from the bottom
both = { $first } and { $second }
either = { $first }, or { $second }
move-outside = move { $number } is outside the board
moves-legal-otherwise = { $cause }. All the moves are legal { $ways }
moves-read-otherwise = the moves are legal only { $way }, and were read so
line-counts-boards = { $text } was taken for the number of boards
grid-goes-on = this goes on with the same board, since the rows above and below the gap differ in number
lists-code-skipped = the code around the lists was skipped: { $text }
lists-too-deep = these lists lie too deep within each other
lists-stray-bracket = this { $bracket } closes nothing
lists-stray-text = { $text } stands between the rows
lists-uneven = this list does not lie as deep as the one before it
lists-unclosed = this list is never closed
grid-labels-skipped = the labels before the rows were skipped
grid-marks-skipped = the marks before the rows were skipped
line-holds-rows = { $text } was read as { $count } rows
line-is-comment = { $text } is as wide as a row, but was taken for a comment
grid-spaces-empty = spaces were read as empty cells
grid-too-tall = a board has at most { $most } rows
line-is-no-row = { $text } is no row, and was skipped
line-labels-columns = { $text } labels the columns, and was skipped
line-is-size = { $text } was taken for the size
line-is-heading = { $text } was taken for a heading
line-skipped = { $text } was skipped
line-may-be-heading = { $text } was read as a row, but could be a heading
line-may-be-size = { $text } could be the size or the top row
column-may-be-labels = the first column was read as tiles, but could label the rows
column-is-labels = the first column was taken for labels
grid-other-size = the size { $text } does not match the { $rows } rows of { $columns } below it
not-a-tile = { $text } is not a tile: use a digit, a letter, or . for empty
tile-is-undecoded = a tile is in an encoding that cannot be told for sure: save the file as UTF-8
grid-odd-row = this row is { $width } wide, but others are { $usual }
grid-many-colors = the board has more than { $most } colors
symbol-is-empty = { $text } was read as an empty cell
symbol-is-color = { $text } was read as a color
symbol-may-be-empty = { $text } was read as a color, but lies only above or right of the other tiles
symbol-is-one-tile = { $text } was read as one tile
grid-column-closed = the empty column in position { $column } was closed
grid-floating = the tile in position { $column } floats above an empty cell
code-is-newer = the share code is from a newer Pairfall
code-is-damaged = the share code is mistyped or cut short
code-bad-size = the share code holds no size of a board: { $cause }
code-bad-tiles = the share code holds tiles that do not fit its board
code-bad-score = the share code holds a score that its board cannot give
code-bad-number = the share code holds a number of more than 64 bits
code-bad-date = the share code holds a date that does not exist
file-has-no-deck = it holds no deck
file-is-not-unicode = it is not UTF-8
file-is-not-plain = it is not a plain file of at most 80 MiB
file-has-impossible-game = no game can reach that state
high-score-many-lines = there is more than one line
not-a-score = { $text } is not a score
