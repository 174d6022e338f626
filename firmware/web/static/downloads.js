// Files are fetched before they are shown or saved, so that a failure leaves the page as it is.
import { load, notify } from "./barn.js";
import { el, onSubmit } from "./dom.js";

// Long enough for a phone to ask where the file should go.
const KEPT_FOR = 10 * 60 * 1000;

function addressOf(file) {
  const address = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(address), KEPT_FOR);
  return address;
}

/** With a `tab`, the file is shown there and not saved. */
export async function download(path, tab = null, name = path.split("?")[0].split("/").pop()) {
  notify("");
  const file = await load(path);
  if (!file) tab?.close();
  else if (tab) tab.location = addressOf(file);
  else el("a", { href: addressOf(file), download: name }).click();
}

for (const button of document.querySelectorAll("[data-download]")) {
  button.onclick = () => download(button.dataset.download);
}

for (const form of document.querySelectorAll("#remote form[action]")) {
  onSubmit(form, (_, button) => {
    const path = button?.getAttribute("formaction") ?? form.getAttribute("action");
    // A browser allows a new tab only during the tap itself.
    const tab = path.endsWith(".html") ? window.open() : null;
    download(`${path}?${new URLSearchParams(new FormData(form))}`, tab);
  });
}
