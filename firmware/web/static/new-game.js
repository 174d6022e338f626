// The form that starts a game. It shows only what applies to the game and the way of playing.
import { ask, barn, childNames, notify, text } from "./barn.js";
import { $, all, el, fill, onSubmit, upTo } from "./dom.js";
import { offerChildren, offerGames, offerTargets, ticked } from "./fields.js";
import { start } from "./starting.js";
import { inPlay, untagged } from "./tags.js";

const form = $("#new-game form");
const nameBoxes = () => all("#names select");
// These change often, or change who plays, so they are not folded away with the other house rules.
const OPEN_RULES = { "#way-of-playing": ["hands", "barn-plays"], "#card-rules": ["minutes", "echo"] };
// By the box the barn keeps no turns or counts, which these need.
const NEED_TURNS = ["minutes", "catching", "play-on"];
// What the barn last had for each field.
const barnHad = new WeakMap();

/** A choice that is made here stays, until the barn's own changes: another phone may have set it. */
function follow(field, value, show = () => (field.value = value)) {
  if (barnHad.get(field) !== value) show();
  barnHad.set(field, value);
}

/** The child joins the roster, and takes the first seat that has no name. */
async function addChild() {
  const before = childNames();
  if (!(await ask("POST", "/children", form.newcomer.value))) return;
  form.newcomer.value = "";
  // The new roster comes by the socket, and so may be behind the answer.
  const added = () => childNames().find((name) => !before.includes(name));
  if (!added()) await new Promise((heard) => document.addEventListener("names", heard, { once: true }));
  const free = nameBoxes().find((box) => !box.value);
  if (free) free.value = added() ?? "";
}

function nameBox(seat) {
  const label = text("player", { number: seat });
  return el("label", {}, label, el("select", { ariaLabel: label }));
}

function renderName({ lastChild: box }, seat) {
  offerChildren(box, text("no-name"));
  follow(box, barn.next[seat] ?? "");
}

function ruleBox(name) {
  const { title, choices } = barn.catalogue.rules[name];
  return el("label", {}, title, el("select", { name }, ...choices.map(([word, label]) => new Option(label, word))));
}

function renderRule({ lastChild: box }, name) {
  const word = barn.view.rules[name] ?? barn.catalogue.rules[name].usual;
  follow(box, word, () => {
    // What was set elsewhere may not be among the choices that are offered here.
    if (![...box.options].some(({ value }) => value === word)) box.add(new Option(word));
    box.value = word;
  });
}

/** What a choice of hands comes to. The choice itself is kept, for the next game in which it holds. */
function handsAct(word) {
  if (form["barn-plays"].value === "on") return "known";
  return word === "hidden" && barn.view.toys ? "counted" : word;
}

function offerHands() {
  const labels = Object.fromEntries(barn.catalogue.rules.hands.choices);
  if (barn.view.toys) for (const word of ["counted", "known"]) labels[word] = text(`screen-hands-${word}`);
  const chosen = form.hands.value;
  const differs = (word) => word === handsAct(word) && word !== handsAct(chosen);
  const words = Object.keys(labels).filter((word) => word === chosen || differs(word));
  fill(form.hands, words, (word) => new Option("", word), (option, word) => (option.text = labels[handsAct(word)]));
  form.hands.value = chosen;
}

function renderGame() {
  const games = Object.keys(barn.catalogue.games);
  const likely = games.find((name) => name === barn.view.game) ?? games.find((name) => untagged(name).length < inPlay(name).length);
  offerGames(form.game, games);
  follow(form.game, likely ?? games[0]);
  const missing = untagged(form.game.value).length;
  $("#missing-tags").hidden = !missing;
  $("#missing-tags").textContent = text("missing-tags", { number: missing, total: inPlay(form.game.value).length });
}

function renderSeats(seats) {
  let wanted = Number(form.players.value);
  // A child who has been seated must not lose the seat because the last game had fewer players.
  const needed = Math.min(Math.max(barn.view.players, ...Object.keys(barn.next).map(Number)), seats.at(-1));
  follow(form.players, needed, () => (wanted = needed));
  fill(form.players, seats, (count) => new Option(count));
  form.players.value = Math.min(wanted, seats.at(-1));
  // The barn takes the last seat.
  const children = form.players.value - (form["barn-plays"].value === "on" ? 1 : 0);
  fill($("#names .columns"), upTo(children), nameBox, renderName);
}

export function render() {
  const { games, rules } = barn.catalogue;
  const folded = Object.keys(rules).filter((name) => !Object.values(OPEN_RULES).flat().includes(name));
  for (const [place, some] of Object.entries({ ...OPEN_RULES, "#rules": folded })) fill($(place), some, ruleBox, renderRule);
  renderGame();
  offerHands();
  const { seats, targets, idle_rules } = games[form.game.value];
  renderSeats(seats);

  const idle = [...idle_rules, ...(handsAct(form.hands.value) === "hidden" ? NEED_TURNS : [])];
  for (const name of Object.keys(rules)) form[name].parentElement.hidden = idle.includes(name);
  const deck = $("#deck");
  deck.hidden = !targets.length;
  follow(deck, barn.view.rules.targets ?? "", () => offerTargets(deck, barn.view.rules.targets?.split(",") ?? []));
  if (targets.length) offerTargets(deck, undefined, form.game.value);
}

form.add.onclick = addChild;
form.newcomer.onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  addChild();
};
form.onchange = render;
onSubmit(form, async () => {
  const seated = nameBoxes().map((box) => box.value);
  // A name that is still in the box joins the roster only if the game starts.
  const newcomer = form.newcomer.value.trim();
  if (newcomer && !seated.includes("")) return notify(text("no-free-seat"));
  if (newcomer) seated[seated.indexOf("")] = newcomer;
  const rules = Object.fromEntries(Object.keys(barn.catalogue.rules).map((name) => [name, form[name].value]));
  rules.targets = ticked($("#deck")).join(",") || "all";
  const details = { game: form.game.value, players: Number(form.players.value), rules, names: seated, newcomer };
  if (await start($("button.main", form), details)) form.newcomer.value = "";
});
