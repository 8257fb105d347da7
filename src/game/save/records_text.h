// Records as text, a line each; docs/saved-data.md describes the format.
#pragma once

#include "engine/base/error.h"
#include "game/save/records.h"

enum { MAX_RECORDS_BYTES = 32 << 20 };

typedef enum {
    RECORDS_SOUND,
    RECORDS_DAMAGED,  // the error names the first bad line; the good ones were all added
    RECORDS_UNUSABLE, // from a newer version, or memory ran out: leave the file alone
} RecordsVerdict;

// Adds the text's records to those already there, keeping each course's best.
RecordsVerdict records_parse(const char *name, const char *text, Records *records, Error *error);

// `text` changed to hold exactly `records`. Its comments, blank lines and order stay, and new
// records go last. Empty text gives a complete file. The caller frees the result, which is NULL if
// memory ran out.
char *records_rewrite(const char *text, const Records *records);
