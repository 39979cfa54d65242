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
/** The screenshots are left here to be looked at. */
const SHOTS = join(ROOT, "dist/android-screenshots");

function runApk(data, ...steps) {
  const size = `${viewport.width}x${viewport.height}`;
  const parameters = [join(ROOT, "dist/gemfall.apk"), "--size", size, "--stall", "180", "--data", data, ...steps];
  const { status, stdout, stderr } = spawnSync(process.env.RUN_APK, parameters, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}
