# The sentences are in cards.csv, and the prepositions' words are those of Preposition UNO.

word-places = Places
word-bird = bird
    .the = the bird
word-bee = bee
    .the = the bee
word-box = box
    .many = boxes
word-house = house
    .many = houses
word-bucket = bucket
    .many = buckets

piece-name-places = { WORD($suit) } { WORD($kind) } the { $kind ->
        [between] { WORD($object, "many") }
       *[other] { WORD($object) }
    }
