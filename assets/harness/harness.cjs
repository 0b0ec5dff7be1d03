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

/**
 * The lines that run over and over in a call that is cut off. They are counted, since the profiler
 * credits time to lines that never ran.
 * @param {() => () => unknown} prepareCall compiles the source anew, which gives it its counters.
 */
function hangingLines(prepareCall) {
  const session = new (require("inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  try {
    vm.runInNewContext("call()", { call: prepareCall() }, { timeout: 500 });
  } catch {
    // Being cut off is what was expected.
  }
  const source = fs.readFileSync(SOURCE, "utf8");
  const counts = new Float64Array(source.length);
  let most = 0;
  session.post("Profiler.takePreciseCoverage", (_, { result }) => {
    const functions = result.filter((script) => script.url.endsWith(SOURCE)).flatMap((script) => script.functions);
    // An inner range comes after the one round it.
    for (const { startOffset, endOffset, count } of functions.flatMap((it) => it.ranges)) {
      counts.fill(count, startOffset, endOffset);
      most = Math.max(most, count);
    }
  });
  const isBusy = (at) => counts[at] > 2 && counts[at] * 200 >= most;
  const busy = [...source.matchAll(/[\w{;]+/g)].filter((word) => isBusy(word.index));
  return busy.map((word) => source.slice(0, word.index).split("\n").length);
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

function compile() {
  const body = `${fs.readFileSync(SOURCE, "utf8")}\n;return typeof solution === "function" ? solution : module.exports.solution;`;
  return vm.compileFunction(body, ["require", "module", "exports"], { filename: SOURCE });
}

function serve() {
  let evaluate;
  try {
    evaluate = compile();
  } catch (error) {
    return reply({ unusable: String(error.stack).split("\n    at ")[0] });
  }

  const builtIn = new Set(Object.getOwnPropertyNames(globalThis));
  const load = () => {
    // An assignment without `let` makes a global.
    for (const name of Object.keys(globalThis)) if (!builtIn.has(name)) delete globalThis[name];
    const module = { exports: {} };
    const solution = evaluate((name) => require(name), module, module.exports);
    if (typeof solution !== "function") throw new Error("no `solution` at the top level");
    return solution;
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
      if (request[0] !== "K" && isUsed) {
        globalThis.gridstepTrace?.beforeReload();
        solution = load();
      }
      isUsed = true;
      globalThis.gridstepTrace?.beforeCall();
      const call = () => solution(...JSON.parse(request.slice(1)));
      const prepareCall = () => {
        evaluate = compile();
        solution = load();
        return call;
      };
      reply(request[0] === "H" ? { hang: hangingLines(prepareCall) } : { answer: call() });
    } catch (error) {
      if (error instanceof ReadsInput) return reply({ "reads-input": null });
      reply({ [error?.code === "MODULE_NOT_FOUND" ? "unloadable" : "crash"]: described(error) });
    }
  });
}

serve();
