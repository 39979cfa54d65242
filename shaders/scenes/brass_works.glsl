#version 100
// A clock tower that drives a mill. Its furnace is lit, its gears turn, gems ride its belt, and its bell rings.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x283830), RIM = RGB(0x8c9454), DARK = RGB(0x081210);
const vec3 GLOW = RGB(0xf0e8a0), HAZE = RGB(0x508468), DUSK = RGB(0x101c24);
const float WATERLINE = -99.0;
const vec3 BRASS = RGB(0xf8c050), COPPER = RGB(0xe87c48), BRICK = RGB(0xb85c48), PATINA = RGB(0x48c0a8), IRON = RGB(0x586c74);
#include "scenes/cave.glsl"

// One unit in radius.
float cog(vec2 p) {
    float radius = length(p);
    float angle = atan(p.x, p.y);
    float holes = max(abs(radius - 0.45) - 0.17, 0.07 - abs(repeated(angle, TAU / 6.0)) * radius);
    return max(0.8 * (radius - 0.88 - clamp(0.17 * cos(12.0 * angle), -0.09, 0.09)), -holes);
}

void gear(vec2 p, vec3 metal) {
    fill(cog(p), toned(metal, 0.1 + 0.8 * inside(abs(length(p) - 0.7) - 0.04) + 0.6 * inside(-cog(p) - 0.03)));
    fill(abs(disc(p, 0.12)) - 0.05, toned(metal, -1.0));
}

void far(vec2 p) {
    air(p);
    cavern(p, 0.0, 1.0);
    for (float row = 0.0; row < 2.0; row++) {
        vec2 q = p;
        float seed = cellOf(q, 1.05 + 0.3 * row, 0.5 * row);
        float size = 0.22 + 0.22 * hash(seed, row);
        vec3 color = mix(mix(HAZE, GLOW, 0.4 - 0.3 * row), mix(HAZE, DUSK, 0.15 + 0.3 * row), ramp(-0.1, 0.6, p.y));
        fill(size * cog(turned(q - vec2(0.0, 0.3 - 0.2 * row), seed) / size), color);
        // Stacks, joined by a main.
        q = p;
        seed = cellOf(q, 0.44 + 0.2 * row, 0.3);
        float tall = (0.25 + 0.7 * hash(seed, 5.0)) * ramp(0.0, 1.2, abs(p.x - q.x));
        float collar = 0.008 * step(0.8, fract((tall - q.y) * 6.0 - 0.2));
        fill(min(block(q, 0.03 + 0.012 * row + collar, tall), abs(q.y - 0.1) - 0.018), color * (0.85 + 0.2 * inside(q.x)));
    }
    cavern(p, 2.0, 7.0);
}

void boiler(vec2 p) {
    drum(p - vec2(0.06, 0.3), 0.03 + 0.25 * max(p.y - 0.6, 0.0), 0.38, IRON);
    vec2 rivet = vec2(repeated(p.x, 0.035), abs(p.y - 0.17) - 0.1);
    float shape = 0.9 - 1.3 * abs(p.x / 0.17 + 0.4);
    fill(doorway(p, 0.17, 0.44), toned(abs(rivet.y) < 0.016 ? BRASS : COPPER, shape - inside(disc(rivet, 0.006))));
    window(p - vec2(0.0, 0.1), 0.135, 1.5 * awake(1.0));
    fill(max(abs(repeated(p.x, 0.028)) - 0.004, block(p - vec2(0.0, 0.1), 0.045, 0.13)), DUSK);
    ball(p - vec2(0.0, 0.35), vec2(0.036), vec3(1.0));
    fill(rod(p, vec2(0.0, 0.35), vec2(0.04 * awake(1.0) - 0.02, 0.37), 0.004), BRICK);
}

