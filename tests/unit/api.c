/* Checks the library through deckhand.h alone.  The argument names a check. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/deckhand.h"
#include "cards/rng.h"
#include "check.h"

enum { THREADS = 4, OBSERVATION_MAX = 4096, TEXT_MAX = 1 << 16 };

static struct deckhand_error error;

/* The call must fail with that code, and with a sentence. */
#define FAILS(call, word)                                              \
	do {                                                           \
		error.code[0] = error.message[0] = '\0';               \
		CHECK_THAT(!(call) && strcmp(error.code, word) == 0 && \
			error.message[0] != '\0',                      \
		    "%s: %s", error.code, error.message);              \
	} while (0)

static const struct deckhand_setup setups[] = {
    {.game = "eights", .seats = 3, .rules = "action-eights\ntarget=50"},
    {.rules = "liverpool\nrule rounds=2 # short", .seats = 3}};
static const char *const players[] = {"@learner", "@greedy", "@search:1"};

struct learner {
	float observation[OBSERVATION_MAX];
	bool mask[DECKHAND_ACTIONS];
	struct deckhand_status status;
	struct deckhand_score scores[DECKHAND_SEATS_MAX];
};

static struct deckhand_results
results_of(struct learner *learner)
{
	return (struct deckhand_results){learner->observation, learner->mask,
	    &learner->status, learner->scores};
}

static void
check_game_mistakes(void)
{
	deckhand_game *game = deckhand_new(&setups[0], 1, 1, NULL);
	double outcomes[DECKHAND_SEATS_MAX];

	FAILS(deckhand_new(NULL, 1, 1, &error), "bad-input");
	FAILS(deckhand_new(&(struct deckhand_setup){.seats = -1}, 1, 1, &error),
	    "bad-input");
	FAILS(deckhand_parse(NULL, 1, &error), "bad-input");
	FAILS(deckhand_parse("\xff\xfe\x01", 1, &error), "bad-input");
	FAILS(deckhand_copy(NULL, &error), "bad-input");
	FAILS(deckhand_moves(NULL, &error), "bad-input");
	FAILS(deckhand_record(NULL, &error), "bad-input");
	FAILS(deckhand_play(NULL, "draw", &error), "bad-input");
	FAILS(deckhand_play(game, NULL, &error), "bad-input");
	FAILS(deckhand_play(game, "play XX", &error), "bad-input");
	FAILS(deckhand_view(game, 0, &error), "no-seat");
	FAILS(deckhand_suggest(game, NULL, &error), "bad-input");
	FAILS(deckhand_suggest(game, "search:0", &error), "bad-input");
	FAILS(deckhand_sample(game, INT_MIN, 1, &error), "no-seat");
	FAILS(deckhand_playout(game, "easy", 1, 1, NULL, &error), "bad-input");
	FAILS(deckhand_playout(NULL, "easy", 1, 1, outcomes, &error),
	    "bad-input");
	CHECK(!deckhand_play(game, "fold", NULL));
	CHECK(deckhand_place(game, 4) == -1 && deckhand_points(NULL, 1) == -1);
	CHECK(deckhand_seat(NULL) == 0 && deckhand_seats(NULL) == 0);
	deckhand_free(game);
	deckhand_free(NULL);
}

static void
check_env_mistakes(void)
{
	const char *const odd[][3] = {{"@learner", "@clever", "@easy"},
	    {"@learner", NULL, "@easy"}, {"@learner", "true", "@easy"}};
	struct deckhand_match match = {.players = players};
	deckhand_env *env = deckhand_env_new(&setups[0], &match, NULL);
	struct learner learner;
	struct deckhand_results results = results_of(&learner);

	signal(SIGPIPE, SIG_DFL);
	FAILS(deckhand_env_new(&setups[0], NULL, &error), "bad-input");
	for (int i = 0; i < 3; i++) {
		match.players = odd[i];
		FAILS(
		    deckhand_env_new(&setups[0], &match, &error), "bad-input");
	}
	FAILS(deckhand_env_step(&env, 1, &(int64_t){0}, &results, &error),
	    "reset-needed");
	FAILS(deckhand_env_text(env, DECKHAND_VIEW, &error), "reset-needed");
	FAILS(deckhand_env_reset(&env, 1, NULL, 1, &results, &error),
	    "bad-input");
	CHECK(deckhand_env_reset(&env, 1, &(uint64_t){1}, 1, &results, NULL));
	FAILS(deckhand_env_step(&env, 1, &(int64_t){-1}, &results, &error),
	    "bad-input");
	FAILS(deckhand_env_observe(env, 4, learner.observation, &error),
	    "no-seat");
	FAILS(deckhand_env_text(env, DECKHAND_FAULTS + 1, &error), "bad-input");
	deckhand_env_free(env);
	deckhand_env_free(NULL);
}

