// A stream of short buffers through one OpenAL source, using only OpenAL 1.1. It belongs to the
// context that is current throughout its life, and ends with that context's device.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// At 48,000 frames a second the usual queue is 48 ms long, and the longest about a quarter second.
enum { QUEUE_BUFFER_FRAMES = 256, QUEUE_BUFFERS_USUAL = 9, MAX_QUEUE_BUFFERS = 48 };

// Makes the next `frames` frames, left and right samples in turn.
typedef void SoundFill(void *context, int16_t *samples, int frames);

typedef struct {
    int rate; // frames a second
    unsigned source;
    unsigned spare[MAX_QUEUE_BUFFERS];
    int queued; // the other buffers are spare
    int length; // in buffers
    int lowest; // that `queued` has been, in the last `played` buffers
    int played;
} SoundQueue;

bool sound_queue_open(SoundQueue *queue, int rate);

// Replaces what has been played. A queue that runs dry grows, since lateness is better than
// crackle, and shrinks back once it has had buffers to spare for a while.
void sound_queue_top_up(SoundQueue *queue, SoundFill *fill, void *context);

void sound_queue_close(SoundQueue *queue);
