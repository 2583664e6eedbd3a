/*
 * While a match is still being read, a line on the terminal shows how its test
 * stands, and Ctrl-C ends the input so that the standings so far are printed.
 */
#ifndef STANDINGS_PROGRESS_H
#define STANDINGS_PROGRESS_H

#include "standings/sprt.h"
#include "text/input.h"

struct live_line {
	const struct sprt *sprt; /* NULL if nothing is to be shown */
	const struct input *in;
	uint64_t games; /* that the line tells of; 0 until it is first drawn */
};

/* `sprt` may be NULL.  Only one can be open, because it uses SIGALRM. */
void live_open(
    struct live_line *live, const struct sprt *sprt, const struct input *in);

/* Call this after each line of input.  It draws ten times a second at most. */
void live_update(struct live_line *live, uint64_t played);

/* Erases the line. */
void live_close(struct live_line *live);

/*
 * Until interrupt_unwatch(), SIGINT makes the descriptor read as ended.  The
 * line read after that may be cut short.  An ignored SIGINT stays ignored.
 */
void interrupt_watch(int fd);
void interrupt_unwatch(void);

bool interrupt_came(void);

/*
 * If SIGINT came, this ends the process by it, so that a calling script stops.
 */
void interrupt_pass_on(void);

#endif
