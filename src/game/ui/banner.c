#include "game/ui/banner.h"

#include "engine/draw/text_fit.h"
#include "engine/draw/ui.h"

#include <math.h>
#include <string.h>

enum { MAX_LINES = 8, LINE_SIZE = 256 };

typedef struct {
    char text[LINE_SIZE];
    bool quoted; // it comes after the message's first line, so it is source text
} Line;

// Copies as much of the line as fits, breaking at a space if it can, and returns how much that is.
static size_t take_line(const char *text, float size, float width, char line[LINE_SIZE]) {
    size_t length = 0, space = 0, whole = strcspn(text, "\n");
    while (length < whole && length < LINE_SIZE - 1 && text_width(line, size) < width - size) {
        if (text[length] == ' ') space = length;
        line[length] = text[length];
        length++;
    }
    if (length == whole) return length + (text[length] == '\n');
    if (space > length / 2) length = space + 1;
    line[length] = '\0';
    return length;
}

float banner_draw(DrawList *list, const char *text, float top) {
    float size = fmaxf(fminf(fmaxf(list->width / 64, 13), 40), text_min_size(list)),
          leading = size * 1.4f;
    Line lines[MAX_LINES] = {0};
    int count = 0;
    for (const char *at = text; *at && count < MAX_LINES; count++) {
        lines[count].quoted = memchr(text, '\n', (size_t)(at - text));
        at += take_line(at, size, list->width - 2 * size, lines[count].text);
    }
    float bottom = top + size + leading * (float)count;
    draw_box(list, (Rect){0, top, list->width, bottom}, (BoxStyle){.color = color_hex(0x5c1428)});
    for (int i = 0; i < count; i++)
        draw_text(list, lines[i].text, size, top + size / 2 + leading * ((float)i + 0.5f),
                  (TextStyle){size, color_hex(lines[i].quoted ? 0xffe27a : 0xffffff)});
    return bottom;
}
