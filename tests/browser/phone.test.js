// What a phone's browser offers and threatens: the share sheet, the wake lock, and storage that may be erased.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, newPlayer, newSite, ZEN } from "./fixture.js";
import { frameRate, soundsLoaded } from "./measures.js";
import { ROOT } from "./site.js";

const EXPORT = readFileSync(join(ROOT, "tests/fixtures/release-1/export.txt"), "utf8");

/** `page` is the game's page or frame. */
const paste = (page, text) => page.evaluate((text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}, text);

test("Share opens the share sheet, or else copies, and says Copied only when the clipboard took it", async (t) => {
  const player = await newPlayer(t, { hasTouch: true });
  await player.open("?level=journey:1&seed=1");
  for (let state = await player.settle(); state.state === "playing"; state = await player.observe()) {
    await player.act(state.legal[0]);
  }
  const link = `${player.site.url}?replay=${(await player.onScreen("result")).code}`;
  /** Each of the sheet and the clipboard takes the text, fails with an error of this name, or is missing. */
  const share = async (sheet, clipboard) => {
    await player.page.evaluate(([sheet, clipboard]) => {
      window.given = [];
      const stub = (name, outcome) => async (data) => {
        if (navigator.userActivation.isActive) window.given.push([name, data.text ?? data]);
        if (outcome !== "takes") throw new DOMException("", outcome);
      };
      navigator.share = sheet && stub("sheet", sheet);
      navigator.clipboard.writeText = stub("clipboard", clipboard);
    }, [sheet, clipboard]);
    await player.press("Share");
    await player.run(0.1);
    const given = await player.page.evaluate(() => window.given);
    assert.ok(given.every(([, text]) => text.endsWith(link)), String(given));
    const isCopiedSaid = /Copied/.test(await player.heard());
    return [given.map(([name]) => name).join(), isCopiedSaid, await player.page.getByRole("dialog").isVisible()];
  };
  assert.deepEqual(await share("takes", "takes"), ["sheet", false, false]);
  assert.deepEqual(await share("AbortError", "takes"), ["sheet", false, false]);
  assert.deepEqual(await share("NotAllowedError", "takes"), ["sheet,clipboard", true, false]);
  assert.deepEqual(await share(undefined, "takes"), ["clipboard", true, false]);
  assert.deepEqual(await share(undefined, "NotAllowedError"), ["clipboard", false, true]);
});

test("untouched, it draws nothing after a minute, and lets the screen sleep after three", async (t) => {
  const player = await newPlayer(t, { hasTouch: true });
  await player.page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const locksHeld = () => player.page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await player.open();
  assert.equal(await locksHeld(), 0);
  await player.open(ZEN);
  await soundsLoaded(player);
  await player.tap("d4");
  await player.run(50, 4);
  assert.ok((await frameRate(player)) >= 25);
  await player.run(10, 4);
  await player.takeFrames();
  await player.run(114, 4);
  assert.deepEqual([(await player.takeFrames()).length, await locksHeld()], [0, 1]);
  await player.run(4, 4);
  assert.deepEqual([await frameRate(player), await locksHeld()], [0, 0]);

  await player.swipe("b1b2");
  assert.deepEqual([await frameRate(player), await locksHeld()], [60, 1]);
  for (const isHidden of [true, false]) {
    await player.setHidden(isHidden);
    assert.equal(await locksHeld(), isHidden ? 0 : 1);
  }
  await player.press("Pause");
  assert.equal(await locksHeld(), 0);
});

test("with progress to lose it asks for lasting storage, and advises once where it is at risk", async (t) => {
  const browsers = [
    { vendor: "Apple Computer, Inc.", isGranted: false, screen: "notice" },
    { vendor: "Apple Computer, Inc.", isGranted: true, screen: "title" },
    { vendor: "Google Inc.", isGranted: false, screen: "title" },
  ];
  for (const { screen, ...browser } of browsers) {
    const player = await newPlayer(t);
    await player.page.addInitScript(({ vendor, isGranted }) => {
      Object.defineProperty(navigator, "vendor", { value: vendor });
      navigator.storage.persist = async () => ((window.wasAsked = true), isGranted);
    }, browser);
    const screenOnceAsked = async () => {
      await eventually(async () => (await player.run(0.1), player.page.evaluate(() => window.wasAsked)));
      return (await player.observe()).screen;
    };
    await player.open();
    await player.run(1, 10);
    assert.equal(await player.page.evaluate(() => window.wasAsked), undefined);
    await paste(player.page, EXPORT);
    assert.equal(await screenOnceAsked(), screen, JSON.stringify(browser));
    if (screen !== "notice") continue;
    assert.match(await player.heard(), /a week[^]*Home Screen/);
    await player.reload();
    assert.equal(await screenOnceAsked(), "title");
  }
});

test("inside another site's page it advises exporting", async (t) => {
  const host = await newSite(t);
  const player = await newPlayer(t);
  host.intercept = (file, response) => {
    const page = `<link rel="icon" href="data:,"><iframe src="${player.site.url}" width="320" height="480"></iframe>`;
    return response.writeHead(200, { "Content-Type": "text/html" }).end(page);
  };
  await player.page.goto(host.url);
  player.page = player.page.frames()[1];
  await player.started();
  await paste(player.page, EXPORT);
  await eventually(async () => (await player.run(0.1), (await player.observe()).screen === "notice"));
  assert.match(await player.heard(), /another site[^]*Export/);
});
