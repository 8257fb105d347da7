#include "app/run/link.h"

#include "engine/base/link_data.h"
#include "engine/base/string_builder.h"

char *link_make(const char *option, const char *text, const char *address) {
    char *code = text ? link_encode(text) : NULL;
    if (!code) return NULL;
    StringBuilder link = {0};
    if (address)
        string_append(&link, "%s#%s=%s", address, option, code);
    else
        string_append(&link, "beholder --%s \"#%s=%s\"", option, option, code);
    free(code);
    return string_finish(&link);
}
