// What the lands under the ground share. Each first gives GLOW, HAZE and DUSK: its light, and its far and near rock.
#define CAVE

// Paints something that is drawn a unit large, at another size.
#define SIZED(size, painting) pixel /= size; painting; pixel *= size;

const vec3 WOOD = RGB(0xb87848), GOLD = RGB(0xffc040), FIRE = vec3(3.5, 1.1, 0.15);

// A colour in three flat tones, as `light` goes from -1 to 1. It is dimmer while the land sleeps.
vec3 toned(vec3 color, float light) {
    light = 0.3 * ramp(-0.3, -0.24, light) + 0.35 * ramp(0.3, 0.36, light) + 0.35 * ramp(-1.0, 1.0, light);
    return mix(mix(0.5 * color * color, DUSK, 0.55), color, light * min(0.7 + 0.15 * stage, 1.0));
}

void ball(vec2 p, vec2 radii, vec3 color) { fill(oval(p, radii), toned(color, dot(p / radii, vec2(-0.5, 0.8)) + 0.2)); }

// A block with a lit top and left edge, and a shaded right side.
void slab(vec2 p, float reach, float height, vec3 color) {
    float edge = max(inside(p.x + reach - 0.012), inside(height - p.y - 0.012));
    fill(block(p, reach, height), toned(color, max(edge, 0.9 * inside(p.x - 0.55 * reach) - 0.4)));
}

void drum(vec2 p, float reach, float height, vec3 color) {
    fill(block(p, reach, height), toned(color, 0.9 - 1.3 * abs(p.x / reach + 0.4)));
}

// A tapering tube along a curve. Gives the distance to it, how far along it `p` is, and how far to its left.
vec3 tube(vec2 p, vec2 from, vec2 bend, vec2 to, vec2 radii, vec3 color) {
    vec3 nearest = vec3(9.0);
    vec2 beyond = max(min(min(from, bend), to) - p, p - max(max(from, bend), to));
    if (max(beyond.x, beyond.y) > max(radii.x, radii.y) + 0.06) return nearest;
    float light = 0.0;
    vec2 last = from;
    for (float piece = 1.0; piece < 13.0; piece++) {
        float share = piece / 12.0;
        vec2 along = mix(mix(from, bend, share), mix(bend, to, share), share) - last;
        float part = saturate(dot(p - last, along) / dot(along, along));
        share += (part - 1.0) / 12.0;
        float radius = mix(radii.x, radii.y, share);
        vec2 offset = (p - last - along * part) / radius;
        float distance = (length(offset) - 1.0) * radius;
        if (distance < nearest.x) {
            nearest = vec3(distance, share, dot(offset, normalize(vec2(-along.y, along.x))));
            light = dot(offset, vec2(-0.5, 0.8)) + 0.2;
        }
        last += along;
    }
    fill(nearest.x, toned(color, light));
    return nearest;
}

// A row of dripstones that stand on y = 0: the distance to them, and how far one faces left.
vec2 spikes(vec2 p, float width, float height) {
    float seed = cellOf(p, width, height);
    float tall = height * (0.12 + pow(hash(seed, height), 2.5));
    float across = 2.0 * p.x / width;
    float rest = 1.0 - abs(across);
    return vec2((p.y - tall * rest * (0.35 + 0.65 * rest)) / (1.0 + 2.5 * rest * tall / width), -across);
}

void air(vec2 p) {
    float away = length((p - vec2(0.0, 0.3)) * vec2(0.5, 1.0));
    wash(1.0, mix(HAZE, GLOW, (0.3 + 0.7 * ramp(1.0, 0.0, away)) * (0.55 + 0.1 * stage)));
}

