#include "game/save/archive.h"

#include "engine/base/lines.h"
#include "engine/base/number.h"
#include "game/run/replay_text.h"
#include "game/save/records_text.h"
#include "game/save/settings_text.h"

#include <stdio.h>
#include <string.h>

enum { FORMAT_VERSION = 1 };
static const char SIGNATURE[] = "beholder-data";

typedef enum { SETTINGS, RECORDS, BEST, CURRENT, END, NO_SECTION } Section;
static const char *const HEADINGS[] = {"[settings]", "[records]", "[best]", "[current]", "[end]"};

typedef struct {
    const char *name;
    Archive *archive;
    Error *error;
    int64_t ticks; // of the replays so far
} Parser;

static Section section_on(Line line) {
    Words words = line_words(line);
    Section section = SETTINGS;
    while (section < NO_SECTION && strcmp(words.word[0], HEADINGS[section]) != 0)
        section++;
    return section;
}

// Moves to the next line that has words, and gives them. There are none at the end of the text.
static Words next_words(Line *line) {
    Words words = {0};
    while (words.count == 0 && line_next(line))
        words = line_words(*line);
    return words;
}

bool archive_has_signature(const char *text) {
    Words words = next_words(&(Line){.next = text});
    return strcmp(words.word[0], SIGNATURE) == 0;
}

static bool parse_replay(Parser *parser, Section section, const char *text, Error *error) {
    Replay replay;
    if (!replay_parse("", text, &replay, error)) return false;
    if (section == BEST) parser->ticks += replay.ticks;
    replay_free(&replay);
    if (parser->ticks > MAX_ARCHIVE_TICKS)
        return error_at(error, "", 0, "the ghosts pass the limit of %d ticks", MAX_ARCHIVE_TICKS);
    Archive *archive = parser->archive;
    char *copy = strdup(text);
    if (copy && section == CURRENT) {
        free(archive->current);
        archive->current = copy;
        return true;
    }
    if (copy && array_push(&archive->ghosts, copy)) return true;
    free(copy);
    return error_at(error, "", 0, "out of memory");
}

// The error has no file name, and counts lines from the section's heading.
static bool parse_contents(Parser *parser, Section section, const char *text, Error *error) {
    Archive *archive = parser->archive;
    if (section == SETTINGS)
        return settings_parse("", text, &archive->settings, NULL, error) == SETTINGS_SOUND;
    if (section != RECORDS) return parse_replay(parser, section, text, error);
    if (archive->records.count) return error_at(error, "", 0, "[records] is given twice");
    return records_parse("", text, &archive->records, error) == RECORDS_SOUND;
}

static bool parse_section(Parser *parser, Line heading, const char *end) {
    size_t length = (size_t)(end - heading.next);
    char *text = calloc(length + 1, 1);
    if (!text) return error_at(parser->error, parser->name, 0, "out of memory");
    Error inner;
    bool parsed =
        parse_contents(parser, section_on(heading), memcpy(text, heading.next, length), &inner);
    free(text);
    if (parsed) return true;
    char *cause; // after ":LINE: " or ": "
    int line = heading.number + (int)strtol(inner.text + 1, &cause, 10);
    cause += strspn(cause, ": ");
    return error_at(parser->error, parser->name, line, "%.*s", (int)strcspn(cause, "\n"), cause);
}

static bool parse_signature(const Parser *parser, Line *line) {
    Words words = next_words(line);
    uint64_t version;
    if (strcmp(words.word[0], SIGNATURE) != 0 ||
        !number_parse(words.word[1], 1, UINT64_MAX, &version))
        return error_at(parser->error, parser->name, line->number,
                        "not exported data: it should start with '%s %d'", SIGNATURE,
                        FORMAT_VERSION);
    return version <= FORMAT_VERSION ||
           error_at(parser->error, parser->name, line->number, "needs a newer Beholder");
}

static bool parse_sections(Parser *parser, const char *text) {
    Line line = {.next = text};
    if (!parse_signature(parser, &line)) return false;
    if (next_words(&line).count && section_on(line) == NO_SECTION)
        return error_at(parser->error, parser->name, line.number,
                        "expected a heading, such as [records]");
    for (Line heading = line; section_on(heading) != END; heading = line) {
        do {
            if (!line_next(&line))
                return error_at(parser->error, parser->name, 0, "is cut short: it has no [end]");
        } while (section_on(line) == NO_SECTION);
        if (!parse_section(parser, heading, line.start)) return false;
    }
    return next_words(&line).count == 0 ||
           error_at(parser->error, parser->name, line.number, "there is more after [end]");
}

bool archive_parse(const char *name, const char *text, Archive *archive, Error *error) {
    *archive = (Archive){.settings = settings_default()};
    if (parse_sections(&(Parser){name, archive, error, 0}, text)) return true;
    archive_free(archive);
    return false;
}

typedef ARRAY(char) Text;

// `contents` is NULL if memory ran out. The blank line also ends a last line that had no ending.
static bool write_section(Text *text, const char *heading, const char *contents) {
    if (!contents || !array_reserve(text, strlen(heading) + strlen(contents) + sizeof "\n\n"))
        return false;
    text->count += (size_t)sprintf(text->items + text->count, "%s\n%s\n", heading, contents);
    return true;
}

char *archive_format(const Archive *archive) {
    char signature[sizeof SIGNATURE + 8];
    sprintf(signature, "%s %d", SIGNATURE, FORMAT_VERSION);
    Settings defaults = settings_default();
    char *settings = settings_rewrite("", &defaults, &archive->settings);
    char *records = records_rewrite("", &archive->records);
    Text text = {0};
    bool written = write_section(&text, signature, "") &&
                   write_section(&text, HEADINGS[SETTINGS], settings) &&
                   write_section(&text, HEADINGS[RECORDS], records);
    for (size_t i = 0; written && i < archive->ghosts.count; i++)
        written = write_section(&text, HEADINGS[BEST], archive->ghosts.items[i]);
    if (written && archive->current)
        written = write_section(&text, HEADINGS[CURRENT], archive->current);
    if (!written || !write_section(&text, HEADINGS[END], "")) array_free(&text);
    free(settings);
    free(records);
    return text.items;
}

void archive_free(Archive *archive) {
    records_free(&archive->records);
    for (size_t i = 0; i < archive->ghosts.count; i++)
        free(archive->ghosts.items[i]);
    array_free(&archive->ghosts);
    free(archive->current);
    archive->current = NULL;
}
