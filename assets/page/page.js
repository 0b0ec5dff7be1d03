"use strict";

/** @typedef {{frame: number, step: number | null}} Stop */
/** @typedef {{frame: number, item: HTMLElement}} Entry */

/** @param {string} id @returns {HTMLElement} */
const byId = (id) => document.getElementById(id);

/** @type {{fps: number, frames: number, stops: Stop[], showsSteps: boolean, hasSound: boolean}} */
const { fps, frames: frameCount, stops, showsSteps, hasSound } = JSON.parse(byId("timing").textContent);
const lastFrame = frameCount - 1;
const video = /** @type {HTMLVideoElement} */ (byId("video"));
const timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
const chapters = entriesOf("chapters");
const captions = entriesOf("captions");

/** The frame that is shown, or that a seek is heading for. */
let frame = 0;

/** @param {number} secs @returns {number} the first frame from that time on */
function frameFrom(secs) {
  return Math.min(Math.ceil(secs * fps - 0.01), lastFrame);
}

/** Makes each item of a list go to its time. @param {string} id @returns {Entry[]} */
function entriesOf(id) {
  return Array.from(byId(id).children, (item) => {
    const entry = { frame: frameFrom(Number(item.dataset.secs)), item };
    item.addEventListener("click", () => seek(entry.frame));
    return entry;
  });
}

/** @param {Entry[]} entries @returns {HTMLElement | undefined} the item that applies now */
function markCurrent(entries) {
  const current = entries.findLast((entry) => entry.frame <= frame)?.item;
  if (!current?.hasAttribute("aria-current")) {
    entries.forEach(({ item }) => item.removeAttribute("aria-current"));
    current?.setAttribute("aria-current", "true");
  }
  return current;
}

/** @returns {Stop} the stop that the picture is at, or is on its way to */
function currentStop() {
  return stops.find((stop) => stop.frame >= frame) ?? stops.at(-1);
}

/** @param {number} frames @returns {string} */
function clock(frames) {
  const secs = Math.floor(frames / fps);
  return `${Math.floor(secs / 60)}:${String(secs % 60).padStart(2, "0")}`;
}

function show() {
  markCurrent(chapters);
  const words = markCurrent(captions)?.querySelector("span");
  if (words && byId("caption").textContent !== words.textContent) {
    byId("caption").textContent = words.textContent;
    byId("caption").lang = words.lang;
  }
  const position = byId("position");
  const { step } = currentStop();
  position.textContent =
    showsSteps && step !== null
      ? `${position.dataset.step} ${step}`
      : `${clock(frame)} / ${clock(frameCount)}`;
  timeline.value = String(frame);
  timeline.setAttribute("aria-valuetext", position.textContent);

  const play = byId("play");
  const label = video.paused ? play.dataset.play : play.dataset.pause;
  play.classList.toggle("playing", !video.paused);
  play.setAttribute("aria-label", label);
  play.title = `${label} (Space)`;
}

/** @param {number} wanted */
function seek(wanted) {
  frame = Math.max(0, Math.min(wanted, lastFrame));
  // The middle of the frame, which no rounding turns into its neighbour.
  video.currentTime = (frame + 0.5) / fps;
  show();
}

/** @param {number} wanted */
function pauseAt(wanted) {
  video.pause();
  seek(wanted);
}

function stepForwards() {
  // Before the first stop the picture is that stop's already, so the key goes on to the second.
  const from = Math.max(frame, video.paused ? stops[0].frame : 0);
  pauseAt(stops.find((stop) => stop.frame > from)?.frame ?? lastFrame);
}

function stepBackwards() {
  pauseAt(stops.findLast((stop) => stop.frame < frame)?.frame ?? 0);
}

function togglePlaying() {
  if (!video.paused) return video.pause();
  if (frame === lastFrame) seek(0);
  // A pause that comes before playing has begun rejects the promise, which is no fault.
  video.play().catch(() => {});
}

function followVideo() {
  if (video.paused) return;
  frame = Math.min(Math.floor(video.currentTime * fps), lastFrame);
  show();
  requestAnimationFrame(followVideo);
}

/** Goes to the address's `#step=33` or `#t=12.5`. A step that has no stop gives the nearest. */
function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const step = parseInt(address.get("step"), 10);
  const secs = parseFloat(address.get("t"));
  const numbered = stops.filter((stop) => stop.step !== null);
  if (Number.isFinite(step) && numbered.length > 0) {
    /** @param {Stop} stop @returns {number} */
    const distance = (stop) => Math.abs(stop.step - step);
    pauseAt(numbered.reduce((best, stop) => (distance(stop) < distance(best) ? stop : best)).frame);
  } else if (Number.isFinite(secs)) {
    pauseAt(frameFrom(secs));
  }
}

/** A blob, because browsers limit the length of a data address. @returns {Blob} */
function decodeClip() {
  const text = atob(byId("clip").textContent);
  byId("clip").remove();
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes], { type: "video/mp4" });
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: stepBackwards,
  ArrowRight: stepForwards,
  " ": togglePlaying,
  Home: () => pauseAt(0),
  End: () => pauseAt(lastFrame),
};

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  KEYS[event.key]();
});
// Some browsers would also press the button that has the focus, as Space comes up.
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
addEventListener("hashchange", followAddress);
byId("previous").addEventListener("click", stepBackwards);
byId("next").addEventListener("click", stepForwards);
byId("play").addEventListener("click", togglePlaying);
byId("mute").addEventListener("click", () => {
  video.muted = !video.muted;
  byId("mute").setAttribute("aria-pressed", String(video.muted));
});
timeline.addEventListener("input", () => pauseAt(Number(timeline.value)));
video.addEventListener("click", togglePlaying);
video.addEventListener("play", followVideo);
video.addEventListener("pause", () => seek(video.ended ? lastFrame : frame));
video.addEventListener("loadedmetadata", () => seek(frame));
video.addEventListener("error", () => (byId("failure").hidden = false));

byId("mute").hidden = !hasSound;
timeline.max = String(lastFrame);
video.src = URL.createObjectURL(decodeClip());
followAddress();
show();
