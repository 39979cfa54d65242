#version 100
// Two ring gates in a drowned city. Their runes light, they open, a river leaps between them, and jellyfish rise.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x142c64), RIM = RGB(0x3c78c0), DARK = RGB(0x040a24);
const vec3 GLOW = RGB(0x98dcff), HAZE = RGB(0x3058c0), DUSK = RGB(0x0c0c3c);
const float WATERLINE = -0.03;
const vec3 STONE = RGB(0xb8cce0), WEED = RGB(0x38b8a0), CORAL = RGB(0xff80a0);
const vec3 WARM = vec3(2.6, 0.9, 0.15), COOL = vec3(0.15, 1.6, 2.6);
#include "scenes/cave.glsl"

void far(vec2 p) {
    air(p);
    cavern(p, 0.0, 1.0);
    // Domed towers, then a broken aqueduct.
    vec2 q = p;
    float seed = cellOf(q, 0.37, 0.2);
    float tall = 0.25 + 0.5 * hash(seed, 3.0);
    float tower = min(min(doorway(q, 0.085, tall), block(q, 0.1, tall - 0.1)), gable(q, 0.05, tall + 0.1));
    tower = max(tower, -doorway(vec2(abs(q.x) - 0.04, q.y - tall + 0.22), 0.016, 0.08));
    fill(tower, mix(mix(HAZE, GLOW, 0.45), HAZE * (0.85 + 0.2 * inside(q.x)), ramp(0.0, 0.6, p.y)));
    float tier = step(0.36, p.y);
    float span = 0.34 - 0.17 * tier;
    float arches = doorway(vec2(repeated(p.x, span), p.y - 0.37 * tier + 0.03), 0.36 * span, 0.32 - 0.14 * tier);
    float ruin = p.y - min(0.6, 0.05 * floor(14.0 * (abs(p.x) - 0.75) + 9.0 * noise(2.5 * p.x)));
    fill(max(ruin, -arches), mix(HAZE, DUSK, 0.15 + 0.5 * p.y - 0.25 * inside(arches - 0.014)) * masonry(p + 9.0, vec2(0.08, 0.05)));
    cavern(p, 2.0, 7.0);
}

void column(vec2 p, float height) {
    drum(p, 0.042, height + 0.05 * jag(p.x * 40.0), STONE * (0.9 + 0.1 * sin(p.x * 330.0)));
    slab(p, 0.06, 0.05, STONE);
}

// A ring of stones, one unit in radius.
void gate(vec2 p, vec3 light) {
    float radius = length(p);
    float angle = atan(p.x, p.y);
    float whirl = 0.65 + 0.35 * sin(3.0 * angle + 11.0 * radius);
    wash(awake(2.0) * inside(radius - 0.8), DUSK);
    shine(radius - 0.8, awake(2.0) * light * (0.12 + 1.3 * radius * radius) * whirl);
    float along = repeated(angle, TAU / 12.0);
    float isKey = step(abs(repeated(angle, TAU / 4.0)), 0.17);
    float ring = abs(radius - 0.87) - 0.14 - 0.07 * isKey;
    float bevel = dot(p / radius, vec2(-0.5, 0.8)) * sign(radius - 0.87) * inside(-ring - 0.05);
    fill(ring, toned(STONE, 0.32 + bevel + 0.3 * (p.y - p.x) - 1.2 * inside(0.245 - abs(along))));
    float mark = abs(abs(along) + abs(radius - 0.87) - 0.055) - 0.017;
    fill(mark, DUSK);
    shine(mark, 1.5 * awake(1.0) * light);
    lamp += (0.1 * awake(1.0) + 0.25 * awake(2.0)) * light * exp(-5.0 * abs(radius - 0.8));
}

void coral(vec2 p, float size) {
    p /= size;
    float fan = atan(p.x, p.y + 0.01) * 5.0 + 0.5 * sin(length(p) * 9.0);
    float twig = abs(repeated(fan, length(p) > 0.5 ? 1.0 : 2.0)) * length(p) / 5.0 - 0.055;
    fill(size * max(max(twig, length(p) - 0.85 - 0.15 * sin(2.0 * fan)), abs(fan) - 4.5), mix(HAZE, CORAL, length(p) + 0.2));
}

