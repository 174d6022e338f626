# What the barn says in a practice. `play.ftl` tells how a line is found.

say-find-this = Listen, and find the card.
say-find = Find the { piece-name } for me!
# The question leaves the landmark out, or knowing the nouns would be enough.
say-find-who = Find { WORD($suit, "the") } who is { WORD($kind, "alone") }.
say-lay-out = Grown-ups, please put out the cards for { WORD($kind) } as well.
say-add-a-card = I need another card to choose from. Please add this one.
say-find-suit = Find a { WORD($suit) } one!
say-find-suit_picture = Find { WORD($suit, "the") }.
say-find-kind = Find a { WORD($kind) } for me!
say-find-sound = Who makes this sound?
say-that-is = That one is { WORD($word, "the") }.
say-lay-out-like = Grown-ups, please put out the cards like this one as well.
say-no-pairs = Grown-ups, for finding, this deck needs two different cards of the same subject.
say-you-found = You found this one.
say-now-find = Now find this one.
say-read-it-out = That card has no voice yet. Grown-ups, please read it out.
say-how-to-do = Get your toys ready, and do what I say.
say-do =
    { $kind ->
        [above] Hold
       *[other] Put
    } the { WORD($animal) } { WORD($kind, "task") }.
say-act-it-out = Show me this with your toys.
say-together = Let's do that one together.
say-thank-you = Thank you.
    .b = Thanks for that.
say-check-done = That was the last one. Thank you.
say-praise = Well done!
    .b = That's it!
    .c = Great!
    .d = You got it!
    .e = Lovely!
say-another-one = Good try. Let's do another one.
say-pick-a-card = Put a card on the door, and tell us about it.
say-how-to-mark = Grown-ups, tap if it is right, and hold if it is not.
say-mark-it = Was that one right?
say-show-the-cards = Show me each card that is on the table, and then tap the button.
say-all-done = All done! That was hard work!
    .b = All done! Great work!
say-time-up = Time is up!
say-tag-first = I don't know those pieces yet. Please tag them first.
say-not-in-one-deck = Grown-ups, I have no one deck with cards for each of these children.
say-none-kept = Grown-ups, this check uses the usual pictures.
say-cards-changed = The cards have changed, so we have to stop here.
say-menu-end-game = End this game.
say-menu-practice = Play something else, or practice.
say-menu-stop-practice = Stop this activity.
say-menu-tag-cards = Tag the picture cards instead.
say-activity = { $activity }.
say-activity-figures = Find the animals.
say-activity-find = Find the picture cards.
say-activity-say = Say the picture cards.
say-activity-do = Put the animals where I say.
say-rule-targets = Which prepositions are in the deck.
say-rule-targets-all = Play with the whole deck. To choose a few, use a phone.
say-rule-minutes = A time limit, when I call the turns.
say-rule-minutes-off = Play to the end.
say-rule-minutes-5 = Stop after five minutes.
say-rule-minutes-10 = Stop after ten minutes.
say-rule-minutes-15 = Stop after fifteen minutes.
say-rule-minutes-20 = Stop after twenty minutes.
say-rule-minutes-30 = Stop after thirty minutes.
say-rule-echo = Repeating the sentences.
say-rule-echo-on = I say each sentence again.
say-rule-echo-off = I say a sentence only to help.
