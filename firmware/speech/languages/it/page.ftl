# Model-translated. No native speaker has checked it. The English files say what each part is for.

## Pairing

page-pair-title = Collega il telefono alla fattoria
page-pair-said = Se la fattoria ha appena detto un codice, scrivilo qui sotto. Altrimenti:
page-pair-open-menu = Tieni premuto il pulsante Muu, bussa tre volte alla porta con un personaggio, e lascia il pulsante.
page-pair-find = Premi finché la fattoria parla del telefono, poi tieni premuto.
page-pair-connect = Tieni premuto di nuovo per collegare un telefono. La fattoria dice un codice.
page-pair-code = Codice
page-pair = Collega
page-no-answer = La fattoria non risponde. È accesa?

## Everywhere

page-title = La fattoria di UNO Moo
page-offline = La fattoria non risponde. Controlla che sia accesa e che la sua pagina web non sia stata spenta. Questa pagina continua a provare.
page-turned-off = La pagina web è stata spenta dalla fattoria, che continua a giocare. Per riaccenderla, scegli il telefono nel menu della fattoria e collegane uno.
page-loading = La fattoria si sta aprendo…
page-choose-keep = Controlla che { $name } sia tra i download. Se il browser mostra un avviso, scegli «Conserva», altrimenti non viene salvato.
page-unconfirmed = La fattoria non ha confermato, quindi forse non è stato fatto.
page-back-unconfirmed = La fattoria è tornata. Non ha confermato l’ultima richiesta: controlla prima di riprovare.
page-open-the-barn = Apri la pagina della fattoria
page-barn-says = La fattoria dice
page-the-barn = La fattoria
page-player = Giocatore { $number }
page-copy = { $piece }, n. { $number }
page-game = Gioco

## The toy

page-grown-ups = Per i grandi
page-gate-ask = Per i grandi: tocca o scrivi questi numeri:
page-gate-numbers = uno due tre quattro cinque sei sette otto nove
page-something-else = Gioca a qualcos’altro
page-our-game = Torna alla nostra partita
page-another-game = Una nuova partita
page-seat-moo = Muu: { $name }
page-seat-take = Pesca: { $name }
page-take-one = Pesca
page-choose = Scegli
page-moo-button = Pulsante Muu
page-moo = MUU!
page-moo-help = Premi per dichiarare, per rispondere o per avere un aiuto.
page-start-a-game = Inizia una partita
page-players = Giocatori
page-free-play = Gioco libero
page-hold-drawn = Tengo
page-hold-say = Aiutami
page-hold-enrol = Salta
page-suit-in-play = In gioco: { $suit }
page-on-the-door = Sulla porta: { $piece }
page-wins = { $name } ha vinto!
page-me-and-the-barn = Io e la fattoria
page-player-count = { $count } giocatori

## The remote's tabs

page-back = Torna al gioco
page-tabs = Pagine
page-tab-table = Tavolo
page-tab-new-game = Partita
page-tab-tags = Adesivi
page-tab-records = Progressi
page-tab-voices = Voci
page-tab-health = Fattoria

## The table

page-phase-idle = Ancora nessuna partita
page-phase-setup = Tutto pronto per giocare
page-phase-setup-for = Tutto pronto per giocare in { $number }
page-phase-turn = { $name } deve giocare. In gioco: { $suit }
page-phase-playing = In gioco: { $suit }
page-any-suit = qualsiasi colore
page-phase-drawn = { $name } ha pescato
page-phase-choose = { $name } sta scegliendo
page-phase-say = { $name } dice la frase
page-phase-show = Si mostrano i pezzi
page-phase-over = La partita è finita
page-phase-menu = Il menù è aperto
page-phase-enrol = Registrazione degli adesivi
page-phase-off = Spenta
page-phase-unknown = Nessuna notizia dalla fattoria
page-fix = Correggi il tavolo
page-lost-count = La fattoria ha perso il conto. Correggi un numero o il turno, e chiamerà di nuovo i turni.
page-which-pot = Quale colore è stato scelto?
page-undo = Annulla l’ultima mossa
page-undone = L’ultima mossa è annullata.
page-undone-several = { $number } mosse sono annullate.
page-resume = Riprendi la partita interrotta
page-turn = Turno
page-give-turn = { $name }: assegna il turno
page-one-fewer = { $name }: uno in meno
page-one-more = { $name }: uno in più

## A new game

