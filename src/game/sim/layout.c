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
    if (index == JOURNEY_SECTIONS) return (Section){.piece = &summit_ending};
    if (index == 1) return (Section){.piece = &meadow_bounce_lesson};
    int stage = (int)index / JOURNEY_STAGE_SECTIONS, part = (int)index % JOURNEY_STAGE_SECTIONS;
    if (part == 0) return (Section){.piece = STAGES[stage].lesson};
    if (part % 2)
        return (Section){.stage = stage,
                         .stages_known = stage + 1,
                         .grade = GRADES[stage][part / 2],
                         .starts_easy = true};
    int left_out = pick(world, PICK_PIECE, stage, STAGE_SET_PIECES), nth = part / 2 - 1;
    return (Section){.piece = STAGES[stage].set_pieces[nth + (nth >= left_out)]};
}

// A stage goes: bars, bars, set piece. The grade rises until only the hardest bars are left.
static Section endless_section(uint64_t world, int64_t index) {
    enum { FIRST_GRADE = 3, LAST_GRADE = BAR_GRADES + 1, SECTIONS_PER_GRADE = 4 };
    int64_t stages_passed = index / ENDLESS_STAGE_SECTIONS;
    int stage = (int)(stages_passed % STAGE_COUNT);
    if (index % ENDLESS_STAGE_SECTIONS == ENDLESS_STAGE_SECTIONS - 1) {
        int choice = pick(world, PICK_PIECE, index, STAGE_SET_PIECES);
        return (Section){.piece = STAGES[stage].set_pieces[choice]};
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
    return (Placement){STAGES[stage].bars[grade / PIECE_BARS],
                       grade % PIECE_BARS * BAR_BLOCKS + (int)(block % BAR_BLOCKS), lift};
}

// Level grass follows the last section of a journey, or of the stage that is practised.
static bool is_past_the_end(const Rules *rules, int64_t section) {
    int stage = rules->practice_stage;
    if (stage > 0 && stage < STAGE_COUNT) return section >= (int64_t)stage * JOURNEY_STAGE_SECTIONS;
    return rules->mode == MODE_JOURNEY && section > JOURNEY_SECTIONS;
}

static Placement placement_of(const Rules *rules, uint64_t world, int64_t block) {
    if (rules->course) return (Placement){&rules->course->piece, (int)block, 0};
    int64_t index = block / PIECE_BLOCKS;
    if (is_past_the_end(rules, index)) return (Placement){&summit_ending, PIECE_BLOCKS - 1, 0};
    Section section =
        rules->mode == MODE_JOURNEY ? journey_section(world, index) : endless_section(world, index);
    if (!section.piece) return bar_placement(world, section, block);
    return (Placement){section.piece, (int)(block % PIECE_BLOCKS), 0};
}

static Tile raised(Tile tile, int lift) {
    if (tile.ground != GROUND_GAP) tile.top = (int16_t)(tile.top - lift);
    if (tile.cloud) tile.cloud_top = (int16_t)(tile.cloud_top - lift);
    if (tile.plant) tile.plant_y = (int16_t)(tile.plant_y - lift);
    for (int coin = 0; coin < tile.coin_count; coin++)
        tile.coin_y[coin] = (int16_t)(tile.coin_y[coin] - lift);
    return tile;
}

Tile layout_tile(const Rules *rules, uint64_t world, int64_t block) {
    if (block < 0 || (rules->course && block >= rules->course->length)) return (Tile){0};
    Placement placement = placement_of(rules, world, block);
    Tile tile = raised(placement.piece->tiles[placement.column], placement.lift);
    if (rules->mode == MODE_JOURNEY) tile.checkpoint = block > 0 && block % PIECE_BLOCKS == 0;
    return tile;
}

const char *layout_sign(const Rules *rules, uint64_t world, int64_t block) {
    int sign = layout_tile(rules, world, block).sign;
    return sign ? placement_of(rules, world, block).piece->signs[sign - 1] : NULL;
}

int layout_stage(const Rules *rules, int64_t block) {
    if (rules->course) return rules->course->stage;
    if (rules->practice_stage) return rules->practice_stage - 1;
    if (block < 0 || rules->mode == MODE_CLASSIC) return 0;
    if (rules->mode == MODE_JOURNEY) return at_most(block / JOURNEY_STAGE_BLOCKS, STAGE_COUNT - 1);
    return (int)(block / PIECE_BLOCKS / ENDLESS_STAGE_SECTIONS % STAGE_COUNT);
}

const char *stage_name(int stage) {
    return STAGES[stage].name;
}
