#version 100
// Paints the tiles of the stars, the padlock, the pointing hand, the flame, the crown and the modes.
#include "tile.glsl"

#ifndef VERTEX
#include "awards.glsl"

void star(vec2 p, bool isEmpty) {
    p.y -= 0.05;
    vec2 axis = spoke(p, 5.0, -TAU / 4.0);
    vec2 q = along(axis, p);
    vec2 across = vec2(-axis.y, axis.x);
    vec2 tip = vec2(0.84, 0.0);
    vec2 notch = 0.41 * heading(TAU / 10.0);
    vec2 normal = normalize(vec2(notch.y, tip.x - notch.x));
    vec2 folded = vec2(q.x, abs(q.y));
    float outside = rod(folded, tip, notch, 0.0).z * sign(dot(folded - tip, normal)) - 0.11;

    // Both kinds of ridge are smoothed by blending the leans of the facets that meet there.
    vec2 lean = axis * normal.x + across * normal.y * (2.0 * cover(-q.y) - 1.0);
    vec2 valley = axis * notch.x + across * notch.y * sign(q.y);
    lean = mix(lean, 2.2 * valley, cover(abs(along(normalize(notch), folded).y)));
    float lit = dot(lean, LAMP);
    float rim = cover(-outside - 0.07);

    shadow(vec3(p, outside), 0.13, 0.55);
    if (isEmpty) {
        fill(outside, mix(vec3(0.42, 0.38, 0.63) + 0.24 * lit, vec3(0.68, 0.64, 0.86) + 0.1 * lit - 0.08 * p.y, rim));
        return;
    }
    fill(outside - 0.035, vec3(0.5, 0.2, 0.02));
    fill(outside, gold(mix(0.75 * lit + 0.4 * fall(0.0, 0.7, length(p)) - 0.25 * p.y, 0.3 + 0.6 * lit - 0.3 * p.y, rim)));
    float fromGloss = length(p - vec2(-0.14, -0.24));
    wash(WHITE, max(cover(fromGloss - 0.055), 0.45 * fall(0.0, 0.26, fromGloss)));
}

void padlock(vec2 p) {
    vec3 shackle = hollow(rod(p, vec2(0.0, -0.38), vec2(0.0, 0.2), 0.38), 0.11);
    vec3 body = box(p - vec2(0.0, 0.32), vec2(0.68, 0.53), 0.2);
    shadow(join(shackle, body), 0.12, 0.5);
    fill(shackle.z - 0.04, INK);
    fill(shackle.z, steel(polish(shackle, 0.11)));
    fill(body.z - 0.04, INK);
    float lit = 0.8 * bevel(body, 0.13) - 0.7 * (p.y - 0.3) + 0.2 * cover(abs(p.x + p.y + 0.05) - 0.13);
    fill(body.z, ramp(vec3(0.33, 0.26, 0.62), vec3(0.62, 0.56, 0.88), vec3(0.95, 0.93, 1.0), lit));
    float keyhole = min(length(p - vec2(0.0, 0.22)) - 0.145, rod(p, vec2(0.0, 0.3), vec2(0.0, 0.53), 0.068).z);
    wash(WHITE, 0.4 * cover(keyhole - 0.03) * step(0.3, p.y));
    fill(keyhole, INK);
}

void glove(vec3 field, float lit) {
    fill(field.z - 0.045, vec3(0.16, 0.09, 0.36));
    fill(field.z, ramp(vec3(0.66, 0.64, 0.9), vec3(0.96, 0.95, 1.0), WHITE, lit + bevel(field, 0.17)));
}

