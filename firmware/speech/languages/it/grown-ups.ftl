# Model-translated. No native speaker has checked it. The English files say what each part is for.

## Putting things right

say-undone = Torniamo indietro di una mossa.
say-back-to-the-game = Torniamo all'ultima partita.
say-nothing-to-undo = Non c'è niente da annullare.
say-take-back = Il { player } riprende quel pezzo.
say-take-back_you = Riprendi quel pezzo, per favore.
say-take-back_barn = Per favore, ridammi quel pezzo.
say-take-back-somebody = Riprendi quel pezzo, per favore.
say-put-back = Il { player } rimette a posto quello che ha pescato.
say-put-back_you = Rimetti a posto quello che hai pescato.
say-put-back_barn = Rimetti a posto quello che hai pescato per me.
say-no-game = Adesso non stiamo giocando.
say-fix-turn = A chi tocca?
say-whose = Tocca al { player }?
say-whose_you = Tocca a te?
say-fix-count = Quanti pezzi ha il { player }?
say-fix-count_you = Quanti pezzi hai?
say-holding = Sono { WORD($count) }?
say-holding-many = Sono più di trenta?
say-fixed = Il tavolo è a posto.
say-cannot-fix = Questi numeri non tornano, quindi non è cambiato niente.
say-cannot-deal = I pezzi non bastano. Prova con meno giocatori, o con meno pezzi a testa.

## The menu

say-menu-open = Premi per andare avanti, o tieni premuto per scegliere.
say-menu-choose = Premi per cambiare, o tieni premuto per scegliere.
say-menu-closed = Il menù è chiuso.
say-menu-close = Torna a giocare.
say-menu-undo = Annulla l'ultima mossa.
say-menu-fix-the-table = Correggi il tavolo.
say-menu-new-game = Inizia una nuova partita.
say-menu-volume = Cambia il volume.
say-menu-talk = Scegli quanto parlo.
say-menu-language = Cambia la lingua.
say-menu-house-rules = Cambia le regole di casa.
say-menu-tag-pieces = Registra gli adesivi.
say-menu-stop-tagging = Basta adesivi, per ora.
say-menu-switch-off = Spegni la fattoria.
say-menu-phones = Usa un telefono con la fattoria.
say-menu-pair-a-phone = Collega un nuovo telefono.
say-menu-forget-all-phones = Dimentica tutti i telefoni.
say-menu-turn-the-page-off = Spegni la pagina web.
say-saved = Va bene, me lo ricorderò.
say-goodbye = Ciao ciao! Alla prossima.
say-volume = Questo è il volume { WORD($count) }.
say-talk-sounds = Solo suoni, senza parole.
say-talk-brief = Solo poche parole.
say-talk-everything = Spiego tutto.
say-this-language = Parlo italiano.
say-no-voice = Non ho ancora una voce per quella lingua, quindi parlerò inglese.

## House rules

say-which-rule = Quale regola vuoi cambiare?
say-rule-saved = La regola vale dalla prossima partita.
say-rule-hands = Quanto vi aiuto.
say-rule-hands-hidden = Voi giocate, e io guardo la porta.
say-rule-hands-counted = Io conto, e un adulto mi avvisa quando qualcuno pesca.
say-rule-hands-known = Io chiamo i turni, e voi mi mostrate i pezzi all'inizio.
say-rule-catching = Beccare chi non dice UNO.
say-rule-catching-on = Si può essere beccati.
say-rule-catching-off = Nessuno viene beccato.
say-rule-hand-size = Con quanti pezzi si comincia.
say-rule-hand-size-usual = Si comincia con il solito numero.
say-rule-size = Si comincia con { WORD($word) } a testa.
say-rule-play-on = Continuare dopo una vittoria.
say-rule-play-on-usual = Continua solo il gioco con le carte.
say-rule-play-on-on = Si gioca finché resta un solo giocatore.
say-rule-play-on-off = Ci si ferma alla prima vittoria.
say-rule-skunk = Che cosa fa la puzzola.
say-rule-skunk-skip = Il prossimo giocatore salta il turno.
say-rule-skunk-draw-two = Il prossimo giocatore ne pesca due.
say-rule-skunk-plain = La puzzola è solo un animale.
say-rule-dogs = I cani delle scatole più vecchie.
say-rule-dogs-off = Si gioca senza i cani.
say-rule-dogs-on = Si gioca con i cani.
say-rule-reverse-skips = Il cambia giro tra due giocatori.
say-rule-reverse-skips-off = Tocca all'altro giocatore.
say-rule-reverse-skips-on = Tocca di nuovo allo stesso giocatore.
say-rule-say-it = Dire le frasi.
say-rule-say-it-on = Ogni figura vuole la sua frase.
say-rule-say-it-off = Si giocano le carte e basta.
say-rule-draw-four = Le quattro carte bianche.
say-rule-draw-four-off = Le carte bianche restano fuori.
say-rule-draw-four-on = Sono jolly, e fanno pescare quattro carte.
say-rule-barn-plays = Giocare contro la fattoria.
say-rule-barn-plays-off = Faccio solo l'arbitro.
say-rule-barn-plays-on = Gioco anch'io.

