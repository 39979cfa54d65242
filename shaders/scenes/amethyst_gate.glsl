#version 100
// A round gate on a hill of crystals, at dusk. The crystals light, the runes burn, the doors open, and shards rise.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x3a1d6e), RIM = RGB(0x9a4cb4), DARK = RGB(0x120830);
const float WATERLINE = -99.0;
const vec3 AMETHYST = RGB(0xb868ff), ROSE = RGB(0xff70c0), AQUA = RGB(0x58c8ff);
const vec3 STONE = RGB(0x8a62b4), STONE_SHADE = RGB(0x35206c);

void far(vec2 p) {
    sky(p, RGB(0xffb48c), RGB(0xe0609c), RGB(0x5e2c94), RGB(0x1c1256));
    stars(p, ramp(0.7, 1.6, p.y));
    vec2 sun = p - vec2(-0.8, 0.66);
    halo(sun, 0.9, vec3(1.2, 0.5, 0.15));
    shine(disc(sun, 0.13), vec3(2.0, 1.7, 1.0));
    vec2 moon = p - vec2(1.55, 1.3);
    shine(max(disc(moon, 0.12), -disc(moon - vec2(0.05, 0.035), 0.115)), vec3(2.4, 1.8, 1.9));
    clouds(p, 0.85, 0.5, RGB(0xffb0a8), RGB(0x9a449c));
    range(p - vec2(0.0, 0.05), vec2(0.95, 0.72), RGB(0xe484b4), RGB(0x9450ac), RGB(0xf096a0), 9.0);
    range(p + vec2(0.0, 0.08), vec2(0.7, 0.52), RGB(0xa854b0), RGB(0x58309a), RGB(0xc468a8), 9.0);
    slope(p.y + 0.02 - 0.12 * rolling(1.5 * p.x), 0.2, RGB(0xa85cb4), RGB(0x6a3698), RGB(0x8c48a4));
}

void pillar(vec2 p, float height) {
    float shaft = block(p, 0.045, height + 0.06 * jag(p.x * 25.0 + 9.0 * height));
    vec3 color = mix(STONE_SHADE, STONE, ramp(0.05, -0.04, p.x) * (1.1 + 0.2 * sin(p.x * 250.0)));
    fill(min(shaft, block(p, 0.065, 0.06)), color * masonry(p + 0.25, vec2(0.5, 0.09)));
}

void doors(vec2 p) {
    float reach = length(p);
    float opening = disc(p, 0.37);
    fill(opening, mix(RGB(0x3c1ca8), RGB(0x14084c), reach / 0.37));
    float arms = 0.5 + 0.5 * sin(3.0 * atan(p.y, p.x) + 22.0 * reach);
    vec3 whirl = mix(vec3(1.6, 0.2, 1.2), vec3(0.0, 0.8, 1.8), reach / 0.37) * arms * arms;
    shine(opening, vec3(4.0, 2.6, 3.0) * exp(-11.0 * reach) + whirl + vec3(0.3, 1.6, 2.5) * ramp(0.3, 0.4, reach));
    vec2 leaf = mirrored(p) - vec2(0.004 + 0.008 * awake(1.0) + 0.11 * awake(2.0) + awake(3.0), 0.0);
    float seal = min(abs(disc(leaf, 0.25)), abs(0.7 * (leaf.x + 0.62 * abs(leaf.y)) - 0.08));
    float door = max(opening, -leaf.x);
    vec3 color = mix(RGB(0x2c185c), RGB(0x65409c), ramp(0.4, -0.3, p.y - 0.6 * p.x) * ramp(0.4, 0.28, reach));
    fill(door, color * masonry(leaf.yx + 1.0, vec2(2.0, 0.09)));
    fill(max(door, seal - 0.009), RGB(0xa87cc8));
    shine(max(door, seal - 0.005), awake(1.0) * 1.5 * AQUA);
}

void gate(vec2 p) {
    doors(p);
    float angle = atan(p.x, p.y) * 15.0 / TAU;
    float stone = floor(angle + 0.5);
    vec2 onRing = vec2((angle - stone) * 0.19, length(p) - 0.44);
    float outer = 0.07 + 0.025 * mod(stone + 1.0, 2.0) + 0.012 * hash(stone, 1.0);
    float ring = max(onRing.y - outer, -0.08 - onRing.y);
    float toSun = dot(p, vec2(-1.9, 0.9));
    vec3 color = mix(STONE_SHADE, STONE, 0.42 + 0.3 * toSun + 0.2 * hash(stone, 2.0)) * (0.88 + 0.24 * noise(p * 28.0));
    color = mix(color, RGB(0xffb4c0), saturate(toSun + 0.3) * inside(outer - 0.014 - onRing.y));
    color *= 1.0 - 0.45 * inside(0.09 - abs(onRing.x)) - 0.25 * inside(onRing.y + 0.055);
    fill(ring, color);
    vec2 glyph = turned(onRing, 1.57 * floor(4.0 * hash(stone, 3.0)));
    float rune = rod(mirrored(glyph), vec2(0.0, 0.026), vec2(0.022, 0.04 * hash(stone, 4.0) - 0.025), 0.005);
    rune = min(rune, rod(glyph, vec2(0.0, -0.026), vec2(0.012 * mod(stone, 3.0), 0.0), 0.005));
    fill(rune, 0.6 * STONE_SHADE);
    shine(rune, awake(2.0) * 3.0 * AQUA);
    halo(onRing, 0.05, awake(2.0) * 0.7 * AQUA);
    crystal(p - vec2(0.0, 0.43), 0.3, AMETHYST, awake(1.0));
    fill(gable(vec2(p.x, 0.5 - p.y), 0.075, 0.14), mix(RGB(0xa86440), RGB(0xffd08c), inside(p.x)));
    halo(p - vec2(0.0, 0.62), 0.2, awake(1.0) * 0.7 * AMETHYST);
    halo(p, 0.6, awake(3.0) * vec3(0.15, 0.2, 0.5));
}

