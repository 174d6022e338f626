// Files are fetched before they are shown or saved, so that a failure leaves the page as it is.
import { load, notify, text } from "./barn.js";
import { all, el, onSubmit } from "./dom.js";

// Long enough for a phone to ask where the file should go.
const KEPT_FOR = 10 * 60 * 1000;

function addressOf(file) {
  const address = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(address), KEPT_FOR);
  return address;
}

function save(file, name) {
  el("a", { href: addressOf(file), download: name }).click();
  // Chrome holds these back from a plain HTTP page, and a page cannot tell whether they were saved.
  if (!isSecureContext && /\.(zip|pdf)$/.test(name)) notify(text("choose-keep", { name }));
}

/** With a `tab`, the file is shown there and not saved. */
export async function download(path, tab = null, name = path.split("?")[0].split("/").pop()) {
  notify("");
  const file = await load(path);
  if (!file) tab?.close();
  else if (tab) tab.location = addressOf(file);
  else save(file, name);
}

for (const button of all("[data-download]")) {
  button.onclick = () => download(button.dataset.download);
}

for (const form of all("#remote form[action]")) {
  onSubmit(form, (_, button) => {
    const path = button?.getAttribute("formaction") ?? form.getAttribute("action");
    // A browser allows a new tab only during the tap itself.
    const tab = path.endsWith(".html") ? window.open() : null;
    const fields = [...new FormData(form)].map((field) => field.map(String));
    download(`${path}?${new URLSearchParams(fields)}`, tab);
  });
}
