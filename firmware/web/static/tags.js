// Tagging with pictures, swapping two stickers, and restoring the tags from a file.
import { about, ask, barn, loadJson, notify, pieceImage, request, text } from "./barn.js";
import { $, all, el, fill, onFile, showOne } from "./dom.js";
import { keptMark, offerTargets, ticked } from "./fields.js";
import { mayPause } from "./starting.js";

const MOST_NAMED = 8;
// The barn's own choice of targets, when it was last shown.
let barnsTargets = null;

function tag(what, details) {
  if (barn.view.enrolling.length || mayPause("tagging")) request(what, details);
}

async function swap(what, pieces, done) {
  const [piece, other] = pieces.map((name) => about(name).numbered);
  if (what === "swap-back" && !confirm(text("tag-swap-back-confirm", { piece, other }))) return;
  if (await request(what, { pieces })) notify(text(done, { piece, other }));
}

// The tokens are listed after the games, and are tagged in the same way.
const TOKENS = "picture tokens";

export function inPlay(game) {
  if (game === TOKENS) return Object.keys(barn.catalogue.tokens);
  const { pieces } = barn.catalogue.games[game];
  return Object.keys(pieces).filter((name) => {
    const rule = pieces[name].only_with;
    return !rule || rule in barn.view.rules;
  });
}

export const untagged = (game, tagged = new Set(barn.view.tagged)) => inPlay(game).filter((name) => !tagged.has(name));

function list(game) {
  const targets = el("fieldset", { hidden: true }, el("legend", {}, text("deck-targets")), el("div", { className: "ticks" }));
  const onclick = () => (game === TOKENS ? tag("tag", { pieces: untagged(game) }) : tag("tag-missing", { game, targets: ticked(targets) }));
  const hint = el("p", {}, text("tag-hint"));
  return el("details", { className: "card", ontoggle: renderLists }, el("summary"), targets, el("button", { className: "main", onclick }, text("tag-missing")), hint, el("div", { className: "tag-grid" }));
}

/** The lists start from the targets that were last chosen, whether for the barn, a game or printing. */
function chooseTargets(chosen) {
  for (const details of all("#tag-lists details")) {
    if (details.dataset.key !== TOKENS) offerTargets(details, chosen, details.dataset.key);
  }
}

function pieceButton(name) {
  const image = Object.assign(pieceImage(name), { loading: "lazy", alt: "" });
  return el("button", { onclick: () => tag("tag", { pieces: [name] }) }, image, ...keptMark(about(name).kept), el("small"));
}

function renderList(details, game, tagged) {
  const [summary, targets, tagAll, , grid] = details.children;
  const [pieces, missing] = [inPlay(game), untagged(game, tagged)];
  const { title, nouns } = barn.catalogue.games[game] ?? {};
  const counts = { number: pieces.length - missing.length, total: pieces.length };
  summary.textContent = text(title ? "tagged" : "tagged-tokens", { game: title, pieces: nouns, ...counts });
  tagAll.hidden = missing.length === 0;
  targets.hidden = tagAll.hidden || !barn.catalogue.games[game]?.targets.length;
  if (title) offerTargets(details, undefined, game);
  // Only a list that is in sight gets its cards. There may be thousands, and after a reload Chromium
  // fetches even lazy pictures at once.
  if ($("#tags").hidden || !details.open) return;
  fill(grid, pieces, pieceButton, (button, name) => {
    button.classList.toggle("untagged", !tagged.has(name));
    const piece = about(name).numbered;
    button.lastChild.textContent = tagged.has(name) ? piece : text("no-tag", { piece });
  });
}

function renderLists() {
  const tagged = new Set(barn.view.tagged);
  fill($("#tag-lists"), [...Object.keys(barn.catalogue.games), TOKENS], list, (details, game) => renderList(details, game, tagged));
}

export function render() {
  const [wanted, ...rest] = barn.view.enrolling;
  $("#tagging").hidden = !wanted;
  showOne($("#tagging-piece"), wanted, pieceImage);
  $("#tagging-name").textContent = wanted ? text("tag-show", { piece: about(wanted).numbered, number: rest.length + 1 }) : "";
  const { tag_clash: owner, tagged } = barn.view;
  const clash = owner && { piece: about(wanted).numbered, other: about(owner).numbered };
  const canSwap = Boolean(clash) && tagged.includes(wanted);
  $("#tag-clash").textContent = clash ? text(canSwap ? "tag-swap" : "tag-taken", clash) : "";
  $("#swap-tags").hidden = !canSwap;
  $("#swap-back").hidden = !barn.view.swapped.length;
  renderLists();
  if (barnsTargets !== barn.view.rules.targets) chooseTargets(barn.view.rules.targets?.split(",") ?? []);
  barnsTargets = barn.view.rules.targets;
}

$("#skip-tag").onclick = () => request("skip-tag");
$("#stop-tags").onclick = () => request("tag", { pieces: [] });
$("#swap-tags").onclick = () => swap("swap-tags", [barn.view.enrolling[0], barn.view.tag_clash], "tag-swapped");
$("#swap-back").onclick = () => swap("swap-back", barn.view.swapped, "tag-swapped-back");
for (const ticks of all("#deck, #print-targets")) ticks.addEventListener("change", () => chooseTargets(ticked(ticks)));
onFile($("#restore"), async (file) => {
  notify("");
  const replaced = await loadJson("/tags/summary", { method: "POST", body: file });
  if (!replaced) return;
  const name = replaced.slice(0, MOST_NAMED).map((piece) => about(piece).numbered).join(", ");
  const question = text("tags-restore-confirm", { number: replaced.length, name: replaced.length > MOST_NAMED ? `${name}…` : name });
  if (!replaced.length || confirm(question)) await importTags("PUT", "/tags.csv", file);
});
$("#old-tags").onclick = () => confirm(`${text("tags-put-back")}?`) && importTags("POST", "/tags/replaced");

async function importTags(method, path, file) {
  await ask(method, path, file);
  await open();
}

export async function open() {
  renderLists();
  $("#old-tags").hidden = !(await loadJson("/tags/replaced"));
}
