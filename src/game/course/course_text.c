#include "game/course/course_text.h"

#include "engine/base/number.h"
#include "engine/base/random.h"
#include "game/course/drawing.h"
#include "game/sim/rules.h"
#include "game/sim/stage_list.h"

#include <string.h>

enum { FORMAT_VERSION = 1 };

typedef struct {
    const char *name;
    Error *error;
    ParsedCourse *parsed;
    Line line;
    Words words; // of that line
    bool has_signature, has_stage;
} Parser;

// As on a course's `stage` line.
static const char *stage_word(int stage) {
#define WORD(word, title) #word,
    static const char *const WORDS[STAGE_COUNT] = {EACH_STAGE(WORD)};
    return WORDS[stage];
}

// The line from its word number `index` on, without any comment.
static Line from_word(const Parser *parser, int index) {
    Line rest = line_without_comment(parser->line, "#");
    size_t at = strspn(rest.start, " \t");
    for (int i = 0; i < index; i++) {
        at += strcspn(rest.start + at, " \t\r\n");
        at += strspn(rest.start + at, " \t");
    }
    if (at > (size_t)rest.length) at = (size_t)rest.length;
    rest.start += at;
    rest.length -= (int)at;
    return rest;
}

static TextPlace place_of_word(const Parser *parser, int index) {
    return (TextPlace){parser->line.number,
                       (int)(from_word(parser, index).start - parser->line.start) + 1};
}

#define REFUSE(parser, word, ...)                                                                  \
    error_at_place((parser)->error, (parser)->name, place_of_word(parser, word), __VA_ARGS__)

static bool parse_signature(Parser *parser) {
    const Words *words = &parser->words;
    uint64_t version;
    if (strcmp(words->word[0], "beholder-course") != 0 || words->count != 2 ||
        !number_parse(words->word[1], 1, UINT64_MAX, &version))
        return REFUSE(parser, 0, "not a course: it should start with 'beholder-course 1'");
    if (version > FORMAT_VERSION)
        return REFUSE(parser, 1, "course format %s needs a newer Beholder", words->word[1]);
    parser->has_signature = true;
    return true;
}

