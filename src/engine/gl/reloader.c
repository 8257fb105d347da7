#include "engine/gl/reloader.h"

#include "engine/platform/clock.h"

#include <stdio.h>

static void summarise(Reloader *reloader, const Programs *programs) {
    int count = programs->built - reloader->built_before;
    snprintf(reloader->summary, sizeof reloader->summary, "%d program%s in %.0f ms", count,
             count == 1 ? "" : "s", (clock_seconds() - reloader->changed_at) * 1000);
}

void reloader_restart(Reloader *reloader, Programs *programs) {
    programs_files_changed(programs);
    reloader->checked = reloader->reloaded = false;
    reloader->changed_at = 0;
    reloader->built_before = programs->built;
}

// The frame that follows a change rebuilds what it shows. The other files wait until after it.
ReloadEvent reloader_poll(Reloader *reloader, Programs *programs) {
    if (watch_changed(&programs->folder.watch)) {
        reloader_restart(reloader, programs);
        reloader->changed_at = clock_seconds();
        return RELOAD_CHANGED;
    }
    if (watch_changed(&programs->folder.listings)) programs_check_names(programs);
    return reloader_check(reloader, programs);
}

ReloadEvent reloader_check(Reloader *reloader, Programs *programs) {
    bool finishing = !reloader->checked;
    if (finishing) programs_check_files(programs);
    reloader->checked = true;
    const Error *error = programs_error(programs),
                *trouble = error ? error : programs_warning(programs);
    bool changed = strcmp(trouble ? trouble->text : "", reloader->trouble.text) != 0;
    if (changed) reloader->trouble = trouble ? *trouble : (Error){""};
    if (error) snprintf(reloader->summary, sizeof reloader->summary, "failed");
    reloader->reloaded = !error && finishing && reloader->changed_at;
    if (reloader->reloaded) summarise(reloader, programs);
    if (trouble && (changed || finishing)) return RELOAD_TROUBLE;
    return reloader->reloaded ? RELOAD_DONE : changed ? RELOAD_MENDED : RELOAD_NOTHING;
}
