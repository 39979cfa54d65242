#version 100
// A giant, half carved out of a quarry. Its scaffold is lit, its runes burn, its eyes open, and it is crowned in gold.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x443034), RIM = RGB(0xc08c60), DARK = RGB(0x140c18);
const vec3 GLOW = RGB(0xffe0a0), HAZE = RGB(0xb87458), DUSK = RGB(0x28142c);
const float WATERLINE = -99.0;
const vec3 STONE = RGB(0xe0b484), MARBLE = RGB(0xb4c4c8), RUNE = vec3(0.2, 2.2, 3.0);
#include "scenes/cave.glsl"

void far(vec2 p) {
    air(p);
    cavern(p, 0.0, 2.0);
    // Benches, where blocks have been cut away.
    for (float row = 0.0; row < 3.0; row++) {
        float size = 0.13 + 0.04 * row;
        float bench = floor(p.x / size + 0.4 * row);
        float top = 0.6 * size * floor((abs(bench) * size - 0.3 - 0.3 * row) * 0.75 / size + 1.6 * hash(bench, row));
        top = min(top + 0.15, 0.9 - 0.2 * row);
        vec3 color = mix(HAZE, DUSK, 0.1 + 0.2 * row) * masonry(p + 9.0, vec2(size, 0.6 * size));
        fill(p.y - top, mix(mix(color, GLOW, 0.5 * inside(top - p.y - 0.012)), HAZE, 0.6 * ramp(0.4, -0.1, p.y)));
    }
    cavern(p, 3.0, 7.0);
    // Daylight, from a crack far above.
    float fan = (p.x + 1.0) / (3.4 - p.y);
    lamp += vec3(0.5, 0.38, 0.16) * ramp(0.26, 0.05, abs(fan - 0.27)) * ramp(0.2, 0.8, noise(fan * 30.0)) * ramp(-0.2, 1.4, p.y);
}

void rune(float distance) {
    wash(0.55 * inside(distance), DUSK);
    lamp += awake(2.0) * RUNE * (inside(distance) + 0.12 * exp(-60.0 * max(distance, 0.0)));
}

void titan(vec2 p) {
    vec2 q = mirrored(p);
    vec3 stone = MARBLE * (0.94 + 0.1 * noise(p * 30.0));
    float side = inside(p.x) - 0.5;
    fill(max(block(q, 0.44, 0.6), 0.93 * (q.y - 0.62 + 0.35 * q.x)), toned(stone, 0.6 * side - 0.2));
    ball(vec2(repeated(p.x + 0.41, 0.82), p.y - 0.38) + step(0.82, q.x), vec2(0.16, 0.15), stone);
    rune(abs(disc(q - vec2(0.41, 0.38), 0.075)) - 0.007);
    // Hair, then the face in flat planes.
    fill(doorway(q - vec2(0.0, 0.52), 0.31 - 0.06 * q.y, 0.62), toned(stone, side - 0.3 + 0.25 * sin(q.x * 130.0)));
    float cheek = inside(0.13 + 0.25 * abs(q.y - 0.8) - q.x);
    fill(block(q - vec2(0.0, 0.6), 0.195, 0.44), toned(stone, 0.35 + side * (0.5 + 1.4 * cheek)));
    float wave = q.x + 0.008 * sin(q.y * 50.0);
    float beard = max(max(q.x - 0.2 + 0.22 * (0.7 - q.y), q.y - 0.66 - 0.4 * q.x), 0.22 + 0.7 * q.x - q.y);
    fill(beard, toned(stone, 0.1 + 0.7 * side + 0.35 * sin(wave * 140.0)));
    fill(block(q - vec2(0.0, 0.625), 0.06, 0.02), toned(stone, -1.0));
    tube(q, vec2(0.02, 0.695), vec2(0.11, 0.69), vec2(0.15, 0.58), vec2(0.032, 0.01), stone);
    vec2 eye = q - vec2(0.1, 0.865);
    wash(0.45 * inside(max(abs(eye.x) - 0.075, abs(eye.y - 0.012) - 0.036)), DUSK);
    float lid = max(disc(eye + vec2(0.0, 0.045), 0.07), disc(eye - vec2(0.0, 0.045), 0.07));
    fill(lid, toned(stone, 0.3 - 1.5 * inside(0.062 - length(eye - vec2(0.0, 0.05)))));
    fill(max(gable(q - vec2(0.0, 0.725), 0.056, 0.36), q.y - 0.92), toned(stone, 0.3 + 1.5 * side));
    fill(block(q - vec2(0.0, 0.905 + 0.12 * q.x), 0.2, 0.035), toned(stone, 0.7 + side));
    shine(lid, awake(3.0) * 2.0 * RUNE + awake(3.0));
    halo(eye, 0.13, awake(3.0) * 0.6 * RUNE);
    float point = abs(repeated(p.x, 0.12));
    vec3 crown = stage == 4.0 ? GOLD : stone;
    fill(max(block(q - vec2(0.0, 1.01), 0.2 + 0.25 * (q.y - 0.9), 0.3), 0.5 * (q.y - 1.27 + 0.25 * q.x + 1.7 * point)), toned(crown, 0.3 + side - 9.0 * repeated(p.x, 0.12)));
    rune(max(abs(point + abs(q.y - 1.06) - 0.026) - 0.006, q.x - 0.18));
}

