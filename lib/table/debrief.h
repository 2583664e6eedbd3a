/*
 * The debrief says what each choice of a game cost.  Judging is slow, so a
 * front end does it a choice at a time while the game goes on.
 *
 * `choices` is an array from text/array.h, in the order of play.  In a set of
 * `seats`, bit N stands for seat N.
 */
#ifndef TABLE_DEBRIEF_H
#define TABLE_DEBRIEF_H

#include "search/luck.h"
#include "table/table.h"

enum { NO_CHOICE = -1, EVERY_ROUND = 0, COSTLIEST_MAX = 3 };

struct past_choice {
	struct table_mark mark; /* The choice was made here. */
	struct kept_move made;
	int told; /* The game had had this many events. */

	/* This has its own copy of the memory, until the choice is judged. */
	struct bot adviser;
	bool judged;
	struct verdict verdict;
};

/* Gives the latest choice of those seats that is not judged, or NO_CHOICE. */
int debrief_unjudged(const struct past_choice *choices, unsigned seats);

/* This reads nothing but the choice, so a thread may judge a copy of one. */
struct verdict debrief_judge(const struct past_choice *choice);

/* Gives a choice its verdict. */
void debrief_settle(struct past_choice *choice, const struct verdict *verdict);

/*
 * Lists the costliest choices of those seats in a round, the worst first, and
 * returns how many it listed.  A cost that may be noise is left out.
 */
int debrief_costliest(const struct past_choice *choices, unsigned seats,
    int round, int list[COSTLIEST_MAX]);

/* Splits each result of a finished game, once every choice is judged. */
void debrief_split(const struct past_choice *choices, const struct play *play,
    struct scene *scene);

#endif
