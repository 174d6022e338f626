## The progress report

report-title = Preposition UNO: progress
report-unnamed = Unnamed player { $number } ({ $sitting })
report-game = game { $number }
report-practice = practice { $number }
report-day = { $year }-{ $month }-{ $day }
report-short-day = { $month }-{ $day }
report-unknown-day = unknown
report-days = { $first } to { $last }
report-summary = Preposition UNO, { $days }. Days: { $count }. Tries: { $tries }.
report-said = Sentences said unaided: { $unaided } of { $tries }.
report-chart = Accuracy by day: { $shares }
report-by-preposition = By preposition
report-child = Child
report-preposition = Preposition
report-tries = Tries
report-unaided = Unaided
report-trend = Trend
report-all = all
report-one-game = one game or practice so far
report-steady = steady at { $later }%
report-up = up from { $earlier }% to { $later }%
report-down = down from { $earlier }% to { $later }%
report-target = Target
report-yes = yes
report-activity = Activity
report-find = Finding
report-say = Saying
report-last-day = Last day
report-goal-met = Goal met
report-not-yet = not yet

## The goal

report-goal = Goal for each target: { $percent }% right, { $allowed }, { $days ->
        [one] on one day.
       *[other] on { $days } days in a row.
    }
report-goal-tries = A day needs { $tries ->
        [one] one try.
       *[other] { $tries } tries.
    }
report-allowed-none = with no help
report-allowed-hint = with no more help than a hint
report-allowed-choice = with no more help than a choice
report-allowed-model = with any help, even a model
report-goal-line = goal
report-met-on = goal met on { $day }
report-not-met = goal not met yet
report-no-tries = no tries
report-untried = Targets with no tries on these dates: { $prepositions }.
report-others = Also tried, but not targets
report-unaided-of = { $unaided } of { $tries } unaided

## The table of days. Its columns are narrow, so keep these short.

report-date = Date
report-accuracy = Accuracy
report-right-with = Right, by help given
report-cue-none = none
report-cue-hint = hint
report-cue-choice = choice
report-cue-model = model
report-wrong = Wrong
report-primed = Primed
report-mistaken = Mixed up

## Notes

report-unnamed-note = Nobody named this player, so these tries stand alone, with no goal and no trend.
report-unsure = The barn was not sure of the date
report-correct = List the dates with “uno-moo dates”, and correct one with “uno-moo dates set game NUMBER YYYY-MM-DD” (or “practice” for “game”).
report-method = Accuracy is the share of a day’s tries that were right with no more help than the goal allows, and a day meets the goal (filled dot, bold figures) when that share, unrounded, reaches the goal’s. Days in a row are consecutive days on which that target was practised in that way. The goal’s date is the last day of the first such run, counting all tries up to the end of this report, even those before its start.
report-told-apart = Mixed up: the child picked this preposition when another was asked for. In finding, each of those counts as one more wrong try.
report-not-counted = This day had too few tries, or in finding did not show that the child could tell the target from another. It neither adds to a run nor ends one.
report-key = Saying includes tries in games. Daily percentages are rounded down. Primed: the barn had just spoken that preposition (– if not recorded). The trend compares the earlier half of the games and practices with the later half, and means little with few tries.
report-note = This is a tally, and no assessment. The barn scored the finding, and a person at the table judged each sentence.