/* Tries every call on a game, which may be any that the reader accepts. */
static void
exercise(deckhand_game *game, struct rng *rng)
{
	double outcomes[DECKHAND_SEATS_MAX];
	char move[1024];

	for (int i = 0; i < 3; i++) {
		int seat = 1 + rng_below(rng, deckhand_seats(game));
		deckhand_game *sample = deckhand_sample(game, seat, 1, NULL);
		const char *text;

		deckhand_playout(sample, "greedy", 1, 1, outcomes, NULL);
		deckhand_free(sample);
		deckhand_playout(game, "random", 1, 1, outcomes, NULL);
		deckhand_view(game, seat, NULL);
		deckhand_moves(game, NULL);
		text = deckhand_suggest(game, i ? "easy" : "search:1", NULL);
		snprintf(move, sizeof(move), "%s", text ? text : "draw");
		deckhand_play(game, move, NULL);
		CHECK(deckhand_record(game, NULL) != NULL);
	}
}

/* Drops a line, or changes a byte for another of the text's. */
static void
damage(char *text, struct rng *rng)
{
	int size = (int)strlen(text);
	char *at = text + rng_below(rng, size), *end = strchr(at, '\n');

	if (end == NULL || rng_below(rng, 4) == 0) {
		*at = text[rng_below(rng, size)];
		return;
	}
	while (at > text && at[-1] != '\n')
		at--;
	memmove(at, end + 1, strlen(end + 1) + 1);
}

static void
check_damage(int cases)
{
	static char text[TEXT_MAX];
	struct rng rng = {1};
	int accepted = 0;

	for (int i = 0; i < cases; i++) {
		deckhand_game *game =
		    deckhand_new(&setups[i % 2], (uint64_t)i, 1, NULL);

		for (int moves = rng_below(&rng, 1 << i % 9);
		     moves > 0 && deckhand_seat(game) != 0; moves--)
			CHECK(deckhand_play(game,
			    deckhand_suggest(game, "greedy", NULL), NULL));
		snprintf(text, sizeof(text), "%s",
		    i % 4 < 2 ? deckhand_record(game, NULL) :
				deckhand_view(game, 1, NULL));
		deckhand_free(game);
		for (int times = rng_below(&rng, 3); times >= 0; times--)
			damage(text, &rng);
		error.message[0] = '\0';
		game = deckhand_parse(text, 1, &error);
		CHECK(game != NULL || error.message[0] != '\0');
		if (game != NULL)
			exercise(game, &rng);
		accepted += game != NULL;
		deckhand_free(game);
	}
	CHECK(accepted > cases / 10 && accepted < cases);
}

/* Plays a game and steps an environment, and mixes all of it into the seed. */
static void *
work(void *seed)
{
	struct rng *digest = seed;
	const struct deckhand_setup *setup = &setups[digest->state % 2];
	deckhand_game *game = deckhand_new(setup, digest->state, 1, NULL);
	deckhand_env *env = deckhand_env_new(
	    setup, &(struct deckhand_match){.players = players}, NULL);
	struct learner learner;
	struct deckhand_results results = results_of(&learner);

	CHECK(deckhand_env_reset(&env, 1, &digest->state, 1, &results, NULL));
	for (int64_t i = 0; i < 2000; i++) {
		CHECK(deckhand_env_step(
		    &env, 1, &(int64_t){i % DECKHAND_ACTIONS}, &results, NULL));
		for (int j = deckhand_env_bounds(env, NULL); j-- > 0;)
			rng_mix(digest, (uint64_t)learner.observation[j]);
	}
	while (deckhand_seat(game) != 0)
		CHECK(deckhand_play(
		    game, deckhand_suggest(game, "search:3", NULL), NULL));
	for (const char *at = deckhand_record(game, NULL); *at != '\0'; at++)
		rng_mix(digest, (uint64_t)*at);
	deckhand_env_free(env);
	deckhand_free(game);
	return NULL;
}

