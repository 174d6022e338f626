// The live table, with undo and fixes.
import { about, barn, inPastime, notify, request, pieceImage, seatName, suitName, text } from "./barn.js";
import { $, all, el, fill, showOne, upTo } from "./dom.js";
import { TO_SEE_A_MOVE, stepSeen } from "./seen.js";
import { start } from "./starting.js";

let recounting = null;
// The moves that have been taken back, one after another.
let undone = 0;

const undoneWords = () => text(undone > 1 ? "undone-several" : "undone", { number: undone });

function heading() {
  const { status, practice } = barn.view;
  const { phase, players, turn, suit, finished } = status;
  if (practice && phase === "over") return text("practice-over");
  if (practice && phase === "turn") return text("practice-pick", { name: seatName(turn) });
  if (phase === "setup" && players) return text("phase-setup-for", { number: players });
  if (phase === "over" && finished.length) return text("wins", { name: seatName(finished[0]) });
  const values = { name: turn && seatName(turn), suit: suit ? suitName(suit) : text("any-suit") };
  return text(["turn", "drawn", "choose", "say"].includes(phase) && !turn ? "phase-playing" : `phase-${phase}`, values);
}

async function giveTurn(seat) {
  // A fix names every count, so it must not overtake a + or a − that is on its way.
  await recounting;
  const { status, counts } = barn.view;
  if (seat !== status.turn) request("fix", { turn: seat, hands: counts });
}

function potButton(colour) {
  const onclick = () => request("pot", { colour });
  return el("button", { onclick }, pieceImage(`token ${colour}`));
}

function seatRow(seat) {
  const recount = (label, change) => el("button", { className: "repeats", onclick: () => (recounting = request("recount", { seat, change })) }, label);
  const turn = el("button", { onclick: () => giveTurn(seat) }, text("turn"));
  return el("div", { className: "seat" }, el("b"), turn, recount("−", -1), el("span"), recount("+", 1));
}

function renderSeat(row, seat) {
  const { status: { turn }, counts: hands } = barn.view;
  const [label, turnButton, fewer, count, more] = row.children;
  const name = seatName(seat);
  label.textContent = name;
  count.textContent = hands[seat - 1];
  turnButton.ariaPressed = seat === turn;
  turnButton.ariaLabel = text("give-turn", { name });
  fewer.ariaLabel = text("one-fewer", { name });
  fewer.disabled = hands[seat - 1] === 0;
  more.ariaLabel = text("one-more", { name });
}

export function render() {
  const { status, counts, pots } = barn.view;
  $("#table-phase").textContent = barn.live ? heading() : text("phase-unknown");
  showOne($("#table-door"), barn.view.practice ? (status.wanted ?? status.door) : status.door, pieceImage);
  $("#table").classList.toggle("practising", Boolean(barn.view.practice));
  $("#pots").hidden = !pots.length;
  fill($("#pots .tag-grid"), pots, potButton);
  $("#seats").hidden = !counts.length;
  $("#lost-count").hidden = !counts.length || status.hands.length > 0 || status.phase === "over";
  $("#undo").hidden = !status.game || inPastime();
  $("#missing").hidden = !barn.view.missing.length;
  fill($("#missing .tag-grid"), barn.view.missing, (name) => el("figure", {}, pieceImage(name), el("small", {}, about(name).numbered)));
  $("#pastimes").hidden = barn.view.marks_sentences || (Boolean(barn.view.practice) && !barn.view.practice.over && !inPastime());
  $("#end-game").hidden = !barn.view.can_end;
  $("#resume").hidden = !barn.view.resumable;
  fill($("#seats"), upTo(counts.length), seatRow, renderSeat);
}

async function undo() {
  if ($("#notice").textContent !== undoneWords()) undone = 0;
  if (!(await request("undo", { seen: stepSeen(TO_SEE_A_MOVE) }))) return;
  undone += 1;
  notify(undoneWords());
}

$("#undo").onclick = undo;
$("#end-game").onclick = () => request("end-game");
$("#resume").onclick = () => request("resume");
for (const button of all("#pastimes button")) {
  button.onclick = () => start(button, { activity: button.dataset.activity });
}
