/* This is the keeper's state, and what the files of this folder share. */
#ifndef SCORE_KEEP_KEEPER_H
#define SCORE_KEEP_KEEPER_H

#include "cli/cli.h"
#include "score/keep/edit.h"
#include "score/keep/sheet.h"
#include "term/display.h"
#include "term/prompt.h"

struct keeper {
	struct cli *cli;
	const char *path;
	enum date_order dates;
	struct kept_sheet sheet;
	struct prompt prompt;
	struct display display;

	int announced; /* This is the number of the round last announced. */
	/* The last round is counted, but its other seats are still asked. */
	bool round_still_open;
	bool runs_together; /* Some cards have been typed as in KK7. */
	bool told_of_spaces;
	bool done;
	bool stopped; /* A script made a mistake. */

	struct span reply; /* This is the line last read. */
	/* That line answered no side question, and is to be taken afresh. */
	bool reply_is_answer;
};

/* Returns true once the game takes no more entries. */
static inline bool
keeper_is_over(const struct keeper *keeper)
{
	return keeper->sheet.scores.finished &&
	    !scorecard_is_endless(&keeper->sheet.scores);
}

/* Finds the round and seat of the next entry.  Returns false if none is due. */
static inline bool
keeper_next_seat(const struct keeper *keeper, int *round, int *seat)
{
	*round = keeper->sheet.scores.counted - keeper->round_still_open;
	*seat = scorecard_missing_seat(&keeper->sheet.scores, *round);
	return !keeper_is_over(keeper) && *seat != NOBODY;
}

/* dialogue.c asks the questions, and wraps what is said to the screen. */

/* Reads the `reply`.  At the end of the answers, the keeper is done. */
bool ask(struct keeper *keeper, const char *question);

void say(struct keeper *keeper, const char *format, ...) PRINTF_LIKE(2, 3);

/* Says each line of the text, which may be NULL, after the prefix. */
void say_each(struct keeper *keeper, const char *prefix, const char *text);

/* Says what `words` writes about the current game. */
void say_words(struct keeper *keeper,
    void (*words)(struct output *, const struct scorecard *));

/* Shows the rounds and the leader, and the standings when a game is over. */
void say_scores(struct keeper *keeper);

/* These speak in red at a terminal, and on standard error to a script. */
void notify(struct keeper *keeper, const char *format, ...) PRINTF_LIKE(2, 3);
void notify_each(struct keeper *keeper, const char *prefix, const char *text);

/*
 * Explains what was wrong with an answer, and returns false.  A script stops
 * there, because its next line would go to the wrong question.
 */
bool refuse(struct keeper *keeper, const char *format, ...) PRINTF_LIKE(2, 3);

/* Saves a draft as sheet_change() does, or refuses it. */
bool commit(struct keeper *keeper, char *draft, const char *what);

/* Returns false if the answer is no command. */
bool commands_run(struct keeper *keeper, struct span answer);

/* Adds entries for the players named, or else for those who are due. */
void entries_add(struct keeper *keeper, struct span text);

/* Replaces entries.  The words are an answer, perhaps after a round. */
void entries_fix(struct keeper *keeper, struct span words);

/* Adds the adjustment in words such as "Bob -50" or "3 Bob -50". */
void adjust_add(struct keeper *keeper, struct span words);

/*
 * Takes the words after `fix`, such as "3 adjust Bob -20", and replaces the
 * player's adjustments in that round.  It returns false, and does nothing, if
 * the words are about an entry.
 */
bool adjust_fix(struct keeper *keeper, struct span words);

/*
 * Starts `next` with the game and rules that the options give.  Whatever they
 * leave out is taken from the sheet, unless --rules gave them all.
 */
bool games_prepare(
    const struct keeper *keeper, struct scorecard *next, struct why *why);

/*
 * Fails if the options contradict a game that is in progress.  A game with no
 * round yet is given their rules instead.
 */
bool games_check_options(struct keeper *keeper);

/* Starts a game for these names, or reseats a game that has no entries. */
void games_set_players(struct keeper *keeper, struct span list);
void games_set_title(struct keeper *keeper, struct span title);
void games_end(struct keeper *keeper, struct span unused);
void games_start_next(struct keeper *keeper, struct span unused);

/* Adds the names in a list to a game. */
bool players_read(struct span list, struct scorecard *game, struct why *why);
void players_announce(struct keeper *keeper);

/* Seats a late arrival, or one who left.  The words are as in "Cy 40". */
void players_join(struct keeper *keeper, struct span words);

/* Changes a name all through the sheet.  The words are as in "Bob Rob". */
void players_rename(struct keeper *keeper, struct span words);

/*
 * Looks at the file, now that an answer has come.  Returns false if the answer
 * is not to be taken: it came before the news of a loss or a typo, or it has
 * been used to deal with one.
 */
bool outside_check(struct keeper *keeper, struct span answer);

/* Looks for the last time, and fails if the file lacks what was entered. */
bool outside_check_last(struct keeper *keeper);

#endif
