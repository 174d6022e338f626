# Model-translated. No native speaker has checked it. The English files say what each part is for.

## The progress report

report-title = Progressi con la fattoria
report-unnamed = Giocatore { $number } senza nome ({ $sitting })
report-game = partita { $number }
report-practice = esercizio { $number }
report-day = { $day }/{ $month }/{ $year }
report-short-day = { $day }/{ $month }
report-unknown-day = data ignota
report-days = { $first } – { $last }
report-summary = Esercizi con la fattoria, { $days }. Giorni: { $count }. Tentativi: { $tries }.
report-said = Frasi dette senza aiuto: { $unaided } su { $tries }.
report-chart = Accuratezza per giorno: { $shares }
report-by-preposition = Per parola
report-child = Nome
report-preposition = Parola
report-tries = Tentativi
report-unaided = Senza aiuto
report-trend = Andamento
report-all = tutte
report-one-game = una sola partita o un solo esercizio finora
report-no-clear-change = nessun cambiamento chiaro
report-up = in crescita: da { $earlier }% a { $later }%
report-down = in calo: da { $earlier }% a { $later }%
report-target = Da esercitare
report-yes = sì
report-activity = Attività
report-find = Trovare
report-say = Dire
report-do = Fare
report-last-day = Ultimo giorno
report-goal-met = Obiettivo raggiunto
report-not-yet = non ancora

## The goal

report-goal = Obiettivo per ogni parola da esercitare: { $percent }% di risposte giuste, { $allowed }, { $days ->
        [one] in un giorno.
       *[other] per { $days } giorni di fila.
    }
report-goal-tries = Un giorno conta con almeno { $tries ->
        [one] un tentativo.
       *[other] { $tries } tentativi.
    }
report-allowed-none = senza aiuto
report-allowed-hint = al massimo con un indizio
report-allowed-choice = al massimo con una scelta
report-allowed-model = con qualsiasi aiuto, anche un modello
report-goal-line = obiettivo
report-met-on = obiettivo raggiunto in data { $day }
report-not-met = obiettivo non ancora raggiunto
report-no-tries = nessun tentativo
report-untried = Da esercitare, ma senza tentativi in queste date: { $prepositions }.
report-others = Altre parole provate
report-unaided-of = { $unaided } su { $tries } senza aiuto

## The table of days

report-date = Data
report-accuracy = Accuratezza
report-right-with = Giuste, per aiuto dato
report-cue-none = nessuno
report-cue-hint = indizio
report-cue-choice = scelta
report-cue-model = modello
report-wrong = Errate
report-primed = Già udite
report-mistaken = Confuse

## Notes

report-unnamed-note = Nessuno ha dato un nome a questo giocatore: i tentativi restano a sé, senza obiettivo né andamento.
report-unsure = La fattoria non era sicura della data
report-correct = Elenca le date con «uno-moo dates» e correggine una con «uno-moo dates set game NUMERO AAAA-MM-GG» («practice» al posto di «game» per un esercizio).
report-method = L’accuratezza è la quota dei tentativi di un giorno che erano giusti senza più aiuto di quanto l’obiettivo consente; un giorno raggiunge l’obiettivo (punto pieno, cifre in grassetto) se la quota, non arrotondata, arriva a quella richiesta. I giorni di fila sono giorni consecutivi tra quelli in cui la parola è stata esercitata in quel modo. La data dell’obiettivo è l’ultimo giorno della prima serie così, contando tutti i tentativi fino alla fine di questo periodo, anche quelli precedenti al suo inizio.
report-told-apart = Confuse: ha scelto questa parola quando ne era chiesta un’altra. Nel trovare, ognuna conta come un tentativo errato in più.
report-not-counted = Questo giorno ha troppo pochi tentativi oppure, nel trovare, non mostra che la parola sia stata distinta da un’altra. Non allunga una serie e non la interrompe.
report-key = «Dire» comprende i tentativi nelle partite. Le percentuali sono arrotondate, ma mai fino a un obiettivo non raggiunto. Già udite: la fattoria aveva appena detto quella parola (– se non registrato). L’andamento confronta la prima metà di partite ed esercizi con la seconda, ed è indicato solo se il caso darebbe un cambiamento simile meno di una volta su venti (test esatto di Fisher).
report-note = Questo è un conteggio, non una valutazione clinica. La fattoria ha contato le carte trovate, e una persona al tavolo ha giudicato ogni frase.
report-chance-is = A caso: quanto spesso si indovinerebbe, cioè una volta sul numero di obiettivi in tavola (– se le carte non sono state mostrate alla fattoria). Con due in tavola, chi tira a indovinare ottiene il 50%.

## Checks, picks and notes

report-chance = A caso
report-checks = Verifiche
report-check-find = Verifica: trovare
report-check-say = Verifica: dire
report-check-do = Verifica: fare
report-baseline = punto di partenza
report-stopped-early = interrotta
report-with-figures = i personaggi
report-taught-pictures = { $deck }, immagini già usate
report-baseline-was = partenza: { $score }
report-checks-note = In una verifica la fattoria non loda e non insegna, e usa le immagini che il mazzo riserva alle verifiche, se ne ha. Le verifiche non contano per l’obiettivo. Si confrontano solo le verifiche complete fatte con lo stesso mazzo.
report-picks = Che cosa ha scelto
report-picks-in-checks = Che cosa ha scelto nelle verifiche
report-asked = Richiesta
report-picked = Prime scelte
report-notes = Note

## The sheet for home

home-title = Parole con cui giocare a casa: { $name }
home-targets = Stiamo lavorando su:
home-things = Tre cose da provare
home-find = Trovala.
home-how-to-find = Ritagliate le immagini e piegate le parole all’indietro. Mettetene giù due o tre, e dite una delle frasi, per esempio «{ $sentence }» Lasciate che il bambino la indichi.
home-do = Fallo.
home-how-to-do = Mettete in scena un’immagine con i giocattoli, o con voi stessi. Dite la frase mentre succede. Poi scambiatevi i ruoli: è il bambino a dirvi che cosa fare.
home-say = Dillo.
home-how-to-say = Usate le parole durante il bagnetto, a tavola e mentre riordinate. Se il bambino ne dice una in un altro modo, ripetete la frase intera in modo corretto, e andate avanti.
home-last = Bastano pochi minuti alla volta. Smettete finché è ancora divertente.
