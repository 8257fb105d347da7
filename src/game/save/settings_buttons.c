#include "game/save/settings_buttons.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MAX_NAME_WORDS = 3, NAME_SIZE = 64 };

typedef struct {
    KeyLabel *key_label;
    ButtonList *list;
    Error *error;
} Parser;

// The words that are not one button's name.
static bool take_word(ButtonList *list, const char *word) {
    if (strcmp(word, "shift") == 0)
        list->named[KEY_LEFT_SHIFT] = list->named[KEY_RIGHT_SHIFT] = true;
    else if (strcmp(word, "none") == 0)
        list->no_key = list->no_pad = true;
    else if (strcmp(word, "no-key") == 0)
        list->no_key = true;
    else if (strcmp(word, "no-pad") == 0)
        list->no_pad = true;
    else
        return strcmp(word, "or") == 0 || strcmp(word, "and") == 0;
    return true;
}

static bool take_name(Parser *parser, const char *name) {
    Button button = button_named(name);
    if (!button) button = button_labelled(name, parser->key_label);
    if (button) parser->list->named[button] = true;
    return button || take_word(parser->list, name);
}

// The end of the first `count` words, or NULL if the item has fewer. Letters on their own are not
// joined, so that "u p" is two keys.
static const char *end_of_words(const char *at, const char *end, int count) {
    bool all_letters = count > 1;
    for (int i = 0; i < count; i++) {
        while (at < end && isblank((unsigned char)*at))
            at++;
        const char *word = at;
        while (at < end && *at != ',' && !isblank((unsigned char)*at))
            at++;
        if (at == word) return NULL;
        all_letters &= at - word == 1;
    }
    return all_letters ? NULL : at;
}

// Takes the longest name that starts at `at`, and gives its end; or NULL.
static const char *parse_name(Parser *parser, const char *at, const char *end) {
    char name[NAME_SIZE] = "";
    for (int count = MAX_NAME_WORDS; count > 0; count--) {
        const char *stop = end_of_words(at, end, count);
        if (!stop) continue;
        snprintf(name, sizeof name, "%.*s", (int)(stop - at), at);
        if (take_name(parser, name)) return stop;
    }
    error_set(parser->error, "has no key or button named '%s'", name);
    return NULL;
}

static const char *closing_quote(const char *at, const char *end) {
    if ((*at != '"' && *at != '\'') || end - at < 3) return NULL;
    return memchr(at + 2, *at, (size_t)(end - at - 2));
}

// A comma is the key itself where it comes first, or stands alone after another.
static bool parse_list(Parser *parser, const char *start, const char *end) {
    for (const char *at = start; at < end;) {
        const char *quote = closing_quote(at, end);
        if (quote && !parse_list(parser, at + 1, quote)) return false;
        if (*at == ',' && (at == start || (at - start >= 2 && strncmp(at - 2, ", ", 2) == 0)))
            parser->list->named[','] = true;
        if (quote)
            at = quote + 1;
        else if (*at == ',' || isblank((unsigned char)*at))
            at++;
        else if (!(at = parse_name(parser, at, end)))
            return false;
    }
    return true;
}

bool button_list_parse(const char *text, KeyLabel *key_label, ButtonList *list, Error *error) {
    *list = (ButtonList){0};
    const char *end = text + strlen(text);
    // Brackets round the list, as in JSON, unless they are the two keys.
    bool bracketed = *text == '[' && end[-1] == ']' && text[1] != ',' && strcmp(text, "[ ]") != 0;
    return parse_list(&(Parser){key_label, list, error}, text + bracketed, end - bracketed);
}
