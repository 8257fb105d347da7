#include "game/ui/viewer/viewer_view.h"

#include "game/ui/menu/wording.h"
#include "game/ui/widgets/canvas.h"

#include <math.h>

enum { BUTTON_FACE = 0x554878, RECORDING_RED = 0xc93560, MARK_SPACING = 4 };

static Canvas centre_of(Canvas canvas, Rect rect) {
    return canvas_at(canvas, (rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2, 1);
}

// Points the way of (x, y), which is one unit long.
static void chevron(Canvas canvas, float x, float y, float size, uint32_t color) {
    float tip_x = x * size / 2, tip_y = y * size / 2;
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, tip_x, tip_y, -tip_x + side * y * size, -tip_y + side * x * size, 3,
                    color);
}

static void draw_key(Canvas canvas, float x, float y, bool held) {
    canvas_box(canvas, rect_around(0, 0, 13, 12), 6, held ? MENU_COIN : BUTTON_FACE);
    chevron(canvas, x, y, 5, held ? UI_INK : MENU_SHADE);
}

static void draw_keys(Canvas canvas, Rect heading, Input input) {
    Rect plate = {heading.right - 96, heading.top, heading.right, heading.bottom};
    canvas_box(canvas, plate, 10, UI_INK);
    canvas = centre_of(canvas, plate);
    draw_key(canvas_at(canvas, -30, 0, 1), -1, 0, input.move < 0);
    draw_key(canvas, 0, -1, input.jump);
    draw_key(canvas_at(canvas, 30, 0, 1), 1, 0, input.move > 0);
}

static void draw_heading(Canvas canvas, Rect heading, const MenuFacts *facts) {
    enum { BADGE = 76, SIZE = 17 };
    const Run *run = facts->run;
    Wording whole = wording_time(run->setup, timeline_ticks(facts->timeline));
    char text[160], widest[160];
    PRINT_TO(text, "%s / %s · %s", wording_time(run->setup, run->ticks_played).text, whole.text,
             facts->replay_name);
    PRINT_TO(widest, "%s / %s · %s  ", whole.text, whole.text, facts->replay_name);
    float right = heading.right - 102, y = (heading.top + heading.bottom) / 2; // clear of the eye
    float room = fminf(text_width(widest, SIZE), right - heading.left - BADGE - 18);
    Rect plate = {right - room - BADGE - 18, heading.top, right, heading.bottom};
    canvas_box(canvas, plate, 10, UI_INK);
    plate.right = plate.left + BADGE;
    canvas_box(canvas, plate, 10, RECORDING_RED);
    canvas_text(centre_of(canvas, plate), "Replay", 0, 0,
                (LabelStyle){SIZE, UI_CREAM, ALIGN_CENTER});
    canvas_text(canvas, text, plate.right + 9, y, (LabelStyle){SIZE, UI_CREAM, .max_width = room});
    draw_keys(canvas, heading, run->input);
}

// Deaths are crosses above the line and checkpoints are posts below it, so colour is not needed.
static void draw_mark(Canvas canvas, MarkKind kind) {
    if (kind == MARK_DEATH) {
        canvas_line(canvas, -3.5f, -17, 3.5f, -10, 2.4f, UI_BANDS[0]);
        canvas_line(canvas, 3.5f, -17, -3.5f, -10, 2.4f, UI_BANDS[0]);
    } else {
        canvas_line(canvas, 0, 8, 0, kind == MARK_STAGE ? 18 : 12, 2.4f, UI_BANDS[2]);
    }
}

// Marks that would lie on each other are drawn once, so their number is bounded by the width.
static void draw_track(Canvas canvas, Rect track, const Run *run, const Timeline *timeline) {
    float length = track.right - track.left, drawn[MARK_KIND_COUNT] = {0};
    double unit = length / fmax(1, (double)timeline_ticks(timeline));
    float knob = fminf(length, (float)(unit * (double)run->ticks_played));
    canvas = canvas_at(canvas, track.left, (track.top + track.bottom) / 2, 1);
    canvas_line(canvas, 0, 0, length, 0, 7, BUTTON_FACE);
    canvas_line(canvas, 0, 0, knob, 0, 7, MENU_COIN);
    for (size_t i = 0; i < timeline->marks.count; i++) {
        Mark mark = timeline->marks.items[i];
        float x = (float)(unit * (double)mark.tick);
        if (x < drawn[mark.kind]) continue;
        drawn[mark.kind] = x + MARK_SPACING;
        draw_mark(canvas_at(canvas, x, 0, 1), mark.kind);
    }
    canvas_disc(canvas, knob, 0, 8, UI_CREAM);
}

