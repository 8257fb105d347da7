// Refuses a command whose output would destroy one of its inputs, another output or saved data, or
// would have a name that belies its format.
#pragma once

#include "app/options.h"

// False for bad usage.
bool options_check_files(const Options *options, Error *error);
