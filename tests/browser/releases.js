// Publishes another release of the site, and waits for a browser to keep one.

import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, newFolder } from "./fixture.js";
import { RELEASE, SITE } from "./site.js";

export const NEXT = "0123456789ab";

/** Waits until the next visit would start `release`, with or without a network. */
export function keptOffline(player, release) {
  return eventually(() => player.page.evaluate(async (release) => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && (await (await fetch("./")).text()).includes(release);
  }, release));
}

/** Replaces all that the site serves with the same game under another release's name. */
export function publish(t, site, release) {
  const folder = newFolder(t);
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, RELEASE), join(folder, release));
  for (const path of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(RELEASE, release));
  }
  site.folder = folder;
}
