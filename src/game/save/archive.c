#include "game/save/archive.h"

#include "engine/base/lines.h"
#include "engine/base/number.h"
#include "engine/base/string_builder.h"
#include "game/run/replay_text.h"
#include "game/save/records_text.h"
#include "game/save/settings_text.h"

#include <string.h>

enum { FORMAT_VERSION = 1 };
static const char SIGNATURE[] = "beholder-data";

typedef enum { SETTINGS, RECORDS, BEST, UNFINISHED, END, NO_SECTION } Section;
static const char *const HEADINGS[] = {"[settings]", "[records]", "[best]", "[unfinished]",
                                       "[end]"};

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

bool archive_add_replay(ReplayTexts *list, char *text) {
    if (text && array_push(list, text)) return true;
    free(text);
    return false;
}

static bool parse_replay(Parser *parser, Section section, const char *text, Error *error) {
    Replay replay;
    if (!replay_parse("", text, &replay, error)) return false;
    parser->ticks += replay.ticks;
    replay_free(&replay);
    if (parser->ticks > MAX_ARCHIVE_TICKS)
        return error_at(error, "", 0, "the replays pass the limit of %d ticks", MAX_ARCHIVE_TICKS);
    ReplayTexts *list = section == BEST ? &parser->archive->ghosts : &parser->archive->unfinished;
    return archive_add_replay(list, strdup(text)) || error_at(error, "", 0, "out of memory");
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

// The blank line also ends a last line that had no ending.
static void write_section(StringBuilder *text, Section section, const char *contents) {
    string_append(text, "%s\n%s\n", HEADINGS[section], contents);
}

char *archive_format(const Archive *archive) {
    Settings defaults = settings_default();
    char *settings = settings_rewrite("", &defaults, &archive->settings);
    char *records = records_rewrite("", &archive->records);
    StringBuilder text = {.out_of_memory = !settings || !records};
    string_append(&text, "%s %d\n\n", SIGNATURE, FORMAT_VERSION);
    if (settings) write_section(&text, SETTINGS, settings);
    if (records) write_section(&text, RECORDS, records);
    for (size_t i = 0; i < archive->ghosts.count; i++)
        write_section(&text, BEST, archive->ghosts.items[i]);
    for (size_t i = 0; i < archive->unfinished.count; i++)
        write_section(&text, UNFINISHED, archive->unfinished.items[i]);
    string_append(&text, "%s\n", HEADINGS[END]);
    free(settings);
    free(records);
    return string_finish(&text);
}

static void free_replays(ReplayTexts *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    array_free(list);
}

void archive_free(Archive *archive) {
    records_free(&archive->records);
    free_replays(&archive->ghosts);
    free_replays(&archive->unfinished);
}
