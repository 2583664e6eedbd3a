#include "engine/totals.h"

#include <stdio.h>

bool
totals_add(struct total *totals, int seats, const struct scoring *scoring,
    int round, int out, const int *points)
{
	bool last = round >= scoring->rounds;

	for (int seat = 0; seat < seats; seat++) {
		totals[seat].points += points[seat];
		totals[seat].wins += seat == out;
		last |= scoring->target != NO_TARGET &&
		    totals[seat].points >= scoring->target;
	}
	return last;
}

static bool
is_ahead(
    const struct total *a, const struct total *b, const struct scoring *scoring)
{
	if ((a->fault == FAULT_NONE) != (b->fault == FAULT_NONE))
		return a->fault == FAULT_NONE;
	if (!scoring->by_points)
		return a->wins > b->wins;
	return scoring->highest_wins ? a->points > b->points :
				       a->points < b->points;
}

bool
totals_all_faulted(const struct total *totals, int seats)
{
	for (int seat = 0; seat < seats; seat++)
		if (totals[seat].fault == FAULT_NONE)
			return false;
	return true;
}

int
totals_place(const struct total *totals, int seats,
    const struct scoring *scoring, int seat)
{
	int place = 1;

	if (totals_all_faulted(totals, seats))
		return seats;
	for (int other = 0; other < seats; other++)
		place += is_ahead(&totals[other], &totals[seat], scoring);
	return place;
}

struct quoted
scoring_length(const struct scoring *scoring)
{
	struct quoted length;

	if (scoring->target != NO_TARGET)
		snprintf(length.text, sizeof(length.text), "to %d points",
		    scoring->target);
	else
		snprintf(length.text, sizeof(length.text), "of %d round%s",
		    scoring->rounds, scoring->rounds == 1 ? "" : "s");
	return length;
}

const char *
fault_word(enum fault fault)
{
	static const char words[FAULTS][8] = {
	    "", "timeout", "crash", "illegal"};

	return words[fault];
}

bool
fault_read(struct span word, enum fault *fault)
{
	for (*fault = FAULT_TIMEOUT; *fault < FAULTS; (*fault)++)
		if (span_is(word, fault_word(*fault)))
			return true;
	return false;
}
