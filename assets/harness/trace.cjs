// Logs what a solution does, among its prints. The format is in assets/harness/README.md.
"use strict";
const { described, scalar } = require("./values.cjs");

const ENTRY_START = "\x1f\x01\x1e";
const MOST_VALUES = 600;
const MOST_OPERAND_VALUES = 12;
const [side, fullBudget, pulse, untracedCalls, withDecisions, logsLoading] = String(process.env.GRIDSTEP_TRACE).split(" ").map(Number);

/** @typedef {{number: number, value: object, text: string, holders: number}} Watched */

/** `for…in` gives indices as strings. Released step numbers leave those out. @param {unknown} value */
function isIndex(value) {
  return Number.isInteger(value) || (withDecisions && typeof value === "string" && /^(0|[1-9]\d{0,8})$/.test(value));
}

/** @param {(text: string) => void} print adds to what has been printed @param {() => void} flush */
module.exports = (print, flush) => {
  let isWaiting = !logsLoading;
  let budget = isWaiting ? 0 : fullBudget;
  let linesSinceCut = 0;
  let callCount = 0;
  let watchedCount = 0;
  const targets = [];
  const snapshots = [];
  /** @type {Map<object, Watched>} */
  const watched = new Map();
  /** The calls under way, after an entry for the globals. @type {{owner: number, held: Map<number, Watched>}[]} */
  const calls = [{ owner: -1, held: new Map() }];

  /** @param {string} entry */
  function write(entry) {
    print(`${ENTRY_START}${entry}\n`);
    // A program that hangs is killed, and must have nothing unsent by then.
    if (pulse > 0) flush();
  }

  /** @param {number} cost */
  function spend(cost) {
    if (budget <= 0) return;
    budget -= cost;
    if (budget <= 0) write("C");
    stopIfSpent();
  }

  /** Ends the call, and leaves the process for the next. If the solution catches this, its next line throws again. */
  function stopIfSpent() {
    if (budget <= 0 && pulse < 0) throw new Error("The log is full");
  }

  /** @param {string} entry */
  function log(entry, cost = 1) {
    if (budget > 0) write(entry);
    spend(cost);
    return true;
  }

  /** A copy of as much of an array as could lie on the board. @param {any} value @param {number} depth */
  function corner(value, depth) {
    if (typeof value === "string") return value.slice(0, side);
    if (depth === 0) return typeof value === "boolean" || Number.isFinite(value) ? value : null;
    if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return null;
    const copy = [];
    for (let at = 0; at < Math.min(value.length, side); at++) copy.push(corner(value[at], depth - 1));
    return copy;
  }

  /** @param {string} letter @param {number} site @param {number} depth */
  function logArray(letter, site, depth) {
    if (budget <= 0) return;
    const text = JSON.stringify(corner(targets[site], depth));
    log(`${letter} ${site} ${snapshots[site] === text ? "" : text}`, 1 + Math.floor(text.length / 100));
    snapshots[site] = text;
  }

  /** @param {Watched} collection */
  function logContents({ number, text }) {
    log(`O ${number} ${text}`, 1 + Math.floor(text.length / 200));
  }

  /** @param {Watched} collection */
  function release(collection) {
    if (--collection.holders === 0) watched.delete(collection.value);
  }

  const probes = {
    beforeCall() {
      if (callCount++ < untracedCalls || !isWaiting) return;
      if (untracedCalls > 0) write("S");
      isWaiting = false;
      budget = fullBudget;
    },
    /** Starts a new log, and forgets what the last one has seen. */
    beforeReload() {
      write("N");
      isWaiting = true;
      budget = 0;
      snapshots.length = 0;
      watched.clear();
      calls.length = 1;
      calls[0].held.clear();
    },
    variable(slot, value, owner) {
      if (budget > 0) log(`V ${slot} ${scalar(value)}`);
      return owner === undefined || probes.hold(slot, value, owner);
    },
    hold(slot, value, owner) {
      if (budget <= 0) return true;
      let at = owner < 0 ? 0 : calls.length - 1;
      while (at > 0 && calls[at].owner !== owner) at--;
      const { held } = calls[at];
      const before = held.get(slot);
      if (before && before.value === value) return true;
      if (before) release(before);
      held.delete(slot);
      if (typeof value !== "object" || value === null) return !before || log(`H ${slot}`);
      if (!watched.has(value)) {
        watched.set(value, { number: watchedCount++, value, text: described(value, MOST_VALUES), holders: 0 });
        logContents(watched.get(value));
      }
      const collection = watched.get(value);
      collection.holders++;
      held.set(slot, collection);
      return log(`H ${slot} ${collection.number}`);
    },
    changed(line) {
      if (budget <= 0) return true;
      const changed = [];
      let length = 0;
      for (const collection of watched.values()) {
        const text = described(collection.value, MOST_VALUES);
        if (text !== collection.text) changed.push(collection);
        collection.text = text;
        length += text.length;
      }
      if (changed.length > 0) log(`M ${line}`);
      changed.forEach(logContents);
      spend(Math.floor(length / 200));
      return true;
    },
    enter(owner) {
      if (budget > 0) calls.push({ owner, held: new Map() });
      log(`E ${owner}`);
    },
    leave() {
      if (budget > 0 && calls.length > 1) calls.pop().held.forEach(release);
      log("X");
    },
    line(line) {
      if (budget > 0) return log(`L ${line}`);
      if (isWaiting) return true;
      stopIfSpent();
      if (pulse > 0 && ++linesSinceCut % pulse === 0) write(`L ${line}`);
      return true;
    },
    // Its second argument is another probe, which is thus evaluated afterwards.
    assigned: (result) => result,
    array(site, depth, array) {
      targets[site] = array;
      logArray("A", site, depth);
      return array;
    },
    index(site, index) {
      if (budget > 0) log(`I ${site} ${isIndex(index) ? index : ""}`);
      return index;
    },
    written(site, depth, result) {
      logArray("W", site, depth);
      return result;
    },
    returned(line, value) {
      if (budget > 0) log(`R ${line} ${scalar(value)}`);
      return value;
    },
    row(site, _array, row) {
      if (budget > 0) log(`J ${site} ${JSON.stringify(typeof row === "object" ? corner(row, 1) : corner(row, 0))}`);
      return row;
    },
    each: (operand, callback, site, array) => function (item, index, ...rest) {
      probes.operand(operand, index);
      if (site !== undefined) probes.row(site, probes.array(site, 2, array), item);
      return callback.call(this, item, index, ...rest);
    },
    operand(number, value) {
      if (budget > 0) log(`U ${number} ${described(value, MOST_OPERAND_VALUES)}`);
      return value;
    },
    test(number, value) {
      if (budget > 0) log(`K ${number} ${Boolean(value)}`);
      return value;
    },
  };
  return probes;
};
