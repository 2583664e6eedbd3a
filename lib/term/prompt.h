/* Asks questions, and reads the answers from a line editor or from a pipe. */
#ifndef TERM_PROMPT_H
#define TERM_PROMPT_H

#include <histedit.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>

#include "term/escape.h"
#include "text/input.h"

struct prompt {
	bool typed;      /* the answers come from a terminal */
	struct input in; /* has their line number, and any failure */

	/* The rest is private. */
	int fd;
	sigset_t mask; /* the caller's signal mask */
	struct output *out;
	const char *question;
	EditLine *editor; /* NULL without line editing */
	History *history;
	FILE *keys, *screen;
	struct escape escape;
	const char *pending;    /* the rest of an editing key, for the editor */
	char bytes[MB_LEN_MAX]; /* what has come of the next characters */
	size_t byte_count;
	struct output line, repaired;
};

/*
 * Reads from `fd`, called `name` in messages, and asks on `out`.  An open
 * prompt must not be moved.
 */
void prompt_open(
    struct prompt *prompt, const char *name, int fd, struct output *out);
void prompt_close(struct prompt *prompt);

/*
 * Flushes the output and waits for a line, which is valid until the next call.
 * It is UTF-8, though it may have been typed in Latin-1 or Windows-1252.
 *
 * The question is shown only when the answers come from a terminal, and no part
 * of a key's escape sequence is then left in the line.  It returns false at the
 * end of the input, or if a signal asks the program to stop.  Such a signal
 * takes effect once the terminal has been restored.
 */
bool prompt_ask(struct prompt *prompt, const char *question, struct span *line);

/* Drops the earlier answers, which the up arrow would bring back. */
void prompt_forget(struct prompt *prompt);

#endif