// The fingertip is at twice `HAND_FINGERTIP` in src/paint/pieces.rs.
void hand(vec2 p) {
    vec3 palm = rod(p, vec2(0.06, 0.3), vec2(0.3, 0.23), 0.39);
    palm = melt(palm, rod(p, vec2(-0.35, -0.73), vec2(-0.1, 0.15), 0.155), 0.06);
    palm = melt(palm, rod(p, vec2(-0.58, 0.17), vec2(-0.12, 0.48), 0.145), 0.07);
    vec3 knuckles = rod(p, vec2(0.06, -0.22), vec2(0.14, 0.1), 0.14);
    knuckles = join(knuckles, rod(p, vec2(0.32, -0.2), vec2(0.39, 0.1), 0.135));
    knuckles = join(knuckles, rod(p, vec2(0.56, -0.11), vec2(0.59, 0.16), 0.125));
    vec3 whole = melt(palm, knuckles, 0.03);
    vec3 cuff = rod(p, vec2(0.02, 0.8), vec2(0.56, 0.65), 0.125);
    shadow(join(whole, cuff), 0.16, 0.5);
    glove(whole, -0.3 * p.y);
    float crease = rod(p, vec2(-0.06, -0.24), vec2(0.0, -0.02), 0.02).z;
    crease = min(crease, rod(p, vec2(0.19, -0.26), vec2(0.25, -0.03), 0.02).z);
    crease = min(crease, rod(p, vec2(0.45, -0.2), vec2(0.49, 0.0), 0.02).z);
    wash(vec3(0.16, 0.09, 0.36), 0.8 * cover(crease));
    fill(cuff.z - 0.045, vec3(0.16, 0.09, 0.36));
    fill(cuff.z, gold(bevel(cuff, 0.12)));
}

// A drop whose tip curls: round at the origin, and pointed at `height` above it.
float tongue(vec2 p, float radius, float height, float curl) {
    float rise = saturate(-p.y / height);
    p.x -= curl * sin(rise * 4.6) * rise;
    float width = radius * (1.0 - rise * rise * (2.0 - rise));
    return p.y > 0.0 ? length(p) - radius : length(vec2(p.x, min(p.y + height, 0.0))) * 0.85 - width * 0.85;
}

void flame(vec2 p) {
    float outer = tongue(p - vec2(0.0, 0.28), 0.6, 1.2, -0.14);
    outer = min(outer, tongue(p - vec2(-0.33, 0.3), 0.32, 0.74, 0.17));
    outer = min(outer, tongue(p - vec2(0.35, 0.3), 0.3, 0.62, -0.16));
    shadow(vec3(p, outer), 0.13, 0.5);
    fill(outer - 0.05, vec3(0.36, 0.02, 0.08));
    fill(outer, mix(vec3(1.0, 0.42, 0.08), vec3(0.93, 0.1, 0.16), saturate(0.4 - 0.5 * p.y + 1.5 * outer + 0.2)));
    fill(tongue(p - vec2(0.0, 0.4), 0.39, 0.8, 0.1), mix(vec3(1.0, 0.85, 0.2), vec3(1.0, 0.58, 0.08), saturate(0.5 - p.y)));
    fill(tongue(p - vec2(0.0, 0.55), 0.2, 0.44, -0.04), vec3(1.0, 0.98, 0.8));
}

// Three points and a band, bold enough for 18 pixels.
void crown(vec2 p) {
    vec2 q = vec2(abs(p.x), p.y);
    float middle = dot(q - vec2(0.0, -0.72), vec2(0.89, -0.456));
    float horn = dot(q - vec2(0.82, -0.46), vec2(-0.64, -0.768));
    float body = max(max(min(middle, horn), dot(q - vec2(0.84, -0.4), vec2(0.975, 0.222))), p.y - 0.55);
    vec3 pearls = join(disc(p - vec2(0.0, -0.66), 0.17), disc(p - vec2(0.79 * sign(p.x), -0.4), 0.15));
    vec3 band = box(p - vec2(0.0, 0.58), vec2(0.7, 0.15), 0.12);
    float outside = min(body, min(pearls.z, band.z));
    shadow(vec3(p, outside), 0.13, 0.55);
    fill(outside - 0.07, vec3(0.4, 0.15, 0.02));
    fill(body, gold(0.25 - 0.9 * p.y - 0.3 * p.x + 0.35 * cover(abs(p.x + 0.28) - 0.1)));
    fill(pearls.z, gold(0.45 + bevel(pearls, 0.15)));
    fill(band.z - 0.03, vec3(0.6, 0.24, 0.02));
    fill(band.z, gold(0.2 + polish(band, 0.14)));
    float ruby = 0.707 * (q.x + 0.8 * abs(p.y - 0.08)) - 0.14;
    fill(ruby, mix(vec3(0.75, 0.0, 0.15), vec3(1.0, 0.3, 0.35), cover(p.x + p.y - 0.06)));
}