// The rest of the line, from word number `index`.
static bool parse_text(Parser *parser, int index, char *text, int max_bytes) {
    Line rest = from_word(parser, index);
    if (*text) return REFUSE(parser, 0, "this %s is given twice", parser->words.word[0]);
    if (rest.length == 0) return REFUSE(parser, index, "the %s is empty", parser->words.word[0]);
    if (rest.length > max_bytes)
        return REFUSE(parser, index, "longer than the limit of %d bytes", max_bytes);
    memcpy(text, rest.start, (size_t)rest.length);
    for (char *tab = text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    return true;
}

static bool parse_sign(Parser *parser) {
    uint64_t number;
    if (!number_parse(parser->words.word[1], 1, MAX_SIGNS, &number))
        return REFUSE(parser, 1, "a sign needs a number from 1 to %d, then its text", MAX_SIGNS);
    char *sign = parser->parsed->signs[number - 1];
    parser->parsed->course.piece.signs[number - 1] = sign;
    return parse_text(parser, 2, sign, MAX_SIGN_BYTES);
}

static bool parse_stage(Parser *parser) {
    if (parser->has_stage) return REFUSE(parser, 0, "the stage is given twice");
    parser->has_stage = true;
    for (int stage = 0; stage < STAGE_COUNT && parser->words.count == 2; stage++) {
        parser->parsed->course.stage = stage;
        if (strcmp(parser->words.word[1], stage_word(stage)) == 0) return true;
    }
    return REFUSE(parser, 1, "the stage is meadow, marsh, garden, clouds or summit");
}

// So that no name, sign or message can drive a terminal.
static bool check_characters(Parser *parser) {
    Line line = line_without_comment(parser->line, "#");
    for (int i = 0; i < line.length; i++) {
        unsigned char c = (unsigned char)line.start[i];
        if ((c < ' ' && c != '\t') || c == 0x7f)
            return error_at_place(parser->error, parser->name, (TextPlace){line.number, i + 1},
                                  "a control character");
    }
    return true;
}

static bool parse_header_line(Parser *parser) {
    const char *key = parser->words.word[0];
    if (!parser->has_signature) return parse_signature(parser);
    if (!check_characters(parser)) return false;
    if (strcmp(key, "name") == 0)
        return parse_text(parser, 1, parser->parsed->name, MAX_NAME_BYTES);
    if (strcmp(key, "sign") == 0) return parse_sign(parser);
    if (strcmp(key, "stage") == 0) return parse_stage(parser);
    if (strcmp(key, "map") == 0) return REFUSE(parser, 1, "the drawing starts on the next line");
    if (strstr(key, "\xc2\xa0")) return REFUSE(parser, 0, "a no-break space: use a plain one");
    return REFUSE(parser, 0, "expected name, stage, sign or map, not '%s'", key);
}

// Stops on the `map` line.
static bool parse_header(Parser *parser) {
    while (line_next(&parser->line)) {
        const Words *words = &parser->words;
        parser->words = line_words(parser->line);
        if (parser->has_signature && words->count == 1 && strcmp(words->word[0], "map") == 0)
            return true;
        if (words->count > 0 && !parse_header_line(parser)) return false;
    }
    TextPlace end = {parser->line.number ? parser->line.number : 1, 1};
    return error_at_place(parser->error, parser->name, end,
                          parser->has_signature ? "there is no 'map' line before the drawing"
                                                : "not a course: the file is empty");
}

static void write_header(const Course *course, StringBuilder *text) {
    string_append(text, "beholder-course %d\n", FORMAT_VERSION);
    if (*course->name) string_append(text, "name %s\n", course->name);
    string_append(text, "stage %s\n", stage_word(course->stage));
    for (int i = 0; i < MAX_SIGNS; i++)
        if (course->piece.signs[i])
            string_append(text, "sign %d %s\n", i + 1, course->piece.signs[i]);
    string_append(text, "map\n");
}

// Records are stored under this number, so it must never change.
static uint64_t id_of(const Course *course) {
    uint64_t id = random_bits(0, (uint64_t)course->finish);
    for (int block = 0; block < course->length; block++) {
        const Tile *tile = &course->piece.tiles[block];
        int facts[] = {tile->ground, tile->top,     tile->cloud,      tile->cloud_top,
                       tile->plant,  tile->plant_y, tile->checkpoint, tile->coin_count};
        for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
            id = random_bits(id, (uint64_t)facts[i]);
        for (int i = 0; i < tile->coin_count; i++)
            id = random_bits(random_bits(id, tile->coin_across[i]), (uint64_t)tile->coin_y[i]);
    }
    return id;
}

static bool parse(Parser *parser) {
    ParsedCourse *parsed = parser->parsed;
    parsed->course.name = parsed->name;
    if (!parse_header(parser)) return false;
    StringBuilder text = {0};
    write_header(&parsed->course, &text);
    bool drawn = drawing_read(parser->name, parser->line, parsed, &text, parser->error);
    parsed->course.text = parsed->text = string_finish(&text);
    if (!drawn) return false;
    parsed->course.id = id_of(&parsed->course);
    return parsed->text || error_at(parser->error, parser->name, 0, "out of memory");
}

ParsedCourse *course_parse(const char *name, const char *text, Error *error) {
    Parser parser = {.name = name, .error = error, .line.next = text};
    parser.parsed = calloc(1, sizeof *parser.parsed);
    if (parser.parsed ? parse(&parser) : error_at(error, name, 0, "out of memory"))
        return parser.parsed;
    course_free(parser.parsed);
    return NULL;
}

void course_free(ParsedCourse *parsed) {
    if (!parsed) return;
    free(parsed->tiles);
    free(parsed->text);
    free(parsed);
}
