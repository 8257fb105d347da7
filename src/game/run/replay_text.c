#include "game/run/replay_text.h"

#include "engine/base/lines.h"
#include "engine/base/number.h"
#include "engine/base/string_builder.h"
#include "game/course/library.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

// Version 2 adds courses and practice, and is written only for those.
enum { FORMAT_VERSION = 2, MAX_KEY_WORDS = 2 };

typedef struct {
    const char *name;
    int line_number;
    Error *error;
    Replay *replay;
    bool has_signature, has_mode, has_seed, has_steps;
    uint64_t revision; // 0 if not given
    int revision_line;
    StringBuilder course; // its lines, each as far down as in the replay
    int course_lines;
} Parser;

#define REFUSE(parser, ...)                                                                        \
    error_at((parser)->error, (parser)->name, (parser)->line_number, __VA_ARGS__)

static bool parse_signature(Parser *parser, const Words *line) {
    uint64_t version;
    if (strcmp(line->word[0], "beholder-replay") != 0 || line->count != 2 ||
        !number_parse(line->word[1], 1, UINT64_MAX, &version))
        return REFUSE(parser, "not a replay: it should start with 'beholder-replay 1'");
    if (version > FORMAT_VERSION)
        return REFUSE(parser, "replay format %s needs a newer Beholder", line->word[1]);
    parser->has_signature = true;
    return true;
}

static bool parse_assist(Parser *parser, const char *value) {
    Setup *setup = &parser->replay->setup;
    if (strcmp(value, "no-deaths") == 0)
        setup->no_deaths = true;
    else if (strcmp(value, "slow") == 0)
        setup->slow = true;
    else
        return REFUSE(parser, "unknown assist '%s': use no-deaths or slow", value);
    return true;
}

static bool parse_stage(Parser *parser, const char *value) {
    Setup *setup = &parser->replay->setup;
    uint64_t stage;
    if (setup->practice_stage) return REFUSE(parser, "'stage' is given twice");
    if (!number_parse(value, 1, STAGE_COUNT, &stage))
        return REFUSE(parser, "the stage is a number from 1 to %d, not '%s'", STAGE_COUNT, value);
    setup->practice_stage = (int)stage;
    return true;
}

// What follows the '|'. Blank lines before the first make the course's messages name true lines.
static bool parse_course_line(Parser *parser, Line line) {
    if (parser->has_steps) return REFUSE(parser, "the course must come before the first ticks");
    for (bool is_first = !parser->course_lines; is_first && ++parser->course_lines < line.number;)
        string_append(&parser->course, "\n");
    const char *start = strchr(line.start, '|') + 1;
    string_append(&parser->course, "%.*s\n", (int)(line.start + line.length - start), start);
    return true;
}

static bool read_course(Parser *parser) {
    Setup *setup = &parser->replay->setup;
    if (parser->has_seed) return REFUSE(parser, "a course takes no 'seed' line");
    if (!parser->course_lines) return REFUSE(parser, "the course is missing: its lines start '|'");
    if (parser->course.out_of_memory) return REFUSE(parser, "out of memory");
    setup->course = library_add(parser->name, parser->course.chars.items, NULL, parser->error);
    if (setup->course) setup->seed = setup->course->id;
    return setup->course;
}

static bool parse_header(Parser *parser, const Words *line) {
    const char *key = line->word[0], *value = line->word[1];
    Setup *setup = &parser->replay->setup;
    bool is_mode = strcmp(key, "mode") == 0, is_seed = strcmp(key, "seed") == 0;
    bool is_rules = strcmp(key, "rules") == 0, is_assist = strcmp(key, "assist") == 0;
    bool is_stage = strcmp(key, "stage") == 0;
    if (!is_mode && !is_seed && !is_rules && !is_assist && !is_stage)
        return REFUSE(parser,
                      "expected a number of ticks, or mode, seed, stage, rules or assist, not '%s'",
                      key);
    if (line->count != 2) return REFUSE(parser, "'%s' takes one value", key);
    if (parser->has_steps) return REFUSE(parser, "'%s' must come before the first ticks", key);
    if ((is_mode && parser->has_mode) || (is_seed && parser->has_seed) ||
        (is_rules && parser->revision))
        return REFUSE(parser, "'%s' is given twice", key);

    if (is_assist) return parse_assist(parser, value);
    if (is_stage) return parse_stage(parser, value);
    if (is_mode && strcmp(value, mode_name(MODE_COURSE)) == 0)
        setup->mode = MODE_COURSE;
    else if (is_mode && !mode_named(value, &setup->mode))
        return REFUSE(parser, "unknown mode '%s': use classic, journey, endless, daily or course",
                      value);
    if (is_seed && !number_parse(value, 0, UINT64_MAX, &setup->seed))
        return REFUSE(parser, "the seed is a whole number from 0 to 2^64-1, not '%s'", value);
    if (is_rules && !number_parse(value, 1, INT32_MAX, &parser->revision))
        return REFUSE(parser, "the revision of the rules is a number from 1, not '%s'", value);
    if (is_rules) parser->revision_line = parser->line_number;
    parser->has_mode |= is_mode;
    parser->has_seed |= is_seed;
    return true;
}

