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
window-copied = The board is copied.
window-cannot-copy = Cannot copy: { $cause }
window-nothing-to-paste = There is no text to paste.
window-not-a-board = That is not a board: { $cause }
window-open-title = Open a board
window-no-dialog = No file dialog can be shown here. Drop a file on the window, or paste a board.
window-cannot-open = { $name }: { $cause }
window-saved = Saved { $place }
window-saved-with-moves = Saved { $place } and its moves
window-cannot-save = Cannot save: { $cause }
