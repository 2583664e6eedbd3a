#include "standings/sprt.h"

#include <math.h>

#include "standings/ranking.h"
#include "text/array.h"

/* The first game on a deal. */
struct sprt_game {
	uint64_t key;
	bool counted;
	uint8_t seat, contest;
};

void
sprt_open(struct sprt *sprt, const struct name *name, const double elo[2])
{
	*sprt = (struct sprt){.name = *name, .elo = {elo[0], elo[1]}};
}

void
sprt_close(struct sprt *sprt)
{
	hmfree(sprt->deals);
}

/*
 * Returns how much log-likelihood the pairs lose when their distribution is
 * forced to have this mean.  The best such distribution weights each score's
 * frequency by 1 / (1 + tilt * (score - mean)), and the tilt is found by
 * bisection.  The usual normal approximation is avoided because it divides by a
 * variance, which is zero at first.
 */
static double
log_likelihood_loss(const uint64_t scores[PAIR_SCORES], double mean)
{
	double low = -1 / (1 - mean), high = 1 / mean, tilt = 0, sum = 0;
	double excess[PAIR_SCORES];

	for (int i = 0; i < PAIR_SCORES; i++)
		excess[i] = (double)i / (PAIR_SCORES - 1) - mean;
	for (int step = 0; step < 32; step++) {
		double slope = 0;

		tilt = (low + high) / 2;
		for (int i = 0; i < PAIR_SCORES; i++)
			slope += (double)scores[i] * excess[i] /
			    (1 + tilt * excess[i]);
		*(slope > 0 ? &low : &high) = tilt;
	}
	for (int i = 0; i < PAIR_SCORES; i++)
		sum += (double)scores[i] * log1p(tilt * excess[i]);
	return sum;
}

static void
count_pair(struct sprt *sprt, int half_wins)
{
	sprt->pairs++;
	sprt->scores[half_wins]++;
	sprt->llr = log_likelihood_loss(sprt->scores, elo_score(sprt->elo[0])) -
	    log_likelihood_loss(sprt->scores, elo_score(sprt->elo[1]));
	if (fabs(sprt->llr) >= SPRT_BOUND)
		sprt->verdict = sprt->llr > 0 ? VERDICT_ELO1 : VERDICT_ELO0;
}

static bool
find_seat(struct sprt *sprt, const struct result *result, uint8_t *seat,
    struct why *why)
{
	const struct name names[] = {
	    result->by_seat[0].name, result->by_seat[1].name};

	if (result->seats != 2)
		return why_bad(why,
		    "the test takes games of two players, and this has %d",
		    result->seats);
	*seat = strcmp(names[0].text, sprt->name.text) != 0;
	if (strcmp(names[*seat].text, sprt->name.text) != 0)
		return why_bad(why,
		    "the test is of %s, and this game is between %s and %s",
		    sprt->name.text, names[0].text, names[1].text);
	if (sprt->opponent.size == 0)
		sprt->opponent = names[!*seat];
	if (strcmp(names[!*seat].text, sprt->opponent.text) != 0)
		return why_bad(why,
		    "the test takes one opponent, and %s has met %s and %s",
		    sprt->name.text, sprt->opponent.text, names[!*seat].text);
	return true;
}

/* Games with no seed are numbered as they come. */
static uint64_t
key_of(const struct sprt *sprt, const struct result *result, bool neighbour)
{
	struct result deal = {.seed = result->seeded ? result->seed : 0,
	    .number = result->seeded ? result->number : sprt->unseeded};

	if (neighbour)
		deal.number = ((deal.number - 1) ^ 1) + 1;
	return deal_key(&deal, result->seeded);
}

static void
pair_games(struct sprt *sprt, struct sprt_game *first, struct sprt_game *second)
{
	first->counted = second->counted = true;
	if (first->contest == CONTEST_NONE || second->contest == CONTEST_NONE) {
		sprt->dropped++;
		return;
	}
	struct win_count opening = {1, first->contest / 2.0};

	sample_add(&sprt->sample, (struct win_count){0, 0}, opening.wins);
	sample_add(&sprt->sample, opening, second->contest / 2.0);
	count_pair(sprt, first->contest + second->contest);
}

bool
sprt_add(struct sprt *sprt, const struct result *result, struct why *why)
{
	struct sprt_game game = {0}, *first;

	if (!find_seat(sprt, result, &game.seat, why))
		return false;
	game.contest = (uint8_t)result_contest(result, game.seat, !game.seat);
	sprt->unseeded += !result->seeded;
	game.key = key_of(sprt, result, false);

	if ((first = hmgetp_null(sprt->deals, game.key)) != NULL) {
		sprt->paired = true;
		if (!first->counted)
			pair_games(sprt, first, &game);
		return true;
	}
	if (!sprt->paired || !result->seeded) {
		first = hmgetp_null(sprt->deals, key_of(sprt, result, true));
		if (first != NULL && !first->counted &&
		    first->seat != game.seat)
			pair_games(sprt, first, &game);
	}
	hmputs(sprt->deals, game);
	return true;
}

/* A clean sweep counts as half a game less, so that its lead is finite. */
struct estimate
sprt_estimate(const struct sprt *sprt)
{
	struct interval score = sample_interval(&sprt->sample);
	double least = 0.5 / sprt->sample.total.games;

	return (struct estimate){
	    elo_lead(fmin(fmax(score.rate, least), 1 - least)),
	    elo_lead(score.low), elo_lead(score.high)};
}
