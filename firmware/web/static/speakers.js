// Marking in a card game. One touch says who spoke and how, and help can be added before or after.
import { about, barn, pieceImage, request, seatName, text } from "./barn.js";
import { $, el, fill, showOne, upTo } from "./dom.js";
import { TO_SEE_A_CARD, stepSeen } from "./seen.js";

const panel = $("#speakers");
// The seat of a try that has no name.
const NOBODY = 0;

// The help that was picked before the mark, and the card that it is for.
let picked = { card: null, cue: "none" };

const cardNow = () => barn.view.marking?.card ?? null;
const cueNow = () => barn.view.marking?.cue ?? (picked.card === cardNow() ? picked.cue : "none");

function send(details) {
  const { right } = barn.view.marking;
  request("mark", { seen: stepSeen(TO_SEE_A_CARD), right, cue: cueNow(), again: right !== null, ...details });
}

function speakerRow(seat) {
  const button = (right, sign) => {
    const onclick = () => send({ right, ...(barn.names[seat] ? { child: barn.names[seat] } : { seat: seat || null }) });
    return el("button", { className: right ? "right" : "wrong", onclick }, sign);
  };
  return el("div", { className: "speaker" }, el("b"), button(true, "✓"), button(false, "✗"));
}

function renderSpeaker(row, seat) {
  const [label, yes, no] = row.children;
  const { marking } = barn.view;
  const name = seat === NOBODY ? text("no-name") : seatName(seat);
  label.textContent = name;
  for (const [button, result] of [[yes, "right"], [no, "wrong"]]) {
    button.ariaLabel = `${text(`mark-${result}`)}: ${name}`;
    button.disabled = !marking;
    button.ariaPressed = marking?.right === (result === "right") && (marking.seat ?? NOBODY) === seat;
  }
}

function cueButton(cue) {
  const onclick = () => {
    picked = { card: cardNow(), cue };
    if (barn.view.marking.right === null) render();
    else send({ cue });
  };
  return el("button", { onclick }, text(`cue-${cue}`));
}

/** The child whom the barn expects comes first. By the box it knows only the seats that have names. */
function seats() {
  const { status, barn_plays, marking } = barn.view;
  if (!status.hands.length) {
    const named = Object.keys(barn.names).map(Number);
    return named.length ? named : [NOBODY];
  }
  const children = upTo(status.hands.length - Number(barn_plays));
  // Once the card is marked the turn moves on, and the rows must not move under her thumb.
  if (marking?.right !== null && panel.dataset.order?.split(",").length === children.length) return panel.dataset.order.split(",").map(Number);
  const first = Math.max(0, children.indexOf(status.turn));
  return [...children.slice(first), ...children.slice(0, first)];
}

export function render() {
  const { marking, marks_sentences } = barn.view;
  // It stays between cards, so that a second tap does not land on Undo.
  panel.hidden = !marks_sentences && !marking;
  if (panel.hidden) return;
  if (picked.card !== cardNow()) picked = { card: null, cue: "none" };
  showOne($("#spoken-card"), marking?.card, pieceImage);
  $("#spoken-sentence").textContent = marking ? about(marking.card).sentence : text("no-card-to-mark");
  fill($("#cues"), barn.catalogue.cues, cueButton, (button, cue) => {
    button.disabled = !marking;
    button.ariaPressed = Boolean(marking) && cue === cueNow();
  });
  const order = seats();
  panel.dataset.order = order.join();
  fill($("#speaker-rows"), order, speakerRow, renderSpeaker);
}
