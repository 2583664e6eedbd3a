/* Writes reviewed choices in each format. */
#ifndef REVIEW_REPORT_H
#define REVIEW_REPORT_H

#include "report/grid.h"
#include "review/summary.h"

enum review_format { REVIEW_TABLE, REVIEW_TSV, REVIEW_JSON, REVIEW_RECORD };

struct review_report {
	struct output *out;
	enum review_format format;

	/* The rest is private. */
	struct summary summary;
	struct grid grid;    /* This is for TSV. */
	struct output lines; /* These have been read, and not yet written. */
	size_t written;      /* So many bytes of them have been written. */
	long line;           /* This is the number of the next one. */
};

/* Takes a report that has its first two fields, and zeros for the rest. */
void report_open(struct review_report *report);

/* Starts on a file, and gives the place for a copy of its lines, or NULL. */
struct output *report_start_file(struct review_report *report);

/* Reports a choice, in the order of the lines.  It fails without memory. */
bool report_choice(
    struct review_report *report, const struct reviewed_choice *choice);

/* Says that no more choices will come for the lines before `end`. */
void report_lines(struct review_report *report, long end);

/* Writes what needed all the choices, and frees the report. */
void report_close(struct review_report *report);

static inline bool
report_writes_early(const struct review_report *report)
{
	return report->format != REVIEW_TABLE;
}

#endif
