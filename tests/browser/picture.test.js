// The gems' signature, read from the pixels of a real render. Each measure is also taken with its layer cut out of
// the shaders, to show that it is that layer which it sees.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, ZEN } from "./fixture.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {[number, number]} Point From a cell's centre, in half-cells with y down. */

const CELLS = ["b2", "c3", "d4", "e5", "f6", "g7", "g2", "b7"];
/** The lustre goes by once in 9 seconds. */
const LUSTRE_SECONDS = 9;

/** Runs in the page. @param {[string, string]} edit */
function editShaders([before, after]) {
  const { shaderSource } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
    window.wasEdited ||= source.includes(before);
    shaderSource.call(this, shader, source.replace(before, after));
  };
}

/**
 * Draws one frame, and gives the brightness (0 to 255) at these points of each cell.
 * @param {Player} player @param {string[]} cells @param {Point[]} points @returns {Promise<number[][]>}
 */
async function brightness(player, cells, points) {
  const centres = await Promise.all(cells.map((cell) => player.centre(cell)));
  const halfCell = ((await player.centre("b1")).x - (await player.centre("a1")).x) / 2;
  return player.page.evaluate(({ centres, halfCell, points }) => {
    window.probe.isBlind = false;
    dispatchEvent(new Event("resize"));
    window.clock.run(1 / 60);
    window.probe.isBlind = true;
    const gl = document.querySelector("canvas").getContext("webgl");
    const pixel = new Uint8Array(4);
    return centres.map(({ x, y }) => points.map(([across, down]) => {
      const column = Math.floor((x + across * halfCell) * devicePixelRatio);
      const row = Math.floor(gl.drawingBufferHeight - (y + down * halfCell) * devicePixelRatio);
      gl.readPixels(column, row, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return (pixel[0] + pixel[1] + pixel[2]) / 3;
    }));
  }, { centres, halfCell, points });
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** How far a whole gem brightens and dims as the band passes. @param {Player} player */
async function lustre(player) {
  const stops = [-0.63, -0.45, -0.27, -0.09, 0.09, 0.27, 0.45, 0.63];
  const points = stops.flatMap((across) => stops.map((down) => [across, down]));
  const moments = [];
  for (let moment = 0; moment < 4; moment++) {
    moments.push((await brightness(player, CELLS, points)).map(mean));
    await player.run(LUSTRE_SECONDS / 4, 10);
  }
  return mean(CELLS.map((_, cell) => {
    const seen = moments.map((gems) => gems[cell]);
    return Math.max(...seen) - Math.min(...seen);
  }));
}

/** How much the rim that faces the lamp outshines the rim that faces away. @param {Player} player */
async function bevel(player) {
  const gems = await brightness(player, CELLS, [[0.3, -0.8], [-0.8, 0.3], [0.8, -0.3], [0.8, 0.3]]);
  return mean(gems.map(([top, left, ...right]) => mean([top, left]) - mean(right)));
}

/** How much a selection lights the tray, beyond its ring. @param {Player} player */
async function bloom(player) {
  const around = async () => mean((await brightness(player, ["d4"], [[1.03, 0], [-1.03, 0], [0, -1.03]]))[0]);
  const before = await around();
  await player.click("d4");
  await player.run(0.3);
  return (await around()) - before;
}

const LAYERS = [
  { measure: lustre, least: 6, removal: ["LUSTRE = 0.08", "LUSTRE = 0.0"], reducedMotion: "no-preference" },
  { measure: bevel, least: 45, removal: ["pastEdge > 0.0 ? rimOf(p) : ", ""], reducedMotion: "reduce" },
  { measure: bloom, least: 40, removal: ["bloom *= bloom", "bloom *= 0.0"], reducedMotion: "reduce" },
];

for (const { measure, least, removal, reducedMotion } of LAYERS) {
  test(`gems are drawn with their ${measure.name}`, async (t) => {
    const player = await newPlayer(t, { dropsArt: false, deviceScaleFactor: 2, reducedMotion });
    const measured = async () => {
      await player.open(ZEN);
      await player.settle();
      await player.run(1, 10);
      return measure(player);
    };
    const whole = await measured();
    assert.ok(whole >= least, `it measures ${whole}`);

    await player.context.addInitScript(editShaders, removal);
    const without = await measured();
    assert.ok(await player.page.evaluate(() => window.wasEdited), `no shader has "${removal[0]}"`);
    assert.ok(without < least, `without it, it still measures ${without}`);
    t.diagnostic(`${whole.toFixed(1)} with, ${without.toFixed(1)} without`);
  });
}
