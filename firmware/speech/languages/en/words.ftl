# What things are called. WORD($kind) gives `word-<kind>`, and WORD($kind, "many") its `.many`.

language-name = English
# The Piper voice that `uno-moo voice` takes unless it is told otherwise.
piper-voice = en_US-john-medium

## Games, and the sorts of piece that they are played with

word-moo = UNO Moo
word-prepositions = Preposition UNO
word-figure = figure
    .many = figures
word-card = card
    .many = cards

## Suits and kinds

word-red = red
word-blue = blue
word-yellow = yellow
word-green = green
word-girl = girl
    .the = the girl
word-boy = boy
    .the = the boy
word-cat = cat
    .the = the cat
word-dog = dog
    .the = the dog
    .many = dogs
word-cow = cow
    .many = cows
word-sheep = sheep
word-pig = pig
    .many = pigs
word-chicken = chicken
    .many = chickens
word-skunk = skunk
    .many = skunks
word-farmer = farmer
    .many = farmers
word-skip = skip
word-reverse = reverse
word-draw-two = draw two
word-wild = wild
word-wild-draw-four = wild draw four

## Prepositions. A sentence ends with `.link` and `.thing`, which a card prints on two lines.
## A question ends with `.alone`.

word-front = in front of
    .alone = in front
    .thing = the box
word-behind = behind
    .thing = the box
word-next-to = next to
    .alone = next to something
    .thing = the bed
word-on = on
    .thing = the bed
word-under = under
    .thing = the chair
word-above = above
    .thing = the chair
word-in = in
    .thing = the box
word-between = between
    .thing = the chairs

## A piece. $sort is "picture", "wild", or else what its game calls a piece, which $noun always is.

place = { WORD($kind, "link") } { WORD($kind, "thing") }
subject-is = { WORD($suit, "the") } is
sentence = { subject-is } { place }.
piece-name =
    { $sort ->
        [picture] { WORD($suit) } { place }
        [card] { WORD($suit) }'s { WORD($kind) } card
        [wild]
            { $noun ->
                [card] { WORD($kind) } card
               *[figure] { WORD($kind) }
            }
       *[figure] { WORD($suit) } { WORD($kind) }
    }

## Numbers

word-0 = zero
word-1 = one
word-2 = two
word-3 = three
word-4 = four
word-5 = five
word-6 = six
word-7 = seven
word-8 = eight
word-9 = nine
word-10 = ten
word-11 = eleven
word-12 = twelve
word-13 = thirteen
word-14 = fourteen
word-15 = fifteen
word-16 = sixteen
word-17 = seventeen
word-18 = eighteen
word-19 = nineteen
word-20 = twenty
word-21 = twenty-one
word-22 = twenty-two
word-23 = twenty-three
word-24 = twenty-four
word-25 = twenty-five
word-26 = twenty-six
word-27 = twenty-seven
word-28 = twenty-eight
word-29 = twenty-nine
word-30 = thirty
