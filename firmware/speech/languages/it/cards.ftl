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
    1. Stampa su cartoncino. Copri i disegni, non i lembi, con nastro trasparente. Taglia lungo le linee continue.
    2. Piega all'indietro lungo le linee tratteggiate, a tenda, con i disegni verso l'esterno.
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
pot-steps =
    1. Stampa su cartoncino. Taglia lungo le linee continue, e piega lungo quelle tratteggiate.
    2. Metti un adesivo da 25 mm al centro, all'interno, e incolla le due metà fino ai bordi.
    3. Registrali con i gettoni. Non rifilarli: un barattolo deve essere troppo largo per entrare nella stalla.
    Non adatto a bambini sotto i tre anni: un adesivo strappato può soffocare.

## The barn to build

barn-document = La stalla
barn-of-board = Incolla su cartone ondulato da 3 mm. Taglia lungo le linee nere, e scrivi a matita ogni nome sul retro.
barn-of-thin-card = Incolla su cartoncino, come quello di una scatola di cereali. Taglia lungo le linee nere.
barn-of-felt = Un cartamodello: ritaglia da feltro scuro o da una maglietta, con i tagli.
barn-of-tissue = Un cartamodello: ritaglia da carta velina nera, con i tagli.
barn-plinth-floor = Fondo della base
barn-left-plinth = Lato sinistro della base
barn-right-plinth = Lato destro della base
barn-trough = Mangiatoia
barn-plinth-front = Fronte della base
barn-rib = Rinforzo
barn-plinth-top = Piano della base
barn-floor = Pavimento
barn-left-wall = Parete sinistra
barn-right-wall = Parete destra
barn-low-front = Facciata bassa
barn-low-back = Retro basso
barn-front = Facciata
barn-back = Retro
barn-slope = Scivolo
barn-slope-board = Asse dello scivolo
barn-bracket = Staffa
barn-fringe = Frangia
barn-curtain = Tenda
barn-door = Porta
barn-shutter = Sportello
barn-eaves = Gronda
barn-roof = Tetto
barn-lantern-end = Fronte della lanterna
barn-lantern-side = Lato della lanterna
barn-lantern-lid = Coperchio della lanterna
