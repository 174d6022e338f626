// The virtual barn. It shows what it is told and reports touches: every rule is the firmware's.
import { about, barn, pieceImage, seatName, suitName, text } from "./barn.js";
import { renderChoices } from "./choosing.js";
import { $, all, el, fill, picture, showOne, upTo } from "./dom.js";
import { touches } from "./drag.js";
import { fitLoose } from "./fit.js";
import { nowShowing, touched } from "./moments.js";
import { face, faceOf, pieceButton, renderResult, renderSeats } from "./seats.js";

// Where the keyboard goes when its button has gone, best first.
const NEXT_FOCUS = ["#result", "#suits button", ".awaited", "#hands .piece", "#loose .piece", "#our-game", "#to-the-barn"];
// These holds are a child's, and so have pictures.
const HOLD_PICTURES = { drawn: "keep", say: "help" };

// The focus is on Moo only because there was nothing else to press.
let focusIsWaiting = false;

function renderBarn({ status, toys, practice }, game) {
  const practising = Boolean(practice) && !practice.over;
  $("#lamp").dataset.colour = toys.lamp;
  showOne($("#lamp"), game.has_suit_pictures && status.suit, (suit) => picture(suit, text("suit-in-play", { suit: suitName(suit) })));
  fill($("#seat-lights"), upTo(toys.hands.length), () => el("i"), (light, seat) => {
    light.classList.toggle("on", toys.seat_lights.includes(seat));
  });
  showOne($("#door"), toys.door, (name) => pieceImage(name, text("on-the-door", { piece: about(name).name })));
  $("#door").ariaBusy = toys.landing;
  $("#take").classList.toggle("awaited", toys.wants_opening);
  // After the opening piece, each seat draws with a button of its own.
  $("#take").style.visibility = toys.can_take && toys.wants_opening ? "" : "hidden";
  $("#moo").classList.toggle("awaited", practising && ["say", "do"].includes(status.phase));
  // It has words only where a hold of the real button means something that has no other button here.
  const holdMeans = barn.catalogue.words[`hold-${practising ? "practice-" : ""}${status.phase}`];
  $("#hold span").textContent = holdMeans || "";
  showOne($("#hold i"), !practising && HOLD_PICTURES[status.phase], (name) => picture(name, ""));
  $("#hold").style.visibility = holdMeans ? "" : "hidden";
  $("#suits").hidden = status.phase !== "choose";
  fill($("#suits"), status.phase === "choose" ? Object.keys(game.suits) : [], (suit) => touches(el("button", {}, picture(suit, suitName(suit))), "choose", { suit }));
}

function renderWhoseTry({ status, practice }) {
  const shared = practice && !practice.over && status.turn && practice.children.length > 1;
  $("#whose-try").hidden = !shared;
  showOne($("#whose-try i"), shared && faceOf(status.turn), face);
  $("#whose-try span").textContent = shared ? seatName(status.turn) : "";
}

const buttonAround = (target) => target.closest("button");

const isUsable = (element) =>
  element.matches("#toy :not(:disabled)") && element.offsetParent && getComputedStyle(element).visibility === "visible";

function keepFocus(focused) {
  const moo = all("#moo, .moo").find(isUsable);
  if (isUsable(focused) && !(focusIsWaiting && focused === moo)) return;
  const next = NEXT_FOCUS.flatMap((which) => all(which, $("#toy"))).find(isUsable);
  focusIsWaiting = !next;
  (next ?? moo)?.focus({ preventScroll: true });
}

export function render() {
  const { status, toys, practice } = barn.view;
  const { games } = barn.catalogue;
  const focused = document.activeElement.closest("#toy *");
  if (!games[toys.game]) return;
  nowShowing(barn.view);
  Object.assign($("#toy").dataset, { phase: status.phase, game: toys.game });
  $("#keeps-nothing").hidden = toys.keeps;
  renderBarn(barn.view, games[toys.game]);
  renderWhoseTry(barn.view);

  const over = status.phase === "over";
  const choosing = renderChoices();
  const justEnded = over && $("#result").hidden;
  $("#result").hidden = !over || !$("#which-game").hidden;
  $("#hands").hidden = choosing || status.phase === "enrol" || !toys.hands.length;
  $("#toy").classList.toggle("dealt", !$("#hands").hidden);
  $("#loose").hidden = !toys.loose.length || !$("#which-game").hidden;
  $("#loose").classList.toggle("choices", Boolean(practice) && status.phase !== "cards");
  if (over) renderResult();
  renderSeats();
  fill($("#loose"), toys.loose, pieceButton);
  fitLoose($("#loose"));
  if (focused && justEnded) $("#result").focus();
  else if (focused) keepFocus(focused);
}

$("#toy").addEventListener("pointerdown", ({ x, y, target }) => touched(buttonAround(target), { x, y }), true);
$("#toy").addEventListener("redraw", render);
$("#toy").oncontextmenu = (event) => event.preventDefault();
new ResizeObserver(() => barn.view?.toys && render()).observe($("#field"));
touches($("#take"), "take");
touches($("#barn > img"), "take");
touches($("#moo"), "tap");
touches($("#hold"), "hold");

// A pinch must not zoom the toy, since a child cannot find the way back. The remote may be zoomed,
// and then the toy must let the fingers undo that.
const isZoomed = () => visualViewport.scale > 1.01;
const noteZoom = () => $("#toy").classList.toggle("zoomed", isZoomed());
visualViewport.addEventListener("resize", noteZoom);
noteZoom();
// These are how Safari and a touchpad pinch.
$("#toy").addEventListener("gesturestart", (event) => isZoomed() || event.preventDefault());
$("#toy").addEventListener("wheel", (event) => event.ctrlKey && !isZoomed() && event.preventDefault(), { passive: false });
