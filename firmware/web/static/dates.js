// The games and practices that have tries, their notes, and putting their dates right.
import { ask, loadJson, text } from "./barn.js";
import { $, el, fill, onSubmit } from "./dom.js";
import { triesOf } from "./tries.js";

const PAGE = 30;
let most = PAGE;

const keyOf = ({ what, number, day, sure }) => [what, number, day, sure].join();

function row(sitting) {
  const { what, number, day, sure } = sitting;
  const box = el("input", { type: "date", value: day ?? "", required: true });
  const label = el("label", {}, `${text(`dated-${what}`, { number })} · ${sitting.activity}`, box);
  const form = el("form", { className: "adding" }, label, el("button", {}, text("save-date")));
  onSubmit(form, async () => {
    const body = JSON.stringify({ what, number, day: box.value, was: [day, sure] });
    if (!(await ask("PUT", "/dates", body))) return;
    $("#remote").dispatchEvent(new Event("dated"));
    open();
  });
  return el("div", { className: "sitting" }, form, el("div", { className: "who" }), el("div", { className: "notes" }), triesOf(sitting, open));
}

function noteForm({ what, number, notes }, child) {
  const box = el("input", { value: notes[child], maxLength: 500, autocomplete: "off", dir: "auto" });
  const form = el("form", { className: "adding" }, el("label", {}, text("note-on", { name: child }), box), el("button", {}, text("note-save")));
  onSubmit(form, () => ask("PUT", "/note", JSON.stringify({ what, number, child, text: box.value })));
  return form;
}

/** A row that is still true stays as it is, with any date that has been typed into it. */
function show(parent, sittings) {
  const byKey = new Map(sittings.map((sitting) => [keyOf(sitting), sitting]));
  fill(parent, [...byKey.keys()], (key) => row(byKey.get(key)), (shown, key) => {
    $(".who", shown).replaceChildren(...byKey.get(key).who.map((line) => el("p", {}, line)));
    fill($(".notes", shown), Object.keys(byKey.get(key).notes), (child) => noteForm(byKey.get(key), child));
    $("details", shown).dispatchEvent(new Event("refresh"));
  });
}

export async function open() {
  const found = await loadJson(`/dates?most=${most}`);
  if (!found) return;
  const { sittings, more } = found;
  $("#dates").hidden = !sittings.length;
  $("#unsure-help").hidden = sittings.every(({ sure }) => sure);
  $("#older-dates").hidden = !more;
  show($("#unsure-dates"), sittings.filter(({ sure }) => !sure));
  show($("#sure-dates"), sittings.filter(({ sure }) => sure));
}

$("#older-dates").onclick = () => {
  most += PAGE;
  open();
};
