#include "game/ui/widgets/menu_art.h"

#include "engine/base/random.h"

#include <cglm/common.h>
#include <math.h>

enum { BAND_COUNT = 5, IRIS = 0x8079f7, CONFETTI_COUNT = 70 };

// Of radius 30.
static void eye(Canvas canvas, Gaze gaze) {
    canvas_disc(canvas, 0, 0, 30, UI_INK);
    canvas_disc(canvas, 0, 0, 26.5f, 0xdfe0f5);
    canvas_disc(canvas, -1.2f, -1.8f, 24.2f, MENU_WHITE);
    Canvas iris = canvas_at(canvas, gaze.x * 10, gaze.y * 10, 1);
    float open = 1 - 0.88f * gaze.lid;
    canvas_box(iris, rect_around(0, 0, 14, 14 * open), 14, gaze.lid > 0.6f ? UI_INK : IRIS);
    canvas_box(iris, rect_around(0, 0, 8, 8 * open), 8, UI_INK);
    if (gaze.lid < 0.3f) canvas_disc(iris, -4.5f, -5, 3.4f, MENU_WHITE);
}

static void cloud(Canvas canvas, uint32_t color) {
    canvas_disc(canvas, -4, -20, 22, color);
    canvas_disc(canvas, 22, -13, 15, color);
    canvas_box(canvas, (Rect){-46, -22, 46, 2}, 12, color);
}

void art_logo(Canvas canvas, Gaze gaze, float seconds) {
    static const char LETTERS[] = "Beholder";
    const float size = 128, eye_width = 88, tracking = 3;
    float x = -(text_width("Behlder", size) + eye_width + 7 * tracking) / 2;
    canvas_text(canvas, "bouncing", 0, -80,
                (LabelStyle){36, UI_INK, ALIGN_CENTER, .outline = UI_CREAM});
    for (int i = 0, band = 0; LETTERS[i]; i++) {
        float y = 4 * sinf(seconds * 2.2f - i * 0.7f);
        if (LETTERS[i] == 'o') {
            float hop = fabsf(sinf(seconds * 2.2f));
            eye(canvas_at(canvas, x + eye_width / 2, 10 - 16 * hop, 1.42f), gaze);
            x += eye_width + tracking;
            continue;
        }
        const char letter[2] = {LETTERS[i]};
        x += tracking +
             canvas_text(canvas, letter, x, y,
                         (LabelStyle){size, UI_BANDS[band++ % BAND_COUNT], .outline = UI_INK});
    }
}

void art_crest(Canvas canvas, Gaze gaze) {
    for (int band = 0; band < BAND_COUNT; band++) {
        float radius = 145 - band * 9.5f, foot = asinf(62 / radius);
        canvas_arc(canvas_at(canvas, 0, 68, 1), radius, foot - GLM_PIf, -foot, 10.5f,
                   UI_BANDS[band]);
    }
    cloud(canvas_at(canvas, -128, 4, 1), MENU_WHITE);
    cloud(canvas_at(canvas, 126, 5, 0.85f), MENU_WHITE);
    eye(canvas_at(canvas, 0, -20, 1.15f), gaze);
}

static void rainbow_icon(Canvas canvas) {
    Canvas centre = canvas_at(canvas, 0, 15, 1);
    for (int band = 0; band < BAND_COUNT; band++)
        canvas_arc(centre, 36 - band * 5.4f, -GLM_PIf, 0, 6, UI_BANDS[band]);
    for (int side = -1; side <= 1; side += 2) {
        cloud(canvas_at(centre, side * 26, 9.5f, 0.46f), MENU_DEEP_LILAC);
        cloud(canvas_at(centre, side * 26, 8, 0.42f), MENU_WHITE);
    }
}

// A lemniscate, through the colours of the rainbow.
static void infinity_icon(Canvas canvas) {
    enum { STEPS = 40 };
    for (int i = 0; i < STEPS; i++) {
        float ends[2][2];
        for (int end = 0; end < 2; end++) {
            float t = 2 * GLM_PIf * (i + end) / STEPS, shrink = 1 + sinf(t) * sinf(t);
            ends[end][0] = 36 * cosf(t) / shrink;
            ends[end][1] = 46 * sinf(t) * cosf(t) / shrink;
        }
        canvas_line(canvas, ends[0][0], ends[0][1], ends[1][0], ends[1][1], 11,
                    UI_BANDS[i * BAND_COUNT / STEPS]);
    }
}

