# The web page. Its script fills in the values of a `page-` message, so only $count, which the
# server fills in, can choose between wordings.

## Pairing

page-pair-title = Pair with the barn
page-pair-said = If the barn has just said a code, type it below. Otherwise:
page-pair-open-menu = Hold the Moo button down, knock on the door three times with a figure, and let go.
page-pair-find = Tap until the barn says “Use a phone”, and hold.
page-pair-connect = Hold again to connect a new phone. The barn says a code.
page-pair-code = Code
page-pair = Pair
page-no-answer = The barn does not answer. Is it switched on?

## Everywhere

page-title = UNO Moo barn
page-offline = The barn is not answering. Check that it is switched on, and that its web page has not been turned off. This page keeps trying.
page-turned-off = The web page was turned off at the barn, which plays on. To turn it back on, choose “Use a phone” in the barn’s menu, and connect a phone.
page-loading = Opening the barn…
page-choose-keep = Check that { $name } is among your downloads. If the browser warns about it, choose “Keep”, or it is not saved.
page-unconfirmed = The barn did not confirm that, so it may not have happened.
page-back-unconfirmed = The barn is back. It never confirmed the last thing you asked, so check before you try again.
page-open-the-barn = Open the barn’s page
page-barn-says = The barn says
page-the-barn = The barn
page-player = Player { $number }
page-copy = { $piece }, no. { $number }
page-game = Game

## The toy

page-grown-ups = Grown-ups
page-gate-ask = Grown-ups, tap or type these numbers:
# The numbers from 1 to 9, in words, which a small child cannot read.
page-gate-numbers = one two three four five six seven eight nine
page-something-else = Play something else
page-our-game = Back to our game
page-another-game = A new game
page-seat-moo = Moo: { $name }
page-seat-take = Take one: { $name }
page-take-one = Take one
page-choose = Choose
page-moo-button = Moo button
page-moo = MOO!
page-moo-help = Press to call, to answer, or for a hint.
page-start-a-game = Start a game
page-players = Players
page-free-play = Free play
page-hold-drawn = Keep it
page-hold-say = Help me
page-hold-enrol = Skip
page-suit-in-play = In play: { $suit }
page-on-the-door = On the door: { $piece }
page-wins = { $name } wins!
page-me-and-the-barn = Me and the barn
page-player-count = { $count } players

## The remote's tabs

page-back = Back to the game
page-tabs = Pages
page-tab-table = Table
page-tab-new-game = New game
page-tab-tags = Tags
page-tab-records = Progress
page-tab-voices = Voices
page-tab-health = Barn

## The table

page-phase-idle = No game yet
page-phase-setup = Ready to play
page-phase-setup-for = Ready for { $number }
page-phase-turn = { $name } to play on { $suit }
page-phase-playing = Playing on { $suit }
page-any-suit = any colour
page-phase-drawn = { $name } has drawn
page-phase-choose = { $name } is choosing
page-phase-say = { $name } says the card
page-phase-show = Showing pieces
page-phase-over = The game is over
page-phase-menu = The menu is open
page-phase-enrol = Tagging
page-phase-off = Switched off
page-phase-unknown = No news from the barn
page-fix = Fix the table
page-lost-count = The barn has lost count. Put a count or the turn right, and it calls the turns again.
page-which-pot = Which colour was chosen?
page-undo = Undo the last move
page-undone = The last move is undone.
page-undone-several = { $number } moves are undone.
page-resume = Go back to the unfinished game
page-turn = Turn
page-give-turn = Give the turn to { $name }
page-one-fewer = One fewer for { $name }
page-one-more = One more for { $name }

## A new game

page-seats = Seats, with the barn’s if it plays
page-names = Who is playing, for the barn to say and for the history
page-house-rules = House rules
page-start = Start a new game
# A question is what is going on, and then what would take its place.
page-busy-game = A game is not finished.
page-busy-practice = A practice is running. If you start something else, its tries are kept.
page-busy-pastime = The children are in the middle of: { $name }.
page-instead-game = Start a new game instead?
page-instead-activity = Start “{ $name }” instead?
page-instead-tagging = Pause that, and start tagging? Play goes on when you stop.
page-instead-checks = Pause that, and check the build?
page-way-back = “Go back to the unfinished game” under Table brings it back, until a new game’s first piece is on the door.
page-missing-tags = Pieces with no tag: { $number } of { $total }. The barn cannot see those. Add them under Tags.
page-no-free-seat = There is no free seat for the new name. Add a seat, or empty the box.

