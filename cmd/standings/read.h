/* Reads the `result` lines of any text, and refuses to mix unlike games. */
#ifndef STANDINGS_READ_H
#define STANDINGS_READ_H

#include "record/heading.h"
#include "standings/ranking.h"
#include "standings/sprt.h"

enum points_sense { POINTS_UNKNOWN, POINTS_NONE, POINTS_LOW, POINTS_HIGH };

/* What is known of the games that were played.  Zeros stand for nothing yet. */
struct game_kind {
	const struct game *game;
	enum points_sense sense; /* which total of points wins */
	struct quoted length;    /* as scoring_length() says it */
};

/* The caller sets the first three fields, and the rest to zeros. */
struct result_reader {
	struct ranking *ranking;
	struct sprt *sprt;       /* This is NULL, or has no verdict yet. */
	const struct game *game; /* If not NULL, each result must be of it. */
	struct game_kind kind;   /* All the results so far agree with this. */

	/* These follow the record that the next result ends, if there is one.
	 */
	struct heading heading;
	bool in_record, dealt, only;
};

/* Adds the line's result, if it has one, to the ranking and the test. */
bool standings_read_line(
    struct result_reader *reader, struct span line, struct why *why);

/* Tells whether the line starts with `result` and the name of a game. */
bool standings_is_result(struct span line);

#endif
