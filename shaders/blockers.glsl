#version 100
// Paints the tiles of crates, ice, moss, the key and the chain, and those of `toys.glsl`.
#include "tile.glsl"

#ifndef VERTEX
const vec2 RISING = vec2(0.7071, -0.7071);

// Timber whose grain runs along x.
vec3 wood(vec2 p, float lit) {
    float bend = p.y + 0.022 * sin(p.x * 4.0 + p.y * 9.0);
    float grain = sin(bend * 58.0) * sin(bend * 23.0 + p.x * 1.3);
    return ramp(vec3(0.33, 0.13, 0.05), vec3(0.79, 0.47, 0.2), vec3(1.0, 0.82, 0.5), lit + 0.1 * grain);
}

void beam(vec3 field, vec2 grain, float lit) {
    shadow(field, 0.11, 0.6);
    fill(field.z - 0.018, vec3(0.22, 0.08, 0.03));
    fill(field.z, wood(grain, lit + 0.8 * bevel(field, 0.055)));
}

// One brace for one hit, two for two, and an iron frame as well for three.
void crate(vec2 p, float hits) {
    vec3 outline = box(p, vec2(0.9), 0.13);
    float lit = 0.3 - 0.2 * hits - 0.2 * p.y;
    float plank = p.x / 0.34;
    float seam = fall(0.02, 0.08, abs(fract(plank + 0.5) - 0.5));
    picture = vec4(wood(p.yx + floor(plank), -0.5 + 0.2 * hash(vec2(floor(plank))) - 0.08 * hits) * (1.0 - 0.6 * seam), 1.0);

    vec2 diagonal = along(RISING, p);
    if (hits > 1.5) beam(hollow(vec3(RISING, diagonal.x), 0.135), diagonal.yx, lit);
    beam(hollow(vec3(-RISING.y, RISING.x, diagonal.y), 0.135), diagonal, lit + 0.08);

    vec3 opening = -box(p, vec2(0.63), 0.02);
    vec3 frame = opening.z > outline.z ? opening : outline;
    vec2 q = abs(p);
    beam(frame, q.y > 0.63 ? p : p.yx, lit + 0.1 - 0.7 * fall(0.004, 0.02, abs(q.y - 0.635)) * step(0.63, q.x));

    vec2 fromStud = p - 0.765 * sign(p);
    if (hits > 2.5) {
        vec3 iron = join(frame, disc(p, 0.25));
        shadow(iron, 0.08, 0.5);
        fill(iron.z - 0.02, INK);
        fill(iron.z, steel(0.9 * bevel(iron, 0.06) - 0.2 - 0.25 * p.y + 0.18 * sin(5.0 * (p.x + p.y))));
        fromStud = p - 0.765 * floor(p / 0.765 + 0.5);
    }
    vec3 stud = disc(fromStud, 0.045 + 0.008 * hits);
    wash(INK, 0.7 * cover(stud.z - 0.018));
    fill(stud.z, steel(0.2 + bevel(stud, 0.06)));

    vec4 whole = picture * cover(outline.z - 0.018);
    picture = vec4(0.0);
    shadow(outline, 0.12, 0.6);
    picture = whole + picture * (1.0 - whole.a);
}

// The plane broken into shards: the nearest one's shade from 0 to 1, and the distance from a crack.
vec2 shards(vec2 p) {
    vec2 nearest = vec2(9.0);
    float shade = 0.0;
    for (int index = 0; index < 9; index++) {
        vec2 home = floor(p) + vec2(mod(float(index), 3.0), floor(float(index) / 3.0 + 0.1)) - 1.0;
        vec2 offset = home + vec2(hash(home), hash(home + 7.0)) - p;
        float reach = dot(offset, offset);
        if (reach < nearest.x) shade = hash(home + 3.0);
        nearest = vec2(min(nearest.x, reach), min(nearest.y, max(nearest.x, reach)));
    }
    return vec2(shade, nearest.y - nearest.x);
}

vec3 iceTone(float lit) {
    return ramp(vec3(0.1, 0.5, 0.88), vec3(0.5, 0.87, 1.0), vec3(0.97, 1.0, 1.0), lit);
}

