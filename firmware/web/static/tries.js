// The tries of one game or practice. Any can be marked again, given to another child or deleted.
import { ask, barn, loadJson, notify, text } from "./barn.js";
import { $, all, el, fill, onSubmit } from "./dom.js";
import { offerChildren } from "./fields.js";

function markOptions() {
  const option = (result, cue) => new Option(`${text(`mark-${result}`)}: ${text(`cue-${cue}`)}`, `${result} ${cue}`);
  return ["right", "wrong"].flatMap((result) => barn.catalogue.cues.map((cue) => option(result, cue)));
}

async function give({ what, number }, steps, child, changed) {
  await ask("PUT", "/tries/child", JSON.stringify({ what, number, steps, child }));
  changed();
}

function row(attempt, changed) {
  const { what, number, step, asked } = attempt;
  const mark = el("select", { name: "mark", ariaLabel: text("try-mark") }, ...markOptions());
  const child = el("select", { name: "child", ariaLabel: text("child") });
  const send = async (method, details) => {
    await ask(method, "/tries", JSON.stringify({ what, number, step, ...details }));
    changed();
  };
  mark.onchange = () => send("PUT", { right: mark.value.startsWith("right"), cue: mark.value.split(" ")[1] });
  child.onchange = () => give(attempt, [step], child.value, changed);
  const onclick = () => confirm(text("try-delete-confirm", { name: asked })) && send("DELETE");
  const label = el("label", {}, el("input", { type: "checkbox", value: step }), el("b"));
  return el("div", { className: "try" }, label, el("button", { onclick }, text("try-delete")), child, mark);
}

function render(shown, attempt, place) {
  const [label, , child, mark] = shown.children;
  label.lastChild.textContent = `${place + 1}. ${attempt.asked}`;
  offerChildren(child, text("no-name"));
  child.value = attempt.child;
  mark.value = `${attempt.right ? "right" : "wrong"} ${attempt.cue}`;
}

/** For giving several tries to one child at once. */
function giving(sitting, list, changed) {
  const boxes = () => all("input", list);
  const tickNameless = () => {
    for (const box of boxes()) box.checked = !$("select", box.closest(".try")).value;
  };
  const child = el("select", { name: "to" });
  const form = el("form", { className: "adding" }, el("label", {}, text("give-ticked"), child), el("button", {}, text("give")));
  onSubmit(form, () => {
    const ticked = boxes().filter((box) => box.checked);
    if (!ticked.length) return notify(text("none-ticked"));
    for (const box of ticked) box.checked = false;
    give(sitting, ticked.map((box) => Number(box.value)), child.value, changed);
  });
  return el("div", { className: "giving" }, el("button", { onclick: tickNameless }, text("tick-nameless")), form);
}

/** The list is fetched when it is opened, and at each `refresh` while it stays open. */
export function triesOf(sitting, changed) {
  const { what, number, day, sure } = sitting;
  const list = el("div", { className: "tries" });
  const several = giving(sitting, list, changed);
  const details = el("details", {}, el("summary", {}, text("tries-list")), several, list);
  const load = async () => {
    const found = details.open && (await loadJson(`/tries?what=${what}&number=${number}`));
    // The list of names is kept up even while it is closed, so that an erased one does not stay.
    offerChildren($("select", several), text("no-name"));
    if (!found) return;
    const own = found.filter((attempt) => attempt.day === day && attempt.sure === sure);
    const make = (step) => row(own.find((attempt) => attempt.step === step), changed);
    fill(list, own.map(({ step }) => step), make, (shown, _, place) => render(shown, own[place], place));
  };
  for (const event of ["toggle", "refresh"]) details.addEventListener(event, load);
  return details;
}
