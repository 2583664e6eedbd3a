#include "search/luck.h"

#include <math.h>

#include "search/playout.h"

bool
luck_can_split(const struct play *play)
{
	for (int seat = 0; seat < play->state.seats; seat++)
		if (play->totals[seat].fault != FAULT_NONE)
			return false;
	return play->finished;
}

double
luck_result(const struct play *play, int seat)
{
	const struct scoring *scoring = &play->state.rules.scoring;
	int seats = play->state.seats, winners = 0;
	int64_t lead = 0;

	for (int other = 0; other < seats; other++) {
		lead += play->totals[other].points - play->totals[seat].points;
		winners += play_place(play, other) == 1;
	}
	if (scoring->by_points)
		return (double)(scoring->highest_wins ? -lead : lead) /
		    (seats - 1);
	return (play_place(play, seat) == 1 ? (double)PAYOFF_WIN / winners :
					      0) -
	    (double)PAYOFF_WIN / seats;
}

struct luck_split
luck_split(const struct play *play, const struct cost_sum *sums, int seat)
{
	double skill = 0, variance = 0;

	for (int other = 0; other < play->state.seats; other++) {
		double share =
		    other == seat ? -1 : 1.0 / (play->state.seats - 1);

		skill += share * sums[other].cost;
		variance += share * share * sums[other].variance;
	}
	return (struct luck_split){
	    luck_result(play, seat), skill, sqrt(variance)};
}
