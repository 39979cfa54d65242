#version 100
// A mine in a crag, under a volcano. Its lamps light, the wheel turns, lava runs, and gold comes out.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x4a1a28), RIM = RGB(0xb8503c), DARK = RGB(0x160614);
const float WATERLINE = -99.0;
const vec3 ROCK = RGB(0x9c4438), ROCK_SHADE = RGB(0x3c1428), WOOD = RGB(0xb06c3c), IRON = RGB(0x3a2434);
const vec3 EMBER = RGB(0xff8428), GOLD = RGB(0xffb048), FIRE = vec3(4.0, 1.0, 0.1);

// Flat-topped cliffs in strata.
void mesas(vec2 p, float height, vec3 lit, vec3 shade, vec3 haze) {
    for (float pass = 0.0; pass < 3.0; pass++) {
        vec2 q = p;
        float seed = cellOf(q, 3.4 * height, 0.37 * pass + height) + 20.0 * pass;
        float tall = height * (0.4 + 0.6 * hash(seed, height));
        float scree = 1.6 * max(0.5 * tall - q.y, 0.0) + 0.15 * (tall - q.y);
        float reach = height * (0.08 + 0.6 * squared(hash(seed, 2.0))) + scree + 0.025 * jag(q.y * 22.0 + seed);
        float light = inside(0.1 * reach * jag(q.x / reach * 6.0 + seed) + 0.05 * q.x);
        vec3 color = mix(shade, lit, light) * (0.94 + 0.12 * noise(p.y * 60.0));
        float outline = max(0.7 * (abs(q.x) - reach), q.y - tall + 0.02 * jag(q.x * 14.0));
        fill(outline, mix(haze, color, ramp(-0.1, 0.7 * height, p.y)));
    }
}

void volcano(vec2 p) {
    float ruffle = 0.05 * (noise(p * 17.0) - 0.5);
    for (float puff = 7.0; puff > 0.0; puff--) {
        float radius = 0.05 + 0.03 * puff;
        vec2 q = p - vec2(0.011 * puff * puff + 0.05 * sin(2.6 * puff), 0.78 + 0.1 * puff);
        float edge = disc(q, radius) + ruffle;
        vec3 ash = mix(RGB(0x501838), RGB(0xf07038), ramp(0.4, -1.2, (q.y + 0.4 * q.x) / radius) * (1.0 - 0.11 * puff));
        wash((1.0 - 0.08 * puff) * ramp(0.006, -0.006, edge), ash);
    }
    halo(p - vec2(0.0, 0.86), 0.4, (0.12 + 0.3 * awake(3.0)) * FIRE);
    float flank = 0.86 * exp(-1.45 * max(abs(p.x) - 0.1, 0.0)) + 0.03 * jag(p.x * 16.0);
    float fan = p.x / (1.05 - p.y) + 0.12 * jag(p.y * 13.0);
    vec3 color = mix(RGB(0x4c1838), RGB(0x84303c), ramp(-0.03, 0.03, jag(fan * 6.0) - 0.4 * fan));
    fill(0.7 * (p.y - flank), mix(RGB(0xe86c40), color, ramp(0.0, 0.65, p.y)));
    float run = 0.86 - p.y;
    float stream = abs(repeated(fan + 0.05 * sin(p.y * 25.0), 0.5)) * (1.05 - p.y);
    stream += 0.028 * (run / (0.08 + 0.6 * awake(3.0)) - 0.8 + 0.3 * abs(fan));
    shine(max(stream, p.y - flank), 0.7 * FIRE);
}

void far(vec2 p) {
    sky(p, RGB(0xffb04c), RGB(0xd8483c), RGB(0x641c40), RGB(0x240c2c));
    stars(p, 0.5 * ramp(1.1, 2.0, p.y));
    clouds(p, 0.95, 0.6, RGB(0xff8c50), RGB(0x6c2040));
    volcano((p - vec2(0.62, 0.0)) / 1.22);
    mesas(p - vec2(0.0, 0.04), 0.5, RGB(0xd0604c), RGB(0x983848), RGB(0xf08848));
    mesas(p + vec2(0.0, 0.06), 0.37, RGB(0x983838), RGB(0x602034), RGB(0xc4543c));
}

void timber(float distance, vec2 p) {
    fill(distance, mix(ROCK_SHADE, WOOD, 0.1 * noise(p * 60.0) + 0.9 * ramp(0.0, -0.016, distance)));
}

void wheel(vec2 p) {
    float spoke = abs(repeated(atan(p.y, p.x), TAU / 8.0)) * length(p) - 0.045;
    fill(min(min(abs(disc(p, 0.84)) - 0.1, disc(p, 0.2)), max(spoke, disc(p, 0.8))), IRON);
    fill(min(abs(disc(p, 0.84)) - 0.03, disc(p, 0.09)), RGB(0xe89050));
}

