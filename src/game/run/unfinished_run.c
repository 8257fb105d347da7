#include "game/run/unfinished_run.h"

#include "engine/base/hash.h"
#include "game/run/replay_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char ID_COMMENT[] = "# run ";
static const char *const FORFEIT_COMMENTS[FORFEIT_COUNT] = {
    [FORFEIT_NONE] = "",
    [FORFEIT_TIME_KEYS] = "# no-record time-keys",
    [FORFEIT_OTHER_DAY] = "# no-record other-day",
    [FORFEIT_OTHER_COPY] = "# no-record other-copy",
    [FORFEIT_IMPORTED] = "# no-record imported",
    [FORFEIT_TAKEN_OVER] = "# no-record taken-over",
    [FORFEIT_EDITED] = "# no-record edited",
};

char *unfinished_run_format(uint64_t id, Forfeit forfeit, const Replay *replay) {
    enum { COMMENTS_SIZE = 64 };
    char *body = replay_format(replay);
    if (!body) return NULL;
    size_t size = strlen(body) + COMMENTS_SIZE;
    char *text = malloc(size);
    int signature = (int)strcspn(body, "\n");
    if (text)
        snprintf(text, size, "%.*s\n%s%016" PRIx64 "%s%s%s", signature, body, ID_COMMENT, id,
                 forfeit ? "\n" : "", FORFEIT_COMMENTS[forfeit], body + signature);
    free(body);
    return text;
}

uint64_t unfinished_run_id(const char *text) {
    const char *comment = strstr(text, ID_COMMENT);
    uint64_t id = comment ? strtoull(comment + strlen(ID_COMMENT), NULL, 16) : 0;
    return id ? id : 1 + hash_bytes(0, text, strlen(text)) % UINT32_MAX;
}

bool unfinished_run_parse(const char *name, const char *text, UnfinishedRun *unfinished,
                          Replay *replay, Error *error) {
    if (!replay_parse(name, text, replay, error)) return false;
    *unfinished = (UnfinishedRun){.id = unfinished_run_id(text), .run = run_start(replay->setup)};
    for (Forfeit forfeit = FORFEIT_NONE + 1; forfeit < FORFEIT_COUNT; forfeit++)
        if (strstr(text, FORFEIT_COMMENTS[forfeit])) unfinished->forfeit = forfeit;
    Run *run = &unfinished->run;
    for (ReplayCursor cursor = {0}; run->state.tick < replay->ticks && !run->state.over;)
        run_step(run, replay_next(replay, &cursor));
    return true;
}
