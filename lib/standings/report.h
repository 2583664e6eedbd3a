/* Ranked standings as text.  `sprt` is NULL where there is no test. */
#ifndef STANDINGS_REPORT_H
#define STANDINGS_REPORT_H

#include "standings/sprt.h"
#include "standings/tally.h"
#include "text/output.h"

void report_table(
    struct output *out, const struct tally *tally, const struct sprt *sprt);
void report_json(
    struct output *out, const struct tally *tally, const struct sprt *sprt);

/* The rows alone, since a verdict would not fit the columns. */
void report_tsv(struct output *out, const struct tally *tally);

struct verdict_words {
	char text[2 * NAME_SIZE_MAX + 200];
};

struct verdict_words report_verdict(const struct sprt *sprt);

#endif
