// Linked into sanitized programs. GL and sound drivers keep a little memory in their globals, which
// the leak check would report as lost once the driver had been unloaded.
#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}
