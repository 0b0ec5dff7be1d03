// Drives headless Chromium through its DevTools pipe, which needs no package and opens no port.
import { spawn } from "node:child_process";
import { resolve } from "node:path";

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--disable-gpu",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND",
  `--user-data-dir=${resolve("profile")}`,
  // Chromium does not start as root with its sandbox.
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];
const KEY_CODES = { ArrowLeft: 37, ArrowRight: 39, " ": 32 };
const TIMEOUT_MS = 60_000;

export class Browser {
  /** The address of everything that a page has asked for. @type {string[]} */
  requests = [];
  /** Exceptions, and what the page's content security policy has refused. @type {string[]} */
  faults = [];
  #process = spawn("chromium", FLAGS, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  /** @type {Map<number, (reply: object) => void>} */
  #waiting = new Map();
  #nextId = 1;
  /** @type {string | undefined} */
  #session;

  /** @returns {Promise<Browser>} */
  static async start() {
    const browser = new Browser();
    let unread = "";
    browser.#process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      messages.forEach((message) => browser.#receive(JSON.parse(message)));
    });
    const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
    browser.#session = sessionId;
    for (const domain of ["Network", "Runtime", "Log"]) await browser.send(`${domain}.enable`);
    return browser;
  }

  /** @param {{id?: number, method?: string, params?: object}} message */
  #receive(message) {
    const { id, method, params } = message;
    this.#waiting.get(id)?.(message);
    if (method === "Network.requestWillBeSent") this.requests.push(params.request.url);
    if (method === "Runtime.exceptionThrown") this.faults.push(JSON.stringify(params));
    if (method === "Log.entryAdded" && params.entry.level === "error") this.faults.push(params.entry.text);
  }

  /** @param {string} method @param {object} params @returns {Promise<object>} */
  send(method, params = {}) {
    const id = this.#nextId++;
    this.#process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId: this.#session })}\0`);
    return new Promise((done, fail) => {
      this.#waiting.set(id, ({ result, error }) => (error ? fail(new Error(error.message)) : done(result)));
    });
  }

  /** @param {string} expression @returns {Promise<unknown>} its value, or undefined if it throws */
  async evaluate(expression) {
    const reply = await this.send("Runtime.evaluate", { expression, returnByValue: true });
    return reply.exceptionDetails ? undefined : reply.result.value;
  }

  /** @param {string} condition */
  async until(condition) {
    const deadline = Date.now() + TIMEOUT_MS;
    while (!(await this.evaluate(condition).catch(() => false))) {
      if (Date.now() > deadline) throw new Error(`never true: ${condition} ${this.faults}`);
      await new Promise((done) => setTimeout(done, 20));
    }
  }

  /** @param {keyof KEY_CODES} key */
  async press(key) {
    for (const type of ["keyDown", "keyUp"]) {
      await this.send("Input.dispatchKeyEvent", { type, key, windowsVirtualKeyCode: KEY_CODES[key] });
    }
  }

  async close() {
    const exited = new Promise((done) => this.#process.on("exit", done));
    this.#session = undefined;
    this.send("Browser.close");
    await exited;
  }
}
