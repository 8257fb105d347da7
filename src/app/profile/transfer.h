// Takes all of a profile to another browser or computer, as the text of an archive.
#pragma once

#include "app/profile/profile.h"

// Includes what could not be saved. The caller frees the text, which is NULL on failure.
char *transfer_export(Profile *profile, Error *error);

// Merges an archive in: each course keeps its better run, settings that the archive has changed
// from the defaults are taken, and its unfinished runs join those here. An archive with
// a mistake changes nothing. `improved` counts the records that were new or better.
bool transfer_import(Profile *profile, const char *name, const char *text, int *improved,
                     Error *error);
