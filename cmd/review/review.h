/* What the parts of review share. */
#ifndef REVIEW_REVIEW_H
#define REVIEW_REVIEW_H

#include "cli/query.h"
#include "record/replay.h"
#include "report/grid.h"
#include "search/luck.h"
#include "search/observers.h"

/* A lay-down is the longest move. */
struct move_text {
	char text[OUTPUT_ROOM_MAX];
};

/* A choice that a seat made in a record, and what it cost. */
struct reviewed_choice {
	const struct game *game;
	const char *file, *kind;
	uint64_t game_number; /* Games count from 1 through all the input. */
	int round, seat;
	long line;
	bool recorded; /* The line is this move, and not one that came after. */
	struct name player;
	struct scoring scoring;
	char title[TITLE_SIZE];
	struct move_text move, best;
	struct appraisal appraisal;
};

struct move_text move_text_of(const struct game *game, const struct move *move);

static inline const char *
unit_of(const struct scoring *scoring)
{
	return scoring->by_points ? "points" : "percent";
}

/* The summary is the table of each player's costs and costliest moves. */
struct summary {
	struct reviewed_player *players; /* a growing array */
};

void summary_add(struct summary *summary, const struct reviewed_choice *choice);
void summary_write(const struct summary *summary, struct output *out);
void summary_free(struct summary *summary);

/* A report writes reviewed choices in one of the formats. */
enum review_format { REVIEW_TABLE, REVIEW_TSV, REVIEW_JSON, REVIEW_RECORD };

struct review_report {
	struct output *out;
	enum review_format format;
	bool luck; /* It has each game's split, and no choices. */

	/* The rest is private. */
	struct summary summary;
	struct grid grid;    /* This is for TSV. */
	struct output lines; /* These have been read, and not yet written. */
	size_t written;      /* So many bytes of them have been written. */
	long line;           /* This is the number of the next one. */
};

/* Takes a report that has its first three fields, and zeros for the rest. */
void report_open(struct review_report *report);

/* Starts on a file, and gives the place for a copy of its lines, or NULL. */
struct output *report_start_file(struct review_report *report);

/* Reports a choice, in the order of the lines.  It fails without memory. */
bool report_choice(
    struct review_report *report, const struct reviewed_choice *choice);

/* Says that no more choices will come for the lines before `end`. */
void report_lines(struct review_report *report, long end);

/* Reports the split of a finished game, for each seat N with bit N set. */
void luck_report(struct review_report *report, const struct replay *replay,
    uint64_t game, const struct cost_sum *sums, unsigned seats);

/* Writes what needed all the choices, and frees the report. */
void report_close(struct review_report *report);

static inline bool
report_writes_early(const struct review_report *report)
{
	return report->format != REVIEW_TABLE || report->luck;
}

/* What the options ask for. */
struct review {
	struct cli cli;
	struct query query;
	struct observers observers; /* A search bot follows each seat. */
	enum review_format format;
	const char *player; /* If this is set, nobody else is reviewed. */
	int jobs;
	bool luck;
};

/* Reviews each choice in the operands' files.  It exits on any trouble. */
void review_records(struct review *review);

/*
 * Ranks the moves for the query if it was used, and otherwise in the last
 * position of each game in the operands' files.  It returns the exit status.
 */
int review_rank(struct review *review);

/* Shows the event to the bots.  It exits at a line that is bad or illegal. */
void follow_event(struct cli *cli, const struct input *in,
    struct observers *observers, const struct replay *replay, enum event event);

/*
 * Gives the seat's view, for playouts.  It returns false if too little is known
 * for them, and `why` then says what to add.
 */
bool follow_view(struct state *view, const struct game *game,
    const struct state *state, int seat, struct why *why);

#endif
