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

/** Later releases may add figures to a record. */
function assertKeepsReleasedRecords(records) {
  for (const [name, released] of Object.entries(JSON.parse(recorded("browser-save.json")).records)) {
    for (const [figure, value] of Object.entries(released)) assert.equal(records[name][figure], value, name);
  }
}

test("the release's save resumes the game in each of its slots", async (t) => {
  const player = await newPlayer(t);
  await player.context.addInitScript(([save, shift]) => {
    if (!localStorage.getItem("gemfall/save.json")) localStorage.setItem("gemfall/save.json", save);
    window.Date = class extends Date {
      constructor(...given) {
        super(...(given.length ? given : [Date.now() + shift]));
      }
    };
  }, [recorded("browser-save.json"), RECORDED_ON - Date.now()]);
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
  assertKeepsReleasedRecords(await storedRecords(player));
});

test("the release's export is imported whole", async (t) => {
  const player = await (await newPlayer(t)).open();
  for (const label of ["Settings", "Import"]) await player.press(label);
  await player.page.locator("#text").fill(recorded("export.txt"));
  await player.keys("Enter");
  await player.until(({ notice }) => notice === "Progress imported.");
  assertKeepsReleasedRecords(await storedRecords(player));
});
