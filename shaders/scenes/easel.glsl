// Ends every landscape's file, and paints the layer that was asked for. The file gives:
//   far(p), near(p)          the sky and distance; then the landmark, which the map slides over them
//   ground(p)                the ground down to y = -0.8. Below WATERLINE it lies over the rest's mirror image.
//   wild(p, isTall)          two things that grow or lie about, standing on the origin and up to 1.8 tall
//   roadside(p, isWaymark)   two more, for the map alone
//   part(p, kind)            two things that move, within a unit of the origin
//   road(p)                  a length of road that runs along y, and repeats every two units
//   TURF, RIM, DARK          the ground's colour, its lit crests, and the foreground's shade

varying vec4 place; // in the landscape, then in texels
varying vec4 order; // layer, stage, hour and sprite, as in src/paint/landscape/plate.rs
varying vec4 frame; // a texel's length, then the picture's left, bottom and right

#ifdef VERTEX
void main() {
    place = vec4(uv, position);
    order = color;
    frame = params;
    gl_Position = vec4(position / Size * 2.0 - 1.0, 0.0, 1.0);
}
#else
const float WHOLE = 0.0, FAR = 1.0, NEAR = 2.0, SPRITES = 3.0;

// Banks of ground down to the picture's foot, each with larger and darker props than the last.
void foreground(vec2 p) {
    for (float row = 0.0; row < 4.0; row++) {
        float level = mix(-0.5, min(frame.z + 0.1, -0.8), row * (0.24 + 0.031 * row));
        float size = 0.12 + 0.07 * row;
        vec2 q = p;
        float seed = cellOf(q, 2.9 * size, 0.31 * row) + 40.0 * row;
        float shift = (hash(seed, 7.0) - 0.5) * 0.9 * size;
        float middle = p.x - q.x + shift;
        float clump = noise(middle * 0.3 / size + 5.0 * row);
        float scale = size * (0.45 + 0.3 * hash(seed, 8.0) + 0.4 * clump);
        bool isTall = hash(seed, 9.0) < 0.55;
        float wave = 0.2 + 0.05 * row;
        float foot = level + wave * rolling(0.8 * middle + 9.0 * row) - size * (0.1 + 0.6 * hash(seed, 10.0));
        if (clump < 0.3) foot = -99.0;
        if (row == 3.0) {
            // The nearest two frame the picture, and leave its middle calm.
            float isRight = step(frame.y + frame.w, 2.0 * p.x);
            size = min(0.2 * (frame.w - frame.y), 0.2 - 0.2 * frame.z);
            scale = size * (1.1 - 0.2 * isRight);
            shift = 0.0;
            q.x = p.x - mix(frame.y + 0.4 * size, frame.w - 0.4 * size, isRight);
            foot = frame.z - 0.05;
            isTall = true;
        }
        float shade = 0.22 + 0.15 * row;
        float above = p.y - level - wave * rolling(0.8 * p.x + 9.0 * row);
        above -= 0.1 * size * ramp(0.45, 0.8, noise(p.x / size + row)) * (jag(p.x * 22.0 / size) + 0.5);
        float grain = 0.9 + 0.2 * noise(p * vec2(3.0, 22.0) / (1.0 + row));
        slope(above, 0.6, mix(RIM, DARK, shade + 0.1), mix(TURF, DARK, shade) * grain, mix(TURF, DARK, shade + 0.2));

        vec4 inkBehind = ink;
        vec3 lampBehind = lamp;
        ink = vec4(0.0);
        lamp = vec3(0.0);
        pixel = frame.x / scale;
        wild(vec2(q.x - shift, p.y - foot) / scale, isTall);
        pixel = frame.x;
        lamp = lampBehind * (1.0 - ink.a) + lamp * (1.0 - shade) * ramp(1.45, 0.8, abs(q.x) / size);
        ink = inkBehind * (1.0 - ink.a) + mix(ink, vec4(DARK * ink.a + TURF * ink.rgb, ink.a), shade + 0.1);
    }
}

void picture(vec2 p, float layer) {
    if (p.y < -0.9) {
        wash(1.0, TURF);
    } else {
        float depth = layer == FAR ? 0.0 : max(WATERLINE - p.y, 0.0);
        vec2 seen = p + vec2(0.12 * min(depth, 0.3) * (noise(p * vec2(4.0, 70.0)) - 0.5), 2.6 * depth);
        if (layer != NEAR || depth > 0.0) far(seen);
        if (layer == FAR) return;
        if (seen.y < 1.8) near(seen);
        if (p.y < 0.4) ground(p);
    }
    if (layer == WHOLE && p.y < 0.6) foreground(p);
}

