#include "game/ui/widgets/menu_view.h"

#include "game/ui/hud/hud.h"
#include "game/ui/notice.h"
#include "game/ui/widgets/menu_items.h"
#include "game/ui/widgets/menu_layout.h"
#include "game/ui/widgets/menu_table.h"

#include <cglm/common.h>
#include <cglm/util.h>
#include <math.h>

static const float EASE_SECONDS = 0.14f, BLINK_PERIOD = 3.7f, BLINK_SECONDS = 0.18f;

enum { CORNER = 34, BEST_RED = 0xc93560 };

// From 0 to 1, fast at first.
static float eased(float seconds) {
    float rest = 1 - fminf(1, seconds / EASE_SECONDS);
    return 1 - rest * rest;
}

// The eye looks at the selected item.
static void turn_gaze(MenuView *view, Rect item, float eye_y, float progress) {
    float x = (item.left + item.right) / 2, y = (item.top + item.bottom) / 2 - eye_y;
    float distance = hypotf(x, y) + 90;
    view->gaze = (Gaze){.x = glm_lerp(view->gaze_before.x, x / distance, progress),
                        .y = glm_lerp(view->gaze_before.y, y / distance, progress)};
}

static void draw_items(Canvas canvas, const Page *page, const MenuLayout *layout, float progress) {
    bool floating = page->screen == SCREEN_TITLE;
    for (int i = 0; i < page->item_count; i++) {
        bool selected = i == page->selected;
        float lift = selected ? (floating ? 4 : 0) * progress + 3 * sinf(progress * GLM_PIf) : 0;
        menu_item_draw(canvas_at(canvas, 0, -lift, 1), &page->items[i], layout->items[i], selected,
                       floating);
    }
}

static void draw_title(Canvas canvas, const Page *page, const MenuLayout *layout, Gaze gaze,
                       float seconds) {
    float blink = fmodf(seconds, BLINK_PERIOD) - (BLINK_PERIOD - BLINK_SECONDS);
    gaze.lid = blink > 0 ? sinf(blink / BLINK_SECONDS * GLM_PIf) : 0;
    art_logo(canvas_at(canvas, layout->head_x, layout->title_y, layout->logo_zoom), gaze, seconds);
    if (!layout->phone) // a finger cannot point without choosing
        notice_pill(canvas_at(canvas, 0, layout->help_y, 1), page->items[page->selected].help,
                    UI_INK, 0);
    canvas_text(
        canvas, page->footer, 0, layout->footer_y,
        (LabelStyle){19, UI_CREAM, ALIGN_CENTER, layout->phone ? layout->text_width : 0, UI_INK});
}

static void draw_figures(Canvas canvas, const Page *page, Rect strip) {
    float step = (strip.right - strip.left) / page->figure_count;
    for (int i = 0; i < page->figure_count; i++) {
        float x = strip.left + (i + 0.5f) * step;
        if (i > 0)
            canvas_line(canvas, x - step / 2, strip.top + 12, x - step / 2, strip.bottom - 10, 2,
                        MENU_DEEP_LILAC);
        canvas_text(
            canvas, page->figures[i].value, x, strip.top + 28,
            (LabelStyle){38, i ? UI_INK : MENU_VIOLET, ALIGN_CENTER, .max_width = step - 12});
        canvas_text(canvas, page->figures[i].label, x, strip.top + 62,
                    (LabelStyle){17, MENU_SOFT_INK, .align = ALIGN_CENTER});
    }
}

static void draw_banner(Canvas canvas, const char *text, Rect strip) {
    canvas_box(canvas, strip, 16, MENU_DEEP_LILAC);
    canvas_box(canvas, (Rect){strip.left + 2, strip.top + 4, strip.right - 2, strip.bottom - 2}, 14,
               MENU_WHITE);
    canvas_text(canvas, text, 0, (strip.top + strip.bottom) / 2,
                (LabelStyle){38, UI_INK, ALIGN_CENTER, .max_width = strip.right - strip.left - 40});
}

// Most of the panel is a plain fill, which is much cheaper than a box. Its ends come later.
static void draw_backing(Canvas canvas, Rect panel) {
    draw_fill(canvas.list, (Rect){0, 0, canvas.list->width, canvas.list->height},
              color_fade(color_hex(0x5a46a8), canvas.high_contrast ? 0.8f : 0.3f));
    Canvas from = canvas_at(canvas, panel.left, panel.top + CORNER, 1);
    Canvas to = canvas_at(canvas, panel.right, panel.bottom - CORNER, 1);
    draw_fill(canvas.list, (Rect){from.x, from.y, to.x, to.y}, color_hex(UI_CREAM));
}