page-seats = Giocatori, compresa la fattoria se gioca
page-names = Chi gioca, per chiamarli per nome e per lo storico
page-house-rules = Regole della casa
page-start = Inizia una nuova partita
page-busy-game = C’è una partita non finita.
page-busy-practice = C’è un esercizio in corso. Se inizi altro, i tentativi restano salvati.
page-busy-pastime = I bambini stanno giocando a: { $name }.
page-instead-game = Iniziare una nuova partita?
page-instead-activity = Iniziare «{ $name }»?
page-instead-tagging = Mettere in pausa e registrare gli adesivi? Il gioco riprende quando hai finito.
page-instead-checks = Mettere in pausa e fare i controlli?
page-way-back = Puoi tornarci con «Riprendi la partita interrotta», in Tavolo, finché il primo pezzo di una nuova partita non è sulla porta.
page-missing-tags = Pezzi senza adesivo: { $number } su { $total }. La fattoria non li vede. Registrali in Adesivi.
page-no-free-seat = Non c’è un posto libero per il nuovo nome. Aggiungi un giocatore o svuota la casella.

## House rules, and each one's choices

page-rule-hands = Come si gioca
page-rule-hands-hidden = Da soli: la fattoria guarda
page-rule-hands-known = La fattoria chiama i turni
page-rule-hands-counted = Conta, se le dici ogni pescata
page-screen-hands-counted = La fattoria chiama i turni
page-screen-hands-known = Chiama i turni e dà suggerimenti
page-rule-catching = Chi non dichiara l’ultimo pezzo
page-rule-catching-on = Può essere scoperto
page-rule-catching-off = Non rischia niente
page-rule-hand-size = Con quanti pezzi si comincia
page-rule-hand-size-usual = Il solito numero
page-hand-of = { $count } a testa
page-rule-play-on = Dopo una vittoria
page-rule-play-on-usual = Continua solo il gioco di carte
page-rule-play-on-on = Si gioca finché ne resta uno
page-rule-play-on-off = Ci si ferma al primo vincitore
page-rule-skunk = La puzzola
page-rule-skunk-skip = Il prossimo salta il turno
page-rule-skunk-draw-two = Il prossimo ne pesca due
page-rule-skunk-plain = È un animale come gli altri
page-rule-dogs = I cani delle vecchie scatole
page-rule-dogs-off = Senza i cani
page-rule-dogs-on = Con i cani
page-rule-reverse-skips = Il cambia giro in due giocatori
page-rule-reverse-skips-off = Tocca all’altro giocatore
page-rule-reverse-skips-on = Tocca ancora allo stesso
page-rule-say-it = Dire le frasi
page-rule-say-it-on = Ogni figura vuole la sua frase
page-rule-say-it-off = Si giocano solo le carte
page-rule-draw-four = Le quattro carte bianche
page-rule-draw-four-off = Restano fuori
page-rule-draw-four-on = Sono jolly pesca quattro
page-rule-barn-plays = Giocare contro la fattoria
page-rule-barn-plays-off = La fattoria fa solo da arbitro
page-rule-barn-plays-on = Gioca anche la fattoria

## Tags

page-tag-missing = Registra quelli che mancano
page-tag-hint = Tocca un pezzo per dargli un nuovo adesivo.
page-tagged = { $game }, { $pieces }: { $number } su { $total }
page-no-tag = { $piece }: senza adesivo
page-tag-show = Mostra alla porta: { $piece } (ancora { $number })
page-tag-swap = Per la fattoria questo adesivo è di: { $other }. Se i due sono invertiti, scambiali. Altrimenti mostra: { $piece }.
page-tag-swap-them = Scambiali
page-tag-swapped = Sistemato: ora { $piece } e { $other } hanno ognuno il proprio nome.
page-tag-swap-back-confirm = Ridare a { $piece } e { $other } gli adesivi che avevano prima dello scambio?
page-tag-swapped-back = Lo scambio è annullato: { $piece } e { $other } sono come prima.
page-tag-swap-back = Annulla lo scambio
page-tag-taken = Per la fattoria questo adesivo è di: { $other }. Se è un errore, tocca quel pezzo qui sotto e registralo per primo. Altrimenti mostra: { $piece }.
page-tag-skip = Salta
page-tag-stop = Interrompi
page-tags-alone = Solo gli adesivi
page-tags-save = Salva gli adesivi
page-tags-restore = Ripristina da una copia

## Progress

