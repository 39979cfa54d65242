// Starts the game, or says why it cannot.

import { imports, reducedMotion } from "./bridge.js";
import { drawFrame, fitCanvas, followSize, send, wake } from "./frames.js";
import { element, inGame } from "./game.js";
import { forgetLanguage, listenForBack } from "./history.js";
import { listenForInput } from "./input.js";
import { fetchLikelyLanguage, listenForLanguages } from "./languages.js";
import { fetchLateCode, linkLateCode, withPlaceholders } from "./late.js";
import { endRehearsal, rehearse } from "./rehearsal.js";
import { offerScripting } from "./scripting.js";
import { fetchScenes, fetchShaders } from "./shaders.js";
import { keepOffline, openWaitingText } from "./updates.js";
import { skipRepeatedCalls } from "./webgl.js";

/** A context that is lost again this soon after a reload will only be lost a third time. */
const RELOAD_LOOP_MS = 3000;
const LAST_RELOAD = "gemfall/context-lost";
/** gl.js takes the context that is made first. The game draws every pixel and smooths its own edges. */
const CONTEXT = { alpha: false, antialias: false, depth: false, stencil: false };
/** Those that miniquad cannot draw without. */
const EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];

/** @returns {Promise<GameExports>} */
async function download() {
  register_plugins(plugins);
  Object.assign(importObject.env, imports);
  skipRepeatedCalls(importObject.env);
  const response = await fetch(new URL("gemfall.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Only a correctly labelled download can be compiled while it arrives.
  const { instance } = response.headers.get("Content-Type") === "application/wasm"
    ? await WebAssembly.instantiateStreaming(response, withPlaceholders(importObject))
    : await WebAssembly.instantiate(await response.arrayBuffer(), withPlaceholders(importObject));
  return /** @type {any} */ (instance.exports);
}

/** Every move is saved as it is made, so a reload loses nothing. */
function reloadForContext() {
  try {
    const lastMs = Number(sessionStorage.getItem(LAST_RELOAD));
    if (Math.abs(Date.now() - lastMs) < RELOAD_LOOP_MS) return showFailure("graphics");
    sessionStorage.setItem(LAST_RELOAD, String(Date.now()));
  } catch {
    // Where storage is blocked, one loss cannot be told from a series.
  }
  location.reload();
}

function onContextLost() {
  if (document.hidden) document.addEventListener("visibilitychange", reloadForContext, { once: true });
  else reloadForContext();
}

function followPage() {
  canvas.addEventListener("webglcontextlost", onContextLost);
  const followSight = () => send((game) => (document.hidden ? game.gemfall_hide() : game.gemfall_show()));
  document.addEventListener("visibilitychange", followSight);
  // Two windows side by side are both in sight all the time.
  addEventListener("focus", followSight);
  reducedMotion.addEventListener("change", ({ matches }) => {
    send((game) => game.gemfall_prefer_reduced_motion(matches));
  });
}

async function start() {
  if (typeof importObject === "undefined") return showFailure("download");
  if (typeof WebAssembly === "undefined") return showFailure("browser");
  const context = /** @type {WebGLRenderingContext | null} */ (canvas.getContext("webgl", CONTEXT));
  if (!context || !EXTENSIONS.every((name) => context.getExtension(name))) return showFailure("webgl");
  // gl.js raises alerts, even for extensions that the game never uses. The page has messages of its own.
  window.alert = console.warn;
  const awaitLanguage = fetchLikelyLanguage();
  try {
    const compiling = fetchShaders(context).then((shaders) => void rehearse(context, shaders));
    [wasm_exports] = await Promise.all([download(), compiling]);
  } catch (error) {
    console.error(error);
    return showFailure("download");
  }
  wasm_memory = wasm_exports.memory;
  // From the offline copy they cost no wait, and not every browser can read that copy in mid-call.
  if (navigator.serviceWorker?.controller) await Promise.all([fetchScenes(), fetchLateCode()]);
  await awaitLanguage();
  endRehearsal();
  inGame((game) => {
    fitCanvas(game);
    game.main();
  });
  drawFrame(performance.now());
  if (!inGame(() => true)) return;

  element("cover").className = "lifted";
  offerScripting();
  listenForInput();
  listenForBack();
  listenForLanguages();
  forgetLanguage();
  followSize();
  followPage();
  openWaitingText();
  fetchScenes().then(wake);
  linkLateCode();
  // Asking last, the worker gets those two through the browser's cache.
  keepOffline();
}

await start();
