// The checks of a build, which take the whole page while they last, and teaching the barn a Wi-Fi.
import { barn, notify, request, text } from "./barn.js";
import { $, all, el, fill, onSubmit } from "./dom.js";
import { mayPause } from "./starting.js";

let wasChecking = false;

function choiceButton(choice) {
  const onclick = () => request("answer-check", { question: barn.view.check.question, choice });
  return el("button", { onclick }, text(`choice-${choice}`));
}

export function render() {
  const { check, toys, enrolling } = barn.view;
  for (const card of all(".real-only")) card.hidden = Boolean(toys);
  $("#remote").classList.toggle("checking", Boolean(check));
  $("#checks").hidden = !check;
  if (wasChecking && !check && enrolling.length) $("nav [aria-controls=tags]").click();
  wasChecking = Boolean(check);
  if (!check) return;
  $("#checks h2").textContent = text(`part-${check.part}`);
  $("#checks p").textContent = text(`check-${check.key}`, { number: check.number });
  $("#checks p").className = check.choices.includes("skip") ? "warning" : "";
  Object.assign($("#checks progress"), { hidden: check.meter === null, value: check.meter ?? 0 });
  fill($("#choices"), check.choices, choiceButton);
}

$("#start-checks").onclick = () => mayPause("checks") && request("check");
$("#stop-checks").onclick = () => request("check", { stop: true });
onSubmit($("form#wifi"), async (form) => {
  // A phone's keyboard puts a space after a word that it has completed.
  const details = { name: form.network.value.trim(), password: form.password.value };
  if (!(await request("wifi", details))) return;
  form.reset();
  notify(text("wifi-trying"));
});
