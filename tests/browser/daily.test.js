// The Daily's ritual in the real page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, position, tool } from "./fixture.js";

const SQUARES = { best: "🟩", good: "🟦", inaccuracy: "🟨", mistake: "🟧", blunder: "🟥" };

async function playOut(player) {
  for (let state = await player.settle(); state.state === "playing"; state = await player.observe()) {
    await player.act(state.legal[0]);
  }
  return player.onScreen("result");
}

test("a Daily's summary has the tool's grades, and its link gives the board and the score to beat", async (t) => {
  const player = await (await newPlayer(t, { permissions: ["clipboard-read", "clipboard-write"] })).open();
  await player.press("Daily");
  await player.press("Play");
  const { level, score, code } = await playOut(player);
  await player.press("Share");
  await player.onScreen("summary");
  await player.press("Share");
  await player.until(({ notice }) => notice?.startsWith("Copied"));
  const [, , squares, invitation] = (await player.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  const grades = tool("review", code).turns.map(({ grade, forced }) => SQUARES[forced ? "best" : grade]);
  assert.equal(squares, grades.join(""));
  const link = invitation.split(" ").at(-1);
  assert.equal(new URL(link).search, `?level=${level}&beat=${score}`);

  const friend = await (await newPlayer(t)).open(link);
  assert.deepEqual(position(await friend.settle()), position(tool("play", level)));
  await playOut(friend);
  assert.match(await friend.heard(), /A tie!.*streak 1/s);
  await friend.press("Calendar");
  await friend.onScreen("calendar");
  assert.equal(new URL(friend.page.url()).search, "");
  await friend.reload();
  assert.match(await friend.heard(), /1-day streak.*today, \D+, best/s);
});
