/* Finds the saved games that can be continued, and those that are finished. */
#ifndef TABLE_SAVED_H
#define TABLE_SAVED_H

#include <limits.h>

#include "record/replay.h"
#include "table/lineup.h"

enum { SAVED_GAMES_MAX = 20 };

struct saved_games {
	int count;
	struct saved_game {
		char path[PATH_MAX];
		char summary[256];
	} list[SAVED_GAMES_MAX];

	/*
	 * This is empty unless a file that is newer than those cannot be played
	 * on.  It then gives the newest such file, and the cause.
	 */
	struct why damage;
	bool busy; /* A game is open in another program. */
};

/* Lists the unfinished games that no other window has, last played first. */
void saved_games_find(struct saved_games *saved);

/* Says why the list is empty. */
void saved_games_explain(const struct saved_games *saved, struct why *why);

typedef void saved_visitor(void *context, const char *path,
    const struct play *play, const struct lineup *lineup);

/*
 * Visits the finished games in the order in which they began.  If some files
 * cannot be read, `damage` says so, and otherwise it is left as it is.
 */
void saved_games_visit(saved_visitor *visit, void *context, struct why *damage);

/* Checks that a record can be played on, and gives its end and its lineup. */
bool saved_game_read(struct span record, struct play *play,
    struct lineup *lineup, struct why *why);

#endif
