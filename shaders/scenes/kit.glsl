// The brushes and shapes that every landscape is painted with, from back to front.
// The landmark stands at the origin, y is up, and it keeps within x = ±0.85 and y = 1.35.
#include "quad.glsl"

#if defined(VERTEX) || defined(GL_FRAGMENT_PRECISION_HIGH)
precision highp int;
#endif

#define RGB(hex) (mod(floor(float(hex) / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0)

vec4 ink; // premultiplied paint
vec3 lamp; // light, which is laid over the paint at the end, so that it keeps its colour and never burns out
float pixel; // its length
float stage; // 0 asleep, 1 to 3 waking, 4 the flourish

// 1 from this stage on.
float awake(float from) { return step(from, stage); }

float squared(float x) { return x * x; }

float hash(vec2 p) {
    p = 3.0 + 13.0 * fract(p * vec2(0.3719, 0.2897) + vec2(0.17, 0.59));
    return fract(p.x * p.y * (p.x + 1.7 * p.y));
}

float hash(float a, float b) { return hash(vec2(a, b)); }

float noise(float x) {
    float cell = floor(x);
    return mix(hash(cell, 1.0), hash(cell + 1.0, 1.0), smoothstep(0.0, 1.0, x - cell));
}

float noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 share = smoothstep(0.0, 1.0, p - cell);
    vec2 left = vec2(hash(cell), hash(cell + vec2(0.0, 1.0)));
    vec2 rows = mix(left, vec2(hash(cell + vec2(1.0, 0.0)), hash(cell + 1.0)), share.x);
    return mix(rows.x, rows.y, share.y);
}

float billow(vec2 p) { return 0.57 * noise(p) + 0.29 * noise(2.1 * p + 7.0) + 0.14 * noise(4.7 * p); }

// Straight pieces at random heights about zero, for the outline of rock.
float jag(float x) {
    float cell = floor(x);
    return mix(hash(cell, 2.0), hash(cell + 1.0, 2.0), x - cell) - 0.5;
}

// From 0 at `from` to 1 at `to`, whichever is greater.
float ramp(float from, float to, float x) { return smoothstep(0.0, 1.0, (x - from) / (to - from)); }

vec2 turned(vec2 p, float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * p; }
vec2 mirrored(vec2 p) { return vec2(abs(p.x), p.y); }
// The offset from the nearest multiple of `period`.
float repeated(float x, float period) { return mod(x + 0.5 * period, period) - 0.5 * period; }

// Distances, negative inside. A block, a gable and a doorway stand on the origin.

float disc(vec2 p, float radius) { return length(p) - radius; }
float oval(vec2 p, vec2 radii) { return (length(p / radii) - 1.0) * min(radii.x, radii.y); }
float block(vec2 p, float reach, float height) { return max(abs(p.x) - reach, max(-p.y, p.y - height)); }
float gable(vec2 p, float reach, float height) {
    return max(dot(mirrored(p) - vec2(reach, 0.0), normalize(vec2(height, reach))), -p.y);
}
float doorway(vec2 p, float reach, float height) {
    return max(length(vec2(p.x, max(p.y - height + reach, 0.0))) - reach, -p.y);
}
float rod(vec2 p, vec2 from, vec2 to, float radius) {
    vec2 along = to - from;
    return length(p - from - along * saturate(dot(p - from, along) / dot(along, along))) - radius;
}
float sparkle(vec2 p, float radius) {
    vec2 roots = sqrt(abs(p) / radius);
    return (roots.x + roots.y - 1.0) * 0.3 * radius;
}

// Brushes.

float inside(float distance) { return saturate(0.5 - distance / pixel); }

void wash(float amount, vec3 color) {
    ink = mix(ink, vec4(color, 1.0), amount);
    lamp *= 1.0 - amount;
}

void fill(float distance, vec3 color) { wash(inside(distance), color); }
void shine(float distance, vec3 light) { lamp += inside(distance) * light; }
void halo(vec2 p, float radius, vec3 light) { lamp += light * exp(-2.5 * length(p) / radius); }

