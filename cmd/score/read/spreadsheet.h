/*
 * A spreadsheet is read in three steps, and this header is private to them.
 *
 * 1. Cells.  cells.c turns text into a grid.
 * 2. Layout.  block.c turns each block of the grid so that the names go across
 *    the top, survey.c learns what its columns are, and layout.c turns its rows
 *    into the facts of its games.  summary.c finds the rows that sum up others.
 * 3. Meaning.  trial.c holds one meaning of the cells against the game, and
 *    meaning.c chooses among them.
 */
#ifndef SCORE_READ_SPREADSHEET_H
#define SCORE_READ_SPREADSHEET_H

#include "score/read/builder.h"
#include "text/array.h"

enum { NOWHERE = -1, SIDE_MAX = 1000 };

/* A heading may say what its row or column holds. */
enum cell_label {
	LABEL_NONE,
	LABEL_GAME,
	LABEL_DATE,
	LABEL_ROUND,
	LABEL_PLAYER,
	LABEL_POINTS,
	LABEL_TOTAL,
	LABEL_ADJUST,
	LABEL_BONUS,
	LABEL_NOTES,
	LABEL_ASIDE /* It is a word for notes that could be a name too. */
};

/* A cell may be several things, to judge by its text. */
struct cell {
	struct span text;
	long line;
	enum cell_label label;
	enum entry_kind word; /* the kind of a word such as out, X or skip */
	int number, round;
	bool filled, name, date, dash;
	bool guarded;   /* An apostrophe before it makes it a name. */
	bool whole;     /* It is that `number`, which may be negative. */
	bool unit;      /* The number has a unit, as in 45 pts. */
	bool serial;    /* It has that `round` in it, as "Week 3" does. */
	bool numbered;  /* The same, and it could only label a round. */
	bool contract;  /* It labels a round as "2 runs" does. */
	bool entry;     /* It looks like an entry, even a mistyped one. */
	bool cards;     /* It is an entry that lists cards, and is no number. */
	bool after_gap; /* An empty row stands above its own. */
};

static inline bool
cell_is_zero(const struct cell *cell)
{
	return cell->whole && cell->number == 0;
}

static inline bool
cell_is_out(const struct cell *cell)
{
	return cell->word == ENTRY_OUT || cell_is_zero(cell);
}

/* A grid starts as all zeros, and is empty wherever nothing has been put. */
struct cells {
	struct cell **row;
	int rows, columns;
	size_t size;
	const char *failure; /* Nothing more is put once a limit is passed. */
	bool spaced; /* Only spaces part the cells, so none can be empty. */
};

void cells_put(struct cells *grid, int row, int column, struct cell cell);
const struct cell *cells_at(const struct cells *grid, int row, int column);
void cells_free(struct cells *grid);

/* Returns the number of cells up to the last one that was put in the row. */
int cells_width(const struct cells *grid, int row);

/* Returns the first cell of the row that is filled. */
const struct cell *cells_first(const struct cells *grid, int row);

/* Returns the first column that has this label in the row, or NOWHERE. */
int cells_find(const struct cells *grid, int row, enum cell_label label);

/*
 * Reads all of the source, without its empty rows and comments.  The cells
 * point into `store`, which the caller opens and closes.
 */
bool cells_read(
    struct cells *grid, struct output *store, struct source *source);

struct cell cell_read(struct span text, long line);

/* Returns the name in a heading, which may be "Ann's points". */
struct span cell_name(const struct cell *cell);
bool cell_same_name(struct span a, struct span b);

/* Returns the text before any time of day, and gives the hour or -1. */
struct span cell_day(const struct cell *cell, int *hour);

/* Tells whether the line holds only separators or rules, or is a comment. */
bool row_is_empty(struct span line);

/* These look at a line before the separator is known, and take any of them. */
#define ROW_SEPARATORS "\t;,|"
struct span row_take_cell(struct span *line);
int row_count_cells(struct span line);

enum shape {
	SHAPE_NONE,
	SHAPE_ACROSS, /* The names go across the top. */
	SHAPE_DOWN,   /* The names go down the side, under the rounds. */
	SHAPE_BARE,   /* The same, with no row of rounds. */
	SHAPE_LONG    /* There is a row for each player and round. */
};

/* The caller sets the sheet and the source, and the rest to zeros. */
struct block {
	const struct cells *sheet;
	struct source *source;

	struct cells grid; /* This has the headings in row 0. */
	enum shape shape;
	struct span game, date; /* A title or a column may give these. */
	int keys; /* A long block has so many columns before the players. */
	bool own; /* The headings are those of score's CSV. */
	struct span best; /* That may say which total wins. */

	/* These are rows of the sheet.  Each range stops before its end. */
	int titles, titles_end, top, headings, first, end;
};

/* Finds the next block of the sheet, and returns false if none is left. */
bool block_find(struct block *block);

/* Fills the block's grid.  It fails if the titles hold scores. */
bool block_fill(struct block *block);

/* Doubts the dates if the sheet may have each one below its game. */
bool block_check_dates(const struct cells *sheet, struct source *source);

/* Fails if any of the rows that no block has taken holds scores. */
bool block_check_rest(const struct block *block);

enum fact_kind { FACT_ROUND, FACT_TOTALS, FACT_FAULTS, FACT_END };

/* A fact is a row of the block that bears on the score. */
struct fact {
	enum fact_kind kind;
	int row;
	const struct cell *label; /* A round's label may be empty. */
	int adjustments;          /* So many rows of them follow a round. */
	bool may_part;  /* No label or key ties the round to the one before. */
	bool after_gap; /* It is set apart from that one by an empty row. */
};

struct game_facts {
	struct span date;
	struct player_column {
		int column;
		struct span name;
	} * players;
	struct fact *facts; /* The rounds are in the order of play. */
};

/* A column of totals has each round's sum, or its owner's running total. */
struct totals_column {
	int column, owner;
};

struct layout {
	const struct block *block;
	bool numbered; /* The rounds' labels have their numbers. */
	bool named;    /* The sheet says in words that its rows are rounds. */
	bool whole_games; /* Each row has the final totals of a game. */
	int lengths;      /* This column has such a game's number of rounds. */
	struct totals_column *totals;
	struct game_facts *games;
};

/* The scorecard gives the game and its rules. */
bool layout_read(struct layout *layout, const struct block *block,
    const struct scorecard *scores);
void layout_free(struct layout *layout);

/*
 * Gives the layout's games to the builder, which has started the first.  The
 * bits of `meanings` are those that have fitted the sheet's earlier games.
 */
bool meaning_read(
    const struct layout *layout, struct builder *builder, unsigned *meanings);

#endif
