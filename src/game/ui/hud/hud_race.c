#include "game/ui/hud/hud_race.h"

#include "game/sim/layout.h"
#include "game/ui/menu/page.h"
#include "game/view/common/easing.h"

static const double GAP_SECONDS = 3;
static const uint32_t AHEAD = 0x7fe08a, BEHIND = 0xff8a94;

// Where the eye is now, so that a death shows as falling back.
static float position(const Run *run) {
    double start = block_middle(run->rules.start_block), end = block_left(run->rules.finish_block);
    return run->state.finished ? 1 : saturate((run->state.x - start) / (end - start));
}

// A whole journey's has a part for each stage.
static void draw_track(const HudCanvas *canvas, float left, float right, float y, float marker) {
    const Run *run = canvas->frame->run;
    bool has_stages = run->setup.mode == MODE_JOURNEY && !run->setup.practice_stage;
    int parts = has_stages ? STAGE_COUNT : 1;
    int first_stage = has_stages ? 0 : layout_stage(&run->rules, run->rules.start_block);
    float u = canvas->unit, step = (right - left) / (float)parts;
    hud_pill(canvas, (Rect){left - 0.4f * u, y - 0.95f * u, right + 0.4f * u, y + 0.95f * u},
             color_hex(UI_INK));
    for (int i = 0; i < parts; i++) {
        Color color = color_hex(UI_BANDS[first_stage + i]);
        Rect part = rect_around(left + (i + 0.5f) * step, y, step / 2 - 0.1f * u, 0.55f * u);
        hud_pill(canvas, part, color_fade(color, 0.4f));
        part.right = fminf(part.right, marker);
        if (part.right > part.left) hud_pill(canvas, part, color);
    }
}

void hud_draw_progress(const HudCanvas *canvas) {
    const Rivals *rivals = &canvas->frame->rivals;
    float u = canvas->unit, middle = canvas->list->width / 2, y = 5.5f * u;
    float half = fminf(22 * u, middle - 26 * u), left = middle - half;
    float marker = left + 2 * half * position(canvas->frame->run);
    draw_track(canvas, left, middle + half, y, marker);
    for (int i = 0; i < rivals->count; i++)
        hud_disc(canvas, left + 2 * half * position(&rivals->ghosts[i]->run),
                 y + (i % 2 ? 1.9f : -1.9f) * u, 0.8f, color_hex(UI_GHOSTS[i]));
    hud_disc(canvas, marker, y, 1.3f, color_hex(UI_CREAM));
    hud_pill(canvas, rect_around(marker + 0.3f * u, y, 0.65f * u, 0.65f * u), color_hex(UI_INK));
}

static Color gap_color(int64_t lead, float opacity) {
    return color_fade(color_hex(lead > 0 ? AHEAD : lead < 0 ? BEHIND : UI_CREAM), opacity);
}

// A name, the seconds behind it or ahead, and the points.
static void draw_gap(const HudCanvas *canvas, int rival, Mark split, float opacity) {
    const Ghost *ghost = canvas->frame->rivals.ghosts[rival];
    const Mark *theirs = timeline_find(&ghost->timeline, split);
    float size = hud_text_size(canvas, 2.7f), x = canvas->list->width / 2;
    float y = 15 * canvas->unit + (float)rival * 1.75f * size, radius = 0.3f * size;
    hud_pill(canvas, rect_around(x, y, 10 * size, 0.8f * size),
             color_fade(color_hex(UI_INK), 0.88f * opacity));
    hud_pill(canvas, rect_around(x - 9.1f * size, y, radius, radius),
             color_fade(color_hex(UI_GHOSTS[rival]), opacity));
    TextStyle style = {size, gap_color(0, opacity)};
    FittedText name =
        text_fit(ghost->name, (TextLimits){size, text_min_size(canvas->list), 7.5f * size});
    draw_fitted_text(canvas->list, &name, x - 8.4f * size, y, style);
    int64_t ticks = theirs ? split.tick - theirs->tick : -1;
    style = (TextStyle){size, gap_color(-ticks, opacity), .align = ALIGN_RIGHT};
    if (!theirs) {
        draw_text(canvas->list, "never got here", x + 9.2f * size, y, style);
        return;
    }
    char text[32];
    PRINT_TO(text, "%+.2f s", (double)ticks / canvas->frame->run->rules.ticks_per_second);
    draw_text(canvas->list, text, x + 4 * size, y, style);
    PRINT_TO(text, "%+d pts", split.score - theirs->score);
    style.color = gap_color(split.score - theirs->score, opacity);
    draw_text(canvas->list, text, x + 9.2f * size, y, style);
}

void hud_draw_gaps(const HudCanvas *canvas, Mark split) {
    double since = canvas->now - (double)split.tick / canvas->frame->run->rules.ticks_per_second;
    if (split.tick == 0 || since >= GAP_SECONDS) return;
    for (int i = 0; i < canvas->frame->rivals.count; i++)
        draw_gap(canvas, i, split, saturate((GAP_SECONDS - since) / 0.3));
}
