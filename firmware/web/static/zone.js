// The barn counts days in the first phone's time zone. A phone in another zone asks before changing it.
import { barn, request, text } from "./barn.js";
import { post } from "./connection.js";
import { $ } from "./dom.js";

const HALF_A_YEAR = 182 * 24 * 3600 * 1000;
const own = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
const clock = () => ({ seconds: Date.now() / 1000, zone: own() });
const question = () => `${barn.view.zone} ${own()}`;

/** Browsers have different names for one zone, so the clocks are compared, in both seasons. */
function keepsOurTime(timeZone) {
  const agrees = (at) => new Date(at).toLocaleString("en", { timeZone }) === new Date(at).toLocaleString("en");
  try {
    return [Date.now(), Date.now() + HALF_A_YEAR].every(agrees);
  } catch {
    return false;
  }
}

/** A Pi has no clock of its own. */
export const tellTheDate = () => post({ do: "date", ...clock() });

let shown = null;

export function render() {
  const { zone } = barn.view;
  if (shown === question()) return;
  shown = question();
  const asks = zone && !keepsOurTime(zone) && localStorage.keptZone !== question();
  $("#other-zone").hidden = !asks;
  $("#other-zone p").textContent = asks ? text("other-zone", { name: zone, other: own() }) : "";
}

$("#change-zone").onclick = () => request("date", { ...clock(), change_zone: true });
$("#keep-zone").onclick = () => {
  localStorage.keptZone = question();
  $("#other-zone").hidden = true;
};
