#version 100
// Paints the tiles of the stars, the padlock, the pointing hand, the flame and the crown.
#include "tile.glsl"

#ifndef VERTEX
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

void main() {
    vec2 p = place.xy;
    float tile = tileNumber();
    if (tile == Tile_Star || tile == Tile_EmptyStar) {
        star(p, tile == Tile_EmptyStar);
    } else if (tile == Tile_Padlock) {
        padlock(p);
    } else if (tile == Tile_Hand) {
        hand(p);
    } else if (tile == Tile_Flame) {
        flame(p);
    } else if (tile == Tile_Crown) {
        crown(p);
    }
    gl_FragColor = picture;
}
#endif
