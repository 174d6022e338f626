// The roster: each child's targets and goal, renaming, merging and erasing.
import { ask, barn, childNames, notify, send, text } from "./barn.js";
import { $, all, fill, onSubmit } from "./dom.js";
import { offerChildren, offerTargets, ticked } from "./fields.js";

const STILL_ON_DISK = 409;
const DAMAGED_COPIES = 207;

async function erase(name, path = "/names") {
  const answer = await send("DELETE", path, name);
  const status = answer?.status;
  // The child may be off the list by now, so finishing the job needs a button of its own.
  const again = $("#erase-again");
  if (status === STILL_ON_DISK) Object.assign(again, { hidden: false, onclick: () => erase(name, "/names?again") });
  if (answer?.ok) Object.assign(again, { hidden: true, onclick: null });
  if (status !== DAMAGED_COPIES) return;
  notify(text("erased-but"));
  for (const file of JSON.parse(await answer.body.text())) {
    if (confirm(text("damaged-copy-confirm", { name: file }))) await ask("DELETE", `/backup/replaced?file=${file}`);
  }
}

function childCard(name) {
  const card = $("details", document.importNode($("template#child").content, true));
  const [plan, rename, merge] = all("form", card);
  $("summary span", card).textContent = name;
  plan.cue.append(...barn.catalogue.cues.map((cue) => new Option(text(`cue-${cue}`), cue)));
  onSubmit(plan, () => {
    const goal = { percent: Number(plan.percent.value), days: Number(plan.days.value), tries: Number(plan.tries.value), cue: plan.cue.value };
    ask("PUT", "/children", JSON.stringify({ name, targets: ticked(plan), goal }));
  });
  onSubmit(rename, () => ask("POST", "/children/rename", JSON.stringify({ name, to: rename.to.value })));
  onSubmit(merge, () => {
    const to = merge.to.value;
    if (confirm(text("merge-confirm", { name, other: to }))) ask("POST", "/children/merge", JSON.stringify({ name, to }));
  });
  $(".erase", card).onclick = () => confirm(text("erase-confirm", { name })) && erase(name);
  return card;
}

function renderChild(card, name, index) {
  const { targets, goal } = barn.roster[index];
  const [plan, , merge] = all("form", card);
  const others = childNames().filter((other) => other !== name);
  offerChildren(merge.to, "", others);
  merge.hidden = !others.length;
  // Changes that are not saved yet must outlast news of another child.
  const saved = JSON.stringify([targets, goal]);
  if (card.dataset.saved === saved) return offerTargets(plan, undefined, "", targets);
  card.dataset.saved = saved;
  const words = targets.map((kind) => barn.catalogue.targets[kind] ?? kind).join(", ");
  $("summary small", card).textContent = `${words || text("all-targets")} · ${goal.percent}%`;
  offerTargets(plan, targets, "", targets);
  for (const part of ["percent", "days", "tries", "cue"]) plan[part].value = goal[part];
}

export function showNames() {
  fill($("#roster"), childNames(), childCard, renderChild);
}

onSubmit($("#add-child"), async (form) => (await ask("POST", "/children", form.child.value)) && form.reset());
