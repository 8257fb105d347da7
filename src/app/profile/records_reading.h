// Builds a profile's records from what is stored. The ghosts are the truth, and records.txt is an
// index to them that also keeps dates, and scores whose ghosts could not be stored.
#pragma once

#include "app/profile/profile.h"
#include "engine/platform/files.h"

bool records_file_path(Path *path, Error *error);

// Replaces the profile's records with those of records.txt, the ghosts and the unsaved runs, and
// sets its verdict. Gives the file's text for the caller to free, or NULL if it is unusable.
char *records_reread(Profile *profile, const Path *path, Error *error);

// Sets the record's `storage` by playing its ghost through. A better ghost replaces the record.
void records_check_ghost(Profile *profile, Record *record);