page-report = Resoconto dei progressi
page-report-open = Apri per stampare
page-report-csv = Foglio di calcolo
page-cards = Carte da stampare
page-paper = Formato
page-paper-letter = Lettera USA
page-words = Parole
page-with = Con
page-without = Senza
page-blanks = Le quattro carte bianche
page-blank = Bianche
page-draw-four = Jolly pesca quattro
page-make-pdf = Crea il PDF
page-history = Partite passate
page-older-games = Mostra le partite precedenti
page-undated = Senza data
page-history-empty = Non è stata ancora giocata nessuna partita.
page-history-unreadable = Non è possibile leggere le partite passate.
history-the-barn = la fattoria
history-player = giocatore { $number }
history-won = { $name } ha vinto
history-somebody = qualcuno ha vinto
history-nobody = nessun vincitore
history-ended = conclusa
history-unfinished = non finita
history-still-on = in corso
page-script = Salva le mosse
page-save-names = Salva i nomi
page-erase = Cancella per sempre

## The family's recordings

page-voices = Le vostre registrazioni
page-voices-help = Registra un memo vocale con il telefono, poi aggiungilo qui. Può arrivare a { $seconds } secondi e { $megabytes } MB.
page-voices-pick = Che cosa registrare
page-voices-names = Nomi dei bambini
page-voices-sounds = Animali e suoni
page-voices-lines = Frasi della fattoria
page-voices-after-a-name = Dopo il nome di un bambino
page-voices-names-help = Il nome di un bambino compare dopo che l’hai aggiunto in Bambini. La fattoria lo dice quando gli dai un posto in Partita. Dopo un nome dice «Tocca a te!» e simili: puoi registrare anche quelli.
page-voices-add = Aggiungi un memo vocale
page-voices-iphone = Su un iPhone, prima condividi il memo e scegli «Salva su File».
page-voices-hear = Ascolta
page-voices-remove = Elimina
page-voices-hear-one = Ascolta: { $name }
page-voices-remove-one = Elimina: { $name }
page-voices-remove-confirm = Eliminare la registrazione per «{ $name }»?
page-voices-replace-confirm = Sostituire la registrazione per «{ $name }»?
page-voices-too-large = Il memo è troppo grande. Il limite è di { $megabytes } MB.
page-clip-fanfare = La fanfara della vittoria
page-line-ready = Pronti a giocare
page-line-call-moo = La dichiarazione: «UNO Muu!»
page-line-call-prepositions = La dichiarazione con le carte: «UNO!»
page-line-no-fit = Questo non va bene
page-line-skipped-next = Il prossimo salta il turno
page-line-wins-somebody = Qualcuno ha vinto
page-line-goodbye = Arrivederci
page-clip-turn = Tocca al giocatore { $number }
page-clip-wins = Vince il giocatore { $number }

## The barn's settings and health

page-volume = Volume
page-language = Lingua
page-talk = Quanto parla la fattoria
page-talk-sounds = Solo suoni
page-talk-brief = Poco
page-talk-everything = Dice tutto
page-backup = Copia di sicurezza
page-backup-save = Salva una copia di tutto
page-backup-restore = Ripristina una copia
page-backup-confirm = Sostituire tutto ciò che c’è nella fattoria con questa copia?
page-backup-put-back = Rimetti questa
answer-backup = È del { $day }. Adesivi: { $tags }. Partite: { $games }. { $count ->
        [0] Non contiene bambini.
       *[other] Bambini: { $names }.
    }
page-health = Stato
page-version = Versione { $number }
page-reader-well = Lettore: nessun guasto
page-reader-unknown = Lettore: stato sconosciuto
page-reader-fault = Il lettore non funziona, quindi la fattoria non vede i pezzi. Spegnila e controlla i fili del lettore.
page-speaker-well = Altoparlante: nessun guasto
page-speaker-unknown = Altoparlante: stato sconosciuto
page-speaker-fault = L’altoparlante non funziona, quindi la fattoria è muta. Controlla lo spinotto, poi spegnila e riaccendila.
page-disk-well = Salvataggio: nessun guasto
page-disk-unknown = Salvataggio: stato sconosciuto
page-disk-unkept = Salvataggio: non resta niente
page-disk-fault = Il salvataggio non funziona. Si può giocare, ma i nuovi risultati possono andare persi. La scheda di memoria può essere piena o usurata.
page-not-kept = Questa fattoria non conserva niente. Nomi, risultati e registrazioni si perdono alla chiusura: salva prima un resoconto o una copia.

## The server's answers

