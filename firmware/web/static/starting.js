// What starting a game, a practice and tagging have in common.
import { barn, inPastime, request, text } from "./barn.js";

/** Asks first if a game or a practice is on. Each has the key of its own question. */
export function mayInterrupt(overAGame, overAPractice) {
  const { playing, practice } = barn.view;
  const question = playing ? overAGame : practice && !practice.over && !inPastime() && overAPractice;
  return !question || confirm(text(question));
}

/** The form stays until the barn has started. */
export async function start(button, overAGame, what, details) {
  if (!mayInterrupt(overAGame, "over-a-practice")) return false;
  button.disabled = true;
  const started = await request(what, details);
  button.disabled = false;
  if (started) button.dispatchEvent(new Event("started", { bubbles: true }));
  return started;
}
