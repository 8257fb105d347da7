// Looks over the shader folders on disk for files that would quietly have the wrong effect, or
// none. Makes no GL call.
#pragma once

#include "engine/gl/shader_folder.h"

// False if a file is one of the options' outdated ones.
bool shader_audit_outdated(ShaderFolder *folder, Error *error);

// False, with a line for each and the name that it may have been meant to have, if there are files
// that nothing uses. Only a client with embedded files is known to use no others.
bool shader_audit_unused(ShaderFolder *folder, bool es, Error *warning);
