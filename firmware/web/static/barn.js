// What the barn last told this page, and the ways to ask it for something.
import { post, fetchWhole } from "./connection.js";
import { $, picture } from "./dom.js";

/** @type {Barn} */
export const barn = { live: false, catalogue: null, view: null, names: {}, next: {}, roster: [] };

const unanswered = new Map();
let lastId = 0;

/** Gives true once the barn has done it, and false if it has refused or is silent. */
export function request(what, details = {}) {
  const id = ++lastId;
  const sent = post({ do: what, id, ...details });
  notify(sent ? "" : text("no-answer"));
  return new Promise((resolve) => (sent ? unanswered.set(id, resolve) : resolve(false)));
}

export const isAsking = () => unanswered.size > 0;

export function settle(id, done) {
  unanswered.get(id)?.(done);
  unanswered.delete(id);
}

export function giveUpRequests() {
  if (unanswered.size) notify(text("unconfirmed"));
  for (const id of unanswered.keys()) settle(id, false);
}

// What comes of a touch is seen and heard, so it needs no answer.
export const touch = (what, details = {}) => post({ do: "touch", what, ...details });

/** A `page-` message from the language's page.ftl, with its blanks filled in. */
export const text = (key, values = {}) => barn.catalogue.words[key].replace(/\{(\w+)\}/g, (_, blank) => values[blank]);

export function notify(words) {
  $("#notice").textContent = words;
}

export const showing = (key) => $("#notice").textContent === barn.catalogue?.words[key];

/** For when a notice has grown old. That a request may have been lost stays, until the next one. */
export function clearNotice() {
  if (!showing("unconfirmed") && !showing("back-unconfirmed")) notify("");
}

/** Shows the barn's answer, and gives it if there was one. */
export async function send(method, path, body) {
  notify("");
  const answer = await fetchWhole(path, { method, body });
  notify(answer ? answer.words : text("unconfirmed"));
  return answer;
}

/** Shows the barn's answer, and says whether it was a yes. */
export const ask = async (method, path, body) => (await send(method, path, body))?.status === 200;

/** What the barn has at this address. Otherwise null, and the reason is shown. */
export async function load(path, options) {
  const answer = await fetchWhole(path, options);
  if (answer?.ok) return answer.body;
  notify(answer ? answer.words : text("no-answer"));
  return null;
}

export async function loadJson(path, options) {
  const body = await load(path, options);
  return body && JSON.parse(await body.text());
}

export const childNames = () => barn.roster.map((child) => child.name);

export function about(name) {
  const { games, tokens } = barn.catalogue;
  // A card may be removed a moment before the barn lets go of it.
  const gone = { face: name, name, numbered: name };
  return tokens[name] ?? Object.values(games).find((game) => name in game.pieces)?.pieces[name] ?? gone;
}

/** Whether the barn is in an activity that is only for fun. */
export function inPastime() {
  const { practice } = barn.view;
  return Boolean(practice) && !practice.over && !barn.catalogue.activities[practice.activity].skill;
}

export const pieceImage = (name, alt = about(name).name) => picture(about(name).face, alt, about(name).version);

/** Of the game at the table. */
export const suitName = (suit) => barn.catalogue.games[barn.view.status.game]?.suits[suit] ?? suit;

export const cardGames = () => Object.keys(barn.catalogue.games).filter((name) => barn.catalogue.games[name].targets.length);

export function seatName(seat) {
  const { status, barn_plays, practice } = barn.view;
  if (practice) {
    // The barn learns of an erasure a moment after the roster does.
    const name = practice.children[seat - 1]?.name;
    return childNames().includes(name) ? name : text("player", { number: seat });
  }
  if (barn_plays && seat === (status.players ?? status.hands.length)) return text("the-barn");
  return barn.names[seat] ?? text("player", { number: seat });
}
