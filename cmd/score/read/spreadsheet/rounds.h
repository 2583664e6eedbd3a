/* This file reads a game's table into a builder, in one of several ways. */
#ifndef SCORE_READ_SPREADSHEET_ROUNDS_H
#define SCORE_READ_SPREADSHEET_ROUNDS_H

#include "score/read/builder.h"
#include "score/read/spreadsheet/columns.h"

/* The caller sets the first nine fields, and the rest to zeros. */
struct attempt {
	const struct cells *table;
	const struct columns *columns;
	bool transposed; /* The table's columns are the sheet's rows. */
	enum cell_meaning meaning;
	bool stated;           /* The user gave the meaning. */
	bool without_doubtful; /* Doubtful columns are not players. */
	bool collected;        /* The numbers are what each winner collected. */
	bool all_played;       /* A row of zeros is a round too. */
	bool blank_is_out;     /* The only blank in a round is who went out. */

	/* These say how well the reading fits. */
	int rounds, blocked;
	int standstills;  /* blocked rounds that look like totals */
	int rises, falls; /* steps from one number in a column to the next */
	long blocked_line, unplayed_line;
	const struct cell *doubt; /* a cell that could mean something else */
	bool has_cards, has_totals;
	bool could_be_collected;

	/* The rest is private. */
	struct builder *builder;
	int column_of[PLAYERS_MAX];
	int latest[PLAYERS_MAX]; /* each seat's last number over 0 */
	int adjusted;            /* the last row of adjustments that was read */
};

/* The builder must have the game's rules, and no players yet. */
bool reading_run(struct attempt *reading, struct builder *builder);

#endif
