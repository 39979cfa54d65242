// The size of dist/gemfall.apk, if `./build.sh android` has made one.

import { existsSync, readFileSync } from "node:fs";
import { row } from "./figures.js";

const APK = new URL("../../dist/gemfall.apk", import.meta.url);

if (existsSync(APK)) {
  const bytes = readFileSync(APK);
  // A zip file has its entries' names as they are.
  const abis = new Set(bytes.toString("latin1").match(/lib\/[\w-]+\/lib\w+\.so/g)).size;
  row("APK, for each ABI", `${(bytes.length / abis / 1e6).toFixed(2)} MB, with ${abis} in all`, "3 MB");
} else {
  row("APK, for each ABI", "not built", "3 MB");
}
