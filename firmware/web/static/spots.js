// A child who keeps tapping one spot has not looked again. So a button that has arrived under the
// finger takes no tap, until there has been one elsewhere, or a rest.
import { all, isIn } from "./dom.js";

const REST = 2000;
// Small fingers land this far apart when they mean the same place.
const ELSEWHERE = 40;

let last = { at: -Infinity, place: null };
// As the tapping began: where each button lay, and which one was pressed.
let seen = { boxes: new Map(), button: null };
let keyPressed = false;

export const areApart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) > ELSEWHERE;

const layAt = (button, place) => seen.boxes.has(button) && isIn(seen.boxes.get(button), place);

/** A key has no place: its spot is the focus. A screen reader presses no key, and has read the button out. */
function isElsewhere(place) {
  if (!place) return !keyPressed;
  return !last.place || (areApart(place, last.place) && !layAt(seen.button, place));
}

export function hasJustArrived(button, place) {
  const at = performance.now();
  if (at - last.at >= REST || isElsewhere(place)) {
    const shown = all("#toy button").filter((each) => getComputedStyle(each).visibility === "visible");
    seen = { boxes: new Map(shown.map((each) => [each, each.getBoundingClientRect()])), button };
  }
  last = { at, place };
  keyPressed = false;
  return Boolean(button) && (place ? !layAt(button, place) : button !== seen.button);
}

addEventListener("keydown", ({ key }) => {
  keyPressed = true;
  if (key === "Tab") last.at = -Infinity;
});
