// No move is lost, and any game can be shared.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, eventually, newPlayer, position, positionAfter, tool, ZEN } from "./fixture.js";
import { Player } from "./player.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const savedRecords = (player) => player.page.evaluate(() => JSON.parse(localStorage["gemfall/save.json"]).records);

async function playToTheEnd(player) {
  for (let state = await player.settle(); state.state === "playing"; state = await player.observe()) {
    assert.ok((await player.act(state.legal[0])).legal);
  }
  return player.onScreen("result");
}

test("a reload in mid-cascade keeps the move, and the refills to come", async (t) => {
  const player = await (await newPlayer(t)).open();
  await player.press("Cascade");
  const { seed } = await player.onScreen("game");
  const roll = dice(6);
  const moves = [];
  for (const frames of [0, 5, 20]) {
    const { legal } = await player.settle();
    moves.push(legal[roll(legal.length)]);
    await player.drag(moves.at(-1));
    if (frames) await player.run(frames / 60);
    assert.ok((await player.observe()).busy);
    const resumed = await (await player.reload()).observe();
    assert.equal(resumed.screen, "game");
    assert.deepEqual(position(resumed), positionAfter("cascade", seed, ...moves));
  }
});

test("a linked game has a slot of its own, and leaves the address when it is left", async (t) => {
  const player = await (await newPlayer(t)).open();
  await player.press("Zen");
  await player.drag((await player.settle()).legal[0]);
  const own = position(await player.observe());

  await player.open(ZEN);
  await player.act("b1b2");
  assert.equal((await (await player.open(ZEN)).observe()).score, 160);
  await player.press("Pause");
  await player.press("Menu");
  assert.equal(await player.page.evaluate(() => location.href), player.site.url);
  await player.press("Zen");
  assert.deepEqual(position(await player.onScreen("game")), own);
});

test("two tabs keep each other's bests", async (t) => {
  const first = await (await newPlayer(t)).open();
  const second = await new Player(await first.context.newPage(), first.site, first).open();
  await first.press("Classic");
  await second.press("Cascade");
  const scores = [(await playToTheEnd(first)).score, (await playToTheEnd(second)).score];
  const { classic, cascade } = await savedRecords(second);
  assert.deepEqual([classic.best, cascade.best], scores);
  assert.deepEqual(second.errors, []);
});

test("a second tab takes up the first one's unfinished game, and does not replace it", async (t) => {
  const first = await (await newPlayer(t)).open();
  const second = await new Player(await first.context.newPage(), first.site, first).open();
  await first.press("Zen");
  await first.drag((await first.settle()).legal[0]);
  const saved = await first.page.evaluate(() => localStorage["gemfall/save.json"]);
  // A write takes a moment to reach another tab's process.
  await eventually(() => second.page.evaluate((saved) => localStorage["gemfall/save.json"] === saved, saved));
  await second.press("Zen");
  assert.deepEqual(position(await second.onScreen("game")), position(await first.observe()));
  assert.deepEqual(second.errors, []);
});

test("a stale tab catches up when it comes to the front or is touched, and says so", async (t) => {
  const stale = await (await newPlayer(t)).open();
  await stale.press("Zen");
  await stale.drag((await stale.settle()).legal[0]);
  const other = await new Player(await stale.context.newPage(), stale.site, stale).open();
  const ways = [() => stale.setHidden(false), () => stale.page.mouse.click(2, 240), () => stale.keys("ArrowRight")];
  for (const way of ways) {
    for (let move = 0; move < 5; move++) await other.act((await other.observe()).legal[0]);
    const saved = await other.page.evaluate(() => localStorage["gemfall/save.json"]);
    await eventually(() => stale.page.evaluate((saved) => localStorage["gemfall/save.json"] === saved, saved));
    await stale.heard();
    await way();
    assert.match(await stale.heard(), /Caught up with your other window/);
    assert.deepEqual(position(await stale.observe()), position(await other.observe()));
  }
  assert.deepEqual(other.errors, []);
});