void near(vec2 p) {
    // From then on they turn, and are drawn over the picture.
    fill(min(rod(p, vec2(0.41, 0.68), vec2(0.0, 0.5), 0.018), rod(p, vec2(0.68, 0.92), vec2(0.68, 0.2), 0.012)), 0.6 * IRON);
    if (stage < 2.0) {
        SIZED(0.24, gear((p - vec2(0.41, 0.68)) / 0.24, BRASS))
        SIZED(0.15, gear((p - vec2(0.68, 0.92)) / 0.15, BRASS))
    }
    tube(p, vec2(-0.62, 0.38), vec2(-0.6, 0.62), vec2(-0.1, 0.56), vec2(0.026), PATINA);
    boiler(vec2(-0.6 - p.x, p.y) * vec2(-1.0, 1.0));

    vec2 tower = p + vec2(0.06, 0.0);
    vec3 brick = BRICK * masonry(p + 9.0, vec2(0.06, 0.032));
    slab(tower, 0.18, 0.7, brick);
    slab(tower, 0.28, 0.3, brick);
    slab(tower - vec2(0.0, 0.29), 0.3, 0.035, PATINA);
    window(vec2(abs(tower.x) - 0.075, tower.y - 0.42), 0.12, awake(1.0));
    window(vec2(repeated(clamp(tower.x, -0.24, 0.24), 0.17), tower.y - 0.07), 0.15, awake(1.0));
    tower.y -= 0.62;
    slab(tower, 0.21, 0.38, 0.8 * BRASS);
    vec2 dial = tower - vec2(0.0, 0.19);
    ball(dial, vec2(0.175), COPPER);
    fill(disc(dial, 0.15), RGB(0xd8d0b0));
    shine(disc(dial, 0.15), awake(3.0) * vec3(3.0, 2.2, 0.5));
    halo(dial, 0.45, awake(3.0) * vec3(0.9, 0.6, 0.1));
    float hours = max(abs(repeated(atan(dial.x, dial.y), TAU / 12.0)) * 0.12 - 0.005, abs(disc(dial, 0.122)) - 0.016);
    fill(min(hours, min(rod(dial, vec2(0.0), vec2(0.085, 0.055), 0.007), rod(dial, vec2(0.0), vec2(-0.05, 0.04), 0.01))), DUSK);
    tower.y -= 0.38;
    slab(tower, 0.235, 0.03, PATINA);
    fill(max(block(tower - vec2(0.0, 0.03), 0.11, 0.15), -doorway(tower, 0.075, 0.17)), toned(BRASS, -8.0 * tower.x));
    drum(tower - vec2(0.0, 0.06), 0.055 * sqrt(saturate(1.6 - 10.0 * tower.y)), 0.1, stage == 4.0 ? GOLD : IRON);
    halo(tower - vec2(0.0, 0.1), 0.3, awake(4.0) * vec3(2.5, 1.6, 0.3));
    drum(tower - vec2(0.0, 0.18), 0.15 * exp(-17.0 * (tower.y - 0.18)), 0.17, PATINA);

    // The belt, on its legs.
    vec2 belt = p - vec2(0.53, 0.17);
    fill(block(vec2(abs(belt.x) - 0.2, p.y), 0.012, 0.17), 0.7 * IRON);
    fill(rod(belt, vec2(-0.28, 0.0), vec2(0.28, 0.0), 0.042), DUSK);
    if (abs(belt.x) < 0.32) ball(vec2(repeated(belt.x, 0.093), belt.y), vec2(0.028), BRASS);
}

void ground(vec2 p) {
    ledges(p);
    // A main runs across the floor, on flanges.
    vec2 q = vec2(p.y + 0.2, repeated(p.x, 0.5));
    fill(abs(q.x) - 0.024 - 0.011 * step(abs(q.y), 0.025), toned(0.7 * COPPER, 0.9 - 50.0 * abs(q.x - 0.01)));
}

// A standpipe with its valve, and a cog half buried.
void wild(vec2 p, bool isTall) {
    if (isTall) {
        tube(p, vec2(0.0, 0.9), vec2(0.0, 1.5), vec2(0.5, 1.45), vec2(0.13), COPPER);
        drum(p, 0.14 + 0.07 * step(0.8, fract(p.y * 2.0 + 0.8)), 1.1, PATINA);
        SIZED(0.27, gear((p - vec2(0.0, 0.75)) / 0.27, BRICK))
    } else {
        if (p.y > 0.0) gear(p / 0.7 - vec2(0.0, 0.45), 0.8 * BRASS);
        rock(p - vec2(0.45, -0.05), 0.3, IRON, DUSK, RIM);
    }
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        lampPost(p / 1.5, 0.7 * BRASS, awake(1.0));
    } else {
        SIZED(2.5, boiler(p / 2.5))
    }
}

// A gear, and a gem for the belt.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        gear(p, BRASS);
    } else {
        fill(max(abs(p.x) + abs(p.y) - 0.95, p.y - 0.55), toned(RGB(0xff68a8), step(0.1, p.y) - p.x));
    }
}

// Riveted plates.
void road(vec2 p) {
    wash(0.7 * ramp(0.98, 0.8, abs(p.x)), DARK);
    p = abs(vec2(p.x, repeated(p.y, 1.0)));
    fill(max(p.x - 0.78, p.y - 0.45), mix(IRON, BRASS, 0.2 + 0.6 * inside(disc(p - vec2(0.56, 0.24), 0.09))) * 0.75);
}

#include "scenes/easel.glsl"
