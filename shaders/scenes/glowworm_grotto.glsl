#version 100
// A lighthouse on a lake, under glow-worms. They wake, lanterns float out, the beam sweeps out, and the lake shines.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x0c3844), RIM = RGB(0x2c9488), DARK = RGB(0x03101c);
const vec3 GLOW = RGB(0x84e8c8), HAZE = RGB(0x1c7c90), DUSK = RGB(0x061834);
const float WATERLINE = -0.03;
const vec3 STONE = RGB(0x58949c), CHALK = RGB(0xf0f4dc), CORAL = RGB(0xf06858), WORM = vec3(0.3, 1.7, 1.5);
#include "scenes/cave.glsl"

void far(vec2 p) {
    air(p);
    cavern(p, 0.0, 7.0);
    stars(p, (0.5 + awake(1.0)) * ramp(1.0, 1.5, p.y));
    // Threads of beads hang from the roof.
    for (float pass = 1.0; pass < 3.0; pass++) {
        vec2 q = p;
        float seed = cellOf(q, 0.043 + 0.034 * pass, 0.3 * pass);
        float clump = noise(2.6 * (p.x - q.x) + 5.0 * pass);
        q.y -= 1.75 - 0.55 * clump - 0.4 * hash(seed, pass) - 0.2 * ramp(0.3, 1.2, abs(p.x - q.x));
        vec3 light = WORM * (0.25 + 0.9 * awake(1.0)) * ramp(0.25, 0.6, clump) * ramp(0.6, 0.0, q.y);
        shine(block(q, 0.001, 0.6), 0.2 * light);
        q.y = q.y < 0.0 ? q.y : repeated(q.y, 0.05 + 0.05 * hash(seed, 4.0));
        shine(disc(q, 0.002 + 0.002 * pass), light);
        halo(q, 0.022, 0.6 * light);
    }
}

void lighthouse(vec2 p) {
    float reach = 0.15 - 0.085 * p.y;
    drum(p, reach, 0.7, mix(CHALK, CORAL, inside(abs(repeated(p.y + 0.3 * p.x, 0.27)) - 0.06)) * masonry(p + 1.0, vec2(0.06, 0.035)));
    window(p - vec2(0.0, 0.03), 0.13, awake(1.0));
    window(vec2(p.x, abs(p.y - 0.43) - 0.08), 0.06, awake(1.0));
    p.y -= 0.68;
    drum(p, 0.1 + 0.9 * p.y, 0.05, STONE);
    float glass = block(p - vec2(0.0, 0.05), 0.08, 0.17);
    fill(glass, mix(DUSK, GLOW, 0.3 - 2.0 * p.x));
    shine(glass, (0.25 * awake(1.0) + 2.0 * awake(3.0)) * vec3(2.0, 1.9, 0.4));
    float bars = max(abs(repeated(p.x + 0.027, 0.054)) - 0.005, min(glass - 0.006, block(p - vec2(0.0, 0.05), 0.145, 0.05)));
    fill(min(bars, block(p - vec2(0.0, 0.095), 0.145, 0.009)), DUSK);
    fill(min(gable(p - vec2(0.0, 0.21), 0.125, 0.12), disc(p - vec2(0.0, 0.34), 0.018)), toned(CORAL, 0.2 - 12.0 * p.x));
    p.y -= 0.14;
    halo(p, 0.4, awake(3.0) * vec3(1.6, 1.4, 0.3));
    lamp += awake(3.0) * vec3(0.9, 0.8, 0.2) * ramp(0.17, 0.13, abs(p.y / (abs(p.x) + 0.25) + 0.02)) * exp(-1.1 * abs(p.x));
}

void ferry(vec2 p, float isLit) {
    lampPost(p / 0.9 - vec2(-0.45, 0.1), WOOD, isLit);
    float sheer = 0.2 + 0.5 * p.x * p.x * p.x * p.x;
    float hull = max(p.y - sheer, 1.3 * pow(abs(p.x), 6.0) - p.y - 0.04);
    fill(0.6 * hull, toned(mix(WOOD, CORAL, step(sheer - 0.07, p.y)), 5.0 * (p.y - sheer) + 1.0));
}

