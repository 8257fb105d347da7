// From the command line to Options.
#pragma once

#include "app/options.h"

// False for bad usage. Looks at no file.
bool options_parse(int argc, char **argv, Options *options, Error *error);
