#version 100
// The one material of everything on the board. Lengths are in half-cells: a cell spans -1 to 1.
//
// A gem's outline, shadow, colour, lustre and selection are worked out here, from a rounded box's distance
// field. Its facets never change, so `jewels.glsl` cuts them once into a tile, which this shader lights.
// Every other piece is a finished tile.
#include "quad.glsl"

varying vec4 place; // the point, then the lustre's phase in turns, then one pixel
varying vec4 tile; // its centre and scale in the atlas, then the form
varying vec4 state; // flash, selection, aura, opacity
varying vec3 deep;
varying vec3 base;
varying vec3 pale;

#ifdef VERTEX
uniform vec3 Tones[24]; // deep, base and pale for each kind, for pieces of no kind, and for silhouettes

void main() {
    int kind = 3 * int(color.x + 0.5);
    deep = Tones[kind];
    base = Tones[kind + 1];
    pale = Tones[kind + 2];
    place = vec4(uv, (1.25 * (uv.x - uv.y) - 14.0 * Turn) / TAU + color.z / 256.0, params.w);
    tile = vec4(params.xyz, color.y);
    state = vec4(accent.xyz, color.a) / 255.0;
    gl_Position = onScreen(position);
}
#else
#include "gem_outline.glsl"

uniform sampler2D Atlas;

const float BLOOM_REACH = 0.34;
const float LUSTRE = 0.08;

// The forms, in the order of `Form` in src/paint/pieces/mod.rs: a boxed gem, a gem in its kind's shape,
// a round piece that can be selected, and a picture.
const float SHAPED = 0.5;
const float ROUND = 1.5;
const float PICTURE = 2.5;

vec4 gem(vec4 cut, float outside) {
    // A smoothed triangle wave, within 1% of a sine at a third of the cost.
    float wave = abs(fract(place.z) - 0.5) * 2.0;
    wave = wave * wave * (6.0 - 4.0 * wave) - 1.0;
    float tone = 2.0 * (cut.r + wave * (0.5 * LUSTRE + 0.3 * (cut.g - 0.5)) + 0.07 * state.y);
    vec3 body = mix(mix(deep, base, saturate(tone)), pale, saturate(tone - 1.0));
    body += (1.0 - body) * cut.b;

    float cover = saturate(0.5 - outside / place.w);
    float shadow = saturate(0.55 - (outside - 0.055 * place.y) * 8.0);
    return vec4(body * cover, max(cover, shadow * shadow * 0.9));
}

void main() {
    vec2 p = place.xy;
    vec2 within = clamp(p, -TILE_REACH, TILE_REACH);
    vec4 result = texture2D(Atlas, tile.xy + within * tile.z);

    float form = tile.w;
    float outside = gemBox(p, form < SHAPED ? GEM_CORNER : GEM_HALF_SIZE);
    if (form < ROUND) {
        if (form > SHAPED) {
            vec2 beyond = abs(p - within);
            outside = FIELD_START + result.a * FIELD_SPAN + beyond.x + beyond.y;
        }
        result = gem(result, outside);
    }

    if (state.y + state.z > 0.0) {
        // A picture has no outline here, so it takes a plain halo.
        float bloom = saturate(form < PICTURE ? 1.0 - abs(outside) / BLOOM_REACH : 0.3 - outside);
        bloom *= bloom * max(1.3 * state.y, state.z);
        float behind = form < ROUND ? saturate(0.5 + outside / place.w) : 1.0 - result.a;
        result.rgb += mix(base, pale, saturate(bloom)) * bloom * behind;
        float ring = saturate((0.04 - abs(outside + 0.01)) / place.w + 0.5) * saturate(4.0 * state.y);
        result = mix(result, vec4(1.0), form < PICTURE ? ring : 0.0);
    }

    // A flash overexposes: colours burn brighter before they reach white. Shadows are black, and stay so.
    float solid = min(result.a, 6.0 * (result.r + result.g + result.b));
    vec3 burnt = max(result.rgb, min(result.rgb * (1.0 + 0.6 * state.x), result.a));
    result.rgb = burnt + max(solid - burnt, 0.0) * state.x * state.x;
    gl_FragColor = result * state.w;
}
#endif
