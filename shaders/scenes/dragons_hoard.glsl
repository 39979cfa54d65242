#version 100
// A dragon asleep on gold and powder kegs. The braziers burn, an eye opens, it rears up, and it breathes fire.
#include "scenes/kit.glsl"

const vec3 TURF = RGB(0x401428), RIM = RGB(0xc05038), DARK = RGB(0x10040e);
const vec3 GLOW = RGB(0xffb050), HAZE = RGB(0xa82840), DUSK = RGB(0x1c0620);
const float WATERLINE = -99.0;
const vec3 SCALE = RGB(0x30c8a0), WING = RGB(0x7848b8), HORN = RGB(0xffe8b8), STONE = RGB(0xa05058);
#include "scenes/cave.glsl"

void far(vec2 p) {
    air(p);
    cavern(p, 0.0, 2.0);
    // Falls of lava.
    float across = repeated(p.x - 1.05, 2.3) + 0.012 * sin(9.0 * p.y);
    float fall = abs(across) - 0.07 + 0.03 * p.y;
    fill(fall, HAZE);
    lamp += FIRE * (inside(fall) * (0.3 + noise(vec2(across * 70.0, 4.0 * p.y))) + 0.15 * exp(-9.0 * abs(across)));
    cavern(p, 2.0, 7.0);
}

// A heap of coins, with a jewel here and there.
void gold(vec2 p, float reach, float height) {
    vec2 coin = p * vec2(24.0, 42.0);
    coin.x += 0.5 * floor(coin.y) + hash(floor(coin.y), 3.0);
    float luck = hash(floor(coin));
    float above = p.y - height * (1.0 - ramp(0.0, 1.15 * reach, abs(p.x))) + 0.02 + 0.012 * jag(p.x * 50.0);
    above = max(above, max(-p.y - 0.02, abs(p.x) - reach));
    float face = ramp(0.52, 0.42, length(fract(coin) - 0.5));
    vec3 color = mix(RGB(0x98400c), GOLD, saturate(0.68 - 1.3 * (height - p.y) * ramp(reach, 0.0, abs(p.x)) - 0.3 * p.x + face * (luck - 0.25)));
    color = mix(color, luck > 0.992 ? SCALE : HORN, face * step(0.975, luck));
    fill(above, color);
    shine(above, awake(1.0) * 0.5 * color * color * color);
}

// One unit tall.
void keg(vec2 p) {
    tube(p, vec2(0.0, 0.9), vec2(0.0, 1.25), vec2(0.25, 1.2), vec2(0.03), HORN);
    vec3 staves = WOOD * (0.85 + 0.15 * sin(p.x * 45.0));
    drum(p, 0.42 - 0.4 * squared(p.y - 0.5), 1.0, abs(abs(p.y - 0.5) - 0.3) < 0.05 ? 0.5 * STONE : staves);
    fill(abs(p.x) + abs(p.y - 0.5) - 0.18, HAZE);
    halo(p - vec2(0.25, 1.2), 0.3, awake(2.0) * 2.0 * FIRE);
}

// Ribs fan out from the wrist, with skin between them.
void wing(vec2 p, vec2 wrist, float spread, float reach, vec3 skin) {
    vec2 q = p - wrist;
    float rib = (atan(q.x, -q.y) + 0.3) / spread * 3.0;
    float scallop = reach * (0.72 + 0.09 * rib - 0.2 * abs(sin(3.1416 * rib)));
    float fan = max(length(q) - scallop, (abs(rib - 1.5) - 1.5) * spread / 3.0 * length(q));
    fill(fan, toned(skin, 0.9 - fract(rib) - 0.5 * length(q) / reach));
    fill(max(fan - 0.008, abs(repeated(rib, 1.0)) * spread / 3.0 * length(q) - 0.009), 0.7 * SCALE);
    tube(p, vec2(0.05, 0.5), vec2(0.02, wrist.y - 0.1), wrist, vec2(0.04, 0.018), SCALE);
}

// It looks to the left.
void head(vec2 p) {
    tube(p, vec2(0.04, 0.05), vec2(0.16, 0.08), vec2(0.2, 0.21), vec2(0.028, 0.003), HORN);
    tube(p, vec2(0.05, -0.02), vec2(0.13, -0.02), vec2(0.19, 0.04), vec2(0.03, 0.003), WING);
    tube(p, vec2(0.0, -0.04), vec2(-0.08, -0.07), vec2(-0.19, -0.06 - 0.07 * awake(4.0)), vec2(0.05, 0.02), 0.8 * SCALE);
    if (abs(p.x + 0.15) < 0.06) fill(gable(vec2(repeated(p.x, 0.04), -0.035 - p.y), 0.012, 0.035), HORN);
    tube(p, vec2(0.0), vec2(-0.1, -0.01), vec2(-0.2, -0.005), vec2(0.088, 0.036), SCALE);
    tube(p, vec2(-0.01, 0.06), vec2(0.06, 0.11), vec2(0.07, 0.2), vec2(0.022, 0.003), HORN);
    fill(disc(p - vec2(-0.2, 0.008), 0.009), DUSK);
    vec2 eye = turned(p - vec2(-0.045, 0.022), -0.25);
    float lid = max(disc(eye - vec2(0.0, 0.02), 0.04), stage < 2.0 ? -disc(eye - vec2(0.0, 0.034), 0.044) : eye.y - 0.014);
    fill(lid - 0.003, DUSK);
    shine(max(lid, 0.005 - abs(eye.x)), awake(2.0) * vec3(5.0, 2.5, 0.2));
    halo(eye, 0.08, awake(2.0) * 0.4 * FIRE);
}

