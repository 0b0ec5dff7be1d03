// Logs what a solution does, among its prints. The format is in assets/harness/README.md.
"use strict";
const LONGEST_TEXT = 40;
const [side, firstBudget, pulse] = String(process.env.GRIDSTEP_TRACE).split(" ").map(Number);

/** @param {(text: string) => void} send writes at once, after whatever has been printed */
module.exports = (send) => {
  let budget = firstBudget;
  let linesSinceCut = 0;
  const targets = [];
  const snapshots = [];

  /** @param {string} event */
  function log(event, cost = 1) {
    if (budget <= 0) return true;
    send(`\x01${event}\n`);
    budget -= cost;
    if (budget <= 0) send("\x01C\n");
    if (budget <= 0 && pulse < 0) process.exit(0);
    return true;
  }

  /** As JSON, or empty if it is something larger. @param {unknown} value */
  function scalar(value) {
    if (typeof value === "string") return JSON.stringify(value.length <= LONGEST_TEXT ? value : `${value.slice(0, LONGEST_TEXT)}…`);
    return typeof value === "boolean" || value === null || Number.isFinite(value) ? String(value) : "";
  }

  /** A copy of as much of an array as could lie on the board. @param {any} value @param {number} depth */
  function corner(value, depth) {
    if (typeof value === "string") return value.slice(0, side);
    if (depth === 0) return typeof value === "boolean" || Number.isFinite(value) ? value : null;
    if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return null;
    return Array.from({ length: Math.min(value.length, side) }, (_, at) => corner(value[at], depth - 1));
  }

  /** @param {string} letter @param {number} site @param {number} depth */
  function logArray(letter, site, depth) {
    if (budget <= 0) return;
    const text = JSON.stringify(corner(targets[site], depth));
    log(`${letter} ${site} ${snapshots[site] === text ? "" : text}`, 1 + Math.floor(text.length / 100));
    snapshots[site] = text;
  }

  return {
    variable: (slot, value) => budget <= 0 || log(`V ${slot} ${scalar(value)}`),
    enter: (number) => log(`E ${number}`),
    leave: () => log("X"),
    line(line) {
      if (budget > 0) return log(`L ${line}`);
      if (pulse > 0 && ++linesSinceCut % pulse === 0) send(`\x01L ${line}\n`);
      return true;
    },
    // Its second argument is the probe of the variable, which is thus evaluated afterwards.
    assigned: (result) => result,
    array(site, depth, array) {
      targets[site] = array;
      logArray("A", site, depth);
      return array;
    },
    index(site, index) {
      if (budget > 0) log(`I ${site} ${Number.isInteger(index) ? index : ""}`);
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
  };
};
