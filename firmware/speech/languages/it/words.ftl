# Model-translated. No native speaker has checked it. The English files say what each part is for.
# A noun has its `.gender`, and a colour has a form for each: `.f`, `.many` and `.many-f`.

language-name = Italiano
piper-voice = it_IT-paola-medium

## Games, and the sorts of piece that they are played with

word-moo = UNO Moo
word-prepositions = UNO delle preposizioni
word-figure = personaggio
    .many = personaggi
    .gender = m
word-card = carta
    .many = carte
    .gender = f

## Suits and kinds

word-red = rosso
    .f = rossa
    .many = rossi
word-blue = blu
word-yellow = giallo
    .f = gialla
    .many = gialli
word-green = verde
    .many = verdi
word-girl = bambina
    .the = la bambina
    .of = della bambina
word-boy = bambino
    .the = il bambino
    .of = del bambino
word-cat = gatto
    .the = il gatto
    .of = del gatto
word-dog = cane
    .the = il cane
    .of = del cane
    .a = un cane
    .many = cani
    .gender = m
word-cow = mucca
    .the = la mucca
    .a = una mucca
    .many = mucche
    .gender = f
word-sheep = pecora
    .the = la pecora
    .a = una pecora
    .many = pecore
    .gender = f
word-pig = maiale
    .the = il maiale
    .a = un maiale
    .many = maiali
    .gender = m
word-chicken = gallina
    .the = la gallina
    .a = una gallina
    .many = galline
    .gender = f
word-skunk = puzzola
    .the = la puzzola
    .a = una puzzola
    .many = puzzole
    .gender = f
word-farmer = contadino
    .the = il contadino
    .a = un contadino
    .many = contadini
    .gender = m
word-skip = salta il turno
word-reverse = cambia giro
word-draw-two = pesca due
word-wild = jolly
word-wild-draw-four = jolly pesca quattro

## Prepositions. `.link` has the article, where Italian joins the two.

word-front = davanti
    .sort = preposition
    .link = davanti alla
    .thing = scatola
word-behind = dietro
    .sort = preposition
    .thing = la scatola
word-next-to = accanto
    .sort = preposition
    .link = accanto al
    .thing = letto
word-on = su
    .alone = su qualcosa
    .sort = preposition
    .link = sul
    .thing = letto
word-under = sotto
    .sort = preposition
    .thing = la sedia
word-above = sopra
    .sort = preposition
    .thing = la sedia
word-in = dentro
    .sort = preposition
    .thing = la scatola
word-between = tra
    .alone = in mezzo
    .sort = preposition
    .thing = le sedie

## A piece

place = { WORD($kind, "link") } { WORD($kind, "thing") }
subject-is = { WORD($suit, "the") } è
sentence = { subject-is } { place }.
colour = { WORD($suit, WORD($kind, "gender")) }
piece-name =
    { $sort ->
        [picture] { WORD($suit) } { place }
        [card] carta { WORD($kind) } { WORD($suit, "of") }
        [wild] { WORD($kind) }
       *[figure] { WORD($kind) } { colour }
    }
the-piece =
    { $sort ->
        [picture] { WORD($suit, "the") } { place }
        [card] la { piece-name }
        [wild] il { piece-name }
       *[figure] { WORD($kind, "the") } { colour }
    }

## Numbers

word-0 = zero
word-1 = uno
word-2 = due
word-3 = tre
word-4 = quattro
word-5 = cinque
word-6 = sei
word-7 = sette
word-8 = otto
word-9 = nove
word-10 = dieci
word-11 = undici
word-12 = dodici
word-13 = tredici
word-14 = quattordici
word-15 = quindici
word-16 = sedici
word-17 = diciassette
word-18 = diciotto
word-19 = diciannove
word-20 = venti
word-21 = ventuno
word-22 = ventidue
word-23 = ventitré
word-24 = ventiquattro
word-25 = venticinque
word-26 = ventisei
word-27 = ventisette
word-28 = ventotto
word-29 = ventinove
word-30 = trenta
