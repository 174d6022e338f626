import { ask, barn, childNames, notify, text } from "./barn.js";
import { $, el, fill, onSubmit, upTo } from "./dom.js";
import { offerChildren, offerGames, offerTargets, ticked } from "./fields.js";
import { start } from "./starting.js";
import { inPlay, untagged } from "./tags.js";

const form = $("#new-game form");
const nameBoxes = () => [...form.querySelectorAll("#names select")];
// These change often, or change who plays, so they are not folded away with the other house rules.
const OPEN_RULES = { "#seat-rules": ["barn-plays"], "#card-rules": ["minutes", "echo"] };
// Choices that have not started a game yet outlast a refusal, and a look at another tab.
let edited = false;

function nameBox(seat) {
  const label = text("player", { number: seat });
  const box = el("select", { ariaLabel: label });
  offerChildren(box, text("no-name"));
  box.value = barn.next[seat] ?? "";
  return el("label", {}, label, box);
}

export function showNames() {
  for (const box of nameBoxes()) offerChildren(box, text("no-name"));
  if (!$("#new-game").hidden) open();
}

/** The child joins the roster, and takes the first seat that has no name. */
async function addChild() {
  edited = true;
  const before = childNames();
  if (!(await ask("POST", "/children", form.newcomer.value))) return;
  form.newcomer.value = "";
  // The new roster comes by the socket, and so may be behind the answer.
  const added = () => childNames().find((name) => !before.includes(name));
  if (!added()) await new Promise((heard) => document.addEventListener("names", heard, { once: true }));
  const free = nameBoxes().find((box) => !box.value);
  if (free) free.value = added() ?? "";
}

function ruleBox(name) {
  const { title, choices } = barn.catalogue.rules[name];
  return el("label", {}, title, el("select", { name }, ...choices.map(([word, label]) => new Option(label, word))));
}

const names = $("#names .columns");

function offerSeats() {
  offerGames(form.game, Object.keys(barn.catalogue.games));
  const { seats, targets } = barn.catalogue.games[form.game.value];
  const wanted = Number(form.players.value || barn.view.players);
  fill(form.players, seats, (count) => new Option(count));
  form.players.value = Math.min(wanted, seats.at(-1));
  // The barn takes the last seat.
  fill(names, upTo(form.players.value - (form["barn-plays"].value === "on")), nameBox);
  $("#deck").hidden = form.echo.parentElement.hidden = !targets.length;
  if (targets.length) offerTargets($("#deck"), undefined, form.game.value);
  const missing = untagged(form.game.value).length;
  $("#missing-tags").hidden = !missing;
  $("#missing-tags").textContent = text("missing-tags", { number: missing, total: inPlay(form.game.value).length });
}

export function open() {
  if (!edited) showLastGame();
  offerSeats();
}

function showLastGame() {
  const { games, rules } = barn.catalogue;
  const all = Object.keys(games);
  offerGames(form.game, all);
  form.game.value = all.find((name) => name === barn.view.game) ?? all.find((name) => untagged(name).length < inPlay(name).length) ?? all[0];
  form.players.value = "";
  const showRule = (_, name) => {
    const word = barn.view.rules[name] ?? rules[name].usual;
    // A number that was set elsewhere may not be among those offered here.
    if (![...form[name].options].some(({ value }) => value === word)) form[name].add(new Option(word));
    form[name].value = word;
  };
  const folded = Object.keys(rules).filter((name) => !Object.values(OPEN_RULES).flat().includes(name));
  for (const [place, some] of Object.entries({ ...OPEN_RULES, "#rules": folded })) fill($(place), some, ruleBox, showRule);
  offerTargets($("#deck"), barn.view.rules.targets?.split(",") ?? []);
  names.replaceChildren();
}

form.add.onclick = addChild;
form.newcomer.onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  addChild();
};
form.oninput = () => (edited = true);
form.onchange = offerSeats;
onSubmit(form, async () => {
  const seated = nameBoxes().map((box) => box.value);
  // A name that is still in the box joins the roster only if the game starts.
  const newcomer = form.newcomer.value.trim();
  if (newcomer && !seated.includes("")) return notify(text("no-free-seat"));
  if (newcomer) seated[seated.indexOf("")] = newcomer;
  const rules = Object.fromEntries(Object.keys(barn.catalogue.rules).map((name) => [name, form[name].value]));
  rules.targets = ticked($("#deck")).join(",") || "all";
  const details = { game: form.game.value, players: Number(form.players.value), rules, names: seated, newcomer };
  if (!(await start(form.querySelector(".main"), "game-over-a-game", "start", details))) return;
  edited = false;
  form.newcomer.value = "";
});
