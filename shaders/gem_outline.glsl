// What the shader that cuts gems and the one that lights them must agree on. Lengths are in half-cells.

const float GEM_HALF_SIZE = 0.87;
const float GEM_CORNER = 0.3;
// A tile spans this far each way: `TILE_REACH` in src/paint/atlas.rs.
const float TILE_REACH = 1.1;
// A cut's alpha `a` lies FIELD_START + a * FIELD_SPAN outside its kind's shape.
const float FIELD_START = -0.1;
const float FIELD_SPAN = 0.5;

float gemBox(vec2 p, float corner) {
    vec2 q = abs(p) - (GEM_HALF_SIZE - corner);
    return length(max(q, 0.0)) - corner;
}