// Every mode's picture is cut out with the same dark edge.
void cutOut(vec3 field) {
    shadow(field, 0.1, 0.45);
    fill(field.z - 0.045, INK);
}

// A folded map, with a trail to a pin.
void journey(vec2 p) {
    float fold = abs(mod(p.x + 0.9, 1.2) - 0.6);
    vec2 q = vec2(p.x, p.y - 0.1 - 0.28 * fold);
    vec3 sheet = box(q, vec2(0.9, 0.62), 0.07);
    float shade = 1.0 - 0.17 * cover(abs(p.x) - 0.3);
    cutOut(sheet);
    fill(sheet.z, vec3(1.0, 0.96, 0.82) * shade);
    float shore = q.y + 0.62 * q.x + 0.42 + 0.07 * sin(9.0 * q.x);
    vec3 land = mix(vec3(0.42, 0.8, 0.36), vec3(0.25, 0.68, 1.0), cover(shore));
    fill(sheet.z + 0.1, land * shade);
    float dash = floor(q.x / 0.22 + 0.5) * 0.22;
    fill(max(length(q - vec2(dash, 0.22 + 0.14 * sin(4.5 * dash + 4.2))) - 0.07, abs(q.x + 0.22) - 0.55), WHITE);

    vec2 head = p - vec2(0.42, -0.52);
    vec3 pin = disc(head, 0.37);
    pin.z = min(pin.z, max(dot(vec2(abs(head.x), head.y - 0.76), vec2(0.873, 0.487)), 0.18 - head.y));
    cutOut(pin);
    fill(pin.z, ramp(vec3(0.65, 0.0, 0.15), vec3(0.98, 0.15, 0.22), vec3(1.0, 0.6, 0.55), bevel(pin, 0.25)));
    fill(length(head) - 0.14, WHITE);
}

// A calendar's leaf, with the sun on it.
void daily(vec2 p) {
    vec3 leaf = box(p - vec2(0.0, 0.08), vec2(0.8, 0.78), 0.18);
    cutOut(leaf);
    fill(leaf.z, ramp(vec3(0.68, 0.68, 0.9), vec3(0.96, 0.96, 1.0), WHITE, bevel(leaf, 0.12) - 0.3 * p.y));
    fill(max(leaf.z, p.y + 0.3), ramp(vec3(0.7, 0.02, 0.2), vec3(0.98, 0.2, 0.3), vec3(1.0, 0.6, 0.6), bevel(leaf, 0.12)));
    vec3 ring = rod(p - vec2(0.4 * sign(p.x), 0.0), vec2(0.0, -0.85), vec2(0.0, -0.58), 0.085);
    cutOut(ring);
    fill(ring.z, steel(0.3 + polish(ring, 0.085)));

    vec2 fromSun = p - vec2(0.0, 0.27);
    vec2 ray = along(spoke(fromSun, 8.0, 0.0), fromSun);
    fill(max(dot(vec2(ray.x - 0.52, abs(ray.y)), vec2(0.47, 0.88)), 0.31 - ray.x), vec3(1.0, 0.5, 0.03));
    vec3 sun = disc(fromSun, 0.27);
    fill(sun.z, gold(bevel(sun, 0.27) - 0.1));
}

// A stone with four facets round a table.
void smallStone(vec2 p, float size, vec3 color) {
    vec2 q = along(heading(0.6), p);
    vec3 outline = box(q, vec2(size), 0.25 * size);
    cutOut(outline);
    float side = cover(abs(q.y) - abs(q.x));
    float lit = mix(-0.25 * sign(q.y), -0.65 * sign(q.x), side);
    fill(outline.z, ramp(0.35 * color * color, color, WHITE, mix(lit, 0.3 - 0.3 * p.y / size, cover(outline.z + 0.42 * size))));
}

