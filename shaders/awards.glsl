// Included by badges.glsl: the coins that medals and the Collection's badges are made of, and a medal's ribbon.

// `rank` runs from 0, for one that is not earned, to 3 for gold.
vec3 metal(float rank, float lit) {
    if (rank < 0.5) return ramp(vec3(0.2, 0.17, 0.36), vec3(0.37, 0.33, 0.56), vec3(0.6, 0.56, 0.8), lit);
    if (rank < 1.5) return ramp(vec3(0.42, 0.14, 0.05), vec3(0.8, 0.42, 0.19), vec3(1.0, 0.78, 0.56), lit);
    return rank < 2.5 ? steel(lit + 0.2) : gold(lit);
}

// Bronze is round, silver is scalloped and gold has points, so that no two differ by colour alone.
void coin(vec2 p, float rank) {
    vec2 ray = along(spoke(p, 12.0, 0.0), p);
    vec3 edge = disc(p, 0.86);
    if (rank > 2.5) {
        edge.z = dot(vec2(ray.x - 1.0, abs(ray.y)), vec2(0.7, 0.714));
    } else if (rank > 1.5) {
        edge.z = min(edge.z + 0.06, length(ray - vec2(0.72, 0.0)) - 0.21);
    }
    shadow(edge, 0.1, 0.5);
    fill(edge.z - 0.04, 0.45 * metal(rank, -1.0));
    fill(edge.z, metal(rank, 0.6 * dot(edge.xy, LAMP) - 0.1 + 0.3 * cover(ray.y) * step(2.5, rank)));
    vec3 rim = hollow(disc(p, 0.7), 0.075);
    fill(rim.z - 0.025, metal(rank, -0.9));
    fill(rim.z, metal(rank, 0.15 + polish(rim, 0.075)));
    fill(length(p) - 0.6, metal(rank, 0.55 * dot(p, LAMP) - 0.12 + 0.25 * cover(abs(p.x + p.y + 0.2) - 0.14)));

    // A brilliant, struck in relief.
    vec2 q = vec2(abs(p.x), p.y + 0.08);
    float stone = max(0.72 * (q.x + abs(q.y) * (q.y < 0.0 ? 0.8 : 0.85) - 0.43), -0.24 - q.y);
    fill(stone - 0.035, metal(rank, -0.85));
    float middle = cover(q.x - 0.17 + 0.34 * abs(q.y));
    fill(stone, metal(rank, mix(-0.4 * sign(p.x), 0.3, middle) + 0.2 + 0.4 * cover(q.y)));
}

// Two straps that meet behind the coin.
void ribbon(vec2 p) {
    for (float side = 1.0; side > -2.0; side -= 2.0) {
        float across = abs(0.88 * (p.x + side * 0.55 * (p.y + 0.2)));
        float strap = max(across - 0.23, abs(p.y + 0.47) - 0.47);
        fill(strap - 0.04, INK);
        vec3 cloth = mix(vec3(0.92, 0.12, 0.3), WHITE, cover(across - 0.055));
        fill(strap, cloth * (0.72 - 0.12 * side - 0.22 * p.y));
    }
}
