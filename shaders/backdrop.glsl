#version 100
// The living background. It is smooth, so it is worked out at the corners of a coarse grid, and pixels only dither.
#include "quad.glsl"

varying vec3 shade;

#ifdef VERTEX
uniform vec3 Colors[5]; // top, bottom and three glows

float glow(vec2 home, float angle, float radius) {
    vec2 offset = (position - home - 0.11 * vec2(cos(angle), sin(angle))) * Size / sqrt(Size.x * Size.y);
    return exp(-dot(offset, offset) / (radius * radius));
}

void main() {
    float wave = 0.07 * sin(position.x * 4.0 + 6.0 * Turn) + 0.035 * sin(position.x * 7.0 - 9.0 * Turn);
    shade = mix(Colors[0], Colors[1], smoothstep(0.05, 0.95, position.y + wave));
    shade += 0.62 * Colors[2] * glow(vec2(0.1, 0.1), 4.0 * Turn + 3.0, 0.4);
    shade += 0.5 * Colors[3] * glow(vec2(0.92, 0.42), 1.0 - 3.0 * Turn, 0.42);
    shade += 0.62 * Colors[4] * glow(vec2(0.3, 0.98), 5.0 * Turn, 0.44);
    vec2 fromCenter = position - 0.5;
    shade *= 1.0 - 0.85 * dot(fromCenter, fromCenter);
    gl_Position = onScreen(position * Size);
}
#else
void main() {
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    gl_FragColor = vec4(shade + dither * (1.5 / 255.0), 1.0);
}
#endif