// A neck or a tail, with plates along its belly and spines down its back.
void serpent(vec2 p, vec2 from, vec2 bend, vec2 to, vec2 radii, float back) {
    vec3 on = tube(p, from, bend, to, radii, SCALE);
    float plate = abs(fract(on.y * 9.0) - 0.5);
    wash(inside(on.x) * ramp(-0.35, -0.45, back * on.z), HORN * (0.85 - 0.7 * plate * plate));
    wash(inside(on.x - 0.045 + 0.1 * plate) * inside(-on.x) * step(0.9, back * on.z), WING);
}

void near(vec2 p) {
    float reared = awake(3.0);
    gold(p - vec2(0.1, 0.0), 1.0, 0.42);
    wing(vec2(p.x + 0.1, p.y), vec2(0.17, 0.78 + 0.45 * reared), 1.2 + 0.5 * reared, 0.4 + 0.1 * reared, 0.7 * WING);
    vec2 skull = mix(vec2(-0.46, 0.33), vec2(-0.3, 0.98), reared);
    serpent(p, vec2(0.45, 0.4), vec2(0.2, 0.56), vec2(0.0, 0.44), vec2(0.13, 0.16), -1.0);
    serpent(p, vec2(0.0, 0.45), mix(vec2(-0.25, 0.68), vec2(-0.32, 0.5), reared), skull + vec2(0.03, 0.0), vec2(0.13, 0.06), -1.0);
    wing(p, vec2(0.27, 0.76 + 0.38 * reared), 1.3 + 0.55 * reared, 0.42 + 0.18 * reared, WING);
    ball(p - vec2(0.42, 0.37), vec2(0.14, 0.15), SCALE);
    gold(p, 1.0, 0.3);
    tube(p, vec2(0.0, 0.42), vec2(0.06, 0.22), vec2(-0.15, 0.24), vec2(0.075, 0.035), SCALE);
    for (float claw = 0.0; claw < 3.0; claw++) {
        tube(p - 0.025 * vec2(claw, -0.4 * claw), vec2(-0.17, 0.245), vec2(-0.21, 0.24), vec2(-0.22, 0.2), vec2(0.014, 0.003), HORN);
    }
    serpent(p, vec2(0.53, 0.36), vec2(1.05, 0.02), vec2(0.15, 0.09), vec2(0.085, 0.014), 1.0);
    fill(gable(vec2(p.y - 0.09, 0.17 - p.x), 0.05, 0.12), WING);
    vec2 face = turned(p - skull, -0.15 + 0.1 * reared);
    // The flame widens from the jaws.
    vec2 flame = turned(face + vec2(0.17, 0.07), -0.3);
    float lick = abs(flame.y) + 0.34 * flame.x * (1.0 + 1.5 * flame.x) + 0.12 * flame.x * (noise(flame * vec2(12.0, 30.0)) - 0.5);
    shine(max(lick, abs(flame.x + 0.35) - 0.35), awake(4.0) * FIRE * (0.8 - 50.0 * lick));
    halo(flame + vec2(0.2, 0.0), 0.4, awake(4.0) * 0.4 * FIRE);
    head(face);
    SIZED(0.17, keg((p - vec2(-0.5, -0.01)) / 0.17))
    SIZED(0.13, keg((p - vec2(-0.36, -0.02)) / 0.13))
    SIZED(0.36, brazier(vec2(abs(p.x) - 0.83, p.y) / 0.36, STONE, awake(1.0) * FIRE))
}

void ground(vec2 p) {
    ledges(p);
    // The floor is cracked, with fire beneath.
    float crack = abs(noise(p * vec2(2.2, 9.0) + 0.3 * jag(p.x * 14.0)) - 0.5);
    lamp += FIRE * (0.08 + 0.07 * stage) * (ramp(0.025, 0.01, crack) + 0.1 * ramp(0.2, 0.0, crack)) * ramp(0.24, 0.1, abs(p.y + 0.28));
}

void wild(vec2 p, bool isTall) {
    if (isTall) {
        dripstones(p, STONE);
    } else {
        SIZED(2.4, gold(p / 2.4, 0.4, 0.24))
    }
}

void roadside(vec2 p, bool isWaymark) {
    if (isWaymark) {
        brazier(p / 1.5, STONE, awake(1.0) * FIRE);
    } else {
        keg(p / 1.1);
    }
}

// A ring of smoke, and a glint.
void part(vec2 p, float kind) {
    if (kind == 0.0) {
        wash(0.6 * ramp(0.25, 0.05, abs(length(p) - 0.6)), HORN);
    } else {
        fill(sparkle(p, 0.95), HORN);
    }
}

void road(vec2 p) { paving(p, mix(STONE, GOLD, 0.3)); }

#include "scenes/easel.glsl"
