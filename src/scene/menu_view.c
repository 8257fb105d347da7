#include "scene/menu_view.h"

#include "scene/menu_items.h"
#include "scene/menu_layout.h"
#include "scene/notice.h"

#include <cglm/common.h>
#include <cglm/util.h>
#include <math.h>

static const float EASE_SECONDS = 0.14f, BLINK_PERIOD = 3.7f, BLINK_SECONDS = 0.18f;

enum { CORNER = 34, TEXT_WIDTH_MOST = 534 };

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

static void draw_items(Brush brush, const Page *page, const MenuLayout *layout, float progress) {
    bool floating = page->screen == SCREEN_TITLE;
    for (int i = 0; i < page->item_count; i++) {
        bool selected = i == page->selected;
        float lift = selected ? (floating ? 4 : 0) * progress + 3 * sinf(progress * GLM_PIf) : 0;
        menu_item_draw(brush_at(brush, 0, -lift, 1), &page->items[i], layout->items[i], selected,
                       floating);
    }
}

static void draw_title(Brush brush, const Page *page, const MenuLayout *layout, Gaze gaze,
                       float seconds) {
    float blink = fmodf(seconds, BLINK_PERIOD) - (BLINK_PERIOD - BLINK_SECONDS);
    gaze.lid = blink > 0 ? sinf(blink / BLINK_SECONDS * GLM_PIf) : 0;
    art_logo(brush_at(brush, layout->head_x, layout->title_y, 0.96f), gaze, seconds);
    notice_pill(brush_at(brush, 0, layout->help_y, 1), page->items[page->selected].help, UI_INK);
    brush_text(brush, page->footer, 0, layout->footer_y,
               (Lettering){19, UI_CREAM, ALIGN_CENTER, .outline = UI_INK});
}

static void draw_figures(Brush brush, const Page *page, Rect strip) {
    float step = (strip.right - strip.left) / page->figure_count;
    for (int i = 0; i < page->figure_count; i++) {
        float x = strip.left + (i + 0.5f) * step;
        if (i > 0)
            brush_line(brush, x - step / 2, strip.top + 12, x - step / 2, strip.bottom - 10, 2,
                       MENU_DEEP_LILAC);
        brush_text(
            brush, page->figures[i].value, x, strip.top + 28,
            (Lettering){38, i ? UI_INK : MENU_VIOLET, ALIGN_CENTER, .width_most = step - 16});
        brush_text(brush, page->figures[i].label, x, strip.top + 62,
                   (Lettering){17, MENU_SOFT_INK, .align = ALIGN_CENTER});
    }
}

static void draw_banner(Brush brush, const char *text, Rect strip) {
    brush_box(brush, strip, 16, MENU_DEEP_LILAC);
    brush_box(brush, (Rect){strip.left + 2, strip.top + 4, strip.right - 2, strip.bottom - 2}, 14,
              MENU_WHITE);
    brush_text(brush, text, 0, (strip.top + strip.bottom) / 2,
               (Lettering){38, UI_INK, ALIGN_CENTER, .width_most = strip.right - strip.left - 40});
}

// Most of the panel is a plain fill, which is much cheaper than a box. Its ends come later.
static void draw_backing(Brush brush, Rect panel) {
    Frame frame = brush.list->frame;
    draw_fill(brush.list, (Rect){0, 0, frame.width, frame.height},
              color_fade(color_hex(0x5a46a8), brush.high_contrast ? 0.8f : 0.3f));
    Brush from = brush_at(brush, panel.left, panel.top + CORNER, 1);
    Brush to = brush_at(brush, panel.right, panel.bottom - CORNER, 1);
    draw_fill(brush.list, (Rect){from.x, from.y, to.x, to.y}, color_hex(UI_CREAM));
}

// A medal hangs where the eye would peep.
static void draw_panel(Brush brush, const Page *page, const MenuLayout *layout, Gaze gaze) {
    Rect panel = layout->panel;
    Brush top = brush_at(brush, layout->head_x, 0, 1), crest = brush_at(top, 0, layout->crest_y, 1);
    if (layout->head_x == 0)
        art_crest(crest, (Gaze){.x = gaze.x * 1.3f, .y = gaze.y * 0.6f - 0.1f});
    Rect head = panel, foot = panel;
    head.bottom = panel.top + 2 * CORNER;
    foot.top = panel.bottom - 2 * CORNER;
    brush_box(brush, head, CORNER, UI_CREAM);
    brush_box(brush_at(brush, 0, 8, 1), foot, CORNER, MENU_SHADE);
    brush_box(brush, foot, CORNER, UI_CREAM);
    art_medal(brush_at(crest, 0, -10, 1.8f), page->medal);
    if (page->new_best) notice_pill(brush_at(crest, 212, 2, 1.1f), "New best!", 0xc93560);

    brush_text(top, page->title, 0, layout->title_y,
               (Lettering){42, UI_INK, ALIGN_CENTER, .width_most = TEXT_WIDTH_MOST});
    Lettering small = {18, MENU_SOFT_INK, ALIGN_CENTER, .width_most = TEXT_WIDTH_MOST};
    brush_text(top, page->subtitle, 0, layout->subtitle_y, small);
    if (page->figure_count) draw_figures(top, page, layout->figures);
    if (page->banner[0]) draw_banner(top, page->banner, layout->banner);
    const char *help = page->items[page->selected].help;
    brush_text(brush, help ? help : page->footer, 0, layout->footer_y, small);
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
    if (page->screen == SCREEN_AWAY) notice_draw(list, page->footer, false);
    if (page->item_count == 0) return false;

    float seconds = style.reduced_motion ? 0 : (float)(now - view->opened);
    float opening = style.reduced_motion ? 1 : eased(seconds);
    float moving = style.reduced_motion ? 1 : eased((float)(now - view->moved));
    MenuLayout layout = menu_layout(page, (int)list->frame.width, (int)list->frame.height);
    Brush brush = {list, layout.x, layout.y, layout.scale, style.high_contrast};
    brush = brush_at(brush, 0, 16 * (1 - opening), 1);
    turn_gaze(view, layout.items[page->selected], layout.title_y, moving);
    bool celebrating = page->new_best && !style.reduced_motion && seconds < ART_CONFETTI_SECONDS;
    if (page->screen == SCREEN_TITLE) {
        draw_title(brush, page, &layout, view->gaze, seconds);
    } else {
        draw_backing(brush, layout.panel);
        if (celebrating)
            art_confetti(brush_at(brush, 0, layout.panel.top, 1), seconds, layout.panel.right + 4);
        draw_panel(brush, page, &layout, view->gaze);
    }
    draw_items(brush, page, &layout, moving);
    return celebrating || opening < 1 || moving < 1;
}
