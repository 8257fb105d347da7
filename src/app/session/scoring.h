// Which runs become records, and which of those are news.
#pragma once

#include "app/profile/profile.h"
#include "app/profile/unfinished.h"
#include "app/session/match.h"
#include "app/session/notices.h"

// Keeps the match's run as it stands, if it may set a record and is its course's best. True if that
// deserves "New best".
bool scoring_keep_record(Profile *profile, const Match *match, Notices *notices);

// Lists the runs that can be continued. Any that a kill or a failed save left there as it ended
// becomes a record, and of those with no progress only the latest few are kept.
void scoring_list_unfinished(Profile *profile, UnfinishedList *list, Notices *notices);

// Deletes the course's record, and any ended run that would bring it back.
bool scoring_delete_record(Profile *profile, Setup course, Error *error);

// As far as the saved dates and times tell.
Mode scoring_last_mode(const Records *records, const UnfinishedList *unfinished);
