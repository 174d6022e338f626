// Every size and position, in millimetres. Nothing here has been printed or built.
// x runs to the right, y from the players to the barn, and z up from the table.

pi = "zero"; // ["zero", "full"]
assert(pi == "zero" || pi == "full", "pi must be \"zero\" or \"full\"");
full = pi == "full";

/* From Adafruit's own CAD models. Other sellers' parts differ, so measure yours. */

// Part 471 reaches 34.6 below the top, and soldered wires add 4.
button_depth = 39;
button_hole = 30;
button_rim = 34;
// Part 3968.
speaker_diameter = 40;
speaker_magnet = 20;
speaker_depth = 25;
// Part 3006 is 19.05 long, and some copies are 19.4.
amplifier_size = [19.4, 17.8, 1.6];

/* From figures that other makers have published, which agree with each other. */

pi_size = full ? [56, 85, 1.6] : [30, 65, 1.4];
pi_hole_spacing = full ? [49, 58] : [23, 58];
pi_hole_inset = 3.5;
pi_height = full ? 16 : 4;     // the tallest socket, above the board
pi_overhang = 3;               // the microSD card and the sockets, beyond the edges
pi_power = full ? 11.2 : 54;   // the socket's centre, from the microSD end; a Pi 3's 10.6 fits too
reader_size = [40, 60, 1.6];
button_nut = [37, 11];         // across and deep; a button that snaps in has none
led_diameter = 5;
plug_size = [12.4, 8.5];       // the widest USB-C moulding, and the thickest micro-USB one

/* MEASURE FIRST. No drawing confirms these, so each errs on the large side. */

antenna_length = 40;      // the printed loop, from the end that has no pins
reader_chips = 4;         // the tallest part on the board
reader_solder = 2;        // how far the pins' ends stand out on the flat side
reader_plugs = [21, 18];  // right-angle pins with jumper plugs on, beyond the board's end
led_depth = 20;           // below the top, with its legs and resistors
jumper_height = 25;       // above a board: a pin, its plug and the bend of the wire

/* Choices. */

wall = 2.4;
floor_thickness = 3;
corner_radius = 8;
fit = 0.4;            // added round a part, so that it drops in
foam = 0.8;           // a pad of 1 mm foam tape, squeezed
to_metal = 31;
to_barn = 17;
standoff = 4;
step_diameter = 64;    // shows all round a printed figure
screw = [3, 12];      // countersunk and self-tapping: diameter and length
post_diameter = 9;
vent = [2.5, 20];     // too narrow for a finger

/* What follows from those. */

inside = max(standoff + pi_size.z + jumper_height, button_depth, speaker_depth + 3) + 2;
ceiling = floor_thickness + inside;
height = ceiling + wall;
depth = 121;

// The Pi lies along the left wall, with its power socket to the wall and its card to the barn.
pi_at = [wall + pi_overhang + fit, depth - 15 - pi_size.y, floor_thickness + standoff];
pi_back = pi_at.y + pi_size.y;
pi_holes = [for (x = [0, pi_hole_spacing.x], y = [0, pi_hole_spacing.y])
    [pi_at.x + pi_hole_inset + x, pi_back - pi_hole_inset - y]];
power_at = [0, pi_back - pi_power, pi_at.z + pi_size.z + 1.5];
power_opening = [plug_size.x + 2, power_at.z + plug_size.y / 2 + 1 - floor_thickness];

step_at = [pi_at.x + pi_size.x + to_metal + reader_size.x / 2,
           depth - to_barn - antenna_length / 2];
// The reader lies flat side up, with its pins to the players.
reader_at = [step_at.x - reader_size.x / 2, step_at.y + antenna_length / 2 - reader_size.y,
             ceiling - reader_solder - reader_size.z];

right_column = max(speaker_diameter, button_nut.x);
right_x = step_at.x + reader_size.x / 2 + to_metal + right_column / 2;
width = right_x + right_column / 2 + 3 + wall;
button_at = [right_x, 32];
speaker_at = [right_x, depth - 14 - speaker_diameter / 2];
amplifier_at = [step_at.x - 39, 16];
rgb_at = [step_at.x, 10];
seats_at = [for (x = [-23, -12, 12, 23]) rgb_at + [x, 0]];
lights_at = [rgb_at, each seats_at];
screws_at = [for (x = [6.5, width - 6.5], y = [6.5, depth - 6.5]) [x, y]];
// Along the back wall and the front wall, so that air crosses the Pi.
vents_x = [for (x = [16 : 6 : 46]) x];
grille = [for (x = [-3 : 3]) let (r = speaker_diameter / 2 - 3, dx = x * r / 3.6)
    [speaker_at + [dx, 0], [2, 2 * sqrt(r * r - dx * dx)]]];
