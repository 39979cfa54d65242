// A seeded monkey in the real page, set down on each screen in turn, in two tabs and every language. SOAK_SEED gives
// another run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dice, eventually, newPlayer, position, tool } from "./fixture.js";
import { Player } from "./player.js";

const EVENTS_A_SCREEN = 20;
const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "Escape", "h", "g", "p", "u", "x"];
const SIZES = [[320, 480], [480, 320], [390, 844], [844, 390], [1280, 800], [200, 90]];
const LANGUAGES = ["de", "es", "fr", "pt-BR", "ru", "ja", "zh-Hans", "en"];
/** On the pause card. Its name depends on where the game was begun. */
const WAY_OUT = /^(?!Resume|Restart|Share|How to play|Settings)/;
const JOURNEY_WON = readFileSync(new URL("../fixtures/export-journey-won.txt", import.meta.url), "utf8");

const paste = (text) => (player) => player.page.evaluate((text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}, text);
const deal = (level) => (player) => player.call("setState", { level });
const playOut = (player) => player.page.evaluate(() => {
  const cell = (name) => [name.slice(1) - 1, name.charCodeAt(0) - 97];
  for (let move; (move = window.__game.observe().legal[0]);) {
    const [from, to] = move.match(/[a-z]\d+/g).map(cell);
    window.__game.act({ action: "swap", from, to });
  }
});

/** Each screen, and the way to it from the title: labels to press, and things to do. */
const WAYS = [
  ["title"],
  ["game", "Zen"],
  ["game", deal("blitz")],
  ["game", deal("puzzle:90")],
  ["pause", deal("depths:60"), "Pause"],
  ["map", "Depths"],
  ["ending", "Journey", "Celebrate"],
  ["intro", "Blitz"],
  ["scores", "Blitz", "Top ten"],
  ["calendar", "Daily", "Calendar"],
  ["result", deal("classic"), playOut],
  ["summary", deal("daily:2026-01-01"), playOut, "Share"],
  ["review", deal("classic"), playOut, "Review"],
  ["recent", /^Recent/],
  ["replay", paste(tool("play", "zen", "b1b2").code)],
  ["puzzles", "Puzzles"],
  ["collection", "Collection"],
  ["badge", "Collection", "Avalanche"],
  ["workshop", "Workshop"],
  ["editor", "Workshop", "New level"],
  ["share", "Workshop", "New level", "Share"],
  ["level", paste(`{"name": "Mine", "moves": 9}`)],
  ["help", "How to play"],
  ["settings", "Settings"],
  ["language", "Settings", "Language"],
];

/** What the monkey may do in this tab, each as often as it is listed. */
function eventsFor(player, roll) {
  const { page } = player;
  const pick = (list) => list[roll(list.length)];
  const anywhere = (id = 0) => ({ x: roll(page.viewportSize().width), y: roll(page.viewportSize().height), id });
  const resize = ([width, height]) => page.setViewportSize({ width, height });
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);

  const weightedEvents = [
    [20, ({ buttons }) => tap(pick(buttons) ?? anywhere())],
    [20, ({ legal }) => legal.length > 0 && player[pick(["swipe", "drag"])](pick(legal))],
    [20, () => player.keys(pick(KEYS))],
    [8, () => tap(anywhere())],
    [4, async ({ buttons }) => {
      const place = pick(buttons) ?? anywhere();
      await tap(place);
      await player.run(0.15, 20);
      await tap(place);
    }],
    [3, () => page.mouse.wheel(0, roll(2000) - 1000)],
    [3, () => resize(pick(SIZES))],
    [2, () => player.setHidden(true).then(() => player.setHidden(false))],
    [0.5, () => player.reload()],
    [6, async () => {
      const first = anywhere();
      await player.touch("touchStart", first);
      await player.touch("touchStart", first, anywhere(1));
      await player.touch("touchMove", anywhere(), anywhere(1));
      await player.touch(pick(["touchEnd", "touchCancel"]));
    }],
    [3, ({ screen }) => screen !== "title" && page.evaluate(() => new Promise((resolve) => {
      addEventListener("popstate", () => resolve(), { once: true });
      history.back();
    }))],
  ];
  return weightedEvents.flatMap(([weight, event]) => Array(2 * weight).fill(event));
}

/** Brings the tab to the front at a phone's size, and backs out of whatever it shows. */
async function goToTitle(player) {
  const { page } = player;
  await page.bringToFront();
  await page.evaluate(() => document.querySelector("dialog").close());
  await page.setViewportSize({ width: 390, height: 844 });
  await eventually(async () => {
    await player.run(0.1, 10);
    return page.locator("canvas").evaluate((canvas) => canvas.width === 390);
  });
  for (let presses = 0; ; presses++) {
    const { screen } = await player.observe();
    if (screen === "title") return;
    assert.ok(presses < 20, `there is no way back from ${screen}`);
    await (screen === "pause" ? player.press(WAY_OUT) : player.keys("Escape"));
    await player.run(1, 4);
  }
}

test("a monkey can neither crash the game nor lock its input", async (t) => {
  const first = await (await newPlayer(t, { hasTouch: true, permissions: ["clipboard-write"] })).open();
  await paste(JOURNEY_WON)(first);
  await first.until(({ notice }) => notice === "Progress imported.");
  const tabs = [first, await new Player(await first.context.newPage(), first.site, first).open()];
  const roll = dice(Number(process.env.SOAK_SEED ?? 1));
  const languages = new Set();

  for (const [index, [screen, ...way]] of WAYS.entries()) {
    const player = tabs[index % 2];
    if (index % 3 === 0) await player.open(`?lang=${LANGUAGES[(index / 3) % LANGUAGES.length]}`);
    await goToTitle(player);
    for (const step of way) await (typeof step === "function" ? step(player) : player.press(step));
    await player.onScreen(screen);
    languages.add(await player.page.evaluate(() => document.documentElement.lang));

    const events = eventsFor(player, roll);
    for (let count = 0; count < EVENTS_A_SCREEN; count++) {
      const state = await player.page.evaluate((seconds) => {
        document.querySelector("dialog").close();
        if (seconds) window.clock.run(seconds, 20);
        return window.__game.observe();
      }, [0, 0, 0.05, 0.2, 1][roll(5)]);
      await events[roll(events.length)](state);
      assert.deepEqual(tabs.flatMap((tab) => tab.errors), [], `after event ${count} from ${screen}`);
    }
  }
  assert.deepEqual([...languages].sort(), [...LANGUAGES].sort());

  for (const player of tabs) {
    await goToTitle(player);
    await player.press("Zen");
    const { moves, legal } = await player.settle();
    await player.swipe(legal[0]);
    const state = await player.settle();
    assert.equal(state.moves, moves + 1);
    assert.deepEqual(position(state), position(tool("replay", state.code)));
  }
});
