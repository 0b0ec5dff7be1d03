// Calls a student's `solution` for gridstep. The protocol is in assets/harness/README.md.
"use strict";
const fs = require("fs");
const readline = require("readline");
const { Writable } = require("stream");
const vm = require("vm");

const SOURCE = "solution.js";
const marker = process.argv[2];
const requests = readline.createInterface({ input: process.stdin });
const writeReply = process.stdout.write.bind(process.stdout);
const stringify = JSON.stringify;

/** What JSON would otherwise write as `{}`, or not at all. @param {string} _ @param {any} value */
function plain(_, value) {
  if (ArrayBuffer.isView(value)) return Array.from(value);
  const kind = value?.[Symbol.toStringTag];
  return kind ? `<${kind}>` : value ?? null;
}

/** @param {object} message */
function reply(message) {
  sendPrints();
  writeReply(`\n${marker}${stringify(message, plain)}\n`);
}

let unsent = "";
function sendPrints() {
  let bytes = Buffer.from(unsent);
  unsent = "";
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(fs.writeSync(2, bytes));
    } catch (error) {
      // A full pipe empties in a moment.
      if (error.code !== "EAGAIN") return;
    }
  }
}

/** Passes prints on in large pieces, which is quicker. @param {unknown} text */
function print(text) {
  unsent += text;
  if (unsent.length > 32768) sendPrints();
  return true;
}

/** The lines that a call is found in, if it is cut off. @param {() => unknown} call */
function hangingLines(call) {
  // In optimised code, the profiler credits time to lines that never ran.
  const hasMaglev = parseInt(process.versions.v8) >= 11;
  require("v8").setFlagsFromString(`--no-opt --no-use-osr${hasMaglev ? " --no-maglev" : ""}`);
  const session = new (require("inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.start");
  try {
    vm.runInNewContext("call()", { call }, { timeout: 500 });
  } catch {
    // Being cut off is what was expected.
  }
  let ticks = [];
  session.post("Profiler.stop", (_, { profile }) => {
    ticks = profile.nodes.filter((node) => node.callFrame.url.endsWith(SOURCE)).flatMap((node) => node.positionTicks ?? []);
  });
  // A line that was met once or twice was only on the way.
  return ticks.filter((tick) => tick.ticks > 2).map((tick) => tick.line);
}

class ReadsInput extends Error {}

function refuseInput() {
  throw new ReadsInput("ReadsInput");
}

process.stdout.write = process.stderr.write = print;
process.on("exit", sendPrints);
globalThis.console = new console.Console(
  new Writable({ decodeStrings: false, write: (text, _, done) => (print(text), done()) }),
);
Object.defineProperty(process, "stdin", { get: refuseInput });
for (const name of ["readFileSync", "readSync"]) {
  const read = fs[name];
  fs[name] = (file, ...rest) => (file === 0 || file === "/dev/stdin" ? refuseInput() : read(file, ...rest));
}

if (process.env.GRIDSTEP_TRACE) {
  globalThis.gridstepTrace = require("./trace.cjs")(print, sendPrints);
}

/** @param {any} error */
function described(error) {
  const lines = [...String(error?.stack).matchAll(/solution\.js:(\d+)/g)].map((found) => Number(found[1]));
  return { message: String(error).split("\nRequire stack")[0], lines };
}

function serve() {
  let evaluate;
  try {
    const body = `${fs.readFileSync(SOURCE, "utf8")}\n;return typeof solution === "function" ? solution : module.exports.solution;`;
    evaluate = vm.compileFunction(body, ["require", "module", "exports"], { filename: SOURCE });
  } catch (error) {
    return reply({ unusable: String(error.stack).split("\n    at ")[0] });
  }

  const builtIn = new Set(Object.getOwnPropertyNames(globalThis));
  const load = () => {
    // An assignment without `let` makes a global.
    for (const name of Object.keys(globalThis)) if (!builtIn.has(name)) delete globalThis[name];
    const module = { exports: {} };
    return evaluate((name) => require(name), module, module.exports);
  };
  let solution;
  try {
    solution = load();
  } catch (error) {
    return reply({ unloadable: described(error) });
  }
  reply({ ready: null });

  let isUsed = false;
  requests.on("line", (request) => {
    try {
      if (request[0] !== "K" && isUsed) solution = load();
      isUsed = true;
      globalThis.gridstepTrace?.beforeCall();
      const call = () => solution(...JSON.parse(request.slice(1)));
      reply(request[0] === "H" ? { hang: hangingLines(call) } : { answer: call() });
    } catch (error) {
      if (error instanceof ReadsInput) return reply({ "reads-input": null });
      reply({ [error?.code === "MODULE_NOT_FOUND" ? "unloadable" : "crash"]: described(error) });
    }
  });
}

serve();