void boulder(vec2 p, float size) { rock(p, size, STONE, toned(STONE, -1.0), STONE); }

void near(vec2 p) {
    // The uncut rock that still holds its back.
    float crag = p.y - 0.95 + 1.1 * max(abs(p.x + 0.1) - 0.22, 0.0) + 0.12 * jag(p.x * 9.0);
    fill(0.6 * crag, toned(HAZE, 0.8 * hash(floor(turned(p, 0.3) * vec2(9.0, 5.0))) - 0.8 - 0.6 * p.x));
    titan(p);

    // A fist comes up out of the rubble, with a hammer.
    vec2 hand = p - vec2(0.64, 0.0);
    drum(hand, 0.024, 0.7, WOOD);
    if (stage == 4.0) cluster(hand - vec2(0.0, 0.72), 0.4, RGB(0x70e8ff), 1.0);
    slab(hand - vec2(0.0, 0.6), 0.17, 0.17, MARBLE);
    rune(abs(abs(hand.x) + abs(hand.y - 0.685) - 0.05) - 0.008);
    drum(hand - vec2(0.04, 0.0), 0.085, 0.3, MARBLE);
    ball(hand - vec2(0.04, 0.3), vec2(0.11, 0.14), MARBLE);
    for (float finger = 0.0; finger < 4.0; finger++) {
        ball(hand - vec2(-0.012, 0.21 + 0.057 * finger), vec2(0.085, 0.038), MARBLE);
    }

    vec2 frame = p + vec2(0.56, 0.0);
    vec2 bay = vec2(repeated(frame.x, 0.19), repeated(frame.y, 0.25));
    float poles = min(min(abs(bay.x) - 0.009, abs(bay.y) - 0.013), 0.6 * abs(bay.y - 1.3 * bay.x) - 0.004);
    fill(max(poles, block(frame, 0.215, frame.x < -0.03 ? 0.55 : 0.8)), WOOD * (0.45 + 0.5 * inside(-bay.y)));
    fill(min(rod(frame, vec2(0.0, 0.7), vec2(0.0, 1.12), 0.012), rod(frame, vec2(0.12, 0.94), vec2(-0.22, 1.18), 0.011)), 0.5 * WOOD);
    fill(block(frame - vec2(-0.21, 0.9), 0.003, 0.27), DUSK);
    slab(frame - vec2(-0.21, 0.8), 0.065, 0.1, STONE);
    window(vec2(abs(frame.x) - 0.1, mod(min(frame.y, 0.49), 0.25) - 0.14) + step(frame.y, 0.0), 0.055, 2.0 * awake(1.0));
    for (float index = 0.0; index < 8.0; index++) {
        vec2 q = p - vec2(0.72 * sin(2.4 * index), -0.02);
        if (mod(index, 3.0) == 1.0) {
            slab(q, 0.09, 0.11, STONE);
        } else {
            boulder(q, 0.22 - 0.018 * index);
        }
    }
}

void ground(vec2 p) { ledges(p); }

// An obelisk, and a boulder.
void wild(vec2 p, bool isTall) {
    if (isTall) {
        vec2 q = turned(p, 0.07) / 3.0;
        pixel /= 3.0;
        drum(q, min(0.095 - 0.05 * q.y, 0.56 - q.y), 0.56, STONE);
        rune(max(abs(abs(q.x) + abs(repeated(q.y, 0.12)) - 0.028) - 0.006, abs(q.y - 0.3) - 0.12));
        pixel *= 3.0;
    }
    boulder(p - vec2(isTall ? 0.3 : 0.0, -0.05), isTall ? 0.35 : 0.7);
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        brazier(p / 1.5, STONE, awake(1.0) * FIRE);
    } else {
        // The mason's model.
        SIZED(1.2, titan(p / 1.2))
    }
}

// A chip of stone, and a glint.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        boulder(p + vec2(0.0, 0.4), 0.9);
    } else {
        fill(sparkle(p, 0.95), RGB(0xc0f8ff));
    }
}

void road(vec2 p) { paving(p, STONE); }

#include "scenes/easel.glsl"