## House rules, and each one's choices. The page offers them in the English file's order.

page-rule-hands = How to play
page-rule-hands-hidden = By the box: the barn watches
page-rule-hands-known = The barn calls the turns
page-rule-hands-counted = It counts, if you tell it each draw
# In the browser the barn sees every draw for itself.
page-screen-hands-counted = The barn calls the turns
page-screen-hands-known = It calls turns, and gives hints
page-rule-catching = Forgetting to call the last piece
page-rule-catching-on = Players can be caught
page-rule-catching-off = Nobody gets caught
page-rule-hand-size = How many to start with
page-rule-hand-size-usual = The usual number
page-hand-of = { $count } each
page-rule-play-on = After somebody wins
page-rule-play-on-usual = Only the card game carries on
page-rule-play-on-on = Play until one is left
page-rule-play-on-off = Stop at the first winner
page-rule-skunk = The skunk
page-rule-skunk-skip = The next player misses a turn
page-rule-skunk-draw-two = The next player takes two
page-rule-skunk-plain = Just an animal
page-rule-dogs = The dogs from older boxes
page-rule-dogs-off = Without the dogs
page-rule-dogs-on = With the dogs
page-rule-reverse-skips = A reverse card with two players
page-rule-reverse-skips-off = The other player is next
page-rule-reverse-skips-on = The same player goes again
page-rule-say-it = Saying the sentences
page-rule-say-it-on = Every picture needs its sentence
page-rule-say-it-off = Just play the cards
page-rule-draw-four = The four blank cards
page-rule-draw-four-off = Leave them out
page-rule-draw-four-on = They are wild draw fours
page-rule-barn-plays = Playing against the barn
page-rule-barn-plays-off = The barn only referees
page-rule-barn-plays-on = The barn plays too

## Tags. $pieces is what the game calls its pieces: "figures".

page-tag-missing = Tag the missing ones
page-tag-hint = Touch a piece to give it a new sticker.
page-tagged = { $game }: { $number } of { $total } { $pieces }
page-no-tag = { $piece }: no tag
page-tag-show = Show at the door: { $piece } ({ $number } to go)
page-tag-swap = The barn knows that sticker as: { $other }. If the two are mixed up, swap them. If not, show: { $piece }.
page-tag-swap-them = Swap them
page-tag-swapped = Put right: { $piece } and { $other } have their own names now.
page-tag-swap-back-confirm = Give { $piece } and { $other } the stickers that they had before the swap?
page-tag-swapped-back = The swap is taken back: { $piece } and { $other } are as they were before.
page-tag-swap-back = Swap them back
page-tag-taken = The barn knows that sticker as: { $other }. If that is wrong, touch that piece below and tag it first. If not, show: { $piece }.
page-tag-skip = Skip it
page-tag-stop = Stop
page-tags-alone = The tags alone
page-tags-save = Save the tags
page-tags-restore = Restore from a file

## Progress

page-report = Progress report
page-report-open = Open to print
page-report-csv = Spreadsheet
page-cards = Cards to print
page-paper = Paper
page-paper-letter = Letter
page-words = Words
page-with = With
page-without = Without
page-blanks = The four blanks
page-blank = Blank
page-draw-four = Wild draw four
page-make-pdf = Make the PDF
page-history = Past games
page-older-games = Show older games
page-undated = No date
page-history-empty = No games have been played yet.
page-history-unreadable = The history cannot be read.
history-the-barn = the barn
history-player = player { $number }
history-won = { $name } won
history-somebody = somebody won
history-nobody = no winner
history-ended = ended
history-unfinished = unfinished
history-still-on = still on
page-script = Save the moves
page-save-names = Save the names
page-erase = Erase for good

## The family's recordings. A `page-clip-` line describes the clip of that name.

