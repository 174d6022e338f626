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

say-call-moo = That's UNO Moo!
    .b = Good call! UNO Moo!
    .c = Nice call! UNO Moo!
say-remember-moo = Just one left! Remember to say UNO Moo!
say-offer-moo = The farmers?

# These are said in free play. A child will believe them, so each must be true.
say-about-cow = Cows like to eat grass.
    .b = A baby cow is called a calf.
    .c = Cows give us milk.
say-about-sheep = Wool keeps a sheep warm.
    .b = A baby sheep is called a lamb.
    .c = Sheep like to stay together.
say-about-pig = Pigs roll in the mud to keep cool.
    .b = A baby pig is called a piglet.
    .c = Pigs dig with their noses.
say-about-chicken = Chickens hatch from eggs.
    .b = A baby chicken is called a chick.
    .c = Chickens are covered in feathers.
say-about-dog = Dogs wag their tails.
    .b = A baby dog is called a puppy.
    .c = Dogs have very good noses.
say-about-skunk = Most real skunks are black and white.
    .b = A scared skunk can make a big smell.
    .c = Skunks come out at night.
say-about-farmer = Farmers feed the animals.
    .b = Farmers grow our food.
    .c = Many farmers drive a tractor.
