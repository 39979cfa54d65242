// Counts taken from the running page. The tests hold them to their limits, and the benchmark prints them.

/** The busiest turn there is: two rainbows clear the largest board, with a goal to fly to and ice to break. */
const TWO_RAINBOWS = {
  goals: { score: 100_000, collect: { R: 500 } },
  board: Array.from({ length: 12 }, (_, row) => (row === 5 ? ".....**....." : (row > 8 ? ".~" : ".").repeat(12))),
};
/** a1b1 clears a plain three and nothing more. e4e5 is a move that it leaves alone. */
const PLAIN_THREE = { rules: "zen", refill: "PGB", board: ["RYGBP", "YRBPG", "GRPYB", "BPYGR", "PGRRY"] };

/** The most draw calls, and all texture uploads, in any frame of that turn and of a pause card over it. */
export async function busiestFrames(player) {
  await player.call("setState", { level: TWO_RAINBOWS, seed: 1 });
  await player.takeFrames();
  await player.settle();
  await player.act("f6g6");
  await player.run(1);
  await player.keys("p");
  await player.run(0.5);
  await player.keys("Escape");
  const { cleared } = await player.settle();
  const frames = await player.takeFrames();
  return {
    cleared,
    draws: Math.max(...frames.map((frame) => frame.draws)),
    uploads: frames.reduce((sum, frame) => sum + frame.uploads, 0),
  };
}

/** Sounds are made over the first frames, which come at full rate until the last is decoded. */
export async function soundsLoaded(player) {
  for (let round = 0; round < 100; round++) {
    await player.page.evaluate(() => Promise.all(window.audio.decodings).then(() => {}));
    if ((await frameRate(player, 60, 0.5)) < 60) return;
  }
  throw new Error("frames never slowed down");
}

/** Frames a second after ten seconds without input. */
export async function restingFrameRate(player, displayRate = 60) {
  await player.page.mouse.click(1, 1);
  await player.run(10, displayRate);
  return frameRate(player, displayRate);
}

/** On a display with `displayRate` frames a second. */
export async function frameRate(player, displayRate = 60, seconds = 4) {
  await player.takeFrames();
  await player.run(seconds, displayRate);
  return (await player.takeFrames()).length / seconds;
}

/** The picture that the display's next frame brings, or false when the game draws none. */
export function nextPicture(player, { isForced = false } = {}) {
  return player.page.evaluate((isForced) => {
    const { probe } = window;
    if (isForced) dispatchEvent(new Event("resize"));
    probe.frames.length = 0;
    probe.isBlind = false;
    window.clock.run(1 / 60);
    probe.isBlind = true;
    return probe.frames.length > 0 && document.querySelector("canvas").toDataURL();
  }, isForced);
}

/**
 * The first frame of the display that shows `input`, counted from 1. The player must have reduced motion: then
 * nothing else moves, and no frame is on its way, so the input has to bring its own.
 */
export async function framesToResponse(player, input) {
  await player.run(1);
  const before = await nextPicture(player, { isForced: true });
  await player.run(0.1);
  await input();
  for (let count = 1; count <= 10; count++) {
    const picture = await nextPicture(player);
    if (picture && picture !== before) return count;
  }
  return Infinity;
}

/** Seconds from a plain three's swap until the next move can start or, with a swipe waiting, has started. */
export async function secondsToNextMove(player, hasSwipeWaiting) {
  await player.call("setState", { level: PLAIN_THREE, seed: 1 });
  await player.settle();
  await player.drag("a1b1");
  if (hasSwipeWaiting) await player.drag("e4e5");
  return player.page.evaluate((isWaiting) => {
    const RATE = 240;
    for (let frame = 1; frame < 10 * RATE; frame++) {
      window.clock.run(1 / RATE, RATE);
      const { busy, moves } = window.__game.observe();
      if (isWaiting ? moves === 2 : moves === 1 && !busy) return frame / RATE;
    }
    return Infinity;
  }, hasSwipeWaiting);
}

/** Plays Zen, with every turn shown and saved, until `total` moves have been made. */
export async function playUntil(player, total) {
  // Sounds must end by the virtual clock too, or thousands would be playing at once and pass for a leak.
  await player.page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = function () {
      if (!this.loop) setTimeout(() => this.dispatchEvent(new Event("ended")), this.buffer.duration * 1000);
    };
  });
  for (let made = 0; made < total;) {
    made = await player.page.evaluate((total) => {
      const cell = (name) => [name[1] - 1, name.charCodeAt(0) - "a".charCodeAt(0)];
      let state = window.__game.observe();
      for (const last = Math.min(total, state.moves + 200); state.moves < last;) {
        const move = state.legal[state.moves % state.legal.length];
        window.__game.act({ action: "swap", from: cell(move), to: cell(move.slice(2)) });
        do window.clock.run(0.5, 4);
        while ((state = window.__game.observe()).busy);
      }
      window.probe.frames.length = window.spoken.length = 0;
      return state.moves;
    }, total);
  }
}

/** Bytes: the wasm's whole memory, and the script's heap after a collection. */
export async function memory(player) {
  const devTools = await player.context.newCDPSession(player.page);
  await devTools.send("HeapProfiler.collectGarbage");
  return {
    wasm: await player.page.evaluate(() => window.wasm_memory.buffer.byteLength),
    script: (await devTools.send("Runtime.getHeapUsage")).usedSize,
  };
}
