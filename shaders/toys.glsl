// Included by blockers.glsl: the tiles of boulders, fuses, portals, belts and wells.

vec3 granite(float lit) {
    return ramp(vec3(0.15, 0.14, 0.22), vec3(0.5, 0.49, 0.56), vec3(0.9, 0.88, 0.86), lit);
}

// Round, matt and chipped into flat faces, so that it is never taken for a gem.
void boulder(vec2 p) {
    vec2 side = spoke(p, 9.0, 0.4);
    vec3 rock = vec3(side, max(dot(p, side) - 0.84 - 0.04 * sin(9.0 * side.x + 4.0 * side.y), length(p) - 0.9));
    shadow(rock, 0.14, 0.6);
    fill(rock.z - 0.035, INK);
    vec2 face = shards(p * 1.7 + 11.0);
    float lit = 0.55 * dot(p, LAMP) + 0.5 * (face.x - 0.5) + 0.16 * noise(p * 22.0) + 0.12 * noise(p * 6.0);
    lit += 0.4 * dot(side, LAMP) * cover(-rock.z - 0.17) + 0.3 * fall(0.02, 0.08, face.y) * saturate(dot(p, LAMP) + 0.3);
    fill(rock.z, granite(lit + 0.1));
    // Gold shows in its crack: it can be broken.
    float crack = abs(p.x - 0.12 + 0.35 * p.y + 0.5 * abs(fract(p.y * 1.9) - 0.5) - 0.12) - 0.035 + 0.06 * p.y;
    fill(max(crack - 0.02, rock.z + 0.01), INK);
    fill(max(crack + 0.012, rock.z + 0.05), gold(-p.y - 0.3));
}

// A cord that runs from a spark at the upper left, round the gem, to a dial at the lower right.
void wick(vec2 p) {
    vec3 cord = hollow(box(p, vec2(0.78), 0.42), 0.085);
    cord.z = max(cord.z, max(-0.55 - p.x, p.y - max(p.x, -0.5)));
    float twist = sin(30.0 * (p.x + p.y) + 22.0 * cord.z * (cord.x - cord.y));
    shadow(cord, 0.1, 0.5);
    fill(cord.z - 0.04, INK);
    fill(cord.z, ramp(vec3(0.35, 0.18, 0.08), vec3(0.9, 0.76, 0.5), WHITE, 0.45 * twist + 0.5 * bevel(cord, 0.09)));

    vec2 q = p - vec2(0.48);
    vec3 dial = disc(q, 0.5);
    shadow(dial, 0.1, 0.5);
    fill(dial.z, INK);
    fill(dial.z + 0.06, vec3(1.0, 0.96, 0.86));
    fill(min(rod(q, vec2(0.0), vec2(0.0, -0.28), 0.05).z, rod(q, vec2(0.0), vec2(0.19, 0.1), 0.05).z), INK);
}

// A ring seen from the side, on the cell's lower edge (`edge` 1) or its upper one (-1), with light spilling inward.
void portal(vec2 p, float edge, vec3 color) {
    vec2 q = vec2(p.x, p.y - 0.83 * edge);
    float inward = -q.y * edge;
    float rays = 0.75 + 0.25 * sin(p.x * 21.0);
    picture = vec4(color, 0.5) * rays * fall(0.0, 0.62, inward) * step(0.0, inward) * fall(0.7, 0.95, abs(p.x));
    vec2 radii = vec2(0.95, 0.22);
    vec2 slope = q / radii / radii;
    float reach = length(q / radii);
    vec3 ring = vec3(normalize(slope + 1e-5), (reach - 1.0) * reach / (length(slope) + 1e-5));
    fill(ring.z - 0.035, INK);
    fill(ring.z, ramp(0.45 * color * color, color, WHITE, 0.25 + polish(ring, 0.09)));
    // The way in is dark, and the way out is bright.
    float heart = fall(0.2, 0.95, abs(p.x));
    fill(length(q / vec2(0.78, 0.11)) * 0.11 - 0.11, edge > 0.0 ? mix(0.3 * color, INK, heart) : mix(color, WHITE, heart));
}

// A length of belt with its arrows. On the board, belts are drawn to fit their bends.
void belt(vec2 p) {
    vec3 rail = box(p, vec2(0.96, 0.72), 0.16);
    shadow(rail, 0.1, 0.5);
    fill(rail.z - 0.035, INK);
    fill(rail.z, gold(polish(rail, 0.1) - 0.4));
    fill(max(abs(p.y) - 0.56, rail.z), vec3(0.2, 0.22, 0.28) * (0.9 + 0.25 * sin(p.x * 26.0)));
    vec2 q = vec2(p.x - 0.4 * sign(p.x), abs(p.y));
    float arrow = rod(q, vec2(0.15, 0.0), vec2(-0.15, 0.3), 0.085).z;
    fill(arrow - 0.05, INK);
    fill(arrow, gold(0.5));
}

// A roof on two posts over a low wall. Its gift hangs in the dark between them.
void well(vec2 p) {
    vec3 niche = box(p - vec2(0.0, 0.05), vec2(0.8, 0.7), 0.05);
    shadow(niche, 0.12, 0.5);
    fill(niche.z, mix(vec3(0.2, 0.13, 0.38), INK, length(p)));
    beam(box(vec2(abs(p.x) - 0.76, p.y), vec2(0.075, 0.7), 0.02), p.yx, 0.1);

    vec3 wall = box(p - vec2(0.0, 0.78), vec2(0.94, 0.19), 0.08);
    fill(wall.z - 0.035, INK);
    float joint = cover(abs(fract(p.x * 2.1) - 0.5) / 2.1 - 0.012);
    fill(wall.z, granite(0.3 + 0.7 * bevel(wall, 0.08) - 0.9 * joint));

    float roof = max(0.5 * (0.42 * abs(p.x) - p.y - 1.03) * 1.8, max(p.y + 0.56 + 0.12 * (1.0 - abs(p.x)), abs(p.x) - 1.02));
    float shingle = fract(p.y * 5.5 - 2.3 * abs(p.x) - 0.4 * abs(sin(p.x * 12.0)));
    fill(roof - 0.035, INK);
    fill(roof, ramp(vec3(0.02, 0.3, 0.36), vec3(0.16, 0.76, 0.7), vec3(0.8, 1.0, 0.92), 0.4 - 0.7 * shingle - 0.3 * p.x));
}
