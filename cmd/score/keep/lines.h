/*
 * A kept sheet is changed and compared as a list of parsed lines.  Line N of
 * the text has index N, so the line numbers in a scorecard index the list, and
 * they stay true through any number of changes.  Index 0 is above the text.
 *
 * Every `char *` text in this folder is a growing array with a NUL at its end,
 * and arrfree() frees it.
 */
#ifndef SCORE_KEEP_LINES_H
#define SCORE_KEEP_LINES_H

#include "score/sheet_line.h"
#include "text/array.h"

/* These are the arguments that print a span through "%.*s". */
#define SPAN_ARGS(span) (int)span_size(span), (span).at

/* Adds to a text, which may start as NULL. */
void string_add(char **text, const char *format, ...) PRINTF_LIKE(2, 3);
char *string_of(struct span text);

struct line {
	struct span text;
	struct sheet_line parsed; /* An adjustment has its name here too. */
	int game, round;          /* These say where the line stands. */
	bool numbered;            /* A round line of its game is above it. */
	char *replacement, *below;
	bool paired; /* A comparison has found it in the other text. */
};

/* The list points into the text, in which every line must end in a newline. */
struct line *lines_parse(const char *text);

static inline long
lines_last(const struct line *lines)
{
	return (long)arrlen(lines) - 1;
}

/* Adds a line below this one, and below any that were added before. */
void line_add_below(struct line *line, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* Each of these keeps the line's comment. */
void line_replace(struct line *line, const char *format, ...) PRINTF_LIKE(2, 3);
void line_remove(struct line *line);

/* Frees the list, and returns its text with the changes made. */
char *lines_finish(struct line *lines);

/* Each list has a line such as "round 2, Bob: K 7" for each item, or is NULL.
 */
struct differences {
	char *gone, *changed;
};

/*
 * Lists what `before` has and `after` lacks or has changed.  Comments do not
 * count.  A change back to what one of the `earlier` texts had counts as gone.
 */
struct differences lines_compare(const char *before, const char *after,
    char *const *earlier, long earlier_count);

#endif