static bool check_header(Parser *parser) {
    if (!parser->has_mode) return REFUSE(parser, "the header has no 'mode' line");
    Setup *setup = &parser->replay->setup;
    bool is_course = setup->mode == MODE_COURSE;
    if (!is_course && !parser->has_seed) return REFUSE(parser, "the header has no 'seed' line");
    if (!is_course && parser->course_lines) return REFUSE(parser, "a course needs 'mode course'");
    if (setup->practice_stage && setup->mode != MODE_JOURNEY)
        return REFUSE(parser, "'stage' needs 'mode journey'");
    setup->revision = parser->revision ? (int)parser->revision : 1;
    if (setup->revision > rules_latest_revision(setup->mode))
        return error_at(parser->error, parser->name, parser->revision_line,
                        "revision %" PRIu64 " of the rules needs a newer Beholder",
                        parser->revision);
    return !is_course || read_course(parser);
}

static bool parse_keys(Parser *parser, const Words *line, Input *input) {
    if (line->count == 1) return REFUSE(parser, "no keys after the ticks: write - for none");
    if (line->count > 1 + MAX_KEY_WORDS) return REFUSE(parser, "too many words after the ticks");
    char keys[2 * WORD_SIZE];
    strcat(strcpy(keys, line->word[1]), line->word[2]); // NOLINT: both words fit
    if (strcmp(keys, "-") == 0) return true;
    if (keys[strspn(keys, "lrj")]) return REFUSE(parser, "keys are L, R, J or -, not '%s'", keys);
    bool left = strchr(keys, 'l'), right = strchr(keys, 'r');
    if (left && right) return REFUSE(parser, "L and R together are ambiguous: keep one");
    *input = (Input){.move = (int8_t)(right - left), .jump = strchr(keys, 'j')};
    return true;
}

static bool parse_step(Parser *parser, const Words *line) {
    if (!parser->has_steps && !check_header(parser)) return false;
    parser->has_steps = true;
    const char *count = line->word[0];
    if (count[strspn(count, "0123456789")])
        return REFUSE(parser, "'%s' is not a whole number of ticks", count);
    uint64_t ticks;
    if (!number_parse(count, 0, (uint64_t)(MAX_REPLAY_TICKS - parser->replay->ticks), &ticks))
        return REFUSE(parser, "longer than the limit of %d ticks", MAX_REPLAY_TICKS);
    Input input = {0};
    if (!parse_keys(parser, line, &input)) return false;
    return replay_append(parser->replay, input, (uint32_t)ticks) || REFUSE(parser, "out of memory");
}

static bool parse_lines(Parser *parser, const char *text) {
    for (Line line = {.next = text}; line_next(&line);) {
        parser->line_number = line.number;
        Words words = line_words(line);
        if (words.count == 0) continue;
        bool parsed = !parser->has_signature                   ? parse_signature(parser, &words)
                      : *words.word[0] == '|'                  ? parse_course_line(parser, line)
                      : isdigit((unsigned char)*words.word[0]) ? parse_step(parser, &words)
                                                               : parse_header(parser, &words);
        if (!parsed) return false;
    }
    if (!parser->has_signature) return REFUSE(parser, "not a replay: the file is empty");
    return parser->has_steps || check_header(parser);
}

bool replay_parse(const char *name, const char *text, Replay *replay, Error *error) {
    *replay = (Replay){0};
    Parser parser = {.name = name, .error = error, .replay = replay};
    bool parsed = parse_lines(&parser, text);
    free(string_finish(&parser.course));
    if (!parsed) replay_free(replay);
    return parsed;
}

static void format_header(StringBuilder *text, Setup setup) {
    string_append(text, "beholder-replay %d\nmode %s\n",
                  setup.course || setup.practice_stage ? FORMAT_VERSION : 1, mode_name(setup.mode));
    if (!setup.course) string_append(text, "seed %" PRIu64 "\n", setup.seed);
    if (setup.practice_stage) string_append(text, "stage %d\n", setup.practice_stage);
    string_append(text, "rules %d\n%s%s", setup_revision(setup),
                  setup.no_deaths ? "assist no-deaths\n" : "", setup.slow ? "assist slow\n" : "");
    for (Line line = {.next = setup.course ? setup.course->text : ""}; line_next(&line);)
        string_append(text, "|%.*s\n", line.length, line.start);
}

char *replay_format(const Replay *replay) {
    StringBuilder text = {0};
    format_header(&text, replay->setup);
    static const char *const KEYS[2][3] = {{"L", "-", "R"}, {"LJ", "J", "RJ"}};
    for (size_t i = 0; i < replay->spans.count; i++) {
        Span span = replay->spans.items[i];
        string_append(&text, "%" PRIu32 " %s\n", span.ticks,
                      KEYS[span.input.jump][span.input.move + 1]);
    }
    return string_finish(&text);
}
