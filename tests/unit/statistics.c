/*
 * Simulates matches whose true win rates are known.  It checks and prints how
 * often the intervals contain the true rate, and how often the sequential test
 * is wrong.
 */
#include <math.h>
#include <stdio.h>

#include "check.h"
#include "standings/ranking.h"
#include "standings/sprt.h"

/* A match between `a` and `b`. */
struct simulated_match {
	const char *title;
	int deals, games_a_deal;
	double rate; /* at which `a` wins */
	double
	    cards; /* the share of deals that the first seat is sure to win */
	double alike; /* the share whose games all have one winner */
};

static bool
chance(struct rng *rng, double share)
{
	return (double)(rng_next(rng) >> 11) * 0x1p-53 < share;
}

static struct result
result_of(int deal, int seat_of_a, bool a_wins)
{
	struct result result = {.game = games[0],
	    .seeded = true,
	    .number = (uint64_t)deal,
	    .seats = 2};

	result.by_seat[seat_of_a].name = (struct name){1, "a"};
	result.by_seat[!seat_of_a].name = (struct name){1, "b"};
	result.by_seat[seat_of_a].place = 2 - a_wins;
	result.by_seat[!seat_of_a].place = 1 + a_wins;
	return result;
}

static void
play_deal_of(const struct simulated_match *match, int deal, struct rng *rng,
    struct result results[2])
{
	double otherwise =
	    (match->rate - match->cards / 2) / (1 - match->cards);
	bool cards = chance(rng, match->cards);
	bool alike = chance(rng, match->alike), a_wins = false;

	for (int game = 0; game < match->games_a_deal; game++) {
		int seat = (deal + game) % 2;

		if (game == 0 || !alike)
			a_wins = chance(rng, otherwise);
		results[game] =
		    result_of(deal, seat, cards ? seat == 0 : a_wins);
	}
}

static struct interval
interval_of(const struct simulated_match *match, struct rng *rng)
{
	struct result results[2];
	struct interval interval;
	struct ranking ranking;

	ranking_open(&ranking);
	for (int deal = 1; deal <= match->deals; deal++) {
		play_deal_of(match, deal, rng, results);
		for (int game = 0; game < match->games_a_deal; game++)
			ranking_add(&ranking, &results[game]);
	}
	ranking_finish(&ranking);
	interval =
	    ranking.entrants[ranking.entrants[0].name.text[0] != 'a'].interval;
	ranking_close(&ranking);
	return interval;
}

static void
check_coverage(void)
{
	enum { TRIALS = 2000 };
	static const struct simulated_match matches[] = {
	    {"single games", 200, 1, 0.55, 0, 0},
	    {"few, one-sided", 30, 1, 0.85, 0, 0},
	    {"pairs", 100, 2, 0.6, 0, 0},
	    {"pairs that the cards decide", 200, 2, 0.53, 0.7, 0},
	    {"pairs that end alike", 100, 2, 0.6, 0, 0.8},
	    {"few pairs", 20, 2, 0.6, 0.3, 0},
	};
	struct rng rng = {1};

	for (const struct simulated_match *m = matches;
	     m < matches + LENGTH(matches); m++) {
		double share = 0;

		for (int trial = 0; trial < TRIALS; trial++) {
			struct interval found = interval_of(m, &rng);

			if (found.low <= m->rate && m->rate <= found.high)
				share += 100 / (double)TRIALS;
		}
		printf("%.1f%% covered: %s\n", share, m->title);
		CHECK_THAT(share > 93 && share < 97.5, "%s", m->title);
	}
}

static enum sprt_verdict
verdict_of(
    const struct simulated_match *match, const double elo[2], struct rng *rng)
{
	struct result results[2];
	struct sprt sprt;
	struct why why;

	sprt_open(&sprt, &(struct name){1, "a"}, elo);
	for (int deal = 1; sprt.verdict == VERDICT_NONE; deal++) {
		play_deal_of(match, deal, rng, results);
		for (int game = 0; game < match->games_a_deal; game++)
			CHECK(sprt_add(&sprt, &results[game], &why));
	}
	sprt_close(&sprt);
	return sprt.verdict;
}

