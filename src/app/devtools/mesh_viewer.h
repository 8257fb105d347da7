// The driver for --mesh in a window: the mesh turns by keys or by dragging, and follows its file.
#pragma once

#include "app/options.h"

bool mesh_viewer_run(const Options *options, Error *error);
