// The parts that several forms share: boxes to tick, and a list of the children.
import { barn, childNames, text } from "./barn.js";
import { $, all, el, fill } from "./dom.js";

const boxes = (parent) => all(".ticks input", parent);

export function offerTicks(parent, name, values, label = (value) => value) {
  const tick = (value) => el("label", {}, el("input", { type: "checkbox", name, value }), label(value));
  fill($(".ticks", parent), values, tick);
}

export const ticked = (parent) => boxes(parent).filter((box) => box.checked).map((box) => box.value);

/** With no `chosen`, the ticks stay as they are. With no `game`, every deck's targets are offered. */
export function offerTargets(parent, chosen = ticked(parent), game = "", kept = []) {
  const { targets, games } = barn.catalogue;
  // A child keeps a target whose deck has gone, so it stays on offer.
  const offered = games[game]?.targets ?? [...new Set([...Object.keys(targets), ...kept])];
  offerTicks(parent, "targets", offered, (kind) => targets[kind] ?? kind);
  for (const box of boxes(parent)) box.checked = chosen.includes(box.value);
}

/** The first choice has no value, and is called `nobody`. */
export function offerChildren(select, nobody, names = childNames()) {
  const chosen = select.value;
  fill(select, ["", ...names], (name) => new Option(name || nobody, name));
  select.value = names.includes(chosen) ? chosen : "";
}

/** An empty name stands for whichever deck suits. */
export function offerGames(select, names) {
  const chosen = select.value;
  fill(select, names, (name) => new Option(barn.catalogue.games[name]?.title ?? text("any-deck"), name));
  select.value = names.includes(chosen) ? chosen : names[0];
}

export const keptMark = (isKept) => (isKept ? [el("span", { className: "kept" }, text("kept"))] : []);
