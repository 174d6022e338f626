# Model-translated. No native speaker has checked it. The English files say what each part is for.
# A noun has its `.gender`, and a colour has a form for each: `.f`, `.many` and `.many-f`.

language-name = Italiano
kokoro-voice = if_sara

## The sorts of piece. Each deck has the words for its game, its suits and its kinds.

word-figure = personaggio
    .many = personaggi
    .gender = m
word-card = carta
    .many = carte
    .gender = f

## A piece

place = { PLACE($kind) }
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
