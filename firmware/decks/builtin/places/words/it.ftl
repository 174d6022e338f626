# Model-translated. No native speaker has checked it. The English file says what each part is for.

word-places = Dov’è?
word-bird = uccellino
    .the = l'uccellino
word-bee = ape
    .the = l'ape
word-box = scatola
    .the = la scatola
    .to = alla scatola
    .on = sulla scatola
    .many = le scatole
word-house = casetta
    .the = la casetta
    .to = alla casetta
    .on = sulla casetta
    .many = le casette
word-table = tavolo
    .the = il tavolo
    .on = sul tavolo
word-bucket = secchio
    .the = il secchio
    .to = al secchio
    .on = sul secchio
    .many = i secchi

where-in-places =
    { WORD($kind) ->
        [davanti] davanti { WORD($object, "to") }
        [accanto] accanto { WORD($object, "to") }
        [su] { WORD($object, "on") }
        [tra] tra { WORD($object, "many") }
       *[other] { WORD($kind) } { WORD($object, "the") }
    }
piece-name-places = { WORD($suit) } { where-in-places }
sentence-places = { subject-is } { where-in-places }.
