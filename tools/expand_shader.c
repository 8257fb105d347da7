// expand_shader es|core NAME: prints an embedded shader as the driver gets it, for a validator.
#include "engine/gl/programs.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    Source source = {0};
    Error error = {"usage: expand_shader es|core NAME"};
    bool loaded = argc == 3 && source_load(&source, &EMBEDDED_SHADERS, argv[2],
                                           strcmp(argv[1], "es") == 0, &error);
    fprintf(loaded ? stdout : stderr, "%s\n", loaded ? source.text : error.text);
    source_free(&source);
    return !loaded;
}