void window(vec2 p, float size, float isLit) {
    float pane = doorway(p, 0.33 * size, size);
    fill(pane, RGB(0x181226));
    shine(pane, isLit * vec3(4.0, 1.5 - 0.8 * p.y / size, 0.3));
    halo(p - vec2(0.0, 0.5 * size), 1.5 * size, isLit * vec3(0.7, 0.3, 0.06));
}

// How light a wall is: stones of `size` in staggered courses.
float masonry(vec2 p, vec2 size) {
    vec2 grid = p / size;
    grid.x += 0.5 * floor(grid.y);
    vec2 toJoint = (0.5 - abs(fract(grid) - 0.5)) * size;
    return 0.9 + 0.2 * hash(floor(grid)) - 0.16 * inside(min(toJoint.x, toJoint.y) - 0.04 * size.y);
}

// Which of the cells that are `period` wide holds `p`, which becomes the offset from the cell's middle.
float cellOf(inout vec2 p, float period, float shift) {
    float cell = floor(p.x / period + shift);
    p.x -= (cell + 0.5 - shift) * period;
    return cell;
}

// The sky.

void sky(vec2 p, vec3 horizon, vec3 low, vec3 high, vec3 zenith) {
    vec3 color = mix(horizon, low, ramp(0.0, 0.75, p.y));
    wash(1.0, mix(mix(color, high, ramp(0.4, 1.45, p.y)), zenith, ramp(1.0, 2.3, p.y)));
}

void stars(vec2 p, float strength) {
    for (float size = 1.0; size < 4.0; size += 2.0) {
        vec2 grid = turned(p, size) * 13.0 / size;
        vec2 cell = floor(grid);
        vec2 offset = (fract(grid) - 0.15 - 0.7 * vec2(hash(cell + 3.0), hash(cell + 9.0))) * size / 13.0;
        float bright = squared(squared(hash(cell))) * strength;
        shine(disc(offset, 0.002 + 0.0014 * size * bright), bright * vec3(1.5, 1.5, 1.9));
        halo(offset, 0.006 * size, bright * vec3(0.3, 0.35, 0.6));
    }
}

// Long clouds about a height, lit from beneath.
void clouds(vec2 p, float height, float spread, vec3 lit, vec3 shade) {
    vec2 q = p * vec2(1.0, 6.5) + vec2(9.0 * height, 0.3 * p.x);
    float mass = billow(q);
    float body = mass - 0.52 - 0.2 * squared((p.y - height) / spread);
    float underside = ramp(-0.04, 0.12, mass - billow(q - vec2(0.0, 0.25)));
    wash(0.8 * ramp(0.0, 0.07, body), mix(shade, lit, underside));
}

// The land.

// One mountain, lit from the left. It has snow above the share `snowline` of its height.
void peak(vec2 p, vec2 size, float seed, vec3 lit, vec3 shade, vec3 haze, float snowline) {
    vec2 q = p / size;
    float depth = 1.0 - q.y;
    float rough = 0.2 * jag(q.x * 4.5 + seed) + 0.08 * jag(q.x * 13.0 + seed);
    float outline = abs(q.x) * (1.25 - 0.25 * min(abs(q.x), 1.0)) - depth + rough * min(3.0 * abs(q.x), 1.0);
    float spine = q.x - min(depth, 0.4) * (0.25 + 0.9 * jag(depth * 6.0 + seed));
    float gully = jag(q.x / (depth + 0.2) * 5.0 + seed + 1.3 * jag(depth * 7.0 + seed));
    float light = mix(0.3 * ramp(0.2, 0.24, gully), 1.0 - 0.4 * ramp(-0.12, -0.16, gully), inside(spine * size.x));
    float snow = inside((snowline - q.y + 0.3 * gully + rough) * size.y * 0.6);
    vec3 color = mix(mix(shade, lit, light), mix(RGB(0x5c80cc), RGB(0xc8e4ff), light), snow);
    fill(max(outline * size.y * 0.7, -p.y - 0.3), mix(haze, color, ramp(-0.05, 0.8, q.y)));
}

