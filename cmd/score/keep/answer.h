/*
 * An answer holds one entry, as in "K 7" or "Bob K 7", or several, as in
 * "out 45 30" or "Ann out, Bob 45, Cy 30".  Whatever reads as one entry is one.
 */
#ifndef SCORE_KEEP_ANSWER_H
#define SCORE_KEEP_ANSWER_H

#include "scores/scorecard.h"

struct answer {
	int count;
	struct answer_part {
		int seat; /* NOBODY for a lone entry without a name */
		struct span entry;
	} parts[PLAYERS_MAX];
};

/*
 * Finds the entries for a round, and leaves them to be read.  Several without
 * names go to the seats that need one or, for a fix, to all that play.
 */
bool answer_read(const struct scorecard *scores, int round, bool is_fix,
    struct span text, struct answer *answer, struct why *why);

/* Returns the kind of an entry, or ENTRY_NONE if it cannot be read. */
enum entry_kind answer_kind(const struct scorecard *scores, struct span entry);

enum { ROUND_UNSAID = -1 };

/* Takes "3" or "round 3" off the words, unless a name starts that way. */
int answer_take_round(const struct scorecard *scores, struct span *words);

/*
 * Any part of a name will do if only one player has it.  A better match hides
 * all the worse ones.
 */
enum name_match {
	MATCH_NONE,
	MATCH_INSIDE, /* "ndma" */
	MATCH_START,  /* "Gran" or "Jo" */
	MATCH_WHOLE   /* "Grandma Jo" */
};

/* Returns the one seat that matches best, and at least so well, or NOBODY. */
int names_find(
    const struct scorecard *scores, struct span part, enum name_match least);

/*
 * Takes a player's name off the text, with any colon, and returns the seat or
 * NOBODY.  Without a colon, a word such as K is never part of a longer name.
 */
int names_take(
    const struct scorecard *scores, struct span *text, enum name_match least);

/* Says whether the text starts with a part that several names have. */
bool names_are_confused(const struct scorecard *scores, struct span text);

/* Explains why the text starts with no player's name, and returns false. */
bool names_refuse(
    const struct scorecard *scores, struct span text, struct why *why);

#endif
