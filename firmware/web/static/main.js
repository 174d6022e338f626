import { barn, childNames, clearNotice, giveUpRequests, notify, settle, showing, text } from "./barn.js";
import * as checks from "./checks.js";
import * as children from "./children.js";
import { connect } from "./connection.js";
import * as dates from "./dates.js";
import * as decks from "./decks.js";
import { $, all, el } from "./dom.js";
import "./gate.js";
import * as health from "./health.js";
import * as marks from "./marks.js";
import * as newGame from "./new-game.js";
import * as newPractice from "./new-practice.js";
import * as practice from "./practice.js";
import * as records from "./records.js";
import { placeBeforeTheReload, reloadWhenFree } from "./reloading.js";
import * as seen from "./seen.js";
import "./slips.js";
import * as sound from "./sound.js";
import * as speakers from "./speakers.js";
import * as table from "./table.js";
import * as tags from "./tags.js";
import * as toy from "./toy.js";
import * as voices from "./voices.js";
import * as zone from "./zone.js";

const CAPTIONS = 2;
const remote = $("dialog#remote");
const tabs = all("nav button");
const openTabId = () => $("nav [aria-current]").getAttribute("aria-controls");
const outOfDate = () => barn.catalogue.language !== document.documentElement.lang;

function openTab(id) {
  for (const tab of tabs) {
    const page = tab.getAttribute("aria-controls");
    tab.ariaCurrent = page === id ? "page" : null;
    $(`#${page}`).hidden = page !== id;
  }
  // On a phone the whole page scrolls, and over the toy only the dialog does.
  for (const scroller of [window, remote]) scroller.scrollTo(0, 0);
  clearNotice();
  if (barn.live) loadTab();
}

function loadTab() {
  const id = openTabId();
  if (id === "records") records.open();
  if (id === "records") dates.open();
  if (id === "decks") decks.open();
  if (id === "tags") tags.open();
  if (id === "voices") voices.open();
  if (id === "health") health.open();
}

function returnTo({ tab, notice }) {
  if (!remote.open) remote.showModal();
  openTab(tab);
  notify(notice);
}

function caption(text) {
  for (const box of all(".caption")) {
    box.append(el("span", {}, `${text} `));
    if (box.children.length > CAPTIONS) box.firstChild.remove();
  }
}

/** A child has been erased, renamed or merged, so nothing that was written before may stay. */
function dropOldNames() {
  for (const box of all(".caption, #history, #clip, #recorded, #replaced, #dates .who, #dates .notes, #dates .tries, #dates .giving select")) box.replaceChildren();
  for (const box of all("#add-child input, input[name=newcomer], .rename input")) box.value = "";
  if (["records", "voices", "health"].includes(openTabId())) loadTab();
}

function showNewDecks() {
  for (const box of all("#tag-lists .tag-grid, #start-games, #loose, #door, #table-door, #spoken-card")) box.replaceChildren();
  showNames();
}

function showNames() {
  for (const part of [children, newPractice, records]) part.showNames();
  render();
}

function render() {
  const virtual = barn.view.toys !== null;
  $("#loading").hidden = true;
  $("#toy").hidden = $("#close-remote").hidden = !virtual;
  remote.classList.toggle("whole-page", !virtual);
  for (const note of all(".voiceless")) note.hidden = barn.view.has_a_voice;
  if (virtual) toy.render();
  else remote.open = true;
  for (const part of [seen, table, marks, speakers, newGame, practice, tags, health, checks, zone]) part.render();
}

function setLive(live) {
  barn.live = live;
  for (const banner of all(".offline")) banner.hidden = live;
  for (const part of all("#toy, #remote > section")) part.inert = !live;
}

function setBanner(key) {
  for (const banner of all(".offline")) banner.textContent = text(key);
}

function onReturn() {
  setLive(true);
  setBanner("offline");
  zone.tellTheDate();
  if (showing("unconfirmed")) notify(text("back-unconfirmed"));
  clearNotice();
  loadTab();
}

const HEARD = {
  catalogue(message) {
    const changed = barn.view && JSON.stringify(message.games) !== JSON.stringify(barn.catalogue.games);
    // Until it is reloaded, the page keeps to the words that it has.
    const keptWords = message.language !== document.documentElement.lang && barn.catalogue?.words;
    barn.catalogue = { ...message, words: keptWords || message.words };
    if (outOfDate()) reloadWhenFree(openTabId());
    else if (changed) showNewDecks();
  },
  view(message) {
    // What was said about the table is out of date once play has gone on.
    const play = ({ status }) => JSON.stringify([status.door, status.turn]);
    if (openTabId() === "table" && barn.live && play(message) !== play(barn.view)) clearNotice();
    barn.view = message;
    if (!barn.live) onReturn();
    render();
    const place = !outOfDate() && placeBeforeTheReload();
    if (place) returnTo(place);
  },
  alive: () => outOfDate() && reloadWhenFree(openTabId()),
  names(message) {
    const before = childNames();
    Object.assign(barn, { names: message.names, next: message.next, roster: message.roster });
    if (before.some((name) => !childNames().includes(name))) dropOldNames();
    showNames();
    document.dispatchEvent(new Event("names"));
  },
  say: (message) => caption(message.text),
  play: sound.play,
  off: () => setBanner("turned-off"),
  lost() {
    if (barn.live) clearNotice();
    setLive(false);
    giveUpRequests();
    for (const box of all(".caption")) box.replaceChildren();
    if (barn.view) render();
  },
  done: (message) => settle(message.id, true),
  refused(message) {
    settle(message.id, false);
    if (barn.view.toys && !remote.open) caption(message.reason);
    notify(message.reason);
  },
};

for (const tab of tabs) tab.onclick = () => openTab(tab.getAttribute("aria-controls"));
remote.addEventListener("started", () => openTab("table"));
remote.addEventListener("dated", records.open);
connect((message) => HEARD[message.event]?.(message));
