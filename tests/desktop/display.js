// An X server and a home folder of the tests' own, and a program that runs in them and is played with xdotool.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { eventually, savedGame } from "../browser/fixture.js";
import { cellsOf } from "../browser/player.js";

export const SCREEN = [1440, 960];
/** Less processor time than one frame takes in software. */
const RESTING_NANOSECONDS = 2e6;

const home = mkdtempSync(join(tmpdir(), "gemfall home "));
// With no devices in its settings, ALSA is that of a machine with no sound card, whatever this one has.
writeFileSync(join(home, "alsa.conf"), "");
/** Nothing of the desktop that the tests were started from. */
export const BARE = {
  PATH: process.env.PATH,
  HOME: home,
  ALSA_CONFIG_PATH: join(home, "alsa.conf"),
  PULSE_SERVER: "unix:/dev/null/none",
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
};

const screen = ["-screen", "0", `${SCREEN.join("x")}x24`];
const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-nolisten", "tcp", ...screen], {
  stdio: ["ignore", "pipe", "ignore"],
});
export const DISPLAY = `:${String(await once(server.stdout, "data")).trim()}`;
after(() => {
  server.kill();
  rmSync(home, { recursive: true, maxRetries: 5 });
});

export function x(program, ...parameters) {
  return spawnSync(program, parameters.map(String), { env: { ...BARE, DISPLAY }, encoding: "utf8" }).stdout;
}

export class Program {
  /** Standard output and error together. */
  said = "";

  /** It is ended with the test, and so is whatever it starts. */
  constructor(t, program, parameters, env = {}) {
    this.process = spawn(program, parameters, { cwd: home, env: { ...BARE, DISPLAY, ...env }, detached: true });
    this.ended = once(this.process, "exit");
    for (const stream of [this.process.stdout, this.process.stderr]) stream.on("data", (text) => (this.said += text));
    t.after(() => this.kill());
  }

  get hasEnded() {
    return this.process.exitCode !== null || this.process.signalCode !== null;
  }

  until(holds) {
    const holdsWhileRunning = () => {
      if (this.hasEnded) throw new Error(`the program ended: ${this.said}`);
      return holds();
    };
    return eventually(Object.assign(holdsWhileRunning, { toString: () => `${holds}\nIt said: ${this.said}` }));
  }

  async kill() {
    if (!this.hasEnded) process.kill(-this.process.pid, "SIGKILL");
    await this.ended;
  }
}

const gameWindows = () => x("xdotool", "search", "--onlyvisible", "--name", "^Gemfall$").match(/\d+/g) ?? [];
const openWindows = new Set();

export class GameWindow extends Program {
  /** Physical pixels to a logical one. */
  scale = 1;

  async shown() {
    this.id = await this.until(() => gameWindows().find((id) => !openWindows.has(id)));
    openWindows.add(this.id);
    return this;
  }

  size() {
    return x("xdotool", "getwindowgeometry", this.id).match(/\d+x\d+/)?.[0];
  }

  async press(key) {
    await this.until(() => x("xdotool", "windowfocus", this.id, "getwindowfocus").trim() === this.id);
    x("xdotool", "key", key);
  }

  async kill() {
    await super.kill();
    await eventually(() => !this.id || !x("xdotool", "getwindowname", this.id));
    openWindows.delete(this.id);
    this.id = undefined;
  }

  /** Waits for a second in which the game's thread works too little to have drawn, though the mouse moves nearby. */
  rested() {
    const worked = () => Number(readFileSync(`/proc/${this.process.pid}/schedstat`, "utf8").split(" ")[0]);
    x("xdotool", "mousemove", SCREEN[0] - 50, SCREEN[1] - 50);
    return this.until(() => {
      const before = worked();
      x("xdotool", ...[1, -1, 1, -1].flatMap((step) => ["mousemove_relative", "--", step, 0, "sleep", 0.25]));
      return worked() - before < RESTING_NANOSECONDS;
    });
  }

  /** xdotool's words for a move to a point in logical pixels. */
  moveTo(point) {
    return ["mousemove", "--window", this.id, Math.round(point.x * this.scale), Math.round(point.y * this.scale)];
  }

  /** `layout` is a browser showing the same game at the same size. */
  async drag(layout, move) {
    const [from, to] = await Promise.all(cellsOf(move).map((cell) => layout.centre(cell)));
    x("xdotool", ...this.moveTo(from), "mousedown", 1, ...this.moveTo(to), "mouseup", 1);
  }

  /** A window cannot be asked whether its deal has landed, so `gesture` is repeated until the save shows a move. */
  async play(folder, gesture, slot = "link") {
    const moves = () => savedGame(folder, slot)?.moves ?? 0;
    const before = moves();
    let tries = 0;
    await this.until(async () => moves() > before || (tries++ % 100 === 0 && void (await gesture())));
  }
}
