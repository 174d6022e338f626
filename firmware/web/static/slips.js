// The second tap of a double tap does nothing in the remote. The first has often moved the page,
// so it would land on something else.
import { $ } from "./dom.js";
import { areApart } from "./spots.js";

const DOUBLE_TAP = 700;
// These are meant to be tapped several times running.
const REPEATS = "input, .repeats";

let last = { at: -Infinity, place: null, target: null };
let isASlip = false;

function notice({ x, y, target }) {
  const tap = { at: performance.now(), place: { x, y }, target };
  const repeats = target === last.target && target.matches(REPEATS);
  isASlip = tap.at - last.at < DOUBLE_TAP && !areApart(tap.place, last.place) && !repeats;
  // Somebody who taps one button steadily gets every other tap.
  if (!isASlip || target !== last.target) last = tap;
}

function ignore(event) {
  if (!isASlip || !event.detail) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", notice, true);
// A list opens as the finger goes down.
for (const type of ["mousedown", "click"]) $("#remote").addEventListener(type, ignore, true);
