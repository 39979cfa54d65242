#version 100
// An old tree over a pond with a bridge. Its lanterns light, the spring runs, the tree flowers, and a rainbow rises.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x14483c), RIM = RGB(0x58a858), DARK = RGB(0x04161c);
const float WATERLINE = -0.04;
const vec3 MOSS = RGB(0x78c050), LEAF_SHADE = RGB(0x14544c), BARK = RGB(0x80604c), BARK_SHADE = RGB(0x242c34);
const vec3 STONE = RGB(0x8ca898), STONE_SHADE = RGB(0x284850), BLOSSOM = RGB(0xffb4d0), LACQUER = RGB(0xe05038);

// Tall, round-headed stacks of limestone.
void stacks(vec2 p, float height, vec3 lit, vec3 shade, vec3 haze) {
    for (float pass = 0.0; pass < 2.0; pass++) {
        vec2 q = p;
        float seed = cellOf(q, 1.05 * height, 0.45 * pass + height) + 20.0 * pass;
        float tall = height * (0.3 + 0.7 * hash(seed, height));
        q.x += (hash(seed, 2.0) - 0.5) * 0.3 * height + 0.04 * height * (noise(q.y * 16.0 + seed) - 0.5);
        float across = q.x / (0.13 * height + 0.16 * tall);
        float top = tall * (1.0 - pow(abs(across), 2.6)) + 0.025 * noise(p.x * 40.0);
        vec3 color = mix(shade, lit, ramp(0.05, -0.05, across + 0.7 * noise(vec2(across * 5.0, q.y * 5.0)) - 0.15));
        fill((q.y - top) / (1.0 + 5.0 * abs(across)), mix(haze, color, ramp(0.0, 0.8 * height, q.y)));
    }
}

void far(vec2 p) {
    sky(p, RGB(0xf4f0b0), RGB(0x8cd0ac), RGB(0x288484), RGB(0x0e3c50));
    vec2 sun = p - vec2(-0.62, 1.08);
    halo(sun, 0.75, vec3(1.3, 1.0, 0.3));
    shine(disc(sun, 0.09), vec3(1.5));
    clouds(p, 1.15, 0.4, RGB(0xe0f0c0), RGB(0x68b4a4));
    stacks(p, 0.95, RGB(0x94ccac), RGB(0x68b0a4), RGB(0xd8ecb4));
    float band = (length(p - vec2(-0.05, 0.2)) - 0.92) / 0.1;
    wash(awake(4.0) * 0.75 * ramp(1.1, 0.6, abs(band)), 0.72 + 0.35 * cos(2.4 * (band - 0.85) + vec3(0.0, 2.1, 4.2)));
    stacks(p + vec2(0.0, 0.05), 0.62, RGB(0x5ca884), RGB(0x388480), RGB(0xa8d8a4));
    float shafts = ramp(0.4, 0.8, noise(atan(sun.x, -sun.y) * 11.0));
    lamp += vec3(0.22, 0.2, 0.06) * shafts * ramp(2.2, 0.2, length(sun)) * ramp(0.0, -0.4, sun.y);
    float thicket = p.y - 0.1 - 0.14 * rolling(2.5 * p.x) - 0.035 * abs(sin(p.x * 22.0 + 4.0 * noise(p.x * 9.0)));
    slope(thicket, 0.25, RGB(0x70b878), RGB(0x348068), RGB(0x70b490));
}

// A cushion of leaves, lit from above.
void foliage(vec2 p, float size, vec3 lit, vec3 shade) {
    vec2 q = p / size;
    float leaves = noise(q * vec2(7.0, 10.0) + 30.0 * size);
    float outline = length(q * vec2(1.0, q.y > 0.0 ? 1.55 : 3.2)) - 0.88 - 0.2 * leaves;
    float light = q.y * 1.5 - 0.35 * q.x + 0.55 * leaves;
    light = 0.4 * ramp(0.2, 0.26, light) + 0.35 * ramp(0.62, 0.68, light) + 0.25 * ramp(1.0, 1.06, light);
    fill(outline * size * 0.5, mix(shade, lit, light));
}

