/* The screens that a person moves among, each of which takes its own keys. */
#ifndef DECKHAND_SCREENS_H
#define DECKHAND_SCREENS_H

#include "cli/party_options.h"
#include "deckhand/draw/board.h"
#include "deckhand/input/key.h"
#include "table/party.h"
#include "table/saved.h"

/* menu.c offers the saved games, and sets up a new one. */

/* Checks that the game can be dealt and finished. */
bool plan_check(const struct plan *plan, struct why *why);

enum menu_choice { MENU_NONE, MENU_QUIT, MENU_NEW, MENU_CONTINUE, MENU_REPORT };

/*
 * Runs the menu, which starts with the `complaint` unless that is empty.  It
 * changes the plan, or gives the path of a game to continue or report on.  The
 * `last` choice says where its cursor starts.
 */
enum menu_choice menu_run(struct party_options *options, enum menu_choice last,
    char path[PATH_MAX], const char *complaint);

/*
 * archive.c is the History page.  It starts on the game at `path`, and gives
 * that of the game to report on.  The `why` is empty, or has a complaint.
 */
enum menu_choice archive_run(char path[PATH_MAX], int pace, struct why *why);

/* loop.c runs a party at the terminal: turns, pauses and rounds' ends. */

enum exit_reason {
	EXIT_NONE,
	EXIT_QUIT,
	EXIT_MENU,
	EXIT_AGAIN,
	EXIT_BROKEN /* The game cannot go on, and the `why` says why. */
};

/* Plays until the person leaves.  A bot's move takes `pace` milliseconds. */
enum exit_reason loop_play(struct party *party, int pace, struct why *why);

/* pages.c has the pages that can be called up over the table. */

/* Scrolls the page, and returns false if the key does not do that. */
bool page_scroll(struct page *page, struct key key);

/* Shows the page until a key is pressed.  The message may be empty. */
void page_read(struct page *page, const char *message);

/* Shows the page that the order calls for, or returns false if it has none. */
bool page_obey(enum order order, const struct board *board);

/*
 * Shows commands and asks whether to run them.  Enter alone says no, and there
 * is no yes unless the whole of the text is on the screen.
 */
bool page_allow_commands(struct span text);

/* report.c writes the score sheet, and the report on a finished game. */

/* Both take the party's scene as it is now, and write prose. */
void report_write_sheet(
    struct output *out, const struct party *party, const struct scene *scene);
void report_write(struct output *out, const struct party *party,
    const struct scene *scene, const int *costliest, int count);

/* Says what a past choice cost, and what was best. */
void report_write_verdict(
    struct output *out, const struct party *party, int choice);

/* watch.c steps through a record, with every card that it gives face up. */

/*
 * A history has every scene of one game of a file.  The caller sets the first
 * two members, and leaves the rest as zeros.
 */
struct history {
	struct span text;
	const struct setup *setup;

	int game; /* Games count from 0. */
	bool last;
	long line; /* A failure was on this line, or 0. */

	/* These arrays are from text/array.h, and have an entry for each step.
	 */
	struct scene_event *events;
	struct history_step {
		struct scene scene;
		char note[160]; /* This is prose: a comment, or a review. */
	} * steps;
};

bool history_load(struct history *history, int game, struct why *why);
void history_close(struct history *history);

/*
 * Starts with the history's game, and plays on by itself at the `pace` if
 * asked. It fails if another game of the file cannot be read.
 */
bool watch_run(struct history *history, int pace, struct why *why);

#endif
