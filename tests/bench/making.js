// The longest frames while the sounds, a landscape, the expert's hint or a Daily's par is being made.

import { launchBrowser, Player } from "../browser/player.js";
import { serve } from "../browser/site.js";
import { PHONE } from "./figures.js";
import { callsRow, timed, timeHint } from "./timing.js";

/** Each has a landscape of its own. */
const LEVELS = ["journey:30", "journey:60", "depths:25", "depths:60"];
const DAYS = ["2026-03-02", "2026-03-06", "2026-03-08"];
/** Its cascades run to the rules' limit, which makes the longest trials that a search can take. */
const HEAVIEST = { colors: "RGB", goals: { collect: { R: 9000 } }, board: Array(12).fill(".".repeat(12)) };
const PAINTING_MS = 2000;
/** The sounds are made once none has come for this many frames. */
const FRAMES_WITHOUT_A_SOUND = 150;

const site = await serve();
const browser = await launchBrowser();
const player = await Player.create(browser, site, { viewport: PHONE });
const { page } = player;

const opening = await timed(player, async () => {
  await player.open("?level=zen&seed=1");
  await player.keys("ArrowLeft");
  for (let before = -1, made = 0; made !== before;) {
    await player.takeFrames();
    const hasFrames = (count) => window.probe.frames.length >= count;
    await page.waitForFunction(hasFrames, FRAMES_WITHOUT_A_SOUND, { polling: 100 });
    [before, made] = [made, await page.evaluate(() => window.audio.decodings.length)];
  }
});

const landscapes = [];
const hints = [];
for (const level of LEVELS) {
  landscapes.push(await timed(player, async () => {
    await player.call("setState", { level, seed: 1 });
    await page.waitForTimeout(PAINTING_MS);
  }));
  hints.push(await timeHint(player));
}
await player.call("setState", { level: HEAVIEST, seed: 1 });
await page.waitForTimeout(PAINTING_MS);
const heaviest = await timeHint(player);

const pars = [];
for (const day of DAYS) {
  pars.push(await timed(player, async () => {
    await player.call("setState", { level: `daily:${day}` });
    await page.waitForTimeout(PAINTING_MS);
  }));
}
await browser.close();
site.close();
if (player.errors.length > 0) throw new Error(player.errors.join("\n"));

callsRow("A frame while the sounds and the first art are made", [opening]);
callsRow("  while another landscape is", landscapes);
callsRow("  while the expert's hint is", hints);
callsRow("  the same on 12x12 with three colours", [heaviest]);
callsRow("  while a Daily's medals and par are", pars);
