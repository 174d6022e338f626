// The family's own recordings.
import { ask, barn, loadJson, notify, text } from "./barn.js";
import { $, el, onFile } from "./dom.js";
import { hear } from "./media.js";

const address = (clip) => `/recording?clip=${encodeURIComponent(clip)}`;
const picker = $("select#clip");
let offers = [];

async function remove(clip, name) {
  if (confirm(text("voices-remove-confirm", { name })) && (await ask("DELETE", address(clip)))) open();
}

function row({ clip, label: name }) {
  const button = (key, onclick) => el("button", { onclick, ariaLabel: text(`${key}-one`, { name }) }, text(key));
  // A player keeps the sound that it has, unless the address is new.
  const play = () => hear(`${address(clip)}&at=${Date.now()}`);
  const buttons = [button("voices-hear", play), button("voices-remove", () => remove(clip, name))];
  return el("div", { className: "recording" }, el("b", {}, name), ...buttons);
}

function group(name) {
  const options = offers.filter((offer) => offer.group === name).map(({ label, clip }) => new Option(label, clip));
  return el("optgroup", { label: text(`voices-${name}`) }, ...options);
}

export async function open() {
  const found = await loadJson("/recordings");
  if (!found) return;
  offers = found;
  const chosen = picker.value;
  picker.replaceChildren(...[...new Set(offers.map((offer) => offer.group))].map(group));
  if (offers.some(({ clip }) => clip === chosen)) picker.value = chosen;
  $("#recorded").replaceChildren(...offers.filter((offer) => offer.recorded).map(row));
  $("#recorded").hidden = !$("#recorded").children.length;
}

async function add(file, { clip, label, recorded }) {
  if (file.size > barn.catalogue.recording.megabytes * 1e6) return notify(text("voices-too-large"));
  if (recorded && !confirm(text("voices-replace-confirm", { name: label }))) return;
  if (await ask("PUT", `${address(clip)}&file=${encodeURIComponent(file.name)}`, file)) await open();
}

onFile($("#memo"), (file) => {
  const offer = offers.find(({ clip }) => clip === picker.value);
  notify("");
  if (offer) add(file, offer);
});
