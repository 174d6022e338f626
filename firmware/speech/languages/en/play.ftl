# What the barn says at the table. Each attribute (.b, .c) is another wording of the same thing.
# For one line the barn looks for `say-<its clip>`, then `say-<key>_<sort of piece, barn or you>`,
# then `say-<key>`. A line that ends in `_you` comes just after the child's own name.
# Each is a whole sentence, because spliced words are hard for a small child to follow.
# The voice is least clear in the shortest lines, and in their first and last words.

player = player { WORD($seat) }
so-many =
    { $count ->
        [one] one { WORD($noun) }
       *[other] { WORD($count) } { WORD($noun, "many") }
    }

## Starting

say-ready = Hello! The barn is ready.
say-how-to-start = To start a game, hold the button until you hear the bell.
say-put-one-on = Put an animal on the door, and let's play!
say-lets-play = Let's play!
    .b = Here we go!
    .c = Time to play!
say-players = { WORD($count) } players.
say-players-and-me =
    { $count ->
        [one] One player, and me!
       *[other] { WORD($count) } players, and me!
    }
say-how-many = Tap for more players.
say-deal = Take { so-many } each.
say-or = Or { so-many }, for the other game.
say-deal-me-in = Take some for me too, and stand them beside me.
say-how-to-open = Then put one on the door.
say-open-now = Now one for the door.
say-seats = This game is for { WORD($fewest) } to { WORD($most) } players. Press the button to change.

## Pieces

# A figure's name is also said of a misfit in free play, so it must not sound like a cheer.
say-this = The { piece-name } is here!
    .b = A { piece-name } arrives!
say-this_picture = { sentence }
say-this_card = That's the { piece-name } you've got!
say-same-kind = Two { WORD($kind, "many") } together!
    .b = The { piece-name } fits!
    .c = More { WORD($kind, "many") } now!
    .d = A { piece-name } too!
say-same-suit = It's { WORD($suit) } again!
    .b = Both { WORD($suit) }!
    .c = The { piece-name } fits!
    .d = A { piece-name } too!
say-about = Hello, { WORD($kind) }!
say-cheer = It's a match!
    .b = They match!
    .c = What a good match!
say-door = The { piece-name } goes on the door.
say-door-card = This card goes on the door.
say-play = The { piece-name } is mine. It goes on the door.
say-play-card = Please put this card of mine on the door.
say-hint = Look, the { piece-name } is a match.
say-hint-card = Try this card.
say-unknown = I don't know that one here.

## A turn

say-turn = { player }!
    .b = Now { player }.
    .c = Number { WORD($seat) }!
    .d = Go on, { player }!
    .e = It's { player }!
say-turn_you = Your turn!
    .b = Your turn now!
    .c = It's you!
    .d = You're next!
    .e = Off you go!
say-turn_barn = My turn!
    .b = Now it's me!
    .c = I'm next!
say-have = You have { WORD($count) } left.
say-have-one = You have just one left.
say-no-fit = Not quite!
    .b = Nearly!
    .c = No match.
say-fit = Try a { WORD($kind) } or any { WORD($suit) } one.
say-fit_picture = Find { WORD($suit, "the") } or someone { place }.
say-fit_card = Find { WORD($suit, "the") } or another { WORD($kind) } card.
say-fit-a-card = Look at the door, and find a card that goes with it.
say-fit-suit = Any { WORD($suit) } one will do.
say-fit-shouted = Which color did the farmer pick?
say-cant-play = Can't play? Take one from the barn.
say-hold-to-draw = Hold the button if you can't play.
say-let-go-sooner = Hold the button, and let go when you hear the bell.
say-draw = Take one!
    .b = Pick one!
    .c = Draw one!
say-show-drawn = Show me what you got.
say-drew-that = If you just took it, hold the button and show me again.
say-did-you-draw = Did you just draw that one? If so, hold the button.
say-lost-count = I have lost count.
say-just-play = You play, and I will watch the door!
say-still-playing = Oh, you're still playing!
say-none-to-draw = There are none left to take.
say-keep = It's yours!
    .b = You can keep it.
