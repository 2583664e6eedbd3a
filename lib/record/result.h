/* The `result` line says all that is needed to rank a game. */
#ifndef RECORD_RESULT_H
#define RECORD_RESULT_H

#include "engine/totals.h"
#include "games/games.h"
#include "text/input.h"
#include "text/name.h"

struct result {
	const struct game *game;
	bool seeded; /* If not, the seed and the number were dashes. */
	uint64_t seed, number;
	int seats;
	struct {
		struct name name;
		int place;
		int64_t points;
		enum fault fault;
	} by_seat[SEATS_MAX];
};

/* Reads the words after `result`. */
bool result_read(struct span words, struct result *result, struct why *why);

/*
 * Says whether the line just read may be a result line that was cut short.
 * With no record before it, nothing can confirm it, and it must not be counted.
 */
bool result_may_be_cut(const struct input *in, struct span line);

/* Reads the S and K of a `seed` or `result` line. */
bool seed_read(struct span seed_word, struct span number_word, uint64_t *seed,
    uint64_t *number, struct why *why);

#endif
