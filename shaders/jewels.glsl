#version 100
// Cuts the gems' facets, and paints the emblems of the specials.
//
// A cut holds no colour. Red is its tone (deep 0, the kind's own colour 0.5, pale 1), green how each facet
// answers the moving lustre, blue its white highlights, and alpha the distance from its kind's shape.
#include "tile.glsl"

#ifndef VERTEX
#include "gem_outline.glsl"

const float BEVEL_WIDTH = 0.115;
const vec2 CROWN_REACH = vec2(GEM_HALF_SIZE - BEVEL_WIDTH, 0.93);

struct Shape {
    float corners;
    float first; // the direction of one corner
    float radius;
    float waist; // the middle of a side, as a share of the radius
    float rounding;
    float table; // the flat top, as a share of the whole
    float drop; // how far below the cell's centre its own lies
    float squeeze; // its height over its width
    float setScale; // its size when it is the table of a box
};

Shape shapeOf(float kind) {
    float up = -TAU / 4.0;
    if (kind < 0.5) return Shape(8.0, up, 0.87, 0.924, 0.0, 0.6, 0.0, 1.0, 0.62);
    if (kind < 1.5) return Shape(4.0, up, 0.9, 0.707, 0.07, 0.54, 0.0, 1.14, 0.66);
    if (kind < 2.5) return Shape(4.0, up / 2.0, 0.96, 0.707, 0.12, 0.66, 0.0, 1.0, 0.58);
    if (kind < 3.5) return Shape(3.0, up, 0.93, 0.5, 0.14, 0.6, 0.19, 1.0, 0.63);
    if (kind < 4.5) return Shape(6.0, 0.0, 0.88, 0.866, 0.07, 0.6, 0.0, 1.0, 0.62);
    return Shape(5.0, up, 0.89, 0.52, 0.1, 0.5, 0.07, 1.0, 0.68);
}

struct Facet {
    float outside; // the distance from the outline
    vec2 lean; // zero on the table
    float ridge; // the distance from the nearest edge between facets
};

// Folds the plane into half a side, from a corner (the tip) to the side's middle, and finds the facet there.
Facet facetOf(vec2 p, float kind) {
    Shape shape = shapeOf(kind);
    p = vec2(p.x * shape.squeeze, p.y - shape.drop);
    vec2 axis = spoke(p, shape.corners, shape.first);
    vec2 q = along(axis, p);
    vec2 across = vec2(-axis.y, axis.x) * sign(q.y);
    q.y = abs(q.y);

    vec2 tip = vec2(shape.radius, 0.0);
    vec2 middle = shape.radius * shape.waist * heading(TAU / 2.0 / shape.corners);
    vec2 normal = normalize(vec2(middle.y, tip.x - middle.x));
    float pastSide = dot(q - tip, normal);
    float outside = rod(q, tip, middle, 0.0).z * sign(pastSide) - shape.rounding;
    if (kind < 0.5) outside = length(p) - shape.radius;

    float pastTable = dot(q - shape.table * tip, normal);
    if (pastTable < 0.0) return Facet(outside, vec2(0.0), -pastTable);

    // A line from the table's corner to the side's middle parts the crown into triangles.
    vec2 toMiddle = normalize(middle + shape.rounding * normal - shape.table * tip);
    float pastSplit = along(toMiddle, q - shape.table * tip).y;
    vec2 lean = pastSplit > 0.0 ? 0.62 * normal : normalize(normal + vec2(0.5, -0.25));
    if (kind > 1.5 && kind < 2.5) {
        // The square takes an emerald's steps.
        pastSplit = pastTable - 0.17;
        lean = normal * (pastSplit > 0.0 ? 1.0 : 0.55);
    } else if (kind > 4.5) {
        pastSplit = 1.0;
        lean = normal;
    }
    return Facet(outside, axis * lean.x + across * lean.y, min(min(pastTable, q.y), abs(pastSplit)));
}

// The back facets as seen through the stone: a ring of kites, each with its own brightness, -0.5 to 0.5.
float pavilion(vec2 p, float count) {
    vec2 axis = spoke(p, count, -TAU / 4.0);
    vec2 q = along(axis, p);
    float ring = floor(q.x * 1.9 + abs(q.y) * count * 0.42);
    vec2 seed = floor(axis * 9.0 + 0.37) + vec2(ring * 3.1, step(0.0, q.y) * 5.3);
    return 0.7 * (hash(seed) - 0.5) + 0.15 * sign(q.y) * (mod(ring, 2.0) * 2.0 - 1.0);
}

