// The server writes the page in the barn's language, so a new language needs a new page. That waits
// until nothing would be lost: another phone may have chosen it, or a backup may have brought it.
import { isWaiting } from "./connection.js";
import { $, all } from "./dom.js";

const remote = $("dialog#remote");
// The fields that have been filled in, and not sent.
const unsent = new Set();
let reloading = false;

const isTyped = (field) => ["text", "number", "date"].includes(field.type) && field.value;
// A tick or a choice is soon made again, so it counts only while its form is in sight.
const isUnsent = (field) => remote.open && field.isConnected && field.form && (isTyped(field) || field.offsetParent);

export function reloadWhenFree(tab) {
  if (reloading || isWaiting() || [...unsent].some(isUnsent)) return;
  reloading = true;
  if (remote.open) sessionStorage.place = JSON.stringify({ tab, notice: $("#notice").textContent });
  location.reload();
}

/** Gives the tab and the notice that the last page showed, once. */
export function placeBeforeTheReload() {
  const place = JSON.parse(sessionStorage.place ?? "null");
  sessionStorage.removeItem("place");
  return place;
}

remote.addEventListener("input", ({ target }) => {
  // Whoever chooses the language here is waiting to see it.
  if (target === $("#language")) unsent.clear();
  else unsent.add(target);
});
for (const type of ["submit", "reset"]) {
  remote.addEventListener(type, ({ target }) => {
    for (const field of all("input, select", /** @type {HTMLElement} */ (target))) unsent.delete(field);
  });
}
