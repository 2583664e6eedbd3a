/* Reads the `result` lines of any text. */
#ifndef STANDINGS_READ_H
#define STANDINGS_READ_H

#include "standings/sprt.h"
#include "standings/tally.h"
#include "text/input.h"

/*
 * Adds them to the tally and the test, until the input stops or the test has a
 * verdict.  `sprt` may be NULL, and so may `game`, which they must be of.  If
 * it is false, in->line is to blame.
 */
bool standings_read(struct input *in, struct tally *tally,
    const struct game *game, struct sprt *sprt, struct why *why);

#endif
