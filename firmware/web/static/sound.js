// The virtual barn's mixer: one clip at a time on each channel.
import { barn } from "./barn.js";

const DUCKED = 0.45;
// The clips are quiet, so that two can be mixed on a toy speaker.
const BOOST = 1.6;
const buffers = new Map();
const channels = new Map();
let context;

function wake() {
  // A real barn has its own speaker, and an open sound card would only drain the phone.
  if (!barn.view?.toys) return;
  context ??= new AudioContext();
  context.resume();
}

// A browser stays silent until it has been touched.
for (const event of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(event, wake, true);
}

function load(clip) {
  if (!buffers.has(clip)) {
    const loading = fetch(clip)
      .then((answer) => answer.arrayBuffer())
      .then((data) => context.decodeAudioData(data))
      .catch(() => void buffers.delete(clip));
    buffers.set(clip, loading);
  }
  return buffers.get(clip);
}

export async function play({ channel, clip, volume }) {
  if (!context) return;
  channels.get(channel)?.disconnect();
  if (!clip) return;
  const output = new GainNode(context, { gain: volume * BOOST });
  output.connect(context.destination);
  channels.set(channel, output);
  if (channel === "VOICE" && channels.has("SOUND")) channels.get("SOUND").gain.value *= DUCKED;
  const source = new AudioBufferSourceNode(context, { buffer: await load(clip) });
  source.connect(output);
  source.start();
}
