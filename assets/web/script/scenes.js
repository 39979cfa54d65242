// The landscapes' shaders, which arrive after the first frame. Until then the game shows only their skies.

let hasCome = false;
/** @type {string | null} */
let untaken = null;

/** The game plays without them, so a failure is left for the next visit to mend. */
export async function fetchScenes() {
  if (hasCome) return;
  const download = fetch(new URL("late-scenes.txt", import.meta.url));
  untaken = await download.then((response) => (response.ok ? response.text() : null)).catch(() => null);
  hasCome = untaken !== null;
}

/** @returns {string | null} */
export function takeNewScenes() {
  const bundle = untaken;
  untaken = null;
  return bundle;
}

/** Where the browser cannot say when a shader is compiled, it is given this many frames. */
const FRAMES_TO_COMPILE = 4;

/** @type {{program: WebGLProgram, shaders: Map<number, WebGLShader | null>, frames: number} | undefined} */
let compiling;
/** The functions of `gl` that hand miniquad that program when it sets out to make its own. */
const standIns = {
  createShader: (/** @type {number} */ type) => compiling?.shaders.get(type),
  createProgram: () => compiling?.program,
  shaderSource() {},
  compileShader() {},
  // Asking would wait for the driver, and a shader that was refused fails to link too.
  getShaderParameter: () => true,
  attachShader() {},
  linkProgram: () => Object.keys(standIns).forEach((name) => Reflect.deleteProperty(gl, name)),
};

/**
 * Begins a landscape's shader. miniquad would wait for it, which can take a driver a second.
 * @param {string} vertex
 * @param {string} fragment
 */
export function compile(vertex, fragment) {
  const program = gl.createProgram();
  const shaders = new Map();
  for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? vertex : fragment);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    shaders.set(type, shader);
  }
  gl.linkProgram(program);
  compiling = { program, shaders, frames: 0 };
}

/** Asked once a frame. Once it is true, the next program that miniquad makes is that one. */
export function isCompiled() {
  if (!compiling) return true;
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  const isDone = parallel
    ? gl.getProgramParameter(compiling.program, parallel.COMPLETION_STATUS_KHR)
    : compiling.frames++ >= FRAMES_TO_COMPILE;
  if (isDone) Object.assign(gl, standIns);
  return isDone;
}
