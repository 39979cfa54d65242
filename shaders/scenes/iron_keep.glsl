#version 100
// A castle on a crag at sunset. Its gate is lit, then every window; banners fly; and lanterns fill the sky.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x262c4c), RIM = RGB(0x8c6c74), DARK = RGB(0x0a0c1e);
const float WATERLINE = -99.0;
const vec3 STONE = RGB(0x9c8494), STONE_SHADE = RGB(0x282c54), SLATE = RGB(0x4c7898), CRIMSON = RGB(0xe03848);
const vec3 FIR = RGB(0x3c4860), FIR_SHADE = RGB(0x181e3c);

void far(vec2 p) {
    sky(p, RGB(0xffd080), RGB(0xf08c68), RGB(0x565494), RGB(0x1a2254));
    stars(p, 0.7 * ramp(1.1, 1.9, p.y));
    vec2 sun = p - vec2(-0.66, 0.62);
    halo(sun, 0.8, vec3(1.4, 0.7, 0.15));
    shine(disc(sun, 0.17), vec3(2.0, 2.0, 1.2));
    clouds(p, 0.72, 0.3, RGB(0xffcc94), RGB(0xc07078));
    clouds(p, 1.3, 0.4, RGB(0xf09884), RGB(0x585088));
    range(p - vec2(0.0, 0.04), vec2(1.1, 0.62), RGB(0xe0a088), RGB(0x98789c), RGB(0xf4ac7c), 9.0);
    range(p + vec2(0.0, 0.1), vec2(0.85, 0.47), RGB(0x9c7488), RGB(0x605c8c), RGB(0xcc8c7c), 9.0);
    float hills = p.y + 0.08 - 0.13 * rolling(1.2 * p.x);
    forest(vec2(p.x, hills), 0.11, RGB(0x74607c), RGB(0x5c5478));
    fill(hills, RGB(0x5c5478));
    mist(p, -0.17, 0.12, RGB(0xd89884));
}

vec3 wallColor(vec2 p, float light) { return mix(STONE_SHADE, STONE, light) * masonry(p + 2.0, vec2(0.045, 0.026)); }

float battlements(vec2 p, float reach) {
    return max(block(p, reach, 0.06), -max(abs(repeated(p.x + 0.022, 0.044)) - 0.009, 0.035 - p.y));
}

// Round, with a spire if `spire` is above zero. Its windows light at the stage `wakes`.
void tower(vec2 p, float reach, float height, float spire, float wakes) {
    float across = p.x / reach;
    float light = (0.12 + 0.62 * ramp(0.3, -0.8, across) + 0.6 * inside(p.x + 0.8 * reach)) * ramp(-0.5, 0.45, p.y);
    vec2 top = p - vec2(0.0, height);
    fill(block(p + vec2(0.0, 0.2), reach, height + 0.2), wallColor(p, light) * (1.0 - 0.4 * ramp(-0.07, 0.0, top.y)));
    float corbels = max(block(top + vec2(0.0, 0.02), reach + 0.01, 0.03), abs(repeated(p.x, 0.024)) - 0.007);
    fill(min(battlements(top, reach + 0.018), corbels), wallColor(p, light + 0.08));
    if (spire > 0.0) {
        vec2 roof = top - vec2(0.0, 0.035);
        float left = 1.0 - roof.y / spire;
        float width = (reach + 0.032) * left * (0.62 + 0.38 * left);
        vec3 slate = mix(RGB(0x1c2450), SLATE, ramp(0.5, -0.6, roof.x / width)) * (0.92 + 0.1 * sin(roof.y * 260.0));
        slate = mix(slate, RGB(0xffc090), 0.7 * inside(roof.x + width - 0.008));
        fill(max(abs(roof.x) - width, (abs(left - 0.5) - 0.5) * spire), slate);
        fill(block(roof - vec2(0.0, spire - 0.02), 0.003, 0.1), FIR_SHADE);
    }
    if (top.y < -0.02 && top.y > -0.34) window(vec2(p.x, mod(top.y + 0.02, 0.16) - 0.04), 0.062, awake(wakes));
}

