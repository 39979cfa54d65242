// Runs the packed desktop game in a window of its own X server, and plays it with xdotool.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after } from "node:test";
import { eventually } from "../browser/fixture.js";
import { cellsOf } from "../browser/player.js";

/** Small, since every pixel is drawn in software. */
export const SIZE = [480, 360];

const home = mkdtempSync(join(tmpdir(), "gemfall pack "));
execFileSync("tar", ["-xzf", process.env.GEMFALL_PACK, "-C", home]);
export const PACK = join(home, basename(process.env.GEMFALL_PACK, ".tar.gz"));

// With no devices in its settings, ALSA is that of a machine with no sound card, whatever this one has.
writeFileSync(join(home, "alsa.conf"), "");
/** Nothing of the desktop that the tests were started from. */
export const BARE = { PATH: process.env.PATH, HOME: home, ALSA_CONFIG_PATH: join(home, "alsa.conf") };

const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x800x24"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const DISPLAY = `:${String(await once(server.stdout, "data")).trim()}`;
after(() => {
  server.kill();
  rmSync(home, { recursive: true });
});

export function x(program, ...parameters) {
  return spawnSync(program, parameters.map(String), { env: { ...BARE, DISPLAY }, encoding: "utf8" }).stdout;
}

export class GameWindow {
  /** Standard output and error together. */
  said = "";

  static async open(t, dataFolder, parameters, program = join(PACK, "gemfall")) {
    const game = new GameWindow();
    game.process = spawn(program, parameters, { cwd: home, env: { ...BARE, DISPLAY, GEMFALL_DATA_DIR: dataFolder } });
    game.ended = once(game.process, "close");
    for (const stream of [game.process.stdout, game.process.stderr]) stream.on("data", (text) => (game.said += text));
    t.after(() => game.kill());
    game.id = await game.until(() => x("xdotool", "search", "--onlyvisible", "--name", "^Gemfall$").trim());
    x("xdotool", "windowsize", game.id, ...SIZE, "windowfocus", game.id);
    return game;
  }

  until(holds) {
    return eventually(() => {
      if (this.process.exitCode !== null || this.process.signalCode) throw new Error(`the game ended: ${this.said}`);
      return holds();
    });
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.ended;
    await eventually(() => !this.id || !x("xdotool", "getwindowname", this.id));
  }

  /** `layout` is a browser showing the same game at the same size. */
  async drag(layout, move) {
    const centres = await Promise.all(cellsOf(move).map((cell) => layout.centre(cell)));
    const [from, to] = centres.map(({ x, y }) => ["mousemove", "--window", this.id, Math.round(x), Math.round(y)]);
    x("xdotool", ...from, "mousedown", 1, ...to, "mouseup", 1);
  }
}
