// Linked into sanitized programs. GL and sound drivers keep a little memory in their globals, which
// the leak check would report as lost once the driver had been unloaded.
#include <dlfcn.h>
#include <sanitizer/asan_interface.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}

// Its guess at the size of a driver's thread-local storage sometimes crashes the leak check.
const char *__asan_default_options(void) {
    return "intercept_tls_get_addr=0";
}
