// Included by the shaders that paint tiles of the atlas: their vertex stage, and brushes made of distance fields.
// Lengths are in half-cells with y down. A field is a vec3: the way out of a shape, then the distance from it.
#include "quad.glsl"

varying vec4 place; // the point, one texel, and the tile's number

#ifdef VERTEX
void main() {
    place = vec4(uv, params.xy);
    gl_Position = vec4(2.0 * position / Size - 1.0, 0.0, 1.0);
}
#else
#include <tiles>

const vec2 LAMP = vec2(-0.55, -0.835);
const vec3 WHITE = vec3(1.0);
const vec3 INK = vec3(0.07, 0.02, 0.16);

// The picture so far, premultiplied.
vec4 picture = vec4(0.0);

float tileNumber() {
    return floor(place.w + 0.5);
}

float hash(vec2 seed) {
    return fract(sin(dot(seed, vec2(12.9898, 78.233))) * 437.585);
}

// Like smoothstep, from 1 at `from` to 0 at `to`.
float fall(float from, float to, float x) {
    return 1.0 - smoothstep(from, to, x);
}

vec2 heading(float angle) {
    return vec2(cos(angle), sin(angle));
}

// `p` in axes whose x runs along the unit vector `axis`.
vec2 along(vec2 axis, vec2 p) {
    return vec2(dot(p, axis), axis.x * p.y - axis.y * p.x);
}

// The nearest of `count` even directions, one of which is `first`.
vec2 spoke(vec2 p, float count, float first) {
    float sector = TAU / count;
    return heading(first + sector * floor((atan(p.y, p.x + 1e-6) - first) / sector + 0.5));
}

vec3 disc(vec2 p, float radius) {
    float reach = length(p) + 1e-5;
    return vec3(p / reach, reach - radius);
}

vec3 rod(vec2 p, vec2 from, vec2 to, float radius) {
    vec2 span = to - from;
    return disc(p - from - span * saturate(dot(p - from, span) / dot(span, span)), radius);
}

vec3 box(vec2 p, vec2 halfSize, float corner) {
    vec2 q = abs(p) - halfSize + corner;
    float most = max(q.x, q.y);
    vec3 field = most > 0.0 ? disc(max(q, 0.0), corner) : vec3(step(q.yx, q), most - corner);
    return vec3(field.xy * sign(p), field.z);
}

// A band of `halfWidth` round an outline.
vec3 hollow(vec3 field, float halfWidth) {
    return vec3(field.xy * sign(field.z), abs(field.z) - halfWidth);
}

vec3 join(vec3 a, vec3 b) {
    return a.z < b.z ? a : b;
}

vec3 melt(vec3 a, vec3 b, float fillet) {
    float share = saturate(0.5 + 0.5 * (b.z - a.z) / fillet);
    return mix(b, a, share) - vec3(0.0, 0.0, fillet * share * (1.0 - share));
}

float cover(float outside) {
    return saturate(0.5 - outside / (1.3 * place.z));
}

void wash(vec3 color, float alpha) {
    picture = mix(picture, vec4(color, 1.0), alpha);
}

void fill(float outside, vec3 color) {
    wash(color, cover(outside));
}

// A soft shadow, longer where the outline faces down.
void shadow(vec3 field, float reach, float strength) {
    wash(vec3(0.0), strength * fall(-0.5 * reach, reach, field.z - 0.45 * reach * field.y));
}

// From `dark` at -1 through `middle` to `light` at 1.
vec3 ramp(vec3 dark, vec3 middle, vec3 light, float lit) {
    return mix(middle, lit < 0.0 ? dark : light, saturate(abs(lit)));
}

// How much light a rounded edge of `width` catches, -1 to 1.
float bevel(vec3 field, float width) {
    return dot(field.xy, LAMP) * saturate(1.0 + field.z / width);
}

// Polished metal: a bright streak toward the lamp, and light thrown back at the far edge.
float polish(vec3 field, float width) {
    float lit = bevel(field, width);
    return 0.75 * lit + 0.75 * fall(0.0, 0.3, abs(lit - 0.5)) + 0.5 * smoothstep(0.65, 1.0, -lit);
}

vec3 gold(float lit) {
    return ramp(vec3(0.8, 0.36, 0.02), vec3(1.0, 0.76, 0.12), vec3(1.0, 0.98, 0.72), lit);
}

vec3 steel(float lit) {
    return ramp(vec3(0.26, 0.28, 0.45), vec3(0.66, 0.71, 0.84), WHITE, lit);
}
#endif
