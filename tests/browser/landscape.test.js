// The landscapes, read from the pixels of a real render.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { newPlayer } from "./fixture.js";

/** @typedef {import("./player.js").Player} Player */

const VIEWPORT = { width: 250, height: 640 };
/** A chapter's stars at each stage. */
const STAGE_STARS = [0, 8, 15, 22, 30];
const FIRST_LEVELS = [1, 11, 21, 31, 41, 51];

/** A save in which every chapter has this many stars. @param {number} stars */
function saveWith(stars) {
  const record = (index) => ({ best: 1, stars: Math.max(0, Math.min(3, stars - 3 * (index % 10))) });
  const entries = (campaign) => Array.from({ length: 60 }, (_, index) => [`${campaign}:${index + 1}`, record(index)]);
  const records = Object.fromEntries(["journey", "depths"].flatMap(entries));
  const save = { format: 2, ladder_rung: 1, records, games: {} };
  // A gzip file ends with the CRC-32 of its content, and its length.
  const packed = gzipSync(JSON.stringify(save));
  return JSON.stringify({ ...save, check: packed.readUInt32LE(packed.length - 8) });
}

/** The RGBA bytes between the HUD and the board. @param {Player} player */
async function vista(player) {
  const encoded = await player.page.evaluate(() => {
    window.probe.isBlind = false;
    dispatchEvent(new Event("resize"));
    window.clock.run(1 / 60);
    window.probe.isBlind = true;
    const { gl } = window;
    const top = 100;
    const bottom = Math.floor(window.__game.cellCenter(0, 0).y) - 20;
    const bytes = new Uint8Array(4 * gl.drawingBufferWidth * (bottom - top));
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    gl.readPixels(0, height - bottom, width, bottom - top, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return btoa(bytes.reduce((text, byte) => text + String.fromCharCode(byte), ""));
  });
  return Buffer.from(encoded, "base64");
}

/** The share of pixels that differ plainly. @param {Buffer} one @param {Buffer} other */
function difference(one, other) {
  const differs = (pixel) => [0, 1, 2].some((part) => Math.abs(one[4 * pixel + part] - other[4 * pixel + part]) > 24);
  const pixels = Array.from({ length: one.length / 4 }, (_, pixel) => pixel);
  return pixels.filter(differs).length / pixels.length;
}

test("each stage of each land differs from the last, keeps to 8 draw calls, and can be stilled", async (t) => {
  const player = await newPlayer(t, { viewport: VIEWPORT, reducedMotion: "reduce", dropsArt: false });
  const before = new Map();
  await player.open("?level=journey:1&seed=1");
  for (const stars of STAGE_STARS) {
    // As another window would. A reload would compile every shader again.
    await player.page.evaluate((save) => localStorage.setItem("gemfall/save.json", save), saveWith(stars));
    await player.keys("Escape");
    await player.run(0.1, 10);
    // The air under the ground brightens at every stage, so its two ends show enough.
    const campaigns = stars % 30 === 0 ? ["journey", "depths"] : ["journey"];
    for (const level of campaigns.flatMap((campaign) => FIRST_LEVELS.map((number) => `${campaign}:${number}`))) {
      await player.call("setState", { level, seed: 1 });
      await player.run(2, 10);
      assert.ok((await player.takeFrames()).every((frame) => frame.draws <= 8));
      const picture = await vista(player);
      if (before.has(level)) {
        const changed = difference(picture, before.get(level));
        assert.ok(changed > 0.005, `level ${level} at ${stars} stars: ${changed}`);
      }
      before.set(level, picture);
    }
  }
  await player.run(1, 20);
  const last = before.get(`depths:${FIRST_LEVELS.at(-1)}`);
  assert.ok((await vista(player)).equals(last), "it moves under reduced motion");

  await player.keys("Escape");
  for (const label of ["Settings", /^Scenery/]) await player.press(label);
  await player.keys("Escape");
  await player.press("Resume");
  await player.run(1, 10);
  assert.ok(difference(await vista(player), last) > 0.2, "Scenery can be turned off");
});
