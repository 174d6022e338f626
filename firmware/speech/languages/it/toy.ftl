# The barn in the browser.

page-keeps-nothing = Partite e progressi non vengono salvati.
page-well-played = Ben fatto!
page-finished-1 = Primo posto!
page-finished-2 = Secondo posto!
page-finished-3 = Terzo posto!
page-finished = Ha finito!

## What it says in place of lines about the real barn

say-screen-start = Chi gioca? Tocca un disegno per cominciare.
say-screen-again = Per giocare ancora, tocca chi gioca.
say-screen-open = Tocca la mano per cominciare.
say-screen-draw = Se non puoi giocare, tocca la mano.
say-screen-draw-anyway = Per pescare lo stesso, tocca di nuovo la mano.
say-screen-drawn-fits = Quello che hai pescato va bene! Puoi giocarlo.
say-screen-gets = Il { player } ne riceve ancora.
say-screen-gets_you = Eccone ancora per te.
say-screen-gets_barn = Oh! Ancora per me!
say-screen-i-draw = Non posso giocare, allora pesco.
say-screen-i-keep = Non va. Lo tengo.
say-screen-say-it = Di' la tua frase, poi tocca il pulsante rosso.
say-screen-pick-a-card = Tocca una carta, e raccontacela.
say-screen-how-to-mark = Per i grandi: toccate il pulsante rosso se è giusta.
say-screen-which-cards = Tocca le carte che vuoi usare, e poi il pulsante rosso.