// Stones that tumble out of a blast.
void cascade(vec2 p) {
    vec2 ray = along(spoke(p, 9.0, 0.25), p);
    float blast = dot(vec2(ray.x - 0.92, abs(ray.y)), vec2(0.48, 0.877));
    cutOut(vec3(p, blast));
    fill(blast, gold(1.7 - 2.1 * length(p)));
    smallStone(p - vec2(-0.38, -0.36), 0.23, vec3(0.1, 0.85, 0.5));
    smallStone(p - vec2(0.4, -0.16), 0.26, vec3(0.2, 0.6, 1.0));
    smallStone(p - vec2(-0.14, 0.38), 0.34, vec3(1.0, 0.1, 0.25));
}

// A cave's mouth, with a gem inside.
void depths(vec2 p) {
    vec2 side = spoke(p - vec2(0.0, 0.25), 9.0, TAU / 4.0);
    vec3 rock = vec3(side, max(dot(p - vec2(0.0, 0.25), side) - 0.95, p.y - 0.8));
    cutOut(rock);
    fill(rock.z, ramp(vec3(0.3, 0.26, 0.45), vec3(0.62, 0.58, 0.74), WHITE, 0.6 * dot(side, LAMP)));
    float fangs = 0.26 * max(1.0 - 4.0 * abs(fract(p.x * 2.4) - 0.5), 0.0) * step(p.y, 0.0);
    float mouth = max(length(vec2(p.x, min(p.y - 0.2 - fangs, 0.0))) - 0.64, p.y - 0.8);
    fill(mouth - 0.03, INK);
    fill(mouth, mix(vec3(0.2, 1.0, 0.85), vec3(0.02, 0.1, 0.25), saturate(1.5 * length(p - vec2(0.0, 0.45)))));
    smallStone(p - vec2(0.0, 0.42), 0.24, vec3(1.0, 0.8, 0.1));
}

// A brilliant, from the side.
void classic(vec2 p) {
    vec2 q = vec2(abs(p.x), p.y + 0.2);
    float outside = max(max(dot(q - vec2(0.93, 0.0), vec2(0.76, -0.65)), dot(q - vec2(0.93, 0.0), vec2(0.75, 0.66))), -0.48 - q.y);
    cutOut(vec3(p, outside));
    // Above the girdle the facets zigzag, and below it they meet at the point.
    float below = cover(-q.y);
    float inner = q.x - mix(0.42 + 0.875 * q.y, 0.42 - 0.4 * q.y, below);
    float outer = mix(q.x - 0.42 + 0.22 * q.y, inner, below);
    float lit = mix(0.75 + 0.4 * q.y, 0.55 - 0.6 * q.y, below);
    lit = mix(lit, mix(0.35 - 0.45 * sign(p.x), -0.45 - 0.25 * sign(p.x), below), cover(-inner));
    lit = mix(lit, mix(0.35 - 0.6 * sign(p.x), lit, below), cover(-outer));
    fill(outside, ramp(vec3(0.05, 0.25, 0.85), vec3(0.3, 0.78, 1.0), WHITE, lit));
    wash(WHITE, 0.6 * cover(min(abs(q.y), min(abs(inner), abs(outer))) - 0.012) * cover(outside));
    vec2 roots = sqrt(abs(p - vec2(-0.52, -0.56)) / 0.48);
    wash(WHITE, saturate((1.0 - roots.x - roots.y) * 9.0));
}

// A ladder that leans up to a star.
void ladder(vec2 p) {
    vec2 q = along(heading(0.3), p - vec2(-0.14, 0.14));
    vec3 rung = rod(q - vec2(0.0, 0.36 * clamp(floor(q.y / 0.36), -1.0, 1.0) + 0.12), vec2(-0.3, 0.0), vec2(0.3, 0.0), 0.07);
    cutOut(rung);
    fill(rung.z, gold(polish(rung, 0.07)));
    vec3 rail = rod(q - vec2(0.38 * sign(q.x), 0.0), vec2(0.0, -0.6), vec2(0.0, 0.68), 0.095);
    cutOut(rail);
    fill(rail.z, gold(polish(rail, 0.095) - 0.1));
    star((p - vec2(0.3, -0.52)) / 0.54, false);
}

