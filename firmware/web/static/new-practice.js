// The form that starts a practice.
import { barn, cardGames, childNames } from "./barn.js";
import { $, onSubmit } from "./dom.js";
import { offerGames, offerTargets, offerTicks, ticked } from "./fields.js";
import { start } from "./starting.js";

const form = $("#practice form");
const forFun = () => !barn.catalogue.activities[form.activity.value].skill;

export function showNames() {
  offerTicks($("#practising"), "child", childNames());
  offerGames(form.deck, ["", ...cardGames()]);
  offerTargets($("#other-targets"), undefined, form.deck.value);
}

form.onchange = () => {
  showNames();
  $("#therapy").hidden = $("#practising").hidden = $("#other-targets").hidden = forFun();
  // With no number of tries, the barn gives each target enough for its goal.
  form.amount.required = form.unit.value === "minutes";
};

onSubmit(form, async () => {
  const names = ticked($("#practising"));
  // With no names at all, the barn would give the tries to whoever sat in the last game.
  const how = { deck: form.deck.value || null, check: form.check.checked, targets: ticked($("#other-targets")) };
  const who = forFun() ? {} : { names: names.length ? names : [""], ...how };
  const details = { activity: form.activity.value, [form.unit.value]: Number(form.amount.value) || null, ...who };
  if (!(await start($(".main", form), details))) return;
  // These are for this practice only.
  offerTargets($("#other-targets"), [], form.deck.value);
  form.check.checked = false;
});
