// The text of --help. cmake/manual.cmake reads it, so the two agree on its layout.
#pragma once

void help_print(void);
