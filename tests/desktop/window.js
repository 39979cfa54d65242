// The packed desktop game, unpacked far from the checkout.

import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { BARE, GameWindow, x } from "./display.js";

/** Small, since every pixel is drawn in software. */
export const SIZE = [480, 360];
export const ZEN_ARGUMENTS = ["zen", "--seed", "1"];

execFileSync("tar", ["-xzf", process.env.GEMFALL_PACK, "-C", BARE.HOME]);
export const PACK = join(BARE.HOME, basename(process.env.GEMFALL_PACK, ".tar.gz"));

export async function openGame(t, dataFolder, parameters, { program = join(PACK, "gemfall"), env = {} } = {}) {
  const game = await new GameWindow(t, program, parameters, { GEMFALL_DATA_DIR: dataFolder, ...env }).shown();
  x("xdotool", "windowsize", game.id, ...SIZE, "windowfocus", game.id);
  return game;
}
