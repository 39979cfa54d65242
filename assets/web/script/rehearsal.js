// A driver finishes a shader only when it first draws with it, for that layout of vertices and that kind of target.
// While the wasm downloads the processor is idle, so each shader draws nothing once, as src/paint/renderer.rs will.

import { pointAttributes, VERTEX_BYTES } from "./vertices.js";

/** Each shader, in the order in which a player needs them, and whether it paints tiles and not the window. */
const CAST = Object.entries({
  "jewels.glsl": true, "badges.glsl": true, "shape.glsl": false, "gem.glsl": false, "scenery.glsl": false,
  "effect.glsl": false, "blockers.glsl": true,
});
/** On a quick line the game starts before much has been rehearsed, and so does not wait for what it does not need. */
const PAUSE_MS = 50;

let isOver = false;

/**
 * Draws a triangle of no size, and leaves no state that the game relies on.
 * @param {WebGLRenderingContext} gl
 * @param {WebGLProgram} program
 * @param {boolean} paintsTiles
 */
function drawNothing(gl, program, paintsTiles) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  const target = paintsTiles ? gl.createFramebuffer() : null;
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  if (target) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  else gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  const vertices = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, vertices);
  gl.bufferData(gl.ARRAY_BUFFER, 3 * VERTEX_BYTES, gl.STREAM_DRAW);
  pointAttributes(gl);
  gl.useProgram(program);
  gl.drawArrays(gl.TRIANGLES, 0, 3);

  gl.disable(gl.BLEND);
  gl.deleteBuffer(vertices);
  gl.deleteFramebuffer(target);
  gl.deleteTexture(texture);
  gl.flush();
}

/**
 * @param {WebGLRenderingContext} gl
 * @param {Map<string, {program: WebGLProgram}>} shaders
 */
export async function rehearse(gl, shaders) {
  for (const [name, paintsTiles] of CAST) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (isOver) return;
    const program = shaders.get(name)?.program;
    // The game reports a shader that was refused.
    if (program && gl.getProgramParameter(program, gl.LINK_STATUS)) drawNothing(gl, program, paintsTiles);
  }
}

/** From now on the context is the game's. */
export function endRehearsal() {
  isOver = true;
}
