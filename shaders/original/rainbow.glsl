// The rainbow is six discs, one inside another, of which the last is sky again. An instance is a
// pair of columns across all of them, except that the first has no width and stands for the sky.
// place: its left, middle and right, and the y from which the ground hides it.
// form: the rainbow's centre, its radius and the width of a band.
#include "quad.glsl"
#include "original/palette.glsl"

// Disc -1 is the sky around them.
vec3 disc_color(int disc) {
    return disc == 0 ? RED : disc == 1 ? YELLOW : disc == 2 ? GREEN : disc == 3 ? CYAN
         : disc == 4 ? VIOLET : SKY;
}

float disc_radius(int disc) {
    return form.z - form.w * float(disc);
}