static void
check_error_rates(void)
{
	enum { TRIALS = 1000 };
	static const double elo[2] = {0, 40};
	struct simulated_match matches[] = {
	    {"single games", 0, 1, 0, 0, 0},
	    {"pairs that the cards decide", 0, 2, 0, 0.6, 0},
	    {"pairs that end alike", 0, 2, 0, 0, 0.5},
	};
	struct rng rng = {2};

	for (int i = 0; i < 2 * LENGTH(matches); i++) {
		struct simulated_match *m = &matches[i / 2];
		enum sprt_verdict truth = i % 2 ? VERDICT_ELO1 : VERDICT_ELO0;
		double share = 0;

		m->rate = elo_score(elo[i % 2]);
		for (int trial = 0; trial < TRIALS; trial++)
			if (verdict_of(m, elo, &rng) != truth)
				share += 100 / (double)TRIALS;
		printf("%.1f%% wrong at a lead of %g: %s\n", share, elo[i % 2],
		    m->title);
		CHECK_THAT(share > 2.5 && share < 7.5, "%s", m->title);
	}
}

/*
 * Plays one deal in several orders of four seats.  The cards may hand it to the
 * first seat, and it may suit one player in every order.  All four are equal.
 */
static void
play_orders(struct ranking *ranking, int deal, int played, double cards,
    double alike, struct rng *rng)
{
	enum { SEATS = 4 };
	bool first_wins = chance(rng, cards), suits_one = chance(rng, alike);
	int suited = rng_below(rng, SEATS);
	card order[SEATS] = {0, 1, 2, 3};

	for (int game = 0; game < played; game++) {
		struct result result = result_of(deal, 0, true);
		int winner = suits_one ? suited : rng_below(rng, SEATS);

		if (game % SEATS == 0)
			rng_shuffle(rng, order, SEATS);
		result.seats = SEATS;
		for (int seat = 0; seat < SEATS; seat++) {
			int player = order[(seat + game) % SEATS];

			result.by_seat[seat].name =
			    (struct name){1, {(char)('a' + player)}};
			result.by_seat[seat].place =
			    2 - (first_wins ? seat == 0 : player == winner);
		}
		ranking_add(ranking, &result);
	}
}

static bool
covers(const struct win_sample *sample, double rate)
{
	struct interval found = sample_interval(sample);

	return found.low <= rate && rate <= found.high;
}

static void
check_orders(int played, double cards, double alike)
{
	enum { TRIALS = 500, DEALS = 60 };
	double first_seat = cards + (1 - cards) / 4, overall = 0, by_seat = 0;
	struct rng rng = {3};

	for (int trial = 0; trial < TRIALS; trial++) {
		struct ranking ranking;

		ranking_open(&ranking);
		ranking.by_seat = true;
		for (int deal = 1; deal <= DEALS; deal++)
			play_orders(&ranking, deal, played, cards, alike, &rng);
		for (const struct entrant *e = ranking.entrants;
		     e < ranking.entrants + ranking.count; e++) {
			overall += covers(&e->sample, 0.25);
			by_seat +=
			    covers(ranking_in_seat(&ranking, e, 0), first_seat);
		}
		ranking_close(&ranking);
	}
	overall *= 100.0 / (4 * TRIALS);
	by_seat *= 100.0 / (4 * TRIALS);
	printf("%.1f%% covered, %.1f%% by seat: %d games a deal\n", overall,
	    by_seat, played);
	CHECK(overall > 93 && overall < 98.5 && by_seat > 93 && by_seat < 98.5);
}

