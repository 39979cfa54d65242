// Languages in the page: which one is spoken, how it arrives, and what happens when it cannot.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, newPlayer, newSite, position, positionAfter, ZEN } from "./fixture.js";
import { ALL_FILES, gzippedBytes, RELEASE, SITE } from "./site.js";
import { keptOffline, NEXT, publish } from "./releases.js";

const MESSAGES = JSON.parse(readFileSync(join(SITE, "index.html"), "utf8").match(/^\{"en":.*/m)[0]);

const isPack = (file) => file.includes("/pack-");
const packsFetched = (site) => site.requests.filter(isPack).map((file) => file.match(/pack-(.*)\.bin/)[1]);
const pageLanguage = (player) => player.page.evaluate(() => document.documentElement.lang);
const speaks = (player, tag) => eventually(async () => (await pageLanguage(player)) === tag);
const textOf = async (player, label) => (await player.observe()).buttons.find((button) => button.label === label).text;

test("a language is at most 120 KB gzipped, and Japanese and Chinese 300 KB", (t) => {
  const names = [...Object.keys(MESSAGES).filter((tag) => tag !== "en"), "letters"];
  assert.equal(names.length, 8);
  assert.equal(ALL_FILES.filter(isPack).length, names.length);
  for (const name of names) {
    const bytes = gzippedBytes([`${RELEASE}/pack-${name}.bin`]);
    t.diagnostic(`${name}: ${bytes} bytes`);
    assert.ok(bytes <= (["ja", "zh-Hans"].includes(name) ? 300_000 : 120_000), `${name}: ${bytes} bytes`);
  }
});

test("a German browser fetches German beside the game, and is never shown English", async (t) => {
  const site = await newSite(t);
  const player = await newPlayer(t, { site, locale: "de-AT" });
  site.intercept = (file) => file.endsWith("gemfall.wasm") && eventually(async () => {
    return packsFetched(site).length > 0 && (await player.page.getByText(MESSAGES.de.loading).isVisible());
  }).then(() => false);
  await player.open();
  const heard = await player.heard();
  assert.ok(heard.includes(await textOf(player, "Journey")) && !heard.includes("Journey"), heard);
  assert.equal(await player.page.locator("#keys").textContent(), MESSAGES.de.keys);
  assert.notEqual(MESSAGES.de.keys, MESSAGES.en.keys);
  assert.deepEqual(packsFetched(site), ["de"]);
});

test("Japanese, once chosen, plays with the network off, also after an update", async (t) => {
  const site = await newSite(t);
  const player = await (await newPlayer(t, { site, serviceWorkers: "allow" })).open("?lang=ja");
  assert.equal(player.page.url(), site.url, "a reload must not undo a later choice");
  await keptOffline(player, RELEASE);
  publish(t, site, NEXT);
  await player.reload();
  await keptOffline(player, NEXT);
  assert.deepEqual(site.requests.filter(isPack), [RELEASE, NEXT].map((release) => `${release}/pack-ja.bin`));

  await (await player.context.newCDPSession(player.page)).send("Network.clearBrowserCache");
  site.close();
  await player.context.setOffline(true);
  await player.open(ZEN);
  await player.settle();
  await player.heard();
  await player.drag("b1b2");
  assert.deepEqual(position(await player.settle()), positionAfter("zen", 1, "b1b2"));
  assert.match(await player.heard(), /\p{Script=Hiragana}|\p{Script=Han}/u);
  assert.doesNotMatch(await textOf(player, "Pause"), /[a-z]/);
  assert.equal(await pageLanguage(player), "ja");
});

test("a language that cannot be fetched leaves English, and only a player who chose it is told", async (t) => {
  const site = await newSite(t);
  site.intercept = (file, response) => isPack(file) && response.end("<html>Log in to this network</html>");
  const player = await (await newPlayer(t, { site, locale: "ru", expectsErrors: true })).open();
  await speaks(player, "en");
  await eventually(() => packsFetched(site).length === 4);
  assert.equal((await player.observe()).notice, null);
  for (const label of ["Settings", "Language", "Français"]) await player.press(label);
  await eventually(async () => /Français could not be downloaded/.test((await player.observe()).notice));
  assert.equal(await textOf(player, "Close"), "Close");

  site.intercept = () => false;
  await player.press("Français");
  await speaks(player, "fr");
  assert.equal(await textOf(player, "Close"), "Fermer");
});

test("the rarer letters are fetched when a level's name needs them, and a wrong language is refused", async (t) => {
  const site = await newSite(t);
  const player = await (await newPlayer(t, { site })).open("?lang=xx");
  assert.match((await player.onScreen("notice")).notice, /xx.*en, de, es, fr, pt-BR, ru, ja, zh-Hans/);
  await player.run(1);
  assert.deepEqual(packsFetched(site), []);
  await player.call("setState", { level: { name: "Łódź Привет", board: Array(6).fill(". . . . . .") }, seed: 1 });
  await player.run(1);
  await eventually(() => packsFetched(site).length > 0);
  await player.run(1);
  assert.deepEqual(packsFetched(site), ["letters"]);
});
