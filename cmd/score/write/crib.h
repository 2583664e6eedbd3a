/*
 * The crib has a game's rounds, points and rules in brief, by the house rules
 * of a scorecard.  The scorecard need not have players or rounds.
 */
#ifndef SCORE_WRITE_CRIB_H
#define SCORE_WRITE_CRIB_H

#include "scores/scorecard.h"
#include "term/display.h"

/* Writes the whole crib as text. */
void crib_write(struct output *out, const struct display *display,
    const struct scorecard *scores);

/*
 * Writes it as a page that fits one sheet of A4 or Letter, with a blank score
 * grid.  The grid has a column for each of the scorecard's players, if any.
 */
void crib_write_page(struct output *out, const struct scorecard *scores);

#endif
