# What the barn says in the games that a child starts alone. `play.ftl` tells how a line is found.

## Tokens

word-token-moo = barn
word-token-find = magnifying glass
word-token-copy = speech bubbles
word-token-song = music notes
word-token-bedtime = moon
word-token-key = key
word-token-red = red paint
word-token-blue = blue paint
word-token-yellow = yellow paint
word-token-green = green paint
say-show-token = Show me the token with the { WORD($token) }.
say-this-token = That's the token with the { WORD($token) }.
say-tag-tokens = The picture tokens, and the pots of paint.

## Copy me

say-activity-copy = Copy my animal sounds.
say-how-to-copy = Copy me! Put the animals that you hear on the door.
say-copy-this = Listen to this!
    .b = Here we go!
    .c = Are you ready?
say-copy-next = Who comes next?
    .b = Listen again!
say-copy-fewer = Let's try this one!
    .b = Here is another one!

## The song

say-activity-song = Sing the farm song.
say-how-to-sing = Put an animal on the door, and sing along!
    .b = Who will sing? Put an animal on the door!

## Bedtime

say-activity-bedtime = Put the animals to bed.
say-how-to-tidy = It's bedtime! Put each one to bed through the door.
say-count = That's { WORD($count) }!
say-good-night = Good night, { WORD($kind) }.
    .b = Sleep well, { WORD($kind) }.
say-in-bed-yet = Is the { piece-name } in bed yet?
say-all-in-bed = Everyone is in bed!
say-sleep-well = Thank you for helping. Good night, everyone!

## On the page

page-phase-copy = Copy me
page-phase-song = Singing
page-phase-bedtime = Bedtime
page-activity-figures = Find the animals
page-activity-copy = Copy me
page-activity-song = The song
page-activity-bedtime = Bedtime
page-token-find = Find the animals
page-token-copy = Copy me
page-token-song = The song
page-token-bedtime = Bedtime
say-screen-copy = Copy me! Tap the animals that you hear.
say-screen-sing = Tap an animal, and sing along!
say-screen-tidy = It's bedtime! Tap each one to put it to bed.
