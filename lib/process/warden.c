#include "process/warden.h"

#include <errno.h>
#include <poll.h>
#include <stdnoreturn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/clock.h"
#include "process/shell.h"
#include "process/system.h"

enum {
	LIFELINE = WARDEN_STREAMS, /* its descriptor, within the warden */
	TERM_GRACE_MS = 250,
	KILL_GRACE_MS = 2000,
	CANNOT_RUN = 126 /* the shell's status for that */
};

static noreturn void
run_command(const char *command)
{
	struct output script;
	sigset_t none;

	/* In a mere group of its own, `stty tostop` would stop it. */
	setsid();
	system_tie_to_parent(SIGKILL);
	close(LIFELINE);
	signal(SIGPIPE, SIG_DFL);
	signal(SIGTERM, SIG_DFL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
	output_open(&script, OUTPUT_MEMORY);
	shell_write_script(&script, command);
	output_char(&script, '\0');
	execl("/bin/sh", "sh", "-c", script.start, (char *)NULL);
	_exit(CANNOT_RUN);
}

/* Reaps, and tells of the command's end.  False when no child is left. */
static bool
reap(pid_t command, bool *ended)
{
	int status;
	pid_t pid;

	while ((pid = waitpid(-1, &status, WNOHANG)) > 0)
		if (pid == command) {
			send(LIFELINE, &status, sizeof(status), MSG_NOSIGNAL);
			*ended = true;
		}
	return pid == 0;
}

/* Sleeps until a signal, the descriptor or the time.  True for the second. */
static bool
doze(int fd, const struct timespec *limit)
{
	sigset_t none;

	sigemptyset(&none);
	return ppoll(&(struct pollfd){fd, POLLIN, 0}, 1, limit, &none) > 0;
}

/* Signals all, and waits for them.  SIGKILL goes to each new orphan too. */
static void
end_all(pid_t command, int number, int grace)
{
	const struct timespec moment = {.tv_nsec = 20000000};
	int64_t deadline = clock_now() + grace;
	bool ended;

	killpg(command, number);
	killpg(command, SIGCONT); /* for one that has stopped itself */
	for (int i = 0; reap(command, &ended) && clock_now() < deadline; i++) {
		/* The search is slow, and the group's signal often enough. */
		if (i == 1 || (i > 1 && number == SIGKILL))
			system_signal_strays(command, number);
		doze(-1, &moment);
	}
}

static void
wake(int number)
{
	(void)number;
}

static noreturn void
watch(const char *command, const int streams[WARDEN_STREAMS], int lifeline)
{
	bool ended = false;
	sigset_t all;

	/* Apart from the parent's group, it outlives a SIGKILL to that. */
	setsid();
	system_adopt_orphans();
	sigfillset(&all);
	sigprocmask(SIG_SETMASK, &all, NULL);
	sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
	for (int i = 0; i < WARDEN_STREAMS; i++)
		dup2(streams[i], i);
	dup2(lifeline, LIFELINE);
	closefrom(LIFELINE + 1);
	pid_t pid = fork();

	if (pid == 0)
		run_command(command);
	if (pid < 0)
		_exit(CANNOT_RUN);
	for (int i = 0; i < WARDEN_STREAMS; i++)
		close(i);
	while (reap(pid, &ended) && !ended && !doze(LIFELINE, NULL))
		continue;
	end_all(pid, SIGTERM, TERM_GRACE_MS);
	/* Always, since without adoption the group may outlast the children. */
	end_all(pid, SIGKILL, KILL_GRACE_MS);
	_exit(0);
}

bool
warden_start(struct warden *warden, const char *command,
    const int streams[WARDEN_STREAMS])
{
	int ends[2];

	if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
		return false;
	warden->pid = fork();
	if (warden->pid == 0)
		watch(command, streams, ends[1]);
	int error = errno;

	close(ends[1]);
	warden->lifeline = ends[0];
	if (warden->pid < 0)
		close(ends[0]);
	errno = error;
	return warden->pid > 0;
}

bool
warden_ended(const struct warden *warden, int milliseconds, int *status)
{
	struct pollfd line = {warden->lifeline, POLLIN, 0};

	return poll(&line, 1, milliseconds) > 0 &&
	    recv(line.fd, status, sizeof(*status), MSG_PEEK) == sizeof(*status);
}

void
warden_stop(struct warden *warden)
{
	shutdown(warden->lifeline, SHUT_RDWR);
	close(warden->lifeline);
	kill(warden->pid, SIGCONT);
	while (waitpid(warden->pid, NULL, 0) < 0 && errno == EINTR)
		continue;
}
