#include "game/save/settings_text.h"

#include "engine/base/number.h"
#include "game/save/settings_entry.h"

#include <ini.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1, LINE_SIZE = INI_MAX_LINE - 3, UNKNOWN_ENTRY = -1 };

typedef struct {
    const char *comment, *next; // in the text; `comment` is where the value has ended
    bool malformed;
    char name[LINE_SIZE], value[LINE_SIZE]; // in lower case; empty if the line sets nothing
} Line;

static int keep_pair(void *user, const char *section, const char *name, const char *value) {
    (void)section; // names are unique, so they may stand under any heading
    Line *line = user;
    size_t length = strlen(value);
    int quoted = length >= 2 && strchr("\"'", *value) && value[length - 1] == *value;
    snprintf(line->value, LINE_SIZE, "%.*s", (int)length - 2 * quoted, value + quoted);
    snprintf(line->name, LINE_SIZE, "%s", name);
    for (char *c = line->name; (c = strpbrk(c, " _"));)
        *c = '-';
    return *name;
}

// inih gets one line at a time, because it tells only the first mistake's line, and would take an
// indented line for more of the one before.
static Line read_line(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    Line line = {.comment = text + strcspn(text, "#;\r\n")};
    line.next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    while (line.comment > text && isblank((unsigned char)line.comment[-1]))
        line.comment--;
    char lowered[LINE_SIZE] = "";
    line.malformed = line.comment - text >= LINE_SIZE;
    for (int i = 0; !line.malformed && text + i < line.comment; i++)
        lowered[i] = (char)tolower((unsigned char)text[i]);
    for (char *c = lowered; (c = strstr(c, "\xc2\xa0"));) // no-break spaces come with pasted text
        c[0] = c[1] = ' ';
    line.malformed |= ini_parse_string(lowered, keep_pair, &line) != 0;
    return line;
}

static int entry_on(const Line *line) {
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        if (strcmp(line->name, entry_name(entry)) == 0) return entry;
    return UNKNOWN_ENTRY;
}

typedef struct {
    Settings *settings;
    bool given[ENTRY_COUNT];
    uint64_t version;
} Parser;

static bool parse_line(Parser *parser, const Line *line, Error *mistake) {
    if (line->malformed)
        return error_set(mistake, "expected 'name = value' in under %d bytes", LINE_SIZE);
    if (!line->name[0]) return true;
    if (strcmp(line->name, "version") == 0)
        return number_parse(line->value, 1, UINT64_MAX, &parser->version) ||
               error_set(mistake, "version is a whole number from 1, not '%s'", line->value);
    int entry = entry_on(line);
    if (entry == UNKNOWN_ENTRY) return error_set(mistake, "no setting is named '%s'", line->name);
    Error reason;
    if (!entry_parse(entry, line->value, parser->given, parser->settings, &reason))
        return error_set(mistake, "%s %s", line->name, reason.text);
    bool twice = parser->given[entry];
    parser->given[entry] = true;
    return !twice || error_set(mistake, "%s is given again, and this line wins", line->name);
}

SettingsVerdict settings_parse(const char *name, const char *text, Settings *settings,
                               Error *error) {
    *settings = settings_default();
    Parser parser = {.settings = settings};
    error->text[0] = '\0';
    for (int number = 1; *text; number++) {
        Line line = read_line(text);
        text = line.next;
        Error mistake, earlier;
        if (parse_line(&parser, &line, &mistake)) continue;
        earlier = *error;
        error_set(error, "%s%s%s:%d: %s", earlier.text, earlier.text[0] ? "\n" : "", name, number,
                  mistake.text);
    }
    if (parser.version <= FORMAT_VERSION) return error->text[0] ? SETTINGS_FLAWED : SETTINGS_SOUND;
    error_at(error, name, 0, "is from a newer Beholder, so changes will not be saved");
    return SETTINGS_NEWER;
}

static char *write_entry(char *end, int entry, const Settings *settings) {
    return end + sprintf(end, "%s = %s", entry_name(entry), entry_format(entry, settings).text);
}

static char *write_span(char *end, const char *from, const char *to) {
    return end + sprintf(end, "%.*s", (int)(to - from), from);
}

static void write_afresh(char *end, const Settings *settings) {
    end += sprintf(end, "# Beholder's settings. The game keeps your comments.\nversion = %d\n",
                   FORMAT_VERSION);
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        end += sprintf(end, "%s", entry_heading(entry));
        end = write_entry(end, entry, settings);
        end += sprintf(end, "\n");
    }
}

// Of lines that set the same thing the last wins, so that is the one to change.
static void write_changes(char *end, const char *text, const bool changed[],
                          const Settings *settings) {
    const char *last_line[ENTRY_COUNT] = {0};
    for (const char *at = text; *at;) {
        Line line = read_line(at);
        if (entry_on(&line) != UNKNOWN_ENTRY) last_line[entry_on(&line)] = at;
        at = line.next;
    }
    for (const char *at = text; *at;) {
        Line line = read_line(at);
        int entry = entry_on(&line);
        bool stale = entry != UNKNOWN_ENTRY && changed[entry] && last_line[entry] == at;
        end = stale ? write_entry(end, entry, settings) : write_span(end, at, line.comment);
        end = write_span(end, line.comment, line.next);
        at = line.next;
    }
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    if (end[-1] != '\n') end += sprintf(end, "%s", newline);
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (!changed[entry] || last_line[entry]) continue;
        end = write_entry(end, entry, settings);
        end += sprintf(end, "%s", newline);
    }
}

char *settings_rewrite(const char *text, const Settings *before, const Settings *after) {
    char *result = malloc(strlen(text) + ENTRY_COUNT * (sizeof(EntryValue) + LINE_SIZE));
    if (!result) return NULL;
    bool changed[ENTRY_COUNT];
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        changed[entry] =
            strcmp(entry_format(entry, before).text, entry_format(entry, after).text) != 0;
    if (text[strspn(text, " \t\r\n")]) {
        write_changes(result, text, changed, after);
        return result;
    }
    // What has not changed may have come from the command line, and is not to be kept.
    Settings fresh = settings_default();
    fresh.bindings = after->bindings;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (changed[setting]) fresh.value[setting] = after->value[setting];
    write_afresh(result, &fresh);
    return result;
}
