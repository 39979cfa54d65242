// The Collection in the real page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer } from "./fixture.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function statistics(player) {
  await player.press("Collection");
  await player.heard();
  await player.press("Stats");
  await player.run(0.1);
  const heard = await player.heard();
  await player.press("Back");
  return heard.match(/games \d+\. wins \d+\. gems cleared [\d,]+/)[0];
}

test("a badge is announced once, and an export carries the totals without counting them twice", async (t) => {
  const player = await (await newPlayer(t, CLIPBOARD)).open();
  await player.press("Zen");
  let state = await player.settle();
  while (state.score < 5000) {
    await player.act(state.legal.at(-1));
    state = await player.observe();
  }
  await player.settle();
  await player.press("Pause");
  await player.run(0.5);
  assert.doesNotMatch(await player.heard(), /badge/);
  await player.press("Menu");
  await player.run(0.5);
  assert.match(await player.heard(), /badge.*Serenity/s);
  const totals = `games 0. wins 0. gems cleared ${state.cleared.toLocaleString("en")}`;
  assert.equal(await statistics(player), totals);

  await player.press("Settings");
  await player.press("Export");
  await player.until(({ notice }) => notice?.includes("copied"));
  const text = await player.page.evaluate(() => navigator.clipboard.readText());
  const other = await (await newPlayer(t)).open();
  for (let times = 0; times < 2; times++) {
    await other.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
    await other.until(({ notice }) => notice === "Progress imported.");
    await other.until(({ notice }) => notice === null);
  }
  assert.doesNotMatch(await other.heard(), /Serenity/);
  await other.reload();
  assert.equal(await statistics(other), totals);
});
