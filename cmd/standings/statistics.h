/* The statistics of a match: a win rate's interval, and Elo ratings. */
#ifndef STANDINGS_STATISTICS_H
#define STANDINGS_STATISTICS_H

#include <stdbool.h>
#include <stddef.h>

/* One name's games and wins, on one deal or on all. */
struct win_count {
	double games, wins;
};

/* The sums over all deals that an interval needs.  They start at zero. */
struct win_sample {
	struct win_count total;
	double games_squared, wins_squared, wins_by_games;
};

struct interval {
	double rate, low, high;
};

/*
 * Adds one game, with its share of a win.  `before` counts the earlier games on
 * the same deal.
 */
void sample_add(struct win_sample *sample, struct win_count before, double win);

/*
 * Returns the 95% Wilson interval, allowing for games that share their deals.
 * The sample must have at least one game.
 */
struct interval sample_interval(const struct win_sample *sample);

/* How often each of two players was placed above the other, or level. */
struct meeting {
	size_t player[2];
	double above[2], ties;
};

/*
 * Fits the Bradley-Terry model, and shifts the ratings so that their mean is 0.
 * Each player is given one tie with the same imaginary player, which keeps
 * every rating finite.  If the fit does not converge, it returns false and
 * gives the best ratings that it found.
 */
bool elo_fit(const struct meeting *meetings, size_t meeting_count,
    double *ratings, size_t count);

/* Returns the expected score, from 0 to 1, for a lead in Elo points. */
double elo_score(double lead);

/* Returns the lead for an expected score.  It is infinite for 0 and 1. */
double elo_lead(double score);

#endif
