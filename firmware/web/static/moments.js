// Which moment of the game a touch was meant for. The barn drops one whose moment has passed.
import { areApart, hasJustArrived } from "./spots.js";

// Taps that come quicker than this are one run, and all mean what the first one meant.
const PAUSE = 600;
// More taps than this on one seat's Moo are a run by themselves, and so hold nobody else up.
const DRUMMING = 3;
// Nobody can have seen and answered a new turn sooner. A win is left up for longer.
const SETTLE = 400;
const SETTLE_AFTER_A_WIN = 1500;

let shown = {};
let meant = {};
let settledAt = -Infinity;
let last = { at: -Infinity };
let latest = {};
// The last tap on each seat's Moo.
const beats = new WeakMap();

export function nowShowing({ status, toys, number, practice }) {
  const tries = practice?.children.map((child) => child.tries);
  const over = status.phase === "over";
  const turn = JSON.stringify([number, status.turn, over, tries]);
  if (shown.turn && turn !== shown.turn) settledAt = performance.now() + (over ? SETTLE_AFTER_A_WIN : SETTLE);
  shown = { moment: toys.moment, turn };
  if (!meant.turn) meant = shown;
}

/** For every touch of the toy, on a button or not. A key has no place. */
export function touched(button, place = null) {
  const at = performance.now();
  const seatsMoo = button?.matches(".moo") ? button : null;
  const beat = beats.get(seatsMoo);
  const count = beat && at - beat.at < PAUSE ? beat.count + 1 : 1;
  latest = count > DRUMMING ? { moment: beat.moment, fresh: false } : joinTheRun(at, place);
  if (seatsMoo) beats.set(seatsMoo, { at, count, moment: latest.moment });
  if (hasJustArrived(button, place)) latest = null;
}

function joinTheRun(at, place) {
  // Within one child's turn, a tap elsewhere is a new choice, however quick.
  const moved = place && last.place && areApart(place, last.place);
  const sameRun = at - last.at < PAUSE && !(moved && meant.turn === shown.turn);
  if (!sameRun && at >= settledAt) meant = shown;
  last = { at, place };
  return { moment: meant.moment, fresh: meant.moment === shown.moment && !sameRun };
}

/** Of the latest touch, or null if it is to be ignored. `fresh` is for requests, which carry no moment and must not be repeated. */
export const meaning = () => latest;
