#include "engine/draw/text_fit.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const float LEADING = 1.2f, ROUNDING = 1.001f;

static size_t previous_character(const char *text, size_t length) {
    do
        length--;
    while (length > 0 && (text[length] & 0xc0) == 0x80);
    return length;
}

// Cuts the line to the width, at a space if there is one. Returns how much of it has been used.
static size_t wrap(char *line, float size, float width) {
    size_t length = strlen(line);
    while (length > 1 && text_width(line, size) > width) {
        const char *space = strrchr(line, ' ');
        length = space ? (size_t)(space - line) : previous_character(line, length);
        line[length] = '\0';
    }
    return length;
}

static void abbreviate(char *line, float size, float width) {
    static const char DOTS[] = "...";
    size_t length = strlen(line);
    while (length > 0 && text_width(line, size) > width) {
        length = previous_character(line, length);
        memcpy(line + length, DOTS, sizeof DOTS);
    }
}

FittedText text_fit(const char *text, TextLimits limits) {
    float width = limits.width > 0 ? limits.width : INFINITY;
    float size = fmaxf(fminf(limits.size, width / text_width(text, 1)), limits.min_size);
    FittedText fitted = {.size = size, .leading = LEADING * size};
    for (bool is_last = false; !is_last;) {
        char *line = fitted.lines[fitted.count++];
        snprintf(line, FITTED_LINE_SIZE - 3, "%s", text); // with room for the dots
        is_last = fitted.count >= limits.max_lines || fitted.count == MAX_FITTED_LINES;
        if (is_last) {
            abbreviate(line, size, width * ROUNDING);
        } else {
            text += wrap(line, size, width * ROUNDING);
            text += strspn(text, " ");
            is_last = !*text;
        }
        fitted.width = fmaxf(fitted.width, text_width(line, size));
    }
    return fitted;
}

void draw_fitted_text(DrawList *list, const FittedText *text, float x, float y, TextStyle style) {
    style.size = text->size;
    y -= fitted_text_span(text) / 2;
    for (int i = 0; i < text->count; i++)
        draw_text(list, text->lines[i], x, y + (float)i * text->leading, style);
}
