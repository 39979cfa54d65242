// miniquad sets every switch and attribute again for each draw. Most of a frame's WebGL calls would change nothing.

/** @typedef {Record<string, Function>} Imports gl.js's */
/** @typedef {(key: number, value: number) => void} Setter */

/** Each sets one piece of the context's state, which nothing else changes. */
const PLAIN_SETTERS = [
  "glActiveTexture", "glFrontFace", "glClearColor", "glBindFramebuffer", "glViewport", "glScissor",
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
  /** @type {Map<number, Float32Array>} */
  const known = new Map();
  return (location, count, address) => {
    const floats = new Float32Array(wasm_memory.buffer, address, size * count);
    const last = known.get(location);
    let isSame = last?.length === floats.length;
    for (let index = 0; isSame && index < floats.length; index++) isSame = floats[index] === last?.[index];
    if (isSame) return;
    known.set(location, floats.slice());
    setUniform(location, count, address);
  };
}

/**
 * Keeps a vertex array for each pair of program and buffer, so that a draw takes one call to set up its attributes.
 * Each draw must read one vertex buffer, by vertex and not by instance, and the same indices as every other.
 * @param {Imports} env
 */
function keepVertexArrays(env) {
  const original = { ...env };
  /** @type {Map<number, WebGLVertexArrayObject | null>} */
  const arrays = new Map();
  /** What miniquad has asked for. A buffer is bound only when it is written to, or goes into an array. */
  const wanted = { program: 0, vertices: 0, indices: 0, source: 0 };
  /** @type {number[][]} */
  const pointers = [];
  /** @type {Set<number>} */
  const enabled = new Set();

  const bindArray = () => {
    const key = wanted.source * 2 ** 16 + wanted.program;
    if (arrays.has(key)) return gl.bindVertexArray(arrays.get(key) ?? null);
    const array = gl.createVertexArray();
    arrays.set(key, array);
    gl.bindVertexArray(array);
    original.glBindBuffer(gl.ELEMENT_ARRAY_BUFFER, wanted.indices);
    original.glBindBuffer(gl.ARRAY_BUFFER, wanted.source);
    for (const index of enabled) {
      original.glVertexAttribPointer(...pointers[index]);
      original.glEnableVertexAttribArray(index);
    }
  };
  const bindBuffer = (/** @type {number} */ target) => {
    if (target === gl.ARRAY_BUFFER) return original.glBindBuffer(target, wanted.vertices);
    // The indices' binding is part of whichever array is bound.
    gl.bindVertexArray(null);
    original.glBindBuffer(target, wanted.indices);
  };
  const forgetArrays = () => {
    arrays.forEach((array) => gl.deleteVertexArray(array));
    arrays.clear();
  };
  /** @type {Record<string, (first: number) => void>} What is done before each of these calls. */
  const preludes = {
    glUseProgram: (program) => (wanted.program = program),
    glBufferData: bindBuffer,
    glBufferSubData: bindBuffer,
    glDrawElements: bindArray,
    glDrawElementsInstanced: bindArray,
    glDeleteBuffers: forgetArrays,
  };
  for (const [name, prelude] of Object.entries(preludes)) {
    const call = original[name];
    env[name] = (/** @type {number[]} */ ...parameters) => {
      prelude(parameters[0]);
      call(...parameters);
    };
  }
  /** @type {Record<string, (...parameters: number[]) => void>} */
  const notes = {
    glBindBuffer: (target, buffer) => (wanted[target === gl.ARRAY_BUFFER ? "vertices" : "indices"] = buffer),
    glVertexAttribPointer: (...parameters) => {
      pointers[parameters[0]] = parameters;
      wanted.source = wanted.vertices;
    },
    glEnableVertexAttribArray: (index) => enabled.add(index),
    glDisableVertexAttribArray: (index) => enabled.delete(index),
    glVertexAttribDivisor: () => {},
  };
  Object.assign(env, notes);
}

/** @param {Imports} env which this changes */
export function skipRepeatedCalls(env) {
  const { glEnable, glDisable, glUniform1i } = env;
  const setSwitch = onChange((key, isOn) => (isOn ? glEnable : glDisable)(key));
  env.glEnable = (/** @type {number} */ key) => setSwitch(key, 1);
  env.glDisable = (/** @type {number} */ key) => setSwitch(key, 0);
  env.glUniform1i = onChange(/** @type {Setter} */ (glUniform1i));
  for (const name of PLAIN_SETTERS) env[name] = unlessRepeated(env[name]);
  // The game uses one texture unit, and no draw reads a texture that it has not bound, so none need be unbound.
  const bindTexture = unlessRepeated(env.glBindTexture);
  env.glBindTexture = (/** @type {number} */ target, /** @type {number} */ id) => id && bindTexture(target, id);
  for (const size of [1, 2, 3]) env[`glUniform${size}fv`] = onNewFloats(env[`glUniform${size}fv`], size);
  keepVertexArrays(env);
}
