// The one piece that trees, coins, plants, flags and particles are put together from: a rounded
// box that can turn, taper and be cut in half.
// place: centre and half size. form: corner radius, angle, taper, and how much of the bottom is cut.
// style: its paint, its outline and its blur in tenths of a world unit, and its shading in percent.
#include "quad.glsl"
#include "side/palette.glsl"

out vec4 v_at;    // from the centre, then the cosine and sine of the angle
out vec4 v_box;   // half size, corner radius and taper
out vec4 v_edge;  // the y of the cut, outline width, sharpness and shading
out vec4 v_color; // then opacity

// In the order of Paint in src/game/view/common/paint.h.
vec3 paint(int number) {
    vec3 color = INK;
    if (number == 1) color = CREAM;
    if (number == 2) color = GOLD;
    if (number == 3) color = grass();
    if (number == 4) color = leaves();
    if (number == 5) color = earth() * vec3(0.72, 0.62, 0.62) * dimmed();
    if (number == 6) color = PURPLE;
    if (number == 7) color = PLANT;
    if (number == 8) color = mix(water(), CREAM, 0.6);
    if (number == 9) color = RED;
    if (number == 10) color = YELLOW;
    if (number == 11) color = GREEN;
    if (number == 12) color = CYAN;
    if (number == 13) color = VIOLET;
    return color;
}

void main() {
    vec2 turn = vec2(cos(form.y), sin(form.y));
    float blur = max(style.z / 10.0 * frame.scale, 1.0);
    float radius = min(form.x, min(place.z, place.w));
    vec2 reach = turned_reach(place.zw - radius, turn) + radius + blur / 2.0;
    v_at = vec4(emit_rect(place.xy - reach, place.xy + reach) - place.xy, turn);
    v_box = vec4(place.zw, radius, form.z * place.z / (2.0 * max(place.w, 1e-3)));
    float outline = style.y / 10.0 * frame.scale * (1.0 + 0.5 * frame.contrast);
    v_edge = vec4(place.w * (1.0 - 2.0 * form.w) + (form.w > 0.0 ? 0.0 : blur), outline > 0.0 ? outline : -1e3,
                  1.0 / blur, style.w / 100.0 / max(place.w, 1.0));
    v_color = vec4(paint(int(style.x)), color.a);
}
