// The tries of one game or practice. Any can be marked again, given to another child or deleted.
import { ask, barn, loadJson, text } from "./barn.js";
import { el, fill } from "./dom.js";
import { offerChildren } from "./fields.js";

function markOptions() {
  const option = (result, cue) => new Option(`${text(`mark-${result}`)}: ${text(`cue-${cue}`)}`, `${result} ${cue}`);
  return ["right", "wrong"].flatMap((result) => barn.catalogue.cues.map((cue) => option(result, cue)));
}

function row({ what, number, step, asked }, changed) {
  const mark = el("select", { name: "mark", ariaLabel: text("try-mark") }, ...markOptions());
  const child = el("select", { name: "child", ariaLabel: text("child") });
  const send = async (method, details) => {
    await ask(method, "/tries", JSON.stringify({ what, number, step, ...details }));
    changed();
  };
  const marked = () => ({ right: mark.value.startsWith("right"), cue: mark.value.split(" ")[1] });
  mark.onchange = () => send("PUT", marked());
  child.onchange = () => send("PUT", { ...marked(), child: child.value });
  const onclick = () => confirm(text("try-delete-confirm", { name: asked })) && send("DELETE");
  return el("div", { className: "try" }, el("b"), el("button", { onclick }, text("try-delete")), child, mark);
}

function render(shown, attempt, place) {
  const [label, , child, mark] = shown.children;
  label.textContent = `${place + 1}. ${attempt.asked}`;
  offerChildren(child, text("no-name"));
  child.value = attempt.child;
  mark.value = `${attempt.right ? "right" : "wrong"} ${attempt.cue}`;
}

/** The list is fetched when it is opened, and at each `refresh` while it stays open. */
export function triesOf({ what, number, day, sure }, changed) {
  const list = el("div", { className: "tries" });
  const details = el("details", {}, el("summary", {}, text("tries-list")), list);
  const load = async () => {
    const all = details.open && (await loadJson(`/tries?what=${what}&number=${number}`));
    if (!all) return;
    const own = all.filter((attempt) => attempt.day === day && attempt.sure === sure);
    const make = (step) => row(own.find((attempt) => attempt.step === step), changed);
    fill(list, own.map(({ step }) => step), make, (shown, _, place) => render(shown, own[place], place));
  };
  for (const event of ["toggle", "refresh"]) details.addEventListener(event, load);
  return details;
}
