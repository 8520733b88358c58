
## The player's own decks

own-deck-ready = { $name }: { $pairs } pairs.
own-deck-more-skipped = { $count } more { $count ->
        [one] was
       *[other] were
    } left out.