// A block with chipped corners.
vec3 iceBlock(vec2 p) {
    vec3 block = box(p, vec2(0.975), 0.08);
    float chip = 0.7071 * (abs(p.x) + abs(p.y)) - 1.27 + 0.03 * sign(p.x * p.y);
    return chip > block.z ? vec3(0.7071 * sign(p), chip) : block;
}

// A spike with a lit side and a shaded one.
void icicle(vec2 p, vec2 root, vec2 tip, float width) {
    vec2 q = along(normalize(tip - root), p - root);
    float outside = max(abs(q.y) - width * (1.0 - q.x / distance(root, tip)), -q.x);
    float inside = cover(iceBlock(p).z) * fall(0.0, 0.06, q.x - distance(root, tip));
    wash(vec3(0.05, 0.3, 0.7), 0.6 * cover(outside - 0.022) * inside);
    wash(iceTone(mix(0.0, 0.95, cover(-q.y))), cover(outside) * inside);
}

// What lies in front of a gem: a cracked pane with icicles, and on thick ice white frost and a cap of snow.
void glaze(vec2 p, float thick) {
    vec3 block = iceBlock(p);
    float inside = cover(block.z);
    vec2 shard = shards(p * 2.3 + 5.0 * thick);
    // Whole shards frost over, more of them toward the corners. The middle stays clear, and so does the gem's colour.
    float frost = smoothstep(0.86, 1.0, length(p) + 0.4 * (shard.x - 0.5));
    wash(iceTone(0.6 * thick + 0.9 * (shard.x - 0.5)), inside * frost * mix(0.5, 0.8, thick));
    wash(WHITE, 0.8 * inside * fall(0.02, 0.07, shard.y) * smoothstep(0.55, 0.85, length(p)));

    float slant = p.x + 0.8 * p.y;
    float streaks = cover(abs(slant + 0.7) - 0.12) + cover(abs(slant + 0.43) - 0.035) + cover(abs(slant - 0.9) - 0.06);
    wash(vec3(0.85, 0.97, 1.0), 0.42 * inside * streaks);
    wash(iceTone(0.15 + 0.4 * thick + 0.85 * dot(block.xy, LAMP)), 0.9 * inside * cover(-block.z - 0.07));

    for (int index = 0; index < 5; index++) {
        float x = 0.38 * float(index) - 0.76;
        float tip = 0.2 * hash(vec2(x, 2.0)) + mix(0.4, 0.75, thick) * x * x - mix(0.7, 0.58, thick);
        if (thick > 0.5 || index == 0 || index > 2) icicle(p, vec2(x, -0.94), vec2(x, tip), 0.16);
    }
    if (thick < 0.5) return;

    float snow = max(p.y + 0.77 - 0.05 * sin(p.x * 8.0 + 1.0) - 0.07 * p.x * p.x, box(p, vec2(0.99, 1.02), 0.2).z);
    wash(vec3(0.2, 0.5, 0.85), 0.6 * cover(snow - 0.025) * inside);
    fill(snow, mix(WHITE, vec3(0.78, 0.9, 1.0), smoothstep(-0.9, -0.66, p.y)));
}

// The block behind a gem. It wears its glaze too, so that alone it is the picture of its goal.
void ice(vec2 p, float thick) {
    vec3 block = iceBlock(p);
    float lit = 0.7 * thick - 0.65 + 0.5 * (shards(p * 1.4).x - 0.5) + 0.3 * p.y + 0.4 * bevel(block, 0.2);
    fill(block.z, iceTone(lit));

    vec2 arm = along(spoke(p - vec2(0.0, 0.08), 6.0, TAU / 4.0), p - vec2(0.0, 0.08));
    arm.y = abs(arm.y);
    float flake = min(rod(arm, vec2(0.0), vec2(0.48, 0.0), 0.04).z, rod(arm, vec2(0.26, 0.0), vec2(0.38, 0.13), 0.034).z);
    wash(vec3(0.1, 0.45, 0.85), 0.6 * cover(flake - 0.03));
    fill(flake, WHITE);
    glaze(p, thick);
}

