# What this deck's game, suits and kinds are called, and the lines that are its own.

word-prepositions = Preposition UNO
word-girl = girl
    .the = the girl
word-boy = boy
    .the = the boy
word-cat = cat
    .the = the cat
word-dog = dog
    .the = the dog
    .many = dogs
word-skip = skip
word-reverse = reverse
word-draw-two = draw two
word-wild = wild
word-wild-draw-four = wild draw four

# A sentence ends with `.link` and any `.thing`, which a card prints on two lines. A question ends
# with `.alone`, and Do it with `.task`. Where one is left out, the word itself serves, or for
# `.thing` nothing.
word-front = in front of
    .alone = in front
    .thing = the box
    .task = in front of the barn
word-behind = behind
    .thing = the box
    .task = behind the barn
word-next-to = next to
    .alone = next to something
    .thing = the bed
    .task = next to the barn
word-on = on
    .thing = the bed
    .task = on the barn
word-under = under
    .thing = the chair
    .task = under the table
word-above = above
    .thing = the chair
    .task = above the barn
word-in = in
    .thing = the box
    .task = in the barn
word-between = between
    .thing = the chairs
    .task = between two other animals

say-choose-prepositions = Girl, boy, cat, or dog?
card-skip =
    Next player
    misses
    a turn.
card-reverse =
    Go the other
    way round.
card-draw-two =
    The next
    player takes
    two cards.
card-wild =
    Choose girl,
    boy, cat
    or dog.
card-wild-draw-four =
    Choose. The
    next player
    takes four.