page-voices = Your own recordings
page-voices-help = Record a voice memo on your phone, then add it here. It can be up to { $seconds } seconds and { $megabytes } MB.
page-voices-pick = What to record
page-voices-names = Children’s names
page-voices-sounds = Animals and sounds
page-voices-lines = Things the barn says
page-voices-after-a-name = Said after a child’s name
page-voices-names-help = A child’s name is offered once it is listed under Children. The barn says it when you seat that child under New game. After a name it says “Your turn!” and the like, which you can record too.
page-voices-add = Add a voice memo
page-voices-iphone = On an iPhone, first share the memo and choose “Save to Files”.
page-voices-hear = Hear it
page-voices-remove = Remove
page-voices-hear-one = Hear: { $name }
page-voices-remove-one = Remove: { $name }
page-voices-remove-confirm = Remove the recording for “{ $name }”?
page-voices-replace-confirm = Replace the recording for “{ $name }”?
page-voices-too-large = That file is too large. The limit is { $megabytes } MB.
page-clip-fanfare = The winner’s fanfare
page-line-ready = Ready to play
page-line-call-moo = The call: “UNO Moo!”
page-line-call-prepositions = The call in the card game: “UNO!”
page-line-no-fit = That one doesn’t fit
page-line-skipped-next = The next player misses a turn
page-line-wins-somebody = We have a winner
page-line-goodbye = Goodbye
page-clip-turn = Player { $number }’s turn
page-clip-wins = Player { $number } wins

## The barn's settings and health

page-volume = Volume
page-language = Language
page-talk = How much the barn talks
page-talk-sounds = Sounds only
page-talk-brief = Brief
page-talk-everything = Everything
page-backup = Backup
page-backup-save = Save everything in one file
page-backup-restore = Put a backup back
page-backup-confirm = Replace everything in the barn with this backup?
page-backup-put-back = Put this back
answer-backup = It is from { $day }. Tags: { $tags }. Games: { $games }. { $count ->
        [0] It has no children.
       *[other] Children: { $names }.
    }
page-health = Health
page-version = Version { $number }
page-reader-well = The reader: no fault found
page-reader-unknown = The reader: not known
page-reader-fault = The reader is not working, so the barn cannot see pieces. Switch the barn off, and check the reader’s wires.
page-speaker-well = The speaker: no fault found
page-speaker-unknown = The speaker: not known
page-speaker-fault = The speaker is not working, so the barn is silent. Check its plug, then switch the barn off and on.
page-disk-well = Saving: no fault found
page-disk-unknown = Saving: not known
page-disk-unkept = Saving: nothing is kept
page-disk-fault = Saving is not working. You can play, but new results may be lost. The memory card may be full or worn.
page-not-kept = This barn keeps nothing. Names, results and recordings are lost when it closes, so save any report or backup first.

## The server's answers