float noise(vec2 p) {
    vec2 home = floor(p);
    vec2 share = smoothstep(0.0, 1.0, p - home);
    vec2 sides = mix(vec2(hash(home), hash(home + vec2(1.0, 0.0))), vec2(hash(home + vec2(0.0, 1.0)), hash(home + 1.0)), share.y);
    return mix(sides.x, sides.y, share.x) - 0.5;
}

void toadstool(vec2 p, float size) {
    p /= size;
    float stalk = rod(p, vec2(0.0), vec2(-0.08, 0.85), 0.27).z * size;
    float cap = max(length(p - vec2(0.0, 0.15)) - 1.0, length(p + vec2(0.0, 2.3)) - 2.5) * size;
    wash(vec3(0.02, 0.12, 0.04), 0.6 * fall(0.0, 0.09, min(stalk, cap)));
    fill(stalk, vec3(1.0, 0.94, 0.78) * (0.7 + 0.35 * p.y));
    fill(cap, ramp(vec3(0.7, 0.1, 0.08), vec3(0.98, 0.3, 0.14), vec3(1.0, 0.62, 0.35), dot(p, LAMP)));
    float spots = min(length(vec2(abs(p.x + 0.03) - 0.5, p.y + 0.18)) - 0.14, length(p + vec2(0.05, 0.52)) - 0.17);
    fill(spots * size, vec3(1.0, 0.97, 0.88));
}

// A velvet blanket that has crept over old stones and drips down them: soft, matt and nothing like a gem.
void moss(vec2 p) {
    vec3 wall = box(p - vec2(0.0, 0.04), vec2(0.86), 0.24);
    vec2 stones = shards(p * vec2(1.5, 2.2) + 3.0);
    shadow(wall, 0.14, 0.6);
    fill(wall.z - 0.02, vec3(0.08, 0.08, 0.07));
    float stoneLit = 0.6 * bevel(wall, 0.14) + 0.6 * stones.x - 0.2 - 1.2 * fall(0.03, 0.2, stones.y);
    fill(wall.z, ramp(vec3(0.17, 0.15, 0.15), vec3(0.45, 0.42, 0.4), vec3(0.7, 0.67, 0.6), stoneLit));

    vec3 blanket = box(p + vec2(0.0, 0.3), vec2(0.9, 0.6), 0.36);
    for (int index = 0; index < 4; index++) {
        float x = 0.49 * float(index) - 0.75;
        vec2 drip = vec2(x, 0.3 + 0.4 * fract(0.62 * float(index) + 0.65));
        blanket = melt(blanket, rod(p, vec2(x, 0.0), drip, 0.125), 0.16);
    }
    float nap = noise(p * vec2(34.0, 20.0)) + 0.7 * noise(p * 15.0);
    float swell = noise(p * 2.6 + 4.0) - noise(p * 2.6 + 4.0 + 0.35 * LAMP);
    blanket.z += 0.04 * nap + 0.07 * noise(p * 4.0);
    shadow(blanket, 0.13, 0.55 * cover(wall.z));
    fill(blanket.z - 0.02, vec3(0.04, 0.18, 0.05));
    float lit = 0.6 * bevel(blanket, 0.22) + 0.7 * swell + 0.36 * nap - 0.45 * p.y;
    fill(blanket.z, ramp(vec3(0.08, 0.28, 0.08), vec3(0.36, 0.56, 0.08), vec3(0.74, 0.84, 0.22), lit));

    toadstool(p - vec2(0.3, -0.42), 0.27);
    toadstool(p - vec2(-0.06, -0.2), 0.17);
}