// Mountains of uneven heights, which sink toward the landmark to leave it the sky.
void range(vec2 p, vec2 size, vec3 lit, vec3 shade, vec3 haze, float snowline) {
    for (float pass = 0.0; pass < 3.0; pass++) {
        vec2 q = p;
        float seed = 7.0 * cellOf(q, 3.0 * size.x, 0.37 * pass + size.y) + 31.0 * pass;
        float scale = (0.45 + 0.55 * hash(seed, 3.0)) * (0.6 + 0.4 * ramp(0.2, 1.3, abs(p.x - q.x)));
        q.x += (hash(seed, 4.0) - 0.5) * size.x * (1.1 - scale);
        peak(q, size * scale, seed, lit, shade, haze, snowline / scale);
    }
}

// Ground below a height, whose crest catches the light and whose foot, `depth` below, has another colour.
void slope(float above, float depth, vec3 rim, vec3 crest, vec3 foot) {
    fill(above, mix(mix(crest, foot, ramp(0.0, -depth, above)), rim, exp(min(above, 0.0) * 45.0)));
}

float rolling(float x) { return noise(x) + 0.3 * noise(2.7 * x) - 0.65; }

void mist(vec2 p, float height, float thickness, vec3 color) {
    float away = (p.y - height) / thickness;
    wash(exp(-away * away) * (0.15 + 0.5 * noise(p * vec2(1.3, 7.0))), color);
}

// `tips` is the colour at the end of each bough: snow, or the same as `lit`.
void pine(vec2 p, float height, vec3 lit, vec3 shade, vec3 tips) {
    vec2 q = p / height;
    fill(block(q + vec2(0.0, 0.03), 0.022, 0.3) * height, shade);
    float tier = fract(q.y * (3.6 + 2.0 * q.y) + 1.7 * abs(q.x) + 0.3 * step(0.0, q.x) * q.y);
    // Each bough's underside is smoothed into the one below.
    tier = mix(tier, 1.0, saturate(1.0 - tier * height / (6.0 * pixel)));
    float outline = max(abs(q.x) - (1.0 - q.y) * (0.33 - 0.14 * tier), 0.1 - q.y - 0.1 * abs(q.x));
    float light = inside((q.x + 0.07 * (tier - 0.4)) * height);
    vec3 color = mix(shade, lit, light * (1.0 - 0.5 * tier));
    float fringe = ramp(0.5, 0.42, tier + 0.12 * sin(q.x * 60.0));
    fill(outline * height, mix(color, mix(mix(shade, tips, 0.4), tips, light), 0.85 * fringe));
}

// Pines in clumps and clearings, on ground at y = 0.
void forest(vec2 p, float height, vec3 lit, vec3 shade) {
    for (float pass = 0.0; pass < 3.0; pass++) {
        vec2 q = p;
        float seed = cellOf(q, 0.8 * height, 0.37 * pass) + 50.0 * pass;
        float tall = height * (0.25 + 0.75 * noise((p.x - q.x) * 0.5 / height)) * (0.55 + 0.6 * hash(seed, 5.0));
        q += vec2(hash(seed, 6.0) - 0.5, 0.6) * 0.2 * height;
        float share = q.y / tall;
        float outline = abs(q.x) - (tall - q.y) * (0.3 - 0.13 * fract(share * 5.0 + 0.3 * step(0.0, q.x)));
        fill(max(outline, -q.y), mix(shade, lit, inside(q.x) * saturate(1.5 * share - 0.2)));
    }
}