// From the origin, upward when `angle` is zero.
void petal(vec2 p, float angle, float reach, float lit) {
    vec2 q = along(heading(angle - TAU / 4.0), p) / reach;
    float outside = (length(vec2(q.x - 0.5, abs(q.y) + 0.38)) - 0.628) * reach;
    fill(outside - 0.04, vec3(0.3, 0.02, 0.25));
    fill(outside, ramp(vec3(0.85, 0.12, 0.52), vec3(1.0, 0.55, 0.78), WHITE, lit + 1.5 * q.x - 0.85 + 0.2 * cover(q.y)));
}

// A lotus on its leaf.
void zen(vec2 p) {
    vec3 leaf = disc((p - vec2(0.0, 0.56)) * vec2(0.32, 1.0), 0.27);
    fill(leaf.z - 0.03, INK);
    fill(leaf.z, ramp(vec3(0.02, 0.42, 0.25), vec3(0.25, 0.8, 0.4), vec3(0.7, 1.0, 0.55), 2.0 * (p.y - 0.62)));
    vec2 q = vec2(abs(p.x), p.y - 0.56);
    petal(q, 1.2, 0.98, -0.2);
    petal(q, 0.62, 1.22, 0.0);
    petal(vec2(p.x, q.y), 0.0, 1.38, 0.2);
}

// A stopwatch, struck by lightning.
void blitz(vec2 p) {
    vec2 q = p - vec2(0.0, 0.14);
    vec3 knobs = join(rod(q, vec2(-0.14, -0.93), vec2(0.14, -0.93), 0.1), rod(q, vec2(0.0, -0.9), vec2(0.0), 0.08));
    knobs = join(knobs, rod(q, vec2(0.62, -0.62), vec2(0.0), 0.1));
    cutOut(knobs);
    fill(knobs.z, steel(0.3 + polish(knobs, 0.1)));
    vec3 watch = disc(q, 0.74);
    cutOut(watch);
    fill(watch.z, gold(bevel(watch, 0.15)));
    fill(watch.z + 0.14, mix(vec3(0.12, 0.1, 0.45), vec3(0.15, 0.6, 0.95), fall(0.0, 0.65, length(q))));
    fill(rod(along(spoke(q, 12.0, 0.0), q), vec2(0.48, 0.0), vec2(0.53, 0.0), 0.022).z, WHITE);
    // Two wedges, each the other turned about the middle.
    vec2 r = along(heading(0.35), q);
    vec2 wedge = vec2(max(max(r.x - 0.07, r.y - 0.1), dot(r - vec2(0.07, -0.64), vec2(-0.89, -0.456))),
                      max(max(-r.x - 0.07, -r.y - 0.1), dot(r + vec2(0.07, -0.64), vec2(0.89, 0.456))));
    float bolt = min(wedge.x, wedge.y);
    fill(bolt - 0.035, INK);
    fill(bolt, gold(0.75 - 0.9 * q.y));
}

// A time gem's frame, with a small clock in its corner.
void dial(vec2 p) {
    float frame = abs(box(p, vec2(0.9), 0.4).z);
    fill(frame - 0.09, vec3(0.3, 0.85, 1.0));
    fill(frame - 0.05, WHITE);
    vec2 q = p - 0.45;
    fill(length(q) - 0.52, INK);
    fill(length(q) - 0.45, mix(WHITE, vec3(0.49, 0.95, 1.0), 0.5 + q.y));
    fill(min(rod(q, vec2(0.0), vec2(0.0, -0.28), 0.055).z, rod(q, vec2(0.0), vec2(0.2, 0.08), 0.055).z), INK);
}