## Phones

say-pair-open = Apri la mia pagina web sul telefono.
say-pair-address = Ecco il mio indirizzo.
say-dot = Punto.
say-colon = Due punti.
say-no-network = Non mi sembra di essere collegata al Wi-Fi.
say-menu-on-a-new-barn = Per il menù, o per un telefono, tieni premuto il pulsante fino alla seconda campanella.
say-menu-by-knocking = Per i grandi: per il menù o per un telefono, tenete premuto il pulsante, bussate tre volte sulla porta con un personaggio, e lasciate il pulsante.
say-pair-code = Ecco il codice.
say-digit = { WORD($count) }.
say-pair-again = Premi il pulsante per risentirlo.
say-pair-refused = Troppi codici sbagliati. Ricomincia, per favore.
say-paired = Il telefono è collegato.
say-phones-forgotten = Ho dimenticato tutti i telefoni.

## Tagging

say-which-pieces = Quali pezzi registriamo?
say-tag-missing = Solo { WORD($noun, "many") } che non conosco ancora.
say-tag-one =
    { WORD($noun, "gender") ->
        [f] Una sola { WORD($noun) }.
       *[m] Un solo { WORD($noun) }.
    }
say-tag-every =
    { WORD($noun, "gender") ->
        [f] Tutte le { WORD($noun, "many") }, dall'inizio.
       *[m] Tutti i { WORD($noun, "many") }, dall'inizio.
    }
say-offer-wilds = I jolly?
say-show = Ora fammi vedere { the-piece }.
say-show-card = Fammi vedere questa carta.
say-pick = Vuoi { the-piece }?
say-pick-card = È questa?
say-copy = Numero { WORD($count) }.
say-enrol = Impariamo gli adesivi. Per saltarne uno, tieni premuto il pulsante.
say-enrol-taken = Questo adesivo è già usato.
say-enrol-moved = Questo adesivo era di un altro pezzo, che ora è senza.
say-enrol-phone = Questo sembra un telefono. Mi serve un adesivo.
say-enrol-skipped = Questo lo saltiamo.
say-enrol-swap = Per scambiare i loro adesivi, fammelo vedere di nuovo.
say-enrol-swapped = Li ho scambiati.
say-enrol-some-left = Grazie! Qualche pezzo è ancora senza adesivo.
say-enrol-stopped = Non arriva nessun adesivo, quindi smetto di aspettare.
say-enrol-done = Ci sono tutti. Grazie!

## Faults

say-reader-down = Non vedo la porta. Chiedi a un grande di controllare i miei fili.
say-reader-back = Vedo di nuovo la porta.
say-cannot-save = Possiamo giocare, ma non riesco a salvare niente. Dillo a un grande.
say-damage-found = La mia scheda di memoria ha perso qualcosa. Chiedi a un grande di fare una copia.
say-restored = Ho ripreso tutto dalla copia.
say-cannot-start-settings = Non riesco a partire. C'è un errore nelle mie impostazioni.
say-cannot-start-reader = Non riesco a partire, perché non trovo il lettore. Avvia il controllo.
say-cannot-start-pins = Non riesco a partire, perché non posso usare le luci. Avvia il controllo.
