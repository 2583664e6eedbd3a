/* A source joins one input to the listener that is told what it holds. */
#ifndef SCORE_READ_READ_H
#define SCORE_READ_READ_H

#include "games/setup.h"
#include "score/entry.h"
#include "text/input.h"

/* This is one way to read a sheet that has several. */
struct choice {
	struct why result; /* what it gives, such as who leads */
	struct why option; /* the option that picks it */
};

/*
 * `hand` and `game` may stop the reading, by returning false with a reason.
 * `ask` returns the index of a choice, or -1 if nobody answers.  It may be
 * NULL, and so may `warn`.
 */
struct score_listener {
	void *context;
	bool (*hand)(void *context, int points, struct why *why);
	bool (*game)(
	    void *context, const struct scorecard *scores, struct why *why);
	void (*warn)(void *context, long line, const char *text);
	int (*ask)(void *context, long line, const char *text,
	    const struct choice *choices, int count);
};

/* The cells of a spreadsheet hold one of these. */
enum cell_meaning {
	CELLS_UNSTATED,
	CELLS_POINTS,
	CELLS_CARDS,
	CELLS_TOTALS,
	CELLS_WINS,
	CELLS_LEFT,
	CELLS_GAMES,
	CELL_MEANINGS
};

/* These are the words of --cells, in that order.  A NULL ends them. */
extern const char *const cell_meanings[];

/* This is what the user says of a spreadsheet.  Zeros say nothing. */
struct spreadsheet_options {
	const char *players; /* names with commas between them */
	enum cell_meaning cells;
};

/* These are the words of --dates, in the order of their enum. */
extern const char *const date_orders[];

/* A date in doubt gets a warning if it is shown, and a question if needed. */
struct date_options {
	enum { DATES_UNUSED, DATES_SHOWN, DATES_NEEDED } use;
	enum date_order order;
};

/* The caller sets the first five fields, and the rest to zeros. */
struct source {
	struct input *in;
	const struct setup *setup;
	const struct score_listener *listener;
	struct spreadsheet_options spreadsheet;
	struct date_options dates;

	/*
	 * These say why reading stopped, and at which line.  The reason has a
	 * code only if a record's move was illegal.
	 */
	struct why why;
	long line;

	/* The rest is private. */
	struct scorecard *held;
	unsigned ruled_out; /* Bit N is set if some date is not in order N. */
	bool warned_of_date;
};

/*
 * Detects what kind of input the source is, and reads it to the end.  It prints
 * nothing: the listener gets each hand, game and warning.
 */
bool read_scores(struct source *source);

enum source_kind {
	SOURCE_EMPTY, /* It has only comments and empty lines. */
	SOURCE_HANDS,
	SOURCE_RECORDS,
	SOURCE_TYPED,
	SOURCE_SPREADSHEET
};

/* Looks ahead, and consumes at most some empty lines and comments. */
enum source_kind detect_source_kind(struct input *in);

/* Each of these reads one kind.  Hands stand one on each line. */
bool read_hands(struct source *source);
bool read_records(struct source *source);
bool read_typed_sheet(struct source *source);

/* Tells whether a name needs an apostrophe before it to be read back. */
bool cell_needs_guard(struct span name);

/* The rest is for the readers.  This sets the reason, and yields false. */
#define source_fail(source, at, ...) \
	((source)->line = (at), why_bad(&(source)->why, __VA_ARGS__))

/* Gives the game its day, and sends it to the listener now or later. */
bool source_give_game(struct source *source, struct scorecard *scores);

/*
 * A reader of sheets ends with this.  It sends the games that waited for their
 * dates, or drops them if the reading has failed.
 */
bool source_release_games(struct source *source, bool ok);

/* Fails if the file's dates are needed, and otherwise warns and leaves them
 * out. */
bool source_doubt_dates(struct source *source, long line, const char *reason);

/* Sends the listener a warning about that line. */
void source_warn(struct source *source, long line, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Warns that the cards left in a hand count nothing in this game. */
void source_warn_unscored(struct source *source, const struct rules *rules);

/* Warns if the entry has a second reading that matters, and says if it has. */
bool source_warn_of_doubt(struct source *source, const struct rules *rules,
    const struct parsed_entry *parsed);

/*
 * The source's reason says what is in doubt.  Returns the listener's choice, or
 * adds the choices to the reason and returns -1.
 */
int source_choose(
    struct source *source, const struct choice *choices, int count);

/*
 * A reader calls this when its lines run out.  If the input ended in an error,
 * it copies the reason and returns false.
 */
bool source_check_end(struct source *source);

#endif
