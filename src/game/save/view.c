#include "game/save/view.h"

#include <strings.h>

const char *view_name(View view) {
    static const char *const NAMES[VIEW_COUNT] = {"original", "side", "diorama"};
    return NAMES[view];
}

bool view_named(const char *name, View *view) {
    for (View each = 0; each < VIEW_COUNT; each++) {
        if (strcasecmp(name, view_name(each)) != 0) continue;
        *view = each;
        return true;
    }
    return false;
}
