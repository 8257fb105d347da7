#include "game/ui/hud.h"

#include "engine/draw/text.h"
#include "engine/draw/ui.h"
#include "game/course/sign.h"
#include "game/sim/chain.h"
#include "game/sim/layout.h"
#include "game/view/common/easing.h"
#include "game/view/common/palette.h"

#include <inttypes.h>
#include <stdio.h>

static const uint32_t GOLD = 0xffd23f;
static const double TITLE_SECONDS = 2.6, DEATH_SECONDS = 0.8, PULSE_SECONDS = 0.2;

// A sign is read from this far before its block until this far past it.
enum { SIGN_AHEAD = 5 * BLOCK_WIDTH, SIGN_BEHIND = 4 * BLOCK_WIDTH };

// In a frame lower than this, the lettering stops shrinking.
enum { LEGIBLE_HEIGHT = 270 };

typedef struct {
    DrawList *list;
    const FrameInput *frame;
    float unit; // a hundredth of a 16:9 frame's height
    double now;
} HudCanvas;

void hud_tick(Hud *hud, const Run *run) {
    double now = (double)run->state.tick / run->rules.ticks_per_second;
    uint32_t happened = run->events.happened;
    if (happened & EVENT_STAGE) hud->stage_at = now;
    if (happened & EVENT_COIN) hud->coin_at = now;
    if (happened & EVENT_BOUNCE) hud->link_at = now;
    if (happened & EVENT_DEATH) {
        hud->death_at = now;
        hud->death = run->state.death;
    }
}

static float label(const HudCanvas *canvas, const char *text, float x, float y, float size,
                   Align align, Color color) {
    Color outline = color_fade(color_hex(UI_INK), color.a / 255.0f * color.a / 255.0f);
    return draw_text(canvas->list, text, x, y,
                     (TextStyle){size * canvas->unit, color, outline, align});
}

static void pill(const HudCanvas *canvas, Rect rect, Color color) {
    draw_box(canvas->list, rect, (BoxStyle){color, .radius = 100 * canvas->unit});
}

static void outlined_disc(const HudCanvas *canvas, float x, float y, float radius, Color color) {
    float outer = (radius + 0.35f) * canvas->unit, inner = radius * canvas->unit;
    pill(canvas, rect_around(x, y, outer, outer), color_hex(UI_INK));
    pill(canvas, rect_around(x, y, inner, inner), color);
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
    outlined_disc(canvas, 5 * u, 5.5f * u, 1.9f * pulse(canvas, hud->coin_at), color_hex(GOLD));
    pill(canvas, rect_around(5 * u, 5.5f * u, 0.35f * u, u), color_hex(UI_CREAM));
    snprintf(text, sizeof text, "%d", run->state.score);
    label(canvas, text, 8.6f * u, 5.5f * u, 5.4f, ALIGN_LEFT, color_hex(UI_CREAM));
    if (run->state.chain == 0) return;
    for (int link = 0; link < MAX_CHAIN; link++) {
        Color color = color_hex(link < run->state.chain ? UI_BANDS[link * STAGE_COUNT / MAX_CHAIN]
                                                        : 0x6d6390);
        outlined_disc(canvas, (3.8f + 2.1f * link) * u, 11 * u, 0.65f, color);
    }
    snprintf(text, sizeof text, "×%d", chain_multiplier(run->state.chain));
    label(canvas, text, 20.6f * u, 11 * u, 3.8f * pulse(canvas, hud->link_at), ALIGN_LEFT,
          color_hex(GOLD));
}

static void draw_progress(const HudCanvas *canvas) {
    float u = canvas->unit, middle = canvas->list->width / 2, y = 5.5f * u;
    float half = fminf(22 * u, middle - 26 * u), step = 2 * half / STAGE_COUNT;
    float done = (float)run_progress(canvas->frame->run), marker = middle - half + 2 * half * done;
    pill(canvas, rect_around(middle, y, half + 0.4f * u, 0.95f * u), color_hex(UI_INK));
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        Rect part =
            rect_around(middle - half + (stage + 0.5f) * step, y, step / 2 - 0.1f * u, 0.55f * u);
        pill(canvas, part, color_fade(color_hex(UI_BANDS[stage]), 0.4f));
        part.right = fminf(part.right, marker);
        if (part.right > part.left) pill(canvas, part, color_hex(UI_BANDS[stage]));
    }
    outlined_disc(canvas, marker, y, 1.3f, color_hex(UI_CREAM));
    pill(canvas, rect_around(marker + 0.3f * u, y, 0.65f * u, 0.65f * u), color_hex(UI_INK));
}

