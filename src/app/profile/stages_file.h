// stages.txt: how many of a journey's stages the player has got through. The records cannot tell,
// as a run that gets further may score less.
#pragma once

// 0 if the file is missing or cannot be read.
int stages_file_load(void);

// Never lowers the number. A failure is not reported, and the next call makes up for it.
void stages_file_raise(int passed);
