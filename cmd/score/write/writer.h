/* The writer prints scores game by game, in one of several formats. */
#ifndef SCORE_WRITE_WRITER_H
#define SCORE_WRITE_WRITER_H

#include "report/json.h"
#include "scores/league.h"
#include "term/display.h"

struct writer;

/*
 * `start` is called before the first game, which is NULL if there is none, and
 * `end` after the last.  Either function may be NULL.  If the league has a
 * history, only `stats` is called, and a format without it cannot be used.
 */
struct writer_format {
	const char *name;
	bool has_standings;
	void (*start)(struct writer *writer, const struct scorecard *first);
	void (*game)(struct writer *writer, const struct scorecard *scores);
	void (*end)(struct writer *writer);
	void (*stats)(struct writer *writer);
};

extern const struct writer_format writer_terminal, writer_tsv, writer_csv,
    writer_spreadsheet, writer_json, writer_html;

/* The caller sets the first three fields, and the rest to zeros. */
struct writer {
	struct output *out;
	const struct writer_format *format;
	struct display display;

	int64_t games; /* the games so far, with the one being written */
	struct league league;
	bool has_hands;
	bool says_best; /* The CSV has a column for which total is best. */
	struct json json;

	/*
	 * A page starts with the standings, so its games wait here.  The first
	 * is not written yet, since it is numbered only if another follows.
	 */
	struct scorecard first;
	struct output later;
};

bool writer_find_format(
    struct span name, const struct writer_format **format, struct why *why);

/* A hand's points are a bare number in every format. */
bool writer_add_hand(struct writer *writer, int points, struct why *why);
bool writer_add_game(
    struct writer *writer, const struct scorecard *scores, struct why *why);

void writer_end(struct writer *writer);
void writer_free(struct writer *writer);

#endif
