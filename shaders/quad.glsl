// Included by every shader. Each file holds both stages, and is compiled once with VERTEX defined and once without.

#if defined(VERTEX) || defined(GL_FRAGMENT_PRECISION_HIGH)
precision highp float;
#else
precision mediump float;
#endif

const float TAU = 6.2831853;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

#ifdef VERTEX
attribute vec2 position;
attribute vec2 uv;
attribute vec4 color; // 0 to 255
attribute vec4 accent; // 0 to 255
attribute vec4 params;

// Uniforms belong to this stage alone, so that their precision cannot clash.
uniform vec2 Size; // of the target, in the units of `position`
uniform float Turn; // the clock, 0 to TAU: only whole multiples of it wrap without a seam

vec4 onScreen(vec2 point) {
    return vec4((point / Size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
#endif
