#include "engine/base/lines.h"

#include <ctype.h>
#include <string.h>

bool line_next(Line *line) {
    if (!*line->next) return false;
    line->start = line->next;
    line->length = (int)strcspn(line->start, "\r\n");
    line->number++;
    line->next += line->length;
    line->next += *line->next == '\r';
    line->next += *line->next == '\n';
    return true;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

Line line_without_comment(Line line, const char *markers) {
    int length = 0;
    while (length < line.length && !strchr(markers, line.start[length]))
        length++;
    while (length > 0 && is_blank(line.start[length - 1]))
        length--;
    line.length = length;
    return line;
}

static void copy_word(char word[WORD_SIZE], const char *start, int length) {
    for (int i = 0; i < length && i < WORD_SIZE - 1; i++)
        word[i] = (char)tolower((unsigned char)start[i]);
    if (length >= WORD_SIZE) word[WORD_SIZE - 2] = '~';
}

Words line_words(Line line) {
    line = line_without_comment(line, "#");
    Words words = {0};
    for (int at = 0; at < line.length; at++) {
        int first = at;
        while (at < line.length && !is_blank(line.start[at]))
            at++;
        if (at == first) continue;
        if (words.count < MAX_WORDS)
            copy_word(words.word[words.count], line.start + first, at - first);
        words.count++;
    }
    return words;
}
