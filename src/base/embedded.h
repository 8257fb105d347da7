// The shaders and meshes that the build put inside the executable.
#pragma once

typedef struct {
    const char *name; // from the project's root, as in "shaders/disc.frag"
    const char *text;
} EmbeddedFile;

// Ends with an entry whose name is NULL.
extern const EmbeddedFile EMBEDDED_FILES[];

// NULL if `folder` had no such file.
const char *embedded_text(const char *folder, const char *name);
