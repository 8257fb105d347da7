#include "engine/platform/paths.h"

#include "engine/platform/files.h"
#include "engine/platform/os.h"

#include <string.h>

static const char *name_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr(OS_SEPARATORS, name[-1]))
        name--;
    return name;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(name_of(path), '.');
    return dot ? dot : path + strlen(path);
}

static bool locate(const char *path, Path *target, Path *folder) {
    return os_follow_links(path, target) && path_beside(target->text, ".", folder);
}

bool path_same_file(const char *a, const char *b) {
    if (file_is_standard(a)) return os_same_file("/dev/stdin", b);
    if (os_same_file(a, b)) return true;
    Path targets[2], folders[2];
    return locate(a, &targets[0], &folders[0]) && locate(b, &targets[1], &folders[1]) &&
           strcmp(name_of(targets[0].text), name_of(targets[1].text)) == 0 &&
           os_same_file(folders[0].text, folders[1].text);
}

// Climbs by "..", which the system resolves through links, until the root is its own parent.
bool path_is_inside(const char *path, const char *folder) {
    Path target, level, parent;
    if (!locate(path, &target, &level)) return false;
    for (; file_exists(level.text); level = parent) {
        if (os_same_file(level.text, folder)) return true;
        if (!path_beside(level.text, "../.", &parent) || os_same_file(level.text, parent.text))
            break;
    }
    return false;
}
