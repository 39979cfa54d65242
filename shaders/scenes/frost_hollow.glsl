#version 100
// A timber lodge by a frozen lake. Its windows light, then the lanterns and the great fir, then the aurora.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x1d3f74), RIM = RGB(0x74a8dc), DARK = RGB(0x071230);
const float WATERLINE = -0.07;
const vec3 SNOW = RGB(0xdcefff), SNOW_SHADE = RGB(0x6c94d4), FIR = RGB(0x1a5a74), FIR_SHADE = RGB(0x0b2850);
const vec3 TIMBER = RGB(0x7a4a44), ICE = RGB(0x78d0ff);

void aurora(vec2 p) {
    for (float curtain = 0.0; curtain < 3.0; curtain++) {
        float along = p.x + 0.2 * p.y + 3.1 * curtain;
        float hem = 0.92 + 0.3 * curtain + 0.1 * sin(0.6 * p.x);
        hem += 0.17 * sin(1.9 * along + curtain) + 0.06 * sin(4.7 * along);
        float above = p.y - hem;
        float folds = 0.55 * noise(along * 14.0) + 0.3 * noise(along * 47.0) + 0.3;
        float light = ramp(-0.03, 0.02, above) * exp(-abs(above) * (12.0 - 7.0 * folds)) * folds;
        light *= ramp(0.0, 0.9, noise(1.3 * along + 2.0)) * (0.25 + 1.1 * awake(3.0)) / (1.0 + 0.4 * curtain);
        lamp += light * mix(vec3(0.05, 1.5, 0.7), vec3(0.9 + awake(4.0), 0.2, 1.5), ramp(0.02, 0.4, above));
    }
}

void far(vec2 p) {
    sky(p, RGB(0x7cc4e0), RGB(0x2c6aac), RGB(0x14286c), RGB(0x0a1040));
    stars(p, ramp(0.4, 1.2, p.y));
    aurora(p);
    vec2 moon = p - vec2(-0.62, 1.08);
    halo(moon, 0.42, vec3(0.35, 0.55, 0.8));
    fill(disc(moon, 0.105), mix(RGB(0xf4fbff), RGB(0xd0e4fc), ramp(0.45, 0.7, noise(moon * 19.0))));
    range(p - vec2(0.0, 0.1), vec2(1.0, 1.0), RGB(0x5888c8), RGB(0x2c4c9c), RGB(0x64a4d4), 0.5);
    range(p, vec2(0.72, 0.56), RGB(0x3868a8), RGB(0x1e3c80), RGB(0x4c88c0), 0.56);
    forest(p - vec2(0.0, 0.06 + 0.1 * rolling(p.x)), 0.17, RGB(0x3470a4), RGB(0x265690));
    fill(p.y - 0.06 - 0.1 * rolling(p.x), RGB(0x265690));
    mist(p, 0.03, 0.1, RGB(0x8cc4e8));
}

// A gable end of logs, under a thick roof of snow that is hung with icicles.
void house(vec2 p, float reach, float eaves, float ridge) {
    float slant = gable(p - vec2(0.0, eaves - 0.08), 1.3 * reach, ridge - eaves + 0.08);
    float pitch = (ridge - eaves + 0.08) / (1.3 * reach);
    float roof = (p.y - ridge + pitch * abs(p.x)) / length(vec2(1.0, pitch));
    float logs = 0.65 + 0.35 * sqrt(abs(sin(p.y * 90.0)));
    vec3 wall = mix(0.55 * TIMBER + RGB(0x000418), TIMBER, ramp(reach, -reach, p.x)) * logs;
    wall *= 1.0 - 0.55 * ramp(-0.09, -0.02, roof);
    fill(max(block(p, reach, ridge), roof), wall);
    float ends = abs(p.x) - 1.3 * reach;
    float icicle = 0.05 * hash(floor(p.x * 45.0), ridge) * (1.0 - 2.0 * abs(fract(p.x * 45.0) - 0.5));
    fill(max(abs(roof + 0.015) - 0.008 - icicle * step(roof, -0.015) * 0.8, ends + 0.01), ICE);
    fill(max(abs(roof + 0.005) - 0.014, ends), 1.2 * TIMBER);
    float drift = 0.02 + 0.008 * noise(p.x * 22.0);
    float light = 0.7 * ramp(0.05, -0.03, p.x) + 0.3 * ramp(0.015, 0.04, roof);
    fill(length(vec2(max(ends + 0.015, 0.0), roof - 0.02)) - drift, mix(SNOW_SHADE, SNOW, light));
}

vec3 festive(float index) { return 1.6 + 1.6 * cos(2.1 * index + vec3(0.0, 1.6, 3.6)) + vec3(0.8, 0.3, 0.0); }

// Lanterns along y = 0, where `within` is negative.
void garland(vec2 p, float within) {
    fill(max(abs(p.y) - 0.002, within), FIR_SHADE);
    float index = cellOf(p, 0.055, 0.0);
    p.y += 0.01;
    shine(max(disc(p, 0.013), within), awake(2.0) * festive(index));
    halo(p, 0.028, awake(2.0) * inside(within) * 0.9 * festive(index));
}

