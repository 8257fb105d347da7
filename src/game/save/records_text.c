#include "game/save/records_text.h"

#include "engine/base/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1, LINE_SIZE = 256 };
enum { MODE, SEED, RULES, ASSISTS, SCORE, DISTANCE, TICKS, DEATHS, FINISHED, MEDAL, DATE, FIELDS };

static const char *const ASSIST_WORDS[] = {"none", "slow", "no-deaths", "slow+no-deaths"};
static const char *const FINISHED_WORDS[] = {"no", "yes"};

#define INDEX_IN(words, word) index_in(words, sizeof(words) / sizeof *(words), word)

static int index_in(const char *const words[], int count, const char *word) {
    while (count-- > 0 && strcmp(words[count], word) != 0)
        continue;
    return count;
}

// Splits the next line into lower-case words in `buffer`. More than FIELDS means too many.
static int read_words(const char **text, char buffer[LINE_SIZE], char *words[FIELDS + 1]) {
    size_t length = strcspn(*text, "#\r\n"), i = 0;
    int count = length < LINE_SIZE ? 0 : FIELDS + 1;
    for (; count <= FIELDS && i < length; i++) {
        unsigned char c = (*text)[i];
        buffer[i] = isblank(c) ? '\0' : tolower(c);
        if (buffer[i] && (i == 0 || !buffer[i - 1])) words[count++] = &buffer[i];
    }
    buffer[i] = '\0';
    *text += strcspn(*text, "\r\n");
    *text += **text == '\r';
    *text += **text == '\n';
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

static bool parse_record(char *words[], Record *record) {
    uint64_t rules, score, distance, ticks, deaths;
    int assists = INDEX_IN(ASSIST_WORDS, words[ASSISTS]);
    int finished = INDEX_IN(FINISHED_WORDS, words[FINISHED]);
    int medal = MEDAL_COUNT - 1;
    while (medal >= 0 && strcmp(words[MEDAL], medal_name(medal)) != 0)
        medal--;
    Setup setup = {.slow = assists & 1, .no_deaths = assists & 2};
    int date;
    if (assists < 0 || finished < 0 || medal < 0 || !mode_named(words[MODE], &setup.mode) ||
        !number_parse(words[SEED], 0, UINT64_MAX, &setup.seed) ||
        !number_parse(words[RULES], 1, INT32_MAX, &rules) ||
        !number_parse(words[SCORE], 0, INT32_MAX, &score) ||
        !number_parse(words[DISTANCE], 0, INT64_MAX, &distance) ||
        !number_parse(words[TICKS], 0, INT64_MAX, &ticks) ||
        !number_parse(words[DEATHS], 0, INT32_MAX, &deaths) || !parse_date(words[DATE], &date))
        return false;
    *record =
        (Record){setup,    (int)rules, (int)score, (int64_t)distance, (int64_t)ticks, (int)deaths,
                 finished, medal,      date};
    return true;
}

static RecordsVerdict parse_lines(const char *name, const char *text, Records *records,
                                  Error *error) {
    RecordsVerdict verdict = RECORDS_SOUND;
    for (int line = 1; *text; line++) {
        char buffer[LINE_SIZE], *words[FIELDS + 1];
        int count = read_words(&text, buffer, words);
        uint64_t version;
        Record record;
        if (count >= 2 && count <= FIELDS && strcmp(words[0], "beholder-records") == 0 &&
            number_parse(words[1], 1, UINT64_MAX, &version)) {
            if (version <= FORMAT_VERSION) continue;
            error_at(error, name, 0, "is from a newer Beholder, so records will not be saved");
            return RECORDS_UNUSABLE;
        }
        if (count == FIELDS && parse_record(words, &record)) {
            if (records_append(records, record)) continue;
            error_at(error, name, 0, "out of memory");
            return RECORDS_UNUSABLE;
        }
        if (count == 0 || verdict == RECORDS_DAMAGED) continue;
        error_at(error, name, line, "not a record");
        verdict = RECORDS_DAMAGED;
    }
    return verdict;
}

RecordsVerdict records_parse(const char *name, const char *text, Records *records, Error *error) {
    RecordsVerdict verdict = parse_lines(name, text, records, error);
    records_settle(records);
    return verdict;
}

char *records_format(const Records *records) {
    char *text = malloc((records->count + 1) * LINE_SIZE);
    if (!text) return NULL;
    char *end = text + sprintf(text,
                               "beholder-records %d\n# mode seed rules assists score distance "
                               "ticks deaths finished medal date\n",
                               FORMAT_VERSION);
    for (size_t i = 0; i < records->count; i++) {
        const Record *r = &records->items[i];
        end += sprintf(end, "%s %" PRIu64 " %d %s %d %" PRId64 " %" PRId64 " %d %s %s ",
                       mode_name(r->setup.mode), r->setup.seed, r->revision,
                       ASSIST_WORDS[r->setup.slow + 2 * r->setup.no_deaths], r->score, r->distance,
                       r->ticks, r->deaths, FINISHED_WORDS[r->finished], medal_name(r->medal));
        end +=
            sprintf(end, "%04d-%02d-%02d\n", r->date / 10000, r->date / 100 % 100, r->date % 100);
    }
    return text;
}
