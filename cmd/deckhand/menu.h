/* The menu offers the saved games, and sets up a new one. */
#ifndef DECKHAND_MENU_H
#define DECKHAND_MENU_H

#include "cli/party_options.h"
#include "table/saved.h"

/* Checks that the game can be dealt and finished. */
bool plan_check(const struct plan *plan, struct why *why);

enum menu_choice { MENU_QUIT, MENU_NEW, MENU_CONTINUE };

/*
 * Runs the menu, which starts with the `complaint` unless that is empty.  It
 * changes the plan, or gives the path of a game to continue.
 */
enum menu_choice menu_run(
    struct party_options *options, char path[PATH_MAX], const char *complaint);

#endif