// The cavern's planes from `first` to before `last`, each nearer, darker and higher: roof, pillars and floor.
void cavern(vec2 p, float first, float last) {
    for (float plane = 0.0; plane < 7.0; plane++) {
        bool isOverhead = plane > 2.0 && p.y < 0.44 + 0.14 * plane;
        if (plane < first || plane >= last || isOverhead) continue;
        float x = p.x + 3.7 * plane + 20.0 * HAZE.r;
        float roof = 1.12 + 0.2 * plane - 0.3 * ramp(0.2, 1.7, abs(p.x)) + 0.16 * rolling(1.7 * x);
        vec2 stone = spikes(vec2(x, roof - p.y), 0.085 + 0.03 * plane, 0.22 + 0.045 * plane);
        if (plane < 3.0) {
            float across = repeated(p.x - 0.66 - (0.3 + 0.3 * HAZE.g) * plane, 1.3 + 0.4 * HAZE.r + 0.95 * plane);
            float waist = p.y - 0.42 * roof;
            float reach = 0.035 + 0.025 * plane + (0.3 + 0.6 * waist * waist) * waist * waist + 0.025 * jag(p.y * 11.0 + plane);
            vec2 pillar = vec2(0.7 * (abs(across) - reach), -across / reach);
            vec2 foot = spikes(vec2(x, p.y - 0.1 + 0.07 * plane - 0.14 * rolling(2.0 * x)), 0.11 + 0.04 * plane, 0.2 + 0.07 * plane);
            if (foot.x < stone.x) stone = foot;
            if (pillar.x < stone.x) stone = pillar;
        }
        // The side toward the landmark catches its light.
        float lit = ramp(0.1, 0.2, stone.y * p.x / (abs(p.x) + 0.05)) * ramp(-0.09, 0.0, stone.x);
        float streaks = noise(vec2(x * 22.0, p.y * 2.5));
        vec3 color = mix(HAZE, DUSK, 0.16 + 0.17 * plane + 0.07 * streaks + 0.12 * ramp(0.0, -0.25, stone.x));
        color = mix(color, GLOW, (0.2 * lit + 0.16 * exp(70.0 * min(stone.x, 0.0))) / (1.0 + 0.3 * plane));
        fill(stone.x, mix(color, mix(HAZE, GLOW, 0.3), ramp(0.7, -0.1, p.y) * (0.75 - 0.27 * plane)));
    }
}

// Level rock under the landmark, with ledges toward the viewer.
void ledges(vec2 p) {
    for (float row = 0.0; row < 2.0; row++) {
        float above = p.y + 0.26 * row + (0.02 + 0.05 * row) * jag(p.x * 5.0 + 9.0 * row);
        above -= 0.2 * ramp(0.9, 2.2, abs(p.x)) * noise(1.7 * p.x + row);
        slope(above, 0.3, RIM, mix(TURF, RIM, 0.3 - 0.14 * row) * (0.88 + 0.24 * noise(p * vec2(5.0, 35.0))), TURF);
    }
}

// Dark water over the mirror image, and its near bank.
void lake(vec2 p, vec3 ripples) {
    float depth = WATERLINE - p.y;
    wash(step(0.0, depth) * (0.3 + 0.6 * ramp(0.0, 0.5, depth)), TURF);
    lamp += step(0.0, depth) * ripples * ramp(0.68, 0.85, noise(p * vec2(5.0, 70.0))) * ramp(0.55, 0.0, depth);
    slope(p.y + 0.55 + 0.06 * rolling(3.0 * p.x), 0.2, RIM, 1.2 * TURF, TURF);
}

// Three stalagmites, of which the tallest is 1.7 high.
void dripstones(vec2 p, vec3 color) {
    for (float index = 0.0; index < 3.0; index++) {
        vec2 q = (p - vec2(0.33 * sin(4.4 * index), 0.0)) * (1.0 + 0.6 * index);
        float reach = 0.34 * pow(saturate(1.0 - q.y / 1.7), 0.8) * (1.0 + 0.07 * sin(q.y * 17.0));
        fill(max(abs(q.x) - reach, max(0.5 * q.x * q.x - q.y - 0.06, q.y - 1.7)), toned(color, 0.1 - q.x / (reach + 0.01)));
    }
}

// A bowl of fire on a post, one unit tall.
void brazier(vec2 p, vec3 metal, vec3 fire) {
    vec2 q = p - vec2(0.04 * sin(18.0 * p.y), 0.62);
    shine(max(abs(q.x) - 1.1 * sqrt(max(q.y, 0.0)) * (0.45 - q.y), -q.y), fire * (1.5 - 2.0 * q.y));
    drum(p, 0.05 + 0.16 * exp(-9.0 * p.y) + 0.2 * ramp(0.42, 0.66, p.y), 0.66, metal);
    halo(q - vec2(0.0, 0.15), 0.6, 0.25 * fire);
}

void paving(vec2 p, vec3 color) {
    wash(0.6 * ramp(1.0, 0.75, abs(p.x)), DARK);
    vec2 q = vec2(repeated(p.x + 0.4 * step(0.0, p.y), 0.8), abs(p.y) - 0.5);
    float stone = max(length(max(abs(q) - vec2(0.22, 0.31), 0.0)) - 0.14, abs(p.x) - 0.78);
    fill(stone, color * (0.45 + 0.15 * inside(stone + 0.07) + 0.2 * noise(2.0 * p)));
}
