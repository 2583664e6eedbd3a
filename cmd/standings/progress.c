#include "standings/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

#include "standings/report.h"
#include "term/display.h"

/*
 * The referee's own line has this width and also ends in a carriage return, so
 * each program wipes out the other's.
 */
enum { WIDTH = 64, PERIOD_US = 100000 };

static char line[WIDTH + 3];
static volatile sig_atomic_t undrawn; /* the line's size, until it is drawn */

/*
 * A timer draws the line, so that it is up to date even while the program waits
 * for a slow game.
 */
static void
draw(int number)
{
	int saved = errno;

	(void)number;
	if (undrawn > 0 && write(STDERR_FILENO, line, (size_t)undrawn) >= 0)
		undrawn = 0;
	errno = saved;
}

/* The line stops short of the last column, where a terminal might wrap it. */
static void
set_line(const char *text)
{
	undrawn = 0;
	int room = display_of(STDERR_FILENO).columns - 1;
	int width = room >= 0 && room < WIDTH ? room : WIDTH;

	undrawn =
	    snprintf(line, sizeof(line), "\r%-*.*s\r", width, width, text);
}

static void
set_timer(int period)
{
	struct sigaction action = {.sa_handler = draw, .sa_flags = SA_RESTART};
	struct timeval time = {.tv_usec = period};

	sigemptyset(&action.sa_mask);
	sigaction(SIGALRM, &action, NULL);
	setitimer(ITIMER_REAL, &(struct itimerval){time, time}, NULL);
}

/* The referee leaves the line alone while another program holds this lock. */
static void
claim_terminal(void)
{
	struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

	fcntl(STDERR_FILENO, F_SETLK, &lock);
}

void
live_open(
    struct live_line *live, const struct sprt *sprt, const struct input *in)
{
	bool visible = isatty(STDERR_FILENO) && !isatty(in->fd);

	*live = (struct live_line){.sprt = visible ? sprt : NULL, .in = in};
}

static bool
has_line_ready(const struct input *in)
{
	return memchr(in->at, '\n', (size_t)(in->end - in->at)) != NULL;
}

void
live_update(struct live_line *live, uint64_t played)
{
	const struct sprt *sprt = live->sprt;
	bool first = live->games == 0;
	char text[4 * WIDTH];

	if (sprt == NULL || played == live->games ||
	    (!first && has_line_ready(live->in)))
		return;
	live->games = played;
	struct figure lead = {"-"};

	if (sprt->pairs > 0) {
		struct estimate estimate = sprt_estimate(sprt);

		snprintf(lead.text, sizeof(lead.text), "%+.0f (%.32s)",
		    report_rounded(estimate.lead, 1),
		    report_range(estimate).text);
	}
	snprintf(text, sizeof(text),
	    "games %" PRIu64 "  LLR %.2f (%.2f, %.2f)  Elo %s", played,
	    report_rounded(sprt->llr, 100), -SPRT_BOUND, SPRT_BOUND, lead.text);
	set_line(text);
	if (first) {
		claim_terminal();
		draw(SIGALRM);
		set_timer(PERIOD_US);
	}
}

void
live_close(struct live_line *live)
{
	if (live->games == 0)
		return;
	set_timer(0);
	set_line("");
	draw(SIGALRM);
}

static volatile sig_atomic_t came, watched = -1;

/*
 * A flag alone would miss a signal that arrives just before a read blocks.
 * Replacing the descriptor leaves no such gap.
 */
static void
end_input(int number)
{
	int saved = errno, empty = open("/dev/null", O_RDONLY);

	came = number;
	dup2(empty, watched);
	close(empty);
	errno = saved;
}

static void
handle_unless_ignored(void (*handler)(int))
{
	struct sigaction action;

	if (sigaction(SIGINT, NULL, &action) != 0 ||
	    action.sa_handler == SIG_IGN)
		return;
	action.sa_handler = handler;
	sigaction(SIGINT, &action, NULL);
}

void
interrupt_watch(int fd)
{
	watched = fd;
	handle_unless_ignored(end_input);
}

/* One interrupt can arrive twice, and its echo must not stop the printing. */
void
interrupt_unwatch(void)
{
	watched = -1;
	if (!came)
		handle_unless_ignored(SIG_DFL);
}

bool
interrupt_came(void)
{
	return came != 0;
}

void
interrupt_pass_on(void)
{
	if (!came)
		return;
	signal(SIGINT, SIG_DFL);
	raise(SIGINT);
}