static void
check_threads(void)
{
	struct rng together[THREADS];
	pthread_t threads[THREADS];

	for (int i = 0; i < THREADS; i++) {
		together[i].state = (uint64_t)i;
		CHECK(
		    pthread_create(&threads[i], NULL, work, &together[i]) == 0);
	}
	for (int i = 0; i < THREADS; i++)
		CHECK(pthread_join(threads[i], NULL) == 0);
	for (int i = 0; i < THREADS; i++) {
		struct rng alone = {(uint64_t)i};

		work(&alone);
		CHECK(alone.state == together[i].state);
	}
}

/*
 * A table that keeps no record takes short cuts, and rows are stored in
 * batches. Neither may change what a learner is given.
 */
static void
check_short_cuts(const struct deckhand_setup *setup, const char *const *seats)
{
	enum { TABLES = 35 };
	static float observations[TABLES * OBSERVATION_MAX];
	static bool masks[TABLES][DECKHAND_ACTIONS];
	static struct deckhand_status statuses[TABLES];
	static struct deckhand_score scores[TABLES * DECKHAND_SEATS_MAX];
	const struct deckhand_results results = {
	    observations, masks[0], statuses, scores};
	struct deckhand_match match = {.players = seats};
	deckhand_env *quick[TABLES], *slow[TABLES];
	struct learner alone = {0};
	const struct deckhand_results own = results_of(&alone);
	uint64_t seeds[TABLES];
	int64_t actions[TABLES];
	struct rng rng = {1};
	int games = 0;

	for (int i = 0; i < TABLES; i++) {
		seeds[i] = (uint64_t)i;
		match.records = false;
		quick[i] = deckhand_env_new(setup, &match, NULL);
		match.records = true;
		slow[i] = deckhand_env_new(setup, &match, NULL);
	}
	size_t length = (size_t)deckhand_env_bounds(quick[0], NULL);

	for (int step = 0; step < 300; step++) {
		CHECK(step == 0 ? deckhand_env_reset(
				      quick, TABLES, seeds, 1, &results, NULL) :
				  deckhand_env_step(
				      quick, TABLES, actions, &results, NULL));
		for (size_t i = 0; i < TABLES; i++) {
			CHECK(step == 0 ? deckhand_env_reset(&slow[i], 1,
					      &seeds[i], 1, &own, NULL) :
					  deckhand_env_step(&slow[i], 1,
					      &actions[i], &own, NULL));
			for (size_t j = 0; j < length; j++)
				CHECK(alone.observation[j] ==
				    observations[i * length + j]);
			CHECK(memcmp(alone.mask, masks[i],
				  sizeof(alone.mask)) == 0);
			CHECK(alone.status.seat == statuses[i].seat &&
			    alone.status.truncated == statuses[i].truncated &&
			    alone.status.own.outcome ==
				statuses[i].own.outcome);
			for (size_t j = 0; j < (size_t)setup->seats; j++)
				CHECK(alone.scores[j].place ==
				    scores[i * (size_t)setup->seats + j].place);
			games += alone.status.over;
			do
				actions[i] = rng_below(&rng, DECKHAND_ACTIONS);
			while (!alone.status.over && !alone.mask[actions[i]]);
		}
	}
	CHECK(games >= TABLES);
	for (int i = 0; i < TABLES; i++) {
		deckhand_env_free(quick[i]);
		deckhand_env_free(slow[i]);
	}
}

int
main(int argc, char *argv[])
{
	CHECK(argc > 1);
	if (strcmp(argv[1], "threads") == 0)
		check_threads();
	else if (strcmp(argv[1], "damage") == 0)
		check_damage(argc > 2 ? (int)strtol(argv[2], NULL, 10) : 1000);
	else if (strcmp(argv[1], "short-cuts") == 0) {
		const char *const seats[] = {"@learner", "@random", "@learner"};

		check_short_cuts(
		    &(struct deckhand_setup){.game = "eights", .seats = 2},
		    seats);
		check_short_cuts(
		    &(struct deckhand_setup){.game = "eights",
			.rules = "draws=3\ntarget=40\nmax-turns=60",
			.seats = 3},
		    seats);
	} else {
		check_game_mistakes();
		check_env_mistakes();
	}
	return 0;
}
