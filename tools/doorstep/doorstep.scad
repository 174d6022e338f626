// Open this file in OpenSCAD. The sizes are in dimensions.scad.
// `make doorstep` renders the two parts for each Pi, and the guide's pictures.

include <bought.scad>

// "shell" and "floor" lie as they are printed. "placed" is `part`, where it is in the shut box.
show = "assembled"; // ["assembled", "exploded", "shell", "floor", "in-shell", "on-floor", "placed"]
part = "shell";

module placed(name) {
    if (name == "shell") color("#c9453a") shell();
    else if (name == "floor") color("#d8c39c") floor_plate();
    else if (name == "pi") color("#2c9a48") pi_board();
    else if (name == "pi-screws") color("#c8c8c8") pi_screws();
    else if (name == "power-plug") color("#555555") power_plug();
    else if (name == "antenna") color("#7db4f5") antenna();
    else if (name == "reader") color("#1f6fd0") reader();
    else if (name == "amplifier") color("#8e5bc0") amplifier();
    else if (name == "speaker") color("#555555") speaker();
    else if (name == "button") color("#f7c21b") button();
    else if (name == "lights") color("#ff9a3c") lights();
    else if (name == "screws") color("#909090") screws();
    else assert(false, str("there is no part ", name));
}

IN_SHELL = ["antenna", "reader", "speaker", "button", "lights"];
ON_FLOOR = ["pi", "pi-screws", "amplifier"];

module all(names, lift = 0) translate([0, 0, lift]) for (name = names) placed(name);
module upside_down() translate([width, 0, height]) rotate([0, 180, 0]) children();

if (show == "shell") upside_down() shell();
else if (show == "floor") floor_plate();
else if (show == "placed") placed(part);
else if (show == "in-shell") upside_down() all(["shell", each IN_SHELL]);
else if (show == "on-floor") all(["floor", each ON_FLOOR]);
else if (show == "exploded") {
    all(["screws"], -30);
    all(["floor"]);
    all(ON_FLOOR, 15);
    all(["antenna", "reader", "speaker", "lights"], 65);
    all(["shell"], 160);
    all(["button"], 205);
} else {
    all(["shell", "floor", "screws", "power-plug", each IN_SHELL, each ON_FLOOR]);
}
