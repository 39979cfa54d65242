#version 100
// Panels, lines, the tray and text: a colour, cut by two ramps of one distance.
// The distance is the length of `uv`, or a channel of the glyph atlas at `uv` when `accent.x` is 1 to 4.
// As `accent.y` goes from 0 to 255, the colour turns from paint that covers to light that adds.
#include "quad.glsl"

varying vec4 place;
varying vec4 paint;
varying vec4 ramps; // slope and offset of the outer edge, then of the inner one

#ifdef VERTEX
void main() {
    place = vec4(uv, accent.x, 1.0 - accent.y / 255.0);
    paint = color / 255.0;
    ramps = params;
    gl_Position = onScreen(position);
}
#else
uniform sampler2D Atlas;

void main() {
    float measure = length(max(place.xy, 0.0));
    if (place.z > 0.5) {
        vec4 pages = texture2D(Atlas, place.xy);
        measure = place.z < 2.5 ? (place.z < 1.5 ? pages.r : pages.g) : (place.z < 3.5 ? pages.b : pages.a);
    }
    vec2 edges = clamp(measure * ramps.xz + ramps.yw, 0.0, 1.0);
    float cover = edges.x * edges.y;
    gl_FragColor = vec4(paint.rgb, place.w) * (paint.a * cover * cover * (3.0 - 2.0 * cover));
}
#endif
