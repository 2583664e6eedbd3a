/* Any input that can be scored is read through this one call. */
#ifndef SCORE_READ_READ_H
#define SCORE_READ_READ_H

#include "score/read/source.h"

/*
 * Detects what kind of input the source is, and reads it to the end. It prints
 * nothing: the listener gets each hand, game and warning.
 */
bool read_scores(struct source *source);

/* Tells whether a name needs an apostrophe before it to be read back. */
bool cell_needs_guard(struct span name);

#endif
