/* A job is a forked copy of this process, with a socket as its channel. */
#ifndef PROCESS_JOB_H
#define PROCESS_JOB_H

#include <sys/types.h>

#include "text/output.h"

struct job {
	pid_t pid; /* 0 until it is started */
	int channel;
};

/* The function that a job runs.  It returns true on success. */
typedef bool job_main(int channel, const void *context);

/* Forks the job.  On failure it returns false and sets errno. */
bool job_start(struct job *job, job_main *run, const void *context);

/* Signals a job, if it has been started. */
void job_signal(const struct job *job, int number);

/* Tells the job that nothing more will be sent to it. */
void job_hang_up(const struct job *job);

/*
 * Waits for the job to exit, and kills it if clock_now() reaches the deadline
 * first.  Returns true if the job succeeded or was never started.
 */
bool job_wait(struct job *job, int64_t deadline);

/*
 * Calls `work` in this process and in `count` - 1 jobs at once, and returns
 * true when they have all succeeded.  They must take their tasks from memory
 * that they share, so that the rest do the work of a job that cannot start.
 */
bool jobs_share(int count, void (*work)(void *context), void *context);

/* These transfer all the bytes, or return false if the other end has gone. */
bool channel_put(int channel, const void *bytes, size_t size);
bool channel_get(int channel, void *bytes, size_t size);

/* Works like channel_get(), but appends the bytes to an output. */
bool channel_get_text(int channel, struct output *out, size_t size);

#endif
