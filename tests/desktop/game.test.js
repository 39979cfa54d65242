// The packed game, unpacked far from the checkout, on a machine with no sound card.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { dice, layoutAt, newFolder, positionAfter, savedGame, ZEN } from "../browser/fixture.js";
import { BARE, x } from "./display.js";
import { openGame, PACK, SIZE, ZEN_ARGUMENTS } from "./window.js";

function runWithoutDisplay(parameters, env = {}) {
  const { status, stdout, stderr } = spawnSync(join(PACK, "gemfall"), parameters, {
    cwd: BARE.HOME, env: { ...BARE, ...env }, encoding: "utf8",
  });
  return { status, stdout, stderr };
}

test("the pack holds the programs, their licences, the icon and a menu entry that installs", () => {
  const files = ["LICENSE", "gemfall", "gemfall-tool", "gemfall.desktop", "gemfall.svg", "install.sh", "licences.txt"];
  assert.deepEqual(readdirSync(PACK).sort(), files);
  assert.match(readFileSync(join(PACK, "licences.txt"), "utf8"), /macroquad[^]*SIL OPEN FONT LICENSE/i);
  assert.equal(spawnSync(join(PACK, "install.sh"), { env: BARE }).status, 0);
  const entry = readFileSync(join(BARE.HOME, ".local/share/applications/gemfall.desktop"), "utf8");
  assert.ok(existsSync(entry.match(/^Exec="(.*)"$/m)[1]));
});

test("help, the version and every wrong call are answered without a window", () => {
  assert.match(runWithoutDisplay(["--help"]).stdout, /Usage: gemfall[^]*--seed[^]*--replay/);
  assert.match(runWithoutDisplay(["--version"]).stdout, /^gemfall \d+\.\d+\.\d+\n$/);
  writeFileSync(join(BARE.HOME, "ragged.json"), '{"board": ["...", "....", "..."]}');
  const calls = [
    [["zne"], 1, /zne.* is not a game/],
    [["journey:0"], 1, /level from 1 to/],
    [["zen", "--seed", "-1"], 1, /4294967295/],
    [["--replay", "nonsense"], 1, /code/],
    [["missing.json"], 1, /missing\.json/],
    [["ragged.json"], 1, /ragged\.json.*row/s],
    [["--lang", "xx"], 1, /`xx`.*en, de, es, fr, pt-BR, ru, ja, zh-Hans/],
    [["--sead", "1"], 2, /--seed/],
  ];
  for (const [parameters, status, message] of calls) {
    const result = runWithoutDisplay(parameters);
    assert.match(result.stderr, message);
    assert.equal(result.status, status, result.stderr);
  }
});

test("no display gives one line, and no panic", () => {
  const nowhere = join(BARE.HOME, "nowhere");
  for (const env of [{}, { DISPLAY: "not a display" }, { WAYLAND_DISPLAY: nowhere, XDG_RUNTIME_DIR: BARE.HOME }]) {
    const { status, stderr } = runWithoutDisplay([], env);
    assert.match(stderr, /^gemfall: cannot open a window.*\n$/);
    assert.equal(status, 1);
  }
});

test("the installed game plays a move by mouse, and says one line about the missing sound card", async (t) => {
  const folder = newFolder(t);
  const layout = await layoutAt(t, ...SIZE, ZEN);
  const game = await openGame(t, folder, ZEN_ARGUMENTS, { program: join(process.env.GEMFALL_INSTALLED, "gemfall") });
  await game.play(folder, () => game.drag(layout, "b1b2"));
  assert.equal(savedGame(folder, "link").score, 160);
  assert.match(x("xprop", "-id", game.id, "WM_CLASS"), /"gemfall"/);
  assert.match(x("xprop", "-id", game.id, "-f", "_NET_WM_ICON", "32c", " = $0", "_NET_WM_ICON"), /= 16/);
  await game.until(() => game.said);
  assert.equal(game.said, "gemfall: no sound device; playing without sound\n");
});

