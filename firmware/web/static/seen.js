// The step of play that a grown-up had seen when they tapped. The barn declines an undo or a mark if
// play has moved on since, so two parents who tap together take back one move.
import { barn, isAsking } from "./barn.js";

// The latest steps, oldest first, each with the time at which it was shown.
let shown = [];

export function render() {
  const { step } = barn.view;
  if (step === shown.at(-1)?.step) return;
  // Nobody needs time to see what they have just done themselves.
  shown = [...shown.slice(-9), { step, since: isAsking() ? -Infinity : performance.now() }];
}

/** It takes `delay` milliseconds to notice a new step. */
export const stepSeen = (delay) => (shown.filter(({ since }) => performance.now() - since >= delay).at(-1) ?? shown[0]).step;
// A therapist is watching for the card, and a parent who reaches for Undo is not watching at all.
export const [TO_SEE_A_CARD, TO_SEE_A_MOVE] = [250, 700];
