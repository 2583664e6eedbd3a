/* A survey learns what each column of a block is, for layout.c. */
#ifndef SCORE_READ_SURVEY_H
#define SCORE_READ_SURVEY_H

#include "score/read/spreadsheet.h"

enum role {
	ROLE_NONE, /* It is empty or a key, or --players leaves it out. */
	ROLE_PLAYER,
	ROLE_DOUBTFUL,
	ROLE_TOTALS,
	ROLE_NOTES
};

/* These describe one column, over the rows that could be rounds. */
struct column {
	const struct cell *head;
	enum role role;
	const char *doubt; /* This says why it may be no player. */
	int filled, entries, wholes, outs, cards, dates, contracts;
	int least, most; /* of the numbers over 0 */
	int small;       /* numbers and letters that could be a card's rank */
	int odd;         /* small numbers that no cards add up to */
	int foreign;     /* odd numbers that are no card either */
	bool summed;     /* A row of totals has a number for it. */
	int64_t sum;

	/* These follow its serial numbers from one row to the next. */
	int serials, worded, named, first, last, dealt;
	int ups, downs, repeats;
	int forwards,
	    backwards; /* steps that rounds could take, in that order */
};

struct survey {
	struct layout *layout;
	const struct cells *grid;
	const struct scorecard *scores;
	struct source *source;
	const char *players; /* from --players, or NULL */
	struct column *columns;
	int *rows;                /* These could be rounds. */
	int first_name;           /* No name heads a column before this one. */
	int rounds, games, dates; /* These are keys' columns, or NOWHERE. */
	int first_keyed, last_keyed; /* These rows have keys, or are 0. */
};

/* Gives every column its role, and fails if one stays in doubt. */
bool survey_columns(struct survey *s);

/* Text in a column of notes does not label its row, unless it says Total. */
enum cell_label survey_row_label(const struct survey *s, int row);

/* Once the rounds are known, rows without a number or a score are left out. */
bool survey_could_be_round(const struct survey *s, int row, bool final);

void survey_note_skipped(
    const struct survey *s, bool is_row, const struct cell *cell);

/* Finds the first and last rows that have keys, once the columns are known. */
void summary_find_keys(struct survey *s);

/* Tells whether the row adds up all the other rounds, as a sum does. */
bool summary_sums_all(const struct survey *s, int row);

/* Returns how many games just above the row add up to it, or 0 if none do. */
int summary_games_summed(const struct survey *s, int row);

/* Says whether a row of scores sums up other games, once those above are read.
 */
enum summary { SUMMARY_NONE, SUMMARY_TOTALS, SUMMARY_DOUBT };
enum summary summary_judge(const struct survey *s, int row, bool after_totals);

#endif
