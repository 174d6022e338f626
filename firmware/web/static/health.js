import { ask, barn, load, notify, request, text } from "./barn.js";
import { $, el, fill } from "./dom.js";

export function render() {
  const { chosen, faults } = barn.view;
  for (const field of document.querySelectorAll("[data-choice]")) {
    const name = field.dataset.choice;
    const choices = barn.catalogue.choices[name];
    const choose = ([value]) => request("set", { name, value });
    if (field.matches("select")) {
      fill(field, choices, ([value, label]) => new Option(label, value));
      field.value = chosen[name];
      field.onchange = () => choose(choices[field.selectedIndex]);
    } else {
      const button = (choice) => el("button", { onclick: () => choose(choice) }, choice[1]);
      fill(field, choices, button, (button, [value]) => (button.ariaPressed = value === chosen[name]));
    }
  }
  const keeps = barn.view.toys?.keeps !== false;
  for (const note of document.querySelectorAll(".not-kept")) note.hidden = keeps;
  fill($("#faults"), Object.keys(faults), () => el("li"), (item, part) => {
    const unkept = part === "disk" && !keeps;
    item.className = !barn.live ? "unknown" : faults[part] ? "fault" : unkept ? "unkept" : "well";
    item.textContent = text(`${part}-${item.className}`);
  });
  $("[aria-controls=health]").textContent = text("tab-health") + (Object.values(faults).some(Boolean) ? " ⚠" : "");
}

$("#restore-all").onchange = async ({ target }) => {
  const [file] = target.files;
  const held = file && (await load("/backup/summary", { method: "POST", body: file }));
  if (held) await restore(await held.text(), "PUT", "/backup.zip", file);
  target.value = "";
};
$("#put-back").onclick = () => restore($("#replaced").textContent, "POST", "/backup/replaced");

async function restore(held, ...how) {
  notify("");
  if (confirm(`${text("backup-confirm")}\n\n${held}`) && (await ask(...how))) await open();
}

export async function open() {
  const held = (await (await load("/backup/replaced"))?.text()) ?? "";
  $("#replaced").textContent = held;
  $("#put-back").hidden = !held;
}
