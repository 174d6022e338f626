// The way from the toy to the grown-ups' remote, and back.
import { $ } from "./dom.js";
import { tapOrDrag } from "./drag.js";

const remote = $("dialog#remote");

// A small child taps everything, so a tap only shows where to slide the button.
tapOrDrag($("#open-remote"), ({ tapped }) => tapped || remote.showModal(), $("#gate-slot"));
$("#close-remote").onclick = () => remote.close();
// The dialog is also the target of a touch on the toy that shows beside it.
remote.onpointerdown = ({ target, clientX }) => {
  if (target === remote && clientX < remote.getBoundingClientRect().left) remote.close();
};
