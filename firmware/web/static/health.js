import { ask, barn, load, notify, request, text } from "./barn.js";
import { $, el, fill } from "./dom.js";

export function render() {
  const { volume, talk, faults } = barn.view;
  const { language, languages, talks } = barn.catalogue;
  fill($("#language"), Object.keys(languages), (code) => new Option(languages[code], code));
  fill($("#talk"), talks, (level) => new Option(text(`talk-${level}`), level));
  $("#language").value = language;
  $("#talk").value = talk;
  fill(
    $("#volume"),
    barn.catalogue.volumes,
    (step) => el("button", { onclick: () => request("volume", { step }) }, step),
    (button, step) => (button.ariaPressed = step === volume),
  );
  const keeps = barn.view.toys?.keeps !== false;
  for (const note of document.querySelectorAll(".not-kept")) note.hidden = keeps;
  fill($("#faults"), Object.keys(faults), () => el("li"), (item, part) => {
    const unkept = part === "disk" && !keeps;
    item.className = !barn.live ? "unknown" : faults[part] ? "fault" : unkept ? "unkept" : "well";
    item.textContent = text(`${part}-${item.className}`);
  });
  $("[aria-controls=health]").textContent = text("tab-health") + (Object.values(faults).some(Boolean) ? " ⚠" : "");
}

$("#language").onchange = ({ target }) => request("language", { code: target.value });
$("#talk").onchange = ({ target }) => request("talk", { level: target.value });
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
