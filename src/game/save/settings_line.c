#include "game/save/settings_line.h"

#include <ini.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

_Static_assert(MAX_SETTING_LINE <= INI_MAX_LINE - 3, "inih needs room for a line's ending");

// What word processors and web pages put in place of the plain character.
static const struct {
    const char *typed;
    char plain;
} LOOKALIKES[] = {
    {"“", '"'},  {"”", '"'},  {"„", '"'}, {"«", '"'}, {"»", '"'}, {"‘", '\''},
    {"’", '\''}, {"‚", '\''}, {"–", '-'}, {"—", '-'}, {"‑", '-'}, {"\u00a0", ' '},
};

// Reads one character, and moves past it.
static char next_plain(const char **at) {
    for (size_t i = 0; i < sizeof LOOKALIKES / sizeof *LOOKALIKES; i++) {
        size_t length = strlen(LOOKALIKES[i].typed);
        if (strncmp(*at, LOOKALIKES[i].typed, length) != 0) continue;
        *at += length;
        return LOOKALIKES[i].plain;
    }
    return (char)tolower((unsigned char)*(*at)++);
}

static bool is_quote(char c) {
    return c == '"' || c == '\'';
}

// Whether the '#' or ';' at `at` is a key and starts no comment: either of them in quotes, or a ';'
// that stands alone as an item of the list. `before` is the last character that was not blank.
static bool is_key(const char *at, char before) {
    const char *rest = at + 1;
    if (is_quote(before) && *rest && next_plain(&rest) == before) return true;
    char after = at[1 + strspn(at + 1, " \t")];
    return *at == ';' && (before == '=' || before == ',') && strchr(",#\r\n", after);
}

// Where the comment starts, with the blanks before it.
static const char *find_comment(Line line) {
    const char *end = line.start;
    char before = '\0';
    for (const char *at = line.start; at < line.start + line.length;) {
        if ((*at == '#' || *at == ';') && !is_key(at, before)) break;
        char plain = next_plain(&at);
        if (isblank((unsigned char)plain)) continue;
        before = plain;
        end = at;
    }
    return end;
}

// False if it does not fit. A ';' that is left is a key, and quotes keep inih from cutting it off.
static bool normalise(const char *at, const char *end, char text[MAX_SETTING_LINE]) {
    int length = 0;
    while (at < end && length < MAX_SETTING_LINE) {
        char plain = next_plain(&at);
        bool bare = plain == ';' && length > 0 && !is_quote(text[length - 1]);
        length += snprintf(text + length, MAX_SETTING_LINE - length, bare ? "\"%c\"" : "%c", plain);
    }
    return length < MAX_SETTING_LINE;
}

static int keep_pair(void *user, const char *section, const char *name, const char *value) {
    (void)section; // names are unique, so they may stand under any heading
    SettingLine *line = user;
    int length = (int)strlen(value);
    bool quoted =
        length >= 2 && is_quote(*value) && strchr(value + 1, *value) == value + length - 1;
    snprintf(line->value, sizeof line->value, "%.*s", length - 2 * quoted, value + quoted);
    snprintf(line->name, sizeof line->name, "%s", name);
    for (char *c = line->name; (c = strpbrk(c, " _"));)
        *c = '-';
    return *name;
}

// inih gets one line at a time, because it reports only the first mistake, and would take an
// indented line as a continuation of the one before.
SettingLine setting_line_read(Line line) {
    SettingLine setting = {.comment = find_comment(line)};
    char text[MAX_SETTING_LINE] = "";
    setting.malformed = !normalise(line.start, setting.comment, text) ||
                        ini_parse_string(text, keep_pair, &setting) != 0;
    return setting;
}
