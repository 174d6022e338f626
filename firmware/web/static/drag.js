import { touch } from "./barn.js";
import { isIn } from "./dom.js";
import { meaning, touched } from "./moments.js";

// Small fingers slide a little even when they mean to tap.
const FAR_ENOUGH = 24;

/**
 * Calls `use` when the button is tapped, or dragged on to `target` and let go.
 * It is given what the touch meant when the finger went down.
 */
export function tapOrDrag(button, use, target = null) {
  let press = null;

  const offset = (event) => [event.clientX - press.from.clientX, event.clientY - press.from.clientY];
  const isOver = (element, event) => isIn(element.getBoundingClientRect(), event);
  const putDown = () => {
    press = null;
    button.style.translate = "";
    button.classList.remove("carried");
    target?.classList.remove("ready");
  };

  button.onpointerdown = (event) => {
    if (event.button !== 0 || !meaning()) return;
    press = { from: event, meant: meaning(), strayed: false };
    button.setPointerCapture(event.pointerId);
  };
  button.onpointermove = (event) => {
    if (event.pointerId !== press?.from.pointerId) return;
    press.strayed ||= Math.hypot(...offset(event)) >= FAR_ENOUGH;
    if (!target) return;
    button.style.translate = offset(event).map((distance) => `${distance}px`).join(" ");
    button.classList.add("carried");
    target.classList.toggle("ready", isOver(target, event));
  };
  button.onpointerup = (event) => {
    if (event.pointerId !== press?.from.pointerId) return;
    if (!press.strayed || isOver(target ?? button, event)) use(press.meant);
    putDown();
  };
  button.onlostpointercapture = (event) => event.pointerId === press?.from.pointerId && putDown();
  button.onclick = (event) => {
    // Only the keyboard or a screen reader clicks with no pointer.
    if (event.detail > 0 || event.pointerType) return;
    touched(button);
    if (meaning()) use(meaning());
  };
  return button;
}

/** A tap on the button is this touch of the toy. */
export const touches = (button, what, details = {}) => tapOrDrag(button, ({ moment }) => touch(what, { moment, ...details }));