test("the window has a minimum size, and F11 asks for the full screen and back", async (t) => {
  const game = await openGame(t, newFolder(t), []);
  x("xdotool", "windowsize", game.id, 100, 150);
  await game.until(() => game.size() === "320x480");
  for (const isFull of [true, false]) {
    await game.press("F11");
    await game.until(() => x("xprop", "-id", game.id, "_NET_WM_STATE").includes("FULLSCREEN") === isFull);
  }
});

test("killed at random moments, it loses no move and deals the same refills", async (t) => {
  const folder = newFolder(t);
  const layout = await layoutAt(t, ...SIZE, ZEN);
  const roll = dice(6);
  const moves = [];
  const pick = () => positionAfter("zen", 1, ...moves).legal.at(-1);
  for (let launch = 0; launch < 5; launch++) {
    const game = await openGame(t, folder, ZEN_ARGUMENTS);
    moves.push(pick());
    await game.play(folder, () => game.drag(layout, moves.at(-1)));
    // The kill may come before this one is made, while it is being saved, or in its cascade.
    const next = pick();
    await game.drag(layout, next);
    await sleep(roll(1500));
    await game.kill();

    const saved = savedGame(folder, "link");
    if (saved.moves > moves.length) moves.push(next);
    const { board, score } = positionAfter("zen", 1, ...moves);
    assert.deepEqual(saved, { board, score, moves: moves.length, seed: 1 });
  }
  assert.deepEqual(readdirSync(folder).filter((name) => name.includes("damaged")), []);
});

test("a window that has fallen behind another catches up, and plays on from there", async (t) => {
  const folder = newFolder(t);
  const layout = await layoutAt(t, ...SIZE, ZEN);
  const moves = [];
  const moveIn = (game) => {
    moves.push(positionAfter("zen", 1, ...moves).legal.at(-1));
    return game.play(folder, () => game.drag(layout, moves.at(-1)));
  };
  const stale = await openGame(t, folder, ZEN_ARGUMENTS);
  await moveIn(stale);
  const other = await openGame(t, folder, ZEN_ARGUMENTS);
  await moveIn(other);
  await moveIn(other);
  await other.kill();
  await moveIn(stale);
  const { board, score } = positionAfter("zen", 1, ...moves);
  assert.deepEqual(savedGame(folder, "link"), { board, score, moves: 4, seed: 1 });
});

test("a level file is dealt again when it is saved", async (t) => {
  const folder = newFolder(t);
  const path = join(folder, "my level.json");
  const levels = [["RRGB", "GBRY", "YGBG"], ["YYGB", "GBYR", "RGBG"]].map((board) => ({ board }));
  const layout = await layoutAt(t, ...SIZE, ZEN);
  await layout.call("setState", { level: levels[0], seed: 1 });
  await layout.settle();
  writeFileSync(path, JSON.stringify(levels[0]));
  const game = await openGame(t, folder, [path, "--seed", "1"]);
  await game.play(folder, () => game.drag(layout, "c2c1"));

  writeFileSync(path, JSON.stringify(levels[1]));
  const { board } = positionAfter(path, 1, "c2c1");
  await game.until(async () => {
    if (String(savedGame(folder, "link")?.board) === String(board)) return true;
    await game.drag(layout, "c2c1");
    await sleep(1000);
  });
});

test("at rest it draws nothing, even while the mouse moves elsewhere, and a move wakes it", async (t) => {
  // Reduced motion brings the rest sooner.
  const twin = await layoutAt(t, ...SIZE, "");
  for (const label of ["Settings", /^Reduced motion/]) await twin.press(label);
  await twin.open(ZEN);
  const folder = newFolder(t);
  writeFileSync(join(folder, "save.json"), await twin.page.evaluate(() => localStorage["gemfall/save.json"]));
  const game = await openGame(t, folder, ZEN_ARGUMENTS);
  for (let round = 0; round < 2; round++) {
    const [move] = (await twin.settle()).legal;
    await game.play(folder, () => game.drag(twin, move));
    await twin.act(move);
    await game.rested();
  }
});