// A six-sided prism, with light inside it as `glow` goes to 1.
void crystal(vec2 p, float height, vec3 color, float glow) {
    vec2 q = p / height;
    float reach = 0.1 + 0.07 * q.y;
    float across = q.x / reach;
    float outline = max(max(abs(q.x) - reach, 0.8 * abs(q.x) + 0.55 * (q.y - 1.0)), -q.y) * height;
    float inTip = inside((0.72 + 0.05 * max(abs(across), 0.4) - q.y) * height);
    float edge = 0.4 * mix(reach, 0.6 * (1.0 - q.y), inTip);
    float facet = 0.3 + 0.35 * inside((q.x - edge) * height) + 0.35 * inside((q.x + edge) * height);
    float light = (facet + 0.3 * inTip) * (0.4 + 0.7 * q.y) + 0.1 * step(0.8, fract(q.y * 2.3 + 0.2 * across));
    fill(outline, mix(color * color * 0.3, color, light) * (0.58 + 0.3 * glow));
    float edgeLight = (0.15 + 0.25 * glow) * facet * facet * inside(-outline - 0.008 * height);
    shine(outline, 2.3 * glow * color * color * color * light * light + edgeLight);
}

void cluster(vec2 p, float height, vec3 color, float glow) {
    for (float index = 0.0; index < 5.0; index++) {
        float side = (2.0 * mod(index, 2.0) - 1.0) * 0.42 * sqrt(index);
        vec2 up = normalize(vec2(side, 1.0));
        vec2 q = p - vec2(0.2 * side * height, 0.0);
        crystal(vec2(q.x * up.y - q.y * up.x, dot(q, up)), height / (1.0 + 0.4 * index), color, glow);
    }
    halo(p - vec2(0.0, 0.45 * height), 0.7 * height, 0.6 * glow * color * color);
}

// A boulder, capped with moss or snow.
void rock(vec2 p, float size, vec3 lit, vec3 shade, vec3 cap) {
    vec2 q = p / size;
    float top = max(max(q.y - 0.8 + 0.2 * q.x, 0.6 * (q.y - q.x) - 0.66), 0.8 * q.x + 0.45 * q.y - 0.75);
    float outline = max(max(top, -q.x - 0.9), 0.1 * q.x * q.x - q.y - 0.1);
    float light = 0.55 * inside((q.x - 0.2 + 0.4 * abs(q.y - 0.35)) * size) + 0.35 * q.y;
    float capped = inside((0.45 + 0.2 * jag(q.x * 3.5) - q.y) * size);
    fill(outline * size, mix(mix(shade, lit, light), cap * (0.6 + 0.55 * light), capped));
}

// A fan of blades, as wide as `spread` radians.
void tuft(vec2 p, float height, float spread, vec3 lit, vec3 shade) {
    float reach = length(p) / height;
    float angle = atan(p.x, p.y + 1e-5) / (0.55 + 0.6 * reach) * 3.5 / spread;
    float blade = floor(angle + 0.5);
    float tall = 1.0 - 0.07 * abs(blade) - 0.3 * hash(blade, height);
    float outline = (abs(angle - blade) - 0.9 * (1.0 - reach / tall)) * 0.25 * spread * length(p);
    fill(max(outline, (abs(angle) - 3.5) * height), mix(shade, lit, saturate(reach + blade - angle)));
}

// A post with a lantern, one unit tall.
void lampPost(vec2 p, vec3 wood, float isLit) {
    float strut = rod(p, vec2(-0.1, 0.78), vec2(0.06, 0.95), 0.012);
    float arm = min(rod(p, vec2(-0.12, 0.95), vec2(0.2, 0.95), 0.02), strut);
    fill(min(block(p + vec2(0.1, 0.0), 0.03, 1.03), arm), wood * (1.0 + 0.5 * inside(p.x + 0.1)));
    p -= vec2(0.16, 0.66);
    fill(min(gable(p - vec2(0.0, 0.17), 0.11, 0.1), block(p + vec2(0.0, 0.02), 0.07, 0.2)), 0.6 * wood);
    window(p, 0.16, isLit);
}
