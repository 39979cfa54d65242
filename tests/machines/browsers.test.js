// The site in Firefox and in WebKit, played by the X server's own mouse.
//
// Debian has no driver that serves both, so the page is given a spy that runs what the test asks.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { newFolder, newSite, position, positionAfter, ZEN } from "../browser/fixture.js";
import { cellOf, cellsOf } from "../browser/player.js";
import { SITE } from "../browser/site.js";
import { Program, x } from "../desktop/display.js";

/** Runs in the page, before the game. A service worker leaves its POSTs alone. */
async function spy() {
  const post = (address, body) => fetch(address, { method: "POST", body, keepalive: true });
  const report = (...what) => post("fault", what.join(" "));
  console.error = report;
  window.alert = (message) => report("alert:", message);
  addEventListener("error", (event) => report(event.message ?? `${event.target.outerHTML} failed`), true);
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("pointermove", ({ clientX, clientY }) => (window.pointer = { x: clientX, y: clientY }), true);
  for (let answer = ""; ;) {
    // Leaving the page breaks the request off.
    const question = await post("spy", answer).then((response) => response.text(), () => "");
    try {
      answer = question && JSON.stringify((await window.eval(question)) ?? null);
    } catch {
      answer = "null";
    }
  }
}

/** A site whose page answers `ask(script)`, with null while it cannot. */
async function spiedSite(t) {
  const site = await newSite(t);
  const page = readFileSync(join(SITE, "index.html"), "utf8").replace("<body>", `<body><script>(${spy})()</script>`);
  let waiting;
  let asked;
  site.faults = [];
  site.intercept = async (file, response) => {
    if (file === "index.html") return response.writeHead(200, { "Content-Type": "text/html" }).end(page);
    if (file === "fault") return site.faults.push(await text(response.req)) && response.end();
    if (file !== "spy") return !existsSync(join(SITE, file)) && void site.faults.push(`asked for ${file}`);
    asked?.(JSON.parse((await text(response.req)) || "null"));
    return (waiting = response);
  };
  site.ask = (script) => new Promise((resolve) => {
    if (!waiting || waiting.writableEnded || waiting.destroyed) return resolve(null);
    asked = resolve;
    waiting.end(script);
    // A page that is being left never answers.
    setTimeout(resolve, 10_000, null).unref();
  });
  return site;
}

async function playReloadAndResume(site, browser) {
  const until = (script) => browser.until(() => site.ask(script));
  const settled = () => until("(state => !state.busy && state)(__game.observe())");
  const play = async (move) => {
    const { moves } = await settled();
    // The page knows where the pointer is, which shows where the page is.
    let shift = 0;
    const origin = await browser.until(async () => {
      const at = { x: 200 + (shift++ % 2), y: 300 };
      await site.ask("window.pointer = null");
      x("xdotool", "mousemove", at.x, at.y);
      for (let tries = 0, seen; tries < 20; tries++) {
        if ((seen = await site.ask("window.pointer"))) return { x: at.x - seen.x, y: at.y - seen.y };
      }
    });
    const moveTo = async (cell) => {
      const centre = await until(`__game.cellCenter(${cellOf(cell)})`);
      return ["mousemove", Math.round(origin.x + centre.x), Math.round(origin.y + centre.y)];
    };
    const [from, to] = cellsOf(move);
    x("xdotool", ...(await moveTo(from)), "mousedown", 1, ...(await moveTo(to)), "mouseup", 1);
    await until(`__game.observe().moves > ${moves}`);
    return position(await settled());
  };

  const afterOne = await play("b1b2");
  assert.deepEqual(afterOne, positionAfter("zen", 1, "b1b2"));
  await until("navigator.serviceWorker.controller !== null");
  site.requests.length = 0;
  await until("window.isOld = true, setTimeout(() => location.reload(), 100)");
  await until("!window.isOld && Boolean(window.__game)");
  assert.deepEqual(position(await settled()), afterOne);
  assert.deepEqual(await play(afterOne.legal[0]), positionAfter("zen", 1, "b1b2", afterOne.legal[0]));

  const colours = await until(`new Promise((resolve) => {
    dispatchEvent(new Event("resize"));
    requestAnimationFrame(() => {
      const pixels = new Uint8Array(4 * canvas.width);
      gl.readPixels(0, canvas.height >> 1, canvas.width, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      resolve(new Set(new Uint32Array(pixels.buffer)).size);
    });
  })`);
  assert.ok(colours > 50, `a row across the board has only ${colours} colours`);
  assert.deepEqual(await until("[gl.getError()]"), [0]);
  assert.deepEqual(site.faults, []);
  assert.deepEqual(site.requests.filter((file) => /\.(html|wasm)$/.test(file)), [], "the reload was from the cache");
}

test("WebKit plays a move, reloads and resumes, with no alert or error", async (t) => {
  const site = await spiedSite(t);
  const program = readdirSync("/usr/lib")
    .flatMap((folder) => ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`))
    .find(existsSync);
  const flags = ["--geometry=480x560", "--enable-write-console-messages-to-stdout=true"];
  const browser = new Program(t, program, [...flags, site.url + ZEN], { NO_AT_BRIDGE: "1" });
  await playReloadAndResume(site, browser);
  assert.doesNotMatch(browser.said.replace(/.*\/spy\b.*/g, ""), /CONSOLE.* ERROR/);
});

test("Firefox plays a move, reloads and resumes, with no alert or error", async (t) => {
  const site = await spiedSite(t);
  // Whatever Firefox asks of its makers goes to a proxy that hangs up.
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => proxy.close());
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxy.address().port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxy.address().port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "browser.aboutwelcome.enabled": false,
    "browser.preonboarding.enabled": false,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": false,
    "termsofuse.bypassNotification": true,
    "webgl.force-enabled": true,
  };
  const profile = newFolder(t);
  const lines = Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const flags = ["--no-remote", "--profile", profile, "--width", "500", "--height", "600"];
  const browser = new Program(t, "firefox-esr", [...flags, site.url + ZEN], { MOZ_CRASHREPORTER_DISABLE: "1" });
  try {
    await playReloadAndResume(site, browser);
  } finally {
    // Before its profile is removed.
    await browser.kill();
  }
});