say-keep-unfit = Keep that one.
    .b = Save it for later.
    .c = That's yours now.
say-skipped = { player } misses a turn.
    .b = { player } must wait!
say-skipped_you = You miss a turn.
    .b = No turn for you this time!
say-skipped_barn = Oh no, I have to miss a turn.
say-skipped-next = The next player misses a turn.
    .b = Next player misses a turn!
    .c = The next player has to wait!
say-take = { player } takes { WORD($count) } more.
say-take_you = Take { WORD($count) } more, please.
say-take_barn = Please take { WORD($count) } more for me.
say-take-next = The next player takes { WORD($count) } more.
say-reversed = Turn it around!
    .b = The other way now!

## Wilds

say-choose = Pick a color!
    .b = Which color?
say-how-to-choose = Tap until you hear it.
say-choose-first = Choose first. Tap the button.
say-offer = { WORD($suit) }!
say-chose = Now it's { WORD($suit) }!
say-wild-shout = Shout your color!
    .b = Which color now?
    .c = You pick the color!
say-show-a-pot = Show me that pot of paint!
say-pot = That paint is { WORD($colour) }.

## Sentences

say-say-it = Say your card, then tap the button. Or hold it for help.
say-say-first = Say your card first.
say-listen = Listen to me.
say-your-go = Now you say it.

## Calling, catching and winning

say-call = It's UNO!
    .b = That's UNO!
    .c = Well done! That's UNO!
say-remember = Just one left! Remember to say UNO!
say-ask-catch = Did somebody catch { player }? Press again.
say-ask-catch_you = Were you caught? Press again.
say-ask-catch_barn = Did you catch me? Press again.
say-caught = Oops, { player }!
say-caught_you = Oops, you forgot!
say-caught_barn = Oops! I forgot to say it!
say-wins = { player } wins the game!
    .b = Well done! The winner is { player }!
say-wins_you = You win the game!
    .b = Well done! You win!
say-wins_barn = I won this time! Thank you for playing with me.
say-wins-somebody = Hooray! We have a winner!
    .b = We have a winner! Well done!
    .c = What a game! We have a winner!
say-did-somebody-win = Did somebody win? Hold the button down!
say-press-if-won = Did somebody win? Press the button!
say-last-one = Was that your last one? If so, press the button!
say-second = { player } is second!
say-second_you = You are second!
say-second_barn = I am second!
say-third = { player } is third!
say-third_you = You are third!
say-third_barn = I am third!
say-out = { player } has finished too!
say-out_you = You have finished too!
say-out_barn = I have finished too!
say-well-played = Well played, { player }!
    .b = Nice try, { player }!
say-well-played_you = You played so well!
    .b = Nice try!
say-well-played-all = Well played, everyone!
    .b = Well done, everybody!
    .c = You all played so well!
say-play-again = Hold the button to play again.
say-press-again = Press to play again.

## Known hands

say-show-hand = Let's see { player }'s.
say-show-hand_you = Show me yours.
say-show-hand_barn = Now show me mine, please, one at a time.
say-say-hello = Let each one say hello at the door!
say-hello = Hello, { WORD($kind) }!
say-more = { WORD($count) } more to go.
say-more-many = There are lots to go.
say-show-first = Wait a moment. I need to see the new ones first.
say-seen-that = I've seen that one.
say-not-your-turn = That one has to wait.
say-no-match-draw = No match? Take one, and show me what you got.
say-only-the-drawn = Now you can only play the new one.
say-hint-some = You have one that matches!
say-hint-none = You don't have a match this time.
say-draw-anyway = To take a new one anyway, hold the button again.
say-had-a-fit = You had a match, too. You can always tap for a hint.
say-draw-for-me = No match for me. Please take one for me, and show it to me.
say-keep-for-me = No match. Put it with my others, please.
say-not-that-one = Not that one, thank you.
say-count-yours = { player }, please count yours.
say-count-yours_you = Please count yours.
