// miniquad sets every switch and attribute again for each draw. Most of a frame's WebGL calls would change nothing.

import { pointAttributes } from "./vertices.js";

/** @typedef {Record<string, Function>} Imports gl.js's */
/** @typedef {(key: number, value: number) => void} Setter */

/** Each sets one piece of the context's state, which nothing else changes. */
const PLAIN_SETTERS = [
  "glUseProgram", "glActiveTexture", "glFrontFace", "glClearColor", "glBindFramebuffer", "glViewport",
  "glBlendFunc", "glBlendEquationSeparate",
];

/**
 * @param {Setter} set
 * @returns {Setter} calls `set` only with a value that differs from that key's last
 */
function onChange(set) {
  /** @type {Map<number, number>} */
  const values = new Map();
  return (key, value) => {
    if (values.get(key) === value) return;
    values.set(key, value);
    set(key, value);
  };
}

/**
 * @param {Function} set which takes at most four numbers
 * @returns {(a: number, b?: number, c?: number, d?: number) => void}
 */
function unlessRepeated(set) {
  /** @type {(number | undefined)[]} */
  let last = [];
  return (a, b, c, d) => {
    if (a === last[0] && b === last[1] && c === last[2] && d === last[3]) return;
    last = [a, b, c, d];
    set(a, b, c, d);
  };
}

/**
 * @param {Function} setUniform @param {number} size the floats in each of its elements
 * @returns {(location: number, count: number, address: number) => void}
 */
function onNewFloats(setUniform, size) {
  /** @type {Float32Array[]} by location. Like the uniforms themselves, each starts as zeros. */
  const known = [];
  let memory = new Float32Array();
  return (location, count, address) => {
    // A view is emptied when the memory grows.
    if (memory.length === 0) memory = new Float32Array(wasm_memory.buffer);
    const first = address / Float32Array.BYTES_PER_ELEMENT;
    const last = (known[location] ??= new Float32Array(size * count));
    let isSame = true;
    for (let index = 0; index < last.length; index++) {
      isSame &&= last[index] === memory[first + index];
      last[index] = memory[first + index];
    }
    if (!isSame) setUniform(location, count, address);
  };
}

/**
 * Keeps a vertex array for each buffer, so that a frame takes one call to set up its attributes.
 * Every draw must read the game's own layout of vertices, and the same indices.
 * @param {Imports} env
 */
function keepVertexArrays(env) {
  const { glBindBuffer, glBufferData, glBufferSubData, glDeleteBuffers } = env;
  /** @type {Map<number, WebGLVertexArrayObject | null>} */
  const arrays = new Map();
  /** What miniquad has asked for. A buffer is bound only when it is written to, or goes into an array. */
  const wanted = { vertices: 0, indices: 0 };
  /** The buffer whose array is bound. */
  let source = 0;

  const unbindArray = () => {
    gl.bindVertexArray(null);
    source = 0;
  };
  const bindBuffer = (/** @type {number} */ target) => {
    // The indices' binding is part of whichever array is bound.
    if (target !== gl.ARRAY_BUFFER) unbindArray();
    glBindBuffer(target, target === gl.ARRAY_BUFFER ? wanted.vertices : wanted.indices);
  };
  /** @type {Record<string, (...parameters: number[]) => void>} */
  const replacements = {
    glBindBuffer(target, buffer) {
      if (target === gl.ARRAY_BUFFER) wanted.vertices = buffer;
      else wanted.indices = buffer;
    },
    glBufferData(target, size, address, usage) {
      bindBuffer(target);
      glBufferData(target, size, address, usage);
    },
    glBufferSubData(target, offset, size, address) {
      bindBuffer(target);
      glBufferSubData(target, offset, size, address);
    },
    glDeleteBuffers(count, address) {
      arrays.forEach((array) => gl.deleteVertexArray(array));
      arrays.clear();
      source = 0;
      glDeleteBuffers(count, address);
    },
    // miniquad calls this whenever a draw is to read another buffer than the last.
    glVertexAttribPointer() {
      if (source === wanted.vertices) return;
      source = wanted.vertices;
      const isNew = !arrays.has(source);
      if (isNew) arrays.set(source, gl.createVertexArray());
      gl.bindVertexArray(arrays.get(source) ?? null);
      if (!isNew) return;
      glBindBuffer(gl.ELEMENT_ARRAY_BUFFER, wanted.indices);
      glBindBuffer(gl.ARRAY_BUFFER, source);
      pointAttributes(gl);
    },
    glEnableVertexAttribArray() {},
    glDisableVertexAttribArray() {},
    glVertexAttribDivisor() {},
  };
  Object.assign(env, replacements);
}

/** @param {Imports} env which this changes */
export function skipRepeatedCalls(env) {
  const { glEnable, glDisable, glUniform1i } = env;
  // The game clips its own quads, so the scissor would only ever hold the whole target.
  const setSwitch = onChange((key, isOn) => key === gl.SCISSOR_TEST || (isOn ? glEnable : glDisable)(key));
  env.glScissor = () => {};
  env.glEnable = (/** @type {number} */ key) => setSwitch(key, 1);
  env.glDisable = (/** @type {number} */ key) => setSwitch(key, 0);
  env.glUniform1i = onChange(/** @type {Setter} */ (glUniform1i));
  for (const name of PLAIN_SETTERS) env[name] = unlessRepeated(env[name]);
  // The game uses one texture unit, and no draw reads a texture that it has not bound, so none need be unbound.
  const bindTexture = unlessRepeated(env.glBindTexture);
  env.glBindTexture = (/** @type {number} */ target, /** @type {number} */ id) => id && bindTexture(target, id);
  for (const size of [1, 2, 3]) env[`glUniform${size}fv`] = onNewFloats(env[`glUniform${size}fv`], size);
  // The game draws no instances, and the extension's call costs more than the plain one.
  env.glDrawElementsInstanced = env.glDrawElements;
  keepVertexArrays(env);
}
