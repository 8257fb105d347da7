#include "game/save/settings_text.h"

#include "engine/base/number.h"
#include "engine/base/string_builder.h"
#include "game/save/settings_entry.h"
#include "game/save/settings_line.h"

#include <string.h>

enum { FORMAT_VERSION = 1, UNKNOWN_ENTRY = -1 };

static int entry_on(const SettingLine *line) {
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        if (strcmp(line->name, entry_name(entry)) == 0) return entry;
    return UNKNOWN_ENTRY;
}

typedef struct {
    Settings *settings;
    EntryContext context;
    uint64_t version;
} Parser;

static bool parse_line(Parser *parser, const SettingLine *line, Error *mistake) {
    if (line->malformed)
        return error_set(mistake, "expected 'name = value' in under %d bytes", MAX_SETTING_LINE);
    if (!line->name[0]) return true;
    if (strcmp(line->name, "version") == 0)
        return number_parse(line->value, 1, UINT64_MAX, &parser->version) ||
               error_set(mistake, "version is a whole number from 1, not '%s'", line->value);
    int entry = entry_on(line);
    if (entry == UNKNOWN_ENTRY) return error_set(mistake, "no setting is named '%s'", line->name);
    Error reason;
    if (!entry_parse(entry, line->value, &parser->context, parser->settings, &reason))
        return error_set(mistake, "%s %s", line->name, reason.text);
    bool twice = parser->context.given[entry];
    parser->context.given[entry] = true;
    return !twice || error_set(mistake, "%s is given again, and this line wins", line->name);
}

SettingsVerdict settings_parse(const char *name, const char *text, Settings *settings,
                               KeyLabel *key_label, Error *error) {
    *settings = settings_default();
    Parser parser = {.settings = settings, .context.key_label = key_label};
    *error = (Error){0};
    for (Line line = {.next = text}; line_next(&line);) {
        SettingLine setting = setting_line_read(line);
        Error mistake;
        if (parse_line(&parser, &setting, &mistake)) continue;
        Error earlier = *error;
        error_set(error, "%s%s%s:%d: %s", earlier.text, earlier.text[0] ? "\n" : "", name,
                  line.number, mistake.text);
    }
    if (parser.version <= FORMAT_VERSION) return error->text[0] ? SETTINGS_FLAWED : SETTINGS_SOUND;
    error_at(error, name, 0, "is from a newer Beholder, so changes will not be saved");
    return SETTINGS_NEWER;
}

static void write_entry(StringBuilder *out, int entry, const Settings *settings) {
    string_append(out, "%s = %s", entry_name(entry), entry_format(entry, settings).text);
}

// What has not changed may have come from the command line, so it is written as its default.
static void write_new_file(StringBuilder *out, const bool changed[], const Settings *settings) {
    Settings saved = settings_default();
    saved.bindings = settings->bindings;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (changed[setting]) saved.value[setting] = settings->value[setting];
    if (changed[SETTING_THEME]) saved.theme = settings->theme;
    string_append(out, "# Beholder's settings. The game keeps your comments.\nversion = %d\n",
                  FORMAT_VERSION);
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        string_append(out, "%s", entry_heading(entry));
        write_entry(out, entry, &saved);
        string_append(out, "\n");
    }
}

// Of lines that set the same thing the last wins, so that is the one to change.
static void write_changes(StringBuilder *out, const char *text, const bool changed[],
                          const Settings *settings) {
    int last_line[ENTRY_COUNT] = {0};
    for (Line line = {.next = text}; line_next(&line);) {
        SettingLine setting = setting_line_read(line);
        if (entry_on(&setting) != UNKNOWN_ENTRY) last_line[entry_on(&setting)] = line.number;
    }
    for (Line line = {.next = text}; line_next(&line);) {
        SettingLine setting = setting_line_read(line);
        int entry = entry_on(&setting);
        bool stale = entry != UNKNOWN_ENTRY && changed[entry] && last_line[entry] == line.number;
        if (stale) write_entry(out, entry, settings);
        const char *kept = stale ? setting.comment : line.start;
        string_append(out, "%.*s", (int)(line.next - kept), kept);
    }
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    if (text[strlen(text) - 1] != '\n') string_append(out, "%s", newline);
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (!changed[entry] || last_line[entry]) continue;
        write_entry(out, entry, settings);
        string_append(out, "%s", newline);
    }
}

char *settings_rewrite(const char *text, const Settings *before, const Settings *after) {
    bool changed[ENTRY_COUNT];
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        changed[entry] =
            strcmp(entry_format(entry, before).text, entry_format(entry, after).text) != 0;
    StringBuilder out = {0};
    if (text[strspn(text, " \t\r\n")])
        write_changes(&out, text, changed, after);
    else
        write_new_file(&out, changed, after);
    return string_finish(&out);
}
