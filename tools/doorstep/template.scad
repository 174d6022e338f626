// The doorstep as flat pieces of cardboard, for template.py to draw.
// A piece is [name, size, marks]. A mark is [cut or only drawn, shape, centre, size, label].

include <dimensions.scad>

card = 3;

function hole(centre, d, label = "") = [true, "circle", centre, [d, d], label];
function slot(centre, size, label = "") = [true, "box", centre, size, label];
function ring(centre, d, label = "") = [false, "circle", centre, [d, d], label];
function box(centre, size, label = "") = [false, "box", centre, [size.x, size.y], label];
function middle(corner, size) = [corner.x + size.x / 2, corner.y + size.y / 2];

no_metal_from = step_at.y - antenna_length / 2 - to_metal;
no_metal = box([step_at.x, (no_metal_from + depth - 2 * card) / 2],
               [reader_size.x + 2 * to_metal, depth - 2 * card - no_metal_from],
               "No other metal inside this line");
side = [depth - 2 * card, inside];
// A Zero's USB socket is 12.6 from its power socket, and the two plugs share an opening.
usb_beside = full ? 0 : 12.6;
plugs = power_opening + [usb_beside, 0];
plugs_at = power_at.y + usb_beside / 2;
// Just before the hole in the barn's front.
wires_x = step_at.x - 70;
// Card tears between slots, so the vents and the grille are holes made with a skewer.
function vents(flip) = [for (i = [0 : 2 : len(vents_x) - 1], z = [16, vent.y + 6])
    hole([flip ? width - vents_x[i] : vents_x[i], z], 3)];

echo([
    [["Top, seen from above", [width, depth], [
        box(step_at, [reader_size.x, antenna_length], "RC522's loop"),
        box(middle(reader_at, reader_size), reader_size, "RC522"),
        hole(button_at, button_hole, "Button"),
        ring(speaker_at, speaker_diameter, "Speaker, if any"),
        for (x = [-1 : 1], y = [-1 : 1]) ring(speaker_at + [x, y] * speaker_diameter / 4, 3),
        for (seat = [0 : 3]) ring(seats_at[seat], led_diameter, str(seat + 1)),
    ]]],
    [["Floor, seen from above", [width, depth], [
        no_metal,
        box([width, depth] / 2, [width - 2 * card, depth - 2 * card]),
        box(middle(pi_at, pi_size), pi_size, "Pi: microSD end"),
        box(amplifier_at, amplifier_size, "Amplifier, if any"),
        hole(button_at, button_hole, "For the button's wires"),
        ring(step_at, 24, "Roll of card"),
    ]]],
    [
        ["Front wall, from outside", [width, inside], vents(false)],
        ["Back wall, from outside", [width, inside],
            [each vents(true), slot([width - wires_x, 4], [10, 8], "Lantern")]],
    ],
    [
        ["Left wall, from outside", side,
            [slot([depth - card - plugs_at, plugs.y / 2], plugs,
                  full ? "Plugs: power" : "Plugs: USB, then power")]],
        ["Right wall", side, []],
    ],
]);