answer-not-at-home = Questa fattoria risponde solo sulla rete di casa.
answer-other-name = La fattoria non risponde a questo nome. Usa il suo indirizzo in cifre, che dice anche quando colleghi un nuovo telefono.
answer-no-page = La fattoria non ha questa pagina.
answer-other-page = Può farlo solo la pagina della fattoria.
answer-too-large = Supera il limite di { $most } MB.
answer-not-paired = Questo telefono non è collegato alla fattoria.
answer-no-code = Ora la fattoria non aspetta un codice. Segui i passi qui sopra per averne uno nuovo.
answer-wrong-code = Il codice non è questo. Premi il pulsante per risentirlo.
answer-last-guess = Era l’ultimo tentativo e il codice non vale più. Segui i passi qui sopra per averne uno nuovo.
answer-paired = Collegato.
answer-too-many-pages = Ci sono troppe pagine aperte.
answer-not-understood = La fattoria non ha capito.
answer-not-now = Ora la fattoria sta facendo altro, quindi non è cambiato nulla.
answer-real-pieces = Con questa fattoria si gioca con i pezzi veri.
answer-cannot-save = La fattoria non riesce a usare la scheda di memoria. Forse è piena.
answer-hands-too-big = Con mani così grandi non resta niente da pescare. Cominciate con meno pezzi a testa.
answer-too-few-pieces = I pezzi in gioco sono troppo pochi per tutti questi giocatori.
answer-tag-first = Troppi di questi pezzi sono senza adesivo, quindi non si può iniziare. Registrali in Adesivi.
answer-too-many-children = Possono partecipare fino a { $count } bambini. Togli qualche nome.
answer-nothing-to-undo = Non c’è niente da annullare.
answer-cannot-fix = La fattoria non può fare questa correzione. Il tavolo è come prima.
answer-nothing-to-mark = Non c’era una frase da valutare, quindi questo tocco non conta.
answer-no-wild = Nessun contadino o jolly aspetta un colore.
answer-no-practice = Non c’è un esercizio in corso.
answer-cannot-resume = Non c’è una partita da riprendere.
answer-cannot-swap = Per scambiarli, tutti e due i pezzi devono avere un adesivo.
answer-no-swap = Nel frattempo quegli adesivi sono cambiati, quindi non è stato scambiato nulla.
answer-none-missing = Tutto ciò che serve per quegli obiettivi ha già un adesivo.
answer-tags-restored = Adesivi ripristinati: { $count }.
answer-tags-unreadable = Non è un elenco di adesivi che la fattoria può usare. Non è cambiato niente.
answer-tags-bad-piece = Alla riga { $line } c’è un pezzo che la fattoria non conosce. Non è cambiato niente.
answer-tags-bad-uid = Alla riga { $line } il numero dell’adesivo manca o è sbagliato. Un foglio di calcolo può rovinarlo: usa la copia così come l’ha salvata la fattoria. Non è cambiato niente.
answer-tags-bad-twice = La riga { $line } ripete un adesivo o un pezzo di una riga precedente. Non è cambiato niente.
answer-tags-bad-quote = Alla riga { $line } ci sono virgolette non chiuse. Non è cambiato niente.
answer-tags-clash = Uno di questi adesivi è già su un altro pezzo. Prima dai a quel pezzo un nuovo adesivo.
answer-zip-size = Uno zip può arrivare a 1 GB, e questo è vuoto o più grande.
answer-backup-unusable = Non è una copia che questa fattoria può usare.
answer-restored = Ripristinato. Se è stato un errore, puoi rimettere quello che c’era prima.
page-backup-replaced = La fattoria prima di ogni ripristino, dalla più recente
answer-copy-gone = Quella copia non è più nella fattoria, quindi nulla è cambiato.
answer-copy-deleted = La copia è stata eliminata.
page-erased-but = Cancellato, tranne che da una copia che la fattoria non riesce a leggere.
page-damaged-copy-confirm = La fattoria non riesce a leggere { $name }, una copia fatta prima di un ripristino. Potrebbe contenere il nome. Eliminarla per sempre?
page-tags-restore-confirm = Questa copia ha altri adesivi per alcuni pezzi: { $name }. In tutto sono { $number }. I loro adesivi di adesso non funzioneranno più. Continuare?
page-tags-put-back = Rimetti gli adesivi che una copia ha sostituito
page-working = La fattoria ci sta lavorando.
answer-no-memory = La fattoria ha finito la memoria, quindi non è stato fatto. Prova con un’immagine più piccola, o con meno carte alla volta.
answer-no-room = Nella scheda di memoria non c’è spazio, quindi nulla è cambiato.
answer-no-game = Questa partita non c’è, oppure i suoi dati sono danneggiati.
answer-names-saved = I nomi sono salvati.
answer-bad-name = Un nome può avere fino a { $count } lettere, senza caratteri invisibili.
answer-same-names = Due giocatori hanno lo stesso nome. Aggiungi un’iniziale per distinguerli.
answer-names-do-not-fit = Questi nomi non corrispondono a quella partita.
answer-nobody-called = Nessuno si chiama «{ $name }».
answer-no-report = Non c’è un resoconto: nessun tentativo trovato. Controlla il nome e le date.
answer-paper = Il formato è a4 oppure letter.
answer-no-clip = La fattoria non ha questo suono, questa frase o questo nome.
answer-silent = Nella registrazione non si sente niente. Riprova più vicino al telefono.
answer-recorded = Salvata. La fattoria la userà da adesso.
answer-removed = La registrazione è stata eliminata.

