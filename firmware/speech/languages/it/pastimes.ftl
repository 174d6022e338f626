# Model-translated. No native speaker has checked it. The English files say what each part is for.

## Tokens

word-token-moo = la fattoria
word-token-find = la lente
word-token-copy = i fumetti
word-token-song = le note
word-token-bedtime = la luna
word-token-key = la chiave
word-token-red = la vernice rossa
word-token-blue = la vernice blu
word-token-yellow = la vernice gialla
word-token-green = la vernice verde
say-show-token = Fammi vedere il gettone con { WORD($token) }.
say-this-token = Questo è il gettone con { WORD($token) }.
say-tag-tokens = I gettoni con le figure, e i barattoli di vernice.

## Copy me

say-activity-copy = Copia i miei versi.
say-how-to-copy = Fai come me! Metti sulla porta gli animali che senti.
say-copy-this = Ascolta bene!
    .b = Si parte!
    .c = Senti un po'!
say-copy-next = Chi viene adesso?
    .b = Ascolta di nuovo!
say-copy-fewer = Proviamo così!
    .b = Facciamone un altro!

## The song

say-activity-song = Canta la canzone della fattoria.
say-how-to-sing = Metti un animale sulla porta, e canta con me!
    .b = Chi vuole cantare? Metti un animale sulla porta!

## Bedtime

say-activity-bedtime = Metti a nanna gli animali.
say-how-to-tidy = È ora della nanna! Falli entrare dalla porta, uno alla volta.
say-count = Siamo a { WORD($count) }!
say-good-night = Buonanotte, { WORD($kind) }.
    .b = Dormi bene, { WORD($kind) }.
say-in-bed-yet = { the-piece } è già a nanna?
say-all-in-bed = Sono tutti a nanna!
say-sleep-well = Grazie per l'aiuto. Buonanotte a tutti!

## On the page

page-phase-copy = Fai come me
page-phase-song = Si canta
page-phase-bedtime = A nanna
page-activity-copy = Fai come me
page-activity-song = La canzone
page-activity-bedtime = A nanna
page-activity-figures = Trova gli animali
page-token-find = Trova gli animali
page-token-copy = Fai come me
page-token-song = La canzone
page-token-bedtime = A nanna
say-screen-copy = Fai come me! Tocca gli animali che senti.
say-screen-sing = Tocca un animale, e canta con me!
say-screen-tidy = È ora della nanna! Tocca gli animali, uno alla volta.
