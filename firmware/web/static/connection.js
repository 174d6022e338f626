// The socket to the barn. A barn that loses its power closes nothing, so silence counts as a loss.
// It shows that it is running once a second.
import { $ } from "./dom.js";

const SILENT_AFTER = 4000;
const RETRY_AFTER = 1000;
const PROGRESS_EVERY = 1000;

let socket = null;
let silence;
let waiting = 0;
let fetches = new AbortController();

/** `hear` is given each message, and `{ event: "lost" }` whenever the socket is given up. */
export function connect(hear) {
  const giveUp = () => {
    clearTimeout(silence);
    socket.onmessage = socket.onclose = null;
    socket.close();
    fetches.abort();
    fetches = new AbortController();
    hear({ event: "lost" });
    setTimeout(reconnect, RETRY_AFTER, hear);
  };
  const wait = () => {
    clearTimeout(silence);
    silence = setTimeout(giveUp, SILENT_AFTER);
  };
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onclose = giveUp;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    // The server can send the others with no help from the barn.
    if (["view", "alive"].includes(message.event)) wait();
    hear(message);
  };
  wait();
}

/** Asks by HTTP first: a socket is not told why it was refused, and browsers delay one that keeps failing. */
async function reconnect(hear) {
  const probe = new AbortController();
  setTimeout(() => probe.abort(), SILENT_AFTER);
  const answer = await fetch("/static/main.js", { method: "HEAD", signal: probe.signal }).catch(() => null);
  if (answer?.status === 401) location.reload();
  else if (answer) connect(hear);
  else setTimeout(reconnect, RETRY_AFTER, hear);
}

/** Says whether it could be sent. */
export function post(message) {
  const open = socket.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify(message));
  return open;
}

export const isWaiting = () => waiting > 0;

/** The whole answer, or null if it broke off or the barn fell silent first. */
export async function fetchWhole(path, options = {}) {
  const watch = setInterval(showProgress, PROGRESS_EVERY);
  waiting++;
  try {
    const answer = await fetch(path, { ...options, signal: fetches.signal });
    const body = await answer.blob();
    // Its words are read while this still counts as waiting, or a reload could come before they are shown.
    const words = body.type.startsWith("text/plain") ? await body.text() : "";
    return { ok: answer.ok, status: answer.status, body, words };
  } catch {
    return null;
  } finally {
    clearInterval(watch);
    if (!--waiting) $("#working").hidden = true;
  }
}

async function showProgress() {
  const share = await fetch("/progress").then((answer) => answer.json()).catch(() => null);
  $("#working").hidden = !waiting;
  // With no value the bar only moves to and fro.
  if (share > 0 && share < 1) $("progress#share").value = share;
  else $("progress#share").removeAttribute("value");
}
