// The way from the toy to the grown-ups' remote, and back.
//
// A small child can make any gesture, but cannot read. So the gate asks for four numbers in words,
// and shuts at the first wrong tap or key.
import { text } from "./barn.js";
import { $, all, el, upTo } from "./dom.js";

const LENGTH = 4;
// A child who has opened it by chance gets the game back.
const OPEN_FOR = 20000;
// These move about the keypad and press its buttons, or change another key.
const NO_ANSWER = ["Tab", "Shift", "Enter", " "];

const remote = $("dialog#remote");
const gate = $("dialog#gate");
let wanted = [];
let shutting;

/** No number is beside the last on a keyboard or the keypad, where a rolling hand would find it. */
function drawNumbers() {
  const numbers = [];
  while (numbers.length < LENGTH) {
    const free = upTo(9).filter((next) => !numbers.includes(next) && ![1, 3].includes(Math.abs(next - numbers.at(-1))));
    numbers.push(free[Math.floor(Math.random() * free.length)]);
  }
  return numbers;
}

function open() {
  const words = text("gate-numbers").split(" ");
  wanted = drawNumbers();
  $("#gate b").replaceChildren(...wanted.map((number) => el("span", {}, `${words[number - 1]} `)));
  gate.showModal();
  clearTimeout(shutting);
  shutting = setTimeout(() => gate.close(), OPEN_FOR);
}

function answer(given) {
  if (given !== String(wanted.shift())) return gate.close();
  $("#gate b span:not(.given)").className = "given";
  if (wanted.length) return;
  gate.close();
  remote.showModal();
}

$("#open-gate").onclick = open;
for (const button of all("#keypad button")) button.onclick = () => answer(button.textContent);
gate.onclick = ({ target }) => target === gate && gate.close();
gate.onkeydown = (event) => {
  if (NO_ANSWER.includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) answer(event.key);
};
$("#close-remote").onclick = () => remote.close();
// The dialog is also the target of a touch on the toy that shows beside it.
remote.onpointerdown = ({ target, clientX }) => {
  if (target === remote && clientX < remote.getBoundingClientRect().left) remote.close();
};
