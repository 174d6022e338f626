# What the barn says to grown-ups. `play.ftl` tells how a line is found.

## Putting things right

say-undone = Let's go back one move.
say-back-to-the-game = Let's go back to the last game.
say-nothing-to-undo = There is nothing to undo.
say-take-back = { player }, take that one back, please.
say-take-back_you = Take that one back, please.
say-take-back_barn = Please give that one back to me.
say-take-back-somebody = Take that one back, please.
say-put-back = { player }, put back what you took, please.
say-put-back_you = Put back what you took, please.
say-put-back_barn = Please put my new ones back.
say-no-game = We aren't playing a game right now.
say-fix-turn = Whose turn is it?
say-whose = Is it { player }?
say-whose_you = Is it your turn?
say-fix-count = How many does { player } have?
say-fix-count_you = How many do you have?
say-holding = Is the number { WORD($count) }?
say-holding-many = Is it more than thirty?
say-fixed = The table is fixed.
say-cannot-fix = Those numbers can't be right, so nothing has changed.
say-cannot-deal = There aren't enough pieces. Try fewer players, or smaller hands.

## The menu

say-menu-open = Tap for more, or hold to choose.
say-menu-choose = Tap to change, or hold to choose.
say-menu-closed = The menu is closed.
say-menu-close = Go back to playing.
say-menu-undo = Take back the last move.
say-menu-fix-the-table = Fix the table.
say-menu-new-game = Start a new game.
say-menu-volume = Change the volume.
say-menu-talk = Change how much I talk.
say-menu-language = Change the language.
say-menu-house-rules = Change the house rules.
say-menu-tag-pieces = Tag some pieces.
say-menu-stop-tagging = Stop tagging for now.
say-menu-switch-off = Switch off the barn.
say-menu-phones = Use a phone with the barn.
say-menu-pair-a-phone = Connect a new phone.
say-menu-forget-all-phones = Forget all the phones.
say-menu-turn-the-page-off = Turn the web page off.
say-saved = Okay, I'll remember that.
say-goodbye = Goodbye! See you next time.
say-volume = This is volume { WORD($count) }.
say-talk-sounds = Only sounds, and no words.
say-talk-brief = Just a few words.
say-talk-everything = Everything is explained.
say-this-language = I speak English.
say-no-voice = I have no voice for that language yet, so I will speak English.

## House rules

say-which-rule = Which rule would you like to change?
say-rule-saved = That rule starts with the next game.
say-rule-hands = How much I help.
say-rule-hands-hidden = You just play, and I watch the door.
say-rule-hands-counted = I count, and a grown-up tells me every draw.
say-rule-hands-known = I call the turns, and you show me what you start with.
say-rule-catching = Catching a missed call.
say-rule-catching-on = Players can be caught.
say-rule-catching-off = Nobody gets caught.
say-rule-hand-size = How many to start with.
say-rule-hand-size-usual = Start with the usual number.
say-rule-size = Start with { WORD($word) } each.
say-rule-play-on = Playing on after a win.
say-rule-play-on-usual = Only the card game carries on.
say-rule-play-on-on = Keep playing until one is left.
say-rule-play-on-off = Stop at the first winner.
say-rule-skunk = What the skunk does.
say-rule-skunk-skip = The next player misses a turn.
say-rule-skunk-draw-two = The next player takes two more.
say-rule-skunk-plain = The skunk is just an animal.
say-rule-dogs = The dogs from the older boxes.
say-rule-dogs-off = Play without the dogs.
say-rule-dogs-on = Play with the dogs.
say-rule-reverse-skips = A reverse card with two players.
say-rule-reverse-skips-off = The other player is next.
say-rule-reverse-skips-on = The same player goes again.
say-rule-say-it = Saying the sentences.
say-rule-say-it-on = Every picture needs its sentence.
say-rule-say-it-off = Just play the cards.
say-rule-draw-four = The four blank cards.
say-rule-draw-four-off = Leave the blank cards out.
say-rule-draw-four-on = They are wild, and make you take four.
say-rule-barn-plays = Playing against the barn.
say-rule-barn-plays-off = I'm just the referee.
say-rule-barn-plays-on = I play too.

## Phones

say-pair-open = Open my web page on your phone.
say-pair-address = Here is my address.
say-dot = Dot.
say-colon = Colon.
say-no-network = I don't seem to be on the Wi-Fi.
say-menu-on-a-new-barn = For the menu, or a phone, hold the button until the second bell.
say-menu-by-knocking = Grown-ups, for the menu or a phone, hold the button down, knock on the door three times with a figure, and let go.
say-pair-code = Here is the code.
say-digit = { WORD($count) }.
say-pair-again = Tap the button to hear it again.
say-pair-refused = That was too many wrong codes. Please start again.
say-paired = Your phone is connected.
say-phones-forgotten = I have forgotten all the phones.

## Tagging

say-which-pieces = What shall we tag?
say-tag-missing = The { WORD($noun, "many") } that I don't know yet.
say-tag-one = Just one { WORD($noun) }.
say-tag-every = All the { WORD($noun, "many") }, from the beginning.
say-offer-wilds = The wild { WORD($noun, "many") }?
say-show = The { piece-name } is next. Show it to me.
say-show-card = Show me this card.
say-pick = Is it the { piece-name } you want?
say-pick-card = Is it this one?
say-copy = Number { WORD($count) }.
say-enrol = Let's learn the stickers. To skip one, hold the button.
say-enrol-taken = That sticker is already taken.
say-enrol-moved = That sticker belonged to another one, which has none now.
say-enrol-phone = That looks like a phone. I need a sticker.
say-enrol-skipped = We'll leave that one out.
say-enrol-swap = To swap their stickers, show it to me again.
say-enrol-swapped = I have swapped them.
say-enrol-some-left = Thank you! Some others still have no sticker.
say-enrol-stopped = No sticker has come, so I have stopped waiting.
say-enrol-done = That's all of them. Thank you!

## Faults

say-reader-down = I can't see the door. Please ask a grown-up to check my wires.
say-reader-back = I can see the door again.
say-cannot-save = We can still play, but nothing can be saved. Please tell a grown-up.
say-damage-found = My memory card lost something. Please ask a grown-up to make a backup.
say-restored = I have everything back from the backup.
say-cannot-start-settings = Sorry, I can't start. There is a mistake in my settings file.
say-cannot-start-reader = Sorry, I can't start, because I can't reach my reader. Please run the doctor.
say-cannot-start-pins = Sorry, I can't start, because I can't use my lights. Please run the doctor.
