// The one layout of vertices that all the game's shaders share: `Vertex` in src/paint/batch.rs.

/** @type {[name: string, size: number, type: "FLOAT" | "UNSIGNED_BYTE", offset: number][]} */
const ATTRIBUTES = [
  ["position", 2, "FLOAT", 0], ["uv", 2, "FLOAT", 8], ["color", 4, "UNSIGNED_BYTE", 16],
  ["accent", 4, "UNSIGNED_BYTE", 20], ["params", 4, "FLOAT", 24],
];
export const VERTEX_BYTES = 40;

/**
 * Gives each attribute the same place in every program, so that one vertex array serves them all.
 * @param {WebGLRenderingContext} context
 * @param {WebGLProgram} program before it is linked
 */
export function placeAttributes(context, program) {
  ATTRIBUTES.forEach(([name], place) => context.bindAttribLocation(program, place, name));
}

/**
 * Makes the vertex array that is bound read the buffer that is bound.
 * @param {WebGLRenderingContext} context
 */
export function pointAttributes(context) {
  ATTRIBUTES.forEach(([, size, type, offset], place) => {
    context.vertexAttribPointer(place, size, context[type], false, VERTEX_BYTES, offset);
    context.enableVertexAttribArray(place);
  });
}
