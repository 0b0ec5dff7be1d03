// Uses the pages that tests/it/page.rs has recorded into the current folder, as a reader would.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Browser } from "./chromium.mjs";

const browser = await Browser.start();

/** @param {string} name @param {string} hash */
async function open(name, hash = "") {
  await browser.send("Page.navigate", { url: "about:blank" });
  await browser.send("Page.navigate", { url: pathToFileURL(name) + hash });
}

const settled = () => browser.until("video.readyState >= 2 && !video.seeking");

/** @param {string} id @returns {Promise<string>} */
const textOf = (id) => browser.evaluate(`document.getElementById("${id}").textContent`);

/** @param {string} selector @param {number} share @returns {Promise<{x: number, y: number}>} */
const pointOn = (selector, share = 0.5) =>
  browser.evaluate(`{
    const box = document.querySelector("${selector}").getBoundingClientRect();
    ({ x: box.left + box.width * ${share}, y: box.top + box.height / 2 })
  }`);

/** @param {string} type @param {{x: number, y: number}} point */
const mouse = (type, point) =>
  browser.send("Input.dispatchMouseEvent", { type, ...point, button: "left", buttons: 1, clickCount: 1 });

/** @param {{x: number, y: number}} point */
async function click(point) {
  await mouse("mousePressed", point);
  await mouse("mouseReleased", point);
}

/** @param {number} width @param {number} height @param {boolean} mobile */
const resize = (width, height, mobile) =>
  browser.send("Emulation.setDeviceMetricsOverride", { width, height, mobile, deviceScaleFactor: 1 });

/** @param {number} step */
async function expectStep(step) {
  const steps = readFileSync("trace.jsonl", "utf8").trim().split("\n").map(JSON.parse);
  await settled();
  assert.equal(await textOf("position"), `Step ${step}`);
  assert.equal(await textOf("caption"), steps.find((it) => it.step === step).say);
}

/** Saves the video's picture, for the caller to compare with a still. @param {string} name */
async function savePicture(name) {
  const address = await browser.evaluate(`{
    const canvas = Object.assign(document.createElement("canvas"), { width: video.width, height: video.height });
    canvas.getContext("2d").drawImage(video, 0, 0);
    canvas.toDataURL()
  }`);
  writeFileSync(name, Buffer.from(address.split(",")[1], "base64"));
}

async function stepsPlaysAndDrags() {
  await resize(1000, 900, false);
  await open("case.html", "#step=33");
  await expectStep(33);
  await savePicture("shown-33.png");
  await browser.press("ArrowRight");
  await expectStep(34);
  await browser.press("ArrowLeft");
  await browser.press("ArrowLeft");
  await expectStep(32);
  await savePicture("shown-32.png");

  await browser.press(" ");
  await browser.until("video.paused && frame === lastFrame");
  await expectStep(40);
  assert.ok(await browser.evaluate("video.webkitAudioDecodedByteCount > 0 && !video.muted"));
  await click(await pointOn("#mute"));
  assert.ok(await browser.evaluate("video.muted"));

  await mouse("mousePressed", await pointOn("#timeline", 0.9));
  await mouse("mouseMoved", await pointOn("#timeline", 0.25));
  await mouse("mouseReleased", await pointOn("#timeline", 0.25));
  const share = await browser.evaluate("video.currentTime / video.duration");
  assert.ok(Math.abs(share - 0.25) < 0.03, `dragged to ${share}`);

  await click(await pointOn("#chapters li:last-child"));
  await expectStep(35);
  await browser.evaluate("location.hash = '#step=9999'");
  await browser.until("frame === lastFrame");
}

async function keepsAnAuthorsWordsAsText() {
  const words = readFileSync("words.txt", "utf8");
  await open("film.html", "#t=1.5");
  await settled();
  assert.equal(await textOf("caption"), words);
  assert.equal(await browser.evaluate("document.title"), words);
  assert.equal(await browser.evaluate("document.querySelector('#chapters span').textContent"), words);
  assert.equal(await browser.evaluate("document.querySelectorAll('img, b').length"), 0);
}

async function fitsAPhoneAndTakesTaps() {
  await resize(360, 640, true);
  await open("case.html", "#step=33");
  await settled();
  assert.equal(await browser.evaluate("document.documentElement.scrollWidth"), 360);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await pointOn("#next")] });
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await browser.until("currentStop().step === 34");
}

async function worksInALowIframe() {
  await resize(1000, 900, false);
  const page = readFileSync("case.html", "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  writeFileSync("post.html", `<body style="margin: 0"><iframe width="640" height="320" srcdoc="${page}"></iframe>`);
  await open("post.html");
  await browser.until("frames[0].document.getElementById('video').readyState >= 2");
  const bottom = await browser.evaluate("frames[0].document.getElementById('controls').getBoundingClientRect().bottom");
  assert.ok(bottom <= 320, `the controls end at ${bottom}`);
  await click({ x: 320, y: 100 });
  await browser.until("frames[0].document.getElementById('video').currentTime > 0.2");
}

try {
  await stepsPlaysAndDrags();
  await keepsAnAuthorsWordsAsText();
  await fitsAPhoneAndTakesTaps();
  await worksInALowIframe();
  assert.deepEqual(browser.faults, []);
  const isOwn = (/** @type {string} */ url) => /^(blob|data):|^file:.*\/(case|film|post)\.html$/.test(url);
  assert.deepEqual(browser.requests.filter((url) => !isOwn(url)), []);
} finally {
  await browser.close();
}
