# Model-translated. No native speaker has checked it. The English files say what each part is for.
# A line to a child avoids words that would need the child's gender.

player = giocatore { WORD($seat) }
so-many =
    { $count ->
        [one]
            { WORD($noun, "gender") ->
                [f] una { WORD($noun) }
               *[m] un { WORD($noun) }
            }
       *[other] { WORD($count) } { WORD($noun, "many") }
    }
# Counting the draws, since a figure and a card differ in gender.
more =
    { $count ->
        [one] ancora una volta
       *[other] ancora { WORD($count) } volte
    }

## Starting

say-ready = Ciao! La fattoria è pronta.
say-how-to-start = Per giocare, tieni premuto il pulsante fino alla campanella.
say-put-one-on = Metti un animale sulla porta, e giochiamo!
say-lets-play = Giochiamo!
    .b = Si parte!
    .c = È ora di giocare!
say-players = { WORD($count) } giocatori.
say-players-and-me =
    { $count ->
        [one] Un giocatore, e io!
       *[other] { WORD($count) } giocatori, e io!
    }
say-how-many = Premi per aggiungere giocatori.
say-deal = Prendete { so-many } a testa.
say-or = Oppure { so-many }, per l'altro gioco.
say-deal-me-in = Prendetene anche per me, e metteteli qui accanto.
say-how-to-open = Poi mettete un pezzo sulla porta.
say-open-now = Ora un pezzo sulla porta.
say-seats = Qui si gioca da { WORD($fewest) } a { WORD($most) } giocatori. Premi il pulsante per cambiare.

## Pieces

say-this = Ecco { the-piece }!
    .b = Arriva { the-piece }!
say-this_picture = { sentence }
say-this_card = Ecco { the-piece }!
say-same-kind = Due { WORD($kind, "many") }!
    .b = { the-piece } va bene!
    .c = { WORD($kind, "many") } insieme!
    .d = { piece-name }, benissimo!
say-same-suit = Ancora { WORD($suit) }!
    .b = { WORD($suit) } con { WORD($suit) }!
    .c = { piece-name }, che bello!
    .d = { piece-name }, va bene!
say-about = Ciao, { WORD($kind) }!
say-cheer = Stanno bene insieme!
    .b = Che bella coppia!
    .c = Che bello, vanno insieme!
say-door = { the-piece } va sulla porta.
say-door-card = Questa carta va sulla porta.
say-play = Gioco { the-piece }. Va sulla porta.
say-play-card = Per favore, metti sulla porta questa mia carta.
say-hint = Guarda, { the-piece } va bene.
say-hint-card = Prova questa carta.
say-unknown = Questo non lo conosco.

## A turn

say-turn = Il { player }!
    .b = Ora il { player }.
    .c = Tocca al { player }.
    .d = Avanti, { player }.
    .e = Vai, { player }!
say-turn_you = Tocca a te!
    .b = Vai tu!
    .c = È il tuo turno!
    .d = Ora tu!
    .e = Gioca tu!
say-turn_barn = Tocca a me!
    .b = Ora gioco io!
    .c = È il mio turno!
say-have = Ne hai ancora { WORD($count) }.
say-have-one = Ti resta un solo pezzo.
say-no-fit = Non proprio!
    .b = Quasi!
    .c = Non va.
say-fit = Cerca { WORD($kind, "a") }, o qualcosa di { WORD($suit) }.
say-fit_picture = Cerca { WORD($suit, "the") }, o qualcuno { place }.
say-fit_card = Cerca { WORD($suit, "the") }, o un'altra carta { WORD($kind) }.
say-fit-a-card = Guarda la porta, e cerca una carta che ci va insieme.
say-fit-suit = Cerca qualcosa di { WORD($suit) }.
say-fit-suit_picture = Cerca { WORD($suit, "the") }.
say-fit-shouted = Che colore ha scelto il contadino?
say-cant-play = Non puoi giocare? Pesca dalla fattoria.
say-hold-to-draw = Se non puoi giocare, tieni premuto il pulsante.
say-let-go-sooner = Tieni premuto il pulsante, e lascialo quando senti la campanella.
say-draw = Pesca!
    .b = Ora pesca!
    .c = Pesca pure!
say-show-drawn = Fammi vedere cos'hai pescato.
say-drew-that = Se hai appena pescato, tieni premuto il pulsante e fammi vedere di nuovo.
say-did-you-draw = Hai appena pescato? Se sì, tieni premuto il pulsante.
say-lost-count = Ho perso il conto.
say-just-play = Voi giocate, e io guardo la porta!
say-still-playing = Ah, state ancora giocando!
say-none-to-draw = Non c'è più niente da pescare.
say-keep = Resta a te!
    .b = Tieni pure.
say-keep-unfit = Resta a te.
    .b = Servirà più tardi.
    .c = Tieni pure.
say-skipped = Il { player } salta il turno.
    .b = Niente turno per il { player }!
