// A run's frames and sound for --video, which go to the encoder as the run goes on.
#pragma once

#include "app/graphics/graphics.h"

typedef struct VideoWriter VideoWriter;

// --size, or what suits the format and the view; made even if the format needs that.
void video_frame_size(const Options *options, int *width, int *height);

// `last_tick` is 0 if the run is to go on to its finish. The pointers must outlive the writer.
VideoWriter *video_writer_open(const Options *options, Graphics *graphics, int64_t last_tick,
                               Error *error);
void video_writer_close(VideoWriter *writer);

// After each tick, as Followers.hear.
void video_writer_hear(VideoWriter *writer, const Run *run, int mown_tufts);

// Call before each tick. It draws the frames that are due by the moment that `frame` shows.
bool video_writer_draw(VideoWriter *writer, FrameInput frame, Error *error);

// Call after the last tick. Without --ticks, a finished run is first given time to celebrate.
bool video_writer_save(VideoWriter *writer, FrameInput frame, Error *error);