void near(vec2 p) {
    vec2 middle = p - vec2(0.0, 0.55);
    float angle = atan(middle.x, middle.y);
    float rays = squared(noise(angle * 9.0)) * ramp(1.1, 0.4, length(middle)) * step(0.0, p.y);
    lamp += awake(4.0) * rays * vec3(0.9, 0.7, 0.8);
    pillar(p - vec2(-1.22, -0.14), 0.5);
    pillar(p - vec2(1.02, -0.1), 0.34);
    gate(middle);
    for (float index = 0.0; index < 4.0; index++) {
        float side = 2.0 * mod(index, 2.0) - 1.0;
        vec2 foot = index < 2.0 ? vec2(0.57 * side, -0.02) : vec2(1.5 * side + 0.15, -0.24);
        vec3 color = index < 2.0 ? AMETHYST : index < 3.0 ? ROSE : AQUA;
        cluster(vec2(side, 1.0) * (p - foot), 0.48 - 0.09 * side * (1.0 - 0.6 * index), color, awake(1.0));
    }
}

void ground(vec2 p) {
    float above = p.y + 0.2 - 0.24 * exp(-0.9 * p.x * p.x) - 0.06 * rolling(2.0 * p.x);
    slope(above, 0.45, RGB(0xd878c4), RGB(0x54288a) * (0.9 + 0.2 * noise(p * vec2(4.0, 30.0))), TURF);
    float stair = floor((0.13 - p.y) / 0.055);
    float tread = fract((0.13 - p.y) / 0.055);
    float steps = max(abs(p.x) - 0.27 - 0.035 * stair, abs(p.y + 0.035) - 0.165);
    vec3 color = mix(STONE_SHADE, STONE, (0.15 + 0.75 * ramp(0.4, 0.25, tread)) * (1.0 - 0.1 * stair - 0.5 * p.x));
    fill(steps, color * masonry(vec2(p.x, 0.13 - p.y), vec2(0.17, 0.055)));
    float spill = ramp(0.1, -0.1, abs(p.x) - 0.14 + 0.4 * (p.y - 0.13)) * ramp(-0.5, 0.15, p.y) * step(p.y, 0.13);
    lamp += spill * (awake(2.0) + awake(3.0)) * vec3(0.12, 0.16, 0.35);
    rock(p - vec2(-0.55, -0.08), 0.13, STONE, STONE_SHADE, STONE);
    rock(vec2(p.x - 0.62, p.y + 0.09), 0.1, STONE, STONE_SHADE, STONE);
}

void wild(vec2 p, bool isTall) {
    if (isTall) cluster(p, 1.7, AMETHYST, 0.2 + 0.6 * awake(1.0));
    rock(p - vec2(0.2, 0.0), isTall ? 0.3 : 0.65, STONE, STONE_SHADE, STONE);
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        pixel *= 0.25;
        pillar(0.25 * p, 0.36);
        pixel *= 4.0;
    } else {
        cluster(p, 1.3, AQUA, 0.2 + 0.6 * awake(1.0));
    }
    tuft(p + vec2(0.35, 0.05), 0.6, 0.9, RGB(0xc060c0), TURF);
}

// The whirl in the open gate, and a shard.
void part(vec2 p, float kind) {
    float reach = length(p);
    if (kind == 0.0) {
        float arms = pow(0.5 + 0.5 * sin(3.0 * atan(p.y, p.x) + 9.0 * sqrt(reach) + 2.0 * noise(5.0 * p)), 3.0);
        lamp = 0.6 * arms * mix(ROSE * ROSE, AQUA * AQUA, reach) * ramp(1.0, 0.6, reach);
    } else {
        crystal(vec2(p.x, abs(p.y) + 1.6), 2.5, AMETHYST, 1.0);
    }
}

void road(vec2 p) {
    fill(abs(p.x) - 0.9, STONE_SHADE);
    fill(abs(p.x) - 0.78, RGB(0x7c58ac) * pow(masonry(p + 3.0, vec2(0.7, 0.5)), 1.6));
}

#include "scenes/easel.glsl"
