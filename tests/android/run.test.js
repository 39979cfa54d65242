// The APK's own arm64 library, under the emulator that RUN_APK names.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, newPlayer, positionAfter, savedGame } from "../browser/fixture.js";
import { cellsOf } from "../browser/player.js";
import { ROOT } from "../browser/site.js";

const viewport = { width: 360, height: 640 };
/** A deal takes under a second, and the emulator takes more than a sixtieth of one over each frame. */
const DEAL_FRAMES = 40;
/** The screenshots are left here to be looked at. */
const SHOTS = join(ROOT, "dist/android-screenshots");

function runApk(data, ...steps) {
  const size = `${viewport.width}x${viewport.height}`;
  const parameters = [join(ROOT, "dist/gemfall.apk"), "--size", size, "--stall", "180", "--data", data, ...steps];
  const { status, stdout, stderr } = spawnSync(process.env.RUN_APK, parameters, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/** Plays the same game in a browser of the same size, to learn where a move lies. */
async function swipeStep(t, { seed }, moves, move) {
  const player = await (await newPlayer(t, { viewport })).open(`?level=zen&seed=${seed}`);
  for (const earlier of moves) await player.act(earlier);
  await player.settle();
  const centres = await Promise.all(cellsOf(move).map((cell) => player.centre(cell)));
  return `swipe:${centres.flatMap(({ x, y }) => [x, y])}`;
}

test("it plays, survives Back, a pause and a lost surface, and resumes after a restart", {
  skip: !process.env.RUN_APK && "RUN_APK is not set",
}, async (t) => {
  const data = newFolder(t);
  mkdirSync(SHOTS, { recursive: true });
  const shot = (name) => `shot:${join(SHOTS, name)}.png`;
  const title = await (await newPlayer(t, { viewport })).open();
  await title.run(2);
  const zen = (await title.observe()).buttons.find(({ label }) => label === "Zen");

  const first = runApk(data, "wait:8", shot("title"), "back", `tap:${zen.x},${zen.y}`, "wait:2");
  assert.match(first, /^back\n {2}jni leave\(\)V$/m);
  const dealt = savedGame(data, "zen");
  const moves = [];
  const nextSwipe = () => {
    const move = positionAfter("zen", dealt.seed, ...moves).legal[0];
    return swipeStep(t, dealt, moves.slice(), (moves.push(move), move));
  };
  const assertSaved = () => {
    const { board, score } = positionAfter("zen", dealt.seed, ...moves);
    assert.deepEqual(savedGame(data, "zen"), { board, score, moves: moves.length, seed: dealt.seed });
  };

  const second = runApk(data, `wait:${DEAL_FRAMES}`, shot("board"), await nextSwipe(), "wait:4", "audio", "back",
    "pause", "lose-surface", "cpu:1", "cpu:2", "audio", "resume", "wait:4", "audio", shot("paused"));
  assertSaved();
  assert.match(second, /reserveForSwipes\S+ \d+ \d+ [1-9]\d+ [1-9]\d+[^]*^back\n.*reserveForSwipes\S+ 0 0 0 0$/m);
  assert.match(second, /jni vibrate/);
  assert.doesNotMatch(second, /jni leave/);
  assert.match(second, /^cpu:2\n {2}cpu [0-2]% of one core, 0 frames$/m);
  assert.deepEqual(second.match(/(?<=audio )\w+/g), ["playing", "paused", "playing"]);

  runApk(data, `wait:${DEAL_FRAMES}`, shot("resumed"), await nextSwipe());
  assertSaved();
});