/* The estimate's interval holds the true lead when the test does not stop. */
static void
check_estimates(void)
{
	enum { TRIALS = 500 };
	const struct simulated_match match = {"", 60, 2, 0.6, 0.3, 0.3};
	double lead = elo_lead(match.rate), share = 0;
	struct rng rng = {4};

	for (int trial = 0; trial < TRIALS; trial++) {
		struct result results[2];
		struct sprt sprt;
		struct why why;

		sprt_open(&sprt, &(struct name){1, "a"}, (double[]){0, 1});
		for (int deal = 1; deal <= match.deals; deal++) {
			play_deal_of(&match, deal, &rng, results);
			CHECK(sprt_add(&sprt, &results[0], &why) &&
			    sprt_add(&sprt, &results[1], &why));
		}
		struct estimate found = sprt_estimate(&sprt);

		CHECK(found.low < found.lead && found.lead < found.high);
		if (found.low <= lead && lead <= found.high)
			share += 100 / (double)TRIALS;
		sprt_close(&sprt);
	}
	CHECK_THAT(share > 92 && share < 98, "%.1f%% covered", share);
}

enum { FIELD_MAX = 1000 };

/* Returns the rating of the player who would score half against the field. */
static double
average_player(const double *ratings, size_t count)
{
	double low = -1e6, high = 1e6;

	while (high - low > 1e-9) {
		double middle = (low + high) / 2, surplus = 0;

		for (size_t i = 0; i < count; i++)
			surplus += elo_score(middle - ratings[i]) - 0.5;
		*(surplus < 0 ? &low : &high) = middle;
	}
	return low;
}

/*
 * Works backwards from chosen ratings to results that they fit best, which
 * needs no solver.  The meetings form a tree, in which each player meets one of
 * the `reach` before it.  Each meeting gives the later player what its branch
 * needs to make up for the branch's ties with the average player.
 */
static void
check_field(size_t count, int reach, double least, double most)
{
	static struct meeting meetings[FIELD_MAX];
	static double truth[FIELD_MAX], found[FIELD_MAX], owed[FIELD_MAX];
	struct rng rng = {count};
	double mean = 0;

	for (size_t i = 1; i < count; i++) {
		size_t parent = i - 1 - (size_t)rng_below(&rng, reach) % i;

		meetings[i] = (struct meeting){.player = {i, parent}};
		truth[i] = truth[parent] + least +
		    (most - least) * pow(rng_below(&rng, 1000) / 1e3, 3) *
			(double)i / (double)count;
		mean += truth[i] / (double)count;
	}
	double average = average_player(truth, count);

	for (size_t i = 0; i < count; i++)
		owed[i] = elo_score(truth[i] - average) - 0.5;
	for (size_t i = count - 1; i > 0; i--) {
		size_t parent = meetings[i].player[1];
		double score = elo_score(truth[i] - truth[parent]);
		double played = (1 + fabs(owed[i])) / fmin(score, 1 - score) *
		    (1 + rng_below(&rng, 100));

		meetings[i].above[0] = played * score + owed[i];
		meetings[i].above[1] = played - meetings[i].above[0];
		owed[parent] += owed[i];
	}
	CHECK(elo_fit(meetings + 1, count - 1, found, count));
	for (size_t i = 0; i < count; i++)
		CHECK_THAT(fabs(found[i] - (truth[i] - mean)) < 0.01,
		    "player %zu of %zu has %f, not %f", i, count, found[i],
		    truth[i] - mean);
}

static void
check_ratings(void)
{
	static const size_t counts[] = {2, 3, 9, 200, FIELD_MAX};

	for (int i = 0; i < LENGTH(counts); i++) {
		check_field(counts[i], 1, 30, 30);
		check_field(counts[i], 1, 150, 150);
		check_field(counts[i], 1, -20, 1500);
		check_field(counts[i], 5, 0, 800);
		check_field(counts[i], FIELD_MAX, -300, 1500);
	}
}

int
main(int argc, char *argv[])
{
	CHECK(argc == 2);
	if (strcmp(argv[1], "coverage") == 0)
		check_coverage();
	else if (strcmp(argv[1], "orders") == 0) {
		check_orders(4, 0.5, 0);
		check_orders(4, 0, 0.7);
		check_orders(24, 0.3, 0.5);
	} else if (strcmp(argv[1], "estimates") == 0)
		check_estimates();
	else if (strcmp(argv[1], "errors") == 0)
		check_error_rates();
	else if (strcmp(argv[1], "ratings") == 0)
		check_ratings();
	else
		errx(2,
		    "usage: statistics "
		    "coverage|orders|estimates|errors|ratings");
	return 0;
}