// A jigsaw piece, with two knobs and two sockets.
void puzzles(vec2 p) {
    vec2 q = along(heading(-0.25), p) + vec2(0.12, -0.12);
    vec3 piece = melt(box(q, vec2(0.56), 0.1), join(disc(q - vec2(0.0, -0.74), 0.23), disc(q - vec2(0.74, 0.0), 0.23)), 0.04);
    vec3 socket = join(disc(q - vec2(-0.42, 0.0), 0.21), disc(q - vec2(0.0, 0.42), 0.21));
    piece = -join(-piece, socket);
    cutOut(piece);
    fill(piece.z, gold(bevel(piece, 0.13) - 0.35 * p.y));
}

void gems(vec2 p) {
    smallStone(p - vec2(0.0, -0.4), 0.36, vec3(0.1, 0.85, 0.5));
    smallStone(p - vec2(-0.44, 0.36), 0.36, vec3(1.0, 0.1, 0.25));
    smallStone(p - vec2(0.44, 0.36), 0.36, vec3(0.2, 0.6, 1.0));
}

// A painter's palette with stones for paints, and a brush.
void workshop(vec2 p) {
    vec3 wood = disc((p - vec2(-0.06, 0.06)) * vec2(0.92, 1.06), 0.78);
    wood.z = max(wood.z, 0.15 - length(p - vec2(0.02, 0.5)));
    cutOut(wood);
    fill(wood.z, ramp(vec3(0.62, 0.32, 0.1), vec3(0.96, 0.74, 0.44), vec3(1.0, 0.94, 0.76), bevel(wood, 0.14) - 0.3 * p.y));
    smallStone(p - vec2(-0.5, 0.22), 0.16, vec3(0.1, 0.85, 0.5));
    smallStone(p - vec2(-0.44, -0.24), 0.16, vec3(0.2, 0.6, 1.0));
    smallStone(p - vec2(0.0, -0.38), 0.16, vec3(1.0, 0.1, 0.25));
    vec3 handle = rod(p, vec2(0.42, 0.06), vec2(0.8, -0.76), 0.085);
    cutOut(handle);
    fill(handle.z, ramp(vec3(0.3, 0.05, 0.6), vec3(0.62, 0.3, 0.95), WHITE, polish(handle, 0.085)));
    vec3 tuft = rod(p, vec2(0.3, 0.32), vec2(0.39, 0.12), 0.12);
    cutOut(tuft);
    fill(tuft.z, gold(polish(tuft, 0.12)));
}

void main() {
    vec2 p = place.xy;
    float tile = tileNumber();
    if (tile == Tile_DullCoin || tile == Tile_BronzeCoin || tile == Tile_SilverCoin || tile == Tile_GoldCoin) {
        coin(p, tile - Tile_DullCoin);
    } else if (tile == Tile_Ribbon) {
        ribbon(p);
    } else if (tile == Tile_Star || tile == Tile_EmptyStar) {
        star(p, tile == Tile_EmptyStar);
    } else if (tile == Tile_Padlock) {
        padlock(p);
    } else if (tile == Tile_Hand) {
        hand(p);
    } else if (tile == Tile_Flame) {
        flame(p);
    } else if (tile == Tile_Crown) {
        crown(p);
    } else if (tile == Tile_Journey) {
        journey(p);
    } else if (tile == Tile_Depths) {
        depths(p);
    } else if (tile == Tile_Daily) {
        daily(p);
    } else if (tile == Tile_Cascade) {
        cascade(p);
    } else if (tile == Tile_Classic) {
        classic(p);
    } else if (tile == Tile_Ladder) {
        ladder(p);
    } else if (tile == Tile_Zen) {
        zen(p);
    } else if (tile == Tile_Blitz) {
        blitz(p);
    } else if (tile == Tile_Dial) {
        dial(p);
    } else if (tile == Tile_Puzzles) {
        puzzles(p);
    } else if (tile == Tile_Gems) {
        gems(p);
    } else if (tile == Tile_Workshop) {
        workshop(p);
    }
    gl_FragColor = picture;
}
#endif