static void draw_course(const HudCanvas *canvas) {
    const Run *run = canvas->frame->run;
    float u = canvas->unit, right = canvas->list->width - 3 * u;
    char text[48];
    int seconds = (int)run_seconds(run);
    if (run->setup.mode == MODE_JOURNEY)
        snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    else
        snprintf(text, sizeof text, "%" PRId64 " m", run_distance(run));
    label(canvas, text, right, 5.5f * u, 4.4f, ALIGN_RIGHT, color_hex(UI_CREAM));
    snprintf(text, sizeof text, "%s · seed %" PRIu64, mode_name(run->setup.mode), run->setup.seed);
    label(canvas, text, right, 10.4f * u, fmaxf(2.3f, 11 / u), ALIGN_RIGHT, color_hex(UI_CREAM));
}

static void caption(const HudCanvas *canvas, const char *text, float y, float size, uint32_t color,
                    float opacity) {
    if (opacity > 0)
        label(canvas, text, canvas->list->width / 2, y, size, ALIGN_CENTER,
              color_fade(color_hex(color), opacity));
}

// The last sign that the eye has come near, on a card at the foot of the frame.
static void draw_sign(const HudCanvas *canvas) {
    const Run *run = canvas->frame->run;
    double x = frame_eye(canvas->frame, run).x;
    for (int64_t i = block_at(x + SIGN_AHEAD); i >= block_at(fmax(x - SIGN_BEHIND, 0)); i--) {
        const char *sign = terrain_block(&run->state, &run->rules, i).sign;
        if (!sign) continue;
        SignText words = sign_text(sign, (ControlNames){0});
        sign = words.text;
        float opacity = fade_in_out(x - block_left(i), -SIGN_AHEAD, SIGN_BEHIND + BLOCK_WIDTH, 30);
        float u = canvas->unit, middle = canvas->list->width / 2,
              y = canvas->list->height - 5.2f * u;
        pill(canvas, rect_around(middle, y, text_width(sign, 4 * u) / 2 + 3 * u, 3.4f * u),
             color_fade(color_hex(UI_INK), 0.88f * opacity));
        draw_text(
            canvas->list, sign, middle, y,
            (TextStyle){4 * u, color_fade(color_hex(UI_CREAM), opacity), .align = ALIGN_CENTER});
        return;
    }
}

static void draw_captions(const HudCanvas *canvas, const Hud *hud) {
    static const char *const CAUSES[] = {
        [DEATH_FELL] = "Splash!", [DEATH_BITTEN] = "Bitten!", [DEATH_SANK] = "Sunk!"};
    const Run *run = canvas->frame->run;
    float y = canvas->list->height * 0.24f;
    double since_death = canvas->now - hud->death_at;
    if (hud->death && since_death < DEATH_SECONDS) {
        caption(canvas, CAUSES[hud->death], y, 8, UI_BANDS[0],
                saturate((DEATH_SECONDS - since_death) / 0.2));
    } else if (run->setup.mode != MODE_CLASSIC) {
        float opacity =
            fade_in_out(canvas->now, hud->stage_at, hud->stage_at + TITLE_SECONDS, 0.35);
        caption(canvas, stage_name(run->state.stage), y, 7, UI_CREAM, opacity);
    }
    draw_sign(canvas);
}

void hud_draw(const Hud *hud, const FrameInput *frame, DrawList *list) {
    float height = fmaxf(list->height, fminf(2 * list->height, LEGIBLE_HEIGHT));
    HudCanvas canvas = {list, frame, fminf(height, list->width * 1.1f) / 100, frame_seconds(frame)};
    draw_score(&canvas, hud);
    if (frame->run->setup.mode == MODE_JOURNEY) draw_progress(&canvas);
    draw_course(&canvas);
    draw_captions(&canvas, hud);
}