answer-not-at-home = This barn answers only on its home network.
answer-other-name = The barn does not answer to that name. Use its address in digits, which it also says when you connect a new phone.
answer-no-page = The barn has no such page.
answer-other-page = Only the barn’s own page may do that.
answer-too-large = That is over the limit of { $most } MB.
answer-not-paired = This phone is not paired with the barn.
answer-no-code = The barn is not waiting for a code now. Follow the steps above to get a new one.
answer-wrong-code = That is not the code. Tap the button to hear it again.
answer-last-guess = That was the last try, and the code no longer works. Follow the steps above to get a new one.
answer-paired = Paired.
answer-too-many-pages = Too many pages are open.
answer-not-understood = The barn did not understand that.
answer-not-now = The barn is doing something else now, so nothing was changed.
answer-real-pieces = This barn is played with real pieces.
answer-cannot-save = The barn cannot use its memory card just now. It may be full.
answer-hands-too-big = Hands that big would leave none to draw. Start with fewer each.
answer-too-few-pieces = There are too few pieces in play for so many players.
answer-tag-first = Too few of those pieces have tags, so nothing was started. Add them under Tags.
answer-too-many-children = Up to { $count } children can take turns. Untick some.
answer-nothing-to-undo = There is nothing to undo.
answer-cannot-fix = The barn cannot make that change. The table is as it was.
answer-nothing-to-mark = No sentence was waiting, so that tap was not counted.
answer-no-wild = No farmer or wild is waiting for a colour.
answer-no-practice = No practice is running.
answer-cannot-resume = There is no game to go back to.
answer-cannot-swap = Both pieces need a sticker before they can swap.
answer-no-swap = Those stickers have changed since you looked, so nothing was swapped.
answer-none-missing = Everything that those targets need has a sticker.
answer-tags-restored = Tags restored: { $count }.
answer-tags-unreadable = That file is not a list of tags that the barn can use. Nothing was changed.
answer-tags-bad-piece = Line { $line } of that file names a piece that the barn does not know. Nothing was changed.
answer-tags-bad-uid = On line { $line }, the sticker’s number is missing or wrong. A spreadsheet can spoil it, so use the file as the barn saved it. Nothing was changed.
answer-tags-bad-twice = Line { $line } repeats a sticker or a piece from an earlier line. Nothing was changed.
answer-tags-bad-quote = Line { $line } has a quotation mark that is never closed. Nothing was changed.
answer-tags-clash = One of those tags is already on another piece. Give that piece a new sticker first.
answer-zip-size = A zip can be up to 1 GB, and that file is empty or larger.
answer-backup-unusable = That file is not a backup that this barn can use.
answer-restored = Restored. If that was a mistake, you can put back what it replaced.
page-backup-replaced = The barn before each restore, newest first
answer-copy-gone = That copy is no longer on the barn, so nothing was changed.
answer-copy-deleted = The copy is deleted.
page-erased-but = Erased, except from a copy that the barn cannot read.
page-damaged-copy-confirm = The barn cannot read { $name }, a copy that it made before a restore. The child’s name may be in it. Delete that copy for good?
page-tags-restore-confirm = This file has other stickers for some pieces: { $name }. That is { $number } in all. Their present stickers will stop working. Go on?
page-tags-put-back = Put back the stickers that a file replaced
page-working = The barn is working on it.
answer-no-memory = The barn ran out of memory, so that was not done. Try a smaller picture, or fewer cards at once.
answer-no-room = The barn’s memory card has no room for that, so nothing was changed.
answer-no-game = That game is missing, or its record is damaged.
answer-names-saved = The names are saved.
answer-bad-name = A name can have up to { $count } letters, and no hidden characters.
answer-same-names = Two seats have the same name. Add an initial to tell them apart.
answer-names-do-not-fit = Those names do not fit that game.
answer-nobody-called = Nobody is called “{ $name }”.
answer-no-report = There is nothing to report: no tries were found. Check the child and the dates.
answer-paper = The paper is a4 or letter.
answer-no-clip = The barn has no such sound, line or name.
answer-silent = That recording is silent. Try again, closer to the phone.
answer-recorded = Saved. The barn will use it from now on.
answer-removed = The recording is removed.

## The roster

page-tab-children = Children
page-new-child = A new child’s name or initials
page-add = Add
page-no-name = No name
page-targets = Targets (none ticked means all)
page-all-targets = All targets
page-goal-percent = Goal: % right
page-goal-days = Days in a row
page-goal-tries = Fewest tries that make a day
page-goal-cue = Most help allowed
page-save-child = Save targets and goal
page-new-name = New name
page-rename = Rename
page-merge-into = Is the same child as
page-merge = Merge
page-merge-confirm = Give all the tries of { $name } to { $other }, and take { $name } off the list? This cannot be undone.
page-erase-confirm = Erase { $name } for good, with the recording of the name and every result? The barn cannot reach backups or reports that you have saved or printed: delete those yourself.
page-erase-again = Finish erasing
answer-child-added = Added to the list of children.
answer-child-saved = The targets and the goal are saved.
answer-renamed = The name is changed.
answer-merged = The two records are now one.
answer-no-name = Type a name, or initials.
answer-name-taken = That name is on the list already. Add an initial if this is another child.
answer-not-on-roster = That child is not on the list.
answer-bad-goal = A goal is from 1 to 100%, on 1 to 30 days of 1 to 25 tries.
answer-erased = The name, its recording and the results are erased from the barn. Backups and reports that you have saved or printed still hold them.
answer-still-on-disk = Not erased yet: another program is reading the barn’s records, which keeps the name on the memory card. Close it, then tap “Finish erasing”.

## Practice, and marks

