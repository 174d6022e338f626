// Playing a recording that the barn has kept.
import { notify, text } from "./barn.js";

const player = new Audio();

export function hear(address) {
  player.src = address;
  player.play().catch((error) => error.name === "AbortError" || notify(text("no-answer")));
}
