# What things are called. WORD($kind) gives `word-<kind>`, and WORD($kind, "many") its `.many`.

language-name = English
# The voice that `uno-moo voice` takes unless it is told otherwise. For a language that Kokoro
# lacks, put a Piper voice in its place, as in `piper-voice = de_DE-thorsten-medium`.
kokoro-voice = af_heart

## The sorts of piece. Each deck has the words for its game, its suits and its kinds.

word-figure = figure
    .many = figures
word-card = card
    .many = cards

## A piece. $sort is "picture", "wild", or else what its game calls a piece, which $noun always is.

place = { PLACE($kind) }
subject-is = { WORD($suit, "the") } is
sentence = { subject-is } { place }.
piece-name =
    { $sort ->
        [picture] { WORD($suit) } { place }
        [card] { WORD($kind) } card for the { WORD($suit) }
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
