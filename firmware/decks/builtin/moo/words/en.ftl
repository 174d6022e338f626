# What this deck's game, suits and kinds are called, and the lines that are its own.

word-moo = UNO Moo
word-red = red
word-blue = blue
word-yellow = yellow
word-green = green
word-cow = cow
    .many = cows
word-sheep = sheep
word-pig = pig
    .many = pigs
word-chicken = chicken
    .many = chickens
word-dog = dog
    .the = the dog
    .many = dogs
word-skunk = skunk
    .many = skunks
word-farmer = farmer
    .many = farmers

say-call-moo = UNO Moo!
    .b = UNO Moo! Yay!
    .c = It's UNO Moo!
    .d = UNO Moo! Well done!
say-remember-moo = Just one left! Remember to say UNO Moo!
say-offer-moo = The farmers?
