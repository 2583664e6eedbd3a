#include "process/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <unistd.h>

volatile sig_atomic_t signals_caught;
static volatile sig_atomic_t continued;
static bool closed; /* Standard error has no reader. */

/*
 * Enlarges the pipes on standard output and error, so that the write in
 * progress can finish.  A stalled reader then neither delays the stop nor gets
 * partial output.
 */
static void
widen_output(void)
{
#ifdef F_SETPIPE_SZ
	int saved = errno;

	fcntl(STDOUT_FILENO, F_SETPIPE_SZ, SIGNALS_PIPE_SIZE);
	fcntl(STDERR_FILENO, F_SETPIPE_SZ, SIGNALS_PIPE_SIZE);
	errno = saved;
#endif
}

static void
on_signal(int number)
{
	if (number == SIGCONT)
		continued = 1;
	else if (signals_caught == 0) {
		signals_caught = number;
		widen_output();
	}
}

/* nohup ignores SIGHUP for a command, and a script's & ignores SIGINT. */
static void
catch_unless_ignored(int number, const struct sigaction *action)
{
	struct sigaction inherited;

	sigaction(number, NULL, &inherited);
	if (inherited.sa_handler != SIG_IGN)
		sigaction(number, action, NULL);
}

void
signals_catch(void)
{
	struct sigaction action = {.sa_handler = on_signal};

	sigemptyset(&action.sa_mask);
	sigaction(SIGTERM, &action, NULL);
	sigaction(SIGCONT, &action, NULL);
	catch_unless_ignored(SIGINT, &action);
	catch_unless_ignored(SIGHUP, &action);
	signal(SIGPIPE, SIG_IGN);
	signal(SIGCHLD, SIG_DFL);
	sigprocmask(SIG_SETMASK, &action.sa_mask, NULL);
}

bool
signals_continued(void)
{
	if (!continued)
		return false;
	continued = 0;
	return true;
}

void
stderr_write(struct span text)
{
	struct pollfd stream = {STDERR_FILENO, POLLOUT, 0};

	while (!span_empty(text)) {
		int ready = poll(&stream, 1, SIGNALS_POLL_MS);

		if (ready == 0 || (ready < 0 && errno == EINTR)) {
			if (signals_stop())
				return;
			continue;
		}
		/* A pipe that is ready takes PIPE_BUF bytes without a wait. */
		size_t size = span_size(text);
		ssize_t written = write(
		    stream.fd, text.at, size < PIPE_BUF ? size : PIPE_BUF);

		if (written >= 0)
			text.at += written;
		else if (errno != EINTR && errno != EAGAIN) {
			closed |= errno == EPIPE;
			return;
		}
	}
}

bool
stderr_is_closed(void)
{
	return closed;
}