// Light enters at the upper left and gathers low in the stone.
float pool(vec2 p) {
    return fall(0.0, 1.0, length((p - vec2(0.2, 0.72)) * vec2(0.85, 1.15)));
}

float gloss(vec2 offset, float radius) {
    float reach = length(offset);
    return max(fall(0.8 * radius, radius, reach), 0.4 * fall(0.0, 3.0 * radius, reach));
}

// A stone in its kind's shape: tone, answer to lustre, and white.
vec3 stone(vec2 p, Facet facet, float kind) {
    Shape shape = shapeOf(kind);
    p.y -= shape.drop;
    float lit = dot(facet.lean, LAMP);
    float ridge = fall(0.004, 0.022, facet.ridge);
    float inner = pavilion(p - 0.5 * facet.lean, shape.corners * (shape.corners < 5.0 ? 2.0 : 1.0));
    float answer = 0.5 + 0.45 * inner + 0.25 * (facet.lean.x - 0.6 * facet.lean.y);

    if (length(facet.lean) < 0.01) {
        // Through the table the eye sees the back of the stone, where the light is upside down.
        vec2 across = p / (shape.table * shape.radius);
        float tone = 0.52 + 0.5 * inner - 0.27 * dot(across, LAMP) + 0.22 * fall(0.0, 0.8, length(across));
        // A window's reflection lies across its upper corner.
        float window = dot(across, LAMP) + 0.22 * dot(across, across) - 0.3;
        float glare = step(0.0, window) * (0.3 + window);
        return vec3(tone + 0.4 * ridge + 0.62 * glare, answer, 0.3 * glare + 0.3 * ridge + 0.7 * saturate(tone - 0.82));
    }
    // Facets that face the lamp mirror it. The rest are deep, but for the light that leaves by their far edge.
    float outward = fall(0.0, 0.36, -facet.outside);
    float tone = 0.46 + (lit > 0.0 ? 0.62 : 0.56) * lit + 0.2 * inner + 0.16 * dot(p, LAMP) * lit;
    tone += 0.62 * saturate(facet.lean.y) * outward * outward * saturate(0.5 + 2.0 * inner);
    float white = 0.85 * smoothstep(0.45, 1.0, lit) * (1.0 - 0.65 * outward);
    return vec3(tone + 0.15 * ridge, answer, white + 0.4 * ridge * saturate(lit));
}

// How far `p` lies outside the octagon where the box's bevel ends and its crown begins: past a side, and past a corner.
vec2 pastCrown(vec2 p) {
    vec2 q = abs(p);
    return vec2(max(q.x, q.y), (q.x + q.y) * 0.7071) - CROWN_REACH;
}

// Where a ray from the centre leaves the crown.
vec2 crownEdge(vec2 way) {
    vec2 shares = pastCrown(way) / CROWN_REACH + 1.0;
    return way / max(shares.x, shares.y);
}

// The box's rim: eight facets, with light bouncing back along the bottom.
vec3 rimOf(vec2 p) {
    vec2 q = abs(p);
    vec2 past = pastCrown(p);
    vec2 lean = sign(p) * (past.y > past.x ? vec2(0.7071) : step(q.yx, q));
    float lit = dot(lean, LAMP);
    float rise = max(past.x, past.y) / BEVEL_WIDTH;
    float tone = 0.46 + 0.44 * lit + 0.3 * dot(p - lean * dot(p, lean), LAMP);
    tone += 0.75 * saturate(lean.y) * smoothstep(0.0, 0.7, rise) * fall(0.0, 0.8, abs(p.x - 0.15));
    float white = 0.8 * smoothstep(0.45, 1.0, lit) * fall(-0.8, 0.6, p.x + 0.5 * (p.y + 0.75)) * (1.0 - 0.7 * rise);
    return vec3(tone, 0.5 + 0.2 * (lean.x - 0.6 * lean.y), white);
}

