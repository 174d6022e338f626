// Tagging with pictures, and restoring a backup.
import { about, ask, barn, request, pieceImage, text } from "./barn.js";
import { $, el, fill, showOne } from "./dom.js";

const tag = (pieces) => request("tag", { pieces });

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
  return el("button", { onclick: () => tag([name]) }, image, el("small"));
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
  $("#tag-clash").textContent = clash ? text(tagged.includes(wanted) ? "tag-swap" : "tag-taken", clash) : "";
  fill($("#tag-lists"), [...Object.keys(barn.catalogue.games), TOKENS], list, renderList);
}

$("#skip-tag").onclick = () => request("skip-tag");
$("#stop-tags").onclick = () => tag([]);
$("#restore").onchange = async ({ target }) => {
  if (target.files.length) await ask("PUT", "/tags.csv", target.files[0]);
  target.value = "";
};
