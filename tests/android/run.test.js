// The APK's own arm64 library, under the emulator that RUN_APK names.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, newPlayer, savedGame } from "../browser/fixture.js";
import { cellsOf } from "../browser/player.js";
import { ROOT } from "../browser/site.js";

const viewport = { width: 320, height: 480 };
/** A deal takes under a second. The frames serve a slow emulator, whose frames count for 0.25 s at most. */
const AWAIT_DEAL = ["wait:6", "cpu:1.5"];
/** The screenshots are left here to be looked at. */
const SHOTS = join(ROOT, "dist/android-screenshots");

function runApk(data, ...steps) {
  const size = `${viewport.width}x${viewport.height}`;
  const parameters = [join(ROOT, "dist/gemfall.apk"), "--size", size, "--stall", "180", "--data", data, ...steps];
  const { status, stdout, stderr } = spawnSync(process.env.RUN_APK, parameters, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

test("it takes up a browser's save, plays, survives Back, a pause and a lost surface, and resumes after a restart", {
  skip: !process.env.RUN_APK && "RUN_APK is not set",
}, async (t) => {
  // A browser of the same size plays along, to show where each move lies and what it should lead to.
  const twin = await (await newPlayer(t, { viewport })).open();
  // The emulator takes minutes to paint one landscape.
  for (const label of ["Settings", /^Scenery/]) await twin.press(label);
  await twin.keys("Escape");
  await twin.press("Zen");
  const data = newFolder(t);
  writeFileSync(join(data, "save.json"), await twin.page.evaluate(() => localStorage["gemfall/save.json"]));
  const nextSwipe = async () => {
    const [move] = (await twin.settle()).legal;
    const centres = await Promise.all(cellsOf(move).map((cell) => twin.centre(cell)));
    await twin.act(move);
    return `swipe:${centres.flatMap(({ x, y }) => [x, y])}`;
  };
  const assertSameGame = async () => {
    const { board, score, moves, seed } = await twin.observe();
    assert.deepEqual(savedGame(data, "zen"), { board, score, moves, seed });
  };
  mkdirSync(SHOTS, { recursive: true });
  const shot = (name) => `shot:${join(SHOTS, name)}.png`;

  const log = runApk(data, ...AWAIT_DEAL, shot("board"), await nextSwipe(), "wait:2", "audio", "back",
    "pause", "lose-surface", "cpu:1", "cpu:2", "audio", "resume", "wait:2", "audio", shot("paused"),
    "back", "wait:4", shot("title"), "back", "wait:6");
  await assertSameGame();
  assert.match(log, /reserveForSwipes\S+ \d+ \d+ [1-9]\d+ [1-9]\d+[^]*^back\n( +jni .*\n)*.*ForSwipes\S+ 0 0 0 0$/m);
  assert.match(log, /jni vibrate/);
  assert.deepEqual(log.match(/(?<=jni keepAwake\S+ )\w+/g), ["true", "false"]);
  assert.match(log, /^cpu:2\n {2}cpu [0-2]% of one core, 0 frames$/m);
  assert.deepEqual(log.match(/(?<=audio )\w+/g), ["playing", "paused", "playing"]);
  assert.deepEqual(log.match(/^back$|jni leave/gm), ["back", "back", "back", "jni leave"]);

  runApk(data, ...AWAIT_DEAL, shot("resumed"), await nextSwipe());
  await assertSameGame();
});
