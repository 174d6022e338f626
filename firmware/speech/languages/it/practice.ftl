# Model-translated. No native speaker has checked it. The English files say what each part is for.

say-find-this = Ascolta, e trova la carta.
say-find = Trova { the-piece }!
say-find-who = Trova { WORD($suit, "the") } che sta { WORD($kind, "alone") }.
say-lay-out = Per i grandi: mettete sul tavolo anche le carte con la parola { WORD($kind) }.
say-add-a-card = Mi serve un'altra carta tra cui scegliere. Aggiungi questa, per favore.
say-find-suit = Trova qualcosa di { WORD($suit) }!
say-find-suit_picture = Trova { WORD($suit, "the") }.
say-find-kind = Trova { WORD($kind, "a") }!
say-find-sound = Chi fa questo verso?
say-lay-out-like = Per i grandi: mettete sul tavolo anche le carte come questa.
say-no-pairs = Per i grandi: per questo esercizio servono due carte diverse dello stesso soggetto.
say-you-found = Hai trovato questa.
say-now-find = Adesso trova questa.
say-read-it-out = Questa carta non ha ancora una voce. Per i grandi: leggetela voi.
say-how-to-do = Prepara i tuoi giocattoli, e fai quello che dico.
say-do =
    { $kind ->
        [above] Tieni
       *[other] Metti
    } { WORD($animal, "the") } { WORD($kind, "task") }.
say-act-it-out = Fammelo vedere con i tuoi giocattoli.
say-together = Facciamolo insieme.
say-thank-you = Grazie.
    .b = Grazie mille.
say-check-done = Abbiamo finito. Grazie.
say-that-is =
    { WORD($word, "sort") ->
        [preposition] Lì sta { WORD($word, "alone") }.
       *[subject] Lì c'è { WORD($word, "the") }.
    }
say-praise = Benissimo!
    .b = Proprio così!
    .c = Ottimo!
    .d = Ce l'hai fatta!
    .e = Che bello!
say-another-one = Bel tentativo. Facciamone un'altra.
say-pick-a-card = Metti una carta sulla porta, e raccontacela.
say-how-to-mark = Per i grandi: premete se è giusta, tenete premuto se non lo è.
say-mark-it = Era giusta?
say-show-the-cards = Fammi vedere ogni carta che è sul tavolo, poi premi il pulsante.
say-all-done = Finito! Quanto impegno!
    .b = Finito! Ottimo lavoro!
say-time-up = Il tempo è finito!
say-tag-first = Non conosco ancora quei pezzi. Prima registra gli adesivi.
say-not-in-one-deck = Per i grandi: nessun mazzo ha le carte per tutti questi bambini.
say-none-kept = Per i grandi: questa verifica usa le solite immagini.
say-cards-changed = Le carte sono cambiate, quindi ci fermiamo qui.
say-menu-end-game = Finisci questa partita.
say-menu-practice = Un altro gioco, o un esercizio.
say-menu-stop-practice = Termina questa attività.
say-menu-tag-cards = Registra invece le carte.
say-activity = { $activity }.
say-activity-figures = Trova gli animali.
say-activity-find = Trova le carte.
say-activity-say = Racconta le carte.
say-activity-do = Metti gli animali dove dico io.
say-rule-targets = Quali preposizioni ci sono nel mazzo.
say-rule-targets-all = Si gioca con tutto il mazzo. Per sceglierne alcune, usa un telefono.
say-rule-minutes = Un limite di tempo, quando chiamo i turni.
say-rule-minutes-off = Si gioca fino alla fine.
say-rule-minutes-5 = Ci si ferma dopo cinque minuti.
say-rule-minutes-10 = Ci si ferma dopo dieci minuti.
say-rule-minutes-15 = Ci si ferma dopo quindici minuti.
say-rule-minutes-20 = Ci si ferma dopo venti minuti.
say-rule-minutes-30 = Ci si ferma dopo trenta minuti.
say-rule-echo = Ripetere le frasi.
say-rule-echo-on = Ripeto ogni frase.
say-rule-echo-off = Dico la frase solo per aiutare.
