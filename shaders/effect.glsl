#version 100
// Sparks, light and debris. A glow leaves alpha at zero, so it only adds; debris covers.
// `uv` spans -1 to 1, and `accent.x` is the form: 0 light, 1 spark, 2 chip, 3 leaf, 4 confetti.
#include "quad.glsl"

varying vec3 place;
varying vec4 paint;
varying vec4 look; // light: the strength of its white core. Debris: one pixel, a spare, and the way to the lamp.

#ifdef VERTEX
void main() {
    place = vec3(uv, accent.x);
    paint = color / 255.0;
    look = params;
    gl_Position = onScreen(position);
}
#else
vec4 light(vec2 p, float form) {
    float halo = saturate(1.0 - dot(p, p));
    halo *= halo * halo;
    float core = halo * halo;
    core *= core;
    if (form > 0.5) {
        // Four concave points.
        vec2 roots = sqrt(abs(p));
        float star = saturate((1.12 - roots.x - roots.y) * 5.0) * saturate(8.0 * (1.0 - dot(p, p)));
        halo = max(star, 0.3 * halo + 0.4 * core);
        core = star * core;
    }
    // Hot light partly covers what is beneath, or it would lose its colour over bright gems.
    return vec4(paint.rgb * halo + core * core * look.x, 0.6 * look.x * halo);
}

vec4 debris(vec2 p, float form) {
    vec2 q = abs(p);
    // How far outside the outline, and which way this facet leans.
    float outside = max(q.x, q.y) - 0.9;
    vec2 lean = vec2(0.6, 0.2 * p.y);
    if (form < 2.5) {
        vec2 fromPeak = vec2(p.x - 0.25 * p.y, p.y + 0.3);
        outside = abs(fromPeak.x) + max(0.8 * fromPeak.y, -1.5 * fromPeak.y) - 0.9;
        lean = 0.7 * sign(fromPeak);
    } else if (form < 3.5) {
        outside = q.x + p.y * p.y - 0.9;
        lean = vec2(0.5 * sign(p.x), 0.3 * p.y);
    }
    float lit = dot(lean, look.zw);
    vec3 shade = mix(paint.rgb, lit > 0.0 ? vec3(1.0) : paint.rgb * paint.rgb * 0.5, abs(lit) * 0.7);
    return vec4(shade, 1.0) * saturate(0.5 - outside / look.x);
}

void main() {
    gl_FragColor = paint.a * (place.z < 1.5 ? light(place.xy, place.z) : debris(place.xy, place.z));
}
#endif