void near(vec2 p) {
    vec2 isle = p - vec2(0.2, 0.0);
    vec2 hut = isle - vec2(0.24, 0.12);
    slab(hut, 0.16, 0.19, CHALK);
    fill(max(gable(hut - vec2(0.0, 0.18), 0.2, 0.2), hut.y - 0.29), toned(CORAL, 0.3 - 4.0 * hut.x) * masonry(p, vec2(0.04, 0.028)));
    window(hut - vec2(0.03, 0.07), 0.075, awake(1.0));
    lighthouse(isle - vec2(0.0, 0.18));
    for (float index = 0.0; index < 9.0; index++) {
        vec2 q = isle - vec2(0.08 + sin(2.2 * index) * (0.15 + 0.042 * index), max(0.07 - 0.025 * index, -0.04));
        q.x *= 0.8 - 1.6 * mod(index, 2.0);
        rock(q, 0.2 - 0.009 * index, STONE, DUSK, RIM);
    }
    vec2 jetty = p + vec2(0.32, 0.04);
    fill(max(abs(repeated(jetty.x, 0.1)) - 0.01, block(jetty, 0.22, 0.14)), 0.45 * WOOD);
    slab(jetty - vec2(0.0, 0.09), 0.23, 0.025, WOOD);
    SIZED(0.27, lampPost((jetty - vec2(0.02, 0.11)) / 0.27, 0.7 * WOOD, 2.0 * awake(2.0)))
    SIZED(0.19, ferry((p + vec2(0.68, 0.025)) / 0.19, 2.0 * awake(2.0)))
    vec2 bank = vec2(abs(p.x + 0.1) - 1.5, p.y + 0.03);
    SIZED(0.3, dripstones(bank / 0.3, STONE))
    rock(bank + vec2(0.2, 0.0), 0.13, STONE, DUSK, RIM);
}

void ground(vec2 p) { lake(p, WORM * (0.1 + 0.15 * awake(2.0) + 0.8 * awake(4.0))); }

// Reeds, each bowed by a glowing bud.
void wild(vec2 p, bool isTall) {
    if (isTall) {
        for (float index = 0.0; index < 3.0; index++) {
            vec2 bud = vec2(0.5 * sin(2.3 * index + 0.5), 1.55 - 0.33 * index);
            tube(p, vec2(0.0), vec2(0.0, bud.y + 0.35), bud, vec2(0.04, 0.02), RIM);
            ball(p - bud + vec2(0.0, 0.1), vec2(0.1, 0.14), GLOW);
            halo(p - bud + vec2(0.0, 0.1), 0.3, WORM * (0.3 + 0.7 * awake(1.0)));
        }
    } else {
        dripstones(1.4 * p - vec2(0.2, 0.0), STONE);
    }
    tuft(p + vec2(0.1, 0.05), 0.6, 0.9, RIM, TURF);
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        lampPost(p / 1.5, 0.7 * WOOD, awake(1.0));
    } else {
        ferry(p, awake(2.0));
    }
}

// A floating lantern, and a bat.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        drum(p + vec2(0.0, 0.5), 0.45, 0.15, WOOD);
        window(p + vec2(0.0, 0.35), 0.9, 2.0);
    } else {
        p = mirrored(p);
        float wing = max(p.y - 0.3 * sin(2.8 * p.x), 0.35 * p.x - 0.4 + 0.15 * abs(sin(9.0 * p.x)) - p.y);
        fill(min(max(wing, p.x - 0.95), oval(p, vec2(0.14, 0.3))), DUSK);
    }
}

// A boardwalk.
void road(vec2 p) {
    wash(0.7 * ramp(0.98, 0.8, abs(p.x)), DARK);
    float plank = repeated(p.y, 0.5);
    fill(max(abs(p.x + 0.05 * cos(TAU * (p.y - plank))) - 0.74, abs(plank) - 0.2), mix(WOOD, STONE, 0.45) * (0.6 + 0.5 * plank));
}

#include "scenes/easel.glsl"
