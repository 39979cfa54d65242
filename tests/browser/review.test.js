// A game's review in the real page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, position, positionAfter, tool } from "./fixture.js";

/** Loses level 24 with the first legal move each turn, and waits for its review. */
async function reviewOfALoss(player) {
  const moves = [];
  for (let state = await player.settle(); state.state === "playing"; state = await player.observe()) {
    moves.push(state.legal[0]);
    await player.act(moves.at(-1));
  }
  const { code } = await player.onScreen("result");
  await player.press("Review");
  return { code, moves, review: await finishedReview(player) };
}

async function finishedReview(player) {
  const { review } = await player.until(({ review }) => Number.isFinite(review?.accuracy));
  // It may have finished between frames, and the next one tells of it.
  await player.run(0.1);
  return review;
}

test("the page's review is the native tool's, and works by touch, keys and speech through a reload", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open("?level=journey:24&seed=5");
  const { code, moves, review: { turn, ...review } } = await reviewOfALoss(player);
  assert.deepEqual(review, tool("review", code));
  assert.equal(turn, moves.length);
  assert.match(await player.heard(), /Accuracy \d+ out of 100.*the new gems/s);

  const mistake = review.turns.findIndex(({ grade }) => ["mistake", "blunder"].includes(grade));
  const before = moves.slice(0, mistake);
  await player.press("Next mistake");
  const atMistake = await player.until((state) => state.review.turn === mistake);
  assert.deepEqual(position(atMistake), positionAfter("journey:24", 5, ...before));
  await player.press("Better");
  const bettered = await player.until((state) => state.moves === mistake + 1);
  assert.deepEqual(position(bettered), positionAfter("journey:24", 5, ...before, review.turns[mistake].best));

  await player.keys("ArrowRight");
  await player.until((state) => state.review.turn === mistake + 1);
  await player.reload();
  assert.deepEqual(await finishedReview(player), { ...review, turn: mistake + 1 });
});