// It hangs from the origin.
void banner(vec2 p, float size) {
    p /= size;
    fill(size * max(abs(p.x) - 0.036, max(p.y, -0.11 - abs(p.x) - p.y)), CRIMSON * (0.8 - 4.0 * p.x));
    fill(size * (abs(p.x) + 0.7 * abs(p.y + 0.05) - 0.018), RGB(0xffd060));
}

void castle(vec2 p) {
    tower(p - vec2(0.2, 0.0), 0.052, 0.62, 0.2, 2.0);
    tower(p - vec2(-0.02, 0.0), 0.085, 0.7, 0.27, 2.0);
    vec2 hall = p + vec2(0.05, 0.0);
    vec3 hallColor = wallColor(p, 0.2 + 0.45 * inside(hall.x + 0.08)) * ramp(-0.3, 0.4, p.y);
    fill(min(block(hall, 0.2, 0.4), battlements(hall - vec2(0.0, 0.38), 0.21)), hallColor);
    if (abs(hall.x) < 0.135) window(vec2(repeated(hall.x, 0.09), hall.y - 0.285), 0.07, awake(2.0));
    tower(p - vec2(-0.27, 0.0), 0.055, 0.48, 0.2, 2.0);
    float curtain = min(block(p + vec2(0.0, 0.2), 0.45, 0.36), battlements(p - vec2(0.0, 0.14), 0.45));
    fill(curtain, wallColor(p, 0.22 + 0.9 * p.y - 0.2 * p.x));
    tower(p - vec2(-0.46, 0.0), 0.07, 0.27, 0.0, 1.0);
    tower(p - vec2(0.43, 0.0), 0.07, 0.33, 0.22, 1.0);
    vec2 side = mirrored(p);
    fill(min(block(p, 0.12, 0.22), battlements(p - vec2(0.0, 0.19), 0.135)), wallColor(p, 0.5 - 1.5 * p.x));
    fill(doorway(p, 0.075, 0.17), 1.1 * STONE_SHADE);
    window(p, 0.155, awake(1.0));
    float bars = min(abs(repeated(p.x, 0.022)), abs(repeated(p.y, 0.028))) - 0.003;
    fill(max(max(bars, doorway(p, 0.052, 0.155)), 0.11 * awake(3.0) - p.y), mix(RGB(0x707898), DARK, awake(1.0)));
    if (stage >= 3.0) banner(side - vec2(0.25, 0.15), 1.0);
    vec2 fire = p - vec2(-0.46, 0.33);
    float flame = abs(fire.x + 0.008 * sin(fire.y * 80.0)) - fire.y * (0.8 - 7.5 * fire.y) - 0.012;
    shine(max(flame, -fire.y), awake(3.0) * vec3(5.0, 1.6, 0.2));
    halo(fire - vec2(0.0, 0.04), 0.16, awake(3.0) * vec3(1.6, 0.5, 0.1));
    halo(p * vec2(0.5, 1.0), 0.3, awake(1.0) * vec3(0.5, 0.18, 0.02));
    halo(p - vec2(0.0, 0.42), 0.4, awake(2.0) * vec3(0.5, 0.2, 0.02));
}

void firework(vec2 p, vec3 light) {
    float ray = atan(p.x, p.y) * 22.0 / TAU;
    float reach = length(p) * (1.0 + 0.5 * mod(floor(ray), 2.0));
    float trail = ramp(0.2, 0.05, abs(fract(ray) - 0.5)) * reach * reach * ramp(1.0, 0.92, reach);
    lamp += (trail + 0.2 * exp(-2.0 * length(p))) * light;
}

