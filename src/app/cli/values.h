// One option's value: read as its row in the table says, and stored in Options.
#pragma once

#include "app/cli/table.h"

// `text` must outlive the options.
bool option_store(const OptionSpec *option, const char *text, Options *options, Error *error);
