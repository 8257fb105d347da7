#include "game/save/records_text.h"

#include "engine/base/lines.h"
#include "engine/base/number.h"
#include "engine/base/string_builder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Version 2 adds courses and practice, and is written only once there are such records.
enum { FORMAT_VERSION = 2 };
enum { MODE, SEED, RULES, ASSISTS, SCORE, DISTANCE, TICKS, DEATHS, FINISHED, MEDAL, DATE, FIELDS };

static const char *const ASSIST_WORDS[] = {"none", "slow", "no-deaths", "slow+no-deaths"};
static const char *const FINISHED_WORDS[] = {"no", "yes"};

#define INDEX_IN(words, word) index_in(words, sizeof(words) / sizeof *(words), word)

static int index_in(const char *const words[], int count, const char *word) {
    while (count-- > 0 && strcmp(words[count], word) != 0)
        continue;
    return count;
}

// The date comes last and has one length, so a line that was cut short never reads as a record.
static bool parse_date(char *word, int *date) {
    uint64_t year, month, day;
    if (strlen(word) != 10 || word[4] != '-' || word[7] != '-') return false;
    word[4] = word[7] = '\0';
    if (!number_parse(word, 0, 9999, &year) || !number_parse(word + 5, 1, 12, &month) ||
        !number_parse(word + 8, 1, 31, &day))
        return false;
    *date = (int)(year * 10000 + month * 100 + day);
    return true;
}

static bool parse_record(Line line, Record *record) {
    Words split = line_words(line);
    if (split.count != FIELDS) return false;
    char(*words)[WORD_SIZE] = split.word;
    uint64_t rules, score, distance, ticks, deaths;
    int assists = INDEX_IN(ASSIST_WORDS, words[ASSISTS]);
    int finished = INDEX_IN(FINISHED_WORDS, words[FINISHED]);
    int medal = MEDAL_COUNT - 1;
    while (medal >= 0 && strcmp(words[MEDAL], medal_name(medal)) != 0)
        medal--;
    Setup setup = {.slow = assists & 1, .no_deaths = assists & 2};
    int date;
    if (assists < 0 || finished < 0 || medal < 0 || !record_mode_named(words[MODE], &setup) ||
        !number_parse(words[SEED], 0, UINT64_MAX, &setup.seed) ||
        !number_parse(words[RULES], 1, INT32_MAX, &rules) ||
        !number_parse(words[SCORE], 0, INT32_MAX, &score) ||
        !number_parse(words[DISTANCE], 0, INT64_MAX, &distance) ||
        !number_parse(words[TICKS], 0, INT64_MAX, &ticks) ||
        !number_parse(words[DEATHS], 0, INT32_MAX, &deaths) || !parse_date(words[DATE], &date))
        return false;
    setup.revision = (int)rules;
    *record = (Record){setup, (int)score, (int64_t)distance, (int64_t)ticks, (int)deaths, finished,
                       medal, date,       RECORD_NO_GHOST};
    return true;
}

// The format's version, or 0 if this is another kind of line.
static uint64_t version_on(Line line) {
    Words words = line_words(line);
    uint64_t version;
    bool is_signature = strcmp(words.word[0], "beholder-records") == 0 &&
                        number_parse(words.word[1], 1, UINT64_MAX, &version);
    return is_signature ? version : 0;
}

static RecordsVerdict parse_lines(const char *name, const char *text, Records *records,
                                  Error *error) {
    RecordsVerdict verdict = RECORDS_SOUND;
    for (Line line = {.next = text}; line_next(&line);) {
        Record record;
        if (parse_record(line, &record)) {
            if (records_append(records, record)) continue;
            error_at(error, name, 0, "out of memory");
            return RECORDS_UNUSABLE;
        }
        if (version_on(line) > FORMAT_VERSION) {
            error_at(error, name, 0, "is from a newer Beholder");
            return RECORDS_UNUSABLE;
        }
        if (version_on(line) || line_words(line).count == 0 || verdict == RECORDS_DAMAGED) continue;
        error_at(error, name, line.number, "not a record");
        verdict = RECORDS_DAMAGED;
    }
    return verdict;
}

RecordsVerdict records_parse(const char *name, const char *text, Records *records, Error *error) {
    RecordsVerdict verdict = parse_lines(name, text, records, error);
    records_settle(records);
    return verdict;
}

typedef struct {
    StringBuilder text;
    const char *newline;
    int version;
    const Records *records;
    bool *written; // for each record
} Writer;

static void write_record(Writer *writer, const Record *r) {
    writer->written[r - writer->records->items] = true;
    string_append(&writer->text,
                  "%s %" PRIu64 " %d %s %d %" PRId64 " %" PRId64 " %d %s %s %04d-%02d-%02d",
                  record_mode_word(r->setup), r->setup.seed, setup_revision(r->setup),
                  ASSIST_WORDS[r->setup.slow + 2 * r->setup.no_deaths], r->score, r->distance,
                  r->ticks, r->deaths, FINISHED_WORDS[r->finished], medal_name(r->medal),
                  r->date / 10000, r->date / 100 % 100, r->date % 100);
}

static void end_line(Writer *writer, const char *text, int length) {
    string_append(&writer->text, "%.*s%s", length, text, writer->newline);
}

static int version_needed(const Records *records) {
    for (size_t i = 0; i < records->count; i++) {
        Setup setup = records->items[i].setup;
        if (setup.mode == MODE_COURSE || setup.practice_stage) return FORMAT_VERSION;
    }
    return 1;
}

// A line whose record has gone, or that holds none, leaves only its comment.
static void rewrite_line(Writer *writer, Line line) {
    int code = line_without_comment(line, "#").length;
    Record old;
    const Record *record =
        parse_record(line, &old) ? records_find(writer->records, old.setup) : NULL;
    if (record && !writer->written[record - writer->records->items]) {
        write_record(writer, record);
        end_line(writer, line.start + code, line.length - code);
    } else if (version_on(line) && version_on(line) < (uint64_t)writer->version) {
        string_append(&writer->text, "beholder-records %d", writer->version);
        end_line(writer, line.start + code, line.length - code);
    } else if (code == 0 || (!record && version_on(line))) {
        end_line(writer, line.start, line.length);
    } else {
        const char *comment = memchr(line.start, '#', (size_t)line.length);
        if (comment) end_line(writer, comment, (int)(line.start + line.length - comment));
    }
}

static bool has_signature(const char *text) {
    for (Line line = {.next = text}; line_next(&line);)
        if (version_on(line)) return true;
    return false;
}

static void write_lines(Writer *writer, const char *text) {
    static const char COLUMNS[] =
        "# mode seed rules assists score distance ticks deaths finished medal date";
    if (!has_signature(text)) {
        string_append(&writer->text, "beholder-records %d%s%s%s", writer->version, writer->newline,
                      COLUMNS, writer->newline);
    }
    for (Line line = {.next = text}; line_next(&line);)
        rewrite_line(writer, line);
    for (size_t i = 0; i < writer->records->count; i++) {
        if (writer->written[i]) continue;
        write_record(writer, &writer->records->items[i]);
        end_line(writer, "", 0);
    }
}

char *records_rewrite(const char *text, const Records *records) {
    Writer writer = {.newline = strstr(text, "\r\n") ? "\r\n" : "\n",
                     .version = version_needed(records),
                     .records = records,
                     .written = calloc(records->count + 1, sizeof(bool))};
    if (!writer.written) return NULL;
    write_lines(&writer, text);
    free(writer.written);
    return string_finish(&writer.text);
}
