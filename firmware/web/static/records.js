// The report's form, past games, and the names on them.
import { ask, cardGames, loadJson, text } from "./barn.js";
import { $, el } from "./dom.js";
import { download } from "./downloads.js";
import { offerChildren, offerGames, offerTargets } from "./fields.js";

const deckToPrint = $("form#printing").deck;

function pastGame({ number, started, title: game, outcome, players, names }) {
  const boxes = names.map((value) => el("input", { value, maxLength: 40, autocomplete: "off" }));
  const onsubmit = async (event) => {
    event.preventDefault();
    const body = JSON.stringify({ game: number, names: boxes.map((box) => box.value) });
    if (!(await ask("PUT", "/names", body))) return;
    // This game alone, so that the older ones that were asked for stay.
    const saved = await loadJson(`/history?before=${number + 1}`);
    if (saved?.games.length) row.replaceWith(pastGame(saved.games[0]));
  };
  const labels = boxes.map((box, index) => el("label", {}, text("player", { number: index + 1 }), box));
  const save = el("button", { hidden: !boxes.length }, text("save-names"));
  const script = el("button", { type: "button", onclick: () => download(`/history/${number}.barn`) }, text("script"));
  const title = `${started} · ${game} · ${outcome}`;
  const row = el(
    "details",
    {},
    el("summary", {}, title, el("small", {}, players.join(", "))),
    el("form", { onsubmit }, el("div", { className: "columns" }, ...labels), el("div", { className: "row" }, save, script)),
  );
  return row;
}

function offerOlder(before) {
  const button = $("button#older-games");
  button.hidden = !before;
  button.onclick = async () => {
    button.disabled = true;
    const found = await loadJson(`/history?before=${before}`);
    button.disabled = false;
    if (!found) return;
    $("#history").append(...found.games.map(pastGame));
    offerOlder(found.older);
  };
}

export async function open() {
  const found = await loadJson("/history");
  const none = text(found ? "history-empty" : "history-unreadable");
  $("#history").replaceChildren(...(found?.games.length ? found.games.map(pastGame) : [none]));
  offerOlder(found?.older);
}

export function showNames() {
  offerChildren($("form#report").child, text("all-children"));
  offerGames(deckToPrint, cardGames());
  offerTargets($("#print-targets"), undefined, deckToPrint.value);
}

deckToPrint.onchange = showNames;