void headframe(vec2 p) {
    float reach = 0.15 - 0.17 * p.y;
    float within = max(abs(p.x) - reach, abs(p.y - 0.25) - 0.27);
    float storey = repeated(p.y, 0.17);
    float braces = min(abs(storey) - 0.01, 0.7 * abs(abs(storey) - 0.085 * (1.0 - abs(p.x) / reach)) - 0.006);
    float legs = max(abs(abs(p.x) - reach) - 0.014, abs(p.y - 0.25) - 0.27);
    fill(rod(p, vec2(0.11, 0.66), vec2(0.95, -0.3), 0.003), IRON);
    timber(min(min(legs, max(braces, within)), rod(p, vec2(0.04, 0.5), vec2(0.45, -0.25), 0.013)), p);
    timber(min(block(p - vec2(0.0, 0.49), 0.11, 0.028), gable(p - vec2(0.0, 0.5), 0.035, 0.14)), p);
    // From then on it turns, and is drawn over the picture.
    if (stage < 2.0) {
        pixel /= 0.16;
        wheel((p - vec2(0.0, 0.6)) / 0.16);
        pixel *= 0.16;
    }
}

// One unit wide. `load` is the colour of its ore.
void cart(vec2 p, vec3 load, float glow) {
    float heap = p.y - 0.95 + 1.3 * p.x * p.x + 0.16 * jag(p.x * 9.0);
    vec3 ore = load * (0.5 + 0.7 * hash(floor(turned(p, 0.7) * 7.0)));
    fill(max(heap, 0.6 - p.y), ore);
    shine(max(heap, 0.6 - p.y), glow * ore);
    vec3 tub = mix(IRON, RGB(0x906068), ramp(0.6, -0.6, p.x) * step(0.04, abs(abs(p.x) - 0.2)));
    fill(block(p - vec2(0.0, 0.16), 0.34 + 0.22 * p.y, 0.48), tub);
    fill(block(p - vec2(0.0, 0.58), 0.53, 0.08), RGB(0xb88070));
    float tyre = disc(mirrored(p) - vec2(0.25, 0.13), 0.14);
    fill(tyre, mix(RGB(0xc08058), IRON, inside(abs(tyre + 0.06) - 0.03)));
    halo(p - vec2(0.0, 0.85), 0.6, 0.6 * glow * load);
}

void forge(vec2 p) {
    vec3 brick = mix(ROCK_SHADE, ROCK, 0.2 + 0.8 * ramp(0.1, -0.1, p.x)) * masonry(p + 1.0, vec2(0.045, 0.026));
    fill(min(block(p - vec2(0.07, 0.0), 0.05 - 0.035 * p.y, 0.5), block(p - vec2(0.07, 0.47), 0.045, 0.03)), brick);
    fill(block(p, 0.15, 0.18), brick);
    fill(max(gable(p - vec2(0.0, 0.17), 0.2, 0.2), p.y - 0.28), IRON * (1.3 + 0.3 * sin(p.x * 200.0) - 2.0 * p.x));
    window(p - vec2(0.0, 0.01), 0.13, 1.5 * awake(2.0));
}

void near(vec2 p) {
    headframe(p - vec2(-0.3, 0.56));
    vec2 hill = p + vec2(0.22, 0.0);
    float bent = hill.x + 0.05 * jag(p.y * 14.0);
    float top = 0.64 - 0.52 * ramp(0.22, 0.72, abs(bent)) - 0.25 * ramp(0.6, 1.5, abs(bent)) + 0.05 * jag(p.x * 11.0);
    vec2 slabs = vec2(hill.x / (1.3 - p.y) * 7.0 + jag(p.y * 9.0), p.y * 7.0);
    slabs.y += 0.4 * slabs.x + hash(floor(slabs.x), 1.0);
    float light = 0.45 * hash(floor(slabs)) + 0.25 * fract(slabs.y) - 0.35 * hill.x + 0.3 * p.y;
    float crag = 0.7 * (p.y - top);
    fill(crag, mix(mix(ROCK_SHADE, ROCK, saturate(light)), RGB(0xff9858), 0.7 * ramp(-0.016, -0.006, crag)));
    float seam = abs(fract(slabs.y + 0.5) - 0.5) / 7.0 - 0.012 * (noise(p * 7.0) - 0.55);
    shine(max(max(seam, crag + 0.03), 0.55 - noise(p * 7.0)), awake(3.0) * FIRE);

    // Props stand one behind another into the tunnel.
    float depth = max(abs(hill.x) / 0.17, abs(p.y - 0.12) / 0.21);
    float mouth = block(hill, 0.17, 0.33);
    float frames = ramp(0.3, 0.26, fract(2.6 * log(depth + 0.01))) * step(0.03, p.y) * step(0.3, depth);
    fill(mouth, mix(DARK, 0.3 * WOOD, frames * depth));
    shine(mouth, (awake(1.0) + awake(3.0)) * FIRE * 0.55 * exp(-3.0 * depth) * (1.0 - 0.8 * frames));
    vec2 side = mirrored(hill);
    fill(rod(side, vec2(0.02, 0.08), vec2(0.1, 0.0), 0.005), WOOD);
    float brace = rod(side, vec2(0.18, 0.24), vec2(0.1, 0.33), 0.014);
    timber(min(block(side - vec2(0.2 - 0.06 * p.y, 0.0), 0.028, 0.35), brace), p);
    timber(block(hill - vec2(0.0, 0.32), 0.26, 0.058), p);
    vec2 pick = turned(side - vec2(0.0, 0.46), 0.8);
    fill(min(rod(pick, vec2(0.0), vec2(0.0, 0.1), 0.008), rod(pick.yx, vec2(0.0), vec2(0.0, 0.08), 0.008)), WOOD);
    fill(max(disc(pick - vec2(0.0, 0.02), 0.075), -disc(pick + vec2(0.0, 0.035), 0.108)), RGB(0xf0c8b0));
    fill(min(gable(side - vec2(0.28, 0.27), 0.035, 0.04), block(side - vec2(0.28, 0.2), 0.024, 0.08)), IRON);
    window(side - vec2(0.28, 0.21), 0.06, 1.8 * awake(1.0));
    forge(p - vec2(0.66, 0.02));
    pixel /= 0.22;
    cart((p - vec2(0.25, 0.0)) / 0.22, stage == 4.0 ? GOLD : stage == 3.0 ? EMBER : ROCK, awake(3.0) + awake(4.0));
    cluster((p - vec2(-0.72, -0.02)) / 0.22, 1.2 + 0.8 * awake(4.0), stage == 4.0 ? GOLD : EMBER, awake(1.0));
    pixel *= 0.22;
}

