# Model-translated. No native speaker has checked it. The English files say what each part is for.

say-check-sound = Muu! Mi senti? Parlerò a questo volume.
say-check-on-the-phone = Controlliamo i miei pezzi. Guarda il telefono, per favore.
say-menu-louder = Rendili tutti più forti.

page-checks = Controlla il montaggio
page-checks-start = Controlla suono, luce, pulsante e lettore
page-checks-stop = Interrompi i controlli
page-part-sound = 1 di 4: il suono
page-part-light = 2 di 4: la luce
page-part-button = 3 di 4: il pulsante
page-part-reader = 4 di 4: il lettore

page-check-sound = Hai sentito parlare la fattoria, abbastanza forte per un tavolo di bambini?
page-check-sound-quiet = Alza la manopola dell’altoparlante, se ne ha una. Dopo i controlli puoi anche scegliere il volume 5 nella scheda Fattoria.
page-check-sound-silent = Stacca la spina. L’altoparlante va nella presa del Pi con la scritta USB, non PWR IN. Se ha un interruttore o una manopola, accendilo. Poi riattacca la spina.
page-check-light = Di che colore è ora la luce della fattoria? ({ $number } di 3)
page-check-light-dark = Un filo è staccato, o è sul piedino sbagliato. Stacca la spina. La R della luce va al piedino 32, la G al 33, la B al 37 e il − al 34. Se il quarto contatto è segnato + e non −, va al piedino 1. Poi riattacca la spina.
page-check-light-mixed = La luce non ha mostrato il rosso, il verde e il blu da soli. Stacca la spina, e controlla che ogni filo abbia il suo piedino: R 32, G 33, B 37 e − 34. Poi riattacca la spina.
page-check-light-fixed = Due colori sono scambiati, e il file delle impostazioni ne fissa l’ordine. Scambia i due fili, oppure togli da quel file la riga rgb.
page-check-seat = La luce del posto { $number } è accesa?
page-check-seat-dark = Controlla il verso di quella luce, la sua resistenza e il suo filo.
page-check-button = Premi una volta il pulsante Muu, e lascialo.
page-check-button-unfelt = Stacca la spina. I fili del pulsante vanno ai piedini 9 e 11, in qualsiasi ordine. Se ha tre linguette, usa COM e NO. Poi riattacca la spina.
page-check-sticker = Appoggia un adesivo al centro del cerchio, ancora sulla sua carta. Spostalo finché la barra è piena, e lascialo lì.
page-check-gains = Lascia l’adesivo dov’è. La fattoria sta provando ogni potenza del lettore.
page-check-rummage = Togli l’adesivo. Metti tutti i personaggi nella scatola in cui finiranno giocando, ad almeno 10 cm dal cerchio. Se non li hai ancora, usa qualche adesivo.
page-check-stir = Mescolali, e lascia vuoto il cerchio. Per mezzo minuto la fattoria non deve sentirne nessuno.
page-check-reader-wires = La fattoria non raggiunge il lettore. Stacca la spina, e controlla i sette fili del lettore: SDA al piedino 24, SCK al 23, MOSI al 19, MISO al 21, GND al 20, RST al 22 e 3.3V al 17. Poi riattacca la spina.
page-check-reader-weak = L’adesivo non si legge abbastanza bene. La spirale del lettore deve aderire al cartone, proprio sotto il cerchio, senza metallo vicino. Se è già così, stacca la spina e prova l’altro lettore: alcuni di quelli economici non leggono questi adesivi.
page-check-reader-hears = Il lettore sente un adesivo anche alla potenza minima. Togli ogni adesivo dal cerchio, e allontana la scatola dei personaggi di almeno 10 cm.
page-check-done = Funziona tutto.
page-check-some-skipped = Era l’ultimo controllo. Puoi rifare quelli saltati dalla scheda Fattoria.

page-choice-heard = Sì
page-choice-repeat = Ripetilo
page-choice-quiet = È troppo basso
page-choice-silent = Non ho sentito niente
page-choice-red = Rossa
page-choice-green = Verde
page-choice-blue = Blu
page-choice-mixed = Gialla, viola, turchese o bianca
page-choice-dark = È spenta
page-choice-lit = Sì
page-choice-none = Non ho luci per i posti
page-choice-unfelt = L’ho fatto, e non è successo niente
page-choice-next = Avanti
page-choice-stirring = Posso mescolare
page-choice-again = Riprova
page-choice-skip = Salta questo controllo
page-choice-finish = Continua

page-log-save = Salva il registro, per segnalare un problema

say-menu-start-the-hotspot = Accendi il mio Wi-Fi.
say-menu-stop-the-hotspot = Torna al solito Wi-Fi.
say-join-the-hotspot = Sul telefono, collegati alla rete che si chiama Barn. Ecco la password.
say-wifi-wait = Sto cambiando rete. Può volerci un minuto.
say-wifi-home = Ho spento la mia rete.
say-wifi-away = Qui non trovo quella rete, ma me la ricorderò.
say-wifi-failed = Mi dispiace, non sono riuscita a cambiare rete.

page-wifi = Insegna alla fattoria un nuovo Wi-Fi
page-wifi-help = Deve essere una rete a 2,4 GHz, con una semplice password o senza. La fattoria ricorda anche le altre reti.
page-wifi-name = Il nome della rete
page-wifi-password = La sua password
page-wifi-join = Collegati
page-wifi-trying = La fattoria ci sta provando, e dirà com’è andata. Se funziona, collega questo telefono allo stesso Wi-Fi, e apri l’indirizzo che dice la fattoria.
answer-wifi-name = Scrivi il nome della rete, che può avere fino a 32 lettere.
answer-wifi-password = La password di un Wi-Fi ha da 8 a 63 lettere, cifre o segni, senza accenti.

page-printouts = Il gioco, da stampare
page-make-yard = L’aia, per il coperchio di una scatola
page-make-figures = I personaggi
page-make-table-card = Il promemoria da tavolo
page-make-barn = La stalla grande
page-make-doorstep = La soglia della stalla grande

yard-document = L’aia
yard-steps =
    1. Incolla il foglio sul coperchio di una scatola di almeno 20 × 15 cm, alta 8 cm. Rifila i bordi.
    2. Ritaglia il cerchio nero per il pulsante. Fora la finestra rotonda della stalla per la luce.
    3. Buca con uno spillo i quattro punti rossi. Da sotto indicano gli angoli del lettore.
    4. Poi fissa il lettore con il nastro sotto il coperchio, tra quei fori, con i componenti rivolti in basso.
    Il coperchio deve essere spesso al massimo 3 mm, senza alluminio né graffette. Non adatto sotto i tre anni.
yard-loop = Il lettore va sotto, con la spirale sotto il cerchio
yard-pins = I suoi piedini vanno da questa parte
yard-button = Pulsante: ritaglia
