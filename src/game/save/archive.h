// All of a player's data as one text file, for export and import; docs/saved-data.md describes it.
// It holds no file names, so it cannot choose where anything is written.
#pragma once

#include "engine/base/error.h"
#include "game/save/records.h"
#include "game/save/settings.h"

// Importing plays every replay through, so their total length has a limit too.
enum { MAX_ARCHIVE_BYTES = 64 << 20, MAX_ARCHIVE_TICKS = MAX_REPLAY_TICKS };

// Replays as text, which the list owns.
typedef ARRAY(char *) ReplayTexts;

typedef struct {
    Settings settings;
    Records records;
    ReplayTexts ghosts;
    ReplayTexts unfinished; // the latest last
} Archive;

// Takes `text`, which is NULL if memory ran out. False if it did, then or now.
bool archive_add_replay(ReplayTexts *list, char *text);

// Whether the text is meant to be an archive, by its first word.
bool archive_has_signature(const char *text);

// Any mistake fails the whole, and leaves `archive` empty. `name` is for messages.
bool archive_parse(const char *name, const char *text, Archive *archive, Error *error);

// The caller frees the text. NULL if memory ran out.
char *archive_format(const Archive *archive);

void archive_free(Archive *archive);