// A medal hangs where the eye would peep. With no room above the title, it stands beside it.
static void draw_heading(Canvas top, const Page *page, const MenuLayout *layout) {
    LabelStyle style = {layout->phone ? 36 : 42, UI_INK, ALIGN_CENTER, layout->text_width};
    float half = layout->text_width / 2, x = 0;
    Canvas medal = canvas_at(top, 0, layout->crest_y - 10, 1.8f);
    Canvas best = canvas_at(top, half - 55, layout->crest_y + 2, layout->phone ? 1 : 1.1f);
    if (layout->crest_y == 0) {
        float left = page->medal ? 56 : 0, right = page->new_best ? 130 : 0;
        medal = canvas_at(top, 28 - half, layout->title_y, 0.8f);
        best = canvas_at(top, half - 62, layout->title_y, 1);
        x = (left - right) / 2;
        style.max_width -= left + right;
    }
    art_medal(medal, page->medal);
    if (page->new_best) notice_pill(best, "New best!", BEST_RED, 0);
    canvas_text(top, page->title, x, layout->title_y, style);
}

static void draw_panel(Canvas canvas, const Page *page, const MenuLayout *layout, Gaze gaze) {
    Rect panel = layout->panel;
    Canvas top = canvas_at(canvas, layout->head_x, 0, 1);
    if (layout->head_x == 0 && layout->crest_y > 0)
        art_crest(canvas_at(top, 0, layout->crest_y, 1),
                  (Gaze){.x = gaze.x * 1.3f, .y = gaze.y * 0.6f - 0.1f});
    Rect head = panel, foot = panel;
    head.bottom = panel.top + 2 * CORNER;
    foot.top = panel.bottom - 2 * CORNER;
    canvas_box(canvas, head, CORNER, UI_CREAM);
    canvas_box(canvas_at(canvas, 0, 8, 1), foot, CORNER, MENU_SHADE);
    canvas_box(canvas, foot, CORNER, UI_CREAM);

    draw_heading(top, page, layout);
    LabelStyle small = {18, MENU_SOFT_INK, ALIGN_CENTER, layout->text_width, .max_lines = 2};
    canvas_text(top, page->subtitle, layout->subtitle_x, layout->subtitle_y, small);
    if (page->figure_count) draw_figures(top, page, layout->figures);
    if (layout->table.bottom > 0)
        menu_table_draw(top, &page->table, layout->table, layout->phone);
    else if (page->table.row_count) // a low window has room only for who won
        canvas_text(top, page->table.caption, 0, layout->help_y - 14, small);
    if (page->banner[0]) draw_banner(top, page->banner, layout->banner);
    const char *help = page->items[page->selected].help;
    if (layout->phone) small.max_width = panel.right - panel.left - CORNER;
    canvas_text(canvas, help ? help : page->footer, 0, layout->footer_y, small);
}

static void notice_changes(MenuView *view, const Page *page, double now) {
    if (view->screen != page->screen) view->opened = now;
    if (view->screen != page->screen || view->selected != page->selected) {
        view->moved = now;
        view->gaze_before = view->gaze;
    }
    view->screen = page->screen;
    view->selected = page->selected;
}

bool menu_view_draw(MenuView *view, DrawList *list, const Page *page, Style style, double now) {
    notice_changes(view, page, now);
    if (page->screen == SCREEN_AWAY) notice_draw(list, page->footer, false, hud_sign_top(list));
    if (page->item_count == 0) return false;

    float seconds = style.reduced_motion ? 0 : (float)(now - view->opened);
    float opening = style.reduced_motion ? 1 : eased(seconds);
    float moving = style.reduced_motion ? 1 : eased((float)(now - view->moved));
    MenuLayout layout = menu_layout(page, (int)list->width, (int)list->height, list->touch_scale);
    Canvas canvas = {list, layout.x, layout.y, layout.scale, style.high_contrast, layout.min_text};
    canvas = canvas_at(canvas, 0, 16 * (1 - opening), 1);
    turn_gaze(view, layout.items[page->selected], layout.title_y, moving);
    bool celebrating = page->new_best && !style.reduced_motion && seconds < ART_CONFETTI_SECONDS;
    if (page->screen == SCREEN_TITLE) {
        draw_title(canvas, page, &layout, view->gaze, seconds);
    } else {
        draw_backing(canvas, layout.panel);
        if (celebrating)
            art_confetti(canvas_at(canvas, 0, layout.panel.top, 1), seconds,
                         layout.panel.right + 4);
        draw_panel(canvas, page, &layout, view->gaze);
    }
    draw_items(canvas, page, &layout, moving);
    return celebrating || opening < 1 || moving < 1;
}