void tree(vec2 p) {
    float across = (p.x - 0.07 * sin(p.y * 9.0)) / (0.05 + 0.16 * exp(-11.0 * p.y) + 0.02 * (0.5 - p.y));
    float wood = max((abs(across) - 1.0) * 0.05, max(p.y - 0.7, -p.y - 0.02));
    vec2 crooked = p + vec2(0.0, 0.02 * sin(p.x * 24.0));
    wood = min(wood, rod(crooked, vec2(0.0, 0.26), vec2(-0.46, 0.5), 0.03 + 0.04 * p.x));
    wood = min(wood, rod(crooked, vec2(-0.03, 0.36), vec2(0.42, 0.56), 0.028 - 0.04 * p.x));
    float light = abs(across) > 1.0 ? 0.4 : ramp(0.9, -0.9, across) * (0.55 + 0.45 * noise(across * 5.0));
    fill(wood, mix(BARK_SHADE, BARK, light));
    float strand = floor(p.x * 42.0);
    float hang = 0.52 - 0.26 * pow(hash(strand, 1.0), 3.0) - p.y;
    vec3 lit = stage >= 3.0 ? BLOSSOM : mix(RGB(0x68a468), RGB(0xa8d858), awake(1.0));
    vec3 shade = stage >= 3.0 ? RGB(0x983c7c) : LEAF_SHADE;
    float vine = abs(fract(p.x * 42.0) - 0.5) / 42.0 - 0.004 - 0.003 * sin(p.y * 220.0);
    fill(max(max(vine, hang), max(p.y - 0.55, abs(abs(p.x) - 0.36) - 0.22)), mix(shade, lit, 0.45));
    for (float index = 0.0; index < 11.0; index++) {
        float side = sin(2.5 * index) * min(0.12 + 0.07 * index, 0.45);
        foliage(p - vec2(side, 0.88 - 0.036 * index), 0.21 + 0.07 * hash(index, 4.0), lit, shade);
    }
    vec2 paper = vec2(abs(p.x + 0.02) - 0.3, p.y - 0.3 - 0.12 * p.x);
    fill(block(paper, 0.002, 0.14), BARK_SHADE);
    fill(oval(paper, vec2(0.027, 0.034)), 0.7 * LACQUER);
    shine(oval(paper, vec2(0.027, 0.034)), awake(1.0) * vec3(3.0, 1.3, 0.3) * (1.0 + 0.3 * sin(paper.y * 400.0)));
    halo(paper, 0.11, awake(1.0) * vec3(1.2, 0.6, 0.1));
}

void stoneLantern(vec2 p, float size) {
    vec2 q = p / size;
    float post = min(block(q, 0.08, 0.7), block(q, 0.2, 0.09));
    float body = min(post, min(block(q - vec2(0.0, 0.36), 0.22, 0.07), block(q - vec2(0.0, 0.4), 0.16, 0.3)));
    vec3 color = mix(STONE_SHADE, STONE, ramp(0.2, -0.15, q.x));
    fill(size * body, color);
    float roof = max(q.y - 0.68 - 0.3 * exp(-5.0 * abs(q.x)), max(0.68 - q.y, abs(q.x) - 0.38));
    fill(size * min(roof, disc(q - vec2(0.0, 0.97), 0.055)), mix(color, MOSS, 0.5));
    window(p - vec2(0.0, 0.45 * size), 0.2 * size, 1.5 * awake(1.0));
}

void near(vec2 p) {
    vec2 island = p - vec2(0.2, 0.0);
    tree(island - vec2(0.0, 0.24));
    // The island is a heap of boulders, from the top down.
    vec3 moss = MOSS * (0.8 + 0.2 * noise(p * 45.0));
    for (float index = 0.0; index < 8.0; index++) {
        vec2 q = island - vec2(sin(2.2 * index) * (0.09 + 0.05 * index), max(0.12 - 0.036 * index, -0.04));
        q.x *= 0.85 - 1.7 * mod(index, 2.0);
        rock(q, 0.24 - 0.014 * index, STONE, STONE_SHADE, moss);
    }
    vec2 spring = island - vec2(0.1, 0.0);
    float stream = max(abs(spring.x) - 0.085 + 0.18 * spring.y, spring.y - 0.21);
    wash(0.6 * inside(stream - 0.008), STONE_SHADE);
    wash(awake(2.0) * inside(stream), mix(RGB(0x58c0d0), vec3(1.0), noise(spring * vec2(110.0, 9.0))));
    float foam = oval(spring + vec2(0.0, 0.04), vec2(0.17, 0.06)) + 0.02 * noise(p * 50.0);
    wash(awake(2.0) * ramp(0.01, -0.02, foam), RGB(0xe8ffff));

    vec2 bridge = p + vec2(0.5, 0.0);
    float above = bridge.y - 0.15 + 1.7 * bridge.x * bridge.x;
    float posts = max(abs(repeated(bridge.x, 0.085)) - 0.007, abs(above - 0.045) - 0.05);
    float rails = min(abs(above - 0.075) - 0.007, abs(above - 0.04) - 0.004);
    float span = max(min(min(posts, rails), abs(above + 0.01) - 0.02), abs(bridge.x) - 0.31);
    fill(span, LACQUER * (0.62 + 0.38 * step(0.0, above) - 0.4 * bridge.x));
    float bank = p.y + 0.06 - 0.16 * ramp(0.65, 1.3, abs(p.x)) - 0.05 * rolling(4.0 * p.x);
    vec2 shrub = vec2(p.x, bank);
    float seed = cellOf(shrub, 0.55, 0.5);
    vec3 leaves = stage >= 3.0 && mod(seed, 2.0) == 0.0 ? BLOSSOM : MOSS;
    if (abs(seed) > 1.5) foliage(shrub, 0.14 + 0.12 * hash(seed, 1.0), leaves, LEAF_SHADE);
    slope(bank, 0.12, MOSS, RGB(0x348050), LEAF_SHADE);
    stoneLantern(p - vec2(0.74, -0.02), 0.27);
    rock(p + vec2(0.84, 0.04), 0.12, STONE, STONE_SHADE, MOSS);
}

