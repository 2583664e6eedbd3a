/* The `so-far` line: the counts that a position needs beside its cards. */
#ifndef RECORD_COUNTERS_H
#define RECORD_COUNTERS_H

#include "record/position.h"

bool counters_read(struct position *position, struct state *state,
    struct span words, struct why *why);

/* Writes the line unless all are zero.  `counted`: a counts line is written. */
void counters_write(
    struct output *out, const struct state *state, bool counted);

#endif
