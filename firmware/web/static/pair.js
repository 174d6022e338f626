const SILENT_AFTER = 5000;
const form = document.querySelector("form");
const trouble = document.querySelector("[role=alert]");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  trouble.textContent = "";
  // A barn that has lost its power never answers.
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), SILENT_AFTER);
  try {
    const answer = await fetch("/pair", { method: "POST", body: form.code.value, signal: waiting.signal });
    if (answer.ok) location.reload();
    else trouble.textContent = await answer.text();
  } catch {
    trouble.textContent = form.dataset.noAnswer;
  }
});
