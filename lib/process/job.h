/* A forked copy of this process, and the channel between the two. */
#ifndef PROCESS_JOB_H
#define PROCESS_JOB_H

#include <sys/types.h>

#include "text/output.h"

struct job {
	pid_t pid; /* 0 until it is started */
	int channel;
};

/* What the copy does, with its end of the channel.  True if all went well. */
typedef bool job_main(int channel, const void *context);

/* On failure see errno. */
bool job_start(struct job *job, job_main *run, const void *context);

/* Signals a job, if it has been started. */
void job_signal(const struct job *job, int number);

/* Tells it that nothing more will be sent or read. */
void job_hang_up(const struct job *job);

/*
 * Waits for its end, and kills it at the deadline, which is on clock_now()'s
 * clock.  True if all went well.
 */
bool job_wait(struct job *job, int64_t deadline);

/* These wait for all the bytes, and are false if the other end has gone. */
bool channel_put(int channel, const void *bytes, size_t size);
bool channel_get(int channel, void *bytes, size_t size);

/* The same as channel_get(), adding the bytes to an output. */
bool channel_get_text(int channel, struct output *out, size_t size);

#endif
