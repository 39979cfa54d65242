// The page compiles the shaders, and hands each to miniquad, which would wait for the driver. That can take a second.
// The game's own are compiled while the wasm downloads, and a landscape's while frames go on.

import { placeAttributes } from "./vertices.js";

/** @typedef {{program: WebGLProgram, stages: Map<number, WebGLShader>, frames: number}} Compiling */

/** As `Shader` in src/paint/shaders.rs. */
const [MISSING, COMPILING, READY] = [0, 1, 2];
/** Where the browser cannot say when a landscape's shader is compiled, it is given this many frames. */
const FRAMES_TO_COMPILE = 4;

/** @type {Map<string, Compiling>} the game's own */
const early = new Map();
/** @type {Map<string, Compiling>} */
const lands = new Map();
/** @type {Record<string, string> | null} the landscapes' code. Until it comes, the game shows only their skies. */
let scenes = null;

/**
 * @param {string} file
 * @returns {Promise<Record<string, string>>} each program's code by its name
 */
async function download(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.json();
}

/**
 * @param {WebGLRenderingContext} context
 * @param {string} code
 * @returns {Compiling}
 */
function compile(context, code) {
  const program = context.createProgram();
  const stages = new Map();
  for (const type of [context.VERTEX_SHADER, context.FRAGMENT_SHADER]) {
    const stage = /** @type {WebGLShader} */ (context.createShader(type));
    context.shaderSource(stage, type === context.VERTEX_SHADER ? code.replace("\n", "\n#define VERTEX\n") : code);
    context.compileShader(stage);
    context.attachShader(program, stage);
    stages.set(type, stage);
  }
  placeAttributes(context, program);
  context.linkProgram(program);
  return { program, stages, frames: 0 };
}

/**
 * Begins to compile all that the game cannot start without.
 * @param {WebGLRenderingContext} context
 * @returns {Promise<Map<string, {program: WebGLProgram}>>}
 */
export async function fetchShaders(context) {
  for (const [name, code] of Object.entries(await download("shaders.json"))) early.set(name, compile(context, code));
  return early;
}

/** The game plays without them, so a failure is left for the next visit to mend. */
export async function fetchScenes() {
  scenes ??= await download("late-scenes.json").catch(() => null);
}

/** @param {Compiling} compiling */
function isCompiled(compiling) {
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  return parallel
    ? gl.getProgramParameter(compiling.program, parallel.COMPLETION_STATUS_KHR)
    : compiling.frames++ >= FRAMES_TO_COMPILE;
}

/**
 * Makes this the next program that miniquad sets out to make.
 * @param {Compiling} compiled
 */
function handOver({ program, stages }) {
  const standIns = {
    createShader: (/** @type {number} */ type) => stages.get(type),
    createProgram: () => program,
    shaderSource() {},
    compileShader() {},
    // Asking would wait for the driver, and a shader that was refused fails to link too.
    getShaderParameter: () => true,
    attachShader() {},
    linkProgram: () => Object.keys(standIns).forEach((name) => Reflect.deleteProperty(gl, name)),
  };
  Object.assign(gl, standIns);
}

/**
 * @param {string} name
 * @returns {number} READY once it has been handed over
 */
export function supplyShader(name) {
  if (scenes?.[name] && !lands.has(name)) lands.set(name, compile(gl, scenes[name]));
  const compiling = early.get(name) ?? lands.get(name);
  if (!compiling) return MISSING;
  if (lands.has(name) && !isCompiled(compiling)) return COMPILING;
  handOver(compiling);
  return READY;
}
