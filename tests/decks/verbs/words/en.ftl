word-verbs = Action cards
word-frog = frog
    .the = the frog
word-owl = owl
    .the = the owl
word-eating = eating
    .thing = a pear
