// The Windows zip, under Wine, on a screen that is scaled to 125%.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { eventually, layoutAt, newFolder, savedGame, ZEN } from "../browser/fixture.js";
import { ROOT } from "../browser/site.js";
import { SoundServer } from "./sound-server.js";

// Hooks run in the order in which they were added, and Wine must end before its folder and its screen go.
after(() => spawnSync("wineserver", ["--kill"], { env: WINE }));
const { BARE, DISPLAY, GameWindow, Program, SCREEN, x } = await import("../desktop/display.js");

const SCALE = 1.25;
const SIZE = [480, 360];
const ZEN_ARGUMENTS = ["zen", "--seed", "1"];
/** Without these two, Wine offers to download .NET and a browser. */
const WINE = { ...BARE, DISPLAY, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=" };

execFileSync("unzip", ["-q", process.env.GEMFALL_ZIP, "-d", BARE.HOME]);
const PACK = join(BARE.HOME, basename(process.env.GEMFALL_ZIP, ".zip"));
const PACKED = readdirSync(PACK).sort();
const GAME = join(PACK, "gemfall.exe");
const standIn = ["-shared", "-o", join(PACK, "bcryptprimitives.dll"), join(ROOT, "tests/machines/bcryptprimitives.c")];
execFileSync("x86_64-w64-mingw32-gcc", standIn);

const dots = ["add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", 96 * SCALE, "/f"];
execFileSync("wine", ["reg", ...dots.map(String)], { env: WINE, stdio: "ignore" });
// The scale is read as Wine starts.
execFileSync("wineserver", ["--wait"], { env: WINE });

async function openGame(t, folder, parameters, env = {}) {
  const game = new GameWindow(t, "wine", [GAME, ...parameters], { ...WINE, GEMFALL_DATA_DIR: `Z:${folder}`, ...env });
  game.scale = SCALE;
  await game.shown();
  await game.until(() => game.size() === `${1024 * SCALE}x${660 * SCALE}`);
  const size = SIZE.map((side) => side * SCALE);
  x("xdotool", "windowsize", game.id, ...size, "windowmove", game.id, 100, 100);
  await game.until(() => game.size() === size.join("x"));
  return game;
}

test("the zip holds the programs and their licences, and the game holds every size of its icon", () => {
  assert.deepEqual(PACKED, ["LICENSE.txt", "gemfall-tool.exe", "gemfall.exe", "licences.txt"]);
  const game = readFileSync(GAME);
  const icon = readFileSync(join(ROOT, "assets/desktop/gemfall.ico"));
  const entries = Array.from({ length: icon.readUInt16LE(4) }, (_, index) => icon.subarray(6 + 16 * index));
  assert.ok(entries.length >= 4);
  for (const entry of entries) {
    assert.ok(game.includes(icon.subarray(entry.readUInt32LE(12)).subarray(0, entry.readUInt32LE(8))));
  }
  const headers = execFileSync("x86_64-w64-mingw32-objdump", ["-p", GAME], { encoding: "utf8", maxBuffer: 2 ** 26 });
  assert.match(headers, /Resource Directory[^]*Entry: ID: 0x00000e/, "an icon group");
  assert.doesNotMatch(headers, /DLL Name: lib/, "a library of the compiler's, which players lack");
});

test("it opens at its scaled size, plays moves with sound, and leaves the full screen as it was before", async (t) => {
  const server = await new SoundServer().start();
  t.after(() => server.remove());
  const recording = server.record("speakers");
  const folder = newFolder(t);
  const layout = await layoutAt(t, ...SIZE, ZEN);
  const game = await openGame(t, folder, ZEN_ARGUMENTS, server.env);

  // The mouse leaves the window in one leap, so this is a swipe only for a window that has captured it.
  const from = await layout.centre("b1");
  const outside = { x: from.x, y: SIZE[1] + 60 };
  const [press, release] = [["mousedown", 1], ["mouseup", 1]].map((step) => [...step, "sleep", 0.5]);
  await game.play(folder, () => x("xdotool", ...game.moveTo(from), ...press, ...game.moveTo(outside), ...release));
  assert.equal(savedGame(folder, "link").score, 160);

  await layout.act("b1b2");
  const [move] = (await layout.settle()).legal;
  await game.play(folder, () => game.drag(layout, move));
  await layout.act(move);
  assert.deepEqual(savedGame(folder, "link").board, (await layout.observe()).board);
  await game.until(() => recording.peak > 0.01);

  const place = () => x("xdotool", "getwindowgeometry", game.id);
  const before = place();
  await game.press("F11");
  await game.until(() => game.size() === SCREEN.join("x"));
  await game.press("F11");
  await game.until(() => place() === before);
  assert.doesNotMatch(game.said, /gemfall|panic/);
});

test("Share copies a link to the site that the build names, and Ctrl+V pastes", async (t) => {
  const folder = newFolder(t);
  const layout = await layoutAt(t, ...SIZE, ZEN);
  const game = await openGame(t, folder, ZEN_ARGUMENTS);
  await game.play(folder, () => game.drag(layout, "b1b2"));
  await layout.act("b1b2");
  await layout.press("Pause");
  await layout.run(1, 10);
  const { buttons, code } = await layout.observe();
  const share = game.moveTo(buttons.find(({ label }) => label === "Share"));
  await game.press("p");
  await game.until(() => {
    x("xdotool", ...share, "click", 1, "sleep", 1);
    return x("xclip", "-out", "-selection", "clipboard").endsWith(`${process.env.GEMFALL_PUBLIC_URL}?replay=${code}`);
  });

  const exported = join(ROOT, "tests/fixtures/release-1/export.txt");
  new Program(t, "xclip", ["-quiet", "-selection", "clipboard", exported]);
  await game.until(async () => {
    await game.press("ctrl+v");
    x("xdotool", "sleep", 0.5);
    return "journey:2" in JSON.parse(readFileSync(join(folder, "save.json"), "utf8")).records;
  });
});

test("a failure to start is printed where there is somewhere to print it, and else shown in a box", async (t) => {
  const printed = new GameWindow(t, "wine", [GAME, "zne"], WINE);
  assert.deepEqual(await printed.ended, [1, null]);
  await eventually(() => /zne.* is not a game/.test(printed.said));

  // As from Explorer.
  const box = await new GameWindow(t, "wine", ["start", "/wait", "/unix", GAME, "zne"], WINE).shown();
  await box.press("Return");
  assert.deepEqual(await box.ended, [1, null]);
});
