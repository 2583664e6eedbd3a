#include "process/job.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/clock.h"
#include "process/linux.h"
#include "text/array.h"

bool
job_start(struct job *job, job_main *run, const void *context)
{
	int ends[2];

	if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
		return false;
	pid_t pid = fork();
	int error = errno;

	if (pid == 0) {
		close(ends[0]);
		linux_signal_on_parent_death(SIGTERM);
		_exit(run(ends[1], context) ? 0 : 1);
	}
	close(ends[1]);
	if (pid < 0)
		close(ends[0]);
	else
		*job = (struct job){pid, ends[0]};
	errno = error;
	return pid > 0;
}

void
job_signal(const struct job *job, int number)
{
	if (job->pid != 0)
		kill(job->pid, number);
}

void
job_hang_up(const struct job *job)
{
	if (job->pid != 0)
		shutdown(job->channel, SHUT_WR);
}

/*
 * Returns true if the job closes its channel, as it does on exit, by the
 * deadline.  Anything that it sends meanwhile is dropped.
 */
static bool
ends_by(const struct job *job, int64_t deadline)
{
	struct pollfd channel = {job->channel, POLLIN, 0};
	char dropped[4096];

	for (;;) {
		int64_t left = deadline - clock_now();

		if (poll(&channel, 1, clock_poll_timeout(left)) > 0) {
			if (read(channel.fd, dropped, sizeof(dropped)) <= 0)
				return true;
		} else if (left <= 0)
			return false;
	}
}

bool
job_wait(struct job *job, int64_t deadline)
{
	int status = 0;

	if (job->pid == 0)
		return true;
	if (!ends_by(job, deadline))
		kill(job->pid, SIGKILL);
	while (waitpid(job->pid, &status, 0) < 0 && errno == EINTR)
		continue;
	close(job->channel);
	job->pid = 0;
	return status == 0;
}

struct share {
	void (*work)(void *context);
	void *context;
};

static bool
run_share(int channel, const void *context)
{
	const struct share *share = context;

	(void)channel;
	share->work(share->context);
	return true;
}

bool
jobs_share(int count, void (*work)(void *context), void *context)
{
	struct share share = {work, context};
	struct job *jobs = NULL, job;
	bool sound = true;

	for (int i = 1; i < count && job_start(&job, run_share, &share); i++)
		arrput(jobs, job);
	work(context);
	for (int i = 0; i < arrlen(jobs); i++)
		sound &= job_wait(&jobs[i], CLOCK_NEVER);
	arrfree(jobs);
	return sound;
}

bool
channel_put(int channel, const void *bytes, size_t size)
{
	for (size_t done = 0; done < size;) {
		ssize_t more =
		    write(channel, (const char *)bytes + done, size - done);

		if (more > 0)
			done += (size_t)more;
		else if (errno != EINTR)
			return false;
	}
	return true;
}

bool
channel_get(int channel, void *bytes, size_t size)
{
	for (size_t done = 0; done < size;) {
		ssize_t more = read(channel, (char *)bytes + done, size - done);

		if (more > 0)
			done += (size_t)more;
		else if (more == 0 || errno != EINTR)
			return false;
	}
	return true;
}

bool
channel_get_text(int channel, struct output *out, size_t size)
{
	while (size > 0) {
		char *to = output_room(out, 1);
		size_t room = (size_t)(out->end - to);
		size_t part = size < room ? size : room;

		if (!channel_get(channel, to, part))
			return false;
		out->at += part;
		size -= part;
	}
	return out->error == 0;
}
