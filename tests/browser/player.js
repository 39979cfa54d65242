// Plays the game in headless Chromium as a person would: by mouse, finger and keys.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { audioProbe, fixedChance, frameProbe, hideableTab, screenReader, virtualClock } from "./probes.js";

const FLAGS = [
  "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking",
  "--disable-component-update", "--disable-sync",
];
/** Only a failure ever waits this long. */
export const PATIENCE_MS = 90_000;
const PATIENCE_GAME_SECONDS = 120;

export function launchBrowser() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on the PATH; set CHROMIUM to where it is");
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Runs in the page. Release 1.0.0 has no landscapes to wait for. */
function scenesArrived() {
  if (!document.querySelector("link[href$='shaders.js']")) return undefined;
  const isScenes = ({ name }) => name.endsWith("late-scenes.json");
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) => list.getEntries().some(isScenes) && resolve());
    observer.observe({ type: "resource", buffered: true });
  });
}

/** "b1" as [row, column]. */
export const cellOf = (name) => [Number(name.slice(1)) - 1, name.charCodeAt(0) - "a".charCodeAt(0)];
/** "b1b2" as its two cells' names. */
export const cellsOf = (move) => move.match(/[a-z]\d+/g);

export class Player {
  /** Console errors and uncaught exceptions. */
  errors = [];

  /**
   * `virtualTime`, `blind` and `dropsArt` are those of probes.js; the other options are Playwright's for a new context.
   * Nothing is open until `open`.
   */
  static async create(browser, site, { virtualTime = false, blind = false, dropsArt = blind, ...options } = {}) {
    const viewport = { width: 320, height: 480 };
    const context = await browser.newContext({ viewport, locale: "en-US", serviceWorkers: "block", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    if (virtualTime) await context.addInitScript(virtualClock);
    await context.addInitScript(frameProbe, { isBlind: blind, dropsArt });
    for (const probe of [audioProbe, fixedChance, hideableTab, screenReader]) await context.addInitScript(probe);
    return new Player(await context.newPage(), site, { hasVirtualTime: virtualTime, hasTouch: options.hasTouch });
  }

  constructor(page, site, { hasVirtualTime, hasTouch }) {
    Object.assign(this, { page, site, hasVirtualTime, hasTouch, context: page.context() });
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  async open(query = "") {
    await this.page.goto(query.startsWith("http") ? query : this.site.url + query);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    await this.page.locator("#cover:not(.loading)").waitFor({ state: "attached" });
    if (await this.page.evaluate(() => !window.__game)) throw new Error(`the game did not start: ${this.errors}`);
    await this.page.evaluate(scenesArrived);
    return this;
  }

  /** One call of `window.__game`. */
  call(name, ...parameters) {
    return this.page.evaluate(([name, parameters]) => window.__game[name](...parameters), [name, parameters]);
  }

  observe() {
    return this.call("observe");
  }

  /** Virtual time only. */
  run(seconds, rate = 60) {
    return this.page.evaluate(([seconds, rate]) => window.clock.run(seconds, rate), [seconds, rate]);
  }

  /** Waits until `holds(observe())`, and returns what was observed. */
  async until(holds) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let seconds = 0; ; seconds += 0.2) {
      const state = await this.observe();
      if (holds(state)) return state;
      if (this.hasVirtualTime ? seconds > PATIENCE_GAME_SECONDS : Date.now() > deadline) {
        throw new Error(`never came true: ${holds}\nlast seen: ${JSON.stringify(state)}`);
      }
      if (this.hasVirtualTime) await this.run(0.2, 20);
      else await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }

  settle() {
    return this.until((state) => !state.busy);
  }

  onScreen(screen) {
    return this.until((state) => state.screen === screen);
  }

  centre(cell) {
    return this.call("cellCenter", ...cellOf(cell));
  }

  async click(cell) {
    const { x, y } = await this.centre(cell);
    await this.page.mouse.click(x, y);
  }

  async tap(cell) {
    const { x, y } = await this.centre(cell);
    await this.page.touchscreen.tap(x, y);
  }

  async drag(move) {
    const [from, to] = await Promise.all(cellsOf(move).map((cell) => this.centre(cell)));
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /** `type` is touchStart, touchMove, touchEnd or touchCancel. The page needs `hasTouch`. */
  async touch(type, ...touchPoints) {
    this.devTools ??= await this.context.newCDPSession(this.page);
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(move) {
    const [from, to] = await Promise.all(cellsOf(move).map((cell) => this.centre(cell)));
    await this.touch("touchStart", from);
    await this.touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await this.touch("touchMove", to);
    await this.touch("touchEnd");
  }

  /** Makes a move through `window.__game`. */
  act(move) {
    const [from, to] = cellsOf(move).map(cellOf);
    return this.call("act", { action: "swap", from, to });
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Clicks or taps the button whose label is this text, or matches this pattern. */
  async press(label) {
    const find = ({ buttons }) => buttons.find((button) => label.test?.(button.label) ?? button.label === label);
    await this.until(find);
    // Cards slide in, and ignore taps at first.
    if (this.hasVirtualTime) await this.run(1, 10);
    const { x, y } = find(await this.observe());
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** What the live region has said since the last call. */
  heard() {
    return this.page.evaluate(() => window.spoken.splice(0).join(" "));
  }

  /** Asks for a hint by `ask`, and returns it as a move. */
  async hint(ask) {
    await this.heard();
    await ask();
    for (let tries = 0; tries < 50; tries++) {
      const cells = (await this.heard()).match(/Hint: swap (\w+) with (\w+)/);
      if (cells) return cells[1] + cells[2];
      await this.run(0.2, 20);
    }
    throw new Error("no hint was spoken");
  }

  /** Plays the Hint button's moves by `play`, up to a won game's result card. */
  async winByHints(play) {
    for (let losses = 0; losses < 5;) {
      const { state, moves } = await this.settle();
      if (state === "won") return this.onScreen("result");
      if (state === "playing") {
        await play(await this.hint(() => this.press("Hint")));
        await this.until((now) => now.moves === moves + 1);
      } else {
        losses++;
        await this.press("Retry");
      }
    }
    throw new Error("the hints never won");
  }

  /** The frames drawn since the last call. */
  takeFrames() {
    return this.page.evaluate(() => window.probe.frames.splice(0));
  }

  setHidden(isHidden) {
    return this.page.evaluate((hidden) => window.setHidden(hidden), isHidden);
  }
}
