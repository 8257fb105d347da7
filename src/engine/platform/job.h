// One piece of work on a thread of its own, so that a slow disk never holds up a frame. Where there
// are no threads, as in a browser, job_start does the work itself. A zeroed Job is idle.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef void JobWork(void *context);

typedef struct {
    JobWork *work;
    void *context;
    pthread_t thread;
    bool threaded;
    atomic_bool running;
} Job;

// The job must be idle. Its context belongs to the work until job_wait.
void job_start(Job *job, JobWork *work, void *context);

// If false, job_wait returns at once.
bool job_is_running(const Job *job);

// Leaves the job idle. True if work had been started.
bool job_wait(Job *job);
