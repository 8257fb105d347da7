#include "game/ui/hud/hud.h"

#include "game/sim/chain.h"
#include "game/sim/layout.h"
#include "game/ui/hud/hud_race.h"
#include "game/ui/menu/wording.h"
#include "game/view/common/easing.h"

#include <inttypes.h>
#include <stdio.h>

static const uint32_t GOLD = 0xffd23f;
static const double TITLE_SECONDS = 2.6, DEATH_SECONDS = 0.8, PULSE_SECONDS = 0.2;

// A sign is read from this far before its block until this far past it.
enum { SIGN_AHEAD = 5 * BLOCK_WIDTH, SIGN_BEHIND = 4 * BLOCK_WIDTH };

static const float SIGN_BAND = 9; // units from the foot of the frame

void hud_tick(Hud *hud, const Run *run) {
    double now = (double)run->state.tick / run->rules.ticks_per_second;
    uint32_t happened = run->events.happened;
    if (happened & EVENT_STAGE) hud->stage_at = now;
    if (happened & EVENT_COIN) hud->coin_at = now;
    if (happened & EVENT_BOUNCE) hud->link_at = now;
    mark_of(run, rules_have_finish(&run->rules) ? MARK_CHECKPOINT : MARK_STAGE, &hud->split);
    if (happened & EVENT_DEATH) {
        hud->death_at = now;
        hud->death = run->state.death;
    }
}

// Swells for a moment after something happened.
static float pulse(const HudCanvas *canvas, double at) {
    float left = at > 0 ? saturate(1 - (canvas->now - at) / PULSE_SECONDS) : 0;
    return 1 + (canvas->frame->style.reduced_motion ? 0 : 0.22f * left);
}

static void draw_score(const HudCanvas *canvas, const Hud *hud) {
    const Run *run = canvas->frame->run;
    float u = canvas->unit;
    char text[16];
    hud_disc(canvas, 5 * u, 5.5f * u, 1.9f * pulse(canvas, hud->coin_at), color_hex(GOLD));
    hud_pill(canvas, rect_around(5 * u, 5.5f * u, 0.35f * u, u), color_hex(UI_CREAM));
    snprintf(text, sizeof text, "%d", run->state.score);
    hud_label(canvas, text, 8.6f * u, 5.5f * u, 5.4f, ALIGN_LEFT, color_hex(UI_CREAM));
    if (run->state.chain == 0) return;
    for (int link = 0; link < MAX_CHAIN; link++) {
        Color color = color_hex(link < run->state.chain ? UI_BANDS[link * STAGE_COUNT / MAX_CHAIN]
                                                        : 0x6d6390);
        hud_disc(canvas, (3.8f + 2.1f * link) * u, 11 * u, 0.65f, color);
    }
    snprintf(text, sizeof text, "×%d", chain_multiplier(run->state.chain));
    hud_label(canvas, text, 20.6f * u, 11 * u, 3.8f * pulse(canvas, hud->link_at), ALIGN_LEFT,
              color_hex(GOLD));
}

static Wording clock_or_distance(const Run *run) {
    if (rules_have_finish(&run->rules)) return wording_time(run->setup, run->ticks_played);
    Wording words;
    PRINT_TO(words.text, "%" PRId64 " m", run_distance(run));
    return words;
}

static void draw_course(const HudCanvas *canvas) {
    const Run *run = canvas->frame->run;
    float u = canvas->unit, right = canvas->list->width - 3 * u;
    Wording clock = clock_or_distance(run);
    // Digits differ in width, so running hundredths are pinned by their left end.
    bool is_racing = setup_is_timed(run->setup) && run_seconds(run) < 600;
    hud_label(canvas, clock.text, is_racing ? right - text_width("0:00.00", 4.4f * u) : right,
              5.5f * u, 4.4f, is_racing ? ALIGN_LEFT : ALIGN_RIGHT, color_hex(UI_CREAM));
    hud_plate(canvas, wording_place(run->setup).text, right + u, 10.6f * u,
              (PlateStyle){2.3f, ALIGN_RIGHT, canvas->list->width - 32 * u, 1});
}