// The crown: a fan of triangles from each corner of the table out to the rim, so that the box is one stone.
vec3 crownOf(vec2 p, Shape shape) {
    vec2 center = vec2(0.0, shape.drop * shape.setScale);
    vec2 axis = spoke(p - center, shape.corners, shape.first);
    float hand = sign(along(axis, p - center).y + 1e-6);
    vec2 tip = center + axis * (shape.radius + shape.rounding) * shape.setScale / vec2(shape.squeeze, 1.0);
    vec2 toSide = along(heading(-hand * TAU / 2.0 / shape.corners), axis);
    vec2 between = normalize(axis + toSide);

    // Two edges leave the tip. Past the first lies a steep facet, and past the second a shallow one.
    float pastFirst = hand * along(normalize(crownEdge(shape.corners < 4.5 ? between : axis) - tip), p - tip).y;
    float pastSecond = hand * along(normalize(crownEdge(toSide) - tip), p - tip).y;
    vec2 lean = pastSecond > 0.0 ? 0.6 * toSide : pastFirst > 0.0 ? normalize(between + 0.6 * toSide) : axis;
    float lit = dot(lean, LAMP);
    float outward = smoothstep(0.35, 0.95, length(p));
    float fire = pavilion(p * 0.8 - 0.45 * lean, 8.0);
    float turn = pastSecond > 0.0 ? 0.0 : hand * sign(axis.x - 0.3 * axis.y) * (pastFirst > 0.0 ? 1.0 : -1.0);

    // Facets toward the lamp mirror it. The light that enters there comes out glowing on the far side.
    float tone = 0.28 + 0.12 * fire + 0.15 * turn - (pastSecond > 0.0 ? 0.08 : -0.1);
    tone += 0.42 * saturate(lit) * (0.3 + outward) + pool(p) * outward * (0.62 + 0.55 * fire + 0.2 * turn);
    float ridge = fall(0.003, 0.018, min(abs(pastSecond), pastSecond > 0.0 ? 1.0 : abs(pastFirst)));
    float white = 0.4 * smoothstep(0.6, 1.0, lit) * outward + 0.3 * ridge * saturate(dot(p, LAMP) + 0.3);
    return vec3(tone + 0.22 * ridge, 0.5 + 0.5 * fire + 0.3 * turn, white);
}

// A four-pointed star of light.
float sparkle(vec2 offset, float reach) {
    vec2 roots = sqrt(abs(offset) / reach);
    return max(saturate((1.0 - roots.x - roots.y) * 5.0), 0.45 * fall(0.0, 0.6 * reach, length(offset)));
}

vec4 cut(vec2 p, float tile) {
    bool isBare = tile >= Tile_RedShape && tile < Tile_Setting;
    float kind = tile == Tile_Setting ? 0.0 : tile - (isBare ? Tile_RedShape : Tile_RedBox);
    Shape shape = shapeOf(kind);
    float scale = isBare ? 1.0 : shape.setScale;
    Facet facet = facetOf(p / scale, kind);
    vec3 result = stone(p / scale, facet, kind);
    float outside = facet.outside;
    vec2 glossAt = vec2(0.0, shape.drop) + LAMP * shape.table * shape.radius * shape.waist;

    if (!isBare) {
        vec2 past = pastCrown(p);
        float pastEdge = max(past.x, past.y);
        vec3 around = pastEdge > 0.0 ? rimOf(p) : crownOf(p, shape);
        around += vec3(0.25, 0.0, 0.45 * saturate(dot(p, LAMP))) * fall(0.003, 0.018, abs(pastEdge));
        if (tile == Tile_Setting) {
            // A special's heart is dark, so that its emblem stands out.
            result = around - vec3(0.3, 0.0, 0.3) * fall(0.45, 0.85, length(p));
        } else if (outside < 0.0) {
            // The table glows from within, and its edge catches the light: that is what keeps the kind's shape clear.
            float heart = fall(0.0, 0.36, length(p - vec2(0.04, 0.1)));
            result += vec3(0.09 + 0.27 * heart, 0.0, heart * heart * saturate(2.2 * result.y - 0.85));
            result += vec3(0.4, 0.0, 0.35 + 0.6 * dot(p, LAMP)) * fall(0.03, 0.055, -outside);
        } else {
            result = around - vec3(0.62 * around.x + 0.04, 0.0, around.z) * fall(0.02, 0.26, outside);
        }
        result.z = max(result.z, 0.85 * sparkle(p - vec2(0.53, 0.6), 0.17));
        outside = gemBox(p, GEM_CORNER);
        glossAt = vec2(-0.57);
    }

    // A deep line at the very edge parts a gem from whatever is behind it.
    float rim = fall(0.016, 0.036, -outside);
    result = mix(result, vec3(0.14 - 0.12 * p.y, 0.5, 0.0), rim * 0.85);
    result.z = max(result.z, max(gloss(p - glossAt, 0.07), sparkle(p - glossAt, 0.3)));
    return vec4(clamp(result, 0.0, 1.0), (outside - FIELD_START) / FIELD_SPAN);
}