void ground(vec2 p) {
    float depth = WATERLINE - p.y;
    wash(step(0.0, depth) * (0.35 + 0.55 * ramp(0.0, 0.45, depth)), RGB(0x125858));
    wash(step(0.0, depth) * 0.25 * ramp(0.7, 0.85, noise(p * vec2(4.0, 70.0))) * ramp(0.5, 0.0, depth), RGB(0xc8f0d0));
    vec2 pad = p;
    float row = floor(depth / 0.1);
    float seed = cellOf(pad, 0.3, 0.37 * row) + 17.0 * row;
    pad = vec2(pad.x + 0.14 * (hash(seed, 1.0) - 0.5), 0.1 * row + 0.07 - depth);
    if (row >= 0.0 && row < 5.0 && hash(seed, 2.0) > 0.62) {
        float leaf = max(oval(pad, vec2(1.0, 0.3) * (0.04 + 0.01 * row)), 0.12 * pad.x - abs(pad.y + 0.1 * pad.x));
        fill(leaf, mix(MOSS, TURF, 0.3 + 0.1 * row - 12.0 * pad.y));
        if (stage >= 2.0 && hash(seed, 3.0) > 0.4) tuft(pad, 0.055, 1.1, vec3(1.0, 0.9, 0.95), RGB(0xe860a0));
    }
    slope(p.y + 0.55 + 0.06 * rolling(3.0 * p.x), 0.2, RIM, 1.2 * TURF, TURF);
}

void toadstool(vec2 p, float size) {
    vec2 q = p / size;
    q.x += 0.15 * q.y * q.y - 0.1;
    fill(block(q, 0.1 - 0.04 * q.y, 0.7) * size, mix(STONE_SHADE, RGB(0xe0e8c8), ramp(0.8, 0.2, q.y + 2.0 * q.x)));
    q.y -= 0.62;
    float cap = length(q * vec2(1.0, q.y > 0.0 ? 1.25 : 6.0)) - 0.48;
    float spots = inside((length(fract(turned(q, 0.5) * 4.5) - 0.5) - 0.2) * size / 4.5);
    fill(0.6 * cap * size, mix(LACQUER * (0.65 + q.y - 0.4 * q.x), RGB(0xfff0d0), spots));
    halo(q, 0.6, awake(1.0) * vec3(0.5, 0.22, 0.08));
}

void wild(vec2 p, bool isTall) {
    if (isTall) {
        float trunk = block(p + vec2(0.08 * sin(5.0 * p.y), 0.0), 0.11 - 0.06 * p.y, 1.2);
        fill(trunk, mix(BARK_SHADE, BARK, 0.4 - 3.0 * p.x));
        vec3 lit = stage >= 3.0 ? BLOSSOM : MOSS;
        vec3 shade = stage >= 3.0 ? RGB(0x80386c) : LEAF_SHADE;
        foliage(p - vec2(-0.12, 1.25), 0.66, lit, shade);
        foliage(p - vec2(0.24, 0.88), 0.6, lit, shade);
    } else {
        rock(p - vec2(0.2, 0.0), 0.65, STONE, STONE_SHADE, MOSS);
    }
    tuft(p + vec2(0.38, 0.05), isTall ? 0.5 : 0.85, 0.8, MOSS, TURF);
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        stoneLantern(p, 1.3);
    } else {
        toadstool(p + vec2(0.15, 0.0), 1.0);
        toadstool(vec2(0.45 - p.x, p.y), 0.55);
    }
}

// A petal and a butterfly.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        fill(abs(p.x) - 0.5 * (0.8 - p.y * p.y) * (1.0 + 0.5 * p.y), BLOSSOM + 0.15 * p.y);
    } else {
        p = mirrored(p);
        float wings = min(oval(turned(p, -0.6) - vec2(0.5, 0.0), vec2(0.5, 0.3)), disc(p - vec2(0.28, -0.3), 0.27));
        fill(wings, mix(RGB(0xfff090), RGB(0xff9838), length(p)));
    }
}

// Stepping stones.
void road(vec2 p) {
    wash(0.55 * ramp(1.0, 0.6, abs(p.x)), RGB(0x2c6840));
    vec2 q = vec2(p.x - 0.12 * sign(p.y), abs(p.y) - 0.5);
    float stone = oval(q, vec2(0.66, 0.42)) + 0.1 * noise(3.0 * p) - 0.03;
    fill(stone, mix(STONE_SHADE, STONE, 0.25 + 0.4 * inside(stone + 0.06) + 0.15 * noise(5.0 * p)));
}

#include "scenes/easel.glsl"
