#version 100
// An observatory above the clouds. Its hall lights, the dome opens, it lets out a star, and the constellations join.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x1c2060), RIM = RGB(0x6068d0), DARK = RGB(0x070826);
const float WATERLINE = -99.0;
const vec3 MARBLE = RGB(0xc8c0f4), MARBLE_SHADE = RGB(0x403888), BRASS = RGB(0xffc860), BRASS_SHADE = RGB(0x784058);
const vec3 STARLIGHT = vec3(3.0, 2.2, 0.9);

// A row of heaped cloud, whose tops are about y = 0.
void cloudBank(vec2 p, float size, vec3 lit, vec3 shade) {
    for (float pass = 0.0; pass < 3.0; pass++) {
        vec2 q = p;
        float seed = cellOf(q, 2.6 * size, 0.37 * pass) + 23.0 * pass;
        float radius = size * (0.6 + 0.55 * hash(seed, size));
        q.y += size * (0.5 + 0.3 * pass - 1.3 * rolling((p.x - q.x) * 0.25 / size));
        float edge = disc(vec2(q.x, 1.3 * max(q.y, 0.0)), radius) + 0.1 * size * noise(p * 5.0 / size);
        float light = ramp(-0.2, 1.0, (1.3 * q.y - 0.4 * q.x) / radius);
        wash(ramp(0.006, -0.006, edge), mix(shade, lit, light * light));
    }
    wash(ramp(-0.5 * size, -1.6 * size, p.y), shade);
}

void planet(vec2 p) {
    vec2 q = turned(p, -0.4);
    float reach = length(q * vec2(1.0, 4.2));
    float rings = ramp(0.24, 0.25, reach) * ramp(0.39, 0.38, reach) * (0.45 + 0.45 * noise(reach * 70.0));
    vec3 color = mix(RGB(0xffb8a8), RGB(0xc868b0), noise(q.y * 38.0 + 2.0 * q.x * q.x * 38.0));
    halo(p, 0.3, vec3(0.4, 0.15, 0.4));
    wash(rings, RGB(0xe8b8e0));
    fill(disc(p, 0.17), mix(RGB(0x281868), color, ramp(0.26, 0.05, length(p - vec2(-0.08, 0.07)))));
    wash(rings * step(q.y, 0.0) * inside(disc(p, 0.17)), RGB(0xe8b8e0));
}

void constellations(vec2 p) {
    float seed = cellOf(p, 1.25, 0.0);
    p.y -= 0.8 * hash(seed, 7.0) * step(1.0, abs(seed + 0.5));
    vec2 from = vec2(0.0);
    for (float index = 1.0; index < 6.0; index++) {
        vec2 to = vec2(0.1 * index - 0.3, 1.0) + vec2(0.14, 0.4) * vec2(hash(seed, index), hash(index, seed + 4.0));
        shine(rod(p, from, to, 0.002), step(1.5, index) * awake(4.0) * 0.25 * STARLIGHT);
        shine(sparkle(p - to, 0.016 + 0.036 * awake(4.0)), STARLIGHT);
        from = to;
    }
}

void far(vec2 p) {
    sky(p, RGB(0x78a0e8), RGB(0x2c3098), RGB(0x121454), RGB(0x080a30));
    vec2 galaxy = turned(p - vec2(0.0, 1.0), -0.42);
    float dust = billow(galaxy * vec2(2.5, 4.5));
    float band = exp(-7.0 * squared(galaxy.y + 0.35 * (dust - 0.5)));
    float rift = 1.0 - 0.8 * ramp(0.14, 0.0, abs(galaxy.y + 0.5 * (billow(galaxy * 5.0) - 0.5)));
    lamp += band * rift * dust * dust * mix(vec3(0.15, 0.75, 1.7), vec3(1.5, 0.4, 1.3), noise(galaxy * 1.3 + 2.0));
    stars(p, ramp(0.1, 0.7, p.y) * (1.0 + band));
    constellations(p);
    planet(p - vec2(-0.66, 0.82));
    range(p + vec2(0.0, 0.05), vec2(0.5, 0.6), RGB(0x6c74d0), RGB(0x2c2c88), RGB(0x6c84d8), 9.0);
    cloudBank(p - vec2(0.0, 0.04), 0.1, RGB(0xf0dcff), RGB(0x6070cc));
}

