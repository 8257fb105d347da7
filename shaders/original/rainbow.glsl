// The rainbow is six discs, one inside another, of which the last is sky again. An instance is a
// pair of columns across all of them.
// place: its left, middle and right, and the y from which the ground hides it.
// form: the rainbow's centre, its radius and the width of a band.
#include "quad.glsl"
#include "original/palette.glsl"

const int DISCS = 6;

// Disc -1 is the sky around them.
vec3 disc_color(int disc) {
    return disc == 0 ? RED : disc == 1 ? YELLOW : disc == 2 ? GREEN : disc == 3 ? CYAN
         : disc == 4 ? VIOLET : SKY;
}

float disc_radius(int disc) {
    return form.z - form.w * float(disc);
}
