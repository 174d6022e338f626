# The barn in the browser. `page.ftl` tells how a `page-` message is filled in.

page-keeps-nothing = Games and records are not kept.
page-well-played = Well played!
page-finished-1 = First!
page-finished-2 = Second!
page-finished-3 = Third!
page-finished = Finished!

## What it says in place of lines about the real barn. `play.ftl` tells how a line is found.

say-screen-start = Who is playing? Tap a picture to start.
say-screen-again = To play again, tap who is playing.
say-screen-open = Tap the hand to begin.
say-screen-draw = If you can't play, tap the hand.
say-screen-draw-anyway = To take a new one anyway, tap the hand again.
say-screen-drawn-fits = The new one fits! You can play it.
say-screen-gets = { player } gets some more.
say-screen-gets_you = Here are some more for you.
say-screen-gets_barn = Oh! Some more for me!
say-screen-i-draw = I can't play, so I will take one.
say-screen-i-keep = No match. I will keep it.
say-screen-say-it = Say your card, then tap the red button.
say-screen-pick-a-card = Tap a card, and tell us about it.
say-screen-how-to-mark = Grown-ups, tap the red button if it is right.
say-screen-which-cards = Tap each card that you want, and then the red button.
