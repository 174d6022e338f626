// The barn cannot read a phone's m4a or HEIC, but the phone's browser can. What cannot be used
// gives null, and the reason is shown.
import { barn, notify, text } from "./barn.js";
import { el } from "./dom.js";

// In pixels. The barn makes a photo smaller still.
const SIDE = 1200;
const player = new Audio();

function refuse(key) {
  notify(text(key));
  return null;
}

export function hear(address) {
  player.src = address;
  player.play().catch((error) => error.name === "AbortError" || notify(text("no-answer")));
}

/** As a JPEG, turned the way that the phone was held. */
export async function photoFrom(file) {
  const image = el("img", { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const scale = SIDE / Math.max(width, height);
    const canvas = el("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return (await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.92))) ?? refuse("photo-unreadable");
  } catch {
    return refuse("photo-unreadable");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** As a WAV. Decoding resamples it. */
export async function memoFrom(file) {
  const { megabytes, seconds, rate } = barn.catalogue.recording;
  if (file.size > megabytes * 1e6) return refuse("voices-too-large");
  const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(await file.arrayBuffer()).catch(() => null);
  if (!sound) return refuse("voices-unreadable");
  return sound.duration > seconds ? refuse("voices-too-long") : asWav(sound);
}

/** As 16-bit mono. */
function asWav(sound) {
  const channels = Array.from({ length: sound.numberOfChannels }, (_, n) => sound.getChannelData(n));
  const samples = Int16Array.from({ length: sound.length }, (_, at) => {
    const mean = channels.reduce((sum, channel) => sum + channel[at], 0) / channels.length;
    return Math.max(-1, Math.min(1, mean)) * 32767;
  });
  const [rate, size] = [sound.sampleRate, samples.byteLength];
  const long = (...numbers) => Uint32Array.from(numbers);
  const short = (...numbers) => Uint16Array.from(numbers);
  const format = [long(16), short(1, 1), long(rate, rate * 2), short(2, 16)];
  return new Blob(["RIFF", long(36 + size), "WAVEfmt ", ...format, "data", long(size), samples]);
}
