// The stages in order: the word that names one in files and folders, and its title.
#pragma once

#define EACH_STAGE(ROW)                                                                            \
    ROW(meadow, "Morning Meadow")                                                                  \
    ROW(marsh, "Sinking Marsh")                                                                    \
    ROW(garden, "Snapping Garden")                                                                 \
    ROW(clouds, "Cloud Road")                                                                      \
    ROW(summit, "Rainbow's End")