void near(vec2 p) {
    if (stage == 4.0) {
        firework((p - vec2(0.62, 1.12)) / 0.22, vec3(4.0, 2.4, 0.5));
        firework((p - vec2(-0.5, 1.15)) / 0.18, vec3(0.6, 3.0, 4.0));
    }
    // A viaduct runs out to the right.
    vec2 span = vec2(repeated(p.x, 0.24), p.y + 0.6);
    float arch = doorway(span, 0.085, 0.65);
    vec3 pier = wallColor(p, 0.15 + 0.35 * inside(arch - 0.018) * step(0.0, span.x));
    fill(max(max(p.y - 0.12, -arch), abs(p.x - 1.6) - 1.15), mix(pier, RGB(0x9c747c), ramp(0.05, -0.3, p.y)));
    slope(p.y - 0.2 + 0.6 * ramp(2.7, 1.5, p.x) - 0.1 * rolling(2.0 * p.x), 0.3, RIM, RGB(0x484468), TURF);
    castle(p - vec2(0.0, 0.14));
    float bent = p.x + 0.05 * jag(p.y * 13.0);
    float top = 0.14 - 0.42 * ramp(0.48, 0.85, abs(bent)) - 0.2 * max(abs(bent) - 0.7, 0.0);
    float crag = 0.7 * (p.y - top + 0.05 * jag(p.x * 12.0) * min(4.0 * abs(p.x), 1.0));
    float column = p.x / (1.2 - p.y) * 11.0 + 0.9 * jag(p.y * 11.0);
    float light = (0.5 * hash(floor(column), 1.0) + 0.25 * fract(-column) - 0.45 * p.x) * ramp(-0.35, 0.15, p.y);
    float rim = 0.6 * ramp(-0.012, -0.004, crag) * step(p.x, 0.3);
    fill(crag, mix(mix(0.8 * STONE_SHADE, 0.75 * STONE, saturate(light)), RGB(0xf0a878), rim));
    float stair = abs(p.x - 0.16 * sin((0.14 - p.y) * 17.0) * ramp(0.14, 0.0, p.y)) - 0.05 + 0.12 * (p.y - 0.14);
    float treads = (0.5 + 0.12 * sin(p.y * 300.0)) * ramp(-0.4, 0.14, p.y);
    fill(max(0.5 * stair, p.y - 0.14), mix(STONE_SHADE, STONE, treads));
    shine(max(0.5 * stair, p.y - 0.14), awake(1.0) * treads * vec3(1.3, 0.5, 0.05));
}

void ground(vec2 p) {
    mist(p, -0.24, 0.09, RGB(0xb08484));
    for (float row = 0.0; row < 2.0; row++) {
        float above = p.y + 0.22 + 0.15 * row - 0.14 * rolling(1.3 * p.x + 5.0 * row) - 0.1 * ramp(0.4, 1.2, abs(p.x));
        vec3 shade = mix(RGB(0x38385c), TURF * 0.85, row);
        forest(vec2(p.x + row, above), 0.19 + 0.07 * row, mix(RGB(0x60546c), FIR, row), shade);
        fill(above, mix(RGB(0x38385c), TURF * (0.85 + 0.15 * ramp(0.0, -0.2, above)), row));
        if (row == 0.0) mist(p, -0.36, 0.07, RGB(0x6c5c78));
    }
}

void wild(vec2 p, bool isTall) {
    pine(p, isTall ? 1.8 : 1.0, FIR, FIR_SHADE, RGB(0x786870));
    if (!isTall) rock(p + vec2(0.3, 0.03), 0.5, STONE, STONE_SHADE, 0.8 * STONE);
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        fill(block(p + vec2(0.2, 0.0), 0.025, 1.4), STONE);
        banner(p - vec2(0.03, 1.3), 5.5);
    } else {
        pixel *= 0.24;
        if (p.y > 0.0) tower(0.24 * p, 0.07, 0.3, 0.0, 1.0);
        pixel /= 0.24;
    }
}

// A pennant that flies to the right from the middle, and a paper lantern.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        float wave = 7.0 * p.x;
        fill(max(abs(p.y - 0.1 * p.x * sin(wave)) - 0.26 * (0.95 - p.x), -p.x), CRIMSON * (0.92 + 0.15 * cos(wave)));
    } else {
        fill(doorway(p + vec2(0.0, 0.35), 0.24 + 0.12 * p.y, 0.75), mix(RGB(0xfff0a0), RGB(0xf06830), p.y + 0.45));
        halo(p, 0.8, vec3(1.0, 0.45, 0.1));
    }
}

void road(vec2 p) {
    fill(abs(p.x) - 0.9, FIR_SHADE);
    fill(abs(p.x) - 0.8, RGB(0x686484) * pow(masonry(p + 3.0, vec2(0.42, 1.0 / 3.0)), 2.0));
}

#include "scenes/easel.glsl"
