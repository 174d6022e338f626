## The printed cards. Each line of text is a line on the card, and shrinks if it is too wide.

card-document = { $game } cards
card-sticker = sticker: centre of the back · copy { $copy }
card-sticker-kept = kept for checks · sticker on the back · copy { $copy }
card-sticker-blank = sticker: centre of the back
card-sentence =
    { subject-is }
    { PLACE($kind, apart: "yes") }.

## The printed figures. The steps head each sheet, and there is room for five lines.

figure-document = { WORD($game) } figures
figure-steps =
    1. Print on thin card. Cover the pictures with clear tape, but not the flaps. Cut along the solid lines.
    2. Fold back along the dashed lines, into a tent with the pictures outside.
    3. Put a 25 mm sticker on the circle.
    4. Glue the other flap over the sticker, right to the edges. The figure stands on it.
    Not for children under three: a sticker that is torn out can choke.
figure-sticker = sticker
figure-underside = this side on the table
figure-scale = At actual size, this line measures { $length } mm.

## The printed tokens. There is room for four lines.

token-document = Barn tokens
token-steps =
    1. Print on thin card. Cut along the solid lines, and fold back along the dashed ones.
    2. Put a 25 mm sticker in the middle of the inside, and glue the halves together right to the edges.
    3. Tag them from the menu or a phone. Keep the key out of reach.
    Not for children under three: a sticker that is torn out can choke.
pot-steps =
    1. Print on thin card. Cut along the solid lines, and fold back along the dashed ones.
    2. Put a 25 mm sticker in the middle of the inside, and glue the halves together right to the edges.
    3. Tag them with the tokens. Do not trim them: a pot must be too wide to go into the barn.
    Not for children under three: a sticker that is torn out can choke.

## The barn to build. One line of advice stands at the foot of each sheet, and a name over each panel.

barn-document = The barn
barn-of-board = Glue onto corrugated card 3 mm thick. Cut along the black lines, and pencil each name on the back.
barn-of-thin-card = Glue onto thin card, such as a cereal box. Cut along the black lines.
barn-of-felt = A pattern: cut these from dark felt or T-shirt cloth, with the slits.
barn-of-tissue = A pattern: cut this from black tissue paper, with the slits.
barn-plinth-floor = Plinth floor
barn-left-plinth = Left plinth side
barn-right-plinth = Right plinth side
barn-trough = Trough
barn-plinth-front = Plinth front
barn-rib = Rib
barn-plinth-top = Plinth top
barn-floor = Barn floor
barn-left-wall = Left wall
barn-right-wall = Right wall
barn-low-front = Low front
barn-low-back = Low back
barn-front = Front
barn-back = Back
barn-slope = Slope
barn-slope-board = Slope board
barn-bracket = Bracket
barn-fringe = Fringe
barn-curtain = Curtain
barn-door = Door
barn-shutter = Shutter
barn-eaves = Eaves
barn-roof = Roof
barn-lantern-end = Lantern end
barn-lantern-side = Lantern side
barn-lantern-lid = Lantern lid
