// miniquad sets every switch and attribute again for each draw. Half of a frame's WebGL calls would change nothing.

/** @typedef {(key: number, value: number) => void} Setter */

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
 * Attributes belong to a vertex array, of which miniquad has only one.
 * @param {Record<string, Function>} env gl.js's imports, which this changes
 */
export function skipRepeatedCalls(env) {
  for (const [on, off] of [["glEnable", "glDisable"], ["glEnableVertexAttribArray", "glDisableVertexAttribArray"]]) {
    const calls = [env[off], env[on]];
    const set = onChange((key, value) => calls[value](key));
    env[on] = (/** @type {number} */ key) => set(key, 1);
    env[off] = (/** @type {number} */ key) => set(key, 0);
  }
  env.glVertexAttribDivisor = onChange(/** @type {Setter} */ (env.glVertexAttribDivisor));
}