test("a double tap on Restart answers no question, and a faulty link leaves the address", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open(ZEN);
  await player.act("b1b2");
  await player.press("Pause");
  await player.press("Restart");
  const question = await player.onScreen("confirm");
  await player.press("Keep playing");
  const { x, y } = (await player.onScreen("pause")).buttons.find(({ label }) => label === "Restart");
  await player.run(1);
  await player.page.touchscreen.tap(x, y);
  await player.run(0.15);
  await player.page.touchscreen.tap(x, y);
  assert.deepEqual(await player.observe(), question);

  await player.open("?replay=G1XXXXXXXXXXXX");
  await player.onScreen("notice");
  assert.equal(await player.page.evaluate(() => location.href), player.site.url);
});

test("with storage blocked or full it plays on, and says so once", async (t) => {
  const handicaps = {
    blocked: () => Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
    full: () => {
      for (let size = 2 ** 22, count = 0; size >= 1;) {
        try {
          localStorage.setItem(`filler ${count++}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    },
  };
  for (const [name, handicap] of Object.entries(handicaps)) {
    const player = await newPlayer(t);
    await player.page.addInitScript(handicap);
    await player.open(ZEN);
    for (let move = 0; move < 3; move++) await player.drag((await player.settle()).legal[0]);
    const { moves, saving } = await player.settle();
    assert.deepEqual([moves, saving], [3, false]);
    const complaints = (await player.heard()).match(/cannot save \(.*?\)/g);
    assert.deepEqual(complaints, [`cannot save (the browser's storage is ${name})`]);
  }
});

test("a damaged save is set aside, the last good one is used, and the player is told", async (t) => {
  const player = await (await newPlayer(t)).open(ZEN);
  await player.act("b1b2");
  // Between two visits, since a running game would mend it as it closed.
  const damaged = await player.page.evaluate(() => localStorage["gemfall/save.json"].slice(0, 99));
  await player.page.addInitScript((text) => (localStorage["gemfall/save.json"] = text), damaged);
  const { score, notice } = await (await player.reload()).observe();
  assert.equal(score, 160);
  assert.match(notice, /damaged/);
  assert.ok((await player.page.evaluate(() => Object.values(localStorage))).includes(damaged));
});

test("a shared game is the same in the native tool, by its link, and pasted", async (t) => {
  const player = await (await newPlayer(t, CLIPBOARD)).open("?level=journey:12&seed=5");
  const ended = await playToTheEnd(player);
  await player.press("Share");
  const line = await eventually(() => player.page.evaluate(() => navigator.clipboard.readText()));
  const link = `${player.site.url}?replay=${ended.code}`;
  assert.ok(line.includes(ended.score.toLocaleString("en")) && line.endsWith(link), line);
  assert.deepEqual(position(tool("replay", ended.code)), position(ended));

  await player.keys("Control+v");
  assert.equal((await player.onScreen("replay")).moves_left > ended.moves_left, true);
  await player.open(link);
  await player.onScreen("replay");
  assert.deepEqual(position(await player.onScreen("result")), position(ended));
});

test("progress moves to another browser through the text box, even where copying is refused", async (t) => {
  const from = await newPlayer(t);
  await from.page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await from.open();
  await from.press("Classic");
  await playToTheEnd(from);
  await from.press("Menu");
  await from.press("Settings");
  await from.press("Export");
  const exported = await from.page.getByRole("textbox").inputValue();

  const to = await (await newPlayer(t)).open();
  await to.press("Settings");
  await to.press("Import");
  await to.page.getByRole("textbox", { name: /Paste your exported progress/ }).fill(exported);
  await to.keys("Enter");
  await to.page.getByText("Progress imported").waitFor();
  assert.deepEqual(await savedRecords(to), await savedRecords(from));
});

test("the Daily is that of the local day, and turns over at midnight", async (t) => {
  const player = await newPlayer(t, { timezoneId: "Pacific/Auckland" });
  await player.page.addInitScript(() => {
    const RealDate = Date;
    window.Date = class extends RealDate {
      constructor() {
        super(RealDate.parse("2031-03-14T23:59:00+13:00") + performance.now());
      }
    };
  });
  await player.open();
  await player.run(75, 4);
  await player.press("Daily");
  await player.press("Play");
  const state = await player.onScreen("game");
  assert.equal(state.level, "daily:2031-03-15");
  assert.deepEqual(position(state), position(tool("play", "daily:2031-03-15")));
});