// The key or button that does the same as a control, or "" for a finger or the mouse's own.
static Wording hint(ViewerAction action, const MenuFacts *facts) {
    static const Wording HINTS[][2] = {
        [VIEWER_PAUSE] = {{"Space"}, {"A"}}, [VIEWER_SLOWER] = {{"Down"}, {"Down"}},
        [VIEWER_FASTER] = {{"Up"}, {"Up"}},  [VIEWER_TAKE_OVER] = {{"Enter"}, {"X"}},
        [VIEWER_MENU] = {{"Esc"}, {"B"}},
    };
    Device device = facts->habits.device;
    if (device == DEVICE_TOUCH) return (Wording){""};
    return action == VIEWER_SWITCH_VIEW ? wording_bound(facts, INTENT_VIEW)
                                        : HINTS[action][device == DEVICE_PAD];
}

static void draw_face(Canvas canvas, ViewerAction action, float width, bool paused) {
    static const char *const LABELS[] = {
        [VIEWER_SWITCH_VIEW] = "View", [VIEWER_TAKE_OVER] = "Take over", [VIEWER_MENU] = "Menu"};
    if (LABELS[action]) {
        canvas_text(canvas, LABELS[action], 0, 0,
                    (LabelStyle){16, UI_CREAM, ALIGN_CENTER, width - 10});
    } else if (action != VIEWER_PAUSE) {
        canvas_line(canvas, -6, 0, 6, 0, 3, UI_CREAM);
        if (action == VIEWER_FASTER) canvas_line(canvas, 0, -6, 0, 6, 3, UI_CREAM);
    } else if (paused) {
        for (int side = -1; side <= 1; side++)
            canvas_line(canvas, -4, side * 5.5f, 5, 0, 4.5f, MENU_COIN);
        canvas_line(canvas, -4, -5.5f, -4, 5.5f, 4.5f, MENU_COIN);
    } else {
        canvas_line(canvas, -4, -6, -4, 6, 4, UI_CREAM);
        canvas_line(canvas, 4, -6, 4, 6, 4, UI_CREAM);
    }
}

static void draw_button(Canvas canvas, ViewerControl control, const MenuFacts *facts) {
    Rect rect = control.rect;
    Wording key = hint(control.action, facts);
    canvas_box(canvas, (Rect){rect.left + 3, rect.top + 4, rect.right - 3, rect.bottom - 4}, 11,
               BUTTON_FACE);
    canvas = centre_of(canvas, rect);
    draw_face(canvas_at(canvas, 0, key.text[0] ? -7 : 0, 1), control.action, rect.right - rect.left,
              facts->viewer->paused);
    canvas_text(canvas, key.text, 0, 12,
                (LabelStyle){12, MENU_DEEP_LILAC, ALIGN_CENTER, rect.right - rect.left - 10});
}

void viewer_draw(DrawList *list, const ViewerLayout *layout, const MenuFacts *facts) {
    static const char *const SPEEDS[] = {"1/4×", "1/2×", "1×", "2×", "4×", "8×"};
    Canvas canvas = {list, layout->x, layout->y, layout->scale, .min_text = text_min_size(list)};
    // In a frame that is too narrow for the bar, its text shrinks with it.
    canvas.min_text = fminf(canvas.min_text, MIN_TOUCH_TEXT * canvas.scale);
    canvas_box(canvas, layout->bar, 14, UI_INK);
    draw_heading(canvas, layout->heading, facts);
    canvas_text(centre_of(canvas, layout->speed), SPEEDS[facts->viewer->speed - SLOWEST_SPEED], 0,
                0, (LabelStyle){17, UI_CREAM, ALIGN_CENTER, .max_width = 38});
    draw_track(canvas, layout->track, facts->run, facts->timeline);
    for (int i = 0; i < VIEWER_CONTROL_COUNT; i++)
        if (layout->controls[i].action != VIEWER_DRAG)
            draw_button(canvas, layout->controls[i], facts);
}
