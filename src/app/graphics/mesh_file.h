// A user's mesh file, with messages for the usual mistakes.
#pragma once

#include "engine/mesh/mesh.h"

// The caller frees the text. NULL if it cannot be read, or is in another program's format.
char *mesh_file_read(const char *path, Error *error);

// False, with the reason, if the game's camera sees only the backs of the mesh's faces.
bool mesh_file_check_visible(const Mesh *mesh, const char *path, Error *error);

// What to do about a model in another format.
extern const char MESH_EXPORT_ADVICE[];
