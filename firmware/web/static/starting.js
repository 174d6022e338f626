// What starting a game and starting a practice have in common.
import { barn, inPastime, request, text } from "./barn.js";

/** `wayBack` names the question to ask if a game is being played. The form stays until the barn has started. */
export async function start(button, wayBack, what, details) {
  const { playing, practice } = barn.view;
  const question = playing ? wayBack : practice && !practice.over && !inPastime() && "over-a-practice";
  if (question && !confirm(text(question))) return false;
  button.disabled = true;
  const started = await request(what, details);
  button.disabled = false;
  if (started) button.dispatchEvent(new Event("started", { bubbles: true }));
  return started;
}