void near(vec2 p) {
    float bank = 0.04 + 0.12 * ramp(0.8, 2.0, abs(p.x)) + 0.05 * rolling(2.0 * p.x);
    forest(p - vec2(0.0, bank), 0.36, FIR, FIR_SHADE + 0.03);
    slope(p.y - bank, 0.15, SNOW, SNOW_SHADE, RGB(0x3c68b4));

    vec2 fir = p - vec2(0.56, -0.01);
    pine(fir, 1.08, FIR, FIR_SHADE, SNOW);
    float turn = fir.y - 0.3 * fir.x - 0.9 * fir.x * fir.x;
    halo((fir - vec2(0.0, 0.4)) * vec2(1.0, 0.5), 0.25, awake(2.0) * vec3(0.6, 0.35, 0.05));
    if (stage >= 2.0) garland(vec2(fir.x, repeated(turn, 0.17)), max(abs(fir.x) - 0.24 * (1.0 - fir.y), 0.14 - fir.y));
    shine(sparkle(fir - vec2(0.0, 1.1), 0.17), awake(4.0) * vec3(5.0, 3.0, 1.0));
    halo(fir - vec2(0.0, 1.1), 0.25, awake(4.0) * vec3(1.8, 1.0, 0.2));

    vec2 lodge = p + vec2(0.1, 0.0);
    fill(block(lodge - vec2(0.17, 0.4), 0.04, 0.3), RGB(0x383454) * masonry(p, vec2(0.04, 0.03)));
    fill(rod(lodge, vec2(0.135, 0.705), vec2(0.205, 0.705), 0.018), SNOW);
    house(lodge + vec2(0.36, 0.0), 0.16, 0.2, 0.4);
    house(lodge, 0.27, 0.3, 0.76);
    fill(max(abs(lodge.y - 0.35) - 0.012, abs(lodge.x) - 0.2), SNOW_SHADE);
    house(lodge, 0.085, 0.19, 0.29);
    window(lodge - vec2(0.0, 0.02), 0.14, awake(1.0));
    window(mirrored(lodge) - vec2(0.19, 0.1), 0.1, awake(1.0));
    window(mirrored(lodge) - vec2(0.045, 0.39), 0.1, awake(1.0));
    window(lodge - vec2(-0.4, 0.09), 0.11, awake(1.0));

    float span = p.x + 0.62;
    garland(vec2(p.x, p.y - 0.17 - 2.2 * squared(span + 0.22)), abs(span + 0.2) - 0.24);
    fill(block(p + vec2(1.06, 0.0), 0.008, 0.3), TIMBER);
    float shore = 0.02 + 0.03 * rolling(7.0 * p.x) - 0.07 * ramp(0.7, 1.6, abs(p.x));
    slope(p.y - shore, 0.1, SNOW, mix(SNOW_SHADE, SNOW, 0.4), RGB(0x3c68b4));
    halo((lodge + vec2(0.1, 0.0)) * vec2(1.0, 4.0), 0.5, awake(1.0) * vec3(1.2, 0.45, 0.0));
}

void ground(vec2 p) {
    float depth = WATERLINE - p.y;
    wash(step(0.0, depth) * (0.25 + 0.6 * ramp(0.0, 0.6, depth)), mix(RGB(0x2c78b4), TURF, ramp(0.0, 0.5, depth)));
    vec2 across = vec2(p.x, 5.0 * depth) / (0.5 + depth);
    float crack = abs(jag(across.x * 2.0 + 2.0 * jag(across.y * 1.5)) + jag(across.y * 2.0 + across.x));
    float frost = ramp(0.025, 0.0, crack) + ramp(0.55, 0.8, noise(p * vec2(2.0, 40.0)));
    wash(step(0.0, depth) * 0.2 * frost * ramp(0.7, 0.1, depth), ICE);
    slope(0.5 - depth + 0.05 * rolling(3.0 * p.x), 0.2, RIM, 1.2 * TURF, TURF);
}

void wild(vec2 p, bool isTall) {
    if (isTall) pine(p, 1.8, FIR, FIR_SHADE, SNOW);
    rock(p + vec2(0.25, 0.03), isTall ? 0.22 : 0.6, RGB(0x4c68a4), FIR_SHADE, 0.9 * SNOW);
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        lampPost(p / 1.5, TIMBER, awake(1.0));
    } else {
        cluster(p, 1.2, ICE, 0.2 + 0.5 * awake(2.0));
    }
    fill(oval(p, vec2(0.42, 0.11)), mix(SNOW_SHADE, SNOW, saturate(6.0 * p.y)));
}

// A veil of aurora, and a snowflake.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        float above = p.y + 0.5 + 0.15 * sin(4.0 * p.x);
        lamp = mix(vec3(0.0, 0.9, 0.5), vec3(0.4, 0.1, 0.8), ramp(0.0, 1.0, above)) * noise(p.x * 22.0);
        lamp *= ramp(-0.15, 0.05, above) * ramp(1.4, 0.0, above) * ramp(1.0, 0.2, abs(p.x));
    } else {
        vec2 arm = mirrored(turned(p, floor(atan(p.x, p.y) * 6.0 / TAU + 0.5) * TAU / 6.0));
        fill(min(rod(arm, vec2(0.0), vec2(0.0, 0.85), 0.08), rod(arm, vec2(0.0, 0.45), vec2(0.22, 0.65), 0.06)), SNOW);
    }
}

// Snow, with a sledge's tracks.
void road(vec2 p) {
    float edge = abs(p.x) - 0.82 - 0.05 * sin(p.y * TAU + 2.0 * p.x);
    float track = ramp(0.09, 0.04, abs(abs(p.x) - 0.3));
    fill(edge, mix(RGB(0x5484c4), RGB(0x8cb8e8), ramp(-0.25, -0.05, edge)) - 0.1 * track);
}

#include "scenes/easel.glsl"
