// What a child chooses to play on the toy. A game that is not finished is never replaced unasked.
import { barn, inPastime, pieceImage, request, text } from "./barn.js";
import { $, all, el, fill, picture, upTo } from "./dom.js";
import { tapOrDrag } from "./drag.js";

let chosenGame = null;
// The moment at which a child left the hands to look at the other pictures. The barn is not told.
let leftAt = null;
// While the page asks which game: the new one's number of children.
let asking = null;

const onFreshTap = (button, act) => tapOrDrag(button, ({ fresh }) => fresh && act());
const redraw = () => $("#toy").dispatchEvent(new Event("redraw"));

function facesOf(children) {
  const faces = upTo(children).map((seat) => picture(`seat-${seat}`, ""));
  return el("span", {}, ...faces, ...(children === 1 ? [picture("barn", "")] : []));
}

async function ask(what, details = {}) {
  await request(what, details);
  leftAt = asking = null;
  redraw();
}

function start(children) {
  const rules = { ...barn.view.rules, "barn-plays": children === 1 ? "on" : "off" };
  ask("start", { game: chosenGame, players: Math.max(children, 2), rules });
}

function choosePlayers(children) {
  const { playing, resumable, status } = barn.view;
  // A child who has come back from the deal has answered already.
  if (!(playing || resumable) || status.phase === "setup") return start(children);
  asking = children;
  $("#our-game i").replaceChildren(picture("token moo", ""));
  $("#another-game i").replaceChildren(facesOf(children));
  redraw();
}

function goBack() {
  if (barn.view.resumable) return ask("resume");
  if (inPastime()) return ask("stop-practice");
  leftAt = asking = null;
  redraw();
}

function playersButton(children) {
  const label = children === 1 ? text("me-and-the-barn") : barn.catalogue.games[chosenGame].players[children];
  return onFreshTap(el("button", {}, facesOf(children), label), () => choosePlayers(children));
}

function gameButton(name) {
  const { title, cover } = barn.catalogue.games[name];
  return tapOrDrag(el("button", {}, pieceImage(cover, ""), title), () => {
    chosenGame = name;
    redraw();
  });
}

/** Says whether the choices are on show. */
export function renderChoices() {
  const { status, toys, practice, playing, resumable } = barn.view;
  const { games } = barn.catalogue;
  if (!games[chosenGame]) chosenGame = toys.game;
  if (leftAt !== toys.moment) leftAt = null;
  // A game with hidden hands, begun on a real barn, has no hands here and cannot go on.
  const dealt = toys.hands.length > 0 && status.phase !== "over";
  const forAGrownUp = status.phase === "enrol" || (Boolean(practice) && !practice.over && !inPastime());
  const choosing = !forAGrownUp && (!dealt || leftAt !== null);
  if (!choosing || !(playing || resumable)) asking = null;
  $("#something-else").hidden = choosing || forAGrownUp;
  $("#which-game").hidden = !asking;
  $("#start").hidden = !choosing || Boolean(asking);
  $("#start-games").hidden = $("#start-players").hidden = inPastime();
  $("#to-the-barn").hidden = !(inPastime() || resumable || dealt);
  fill($("#start-games"), Object.keys(games), gameButton, (button, name) => {
    button.ariaPressed = name === chosenGame;
  });
  fill($("#start-players"), [1, ...games[chosenGame].seats], playersButton);
  return choosing;
}

for (const button of all("#toy [data-activity]")) {
  onFreshTap(button, () => ask("practise", { activity: button.dataset.activity }));
}
for (const button of all("#to-the-barn, #our-game")) onFreshTap(button, goBack);
onFreshTap($("#another-game"), () => start(asking));
onFreshTap($("#something-else"), () => {
  leftAt = barn.view.toys.moment;
  redraw();
});
