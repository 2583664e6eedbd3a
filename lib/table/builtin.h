/* The seats that need no other process. */
#ifndef TABLE_BUILTIN_H
#define TABLE_BUILTIN_H

#include "table/seat.h"

/*
 * Opens a seat for the bot of that name, which bot_open() looks up once the
 * game is known.  The name must outlive the seat.  Returns NULL if memory runs
 * out.
 */
struct seat *builtin_open(struct span name);

/* A bot's luck at each move comes from this, by rng_at(). */
uint64_t builtin_seed(const struct play *play, int seat);

/* Opens a seat whose moves all come from outside, or returns NULL. */
struct seat *outside_open(void);

#endif
