// The generated half of the music. Any phrase is a function of the seed and of its place in the
// piece, so a tune comes back by being asked for again.
#pragma once

#include "game/music/moods.h"
#include "game/music/phrase.h"

// The form of each mood, which then goes round again with other chords and answers.
typedef enum {
    SECTION_VERSE,     // motif, an open answer, the motif again, a close
    SECTION_BRIDGE,    // another motif, climbing, then broken into halves
    SECTION_VARIATION, // the verse, decorated, with a higher answer
    SECTION_INTERLUDE, // sparse: only fragments of the theme
    SECTION_RETURN,    // the verse on the second instrument
    FORM_SECTIONS,
    SECTION_ENDING = FORM_SECTIONS, // outside the form: the theme's first bar and a perfect cadence
} Section;

enum { ENDING_TONIC_BAR = 2 };

Phrase compose_phrase(uint64_t seed, int stage, Section section, int round);
