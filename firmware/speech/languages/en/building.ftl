## Checking a build, from a phone or with `uno-moo doctor`

say-check-sound = Moo! Can you hear me? This is how loud I will be.
say-check-on-the-phone = Let's check my parts. Please look at your phone.
say-menu-louder = Make them all louder.

page-checks = Check the build
page-checks-start = Check the sound, light, button and reader
page-checks-stop = Stop checking
page-part-sound = 1 of 4: the sound
page-part-light = 2 of 4: the light
page-part-button = 3 of 4: the button
page-part-reader = 4 of 4: the reader

page-check-sound = Did you hear the barn speak, loudly enough for a table of children?
page-check-sound-quiet = Turn the speaker’s own knob up, if it has one. After these checks you can also choose volume 5 on the Barn tab.
page-check-sound-silent = Unplug the barn. The speaker goes into the Pi’s socket marked USB, not PWR IN. If it has a switch or a knob, turn that up. Then plug the barn in again.
page-check-light = What colour is the barn’s light now? ({ $number } of 3)
page-check-light-dark = A wire is loose, or on the wrong pin. Unplug the barn. The light’s R goes to pin 32, G to 33, B to 37 and − to 34. If its fourth leg is marked + and not −, that goes to pin 1. Then plug the barn in again.
page-check-light-mixed = The light did not show red, green and blue by themselves. Unplug the barn, and see that each of its wires has a pin of its own: R 32, G 33, B 37 and − 34. Then plug the barn in again.
page-check-light-fixed = Two colours are swapped, and the barn’s settings file fixes their order. Swap the two wires, or take the line for rgb out of that file.
page-check-seat = Is the light for seat { $number } on?
page-check-seat-dark = Check that light’s way round, its resistor and its wire.
page-check-button = Press the Moo button once, and let go.
page-check-button-unfelt = Unplug the barn. The button’s wires go to pins 9 and 11, either way round. If it has three tabs, use COM and NO. Then plug the barn in again.
page-check-sticker = Lay one sticker in the middle of the ring, still on its backing paper. Move it until the bar is full, and leave it there.
page-check-gains = Leave the sticker where it is. The barn is trying each strength of its reader.
page-check-rummage = Take the sticker away. Put all the figures in the home where played figures will go, at least 10 cm from the ring. If you have none yet, use a few stickers.
page-check-stir = Stir them, and keep the ring empty. The barn must hear none of them for half a minute.
page-check-reader-wires = The barn cannot reach its reader. Unplug the barn, and check the reader’s seven wires: SDA to pin 24, SCK to 23, MOSI to 19, MISO to 21, GND to 20, RST to 22 and 3.3V to 17. Then plug the barn in again.
page-check-reader-weak = The sticker does not read well enough. The reader’s loop must lie flat against the card, right under the ring, with no metal near it. If it does, unplug the barn and try your other reader: some cheap ones cannot read these stickers.
page-check-reader-hears = The reader hears a sticker even at its weakest. Take every sticker off the ring, and move the figures’ home at least 10 cm from it.
page-check-done = Everything works.
page-check-some-skipped = That was the last check. You can try the skipped ones again from the Barn tab.

page-choice-heard = Yes
page-choice-repeat = Say it again
page-choice-quiet = It is too quiet
page-choice-silent = I heard nothing
page-choice-red = Red
page-choice-green = Green
page-choice-blue = Blue
page-choice-mixed = Yellow, purple, turquoise or white
page-choice-dark = It is off
page-choice-lit = Yes
page-choice-none = I have no seat lights
page-choice-unfelt = I did, and nothing happened
page-choice-next = Next
page-choice-stirring = I am ready to stir
page-choice-again = Try again
page-choice-skip = Skip this check
page-choice-finish = Go on

page-log-save = Save the log, for a bug report

## The Wi-Fi

say-menu-start-the-hotspot = Start my own Wi-Fi.
say-menu-stop-the-hotspot = Go back to the usual Wi-Fi.
say-join-the-hotspot = On your phone, join the Wi-Fi called Barn. Here is its password.
say-wifi-wait = I am changing my Wi-Fi. That can take a minute.
say-wifi-home = My own Wi-Fi is off again.
say-wifi-away = I can't find that Wi-Fi here, but I will remember it.
say-wifi-failed = Sorry, I could not change my Wi-Fi.

page-wifi = Teach the barn a new Wi-Fi
page-wifi-help = It must be a 2.4 GHz network with a plain password, or none. The barn remembers its other networks too.
page-wifi-name = The network’s name
page-wifi-password = Its password
page-wifi-join = Join it
page-wifi-trying = The barn is trying it, and will say how that went. If it works, put this phone on the same Wi-Fi, and open the address that the barn says.
answer-wifi-name = Type the network’s name, which can have up to 32 letters.
answer-wifi-password = A Wi-Fi’s password has from 8 to 63 letters, digits or signs, with no accents.

## Printing

page-printouts = The toy, to print
page-make-yard = The farmyard, for a box’s lid
page-make-figures = The figures
page-make-table-card = The table card
page-make-barn = The big barn
page-make-doorstep = The big barn’s doorstep

yard-document = The farmyard
yard-steps =
    1. Glue this onto the lid of a card box, at least 20 × 15 cm and 8 cm deep. Trim it to fit.
    2. Cut out the black circle for the button. Pierce the barn's round window for the light.
    3. Prick the four red dots through with a pin. They show the reader's corners from underneath.
    4. Later, tape the reader flat under the lid between those holes, with its chips facing down.
    The lid must be 3 mm thick or less, with no foil or staples. Not for children under three.
yard-loop = The reader goes underneath, with its loop under the ring
yard-pins = Its pins point this way
yard-button = Button: cut out
