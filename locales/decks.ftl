
## The player's own decks

own-deck-photos = Your photos
own-deck-words = Your words
own-deck-reading = Reading the photos…
own-deck-ready = { $name }: { $pairs } pairs.
own-deck-skipped = { $reason } It is left out.
own-deck-more-skipped = { $count } more { $count ->
        [one] was
       *[other] were
    } left out.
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
words-too-many = { $name } is over the limit of { $lines } lines or { $size } KiB.
words-other-encoding = { $name } is in an old encoding that cannot be told for sure. Save it as UTF-8.
words-windows-encoding = { $name } was read as Western (Windows-1252). If letters look wrong, save it as UTF-8.
words-split-at-spaces = The lines have no other separator, so each was split at its space.
words-heading = Line { $line } was taken for the heading.
words-comment = Line { $line } starts like a comment. To use it, put its first word in quotes.
words-no-partner = Line { $line } has no second column after { $word }.
words-many-columns = Line { $line } has { $count } columns, not 2.
words-no-glyph = Line { $line } has a character that the font lacks: { $code } ({ $character }).
words-too-long = Line { $line } has { $word }, which is over { $most } characters.
words-repeated = Line { $line } repeats { $word } from line { $first }, and a card can have only one partner.