// A white emblem with a dark edge, so that it reads on the palest gem.
void emblem(float outside, float lit) {
    wash(INK, 0.3 * fall(0.0, 0.14, outside));
    wash(INK, 0.85 * cover(outside - 0.055));
    fill(outside, ramp(vec3(0.8, 0.83, 1.0), vec3(0.97, 0.98, 1.0), WHITE, lit));
}

void arrows(vec2 p) {
    vec2 q = abs(p);
    float head = max(dot(q - vec2(0.92, 0.0), vec2(0.707)), 0.58 - q.x - 0.1 * q.y) - 0.02;
    head = max(head, q.y - 0.4);
    emblem(min(head, max(q.y - 0.15, q.x - 0.7)), -step(0.0, p.y) * 0.7);
}

// A black shell in a ring of fire. No kind's tones come near the ring's heat, or the shell's dark.
void bomb(vec2 p) {
    vec3 ball = disc(p, 0.64);
    vec2 upright = along(heading(-TAU / 8.0), p);
    vec3 cap = box(upright - vec2(0.72, 0.0), vec2(0.16, 0.19), 0.05);
    float outside = min(ball.z, cap.z);
    wash(vec3(1.0, 0.35, 0.0), 0.9 * fall(0.12, 0.32, outside) * fall(0.95, 1.09, max(abs(p.x), abs(p.y))));
    fill(outside - 0.165, vec3(0.45, 0.05, 0.0));
    fill(outside - 0.135, ramp(vec3(1.0, 0.5, 0.0), vec3(1.0, 0.88, 0.2), WHITE, 1.0 - outside / 0.07));
    fill(cap.z, steel(bevel(cap, 0.1) * 0.6 - 0.8));
    fill(ball.z, ramp(vec3(0.0), vec3(0.05, 0.05, 0.08), vec3(0.34, 0.38, 0.46), bevel(ball, 0.35)));
    float lit = dot(ball.xy, LAMP);
    wash(WHITE, 0.85 * cover(abs(ball.z + 0.1) - 0.04 * smoothstep(0.8, 1.0, lit)) * step(0.8, lit));
}

void burst(vec2 p) {
    vec2 major = along(spoke(p, 6.0, 0.0), p);
    vec2 minor = along(spoke(p, 6.0, TAU / 12.0), p);
    float longRay = dot(vec2(major.x - 0.96, abs(major.y)), vec2(0.33, 0.944));
    float shortRay = dot(vec2(minor.x - 0.84, abs(minor.y)), vec2(0.38, 0.925));
    float outside = max(min(longRay, shortRay), length(p) - 0.98);
    emblem(outside, -0.6 * step(0.0, longRay < shortRay ? major.y : minor.y));
    // A dark heart, on which even the palest stone keeps its shape.
    wash(INK, 0.9 * fall(0.4, 0.56, length(p)) * cover(outside));
    picture *= fall(1.0, 1.09, length(p));
}

float oval(vec2 p, vec2 radii) {
    return (length(p / radii) - 1.0) * min(radii.x, radii.y);
}

// Two pairs, spread from the middle.
void wings(vec2 p) {
    p.x = abs(p.x);
    vec2 fore = along(heading(-0.5), p - vec2(0.5, -0.3));
    vec2 hind = along(heading(0.55), p - vec2(0.48, 0.26));
    emblem(oval(hind, vec2(0.4, 0.21)), -0.9);
    emblem(oval(fore, vec2(0.5, 0.29)), -3.0 * fore.y);
    wash(vec3(0.45, 0.55, 0.9), 0.6 * cover(rod(fore, vec2(-0.4, 0.0), vec2(0.25, 0.0), 0.014).z));
}

