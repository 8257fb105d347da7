#include "engine/platform/sound_queue.h"

#include <AL/al.h>

// In buffers; the review comes about every five seconds.
enum { GROWTH = 2, SAFETY_MARGIN = 3, REVIEW_AFTER = 1000 };

bool sound_queue_open(SoundQueue *queue, int rate) {
    *queue = (SoundQueue){.rate = rate, .length = QUEUE_BUFFERS_USUAL};
    alGenSources(1, &queue->source);
    alGenBuffers(MAX_QUEUE_BUFFERS, queue->spare);
    return alGetError() == AL_NO_ERROR;
}

static int ask_source(const SoundQueue *queue, ALenum what) {
    ALint value = 0;
    alGetSourcei(queue->source, what, &value);
    return value;
}

static void take_back_played(SoundQueue *queue) {
    int count = ask_source(queue, AL_BUFFERS_PROCESSED);
    if (count == 0) return;
    alSourceUnqueueBuffers(queue->source, count, queue->spare + MAX_QUEUE_BUFFERS - queue->queued);
    queue->queued -= count;
    queue->played += count;
}

static void review_length(SoundQueue *queue, bool ran_dry) {
    if (ran_dry && queue->length + GROWTH <= MAX_QUEUE_BUFFERS) queue->length += GROWTH;
    if (queue->queued < queue->lowest) queue->lowest = queue->queued;
    if (queue->played < REVIEW_AFTER) return;
    if (queue->lowest > SAFETY_MARGIN && queue->length > QUEUE_BUFFERS_USUAL) queue->length--;
    queue->lowest = queue->length;
    queue->played = 0;
}

void sound_queue_top_up(SoundQueue *queue, SoundFill *fill, void *context) {
    // Asked first: a source that is restarted would repeat any played buffer left in its queue.
    int state = ask_source(queue, AL_SOURCE_STATE);
    take_back_played(queue);
    review_length(queue, state == AL_STOPPED);
    while (queue->queued < queue->length) {
        int16_t samples[2 * QUEUE_BUFFER_FRAMES];
        fill(context, samples, QUEUE_BUFFER_FRAMES);
        ALuint buffer = queue->spare[MAX_QUEUE_BUFFERS - ++queue->queued];
        alBufferData(buffer, AL_FORMAT_STEREO16, samples, sizeof samples, queue->rate);
        alSourceQueueBuffers(queue->source, 1, &buffer);
    }
    if (state != AL_PLAYING) alSourcePlay(queue->source);
}

void sound_queue_close(SoundQueue *queue) {
    alSourceStop(queue->source);
    take_back_played(queue);
    alDeleteSources(1, &queue->source);
    alDeleteBuffers(MAX_QUEUE_BUFFERS - queue->queued, queue->spare);
}
