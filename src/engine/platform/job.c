#include "engine/platform/job.h"

static void *do_work(void *argument) {
    Job *job = argument;
    job->work(job->context);
    job->running = false;
    return NULL;
}

void job_start(Job *job, JobWork *work, void *context) {
    job->work = work;
    job->context = context;
    job->running = true;
    job->threaded = pthread_create(&job->thread, NULL, do_work, job) == 0;
    if (!job->threaded) do_work(job);
}

bool job_is_running(const Job *job) {
    return job->running;
}

bool job_wait(Job *job) {
    if (!job->work) return false;
    if (job->threaded) pthread_join(job->thread, NULL);
    job->work = NULL;
    return true;
}