// A head with feelers, and a lantern for a tail.
void firefly(vec2 p) {
    vec2 tail = p - vec2(0.0, 0.56);
    float lantern = oval(tail, vec2(0.27, 0.38));
    picture = vec4(0.9, 1.0, 0.3, 0.3) * fall(0.0, 0.3, lantern) * fall(0.95, 1.09, p.y);
    fill(lantern - 0.05, INK);
    fill(lantern, ramp(vec3(0.55, 0.85, 0.05), vec3(1.0, 1.0, 0.3), WHITE, 1.2 - 5.0 * length(tail - vec2(0.0, 0.08))));
    vec2 q = vec2(abs(p.x), p.y);
    emblem(min(rod(q, vec2(0.07, -0.6), vec2(0.22, -0.88), 0.018).z, length(q - vec2(0.24, -0.9)) - 0.055), 0.0);
    vec3 body = join(disc(p - vec2(0.0, -0.5), 0.23), rod(p, vec2(0.0, -0.1), vec2(0.0, 0.1), 0.25));
    fill(body.z - 0.03, INK);
    fill(body.z, ramp(INK, vec3(0.2, 0.14, 0.36), vec3(0.6, 0.55, 0.85), bevel(body, 0.2)));
    fill(length(q - vec2(0.11, -0.56)) - 0.06, WHITE);
}

vec3 spectrum(float turns) {
    vec3 hue = clamp(abs(fract(turns + vec3(0.0, 0.667, 0.333)) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    return mix(hue * (2.0 - hue) * vec3(1.0, 0.92, 1.0), WHITE, 0.08);
}

// A ball of triangular facets, whose hues wind out from its heart.
void rainbow(vec2 p) {
    float reach = length(p) / GEM_HALF_SIZE;
    float rings = asin(min(reach, 1.0)) * 2.3;
    float turns = atan(p.y, p.x + 1e-6) / TAU * 12.0;
    vec2 grid = vec2(turns + 0.5 * rings, turns - 0.5 * rings);
    vec2 facet = floor(grid);
    float isOuter = mod(floor(rings) + facet.x + facet.y, 2.0);
    vec3 hue = spectrum((facet.x + 0.5 * isOuter) / 12.0);
    vec3 edges = abs(fract(vec3(grid, rings) + 0.5) - 0.5) * vec3(0.45 * reach, 0.45 * reach, 0.3);
    float ridge = cover(min(min(edges.x, edges.y), edges.z) - 0.002);
    hue = mix(hue * (0.8 + 0.2 * isOuter), WHITE, 0.16 * isOuter + 0.35 * ridge);
    fill(length(p) - GEM_HALF_SIZE, mix(hue, WHITE, fall(0.0, 0.5, reach)));
}

// The light on the rainbow, which stays still while the ball turns.
void glass(vec2 p) {
    vec3 ball = disc(p, GEM_HALF_SIZE);
    float inside = cover(ball.z);
    wash(vec3(0.16, 0.0, 0.36), 0.6 * inside * smoothstep(0.6, 1.35, length(p - 0.3 * LAMP)));
    vec2 window = (along(LAMP, p) - vec2(0.5, 0.0)) / vec2(0.27, 0.46);
    wash(WHITE, fall(0.9, 1.0, length(window)) * (0.36 + 0.3 * window.x));
    wash(WHITE, gloss(p - vec2(-0.42, -0.48), 0.075));
    wash(WHITE, 0.85 * cover(abs(ball.z + 0.015) - 0.02));
}

void twinkle(vec2 p) {
    vec2 roots = pow(abs(p) + 1e-4, vec2(0.55));
    picture = vec4(vec3(1.0, 0.9, 0.7), 0.3) * 0.6 * pow(saturate(1.0 - length(p)), 2.0);
    wash(WHITE, saturate((1.0 - roots.x - roots.y) * 7.0));
}

void main() {
    vec2 p = place.xy;
    float tile = tileNumber();
    if (tile <= Tile_Setting) {
        // Facets meet in hard edges, which four samples smooth.
        vec2 offset = vec2(0.14, 0.42) * place.z;
        for (int index = 0; index < 4; index++) {
            picture += 0.25 * cut(p + offset, tile);
            offset = vec2(-offset.y, offset.x);
        }
    } else if (tile == Tile_Arrows) {
        arrows(p);
    } else if (tile == Tile_Bomb) {
        bomb(p);
    } else if (tile == Tile_Burst) {
        burst(p);
    } else if (tile == Tile_Wings) {
        wings(p);
    } else if (tile == Tile_Firefly) {
        firefly(p);
    } else if (tile == Tile_Rainbow) {
        rainbow(p);
    } else if (tile == Tile_Glass) {
        glass(p);
    } else if (tile == Tile_Twinkle) {
        twinkle(p);
    }
    gl_FragColor = picture;
}
#endif
