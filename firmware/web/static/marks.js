// Marking a sentence or a task, in a practice: right or wrong, with the help that was given.
import { about, barn, request, text } from "./barn.js";
import { $, el, fill } from "./dom.js";
import { TO_SEE_A_CARD, stepSeen } from "./seen.js";

function markButton(key) {
  const [result, cue] = key.split(" ");
  const right = result === "right";
  const ariaLabel = `${text(`mark-${result}`)}: ${text(`cue-${cue}`)}`;
  const onclick = () => request("mark", { right, cue, seen: stepSeen(TO_SEE_A_CARD) });
  return el("button", { className: result, ariaLabel, onclick }, `${right ? "✓" : "✗"} ${text(`cue-${cue}`)}`);
}

export function render() {
  const { status, practice } = barn.view;
  const waiting = Boolean(practice) && ["say", "do"].includes(status.phase);
  // They stay between tries, so that a second tap does not land on Undo.
  $("#judge").hidden = !waiting && !["say", "do"].includes(barn.catalogue.activities[practice?.activity]?.skill);
  $("#to-read").hidden = !barn.view.to_read;
  $("#to-read h2").textContent = barn.view.to_read;
  $("#sentence").textContent = waiting && status.door ? about(status.door).sentence : "";
  const keys = barn.catalogue.cues.flatMap((cue) => [`right ${cue}`, `wrong ${cue}`]);
  fill($("#marks"), keys, markButton, (button) => (button.disabled = !waiting));
}
