// What every test file shares: one browser, one site, and the native tool as the judge of what a game should be.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser, PATIENCE_MS, Player } from "./player.js";
import { ROOT, serve } from "./site.js";

const TOOL = process.env.GEMFALL_TOOL ?? join(ROOT, "target/debug/gemfall-tool");

/** A game with locked input would keep some of the tests' loops going for ever. */
const FILE_LIMIT_MINUTES = 8;
setTimeout(() => {
  console.error(`still running after ${FILE_LIMIT_MINUTES} minutes`);
  process.exit(1);
}, FILE_LIMIT_MINUTES * 60_000).unref();

export const ZEN = "?level=zen&seed=1";
export const browser = await launchBrowser();
const site = await serve();
after(() => {
  site.close();
  return browser.close();
});

/** A new player with nothing saved. Unless `expectsErrors`, an error in the console fails the test. */
export async function newPlayer(t, { expectsErrors = false, site: ownSite = site, ...options } = {}) {
  const player = await Player.create(browser, ownSite, { virtualTime: true, blind: true, ...options });
  t.after(async () => {
    await player.context.close();
    if (!expectsErrors) assert.deepEqual(player.errors, []);
  });
  return player;
}

/** A site that the test may tamper with. */
export async function newSite(t) {
  const ownSite = await serve();
  t.after(ownSite.close);
  return ownSite;
}

export function newFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "gemfall-test-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function tool(...parameters) {
  return JSON.parse(execFileSync(TOOL, [...parameters.map(String), "--json"], { encoding: "utf8" }));
}

/** The part of `observe()` and of the tool's output that the rules decide. */
export function position({ board, score, moves, moves_left, state, legal }) {
  return { board, score, moves, moves_left, state, legal };
}

export function positionAfter(level, seed, ...moves) {
  return position(tool("play", level, "--seed", seed, ...moves));
}

/** A seeded source of whole numbers below `limit`. */
export function dice(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

/** Waits for `holds` to give something true, and returns that. */
export async function eventually(holds) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await holds();
    if (result) return result;
    assert.ok(Date.now() < deadline, `never came true: ${holds}`);
    await sleep(20);
  }
}

/** Where cells and buttons lie in a window of this size. The layout is the same on every platform. */
export async function layoutAt(t, width, height, query) {
  const player = await (await newPlayer(t, { viewport: { width, height } })).open(query);
  await player.settle();
  return player;
}

/** A game in a save folder, as far as the rules decide it. */
export function savedGame(folder, slot) {
  const path = join(folder, "save.json");
  const game = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).games[slot] : undefined;
  return game && { board: game.board, score: game.score, moves: game.moves_made, seed: game.seed };
}
