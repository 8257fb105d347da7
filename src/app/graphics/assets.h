// The meshes in use: the embedded ones, with the user's files laid over them and read again as they
// are saved. Must not move once it is open.
#pragma once

#include "app/options.h"
#include "engine/platform/files.h"
#include "engine/platform/watch.h"
#include "game/view/diorama/props.h"

typedef struct {
    Mesh meshes[MESH_COUNT];
    Models models;
    const char *folder;          // --assets, or NULL
    const char *file;            // --mesh, or NULL; it is then the only mesh
    uint64_t hashes[MESH_COUNT]; // of the user's texts that were last loaded
    Watch watch;
    bool broken; // there is an error to show
    Error error;
} Assets;

// Play goes on with a bad file in the folder, and shows why; for anything else it is a failure.
// Call assets_close afterwards, whatever the result.
bool assets_open(Assets *assets, const Options *options, Error *error);
void assets_close(Assets *assets);

// Call between frames. Reports reloads and errors on standard error, and returns true after
// either.
bool assets_poll(Assets *assets);

// Marks the assets as broken by one of their meshes, until the files next change. True if that is
// news.
bool assets_report_too_large(Assets *assets, const Mesh *mesh);