vec3 marble(float light) { return mix(MARBLE_SHADE, MARBLE, saturate(light)); }

// Ribbed, on the origin, with a finial.
void dome(vec2 p, float radius, float slit) {
    float across = p.x / sqrt(max(radius * radius - p.y * p.y, 1e-5));
    float shell = max(disc(p, radius), -p.y);
    float light = ramp(1.5, 0.0, length(p / radius - vec2(-0.45, 0.6)));
    vec3 color = mix(RGB(0x1c2470), RGB(0x58b0e0), light);
    float ribs = inside(abs(repeated(asin(clamp(across, -1.0, 1.0)), 0.45)) * radius * 0.7 - 0.004);
    fill(shell, mix(color, mix(BRASS_SHADE, BRASS, light + 0.2), ribs));
    if (slit > 0.0) {
        float gap = (abs(across) - slit) * radius;
        fill(max(shell, gap - 0.012), BRASS);
        fill(max(shell, gap), RGB(0x281858));
        shine(max(shell, gap), STARLIGHT * 0.8 * ramp(1.3, -0.2, p.y / radius));
    } else {
        fill(gable(p - vec2(0.0, radius - 0.004), 0.012, 0.1), BRASS);
    }
}

// A round hall of columns on a plinth.
void hall(vec2 p, float reach, float height) {
    float light = 0.5 - 0.45 * p.x / reach;
    float bay = repeated(asin(clamp(p.x / reach, -1.0, 1.0)) * reach, 0.03 + 0.28 * reach);
    fill(block(p, reach, height), marble(light * (1.0 - 0.6 * ramp(height - 0.08, height, p.y))));
    float arch = max(doorway(vec2(bay, p.y - 0.03), 0.004 + 0.085 * reach, height - 0.08), abs(p.x) - 0.95 * reach);
    fill(arch, RGB(0x181450));
    shine(arch, awake(1.0) * vec3(3.0, 1.4, 0.35) * ramp(1.4, -0.2, p.y / height));
    halo((p - vec2(0.0, 0.4 * height)) * vec2(height / reach, 1.0), height, awake(1.0) * vec3(0.5, 0.22, 0.05));
    float cornice = block(p - vec2(0.0, height - 0.015), reach + 0.022, 0.035);
    fill(min(block(p, reach + 0.02, 0.025), cornice), marble(light + 0.2));
    fill(block(p - vec2(0.0, height - 0.004), reach + 0.022, 0.008), mix(BRASS_SHADE, BRASS, light));
}

void telescope(vec2 p, float size) {
    vec2 q = turned(p, 0.8) / size;
    float reach = 0.085 + 0.03 * floor(q.y * 3.0);
    float light = ramp(0.8, -0.6, q.x / reach) * (0.8 + 0.2 * step(0.8, fract(q.y * 3.0)));
    fill(block(q, reach, 0.99) * size, mix(BRASS_SHADE, BRASS, light));
    fill(oval(q - vec2(0.0, 0.99), vec2(0.145, 0.04)) * size, RGB(0xa8e8ff));
}