say-skipped_you = Salti il turno.
    .b = Questa volta salti il turno!
say-skipped_barn = Oh no, devo saltare il turno.
say-skipped-next = Il prossimo giocatore salta il turno.
    .b = Chi viene dopo salta il turno!
    .c = Si salta il prossimo giocatore!
say-take = Il { player } pesca { more }.
say-take_you = Pesca { more }, per favore.
say-take_barn = Per favore, pesca per me { more }.
say-take-next = Il prossimo giocatore ne pesca { WORD($count) }.
say-reversed = Si cambia giro!
    .b = Ora dall'altra parte!

## Wilds

say-choose = Scegli un colore!
    .b = Quale colore?
say-how-to-choose = Premi finché non lo senti.
say-choose-first = Prima scegli. Premi il pulsante.
say-offer = { WORD($suit, "the") }?
say-chose = Vada per { WORD($suit, "the") }!
say-wild-shout = Grida il tuo colore!
    .b = Che colore viene adesso?
    .c = Ciao, contadino! Scegli un colore!
say-show-a-pot = Mostrami il barattolo!
say-pot = Questo è il barattolo { WORD($colour) }.

## Sentences

say-say-it = Di' la tua frase, poi premi il pulsante. Tienilo premuto se vuoi un aiuto.
say-say-first = Prima di' la tua frase.
say-listen = Ascolta.
say-your-go = Ora dillo tu.

## Calling, catching and winning

say-call = UNO!
    .b = UNO! Benissimo!
    .c = UNO! Benissimo!
say-remember = Ne resta solo una! Ricordati di dire UNO!
say-ask-catch = Avete beccato il { player }? Premi di nuovo.
say-ask-catch_you = Ti hanno beccato? Premi di nuovo.
say-ask-catch_barn = Mi hai beccata? Premi di nuovo.
say-caught = Ops, { player }!
say-caught_you = Ops, non l'hai detto!
say-caught_barn = Ops! Ho dimenticato di dirlo!
say-wins = Il { player } vince la partita!
    .b = Che bello, vince il { player }!
say-wins_you = Hai vinto la partita!
    .b = Che bello! Hai vinto!
say-wins_barn = Questa volta ho vinto io! Grazie per aver giocato con me.
say-wins-somebody = Bravi! Qualcuno ha vinto!
    .b = Vittoria! Benissimo!
    .c = Che bella partita! Vittoria!
say-did-somebody-win = Ha vinto qualcuno? Tieni premuto il pulsante!
say-press-if-won = Ha vinto qualcuno? Premi il pulsante!
say-last-one = Hai finito i tuoi pezzi? Se sì, premi il pulsante!
say-second = Secondo posto per il { player }!
say-second_you = Secondo posto per te!
say-second_barn = Secondo posto per me!
say-third = Terzo posto per il { player }!
say-third_you = Terzo posto per te!
say-third_barn = Terzo posto per me!
say-out = Ha finito anche il { player }!
say-out_you = Hai finito anche tu!
say-out_barn = Ho finito anch'io!
say-well-played = Ben giocato, { player }!
    .b = Bella partita, { player }!
say-well-played_you = Hai giocato proprio bene!
    .b = Bella partita!
say-well-played-all = Ben giocato, tutti quanti!
    .b = Bravi tutti!
    .c = Avete giocato proprio bene!
say-play-again = Per giocare ancora, tieni premuto il pulsante.
say-press-again = Premi per giocare ancora.

## Known hands

say-show-hand = Vediamo i pezzi del { player }.
say-show-hand_you = Fammi vedere cos'hai.
say-show-hand_barn = Ora fammi vedere i miei pezzi, uno alla volta.
say-say-hello = Ogni animale viene a salutarmi alla porta!
say-hello = Ciao, { WORD($kind) }!
say-more =
    { $count ->
        [one] Manca solo un pezzo.
       *[other] Ne mancano { WORD($count) }.
    }
say-more-many = Ne mancano ancora parecchi.
say-show-first = Un momento. Prima devo vedere i pezzi nuovi.
say-seen-that = Questo l'ho già visto.
say-not-your-turn = Questo deve aspettare.
say-no-match-draw = Non puoi giocare? Pesca, e fammi vedere.
say-only-the-drawn = Ora puoi giocare solo quello che hai pescato.
say-hint-some = Hai un pezzo che va bene!
say-hint-none = Questa volta non hai niente che vada bene.
say-draw-anyway = Per pescare lo stesso, tieni premuto di nuovo.
say-had-a-fit = Avevi anche un pezzo buono. Puoi sempre premere per un aiuto.
say-draw-for-me = Non posso giocare. Per favore, pesca per me e fammi vedere.
say-keep-for-me = Non va. Mettilo con i miei pezzi, per favore.
say-not-that-one = Non questo, grazie.
say-count-yours = Contiamo i pezzi del { player }.
say-count-yours_you = Conta i tuoi pezzi, per favore.
