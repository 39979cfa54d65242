#version 100
// A well among giant mushrooms. They glow, the well fills with light, wishes rise from it, and a moon hangs over it.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x381c54), RIM = RGB(0xa854a8), DARK = RGB(0x100620);
const vec3 GLOW = RGB(0xffb8d8), HAZE = RGB(0x9040a8), DUSK = RGB(0x1c0c40);
const float WATERLINE = -99.0;
const vec3 STONE = RGB(0xc8b8d8), STALK = RGB(0xf8e0d8), ROSE = RGB(0xff5888), MINT = RGB(0x48e0d0), WISH = vec3(2.4, 1.8, 0.5);
#include "scenes/cave.glsl"

float cap(vec2 p) { return 0.5 * (length(p * vec2(1.0, p.y > 0.0 ? 1.5 : 5.0)) - 0.45); }

// One unit tall, leaning to the right.
void mushroom(vec2 p, vec3 color, float glow) {
    vec2 q = turned(p - vec2(0.12, 0.72), 0.18);
    float gills = oval(q + vec2(0.0, 0.02), vec2(0.43, 0.11));
    float rays = sin(atan(q.x, 4.0 * q.y) * 18.0);
    fill(gills, toned(mix(color, STALK, 0.5), 0.3 * rays - 0.4));
    shine(gills, glow * color * (1.2 + 0.5 * rays));
    tube(p, vec2(0.0), vec2(-0.03, 0.4), vec2(0.11, 0.68), vec2(0.085, 0.045), STALK);
    float top = max(cap(q), -oval(q + vec2(0.0, 0.06), vec2(0.46, 0.1)));
    top = max(top, -q.y - 0.04);
    vec2 spots = turned(q * vec2(1.0 + q.y, 1.4), 0.6) * 5.5;
    float spot = max((length(fract(spots) - 0.5) - 0.1 - 0.22 * hash(floor(spots))) / 6.0, top + 0.008);
    fill(top, toned(color, 1.1 - 3.2 * length((q - vec2(-0.1, 0.26)) * vec2(1.0, 1.4))));
    fill(spot, mix(color, STALK, 0.7));
    shine(spot, glow * (color + 0.6));
    halo(q + vec2(0.0, 0.1), 0.55, 0.55 * glow * color);
}

void far(vec2 p) {
    air(p);
    cavern(p, 0.0, 1.0);
    for (float row = 0.0; row < 3.0; row++) {
        vec2 q = p;
        float seed = cellOf(q, 0.62 + 0.22 * row, 0.37 * row);
        float size = (0.45 + 0.15 * row + 0.25 * hash(seed, row)) * (0.6 + 0.4 * ramp(0.3, 1.2, abs(p.x - q.x)));
        q /= size;
        q.x += (hash(seed, 7.0) - 0.5) * 0.3 * q.y * q.y;
        float head = cap(1.25 * (q - vec2(0.0, 0.8)));
        vec3 color = mix(HAZE, DUSK, 0.05 + 0.2 * row) + 0.13 * ramp(0.85, 1.05, q.y);
        fill(size * min(head, block(q, 0.07 - 0.04 * q.y, 0.8)), mix(mix(HAZE, GLOW, 0.5 - 0.2 * row), color, ramp(0.0, 0.5, p.y)));
    }
    cavern(p, 2.0, 7.0);
    stars(p, awake(4.0) * 1.5 * ramp(0.8, 1.3, p.y));
}

void bucket(vec2 p) {
    fill(max(abs(disc(p - vec2(0.0, 0.8), 0.42)) - 0.04, 0.8 - p.y), DUSK);
    ball(p - vec2(0.0, 0.8), vec2(0.42, 0.22), stage >= 2.0 ? GOLD : DUSK);
    drum(p, 0.36 + 0.16 * p.y, 0.8, abs(abs(p.y - 0.4) - 0.22) < 0.06 ? STONE : WOOD);
}