void key(vec2 p) {
    vec2 bow = vec2(-0.36, -0.36);
    vec2 down = vec2(0.7071);
    vec2 aside = vec2(-0.7071, 0.7071);
    vec3 body = hollow(disc(p - bow, 0.32), 0.125);
    body = melt(body, disc(p - bow - 0.43 * spoke(p - bow, 4.0, TAU / 8.0), 0.125), 0.05);
    body = melt(body, rod(p, bow + 0.4 * down, vec2(0.72), 0.115), 0.04);
    body = join(body, rod(p, 0.12 * down - 0.14 * aside, 0.12 * down + 0.14 * aside, 0.075));
    body = join(body, rod(p, 0.88 * down, 0.88 * down + 0.33 * aside, 0.095));
    body = join(body, rod(p, 0.58 * down, 0.58 * down + 0.27 * aside, 0.095));

    picture = vec4(1.0, 0.7, 0.2, 0.3) * 0.4 * fall(-0.1, 0.3, body.z) * fall(0.95, 1.09, max(abs(p.x), abs(p.y)));
    shadow(body, 0.1, 0.5);
    fill(body.z - 0.035, vec3(0.36, 0.14, 0.02));
    fill(body.z, gold(1.2 * polish(body, 0.12) - 0.15 * p.y));

    vec3 pearl = disc(p - bow, 0.17);
    fill(pearl.z - 0.035, vec3(0.36, 0.14, 0.02));
    fill(pearl.z, ramp(vec3(0.85, 0.25, 0.6), vec3(1.0, 0.62, 0.82), WHITE, 1.2 * polish(pearl, 0.17)));
}

void link(vec3 field) {
    shadow(field, 0.1, 0.45);
    fill(field.z - 0.04, INK);
    fill(field.z, steel(polish(field, 0.08) - 0.2));
}

// Links that rise to the right through `middle`.
void strand(vec2 p, vec2 middle) {
    const float PITCH = 0.72;
    float run = dot(p, RISING);
    vec2 ring = middle + RISING * PITCH * (floor(run / PITCH) + 0.5);
    link(hollow(rod(p, ring - 0.075 * RISING, ring + 0.075 * RISING, 0.175), 0.072));
    vec2 bar = middle + RISING * PITCH * floor(run / PITCH + 0.5);
    link(rod(p, bar - 0.175 * RISING, bar + 0.175 * RISING, 0.078));
}

// Two large links, for the goal.
void links(vec2 p) {
    p /= 1.6;
    vec2 ring = RISING * 0.36 * sign(dot(p, RISING) + 1e-6);
    link(hollow(rod(p, ring - 0.075 * RISING, ring + 0.075 * RISING, 0.19), 0.08));
    link(rod(p, -0.2 * RISING, 0.2 * RISING, 0.085));
    picture.rgb = min(1.25 * picture.rgb, picture.a);
}

// Two strands wrap the gem's corners, and leave its shape in view.
void chain(vec2 p) {
    strand(p, vec2(0.52) * (p.x + p.y < 0.0 ? -1.0 : 1.0));

    // The ends darken as they pass behind.
    float outside = box(p, vec2(0.97), 0.3).z;
    picture.rgb *= 1.0 - 0.6 * smoothstep(-0.1, 0.0, outside);
    picture *= cover(outside);
}

#include "toys.glsl"

void main() {
    vec2 p = place.xy;
    float tile = tileNumber();
    if (tile == Tile_WeakCrate || tile == Tile_BracedCrate || tile == Tile_IronCrate) {
        crate(p, 1.0 + tile - Tile_WeakCrate);
    } else if (tile == Tile_ThinIce || tile == Tile_ThickIce) {
        ice(p, tile - Tile_ThinIce);
    } else if (tile == Tile_ThinGlaze || tile == Tile_ThickGlaze) {
        glaze(p, tile - Tile_ThinGlaze);
    } else if (tile == Tile_Moss) {
        moss(p);
    } else if (tile == Tile_Key) {
        key(p);
    } else if (tile == Tile_Chain) {
        chain(p);
    } else if (tile == Tile_Links) {
        links(p);
    } else if (tile == Tile_Boulder) {
        boulder(p);
    } else if (tile == Tile_Wick) {
        wick(p);
    } else if (tile == Tile_PortalEntry || tile == Tile_PortalExit) {
        bool isEntry = tile == Tile_PortalEntry;
        portal(p, isEntry ? 1.0 : -1.0, isEntry ? vec3(0.2, 0.85, 1.0) : vec3(1.0, 0.6, 0.15));
    } else if (tile == Tile_Belt) {
        belt(p);
    } else if (tile == Tile_Well) {
        well(p);
    }
    gl_FragColor = picture;
}
#endif
