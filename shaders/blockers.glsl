#version 100
// Paints the tiles of crates, ice, moss, the key and the chain.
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

// Thin ice is clear, blue and cracked; thick ice is white with frost. Only the rim shows round a gem.
void ice(vec2 p, float thick) {
    vec3 outline = box(p, vec2(0.975), 0.17);
    vec2 axis = spoke(p, 12.0, 0.3);
    float shard = hash(floor(axis * 9.0 + 0.37) + floor(dot(p, axis) * 2.2 + 0.6 * axis.x));
    float rim = fall(0.08, 0.45, -outline.z);
    float streak = cover(abs(p.x + p.y + 0.75) - 0.14) + cover(abs(p.x + p.y + 0.4) - 0.04) + cover(abs(p.x + p.y - 1.1) - 0.07);
    float lit = mix(-0.62, 0.16, thick) + 0.5 * rim + (0.45 + 0.3 * thick) * (shard - 0.5) + 0.3 * streak + 0.55 * bevel(outline, 0.1) - 0.1 * p.y;
    vec3 color = ramp(vec3(0.06, 0.46, 0.9), vec3(0.3, 0.78, 1.0), vec3(0.97, 1.0, 1.0), lit);
    wash(color, cover(outline.z) * mix(0.62 + 0.36 * rim, 0.97, thick));

    float crack = abs(along(spoke(p - vec2(0.2, -0.1), 5.0, 0.5), p - vec2(0.2, -0.1)).y + 0.1 * abs(fract(length(p) * 2.2) - 0.5) - 0.025);
    wash(WHITE, 0.5 * (1.0 - thick) * cover(crack - 0.008) * cover(outline.z));
    wash(vec3(0.85, 0.97, 1.0), mix(0.85, 1.0, thick) * cover(abs(outline.z + 0.018) - 0.018));

    // Frost: a six-armed flake in the middle, and crystals growing from the corners.
    vec2 arm = along(spoke(p, 6.0, TAU / 4.0), p);
    arm.y = abs(arm.y);
    float flake = min(rod(arm, vec2(0.0), vec2(0.52, 0.0), 0.035).z, rod(arm, vec2(0.28, 0.0), vec2(0.41, 0.14), 0.03).z);
    wash(vec3(0.3, 0.6, 0.9), 0.6 * thick * cover(flake - 0.025));
    wash(WHITE, thick * cover(flake));
    float corner = abs(p.x) + abs(p.y) - 1.42;
    wash(vec3(0.3, 0.6, 0.9), 0.7 * thick * cover(abs(corner) - 0.015) * cover(outline.z + 0.03));
    wash(WHITE, 0.8 * thick * cover(0.015 - corner) * cover(outline.z));
}

void flower(vec2 p, float size) {
    vec3 petal = disc(p - size * spoke(p, 5.0, 0.4), 0.62 * size);
    shadow(petal, 0.04, 0.5);
    fill(min(petal.z, length(p) - size), vec3(1.0, 0.93, 0.96));
    fill(length(p) - 0.5 * size, vec3(1.0, 0.72, 0.1));
}

// Ragged cushions, the front ones over the back: nothing like a gem's clean edge.
void moss(vec2 p) {
    vec3 bed = box(p, vec2(0.84), 0.35);
    shadow(bed, 0.16, 0.6);
    fill(bed.z, vec3(0.04, 0.17, 0.08));
    for (int index = 0; index < 9; index++) {
        float row = floor(float(index) / 3.0 + 0.1);
        float slot = float(index) - 3.0 * row;
        // The middle cushion of each row comes last.
        vec2 home = vec2(slot < 1.5 ? 2.0 * slot - 1.0 : 0.0, row - 1.0);
        float seed = hash(home + 2.0);
        vec2 offset = p - home * (0.56 - 0.06 * abs(home.x * home.y)) - 0.1 * (vec2(seed, fract(seed * 7.0)) - 0.5);
        offset.y += 0.07 * (1.0 - abs(home.x)) * (1.0 - abs(home.y));
        float angle = atan(offset.y, offset.x + 1e-6);
        vec3 cushion = disc(offset, 0.33 + 0.13 * fall(0.0, 1.0, length(home)) + 0.04 * seed + 0.055 * abs(sin(5.5 * angle + 6.0 * seed)));
        float curls = sin(13.0 * angle) * sin(cushion.z * 42.0);
        float lit = 0.95 * bevel(cushion, 0.4) + 0.13 * curls + 0.25 * seed - 0.15 - 0.12 * p.y;
        shadow(cushion, 0.08, 0.45);
        fill(cushion.z - 0.016, vec3(0.03, 0.16, 0.06));
        fill(cushion.z, ramp(vec3(0.06, 0.27, 0.12), vec3(0.27, 0.53, 0.12), vec3(0.66, 0.84, 0.25), lit));
    }
    flower(p - vec2(0.42, -0.38), 0.095);
    flower(p - vec2(-0.4, 0.3), 0.075);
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
    fill(field.z, steel(0.2 + 0.8 * polish(field, 0.08)));
}

// Two strands wrap the gem's corners, and leave its shape in view.
void chain(vec2 p) {
    const float PITCH = 0.72;
    vec2 middle = vec2(0.45) * (p.x + p.y < 0.0 ? -1.0 : 1.0);
    float run = dot(p, RISING);
    vec2 ring = middle + RISING * PITCH * (floor(run / PITCH) + 0.5);
    link(hollow(rod(p, ring - 0.075 * RISING, ring + 0.075 * RISING, 0.175), 0.072));
    vec2 bar = middle + RISING * PITCH * floor(run / PITCH + 0.5);
    link(rod(p, bar - 0.175 * RISING, bar + 0.175 * RISING, 0.078));

    // The ends darken as they pass behind.
    float outside = box(p, vec2(0.97), 0.3).z;
    picture.rgb *= 1.0 - 0.6 * smoothstep(-0.1, 0.0, outside);
    picture *= cover(outside);
}

void main() {
    vec2 p = place.xy;
    float tile = tileNumber();
    if (tile == Tile_WeakCrate || tile == Tile_BracedCrate || tile == Tile_IronCrate) {
        crate(p, 1.0 + tile - Tile_WeakCrate);
    } else if (tile == Tile_ThinIce || tile == Tile_ThickIce) {
        ice(p, tile - Tile_ThinIce);
    } else if (tile == Tile_Moss) {
        moss(p);
    } else if (tile == Tile_Key) {
        key(p);
    } else if (tile == Tile_Chain) {
        chain(p);
    }
    gl_FragColor = picture;
}
#endif