static void caption(const HudCanvas *canvas, const char *text, float y, float size, uint32_t color,
                    float opacity) {
    if (opacity > 0)
        hud_label(canvas, text, canvas->list->width / 2, y, size, ALIGN_CENTER,
                  color_fade(color_hex(color), opacity));
}

// A lesson that has been learnt shows only to an eye that stops at its sign.
static bool is_skipped(const FrameInput *frame, int64_t block) {
    const Run *run = frame->run;
    bool stopped = run->state.vx == 0 && block_at(run->state.x) == block;
    return !run->setup.course && !stopped &&
           layout_stage(&run->rules, block) < frame->signs.stages_learnt;
}

// The last sign that the eye has come near, on a card at the foot of the frame.
static void draw_sign(const HudCanvas *canvas) {
    const FrameInput *frame = canvas->frame;
    const Run *run = frame->run;
    double x = frame_eye(frame, run).x;
    float u = canvas->unit, width = canvas->list->width;
    for (int64_t i = block_at(x + SIGN_AHEAD); i >= block_at(fmax(x - SIGN_BEHIND, 0)); i--) {
        const char *sign = terrain_block(&run->state, &run->rules, i).sign;
        if (!sign || is_skipped(frame, i)) continue;
        float opacity = fade_in_out(x - block_left(i), -SIGN_AHEAD, SIGN_BEHIND + BLOCK_WIDTH, 30);
        hud_plate(canvas, sign_text(sign, frame->signs.controls).text, width / 2,
                  canvas->list->height - frame->signs.inset - 5.2f * u,
                  (PlateStyle){4, ALIGN_CENTER, width - 2 * u, opacity});
        return;
    }
}

static void draw_captions(const HudCanvas *canvas, const Hud *hud) {
    static const char *const CAUSES[] = {
        [DEATH_FELL] = "Splash!", [DEATH_BITTEN] = "Bitten!", [DEATH_SANK] = "Sunk!"};
    const Run *run = canvas->frame->run;
    float below_gaps = (18 + 5 * (float)canvas->frame->rivals.count) * canvas->unit;
    float y = fmaxf(canvas->list->height * 0.24f, below_gaps);
    double since_death = canvas->now - hud->death_at;
    if (hud->death && since_death < DEATH_SECONDS) {
        caption(canvas, CAUSES[hud->death], y, 8, UI_BANDS[0],
                saturate((DEATH_SECONDS - since_death) / 0.2));
    } else if (run->setup.mode != MODE_CLASSIC && !setup_is_timed(run->setup)) {
        float opacity =
            fade_in_out(canvas->now, hud->stage_at, hud->stage_at + TITLE_SECONDS, 0.35);
        caption(canvas, stage_name(run->state.stage), y, 7, UI_CREAM, opacity);
    }
    draw_sign(canvas);
}

void hud_draw(const Hud *hud, const FrameInput *frame, DrawList *list) {
    HudCanvas canvas = {list, frame, hud_unit(list), frame_seconds(frame)};
    draw_score(&canvas, hud);
    if (rules_have_finish(&frame->run->rules)) hud_draw_progress(&canvas);
    draw_course(&canvas);
    hud_draw_gaps(&canvas, hud->split);
    draw_captions(&canvas, hud);
}

void hud_draw_prompt(DrawList *list, const char *text, int row) {
    HudCanvas canvas = {list, .unit = hud_unit(list)};
    hud_plate(&canvas, text, list->width / 2, list->height * 0.42f + 8 * canvas.unit * (float)row,
              (PlateStyle){4, ALIGN_CENTER, list->width, 1});
}

float hud_sign_top(const DrawList *list) {
    return list->height - SIGN_BAND * hud_unit(list);
}
