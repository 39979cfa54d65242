// A level's way from one phone to another.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, newFolder, newPlayer, tool } from "./fixture.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** Waits for the last of the bots' games. */
async function rating(player) {
  const { workshop } = await player.until(({ workshop }) => workshop?.final);
  await player.run(0.1);
  return workshop;
}

/** What a QR reader finds on the screen. */
async function scan(t, { page }) {
  const path = join(newFolder(t), "screen.png");
  await page.evaluate(() => {
    window.clock.run(1);
    window.probe.isBlind = false;
    dispatchEvent(new Event("resize"));
    window.clock.run(1 / 60);
    window.probe.isBlind = true;
  });
  await page.screenshot({ path, animations: "disabled" });
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], { encoding: "utf8" }).trim();
}

test("a level with a hole, ice and a portal is made by touch, rated, shared, and won in another profile", async (t) => {
  const maker = await (await newPlayer(t, PHONE)).open();
  await maker.page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await maker.press("Workshop");
  await maker.press("New level");
  await maker.run(1, 10);
  await maker.swipe("c5f5");
  await maker.press("Add the goal: All ice");
  await maker.press("Hole");
  await maker.tap("a1");
  await maker.press("Portal");
  await maker.tap("b8");
  await maker.tap("g1");
  await maker.press("Untitled level");
  assert.equal(await maker.page.evaluate(() => document.activeElement.id), "text");
  await maker.page.keyboard.type("Swap <b>pond</b>\n");
  await maker.until(({ workshop }) => workshop.level.name);

  const { level, faults, casual, verdict } = await rating(maker);
  assert.deepEqual([level.board[0], level.board[4], level.portals], ["#.......", "...~.~.~.~..", ["b8 g1"]]);
  assert.deepEqual([level.name, level.goals, faults], ["Swap <b>pond</b>", { clear: ["ice"] }, []]);

  await maker.press("Share");
  const link = await scan(t, maker);
  await maker.press("Share link");
  assert.ok((await eventually(() => maker.page.evaluate(() => window.shared))).endsWith(` ${link}`));
  const [rated] = tool("rate", link, "--games", 400, "--bots", "casual");
  assert.equal(casual, Math.round(100 * rated.win_rate.casual));

  const friend = await (await newPlayer(t, PHONE)).open(link);
  assert.deepEqual(await rating(friend), { ...await rating(maker), level, verdict });
  assert.match(await friend.heard(), /Swap <b>pond<\/b>\. Clear the ice in 20 moves/);
  assert.equal(await friend.page.locator("b").count(), 0);
  await friend.press("Play");
  await friend.onScreen("game");
  await friend.reload();
  const { code, score } = await friend.winByHints((move) => friend.swipe(move));
  assert.equal(tool("replay", code).score, score);
  await friend.press("Back");
  await friend.press("Keep");
  await friend.reload();
  assert.match(await friend.heard(), new RegExp(`Best ${score.toLocaleString("en")}`));
});

test("a dropped file opens, and the keys paint, undo and redo on it", async (t) => {
  const player = await (await newPlayer(t)).open();
  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{"name": "Dropped", "board": ["....", "....", "...."]}'], "mine.json"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  });
  await eventually(async () => (await player.observe()).screen === "level");
  await player.press("Edit a copy");
  const topRows = [];
  for (const key of ["Space", "Control+z", "Control+Shift+Z", "u", "Control+y"]) {
    await player.keys(key);
    topRows.push((await player.observe()).workshop.level.board[0]);
  }
  assert.deepEqual(topRows, [".~...", "....", ".~...", "....", ".~..."]);
});
