#include "process/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

volatile sig_atomic_t signals_caught;
static volatile sig_atomic_t continued;

/*
 * A reader that has stalled must neither hold up the stop nor be left with half
 * a game, so its pipe is given room for what is being written.
 */
static void
widen_output(void)
{
#ifdef F_SETPIPE_SZ
	int saved = errno;

	fcntl(STDOUT_FILENO, F_SETPIPE_SZ, SIGNALS_PIPE_SIZE);
	errno = saved;
#endif
}

static void
note(int number)
{
	if (number == SIGCONT)
		continued = 1;
	else if (signals_caught == 0) {
		signals_caught = number;
		widen_output();
	}
}

void
signals_catch(void)
{
	struct sigaction action = {.sa_handler = note}, hangup;

	sigemptyset(&action.sa_mask);
	sigaction(SIGINT, &action, NULL);
	sigaction(SIGTERM, &action, NULL);
	sigaction(SIGCONT, &action, NULL);
	sigaction(SIGHUP, NULL, &hangup);
	if (hangup.sa_handler != SIG_IGN)
		sigaction(SIGHUP, &action, NULL);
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
