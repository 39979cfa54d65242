// The packed game's sound, as a real sound server plays it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { layoutAt, newFolder, ZEN } from "../browser/fixture.js";
import { openGame, SIZE, ZEN_ARGUMENTS } from "../desktop/window.js";
import { SoundServer } from "./sound-server.js";

/** At the first volumes the music's peaks add up to 0.07, and a match's chime is over twice that. */
const AUDIBLE = 0.01;
const ABOVE_THE_MUSIC = 0.1;

test("it plays its music and effects, on a device that comes late, is unplugged, or whose server dies", async (t) => {
  const server = new SoundServer();
  t.after(() => server.remove());
  const folder = newFolder(t);
  const layout = await layoutAt(t, ...SIZE, ZEN);
  await server.start();
  await server.stop();
  const game = await openGame(t, folder, ZEN_ARGUMENTS, { env: server.env });
  await game.until(() => game.said);

  const playMove = async () => {
    const [move] = (await layout.settle()).legal;
    await game.play(folder, () => game.drag(layout, move));
    await layout.act(move);
  };
  const assertHeardOn = async (sink) => {
    const recording = server.record(sink);
    await game.until(() => recording.peak > AUDIBLE);
    // A busy machine may lose any one buffer.
    await game.until(async () => recording.peak > ABOVE_THE_MUSIC || void (await playMove()));
    assert.ok(recording.peak < 0.99, `${sink} clipped`);
  };
  await server.start();
  await assertHeardOn("speakers");

  server.pactl("load-module", "module-null-sink", "sink_name=headphones", "rate=44100");
  server.pactl("unload-module", server.pactl("list", "short", "modules").match(/^(\d+).*speakers/m)[1]);
  await assertHeardOn("headphones");

  await server.stop();
  await server.start();
  await assertHeardOn("speakers");
  assert.equal(game.said, "gemfall: no sound device; playing without sound\n");
});
