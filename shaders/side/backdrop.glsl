// The backdrop is cut into columns. In each, a layer needs its distance field only between the
// highest and the lowest point of its skyline. Below that it is a plain gradient, as far as the
// next layer. place.xz: the column's sides. place.y: the row from which the ground will cover it.
// form.x: the world's x at the frame's left.
#include "cut.glsl"
#include "quad.glsl"
#include "side/palette.glsl"
#include "side/skyline.glsl"

vec3 skyline_phases(int layer, float pixel_x) {
    Skyline line = skyline(layer);
    float x = pixel_x / frame.scale + mod(form.x * line.parallax, 2400.0);
    // The water's two waves run against each other. Time wraps at a multiple of pi.
    float flow = layer == WATER ? frame.time * frame.motion / radians(180.0) : 0.0;
    return x * line.frequencies + vec3(0.37 * float(layer) + flow, -1.5 * flow, 0.0);
}

float world_to_pixel(float y) {
    return frame.horizon + y * frame.scale;
}

// The highest and lowest pixel of a skyline between two x, on rows that suit the rasteriser.
vec2 skyline_span(int layer, float left, float right) {
    Skyline line = skyline(layer);
    vec3 heights = line.heights * vec3(1.0, 1.0, 1.0 - line.bumps);
    vec2 rise = vec2(0.0, 1e3);
    for (int i = 0; i <= 4; i++) {
        vec3 phases = skyline_phases(layer, mix(left, right, float(i) / 4.0));
        float sampled = skyline_rise(phases, heights, 0.0);
        rise = vec2(max(rise.x, sampled), min(rise.y, sampled));
    }
    float stride = (right - left) / 4.0 / frame.scale;
    float between_samples = 3.0 * stride * stride * dot(heights, line.frequencies * line.frequencies);
    rise += vec2(line.heights.z * line.bumps, layer == WATER ? -FOAM_DEPTH : 0.0);
    rise += vec2(1.0, -1.0) * (between_samples + 1.0 / frame.scale);
    return on_stamps(frame.horizon + (line.level - rise) * frame.scale);
}

// The pixel row below which the layers in front of `layer` hide it.
float hidden_from(int layer) {
    float row = frame.clip.w;
    for (int nearer = FAR; nearer <= WATER; nearer++)
        if (nearer > layer) row = min(row, skyline_span(nearer, place.x, place.z).y);
    return row;
}

// Hills fade into haze towards their feet, and water darkens with depth.
vec3 layer_color(int layer, float pixel_y) {
    float y = (pixel_y - frame.horizon) / frame.scale;
    if (layer == WATER) {
        float depth = (y - WATER_LEVEL) / max((frame.size.y - frame.horizon) / frame.scale - WATER_LEVEL, 60.0);
        return mix(water(), water() * vec3(0.5, 0.6, 0.85), depth);
    }
    vec3 paint = layer == FAR ? far_hills() : layer == MIDDLE ? mid_hills() : near_hills();
    return mix(paint, sky_low(), (y - skyline(layer).level + 60.0) / (layer == NEAR ? 400.0 : 240.0));
}
