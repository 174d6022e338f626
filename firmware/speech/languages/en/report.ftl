## The progress report

report-title = Progress with the barn
report-unnamed = Unnamed player { $number } ({ $sitting })
report-game = game { $number }
report-practice = practice { $number }
report-day = { $year }-{ $month }-{ $day }
report-short-day = { $month }-{ $day }
report-unknown-day = unknown
report-days = { $first } to { $last }
report-summary = Practice with the barn, { $days }. Days: { $count }. Tries: { $tries }.
report-said = Sentences said unaided: { $unaided } of { $tries }.
report-chart = Accuracy by day: { $shares }
report-by-preposition = By word
report-child = Child
report-preposition = Word
report-tries = Tries
report-unaided = Unaided
report-trend = Trend
report-all = all
report-one-game = one game or practice so far
report-no-clear-change = no clear change
report-up = up from { $earlier }% to { $later }%
report-down = down from { $earlier }% to { $later }%
report-target = Target
report-yes = yes
report-activity = Activity
report-find = Finding
report-say = Saying
report-do = Doing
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
report-told-apart = Mixed up: the child picked this target when another was asked for. In finding, each of those counts as one more wrong try.
report-not-counted = This day had too few tries, or in finding did not show that the child could tell the target from another. It neither adds to a run nor ends one.
report-key = Saying includes tries in games. Percentages are rounded to the nearest, but never up to a goal that was missed. Primed: the barn had just spoken that target (– if not recorded). The trend compares the earlier half of the games and practices with the later half, and is named only if luck would give such a change less than one time in twenty (Fisher’s exact test).
report-note = This is a tally, and no assessment. The barn scored the finding, and a person at the table judged the saying and the doing.
report-chance-is = Guess: how often picking blindly would be right, which is one in the number of targets that were out (– if the barn was not shown the cards). With two out, a child who only guesses gets 50%.

## Checks, picks and notes

report-chance = Guess
report-checks = Checks
report-check-find = Finding check
report-check-say = Saying check
report-check-do = Doing check
report-baseline = baseline
report-stopped-early = stopped early
report-with-figures = the figures
report-taught-pictures = { $deck }, taught pictures
report-baseline-was = baseline { $score }
report-checks-note = In a check the barn gives no praise and no teaching, and uses the pictures that the deck keeps for checks, if it has any. Only whole checks with one deck are compared. Checks do not count towards the goal.
report-picks = Which was picked for which
report-picks-in-checks = Which was picked for which, in checks
report-asked = Asked for
report-picked = First picks
report-notes = Notes

## The sheet for home

home-title = Words to play with at home: { $name }
home-targets = We are working on:
home-things = Three things to try
home-find = Find it.
home-how-to-find = Cut the pictures out, and fold the words under. Lay down two or three, and say one of their sentences, such as “{ $sentence }” Let your child point to it.
home-do = Do it.
home-how-to-do = Act a picture out with toys, or with yourselves. Say the sentence as it happens. Then swap, so that your child tells you what to do.
home-say = Say it.
home-how-to-say = Use the words at bath time, at meals and while tidying up. If your child says one differently, say the whole sentence back the right way, and carry on.
home-last = A few minutes at a time is plenty. Stop while it is still fun.
