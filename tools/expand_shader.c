// expand_shader es|core NAME: prints an embedded shader as the driver gets it, for a validator.
#include "gl/programs.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    Source source = {0};
    Problem problem = {"usage: expand_shader es|core NAME"};
    bool loaded = argc == 3 && source_load(&source, &EMBEDDED_SHADERS, argv[2],
                                           strcmp(argv[1], "es") == 0, &problem);
    fprintf(loaded ? stdout : stderr, "%s\n", loaded ? source.text : problem.text);
    source_free(&source);
    return !loaded;
}
