#include "game/course/sign.h"

#include <string.h>
#include <strings.h>

SignText sign_text(const char *sign, ControlNames names) {
    const struct {
        const char *placeholder, *name;
    } controls[] = {{"{jump}", names.jump ? names.jump : "Space"},
                    {"{left}", names.left ? names.left : "Left"},
                    {"{right}", names.right ? names.right : "Right"}};
    SignText result = {""};
    for (size_t used = 0; *sign;) {
        const char *piece = sign;
        size_t read = 1, written = 1;
        for (size_t i = 0; i < sizeof controls / sizeof *controls; i++) {
            size_t length = strlen(controls[i].placeholder);
            if (strncasecmp(sign, controls[i].placeholder, length) != 0) continue;
            piece = controls[i].name;
            read = length;
            written = strlen(piece);
        }
        if (used + written >= sizeof result.text) break;
        memcpy(result.text + used, piece, written);
        used += written;
        sign += read;
    }
    return result;
}
