// What can be read from the APK without running it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder } from "../browser/fixture.js";
import { ROOT } from "../browser/site.js";
import { methodsOf } from "./dex.js";

const APK = join(ROOT, "dist/gemfall.apk");

const run = (program, ...parameters) => execFileSync(program, parameters, { encoding: "utf8", stdio: "pipe" });
const sdk = (tool, ...parameters) => run(join(process.env.BUILD_TOOLS, tool), ...parameters);

function unpack(t) {
  const folder = newFolder(t);
  run("unzip", "-q", APK, "-d", folder);
  const libraries = readdirSync(join(folder, "lib")).map((abi) => join(folder, "lib", abi, "libgemfall.so"));
  return { libraries, methods: methodsOf(readFileSync(join(folder, "classes.dex"))) };
}

test("it is signed and aligned", () => {
  assert.match(sdk("apksigner", "verify", "--verbose", APK), /v2 scheme.*: true/);
  sdk("zipalign", "-c", "-P", "16", "4", APK);
});

test("it runs from API 24, targets 36, has an adaptive icon and asks for no permission", () => {
  const badging = sdk("aapt2", "dump", "badging", APK);
  assert.match(badging, /^(minS|s)dkVersion:'24'$/m);
  assert.match(badging, /^targetSdkVersion:'36'$/m);
  assert.match(badging, /^launchable-activity: name='app\.gemfall\.GameActivity'/m);
  assert.match(badging, /^application-icon-\d+:'res\/mipmap-anydpi-v26\/icon\.xml'$/m);
  assert.match(badging, /^native-code:.*'arm64-v8a'/m);
  assert.doesNotMatch(badging, /permission|debuggable/);
});

test("it asks for OpenGL ES 3, takes shared text, and no change of configuration recreates it", () => {
  assert.match(sdk("aapt2", "dump", "badging", APK), /uses-gl-es: '0x30000'/);
  const manifest = sdk("aapt2", "dump", "xmltree", "--file", "AndroidManifest.xml", APK);
  assert.match(manifest, /"android\.intent\.action\.SEND"[^]*"text\/plain"/);
  const [, changes] = manifest.match(/configChanges\(\w+\)=@(\w+)/);
  assert.match(sdk("aapt2", "dump", "resources", APK), new RegExp(`resource ${changes} .*\\n.* 0xffffffff`));
});

test("it is at most 3 MB an ABI, and its libraries are laid out for 16 KB pages", (t) => {
  const { libraries } = unpack(t);
  t.diagnostic(`${statSync(APK).size} bytes`);
  assert.ok(statSync(APK).size <= 3_000_000 * libraries.length, `${statSync(APK).size} bytes`);
  for (const library of libraries) {
    const alignments = run("readelf", "-lW", library).match(/^ *LOAD .*/gm).map((line) => line.split(" ").at(-1));
    assert.deepEqual([...new Set(alignments)], ["0x4000"]);
  }
});

test("the libraries export exactly the native methods of the dex", (t) => {
  const { libraries, methods } = unpack(t);
  const mangle = ({ owner, name }) => `Java/${owner.slice(1, -1)}/${name}`.replaceAll("_", "_1").replaceAll("/", "_");
  const wanted = methods.filter((method) => method.isNative).map(mangle).sort();
  assert.ok(wanted.includes("Java_app_gemfall_Screen_changed"));
  for (const library of libraries) {
    assert.deepEqual(run("readelf", "--dyn-syms", "-W", library).match(/\bJava_\w+/g).sort(), wanted);
  }
});

test("the activity has every method that the library calls", (t) => {
  const defined = unpack(t).methods
    .filter(({ owner }) => /^Lapp\/gemfall\/(Game|Main)Activity;$/.test(owner))
    .map(({ name, signature }) => name + signature);
  const source = readFileSync(join(ROOT, "src/platform/android/activity.rs"), "utf8");
  const signatures = { ask_for_text: "()Ljava/lang/String;", give_text: "(Ljava/lang/String;)V" };
  const called = [...source.matchAll(/(\w+)\(c"(\w+)"(?:, c"(.*?)")?/g)]
    .map(([, caller, name, signature = signatures[caller]]) => name + signature);
  assert.equal(called.length, 11);
  assert.deepEqual(called.filter((method) => !defined.includes(method)), []);
});