## The roster

page-tab-children = Bambini
page-new-child = Nome o iniziali da aggiungere
page-add = Aggiungi
page-no-name = Senza nome
page-targets = Parole (nessuna scelta: tutte)
page-all-targets = Tutti gli obiettivi
page-goal-percent = Obiettivo: % giuste
page-goal-days = Giorni di fila
page-goal-tries = Tentativi minimi perché un giorno conti
page-goal-cue = Aiuto massimo consentito
page-save-child = Salva parole e obiettivo
page-new-name = Nuovo nome
page-rename = Rinomina
page-merge-into = È la stessa persona di
page-merge = Unisci
page-merge-confirm = Passare tutti i tentativi di { $name } a { $other } e togliere { $name } dall’elenco? Non si può annullare.
page-erase-confirm = Cancellare { $name } per sempre, con la registrazione del nome e tutti i risultati? La fattoria non può cancellare le copie di sicurezza né i resoconti salvati o stampati: eliminali tu.
page-erase-again = Completa la cancellazione
answer-child-added = Il nome è stato aggiunto all’elenco.
answer-child-saved = Le parole e l’obiettivo sono salvati.
answer-renamed = Il nome è stato cambiato.
answer-merged = Le due schede ora sono una sola.
answer-no-name = Scrivi un nome o le iniziali.
answer-name-taken = Questo nome è già nell’elenco. Se è un’altra persona, aggiungi un’iniziale.
answer-not-on-roster = Questo nome non è nell’elenco.
answer-bad-goal = Un obiettivo va dall’1 al 100%, per 1–30 giorni di 1–25 tentativi.
answer-erased = Il nome, la sua registrazione e i risultati sono cancellati dalla fattoria. Restano nelle copie e nei resoconti che hai salvato o stampato.
answer-still-on-disk = Cancellazione non completata: un altro programma sta leggendo i dati e il nome resta sulla scheda di memoria. Chiudilo, poi tocca «Completa la cancellazione».

## Practice, and marks

page-tab-practice = Esercizi
page-activity = Quale esercizio
page-activity-find = Trova la carta
page-activity-say = Di’ la frase
page-activity-do = Fallo tu
page-who = Chi partecipa (fino a 6)
page-who-help = Nomi e parole si aggiungono in Bambini.
page-how-many = Quanti
page-enough = Quanto basta
page-counted-in = Contati in
page-unit-tries = tentativi
page-unit-minutes = minuti
page-other-targets = Altre parole, solo per stavolta
page-start-practice = Inizia l’esercizio
page-stop-practice = Termina questa attività
page-stop-confirm = Terminare adesso? I tentativi fatti restano salvati.
page-phase-find = { $name } cerca questa figura
page-phase-do = { $name } fa quello che dice la fattoria
page-hold-practice-do = Sbagliato
page-check = Una verifica: niente lodi, niente aiuti
page-in-a-check = { $name }, come verifica
answer-wrong-deck = Con quel mazzo non si può fare.
answer-targets-not-in-deck = Quegli obiettivi non sono tutti in un solo mazzo. Scegli un mazzo, e poi alcuni dei suoi obiettivi.
page-phase-cards = Metti sulla porta ogni carta che è sul tavolo
page-practice-pick = { $name } sceglie una carta
page-practice-over = L’esercizio è finito
page-show-cards = Mostra quali carte sono sul tavolo
page-cards-shown = Le carte sono tutte qui
page-tries-of = { $number } su { $total }
page-tries-done = Tentativi: { $number }
page-time-used = { $number } min su { $total } all’ultimo tentativo
page-hold-practice-say = Sbagliata
page-hold-practice-cards = Fatto
page-hold-practice-enrol = Salta
page-who-spoke = Chi l’ha detta?
page-no-card-to-mark = Nessuna frase da segnare ora
page-end-game = Finisci la partita
answer-cannot-end = Non c’è una partita a carte da finire.
answer-moved-on = Il tavolo era appena cambiato, quindi quel tocco non è stato contato. Guarda di nuovo.
answer-child-not-in-deck = Non è iniziato nulla: nessun mazzo con gli adesivi ha le parole di tutti questi bambini, e questo non ne ha per { $name }. Fai esercizi separati, o scegli altre parole.
page-mark-right = Giusto
page-mark-wrong = Sbagliato
page-cue-none = Senza aiuto
page-cue-hint = Indizio
page-cue-choice = Scelta
page-cue-model = Modello

