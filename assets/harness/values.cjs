// Writes a solution's values for the trace log, without running any of the solution's own code.
"use strict";
const { types } = require("util");

const LONGEST_TEXT = 40;
const MOST_ITEMS = 150;
const MOST_INNER_ITEMS = 20;
const DEEPEST = 4;

/** As JSON, or empty if it is something larger. @param {unknown} value */
function scalar(value) {
  if (typeof value === "string") return JSON.stringify(value.length <= LONGEST_TEXT ? value : `${value.slice(0, LONGEST_TEXT)}…`);
  return typeof value === "boolean" || value === null || Number.isFinite(value) ? String(value) : "";
}

/** The name of an object's class, or nothing for a plain object. @param {object} value */
function className(value) {
  const maker = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(value) ?? {}, "constructor")?.value;
  return typeof maker === "function" && maker !== Object ? maker.name : "";
}

/** @param {unknown} whole @param {number} mostValues */
function described(whole, mostValues) {
  let left = mostValues;

  /** @param {string} start @param {Iterable<any>} items @param {number} depth @param {(item: any) => string} write */
  function listed(start, items, depth, write) {
    let most = depth === 0 ? MOST_ITEMS : depth < DEEPEST ? MOST_INNER_ITEMS : 0;
    let json = `[${start}`;
    for (const item of items) {
      if (most-- <= 0 || left <= 0) break;
      json += `,${write(item)}`;
    }
    return `${json}]`;
  }

  /** @param {any} value @param {number} depth @returns {string} */
  function describe(value, depth) {
    left--;
    const other = (name) => `["other",0,${JSON.stringify(name)}]`;
    if (typeof value === "function") return other("function");
    if (typeof value !== "object" || value === null) return scalar(value) || other(String(value));
    if (types.isProxy(value)) return other("Proxy");
    const item = (it) => describe(it, depth + 1);
    const entry = ([key, it]) => `${item(key)},${item(it)}`;
    if (Array.isArray(value) || types.isTypedArray(value)) return listed(`"list",${value.length}`, Array.prototype.values.call(value), depth, item);
    if (types.isSet(value)) return listed(`"set",${Reflect.get(Set.prototype, "size", value)}`, Set.prototype.values.call(value), depth, item);
    if (types.isMap(value)) return listed(`"map",${Reflect.get(Map.prototype, "size", value)}`, Map.prototype.entries.call(value), depth, entry);
    if (types.isGeneratorObject(value) || types.isMapIterator(value) || types.isSetIterator(value)) return other("iterator");
    const fields = Object.entries(Object.getOwnPropertyDescriptors(value)).filter(([, field]) => "value" in field);
    const start = `"object",${fields.length},${JSON.stringify(className(value))}`;
    return listed(start, fields, depth, ([name, field]) => entry([name, field.value]));
  }

  return describe(whole, 0);
}

module.exports = { described, scalar };
