// A therapist's own decks. Each card is saved by itself, so a closed page loses one at most.
import { ask, barn, load, loadJson, notify, text } from "./barn.js";
import { $, el, fill, onFile, onSubmit } from "./dom.js";
import { download } from "./downloads.js";
import { keptMark } from "./fields.js";
import { hear } from "./media.js";

const which = $("#own-deck select");
const form = $("form#own-card");
const whole = $("form#whole-deck");
const newDeck = $("form#new-deck");
const preview = $("#own-card img");
const FIELDS = ["subject", "target", "sentence", "object", "copies"];

// The card in the form, if it is one of the deck's, and what has been picked for it.
let draft = {};

const address = (path, more = {}) => `${path}?${new URLSearchParams({ name: which.value, ...more })}`;
const fileAt = (file) => address("/deck/file", { file });

function edit(card) {
  const { subject } = form;
  const last = subject.value;
  form.reset();
  draft = { card };
  for (const field of card ? FIELDS : []) form[field].value = card[field];
  // Cards are mostly made one subject after another.
  if (!card) subject.value = last;
  form.check.checked = Boolean(card?.check);
  showDraft();
}

function showDraft() {
  const { card, photo, memo, silent } = draft;
  const kept = card?.sound && !silent && !memo;
  $("#own-card h2").textContent = text(card ? "card-change" : "card-add");
  URL.revokeObjectURL(preview.src);
  preview.hidden = !(photo || card);
  if (!preview.hidden) preview.src = photo ? URL.createObjectURL(photo) : fileAt(card.picture);
  $("#card-photo").textContent = photo?.name ?? "";
  $("#card-voice").textContent = text(memo ? "card-new-memo" : kept ? "card-has-memo" : "card-no-memo");
  $("#card-memo").hidden = !kept;
  $("#card-editing").hidden = !card;
}

function cardButton(card) {
  const image = el("img", { src: fileAt(card.picture), alt: "", loading: "lazy" });
  const onclick = () => {
    edit(card);
    form.scrollIntoView();
  };
  return el("button", { onclick }, image, ...keptMark(card.check), el("small", {}, card.label));
}

async function showCards() {
  const name = which.value;
  const found = name && (await loadJson(address("/deck")));
  if (name !== which.value) return;
  const { cards = [], fault = "" } = found || {};
  for (const part of [$("#own-deck"), form, whole]) part.hidden = !name;
  $("#own-deck .warning").textContent = fault;
  $("#own-deck .tag-grid").replaceChildren(...cards.map(cardButton));
  whole.deck.value = name;
  whole.print.disabled = Boolean(fault);
  for (const field of ["subject", "target"]) {
    fill($(`#${field}s`), [...new Set(cards.map((card) => card[field]))], (word) => new Option(word));
  }
}

export async function open(name = which.value) {
  const found = await loadJson("/decks");
  if (!found) return;
  const [names, titles] = [found.map(([each]) => each), Object.fromEntries(found)];
  const before = which.value;
  fill(which, names, (each) => new Option(titles[each], each));
  which.value = names.includes(name) ? name : (names[0] ?? "");
  if (which.value !== before) edit();
  await showCards();
}

/** The barn answers with the new deck's name. */
async function addDeck(path, options) {
  const name = await (await load(path, options))?.text();
  if (!name) return;
  notify("");
  newDeck.reset();
  await open(name);
  $("#own-deck").scrollIntoView();
}

/** The barn is sent the file as it is, so that it makes the same card of it as of one in a folder. */
function onPick(input, part) {
  onFile(input, (file) => {
    notify("");
    draft[part] = file;
    showDraft();
  });
}

/** A game cannot go on without a card that it was dealt, and nor can a practice without a child's target. */
function inUse() {
  const { status, playing, practice } = barn.view;
  return status.game === which.value && (playing || (practice && !practice.over));
}

const warned = (question) => (inUse() ? `${question}\n\n${text("deck-in-use")}` : question);

function changesThePiece(card) {
  const typed = new FormData(form);
  const differs = (field) => String(typed.get(field)).trim().toLowerCase() !== String(card[field]).toLowerCase();
  return card && (["subject", "target", "object", "copies"].some(differs) || form.check.checked !== card.check);
}

onPick(form.photo, "photo");
onPick(form.memo, "memo");
// The barn reads some kinds of picture that this browser cannot show.
preview.onerror = () => (preview.hidden = true);
onSubmit(form, async () => {
  if (inUse() && changesThePiece(draft.card) && !confirm(warned(text("card-change-confirm")))) return;
  form.save.disabled = true;
  const { card, photo, memo, silent } = draft;
  const body = new FormData();
  const given = { ...Object.fromEntries(FIELDS.map((field) => [field, form[field].value])), photo, memo, silent };
  for (const [name, value] of Object.entries({ ...given, check: form.check.checked && "yes" })) if (value) body.set(name, value);
  if (await ask("PUT", address("/deck/card", card && { card: card.name }), body)) {
    edit();
    await showCards();
  }
  form.save.disabled = false;
});
form.hear.onclick = () => hear(fileAt(draft.card.sound));
form.silence.onclick = () => {
  draft.silent = true;
  showDraft();
};
form.leave.onclick = () => edit();
form.drop.onclick = async () => {
  const { name, label } = draft.card;
  if (!confirm(warned(text("card-remove-confirm", { name: label }))) || !(await ask("DELETE", address("/deck/card", { card: name })))) return;
  edit();
  showCards();
};

which.onchange = () => {
  edit();
  showCards();
};
whole.pack.onclick = () => download(address("/deck.zip"), null, `${which.value}.zip`);
whole.drop.onclick = async () => {
  if (confirm(warned(text("deck-remove-confirm", { name: which.selectedOptions[0].text }))) && (await ask("DELETE", address("/deck")))) open();
};
onSubmit(newDeck, ({ called }) => addDeck("/decks", { method: "POST", body: called.value }));
onFile($("#deck-zip"), (file) => {
  const name = newDeck.called.value || file.name.replace(/\.zip$/i, "");
  addDeck(`/deck.zip?${new URLSearchParams({ name })}`, { method: "PUT", body: file });
});
