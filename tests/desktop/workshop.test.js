// What the Workshop needs of a real window: drops from another program, and typing.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newFolder } from "../browser/fixture.js";
import { Program, x } from "./display.js";
import { openGame } from "./window.js";

/** Its run of three is a fault, so it opens straight in the editor. */
const draft = (name) => JSON.stringify({ name, board: ["RRR", "...", "..."] });

function namesIn(folder) {
  const path = join(folder, "levels.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).levels.map(([, level]) => level.name) : [];
}

/** Drags `text` from a GTK window onto the game, and waits until GTK is told that the drop is over. */
async function drop(t, game, type, text) {
  const script = new URL("drag_source.py", import.meta.url).pathname;
  const source = new Program(t, "/usr/bin/python3", [script, type, text], { NO_AT_BRIDGE: "1" });
  await source.until(() => source.said.includes("shown"));
  x("xdotool", "mousemove", 1150, 750, "mousedown", 1, "mousemove", 1180, 780, "mousemove", 1200, 800);
  await source.until(() => source.said.includes("began"));
  x("xdotool", ...game.moveTo({ x: 100, y: 100 }), ...game.moveTo({ x: 110, y: 110 }));
  await source.until(() => source.said.includes("accepted"));
  x("xdotool", "mouseup", 1);
  await source.until(() => source.said.includes("ended"));
  await source.kill();
}

test("a dropped file or text opens, and a name is pasted and typed, with dead keys and in Cyrillic", async (t) => {
  const folder = newFolder(t);
  const game = await openGame(t, folder, ["zen"]);
  await game.until(() => existsSync(join(folder, "save.json")));
  const path = join(folder, "Étang #1.json");
  writeFileSync(path, draft("File"));
  await drop(t, game, "text/uri-list", `${pathToFileURL(folder)}\r\n`);
  await drop(t, game, "text/uri-list", `${pathToFileURL(path)}\r\n`);
  await drop(t, game, "UTF8_STRING", draft("Text"));
  await game.until(() => namesIn(folder).length === 2);
  assert.deepEqual(namesIn(folder), ["File", "Text"]);

  await game.press("Shift_L");
  x("setxkbmap", "de,ru");
  const clipboard = new Program(t, "xclip", ["-selection", "clipboard", "-quiet", "-loops", "1"]);
  clipboard.process.stdin.end("Œuf ");
  await clipboard.until(() => clipboard.said);
  // Back from the board to the name's button. Once the paste has been fetched, the field is open.
  x("xdotool", "key", ...Array(7).fill("shift+Tab"), "Return", "ctrl+v");
  await clipboard.ended;
  const keys = "dead_acute E t dead_acute e x BackSpace space udiaeresis at Cyrillic_ZHE Cyrillic_u Home p End Return";
  x("xdotool", "key", ...keys.split(" "));
  await game.until(() => !namesIn(folder).includes("Text"));
  assert.deepEqual(namesIn(folder), ["File", "pŒuf Été ü@Жу"]);
});