static void sun_icon(Canvas canvas) {
    for (int ray = 0; ray < 10; ray++) {
        float x = cosf(ray * GLM_PIf / 5), y = sinf(ray * GLM_PIf / 5);
        canvas_line(canvas, 23 * x, 23 * y, 28 * x, 28 * y, 5, UI_BANDS[0]);
    }
    canvas_disc(canvas, 0, 0, 17.5f, 0xf2a31b);
    canvas_disc(canvas, 0, 0, 14.5f, 0xffd23f);
}

// The original's scene in small: the eye on a block, and a coin on the next.
static void classic_icon(Canvas canvas) {
    canvas_box(canvas, (Rect){-36, 12, 0, 30}, 5, 0x4fbf62);
    canvas_box(canvas, (Rect){2, 3, 38, 30}, 5, 0xa99bff);
    eye(canvas_at(canvas, -18, -5, 0.55f), (Gaze){.x = 0.9f, .y = -0.3f});
    canvas_disc(canvas, 20, -13, 9, 0xd98a0b);
    canvas_disc(canvas, 20, -13, 6.5f, 0xffd23f);
}

static void stopwatch_icon(Canvas canvas) {
    canvas_line(canvas, -5, -27, 5, -27, 6, UI_BANDS[0]);
    canvas_line(canvas, 0, -27, 0, -18, 5, UI_INK);
    canvas_disc(canvas, 0, 5, 25, UI_INK);
    canvas_disc(canvas, 0, 5, 22, UI_BANDS[3]);
    canvas_disc(canvas, 0, 5, 17, MENU_WHITE);
    canvas_line(canvas, 0, 5, 8, -5, 4, UI_INK);
}

void art_mode(Canvas canvas, Mode mode) {
    static void (*const ICONS[MODE_COURSE + 1])(Canvas) = {classic_icon, rainbow_icon,
                                                           infinity_icon, sun_icon, stopwatch_icon};
    ICONS[mode](canvas);
}

// The place, as a Roman numeral, tells the metals apart without their colours.
void art_medal(Canvas canvas, Medal medal) {
    static const uint32_t METALS[MEDAL_COUNT][3] = {{0},
                                                    {0x8f5226, 0xd98e54, 0xf0b584},
                                                    {0x707a94, 0xc3cadb, 0xf0f3fa},
                                                    {0xb9790a, 0xffc82e, 0xffe88f}};
    if (medal == MEDAL_NONE) return;
    const uint32_t *metal = METALS[medal];
    for (int petal = 0; petal < 3; petal++)
        canvas_styled_box(canvas, rect_around(0, 0, 24.5f, 24.5f),
                          (BoxStyle){color_hex(metal[0]), 7, .angle = petal * GLM_PIf / 6});
    canvas_disc(canvas, 0, 0, 25, metal[1]);
    canvas_disc(canvas, 0, 0, 19.5f, metal[2]);
    int place = MEDAL_COUNT - medal;
    for (int stroke = 0; stroke < place; stroke++) {
        float x = (stroke - (place - 1) / 2.0f) * 7.5f;
        canvas_line(canvas, x, -9, x, 9, 4.5f, metal[0]);
    }
    float serif = 2 + place * 3.0f;
    canvas_line(canvas, -serif, -9.5f, serif, -9.5f, 4, metal[0]);
    canvas_line(canvas, -serif, 9.5f, serif, 9.5f, 4, metal[0]);
}

void art_confetti(Canvas canvas, float seconds, float hidden) {
    float thrown = 1 - expf(-2.5f * seconds), size = fminf(1, ART_CONFETTI_SECONDS - seconds);
    for (int i = 0; i < CONFETTI_COUNT && size > 0; i++) {
        float x = random_between(1, i, -520, 520) * thrown + 10 * sinf(seconds * 4 + i);
        float y = random_between(2, i, -190, 60) * thrown +
                  random_between(3, i, 25, 60) * seconds * seconds;
        if (y > 16 && fabsf(x) < hidden) continue;
        float angle = i + seconds * random_between(4, i, -6, 6);
        canvas_styled_box(canvas, rect_around(x, y, 8 * size, 4.5f * size),
                          (BoxStyle){color_hex(UI_BANDS[i % BAND_COUNT]), 2, .angle = angle});
    }
}
