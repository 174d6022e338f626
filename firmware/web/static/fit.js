// Sizes the trays and the pieces so that nothing has to be scrolled to.
import { $, upTo } from "./dom.js";

const SMALLEST = 44;
const LARGEST = 190;
// As in toy.css: the space between trays, a tray's border and padding, and a piece's height over
// its width.
const GAP = 6;
const EDGES = 10;
const TALLNESS = 1.16;
// The trays are arranged for this many, so that they stay where they are as hands grow.
const USUAL_HAND = 7;
// Room for two buttons and a name.
const NARROWEST_TRAY = 155;
// With more trays than this, cards must be this big to be worth a tray each.
const FEW_SEATS = 4;
const CLEAR = 80;

/** The width of each of so many pieces, in the best number of columns. */
function widest(count, width, height) {
  const widths = upTo(count).map((across) => Math.min(width / across, height / Math.ceil(count / across) / TALLNESS));
  return Math.floor(Math.min(LARGEST, Math.max(0, ...widths) - 0.5));
}

const setSize = (box, size) => box.style.setProperty("--size", `${Math.max(size, SMALLEST)}px`);

export function fitLoose(box) {
  setSize(box, widest(box.children.length, box.clientWidth, box.clientHeight));
}

/**
 * Each seat has a tray of its own, with room for `most`. Where that would make the pieces too
 * small, the faces keep their places in a row, above one tray for the seat to play.
 */
export function fitHands(box, most) {
  const seats = box.children.length;
  if (!seats) return;
  const button = $(".moo", box).offsetHeight;
  const share = (length, parts) => (length + GAP) / parts - GAP - EDGES;
  const sizeWith = (across, count) =>
    widest(count, share(box.clientWidth, across), share(box.clientHeight, Math.ceil(seats / across)) - button);
  const columns = upTo(seats).filter((across) => across === 1 || share(box.clientWidth, across) >= NARROWEST_TRAY);
  const across = columns.reduce((best, next) => (sizeWith(next, USUAL_HAND) > sizeWith(best, USUAL_HAND) ? next : best));
  const crowded = sizeWith(across, most) < SMALLEST || (seats > FEW_SEATS && sizeWith(across, USUAL_HAND) < CLEAR);
  box.classList.toggle("crowded", crowded);
  box.style.setProperty("--across", crowded ? seats : across);
  const shared = () => widest(most, box.clientWidth - EDGES, box.clientHeight - $("header", box).offsetHeight - GAP - EDGES);
  const size = crowded ? shared() : sizeWith(across, most);
  box.classList.toggle("scrolls", size < SMALLEST);
  setSize(box, size);
}
