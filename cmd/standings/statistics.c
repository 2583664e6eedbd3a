#include "standings/statistics.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "text/array.h"

/* 95% of a normal distribution lies within this many deviations. */
static const double z = 1.959963984540054;

void
sample_add(struct win_sample *sample, struct win_count before, double win)
{
	struct win_count after = {before.games + 1, before.wins + win};

	sample->total.games += 1;
	sample->total.wins += win;
	sample->games_squared += before.games + after.games;
	sample->wins_squared += win * (before.wins + after.wins);
	sample->wins_by_games += before.wins + win * after.games;
}

/*
 * Returns the number of independent games that would carry as much information
 * as the sample.  It adds one imaginary deal whose games all end alike.
 * Without that, a few pairs that each split 1-1 would seem to prove that the
 * rate is exactly a half.
 */
static double
effective_games(const struct win_sample *sample, double rate)
{
	double games = sample->total.games;
	double per_deal = sample->games_squared / games;
	double of_one_game = rate * (1 - rate);
	double between_deals = sample->wins_squared -
	    2 * rate * sample->wins_by_games +
	    rate * rate * sample->games_squared;

	if (per_deal == 1 || of_one_game == 0)
		return games / per_deal;
	return games * (games + per_deal) /
	    (fmax(between_deals, 0) / of_one_game + per_deal * per_deal);
}

struct interval
sample_interval(const struct win_sample *sample)
{
	double rate = sample->total.wins / sample->total.games;
	double n = effective_games(sample, rate);
	double middle = (n * rate + z * z / 2) / (n + z * z);
	double reach =
	    z * sqrt(n * rate * (1 - rate) + z * z / 4) / (n + z * z);

	return (struct interval){rate, rate > 0 ? fmax(middle - reach, 0) : 0,
	    rate < 1 ? fmin(middle + reach, 1) : 1};
}

/*
 * The Elo fit is Newton's method on the log-likelihood, which is concave.  Each
 * step is solved by conjugate gradients, so time and memory follow the number
 * of meetings.  Methods that move one player at a time need millions of sweeps
 * on a long ladder.  Ratings are in natural log odds here, and the imaginary
 * player is rated 0.
 */

/* The fit gives up after this many steps, or visits to meetings and players. */
enum { STEPS_MAX = 300 };
#define WORK_MAX UINT64_C(5000000000)

/* The fit has converged when no rating would move by more than this. */
static const double tolerance = 1e-6;

/*
 * With less curvature than this, a rating is lost in rounding error.  That
 * takes a gap of thousands of Elo to all of a player's opponents.
 */
static const double curvature_min = 1e-10;

struct elo_player {
	double rating, step;
	double gradient, curvature;          /* of the log-likelihood */
	double residual, direction, product; /* for conjugate gradients */
};

struct elo_problem {
	const struct meeting *meetings;
	double *curvatures; /* one for each meeting */
	size_t meeting_count;
	struct elo_player *players, *end;
	uint64_t work;
};

static double
logistic(double lead)
{
	return 1 / (1 + exp(-lead));
}

static void
count_pass(struct elo_problem *fit)
{
	fit->work += fit->meeting_count + 3 * (size_t)(fit->end - fit->players);
}

/* Finds the derivatives at the point that lies `share` of the step ahead. */
static void
differentiate(struct elo_problem *fit, double share)
{
	for (struct elo_player *p = fit->players; p < fit->end; p++) {
		double lead = p->rating + share * p->step;
		double win = logistic(lead), loss = logistic(-lead);

		p->gradient = (loss - win) / 2;
		p->curvature = win * loss + curvature_min;
	}
	for (size_t i = 0; i < fit->meeting_count; i++) {
		const struct meeting *m = &fit->meetings[i];
		struct elo_player *a = &fit->players[m->player[0]];
		struct elo_player *b = &fit->players[m->player[1]];
		double lead =
		    a->rating - b->rating + share * (a->step - b->step);
		double win = logistic(lead), loss = logistic(-lead);
		double surplus = (m->above[0] + m->ties / 2) * loss -
		    (m->above[1] + m->ties / 2) * win;

		a->gradient += surplus;
		b->gradient -= surplus;
		fit->curvatures[i] =
		    (m->above[0] + m->above[1] + m->ties) * win * loss;
		a->curvature += fit->curvatures[i];
		b->curvature += fit->curvatures[i];
	}
	count_pass(fit);
}

/*
 * Multiplies the direction by the negated Hessian.  Returns the curvature along
 * the direction.
 */
