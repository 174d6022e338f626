# Model-translated. No native speaker has checked it. The English files say what each part is for.

## The printed cards

card-document = Carte di { $game }
card-sticker = adesivo: al centro del retro · copia { $copy }
card-sticker-kept = solo per le verifiche · adesivo sul retro · copia { $copy }
card-sticker-blank = adesivo: al centro del retro
card-sentence =
    { subject-is }
    { PLACE($kind, apart: "yes") }.

## The printed figures

figure-document = Personaggi di { WORD($game) }
figure-steps =
    1. Stampa su cartoncino. Taglia lungo le linee continue.
    2. Piega all'indietro lungo le linee tratteggiate, con i disegni verso l'esterno.
    3. Metti un adesivo da 25 mm sul cerchio.
    4. Incolla l'altro lembo sopra l'adesivo, fino ai bordi. Il personaggio poggia su questo lembo.
    Non adatto sotto i tre anni: un adesivo staccato può causare soffocamento.
figure-sticker = adesivo
figure-underside = questo lato sul tavolo
figure-scale = A grandezza reale, questa linea misura { $length } mm.

token-document = Gettoni della fattoria
token-steps =
    1. Stampa su cartoncino. Taglia lungo le linee continue, e piega lungo quelle tratteggiate.
    2. Metti un adesivo da 25 mm al centro, all'interno, e incolla le due metà fino ai bordi.
    3. Registrali dal menù o da un telefono. Tieni la chiave fuori dalla portata dei bambini.
    Non adatto a bambini sotto i tre anni: un adesivo strappato può soffocare.