page-tab-practice = Practice
page-activity = What to practise
page-activity-find = Find it
page-activity-say = Say it
page-activity-do = Do it
page-who = Who takes turns (up to 6)
page-who-help = Add names and targets under Children.
page-how-many = How many
page-enough = Enough
page-counted-in = Counted in
page-unit-tries = tries each
page-unit-minutes = minutes
page-other-targets = Other targets, just this time
page-start-practice = Start the practice
page-stop-practice = Stop this activity
page-stop-confirm = Stop now? The tries so far are kept.
page-phase-find = { $name } looks for this one
page-phase-do = { $name } does what the barn says
page-hold-practice-do = Not right
page-check = A check: no praise, and no teaching
page-in-a-check = { $name }, as a check
answer-wrong-deck = That cannot be played with that deck.
answer-targets-not-in-deck = No one deck has cards to practise all those targets. Choose a deck, and then some of its targets.
page-phase-cards = Put each card that is out on the door
page-practice-pick = { $name } picks a card
page-practice-over = The practice is over
page-show-cards = Show the barn which cards are out
page-cards-shown = That is all the cards
page-tries-of = { $number } of { $total }
page-tries-done = Tries: { $number }
page-time-used = { $number } of { $total } min at the last try
page-hold-practice-say = Not right
page-hold-practice-cards = Done
page-hold-practice-enrol = Skip
page-who-spoke = Who said it?
page-no-card-to-mark = No sentence to mark just now
page-end-game = End the game
answer-cannot-end = No card game is waiting to be ended.
answer-moved-on = The table had just changed, so that tap was not counted. Look again first.
answer-child-not-in-deck = Nothing was started: no one deck with stickers has targets for all of these children, and this one has none for { $name }. Practise with them apart, or choose other targets.
page-mark-right = Right
page-mark-wrong = Wrong
page-cue-none = No help
page-cue-hint = Hint
page-cue-choice = Choice
page-cue-model = Model

## A deck of targets

page-deck-targets = Only these targets (none ticked means the whole deck)
page-print-targets = Only some targets
page-rule-minutes = Time limit
page-rule-minutes-off = None
page-minutes-of = { $number } minutes
page-rule-echo = After a child says a card
page-rule-echo-on = The barn says it too
page-rule-echo-off = The barn does not repeat it

## The report's form, and dates

page-child = Child
page-all-children = All the children
page-from = From
page-to = To
page-tries-csv = Every try
page-home-sheet = A sheet for home
page-note-on = Note on { $name }
page-note-save = Keep note
answer-note-saved = The note is saved.
answer-bad-note = A note can have up to { $count } characters, and no hidden ones.
answer-which-child = Choose a child first.
answer-no-targets = A sheet for home shows the child’s own targets, so give the child some that a deck has.
page-dates = Dates and tries
page-dates-unsure = The barn did not know the date of these. Check each one, and save it.
page-dates-sure = Add a note, or correct a date or a try
page-dated-game = Game { $number }
page-dated-practice = Practice { $number }
page-save-date = Save
page-older-dates = Show older ones
page-tries-list = Tries
page-tick-nameless = Tick those with no name
page-give-ticked = Give the ticked tries to
page-give = Give
page-none-ticked = Tick some tries first.
answer-tries-given = Tries given: { $count }.
page-other-zone = The barn counts days by the time in { $name }. This phone says that it is in { $other }. Past tries keep their days either way.
page-keep-zone = Keep the barn’s
page-change-zone = Use this phone’s
page-try-mark = Mark
page-try-picked = { $name } (picked: { $piece })
page-try-delete = Delete
page-try-delete-confirm = Delete this try at “{ $name }” for good?
# Whether this language's spreadsheets need semicolons between their columns: on or off.
page-semicolons = off
answer-try-saved = The try is changed.
answer-try-deleted = The try is deleted.
answer-no-try = That try is no longer there.
answer-date-in-the-future = That date is in the future.
answer-date-saved = The date is saved.
answer-bad-date = That date cannot be right.
answer-dates-backwards = The first date is after the last.
answer-bad-clock = This phone’s clock looks wrong, so the barn did not take the date from it.

## What a child starts alone

page-pastimes = Just for fun
page-token-moo = UNO Moo
page-token-key = The key for grown-ups
page-token-red = Red paint
page-token-blue = Blue paint
page-token-yellow = Yellow paint
page-token-green = Green paint
page-tagged-tokens = Tokens, if you want them: { $number } of { $total }
page-make-tokens = The tokens and pots
page-missing = Not seen for several games
page-missing-help = Find each one, and put it on the door. If the barn stays silent, it needs a new sticker: see Tags.
page-no-voice = The barn has no voice in this language yet. To make one, run “uno-moo voice --language { $code }” on a computer.
