## Review

study = Study
study-board = Study this board
try-again-here = Try again from here
mistake-short = Mistake
watch-short = Watch
review-totals = Your moves earn { $score }. The best I found is { $best }.
review-no-moves = There is no move to look at yet.
review-from-move = My notes start at move { $number }.
with-hints = { $text } Hints were used.
sentences = { $first } { $second }
review-yours = Yours
review-better = Better
review-good-move = Your move
review-after = After your move
review-lost-group = After: lost group
review-leftovers = After: leftovers
review-board-after = The board after the move
review-no-better = Good move. I found nothing better.
review-flawless = Well played! I found no better move.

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
