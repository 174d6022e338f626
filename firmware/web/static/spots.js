// A child who keeps tapping one spot has not looked again. So a button that has arrived under the
// finger takes no tap, until there has been one elsewhere, or a rest.
import { all, isIn } from "./dom.js";

const REST = 2000;
// Small fingers land this far apart when they mean the same place.
const ELSEWHERE = 40;

let last = { at: -Infinity, place: null };
// As the tapping began: where each button lay, and which one was pressed.
let seen = { boxes: new Map(), button: null };

export const areApart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) > ELSEWHERE;

/** A key has no place. Its spot is the focus, which the page moves when a button goes. */
export function hasJustArrived(button, place) {
  const at = performance.now();
  if (at - last.at >= REST || (place && (!last.place || areApart(place, last.place)))) {
    const shown = all("#toy button").filter((each) => getComputedStyle(each).visibility === "visible");
    seen = { boxes: new Map(shown.map((each) => [each, each.getBoundingClientRect()])), button };
  }
  last = { at, place };
  if (!button) return false;
  return place ? !(seen.boxes.has(button) && isIn(seen.boxes.get(button), place)) : button !== seen.button;
}

addEventListener("keydown", ({ key }) => {
  if (key === "Tab") last.at = -Infinity;
});
