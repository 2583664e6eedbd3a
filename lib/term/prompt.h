/* Questions and their answers: with line editing at a terminal, or piped in. */
#ifndef TERM_PROMPT_H
#define TERM_PROMPT_H

#include <histedit.h>
#include <stdio.h>

#include "text/input.h"

struct prompt {
	bool typed;      /* the answers come from a terminal */
	struct input in; /* has their line number, and any failure */

	/* The rest is private. */
	struct output *out;
	const char *question;
	EditLine *editor; /* NULL without line editing */
	History *history;
	FILE *keys, *screen;
};

/*
 * Reads from `fd`, called `name` in messages, and asks on `out`.  An open
 * prompt must not be moved.
 */
void prompt_open(
    struct prompt *prompt, const char *name, int fd, struct output *out);
void prompt_close(struct prompt *prompt);

/*
 * Flushes the output, and waits for a line, which is good until the next call.
 * The question is shown only to someone who types.  False at the end of the
 * input, and when a signal is caught while a line is being edited.  However the
 * program ends, short of SIGKILL, the terminal is left as it was found.
 */
bool prompt_ask(struct prompt *prompt, const char *question, struct span *line);

#endif