void ground(vec2 p) {
    // A trestle carries the rails over a gully, in which lava runs.
    float gully = 0.22 * ramp(0.05, 0.45, p.x) * ramp(1.9, 1.1, p.x);
    slope(p.y + 0.01, 0.3, RIM, mix(ROCK_SHADE, DARK, 0.3), ROCK_SHADE);
    halo((p - vec2(0.8, -0.22)) * vec2(0.3, 1.0), 0.16, (0.1 + 0.5 * awake(3.0)) * FIRE);
    float bay = repeated(p.x, 0.16);
    float trestle = min(abs(bay) - 0.01, 0.7 * abs(abs(bay) - abs(repeated(p.y + 0.02, 0.16))) - 0.005);
    timber(max(min(trestle, abs(p.y + 0.02) - 0.012), max(p.y + 0.008, abs(p.x - 0.9) - 1.1)), p);
    fill(max(abs(p.y + 0.003) - 0.005, abs(p.x - 0.8) - 1.2), RGB(0xe0a080));
    float above = p.y + 0.02 + gully + (0.2 * gully + 0.03) * jag(p.x * 8.0);
    above -= 0.16 * ramp(0.9, 2.0, abs(p.x - 0.55) - 0.5) * noise(2.0 * p.x);
    slope(above, 0.3, RIM, mix(TURF, ROCK, 0.3) * (0.88 + 0.24 * noise(p * vec2(5.0, 35.0))), TURF);
    halo((p + vec2(0.22, 0.04)) * vec2(1.0, 3.0), 0.35, awake(1.0) * 0.15 * FIRE);
    float flow = p.y + 0.36 - 0.07 * sin(1.9 * p.x) - 0.03 * jag(p.x * 6.0);
    float river = abs(flow) - 0.012 - 0.04 * noise(p.x * 2.5);
    float crust = ramp(0.62, 0.5, noise(vec2(p.x * 14.0, flow * 70.0)));
    fill(river, ROCK_SHADE);
    lamp += FIRE * (0.05 + 0.6 * awake(3.0)) * (inside(river) * (0.2 + 0.8 * crust) + 0.08 * exp(-16.0 * abs(river)));
}

void wild(vec2 p, bool isTall) {
    if (isTall) cluster(p, 1.5, EMBER, 0.3 + 0.6 * awake(1.0));
    rock(vec2(p.x - 0.2, isTall ? p.y : 0.45 * p.y), isTall ? 0.33 : 0.5, ROCK, ROCK_SHADE, ROCK);
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        lampPost(p / 1.5, 0.7 * WOOD, awake(1.0));
    } else {
        cart(p / 1.1, stage >= 2.0 ? GOLD : ROCK, 0.5 * awake(2.0));
    }
}

// The wheel, and a puff of smoke.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        wheel(p);
    } else {
        wash(ramp(0.9, 0.3, length(p) + 0.3 * noise(3.0 * p)), mix(RGB(0xf09060), RGB(0x582038), 0.5 + 0.6 * p.y));
    }
}

// Rails on sleepers.
void road(vec2 p) {
    wash(0.7 * ramp(0.98, 0.8, abs(p.x)), ROCK_SHADE);
    fill(max(abs(p.x) - 0.8, abs(repeated(p.y, 2.0 / 3.0)) - 0.15), WOOD * (0.62 + 0.8 * repeated(p.y, 2.0 / 3.0)));
    fill(abs(abs(p.x) - 0.48) - 0.1, IRON);
    fill(abs(abs(p.x) - 0.48) - 0.05, RGB(0xd8a490));
}

#include "scenes/easel.glsl"
