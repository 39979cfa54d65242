#version 100
// Lays painted pages of the gallery on the window, tinted. With `accent.x` at 1 a page only adds light.
#include "quad.glsl"

varying vec2 place;
varying vec4 tint;

#ifdef VERTEX
void main() {
    place = uv;
    tint = vec4(color.rgb / 255.0, 1.0 - accent.x) * (color.a / 255.0);
    gl_Position = onScreen(position);
}
#else
uniform sampler2D Atlas;

void main() {
    gl_FragColor = texture2D(Atlas, place) * tint;
}
#endif