void well(vec2 p) {
    vec2 q = mirrored(p);
    ball(p - vec2(0.0, 0.27), vec2(0.29, 0.07), STONE);
    float water = oval(p - vec2(0.0, 0.27), vec2(0.23, 0.045));
    fill(water, DUSK);
    shine(water, awake(2.0) * 2.0 * WISH);
    drum(q - vec2(0.245, 0.25), 0.022, 0.5, WOOD);
    fill(rod(q, vec2(0.24, 0.62), vec2(0.14, 0.73), 0.012), 0.6 * WOOD);
    drum(vec2(0.58 - p.y, p.x + 0.3), q.x < 0.09 ? 0.032 : 0.016, 0.64, q.x < 0.09 ? STALK * (0.8 + 0.2 * sin(p.x * 300.0)) : WOOD);
    fill(min(rod(p, vec2(0.34, 0.58), vec2(0.34, 0.5), 0.009), rod(p, vec2(0.34, 0.5), vec2(0.4, 0.5), 0.012)), WOOD);
    fill(block(p - vec2(0.0, 0.48), 0.004, 0.08), STALK);
    SIZED(0.1, bucket((p - vec2(0.0, 0.36)) / 0.1))
    // The wall's courses bend round it.
    float sag = 0.05 * sqrt(saturate(1.0 - q.x * q.x / 0.085));
    vec2 wall = vec2(0.29 * asin(clamp(p.x / 0.3, -1.0, 1.0)), p.y + sag);
    drum(vec2(p.x, wall.y), 0.275, 0.25, STONE * squared(masonry(wall + 9.0, vec2(0.11, 0.066))));
    drum(vec2(p.x, wall.y - 0.225), 0.3, 0.05, STONE);
    lamp += (0.25 * awake(2.0) + 0.45 * awake(3.0)) * WISH * ramp(0.25, 0.1, q.x) * inside(0.275 - wall.y) * ramp(0.9, 0.2, p.y);
    float shingle = fract(p.y * 16.0 - 0.5 * abs(sin(p.x * 45.0 + 1.57 * floor(p.y * 16.0))));
    float eave = 0.42 * exp(-3.3 * (p.y - 0.7));
    fill(0.7 * block(p - vec2(0.0, 0.7), eave, 0.27), toned(MINT * 0.9, 0.5 - 0.7 * p.x / eave - 0.7 * shingle));
    slab(p - vec2(0.0, 0.96), 0.2, 0.03, WOOD);
    float star = sparkle(p - vec2(0.0, 1.08), 0.11);
    fill(star, GOLD);
    shine(star, awake(3.0) * WISH);
    halo(p - vec2(0.0, 1.08), 0.3, awake(3.0) * 0.6 * WISH);
}

void near(vec2 p) {
    vec2 moon = p - vec2(0.36, 1.2);
    shine(max(disc(moon, 0.12), -disc(moon + vec2(0.06, -0.03), 0.11)), awake(4.0) * 2.0 * (WISH + 0.6));
    halo(moon, 0.4, awake(4.0) * 0.4 * WISH);
    float glow = awake(1.0);
    SIZED(1.05, mushroom(vec2(-0.4 - p.x, p.y) / 1.05, ROSE, glow))
    SIZED(0.8, mushroom((p - vec2(0.53, 0.0)) / 0.8, RGB(0xffa848), glow))
    well(p - vec2(0.0, 0.04));
    vec2 q = mirrored(p - vec2(0.03, 0.0));
    SIZED(0.34, mushroom((q - vec2(0.7, -0.01)) / 0.34, MINT, glow))
    SIZED(0.18, mushroom((q - vec2(0.38, -0.01)) / 0.18, ROSE, glow))
    tuft(vec2(repeated(p.x, 0.56), p.y + 0.02), 0.1, 0.9, MINT, TURF);
}

void ground(vec2 p) {
    ledges(p + vec2(0.0, 0.015));
    halo(p * vec2(1.0, 4.0), 0.7, 0.15 * awake(2.0) * WISH);
}

void wild(vec2 p, bool isTall) {
    float size = isTall ? 1.6 : 0.9;
    SIZED(size, mushroom((p + vec2(0.15, 0.0)) / size, isTall ? ROSE : MINT, 0.6 * awake(1.0)))
    tuft(p + vec2(0.1, 0.14), 0.5, 0.9, RIM, TURF);
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        lampPost(p / 1.5, 0.7 * WOOD, awake(1.0));
    } else {
        bucket(p);
    }
}

// A wish, and a spore.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        fill(sparkle(p, 0.95), RGB(0xfff0a0));
    } else {
        mushroom(p * 0.6 + vec2(0.1, 0.5), STALK, 0.0);
    }
}

void road(vec2 p) { paving(p, mix(STONE, RIM, 0.4)); }

#include "scenes/easel.glsl"
