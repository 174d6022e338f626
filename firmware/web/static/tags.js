// Tagging with pictures, swapping two stickers, and restoring the tags from a file.
import { about, ask, barn, loadJson, notify, pieceImage, request, text } from "./barn.js";
import { $, el, fill, onFile, showOne } from "./dom.js";
import { keptMark } from "./fields.js";
import { mayInterrupt } from "./starting.js";

const MOST_NAMED = 8;
const swapButton = $("button#swap-tags");
const swapBack = $("#swap-back");

function tag(pieces) {
  const underWay = barn.view.enrolling.length > 0;
  swapBack.hidden = true;
  if (underWay || mayInterrupt("tag-over-play", "tag-over-play")) request("tag", { pieces });
}

async function swap(pieces) {
  if (!(await request("swap-tags", { pieces }))) return false;
  const [piece, other] = pieces.map((name) => about(name).numbered);
  notify(text("tag-swapped", { piece, other }));
  return true;
}

async function swapTheClash() {
  const { enrolling, tag_clash } = barn.view;
  const pieces = [enrolling[0], tag_clash];
  swapButton.disabled = true;
  swapBack.hidden = !(await swap(pieces));
  swapButton.disabled = false;
  swapBack.scrollIntoView({ block: "nearest" });
  swapBack.onclick = () => {
    swapBack.hidden = true;
    swap(pieces);
  };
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

export const untagged = (game) => inPlay(game).filter((name) => !barn.view.tagged.includes(name));

function list(game) {
  const all = el("button", { className: "main", onclick: () => tag(untagged(game)) }, text("tag-missing"));
  const hint = el("p", {}, text("tag-hint"));
  return el("details", { className: "card" }, el("summary"), all, hint, el("div", { className: "tag-grid" }));
}

function pieceButton(name) {
  const image = Object.assign(pieceImage(name), { loading: "lazy", alt: "" });
  return el("button", { onclick: () => tag([name]) }, image, ...keptMark(about(name).kept), el("small"));
}

function renderList(details, game) {
  const [summary, all, , grid] = details.children;
  const [pieces, missing] = [inPlay(game), untagged(game)];
  const { title, nouns } = barn.catalogue.games[game] ?? {};
  const counts = { number: pieces.length - missing.length, total: pieces.length };
  summary.textContent = text(title ? "tagged" : "tagged-tokens", { game: title, pieces: nouns, ...counts });
  all.hidden = missing.length === 0;
  fill(grid, pieces, pieceButton, (button, name) => {
    button.classList.toggle("untagged", missing.includes(name));
    const piece = about(name).numbered;
    button.lastChild.textContent = missing.includes(name) ? text("no-tag", { piece }) : piece;
  });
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
  swapButton.hidden = !canSwap;
  fill($("#tag-lists"), [...Object.keys(barn.catalogue.games), TOKENS], list, renderList);
}

$("#skip-tag").onclick = () => request("skip-tag");
$("#stop-tags").onclick = () => request("tag", { pieces: [] });
swapButton.onclick = swapTheClash;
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
  swapBack.hidden = true;
  await ask(method, path, file);
  await open();
}

export async function open() {
  $("#old-tags").hidden = !(await loadJson("/tags/replaced"));
}
