# Model-translated. No native speaker has checked it. The English file says what each part is for.

word-prepositions = UNO delle preposizioni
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
word-skip = salta il turno
word-reverse = cambia giro
word-draw-two = pesca due
word-wild = jolly
word-wild-draw-four = jolly pesca quattro

# `.link` has the article, where Italian joins the two.
word-front = davanti
    .sort = preposition
    .link = davanti alla
    .thing = scatola
    .task = davanti alla fattoria
word-behind = dietro
    .sort = preposition
    .thing = la scatola
    .task = dietro la fattoria
word-next-to = accanto
    .sort = preposition
    .link = accanto al
    .thing = letto
    .task = accanto alla fattoria
word-on = su
    .alone = su qualcosa
    .sort = preposition
    .link = sul
    .thing = letto
    .task = sulla fattoria
word-under = sotto
    .sort = preposition
    .thing = la sedia
    .task = sotto il tavolo
word-above = sopra
    .sort = preposition
    .thing = la sedia
    .task = sopra la fattoria
word-in = dentro
    .sort = preposition
    .thing = la scatola
    .task = dentro la fattoria
word-between = tra
    .alone = in mezzo
    .sort = preposition
    .thing = le sedie
    .task = tra altri due animali

say-choose-prepositions = Bambina, bambino, gatto o cane?
card-skip =
    Il prossimo
    giocatore
    salta il turno.
card-reverse =
    Si gira
    al contrario.
card-draw-two =
    Il prossimo
    pesca
    due carte.
card-wild =
    Scegli: bimba,
    bimbo, gatto
    o cane.
card-wild-draw-four =
    Scegli. Il
    prossimo ne
    pesca quattro.
