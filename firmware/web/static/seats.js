// Each seat's tray, with its own Moo and Take one, and the celebration at the end.
import { about, barn, inPastime, pieceImage, seatName, text, touch } from "./barn.js";
import { $, el, fill, picture, showOne, upTo } from "./dom.js";
import { tapOrDrag, touches } from "./drag.js";
import { fitHands } from "./fit.js";

// The biggest hand of this game so far. Pieces keep their size as hands shrink.
let biggest = { game: null, count: 0 };

export function pieceButton(piece) {
  const button = el("button", { className: "piece", ariaLabel: about(piece).name }, pieceImage(piece));
  // A pastime's moment outlasts a touch, so there the barn could not tell a double tap.
  return tapOrDrag(button, ({ moment, fresh }) => (fresh || !inPastime()) && touch("put", { moment, piece }), $("#barn"));
}

export function faceOf(seat) {
  const { barn_plays, toys } = barn.view;
  return barn_plays && seat === toys.hands.length ? "barn" : `seat-${seat}`;
}

export const face = (name) => Object.assign(picture(name, ""), { className: "face" });

// It is 0 until the seat has gone out.
const placeOf = (seat) => barn.view.status.finished.indexOf(seat) + 1;
const placing = (place) => barn.catalogue.words[`finished-${place}`] ?? text("finished");

/** A medal with the seat's place on it, once it has one. */
function award(element, seat) {
  element.dataset.place = placeOf(seat) || "";
}

function tray(seat) {
  const moo = touches(el("button", { className: "moo" }), "tap", { seat });
  const take = touches(el("button", { className: "take" }, picture("hand", "")), "take", { seat });
  const heading = el("header", {}, moo, el("h2"), take);
  return el("section", { className: "hand" }, heading, el("div", { className: "pieces" }), el("p", { className: "medal" }));
}

function renderHeading(heading, seat) {
  const { status, toys } = barn.view;
  const [moo, title, take] = heading.children;
  const name = seatName(seat);
  title.textContent = name;
  heading.dataset.count = toys.hands[seat - 1].length;
  award(heading, seat);
  showOne(moo, faceOf(seat), face);
  moo.ariaLabel = text("seat-moo", { name });
  moo.disabled = faceOf(seat) === "barn";
  moo.classList.toggle("awaited", seat === status.turn && status.phase === "say" && !moo.disabled);
  take.ariaLabel = text("seat-take", { name });
  take.disabled = seat !== status.turn || !toys.can_take || toys.wants_opening;
  take.style.visibility = moo.disabled ? "hidden" : "";
}

function renderHand(section, seat) {
  const { status, toys } = barn.view;
  const [heading, pieces, medal] = section.children;
  const hand = toys.hands[seat - 1];
  const place = placeOf(seat);
  renderHeading(heading, seat);
  section.ariaLabel = seatName(seat);
  section.ariaCurrent = seat === status.turn;
  section.classList.toggle("open", seat === (status.turn ?? 1));
  award(medal, seat);
  medal.hidden = !place;
  medal.textContent = place ? placing(place) : "";
  fill(pieces, hand.map((held) => held.piece), pieceButton, (button, _, index) => {
    button.disabled = !hand[index].playable;
    button.classList.toggle("awaited", hand[index].awaited);
  });
}

export function renderSeats() {
  const { number, toys } = barn.view;
  const game = [number, toys.game, toys.hands.length].join();
  const counts = toys.hands.map((hand) => hand.length);
  biggest = { game, count: Math.max(game === biggest.game ? biggest.count : 1, ...counts) };
  fill($("#hands"), upTo(toys.hands.length), tray, renderHand);
  fitHands($("#hands"), biggest.count);
}

export function renderResult() {
  const { status, toys, practice } = barn.view;
  const [winner] = status.finished;
  const seats = upTo(practice ? practice.children.length : toys.hands.length);
  $("#result").classList.toggle("winner", Boolean(winner));
  $("#result h2").textContent = winner ? text("wins", { name: seatName(winner) }) : text(practice?.check ? "practice-over" : "well-played");
  fill($("#cheered"), (winner ? [winner] : seats).map(faceOf), face);
  const others = winner ? new Set([...status.finished.slice(1), ...seats.filter((seat) => seat !== winner)]) : [];
  const onlooker = () => el("span", { role: "img" });
  fill($("#cheering"), [...others], onlooker, (shown, seat) => {
    const place = placeOf(seat);
    shown.ariaLabel = place ? `${seatName(seat)}: ${placing(place)}` : seatName(seat);
    showOne(shown, faceOf(seat), face);
    award(shown, seat);
  });
}
