// Takes screenshots, frame strips and animations of dist/web. Time is virtual, so they are exact on any renderer.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchBrowser, Player } from "./player.js";
import { serve } from "./site.js";

const USAGE = `Usage: node tests/browser/capture.js [--size 390x844] [--scale 1] [--reduced-motion] QUERY STEP...

QUERY is the address's query, such as "?level=zen&seed=1", or "" for a first launch. Steps:
  wait:SECONDS         let time pass            settle               wait until the board is at rest
  press:LABEL          click a button           key:KEY              press a key (Enter, ArrowLeft, h)
  click:CELL           click a cell (b1)        drag:MOVE            swap by mouse (b1b2)
  at:X,Y               click a point            wheel:PIXELS         scroll
  size:WxH             resize the window        open:QUERY           load the page again
  eval:SCRIPT          run it and print its value, such as "eval:__game.observe()"
  shot:FILE.png        save a screenshot
  film:COUNT,SECONDS   keep COUNT pictures, SECONDS apart
  strip:FILE.png       save the kept pictures side by side (needs ImageMagick)
  gif:FILE.gif         save them as an animation, at the first one's pace (needs FFmpeg and Gifsicle)`;

const { values: options, positionals: [query, ...steps] } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "390x844" },
    scale: { type: "string", default: "1" },
    "reduced-motion": { type: "boolean" },
    help: { type: "boolean" },
  },
});
if (options.help || steps.length === 0) {
  console.log(USAGE);
  process.exit(options.help ? 0 : 2);
}

const sizeOf = (text) => ({ width: Number(text.split("x")[0]), height: Number(text.split("x")[1]) });
const site = await serve();
const browser = await launchBrowser();
const folder = mkdtempSync(join(tmpdir(), "gemfall-film-"));
const film = [];
const player = await Player.create(browser, site, {
  virtualTime: true,
  blind: true,
  dropsArt: false,
  viewport: sizeOf(options.size),
  deviceScaleFactor: Number(options.scale),
  reducedMotion: options["reduced-motion"] ? "reduce" : "no-preference",
});
const { page } = player;

/** Lets `seconds` pass, of which only the last frame is really drawn. */
async function shoot(path, seconds = 0) {
  await page.evaluate((seconds) => {
    const frames = Math.max(1, Math.round(seconds * 60));
    const rate = seconds ? frames / seconds : 60;
    if (frames > 1) window.clock.run((frames - 1) / rate, rate);
    window.probe.isBlind = false;
    dispatchEvent(new Event("resize"));
    window.clock.run(1 / rate, rate);
    window.probe.isBlind = true;
  }, seconds);
  await page.screenshot({ path, animations: "disabled" });
}

/** One palette and an ordered dither, so that what stands still is the same in every picture, and is stored once. */
const TO_GIF = "split[a][b];[a]framestep=6,palettegen[colors];[b][colors]paletteuse=bayer:bayer_scale=5";

const STEPS = {
  wait: (seconds) => player.run(Number(seconds)),
  settle: () => player.settle(),
  press: (label) => player.press(label),
  key: (key) => player.keys(key),
  click: (cell) => player.click(cell),
  drag: (move) => player.drag(move),
  at: (point) => page.mouse.click(...point.split(",").map(Number)),
  wheel: (pixels) => page.mouse.wheel(0, Number(pixels)),
  size: (size) => page.setViewportSize(sizeOf(size)),
  open: (query) => player.open(query),
  eval: async (script) => console.log(JSON.stringify(await page.evaluate(script))),
  shot: shoot,
  async film(setting) {
    const [count, seconds] = setting.split(",").map(Number);
    for (let index = 0; index < count; index++) {
      film.push({ path: join(folder, `${film.length}.png`), seconds });
      await shoot(film.at(-1).path, seconds);
    }
  },
  strip(path) {
    const pictures = film.splice(0).map((picture) => picture.path);
    execFileSync("montage", [...pictures, "-tile", "6x", "-geometry", "+2+2", path]);
  },
  gif(path) {
    const pictures = film.splice(0);
    const source = ["-framerate", String(1 / pictures[0].seconds), "-i", join(folder, "%d.png")];
    const filter = `trim=end_frame=${pictures.length},${TO_GIF}`;
    execFileSync("ffmpeg", ["-loglevel", "error", "-y", ...source, "-filter_complex", filter, path]);
    execFileSync("gifsicle", ["--batch", "--optimize=2", "--lossy=70", path]);
  },
};

try {
  await player.open(query);
  for (const step of steps) {
    const [, name, argument] = step.match(/^([^:]*):?(.*)$/s);
    if (!Object.hasOwn(STEPS, name)) throw new Error(`there is no step "${name}"; --help lists them`);
    await STEPS[name](argument);
  }
} finally {
  for (const error of player.errors) console.error(`console: ${error}`);
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
}