## A deck of targets

page-deck-targets = Solo questi obiettivi (nessuna scelta: tutto il mazzo)
page-print-targets = Solo alcuni obiettivi
page-rule-minutes = Limite di tempo
page-rule-minutes-off = Nessuno
page-minutes-of = { $number } minuti
page-rule-echo = Dopo la frase del bambino
page-rule-echo-on = La fattoria la ripete
page-rule-echo-off = La fattoria non la ripete

## The report's form, and dates

page-child = Bambino
page-all-children = Tutti i bambini
page-from = Dal
page-to = Al
page-tries-csv = Ogni tentativo
page-home-sheet = Una scheda per casa
page-note-on = Nota su { $name }
page-note-save = Annota
answer-note-saved = La nota è salvata.
answer-bad-note = Una nota può avere fino a { $count } caratteri, e nessuno nascosto.
answer-which-child = Prima scegli un bambino.
answer-no-targets = La scheda per casa mostra gli obiettivi del bambino: assegnagliene qualcuno presente in un mazzo.
page-dates = Date e tentativi
page-dates-unsure = La fattoria non sapeva queste date. Controllale e salvale una per una.
page-dates-sure = Aggiungi una nota, o correggi una data o un tentativo
page-dated-game = Partita { $number }
page-dated-practice = Esercizio { $number }
page-save-date = Salva
page-older-dates = Mostra i precedenti
page-tries-list = Tentativi
page-tick-nameless = Seleziona quelli senza nome
page-give-ticked = Assegna i tentativi selezionati a
page-give = Assegna
page-none-ticked = Prima seleziona qualche tentativo.
answer-tries-given = Tentativi assegnati: { $count }.
page-other-zone = La fattoria conta i giorni con l’ora di { $name }. Questo telefono dice di essere in { $other }. I tentativi passati restano comunque nel loro giorno.
page-keep-zone = Tieni quella della fattoria
page-change-zone = Usa quella del telefono
page-try-mark = Giudizio
page-try-picked = { $name } (scelta: { $piece })
page-try-delete = Elimina
page-try-delete-confirm = Eliminare per sempre questo tentativo su «{ $name }»?
page-semicolons = on
answer-try-saved = Il tentativo è stato cambiato.
answer-try-deleted = Il tentativo è stato eliminato.
answer-no-try = Quel tentativo non c’è più.
answer-date-in-the-future = Quella data è nel futuro.
answer-date-saved = La data è salvata.
answer-bad-date = Questa data non può essere giusta.
answer-dates-backwards = La prima data viene dopo l’ultima.
answer-bad-clock = L’orologio di questo telefono sembra sbagliato, quindi la fattoria non ne ha preso la data.

## What a child starts alone

page-pastimes = Solo per gioco
page-token-moo = UNO Moo
page-token-key = La chiave dei grandi
page-token-red = Vernice rossa
page-token-blue = Vernice blu
page-token-yellow = Vernice gialla
page-token-green = Vernice verde
page-tagged-tokens = Gettoni, se li vuoi: { $number } su { $total }
page-make-tokens = I gettoni e i barattoli
page-missing = Non si vedono da diverse partite
page-missing-help = Cercali, e mettili sulla porta. Se la fattoria resta zitta, serve un adesivo nuovo.
page-no-voice = La fattoria non ha ancora una voce in questa lingua. Per crearla, esegui «uno-moo voice --language { $code }» su un computer.
