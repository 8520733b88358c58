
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
calendar-day-results = { $date }. Big board: { $board }. Mini: { $mini }.
calendar-not-finished = Not finished
calendar-share = Share
medal-and-points = { $medal ->
        [gold] Gold, { $points }
        [silver] Silver, { $points }
        [bronze] Bronze, { $points }
       *[none] { $points }
    }

## Sharing a puzzle

sharing-title = SHARE
sharing-daily = Pairfall Daily, { $date }
sharing-mini = Pairfall Mini, { $date }
sharing-level = Pairfall Journey, level { $number }
sharing-puzzle = Pairfall, { $board }
sharing-cleared = { $result }, cleared
sharing-unaided = Biggest group { $tiles }, no help
sharing-helped = Biggest group { $tiles }, with help
sharing-invitation = Try this board!
sharing-picture = How big the groups were, from the first move to the last
sharing-code = The code of this board
sharing-code-note = Pasted into Pairfall, this opens the same board.
sharing-link-note = A friend gets this as a link to the same board.
sharing-copy = Copy
sharing-send = Send
sharing-copied = The message is copied. Paste it into a chat.
sharing-sent = The message is passed on.