// In the order of `Prop`.
void sprite(vec2 p, float index) {
    vec2 foot = 1.1 * (p + vec2(0.0, 0.75));
    if (index < 4.0) {
        wash(0.55 * ramp(1.0, 0.3, length(foot / vec2(0.95, 0.22))), DARK);
        if (index < 2.0) wild(foot, index == 0.0);
        if (index >= 2.0) roadside(foot, index == 3.0);
    } else if (index < 6.0) {
        part(p, index - 4.0);
    } else if (index == 6.0) {
        road(p);
    } else if (index == 7.0) {
        // A knoll, whose sides and foot melt into the ground.
        float above = p.y - 0.7 + 1.1 * p.x * p.x - 0.25 * rolling(2.0 * p.x + 4.0);
        slope(0.3 * above, 0.3, RIM, mix(TURF, RIM, 0.3) * (0.92 + 0.16 * noise(p * vec2(7.0, 16.0))), TURF);
        ink *= ramp(-0.95, 0.55, p.y);
    } else if (index == 8.0) {
#ifdef CAVE
        // A pale shelf of rock, hung with dripstones.
        float lip = 0.55 - 0.5 * pow(abs(p.x), 3.0) + 0.12 * jag(4.0 * p.x);
        vec2 fringe = spikes(vec2(p.x, 0.6 * p.x * p.x - 0.15 - p.y), 0.21, 0.72);
        float face = 0.62 + 0.14 * ramp(-0.1, 0.1, fringe.y) * ramp(0.3, -0.1, p.y) + 0.2 * p.y;
        fill(max(fringe.x, p.y - lip), vec3(mix(face, 1.0, inside(lip - 0.2 + 0.1 * jag(7.0 * p.x) - p.y))));
        ink *= ramp(0.0, 0.2, lip - p.y) * ramp(1.0, 0.9, abs(p.x));
#else
        // A white cloud, heaped from puffs.
        float ruffle = 0.05 * noise(9.0 * p);
        for (float puff = 0.0; puff < 9.0; puff++) {
            float x = 0.07 * (puff + 1.0) * cos(2.6 * puff);
            float radius = 0.44 - 0.025 * puff;
            vec2 q = p - vec2(x, 0.3 - 0.075 * puff);
            float edge = disc(q, radius) + ruffle;
            wash(ramp(0.015, -0.015, edge), vec3(0.74 + 0.26 * ramp(-0.3, 0.9, (q.y - 0.4 * q.x) / radius)));
        }
        ink *= ramp(-0.55, 0.1, p.y);
#endif
    } else {
        ink = vec4(0.6 * pow(saturate(1.0 - length(p)), 2.0) + 0.4 * ramp(0.3, 0.1, length(p)));
    }
    lamp *= ramp(1.0, 0.7, max(abs(p.x), abs(p.y)));
}

// Another hour keeps each colour's brightness, and takes most of its hue from a new palette.
vec3 atHour(vec3 color, float hour) {
    float bright = dot(color, vec3(0.3, 0.5, 0.2));
    vec3 dawn = mix(mix(RGB(0x060c28), RGB(0x3c5c9c), ramp(-0.05, 0.3, bright)), RGB(0xffb094), ramp(0.2, 0.6, bright));
    vec3 moonlit = mix(RGB(0x03061c), RGB(0x3f74c0), ramp(-0.1, 0.65, bright));
    vec3 graded = (hour == 1.0 ? dawn : moonlit) + vec3(0.6, 0.55, 0.3) * max(bright - 0.55, 0.0);
    return hour == 0.0 ? color : mix(color, graded, 0.78);
}

void main() {
    vec4 asked = floor(order + 0.5);
    ink = vec4(0.0);
    lamp = vec3(0.0);
    pixel = frame.x;
    stage = asked.y;
    if (asked.x == SPRITES) {
        sprite(place.xy, asked.w);
    } else {
        picture(place.xy, asked.x);
    }
    // The cloud and the glow stay white, since they are tinted when drawn.
    vec3 color = atHour(ink.rgb / max(ink.a, 1e-3), asked.w < 8.0 ? asked.z : 0.0) * ink.a;
    color += (1.0 - color) * (1.0 - exp(-lamp));
    // gl_FragCoord is only mediump, which a phone cannot hash.
    float dither = fract(dot(place.zw, vec2(0.7548777, 0.5698403))) - 0.5;
    gl_FragColor = vec4(color + ink.a * dither * (1.5 / 255.0), ink.a);
}
#endif