void near(vec2 p) {
    vec2 star = p - vec2(0.0, 1.12);
    float beam = ramp(0.1, 0.0, abs(p.x) + 0.1 * p.y - 0.06) * ramp(0.0, -0.4, star.y) * step(0.5, p.y);
    lamp += awake(3.0) * 0.25 * beam * STARLIGHT;
    halo(star, 0.3, awake(3.0) * vec3(1.6, 0.9, 0.3));
    shine(min(sparkle(star, 0.24), sparkle(turned(star, 0.785), 0.12)), awake(3.0) * 1.5 * STARLIGHT);

    vec2 wing = vec2(repeated(p.x + 0.56, 1.12), p.y - 0.1);
    fill(block(p - vec2(0.0, 0.1), 0.56, 0.13), marble(0.2 - 0.2 * p.x) * masonry(p, vec2(0.07, 0.035)));
    if (abs(p.x) < 0.9) {
        dome(wing - vec2(0.0, 0.29), 0.105, 0.0);
        hall(wing, 0.1, 0.27);
    }
    dome(p - vec2(0.0, 0.48), 0.33, 0.3 * awake(2.0));
    if (stage >= 2.0) {
        fill(gable(p - vec2(0.0, 0.48), 0.05, 0.17), BRASS_SHADE);
        telescope(p - vec2(-0.05, 0.56), 0.46);
        fill(disc(p - vec2(0.0, 0.61), 0.022), BRASS_SHADE);
    }
    hall(p - vec2(0.0, 0.14), 0.35, 0.32);
    float stair = floor((0.14 - p.y) / 0.024);
    fill(block(p - vec2(0.0, 0.068), 0.62 + 0.04 * stair, 0.05), marble(0.4 - 0.3 * p.x));
    fill(block(p - vec2(0.0, 0.1), 0.4, 0.04), marble(0.5 - 0.5 * p.x));

    float crag = max(p.y - 0.075, 0.7 * (abs(p.x + 0.07 * jag(p.y * 12.0)) - 0.72 + 0.9 * (p.y - 0.07)));
    float column = p.x / (1.2 - p.y) * 10.0 + 0.9 * jag(p.y * 11.0);
    fill(crag, mix(TURF, RIM, saturate(0.5 * hash(floor(column), 1.0) + 0.2 * fract(-column) - 0.35 * p.x)));
    float steps = block(p + vec2(0.0, 0.3), 0.1 + 0.012 * stair, 0.44);
    fill(steps, marble(0.25 + 0.5 * ramp(0.5, 0.3, fract((0.14 - p.y) / 0.024)) - 0.6 * p.x - 0.02 * stair));
}

void ground(vec2 p) {
    for (float row = 0.0; row < 2.0; row++) {
        float parting = 0.12 * exp(-6.0 * p.x * p.x);
        vec3 lit = mix(RGB(0xb0a8f4), RGB(0x6068c8), row);
        vec3 shade = mix(RGB(0x3c44a4), 1.25 * TURF, row);
        cloudBank(p + vec2(3.0 * row, 0.09 + 0.2 * row + parting), 0.14 + 0.05 * row, lit, shade);
    }
    wash(ramp(-0.45, -0.75, p.y), TURF);
}

void wild(vec2 p, bool isTall) {
    if (isTall) cluster(p, 1.6, RGB(0x70a0ff), 0.3 + 0.6 * awake(1.0));
    rock(p - vec2(0.3, -0.03), isTall ? 0.25 : 0.55, RIM, TURF, RIM);
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        float obelisk = min(max(block(p, 0.2 - 0.07 * p.y, 1.3), gable(p, 0.75, 1.25)), block(p, 0.3, 0.15));
        fill(obelisk, marble(0.15 + 0.55 * inside(p.x)));
        shine(sparkle(p - vec2(0.0, 1.48), 0.3), (0.15 + awake(1.0)) * STARLIGHT);
        halo(p - vec2(0.0, 1.48), 0.35, awake(1.0) * 0.3 * STARLIGHT);
    } else {
        fill(min(rod(mirrored(p), vec2(0.0, 0.7), vec2(0.3, 0.0), 0.03), block(p, 0.025, 0.7)), BRASS_SHADE);
        telescope(p - vec2(-0.35, 0.42), 1.1);
    }
}

// The star's ring of moons, and a shooting star that flies to the right.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        vec2 moon = turned(p, floor(atan(p.x, p.y) * 5.0 / TAU + 0.5) * TAU / 5.0) - vec2(0.0, 0.8);
        fill(min(abs(disc(p, 0.8)) - 0.012, disc(moon, 0.06)), BRASS);
        fill(max(abs(disc(p, 0.68)) - 0.02, 0.03 * sin(40.0 * atan(p.x, p.y))), BRASS);
    } else {
        lamp = vec3(2.0, 2.2, 3.0) * ramp(0.025 * (p.x + 1.0), 0.0, abs(p.y)) * ramp(-1.0, 0.7, p.x);
    }
}

// Night glass with brass kerbs, inlaid with stars.
void road(vec2 p) {
    fill(abs(p.x) - 0.88, mix(BRASS_SHADE, BRASS, 0.45));
    fill(abs(p.x) - 0.78, mix(RGB(0x4838a8), RGB(0x241c70), abs(p.x)));
    shine(sparkle(vec2(p.x - 0.4 * sign(p.y), abs(p.y) - 0.5), 0.25), 0.3 * STARLIGHT);
}

#include "scenes/easel.glsl"
