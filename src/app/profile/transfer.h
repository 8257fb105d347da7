// Takes all of a profile to another browser or computer, as the text of an archive.
#pragma once

#include "app/profile/profile.h"

// Includes what could not be saved. The caller frees the text, which is NULL on failure.
char *transfer_export(Profile *profile, Error *error);

// What an import has added.
typedef struct {
    int records; // new or better
    int unfinished_runs;
} Imported;

// Merges an archive in: each course keeps its better run, settings that the archive has changed
// from the defaults are taken, and its unfinished runs join those here. An archive with
// a mistake changes nothing.
bool transfer_import(Profile *profile, const char *name, const char *text, Imported *imported,
                     Error *error);
