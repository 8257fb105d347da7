#include "game/sim/layout.h"

#include "engine/base/random.h"
#include "game/sim/geometry.h"
#include "game/sim/stages.h"

#include <stddef.h>

enum {
    JOURNEY_SECTIONS = STAGE_COUNT * JOURNEY_STAGE_SECTIONS,
    GRADE_SPREAD = 4, // a bar's difficulty is one of this many, up to the section's own
    EASY_GRADES = 2,
    LIFT_STEP = 10,
    LIFT_STEPS = 4,
};

static const Stage *const STAGES[STAGE_COUNT] = {&STAGE_MEADOW, &STAGE_MARSH, &STAGE_GARDEN,
                                                 &STAGE_CLOUDS, &STAGE_SUMMIT};

typedef struct {
    const Piece *piece; // NULL for seeded bars, which the rest describes
    int stage;
    int stages_known; // whose bars may appear
    int grade;
    bool starts_easy;
} Section;

// The column of a piece that a block copies, and how far it is raised.
typedef struct {
    const Piece *piece;
    int column, lift;
} Placement;

typedef enum { PICK_PIECE, PICK_OWN_STAGE, PICK_EARLIER_STAGE, PICK_GRADE, PICK_LIFT } Purpose;

// A seeded number from 0 to `count` - 1, for one purpose at one place.
static int pick(uint64_t world, Purpose purpose, int64_t place, int count) {
    return (int)(random_high(random_bits(random_bits(world, purpose), (uint64_t)place)) * count);
}

static int at_most(int64_t value, int max) {
    return value < max ? (int)value : max;
}

// A stage goes: lesson, bars, set piece, bars, another set piece, bars.
static Section journey_section(uint64_t world, int64_t index) {
    static const int GRADES[STAGE_COUNT][JOURNEY_STAGE_SECTIONS / 2] = {
        {3, 3, 3}, {4, 5, 5}, {4, 5, 6}, {5, 6, 7}, {6, 7, 8}};
    if (index >= JOURNEY_SECTIONS) return (Section){.piece = &PIECE_ENDING};
    if (index == 1) return (Section){.piece = &PIECE_BOUNCE_LESSON};
    int stage = (int)index / JOURNEY_STAGE_SECTIONS, part = (int)index % JOURNEY_STAGE_SECTIONS;
    if (part == 0) return (Section){.piece = &STAGES[stage]->lesson};
    if (part % 2)
        return (Section){.stage = stage,
                         .stages_known = stage + 1,
                         .grade = GRADES[stage][part / 2],
                         .starts_easy = true};
    int left_out = pick(world, PICK_PIECE, stage, STAGE_SET_PIECES), nth = part / 2 - 1;
    return (Section){.piece = &STAGES[stage]->set_pieces[nth + (nth >= left_out)]};
}

// A stage goes: bars, bars, set piece. The grade rises until only the hardest bars are left.
static Section endless_section(uint64_t world, int64_t index) {
    enum { FIRST_GRADE = 3, LAST_GRADE = BAR_GRADES + 1, SECTIONS_PER_GRADE = 4 };
    int64_t stages_passed = index / ENDLESS_STAGE_SECTIONS;
    int stage = (int)(stages_passed % STAGE_COUNT);
    if (index % ENDLESS_STAGE_SECTIONS == ENDLESS_STAGE_SECTIONS - 1) {
        int choice = pick(world, PICK_PIECE, index, STAGE_SET_PIECES);
        return (Section){.piece = &STAGES[stage]->set_pieces[choice]};
    }
    return (Section){.stage = stage,
                     .stages_known = at_most(stages_passed + 1, STAGE_COUNT),
                     .grade = at_most(FIRST_GRADE + index / SECTIONS_PER_GRADE, LAST_GRADE),
                     .starts_easy = index == 0};
}

// About half of the bars are the stage's own, and the others are from any stage so far.
static Placement bar_placement(uint64_t world, Section section, int64_t block) {
    int64_t bar = block / BAR_BLOCKS;
    int stage = pick(world, PICK_OWN_STAGE, bar, 2)
                    ? section.stage
                    : pick(world, PICK_EARLIER_STAGE, bar, section.stages_known);
    int grade = section.grade - pick(world, PICK_GRADE, bar, GRADE_SPREAD);
    int lift = LIFT_STEP * pick(world, PICK_LIFT, bar, LIFT_STEPS);
    bool at_start = bar <= START_BLOCK / BAR_BLOCKS + 1;
    if (at_start || (section.starts_easy && bar % PIECE_BARS == 0)) {
        stage = 0;
        grade = at_start ? 0 : pick(world, PICK_GRADE, bar, EASY_GRADES);
        lift = 0;
    }
    grade = grade < 0 ? 0 : at_most(grade, BAR_GRADES - 1);
    return (Placement){&STAGES[stage]->bars[grade / PIECE_BARS],
                       grade % PIECE_BARS * BAR_BLOCKS + (int)(block % BAR_BLOCKS), lift};
}

static Placement placement_of(Mode mode, uint64_t world, int64_t block) {
    int64_t index = block / PIECE_BLOCKS;
    Section section =
        mode == MODE_JOURNEY ? journey_section(world, index) : endless_section(world, index);
    if (!section.piece) return bar_placement(world, section, block);
    bool past_the_end = mode == MODE_JOURNEY && index > JOURNEY_SECTIONS;
    return (Placement){section.piece, past_the_end ? PIECE_BLOCKS - 1 : (int)(block % PIECE_BLOCKS),
                       0};
}

Tile layout_tile(Mode mode, uint64_t world, int64_t block) {
    if (block < 0) return (Tile){0};
    Placement placement = placement_of(mode, world, block);
    return piece_tile(placement.piece, placement.column, placement.lift);
}

const char *layout_sign(Mode mode, uint64_t world, int64_t block) {
    int sign = layout_tile(mode, world, block).sign;
    return sign ? placement_of(mode, world, block).piece->signs[sign - 1] : NULL;
}

int layout_stage(Mode mode, int64_t block) {
    if (block < 0 || mode == MODE_CLASSIC) return 0;
    if (mode == MODE_JOURNEY) return at_most(block / JOURNEY_STAGE_BLOCKS, STAGE_COUNT - 1);
    return (int)(block / PIECE_BLOCKS / ENDLESS_STAGE_SECTIONS % STAGE_COUNT);
}

const char *stage_name(int stage) {
    return STAGES[stage]->name;
}