void near(vec2 p) {
    vec3 stone = STONE * masonry(p + 9.0, vec2(0.1, 0.055));
    vec2 high = p - vec2(-0.44, 0.0);
    SIZED(0.31, gate((high - vec2(0.0, 0.92)) / 0.31, WARM))
    for (float index = -1.0; index < 2.0; index++) column(high - vec2(0.2 * index, 0.08), 0.46);
    slab(high - vec2(0.0, 0.5), 0.29, 0.06, stone);
    slab(high - vec2(0.0, 0.56), 0.2, 0.06, stone);
    slab(high + vec2(0.0, 0.03), 0.33, 0.11, stone);
    float strand = cellOf(high, 0.03, 0.0);
    fill(max(abs(high.x + 0.004 * sin(p.y * 90.0)) - 0.008, max(abs(p.x + 0.44) - 0.28, max(p.y - 0.55, 0.55 - 0.25 * pow(hash(strand, 2.0), 4.0) - p.y))), 0.8 * WEED);

    vec2 low = p - vec2(0.42, -0.03);
    SIZED(0.38, gate((low - vec2(0.0, 0.52)) / 0.38, COOL))
    for (float stair = 0.0; stair < 3.0; stair++) slab(low - vec2(0.0, 0.055 * stair), 0.42 - 0.09 * stair, 0.055, stone);
    if (stage >= 3.0) {
        vec3 river = tube(p, vec2(-0.44, 0.92), vec2(0.2, 1.25), vec2(0.42, 0.49), vec2(0.035, 0.075), RGB(0x58c8ff));
        shine(river.x, vec3(1.5) * ramp(0.45, 0.8, noise(river.yz * vec2(7.0, 4.0))));
        halo(p - vec2(0.42, 0.49), 0.25, COOL + 1.0);
        halo(p - vec2(-0.44, 0.92), 0.18, WARM + 1.0);
    }
    column(vec2(abs(p.x - 0.05) - 1.12, p.y + 0.03), 0.3 + 0.12 * sign(p.x));
    coral(vec2(abs(p.x - 0.39) - 0.43, p.y + 0.03), 0.19);
    tuft(p + vec2(0.8, 0.03), 0.24, 0.6, WEED, TURF);
}

void ground(vec2 p) { lake(p, 0.12 * COOL + 0.1); }

void wild(vec2 p, bool isTall) {
    if (isTall) {
        SIZED(5.0, column(p / 5.0, 0.3))
        tuft(p + vec2(0.3, 0.05), 0.9, 0.5, WEED, TURF);
    } else {
        coral(p, 1.0);
        rock(p - vec2(0.2, -0.05), 0.35, STONE, DUSK, WEED);
    }
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        brazier(p / 1.5, STONE, awake(1.0) * COOL);
    } else {
        SIZED(0.6, gate(p / 0.6 - vec2(0.0, 1.15), WARM))
        slab(p, 0.5, 0.16, STONE);
    }
}

// A whirl, and a jellyfish.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        wash(0.6 * ramp(0.5, 1.0, sin(3.0 * atan(p.x, p.y) + 9.0 * length(p))) * ramp(1.0, 0.5, length(p)), vec3(1.0));
    } else {
        float arms = max(abs(repeated(p.x + 0.06 * sin(8.0 * p.y), 0.22)) - 0.035, max(abs(p.x) - 0.35, p.y - 0.3));
        wash(inside(min(arms, max(disc(p - vec2(0.0, 0.3), 0.55), 0.25 - p.y))) * ramp(-1.0, 0.5, p.y), CORAL + 0.4 * p.y);
    }
}

void road(vec2 p) { paving(p, mix(STONE, RIM, 0.4)); }

#include "scenes/easel.glsl"
