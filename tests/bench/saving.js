// What playing and saving a move costs in Chromium, for a new player and for one who has played everything.

import { launchBrowser, Player } from "../browser/player.js";
import { serve } from "../browser/site.js";
import { median, nativeOutput, quantile, row, whole } from "./figures.js";

const MOVES = 200;

/**
 * @param {string[][]} entries the names and texts that storage starts with
 * @returns {Promise<{move: number, save: number}[]>} the milliseconds of each move of Zen, and of those, its save's
 */
async function timeMoves(entries) {
  const localStorage = entries.map(([name, value]) => ({ name: `gemfall/${name}`, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] };
  const player = await (await Player.create(browser, site, { blind: true, storageState })).open("?level=zen");
  const { times, saved } = await player.page.evaluate(async (count) => {
    const cell = (name) => [name[1] - 1, name.charCodeAt(0) - "a".charCodeAt(0)];
    const times = [];
    // A save begins with its own look at what is stored, the last before it writes.
    let [lookedAt, saveBegan] = [NaN, NaN];
    const { getItem, setItem } = Storage.prototype;
    Storage.prototype.getItem = function (name) {
      lookedAt = performance.now();
      return getItem.call(this, name);
    };
    Storage.prototype.setItem = function (name, text) {
      if (name === "gemfall/save.json") saveBegan = lookedAt;
      setItem.call(this, name, text);
    };
    while (times.length < count) {
      const [move] = window.__game.observe().legal;
      const began = performance.now();
      window.__game.act({ action: "swap", from: cell(move), to: cell(move.slice(2)) });
      const ended = performance.now();
      if (!(saveBegan >= began)) throw new Error("a move was not saved at once");
      times.push({ move: ended - began, save: ended - saveBegan });
      await new Promise(requestAnimationFrame);
    }
    return { times, saved: window.localStorage.getItem("gemfall/save.json") };
  }, MOVES);
  await player.context.close();
  if (player.errors.length > 0) throw new Error(player.errors.join("\n"));
  const save = JSON.parse(saved);
  const began = JSON.parse(new Map(entries).get("save.json") ?? '{"days": ""}');
  const hasMoves = Object.values(save.games).some((game) => game.moves_made >= MOVES);
  if (!hasMoves || save.days !== began.days) throw new Error("the moves were not added to the save that was given");
  return times;
}

const veteran = [...nativeOutput("print_a_veterans_storage").matchAll(/entry: (\S+) = (.*\n)/g)]
  .map(([, name, text]) => [name, text]);
const site = await serve();
const browser = await launchBrowser();
const [fresh, full] = [await timeMoves([]), await timeMoves(veteran)];
await browser.close();
site.close();

const spread = (times) => [median(times), quantile(times, 0.95)].map((ms) => `${ms.toFixed(1)} ms`).join(", ");
const kilobytes = whole(new Map(veteran).get("save.json").length / 1000);
row("Playing and saving a move: median, 95th percentile", spread(fresh.map(({ move }) => move)), "3 ms");
row(`  with everything, in a save of ${kilobytes} KB`, spread(full.map(({ move }) => move)), "3 ms");
row("  of that, the saving", spread(full.map(({ save }) => save)), "3 ms");
