// The shaders and meshes that the build put inside the executable.
#pragma once

// `folder` is from the project's root, as "shaders" is. The text lasts as long as the process.
// NULL if the folder had no such file. For one thread only.
const char *embedded_text(const char *folder, const char *name);
