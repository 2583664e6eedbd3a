/* The menu offers the saved games, and sets up a new one. */
#ifndef DECKHAND_MENU_H
#define DECKHAND_MENU_H

#include "table/saved.h"

/* What a new game is to be. */
struct wish {
	const struct game *game;
	struct rules rules;
	int round; /* Unless this is 0, the game is that round alone. */
	struct company company;
	bool stated; /* Options ask for a new game, which has not yet begun. */
};

/* Checks that the game can be shown, dealt and finished. */
bool wish_check(const struct wish *wish, struct why *why);

enum menu_choice { MENU_QUIT, MENU_NEW, MENU_CONTINUE };

/*
 * Runs the menu, which starts with the `complaint` unless that is empty.  It
 * changes the wish, or gives the path of a game to continue.
 */
enum menu_choice menu_run(
    struct wish *wish, char path[PATH_MAX], const char *complaint);

#endif
