#include "player.h"

#include "engine/base/random.h"
#include "game/sim/terrain.h"

#include <math.h>

enum {
    MAX_ERROR = 10, // ticks, and so how far ahead the plan must be fixed
    FORESIGHT = 24, // choices
    PATIENCE = 300, // ticks without progress, after which caution is dropped
    MARGIN = 8,     // units; each one closer than MARGIN_STEPS of these to a ledge has a cost
    MARGIN_STEPS = 3,
    RISK_COST = 120,
    BEAT_COST = 15,
    SHORT_HOP_COST = 4, // a full jump needs only one key timed well
    KEY_COST = 12,
};

const Skill SKILLS[SKILL_COUNT] = {
    {"novice", .reaction_ticks = 18, .error_ticks = 3.6, .coin_worth = 10, .chain_worth = 0},
    {"regular", .reaction_ticks = 15, .error_ticks = 2.4, .coin_worth = 20, .chain_worth = 20},
    {"expert", .reaction_ticks = 12, .error_ticks = 1.2, .coin_worth = 30, .chain_worth = 40},
};

static bool has_footing(const State *state, const Rules *rules, double x) {
    Block block = terrain_block(state, rules, block_at(x));
    return block.solid || (block.cloud && block.cloud_top >= state->y - 1);
}

static double ledge_risk(const State *state, const Rules *rules) {
    int steps = 0;
    for (int i = 0; i < MARGIN_STEPS; i++)
        steps += !has_footing(state, rules, state->x - i * MARGIN) ||
                 !has_footing(state, rules, state->x + i * MARGIN);
    return steps * steps / (double)MARGIN_STEPS;
}

// A good fling is deep, but not so deep that lateness would drown it.
static double fling_risk(const State *state) {
    enum { GOOD_DEPTH = 36, GOOD_Y = WORLD_FLOOR - 18 };
    double too_early = fmin(GOOD_DEPTH - state->sinking.depth, GOOD_Y - state->y);
    return pow(fmax(too_early, state->y - GOOD_Y) / MARGIN, 2) / MARGIN_STEPS;
}

static bool is_near_bite(const State *state, const Rules *rules) {
    Plant plant = terrain_block(state, rules, block_at(state->x)).plant;
    return plant.warning > 0.7 || plant.bite > 0;
}

// Aims for the middle: of a platform, of a plant's head, and of the time allowed for a bounce.
static double caution(const State *state, const Rules *rules, Events events) {
    enum { ON_THE_BEAT = 3 };
    const double scraped = 0.45; // a landing softer than this only just cleared the ledge
    double risk = is_near_bite(state, rules);
    if (events.happened & (EVENT_LAND | EVENT_JUMP)) risk += ledge_risk(state, rules);
    if (events.happened & EVENT_LAND && events.impact < scraped) risk += 0.5;
    if (events.happened & EVENT_FLING) risk += fling_risk(state);
    if (events.happened & EVENT_PLANT_BOUNCE)
        risk += pow((state->x - events.plant.x) / (2 * MARGIN), 2);
    double cost = RISK_COST * risk;
    if (state->vy < 0 && !state->jump.held && !state->jump.thrown) cost += SHORT_HOP_COST;
    if (state->jump.buffer > 0 && state->jump.buffer <= rules->buffer_ticks - ON_THE_BEAT)
        cost += BEAT_COST;
    if (state->chain > 0 && state->jump.since_landing > 1 && !state->jump.from_purple)
        cost += BEAT_COST;
    return cost;
}

static double bold_caution(const State *state, const Rules *rules, Events events) {
    return caution(state, rules, events) / 4;
}

static int draw_error(Player *player) {
    const double two_pi = 6.283185307179586;
    uint64_t bits = random_bits(player->seed, player->draws++);
    double normal = sqrt(-2 * log(1 - random_high(bits))) * cos(two_pi * random_low(bits));
    return (int)lround(fmax(-MAX_ERROR, fmin(MAX_ERROR, normal * player->skill.error_ticks)));
}

void player_begin(Player *player, Skill skill, const State *state) {
    *player = (Player){.skill = skill,
                       .seed = random_bits(state->seed, (uint64_t)state->life),
                       .planned_to = state->tick};
    player->last_gain = state->tick;
    player->move.planned_at = player->jump.planned_at = state->tick - 1;
    for (int i = 0; i < PLAYER_MEMORY; i++)
        player->seen[i] = *state;
}

// Where the eye will be when the plan runs out, judged from what was seen a moment ago.
static State foresee(const Player *player, int64_t now, const Rules *rules) {
    State state =
        player->seen[(now + PLAYER_MEMORY - player->skill.reaction_ticks) % PLAYER_MEMORY];
    state.jump.held = player->plan[(state.tick + PLAYER_MEMORY - 1) % PLAYER_MEMORY].jump;
    while (state.tick < player->planned_to)
        sim_step(&state, rules, player->plan[state.tick % PLAYER_MEMORY]);
    return state;
}

static void plan_further(Player *player, int64_t now, const Rules *rules) {
    Search *search = &player->search;
    State state = foresee(player, now, rules);
    bool impatient = now - player->last_gain > PATIENCE;
    if (impatient && search->objective.tick_cost) player->searching = false;
    if (!player->searching || state.x != player->expected.x || state.y != player->expected.y) {
        Objective aim = {.coin = player->skill.coin_worth,
                         .chain = player->skill.chain_worth,
                         .height = 1,
                         .key_change = player->skill.is_bold ? KEY_COST / 4 : KEY_COST,
                         .tick_cost = player->skill.is_bold ? bold_caution : caution};
        if (impatient) aim = (Objective){.height = 1};
        search_begin(search, &state, rules, aim);
    }
    player->searching = true;
    while (player->searching && search->depth < FORESIGHT)
        player->searching = search_deepen(search);
    Input keys = search->depth > 0 ? search_commit(search) : (Input){.move = 1, .jump = true};
    for (int i = 0; i < search->choice_ticks; i++) {
        player->plan[player->planned_to++ % PLAYER_MEMORY] = keys;
        sim_step(&state, rules, keys);
    }
    player->expected = state;
}

// At most one change a tick, so that no tap is lost.
static int follow(Player *player, Hand *hand, int64_t now, bool jump) {
    while (hand->planned_at < now - hand->error) {
        Input keys = player->plan[++hand->planned_at % PLAYER_MEMORY];
        int value = jump ? keys.jump : keys.move;
        if (value == hand->value) continue;
        hand->value = value;
        hand->error = draw_error(player);
        break;
    }
    return hand->value;
}

Input player_next(Player *player, const State *state, const Rules *rules) {
    int64_t now = state->tick;
    if (state->x > player->best_x) {
        player->best_x = state->x;
        player->last_gain = now;
    }
    player->seen[now % PLAYER_MEMORY] = *state;
    while (player->planned_to <= now + MAX_ERROR)
        plan_further(player, now, rules);
    return (Input){.move = (int8_t)follow(player, &player->move, now, false),
                   .jump = follow(player, &player->jump, now, true)};
}
