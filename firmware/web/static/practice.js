// A practice as it runs: how far each child has got, and the grown-up's buttons.
import { barn, inPastime, request, seatName, text } from "./barn.js";
import { $, el, fill, upTo } from "./dom.js";

function renderTally(row, seat) {
  const { practice, status } = barn.view;
  const { tries, right } = practice.children[seat - 1];
  const [name, tally, bar] = row.children;
  row.ariaCurrent = seat === status.turn;
  name.textContent = bar.ariaLabel = seatName(seat);
  const done = text(practice.tries ? "tries-of" : "tries-done", { number: tries, total: practice.tries });
  tally.textContent = `${done} · ✓ ${right}`;
  Object.assign(bar, { hidden: !practice.tries, max: practice.tries ?? 1, value: tries });
}

export function render() {
  const { practice, status } = barn.view;
  const running = practice && !practice.over;
  $("#progress").hidden = !practice || !barn.catalogue.activities[practice.activity].skill;
  $("#stop-practice").hidden = !running;
  $("#show-cards").hidden = !running || barn.catalogue.activities[practice.activity].skill !== "find";
  $("#show-cards").textContent = text(status.phase === "cards" ? "cards-shown" : "show-cards");
  const row = () => el("div", { className: "tally" }, el("b"), el("span"), el("progress"));
  fill($("#tallies"), upTo(practice?.children.length ?? 0), row, renderTally);
  $("#time-used").hidden = !practice?.minutes;
  if (practice?.minutes) {
    $("#time-used").textContent = text("time-used", { number: Math.floor(practice.seconds / 60), total: practice.minutes });
  }
}

$("#show-cards").onclick = () => request("show-cards");
$("#stop-practice").onclick = () => (inPastime() || confirm(text("stop-confirm"))) && request("stop-practice");
