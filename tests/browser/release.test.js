// What a player of release 1.0.0 has stored opens whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newPlayer } from "./fixture.js";
import { ROOT } from "./site.js";

const recorded = (name) => readFileSync(join(ROOT, "tests/fixtures/release-1", name), "utf8");
const GAMES = JSON.parse(recorded("browser-save-games.json"));
/** When the save was made, so that its Daily is today's. */
const RECORDED_ON = new Date(2026, 11, 25, 12);

const gameOf = ({ level, seed, board, score, moves, code, legal }) =>
  ({ level, seed, board, score, moves, code, legal });
const storedRecords = (player) =>
  player.page.evaluate(() => JSON.parse(localStorage.getItem("gemfall/save.json")).records);

/** From the title, after a reload. Later releases may add figures to a record. */
async function assertKeepsReleasedRecords(player) {
  const { "daily:2026-12-25": [dailyBest], ...released } = JSON.parse(recorded("browser-save.json")).records;
  const records = await storedRecords(player);
  for (const [name, record] of Object.entries(released)) {
    for (const [figure, value] of Object.entries(record)) assert.equal(records[name][figure], value, name);
  }
  // Dailies are stored as digits, so the game is asked.
  await player.heard();
  await player.press("Daily");
  await player.onScreen("intro");
  await player.run(0.5);
  assert.match(await player.heard(), new RegExp(`best:? ${dailyBest.toLocaleString("en")}`, "i"));
}

async function playerOnTheDay(t) {
  const player = await newPlayer(t);
  await player.context.addInitScript((shift) => {
    window.Date = class extends Date {
      constructor(...given) {
        super(...(given.length ? given : [Date.now() + shift]));
      }
    };
  }, RECORDED_ON - Date.now());
  return player;
}

test("the release's save resumes the game in each of its slots", async (t) => {
  const player = await playerOnTheDay(t);
  const save = recorded("browser-save.json");
  await player.context.addInitScript((text) => (localStorage["gemfall/save.json"] ??= text), save);
  await player.open();
  assert.deepEqual(gameOf(await player.settle()), GAMES.link);
  const ways = {
    zen: ["Zen"], classic: ["Classic"], cascade: ["Cascade"], ladder: ["Ladder"],
    daily: ["Daily", "Continue"], journey: ["Journey", "Level 3", "Continue"],
  };
  for (const [slot, labels] of Object.entries(ways)) {
    for (const label of ["Pause", "Menu", ...labels]) await player.press(label);
    assert.deepEqual(gameOf(await player.settle()), GAMES[slot]);
  }
  await player.act(GAMES.journey.legal[0]);
  await player.reload();
  for (const label of ["Pause", "Map", "Back"]) await player.press(label);
  await assertKeepsReleasedRecords(player);
});

test("the release's export is imported whole", async (t) => {
  const player = await (await playerOnTheDay(t)).open();
  for (const label of ["Settings", "Import"]) await player.press(label);
  await player.page.locator("#text").fill(recorded("export.txt"));
  await player.keys("Enter");
  await player.until(({ notice }) => notice === "Progress imported.");
  await assertKeepsReleasedRecords(await player.reload());
});
