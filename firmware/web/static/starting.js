// What starting a game, a practice and tagging have in common.
import { barn, inPastime, request, text } from "./barn.js";

const titleOf = (activity) => barn.catalogue.activities[activity].title;

/** `instead` is the question. What `pauses` play asks during a pastime as well. What `replaces` a game asks even if that is put aside. */
function mayGoOn(instead, { pauses = false, replaces = false }) {
  const { playing, resumable, practice } = barn.view;
  if (practice && !practice.over && !inPastime()) return confirm(`${text("busy-practice")} ${instead}`);
  if (playing || (replaces && resumable)) return confirm([text("busy-game"), instead, pauses ? "" : text("way-back")].join(" ").trim());
  return !(pauses && inPastime()) || confirm(`${text("busy-pastime", { name: titleOf(practice.activity) })} ${instead}`);
}

/** `what` is "tagging" or "checks". */
export const mayPause = (what) => mayGoOn(text(`instead-${what}`), { pauses: true });

/** With no activity among the details, it is a game. The form stays until the barn has started. */
export async function start(button, details) {
  const { activity } = details;
  const instead = activity ? text("instead-activity", { name: titleOf(activity) }) : text("instead-game");
  if (!mayGoOn(instead, { replaces: !activity && barn.view.status.phase !== "setup" })) return false;
  button.disabled = true;
  const started = await request(activity ? "practise" : "start", details);
  button.disabled = false;
  if (started) button.dispatchEvent(new Event("started", { bubbles: true }));
  return started;
}
