import { ask, barn, load, loadJson, notify, request, text } from "./barn.js";
import { $, all, el, fill, onFile } from "./dom.js";

export function render() {
  const { chosen, faults } = barn.view;
  for (const field of all("[data-choice]")) {
    const name = field.dataset.choice;
    const choices = barn.catalogue.choices[name];
    const choose = (choice) => request("set", { name, value: choice[0] });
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
  for (const note of all(".not-kept")) note.hidden = keeps;
  fill($("#faults"), Object.keys(faults), () => el("li"), (item, part) => {
    const unkept = part === "disk" && !keeps;
    item.className = !barn.live ? "unknown" : faults[part] ? "fault" : unkept ? "unkept" : "well";
    item.textContent = text(`${part}-${item.className}`);
  });
  const faulty = Object.keys(faults).filter((part) => barn.live && faults[part]);
  fill($("#troubles"), faulty, (part) => el("p", { className: "warning" }, text(`${part}-fault`)));
  $("[aria-controls=health]").textContent = text("tab-health") + (Object.values(faults).some(Boolean) ? " ⚠" : "");
}

onFile($("#restore-all"), async (file) => {
  const held = await load("/backup/summary", { method: "POST", body: file });
  if (held) await restore(await held.text(), "PUT", "/backup.zip", file);
});

async function restore(held, method, path, file) {
  notify("");
  if (!confirm(`${text("backup-confirm")}\n\n${held}`)) return;
  await ask(method, path, file);
  await open();
}

function copyRow({ file, held }) {
  const onclick = () => restore(held, "POST", `/backup/replaced?file=${file}`);
  return el("div", { className: "copy" }, el("p", {}, held), el("button", { onclick }, text("backup-put-back")));
}

export async function open() {
  const copies = (await loadJson("/backup/replaced")) ?? [];
  $("#replaced").replaceChildren(...copies.map(copyRow));
  $("#replaced-title").hidden = !copies.length;
}
