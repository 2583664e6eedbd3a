/* A trial reads the facts of one game in one meaning, for meaning.c. */
#ifndef SCORE_READ_TRIAL_H
#define SCORE_READ_TRIAL_H

#include "score/read/spreadsheet.h"

/* A night may well have this many wins. */
enum { TALLY_LIKELY = 12 };

/* The caller sets the first four fields, and the rest to zeros. */
struct trial {
	const struct layout *layout;
	const struct game_facts *game;
	enum cell_meaning meaning;
	bool stated; /* The user gave the meaning. */

	/* These say how well it fits. */
	bool fits, finished, has_totals, has_cards;
	bool zero_marks; /* Among running totals, a 0 marks going out. */
	bool tallied;    /* A row holds several wins. */
	int blocked;
	int standstills; /* blocked rounds in which a number stays as it was */
	int rises;       /* steps from one running total to the next */
	long blocked_line;
	const struct cell *lone_card;

	/* These say what it gives: a leader, or else the reason that it fails.
	 */
	int counted;
	bool leads[PLAYERS_MAX];
	int64_t results[PLAYERS_MAX];
	struct why outcome;
	long line;

	/* The rest is private. */
	struct builder *builder;
	long parting_line; /* For all that totals show, a game starts here. */
	int totals_rows;   /* So many rows of totals have agreed. */
	int played;        /* The facts from this one on have no scores. */
	int blank_outs;    /* rounds in which a blank marks going out */
	bool has_outs;     /* Some cell says that its player is out. */
	bool final; /* This is the real reading, in the chosen meaning. */
	bool warned_of_total;
	struct seat_facts {
		int first, last; /* the facts that have a cell for the seat */
		int64_t skipped; /* points for the rounds that it missed */
		bool late;       /* It has empty cells in those rounds. */
	} seats[PLAYERS_MAX];
};

const struct cell *trial_cell(const struct trial *t, int row, int seat);

/* The builder must have the game's rules, and no players yet. */
bool trial_read(struct trial *t, struct builder *builder);

/* Runs the trial on a builder of its own, by the scorecard's game and rules. */
bool trial_fits(struct trial *t, const struct scorecard *scores);

/* The game's one row has its final totals. */
bool trial_read_whole_game(struct trial *t, struct builder *builder);

#endif
