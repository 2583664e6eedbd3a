/*
 * Each edit changes a typed sheet, and leaves the rest of its text as it was.
 * It takes the text and the scorecard of its last game, and returns a draft of
 * the new text.
 */
#ifndef SCORE_KEEP_EDIT_H
#define SCORE_KEEP_EDIT_H

#include "score/keep/lines.h"
#include "scores/scorecard.h"

/* Adds a game, with its title, rules, players and first round. */
char *edit_add_game(const char *text, const struct scorecard *game);

/* Gives the game this title, and the kind and rules of `other` if it is set. */
char *edit_set_heading(const char *text, const struct scorecard *scores,
    const char *title, const struct scorecard *other);

/* Replaces the players of a game that has no entries. */
char *edit_set_players(const char *text, const struct scorecard *scores,
    const struct scorecard *others);

struct arrival {
	struct name name;
	int seat;           /* This is NOBODY, unless the player had left. */
	const char *missed; /* This is the entry for each round missed. */
	int64_t adjustment; /* This goes in the last of those rounds. */
};

char *edit_join(const char *text, const struct scorecard *scores,
    const struct arrival *arrival);

/* Changes a name in every game. */
char *edit_rename(
    const char *text, const struct name *old, const struct name *new);

/*
 * Writes an entry for each seat in the round with that index, which may be new.
 * NULL leaves a seat alone, and an empty text removes its entry.  Unless it
 * `replaces` them, the entries that are there already stay.
 */
char *edit_set_entries(const char *text, const struct scorecard *scores,
    int round, char *const entries[], bool replaces);

/*
 * Adds an adjustment to the round with that index, which may be new.  If it
 * `replaces` the seat's others there, 0 points leave none.
 */
char *edit_adjust(const char *text, const struct scorecard *scores, int round,
    int seat, int points, bool replaces);

char *edit_add_end(const char *text);

/* Replaces a line, but keeps its comment.  Empty words remove the line. */
char *edit_set_line(const char *text, long number, struct span words);

#endif
