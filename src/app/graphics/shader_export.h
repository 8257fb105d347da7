// The driver for --export-shaders.
#pragma once

#include "engine/base/error.h"

// Writes each embedded shader into the folder, unless a file of its name is there already.
bool shader_export_run(const char *folder, Error *error);
