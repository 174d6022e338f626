// The form that starts a practice.
import { barn, childNames } from "./barn.js";
import { $, onSubmit } from "./dom.js";
import { offerTargets, offerTicks, ticked } from "./fields.js";
import { start } from "./starting.js";

const form = $("#practice form");
const forFun = () => !barn.catalogue.activities[form.activity.value].skill;

export function showNames() {
  offerTicks($("#practising"), "child", childNames());
  offerTargets($("#other-targets"));
}

form.onchange = () => {
  $("#practising").hidden = $("#other-targets").hidden = forFun();
  // With no number of tries, the barn gives each target enough for its goal.
  form.amount.required = form.unit.value === "minutes";
};

onSubmit(form, async () => {
  const names = ticked($("#practising"));
  // With no names at all, the barn would give the tries to whoever sat in the last game.
  const who = forFun() ? {} : { names: names.length ? names : [""], targets: ticked($("#other-targets")) };
  const details = { activity: form.activity.value, [form.unit.value]: Number(form.amount.value) || null, ...who };
  // The other targets are for this practice only.
  if (await start(form.querySelector(".main"), "practice-over-a-game", "practise", details)) offerTargets($("#other-targets"), []);
});