static double
multiply(struct elo_problem *fit)
{
	double along = 0;

	for (struct elo_player *p = fit->players; p < fit->end; p++)
		p->product = p->curvature * p->direction;
	for (size_t i = 0; i < fit->meeting_count; i++) {
		struct elo_player *a =
		    &fit->players[fit->meetings[i].player[0]];
		struct elo_player *b =
		    &fit->players[fit->meetings[i].player[1]];

		a->product -= fit->curvatures[i] * b->direction;
		b->product -= fit->curvatures[i] * a->direction;
	}
	for (struct elo_player *p = fit->players; p < fit->end; p++)
		along += p->direction * p->product;
	count_pass(fit);
	return along;
}

/* Finds Newton's step.  Each player's curvature is the preconditioner. */
static void
solve_step(struct elo_problem *fit)
{
	double error = 0;

	for (struct elo_player *p = fit->players; p < fit->end; p++) {
		p->step = 0;
		p->residual = p->gradient;
		p->direction = p->residual / p->curvature;
		error += p->residual * p->direction;
	}
	const double enough = error * 1e-6;

	while (error > enough && fit->work < WORK_MAX) {
		double length = error / multiply(fit), before = error;

		if (!isfinite(length) || length <= 0)
			return;
		error = 0;
		for (struct elo_player *p = fit->players; p < fit->end; p++) {
			p->step += length * p->direction;
			p->residual -= length * p->product;
			error += p->residual * p->residual / p->curvature;
		}
		for (struct elo_player *p = fit->players; p < fit->end; p++)
			p->direction = p->residual / p->curvature +
			    error / before * p->direction;
	}
}

static double
slope_along_step(const struct elo_problem *fit)
{
	double slope = 0;

	for (const struct elo_player *p = fit->players; p < fit->end; p++)
		slope += p->gradient * p->step;
	return slope;
}

/*
 * Returns the share of the step to try first.  A meeting whose lead overshoots
 * by much has almost no curvature left, and would spoil the next step.
 */
static double
cautious_share(const struct elo_problem *fit)
{
	double swing = 0;

	for (size_t i = 0; i < fit->meeting_count; i++) {
		const size_t *player = fit->meetings[i].player;

		swing = fmax(swing,
		    fabs(fit->players[player[0]].step -
			fit->players[player[1]].step));
	}
	return swing > 1 ? (1 + log(swing)) / swing : 1;
}

/*
 * Takes the step, halved until it is sure to raise the likelihood: either it
 * ends uphill, or it is too short for the curvature to change much.  Returns
 * the largest move in the whole step.
 */
static double
take_step(struct elo_problem *fit)
{
	double largest = 0, share = cautious_share(fit);

	for (struct elo_player *p = fit->players; p < fit->end; p++)
		largest = fmax(largest, fabs(p->step));
	differentiate(fit, share);
	while (share * largest > 0.5 && slope_along_step(fit) < 0) {
		share /= 2;
		differentiate(fit, share);
	}
	for (struct elo_player *p = fit->players; p < fit->end; p++)
		p->rating += share * p->step;
	return largest;
}

/* Returns whether the ratings converged. */
static bool
maximize(struct elo_problem *fit)
{
	int steps = 0;

	differentiate(fit, 0);
	do {
		solve_step(fit);
		if (++steps > STEPS_MAX || fit->work >= WORK_MAX)
			return false;
	} while (take_step(fit) > tolerance);
	for (struct elo_player *p = fit->players; p < fit->end; p++)
		if (p->curvature < 2 * curvature_min)
			return false;
	return true;
}

bool
elo_fit(const struct meeting *meetings, size_t meeting_count, double *ratings,
    size_t count)
{
	struct elo_problem fit = {.meetings = meetings,
	    .curvatures = array_resize(NULL, meeting_count * sizeof(double)),
	    .meeting_count = meeting_count,
	    .players = array_resize(NULL, count * sizeof(*fit.players))};
	double mean = 0;

	memset(fit.players, 0, count * sizeof(*fit.players));
	fit.end = fit.players + count;
	bool converged = maximize(&fit);

	for (size_t i = 0; i < count; i++)
		mean += fit.players[i].rating / (double)count;
	for (size_t i = 0; i < count; i++)
		ratings[i] = (fit.players[i].rating - mean) * 400 / M_LN10;
	free(fit.curvatures);
	free(fit.players);
	return converged;
}

double
elo_score(double lead)
{
	return 1 / (1 + pow(10, -lead / 400));
}

double
elo_lead(double score)
{
	return 400 * (log10(score) - log10(1 - score));
}
