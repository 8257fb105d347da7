#include "app/graphics/live_shaders.h"

#include "engine/platform/clock.h"
#include "engine/platform/files.h"

#include <stdio.h>
#include <string.h>

static char *read_and_watch(void *context, const char *name, Error *error) {
    LiveShaders *live = context;
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", live->folder, name);
    watch_add(&live->watch, path.text);
    return file_read_text(path.text, MAX_SOURCE_BYTES, error);
}

bool live_shaders_open(LiveShaders *live, const char *folder, Error *error) {
    *live = (LiveShaders){.files = {read_and_watch, live, live->folder}, .rebuilding = true};
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    if (length >= sizeof live->folder) return error_at(error, folder, 0, "too long a name");
    memcpy(live->folder, folder, length);
    Path itself; // exists only for a folder
    snprintf(itself.text, sizeof itself.text, "%s/.", live->folder);
    return file_exists(itself.text) || error_at(error, folder, 0, "no such folder of shaders");
}

void live_shaders_close(LiveShaders *live) {
    watch_free(&live->watch);
}

static bool report_error(LiveShaders *live, const Programs *programs) {
    const Error *error = programs_error(programs);
    if (!error || live->reported) return false;
    fprintf(stderr, "%s\n", error->text);
    live->error = *error;
    live->broken = live->reported = true;
    snprintf(live->last_reload, sizeof live->last_reload, "failed");
    return true;
}

static void report_success(LiveShaders *live, const Programs *programs) {
    live->broken = false;
    if (live->changed_at == 0) return;
    snprintf(live->last_reload, sizeof live->last_reload, "%d program%s in %.0f ms",
             programs->rebuilt, programs->rebuilt == 1 ? "" : "s",
             (clock_seconds() - live->changed_at) * 1000);
    fprintf(stderr, "%s: reloaded %s\n", live->folder, live->last_reload);
}

// The frame that follows a change rebuilds what it shows. The other programs wait until after it.
bool live_shaders_poll(LiveShaders *live, Programs *programs) {
    if (watch_changed(&live->watch)) {
        programs_files_changed(programs);
        live->rebuilding = true;
        live->reported = false;
        live->changed_at = clock_seconds();
        return true;
    }
    bool finished = live->rebuilding && !programs_catch_up(programs);
    bool failed = report_error(live, programs);
    if (finished) live->rebuilding = false;
    if (finished && !live->reported) report_success(live, programs);
    return finished || failed;
}
