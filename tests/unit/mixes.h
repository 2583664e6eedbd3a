/* Seeded random mixes of house rules, for the property tests. */
#ifndef TESTS_MIXES_H
#define TESTS_MIXES_H

#include <stdio.h>
#include <stdlib.h>

#include "check.h"
#include "games/setup.h"

struct mix {
	struct settings settings;
	struct rules rules;
	char
	    text[1024]; /* This has the rules as options, to show on failure. */
};

/* Gives the number of cases to try, which an argument raises for a long run. */
static inline int
cases(int argc, char *argv[], int usual)
{
	return argc > 1 ? (int)strtonum(argv[1], 1, INT_MAX, NULL) : usual;
}

/* Adds a rule if the game has it.  The caller then applies the settings. */
static inline void
mix_add(struct mix *mix, const struct game *game, const char *rule)
{
	static struct settings any;
	struct why why;

	CHECK_THAT(settings_read(&any, NULL, span_of(rule), true, &why), "%s",
	    why.text);
	if (!settings_read(&mix->settings, game, span_of(rule), true, &why))
		return;
	strlcat(mix->text, " --rule ", sizeof(mix->text));
	strlcat(mix->text, rule, sizeof(mix->text));
}

static inline void
mix_contract(
    struct mix *mix, const struct game *game, struct rng *rng, int round)
{
	static const char *const melds[] = {"trip", "trip", "trip", "run4",
	    "run4", "run4", "run5", "run7", "run13"};
	char rule[80];
	int count = 1 + rng_below(rng, 4);

	snprintf(
	    rule, sizeof(rule), "round-%d=%d", round, 5 + rng_below(rng, 9));
	for (int i = 0; i < count; i++) {
		strlcat(rule, i == 0 ? ":" : "+", sizeof(rule));
		strlcat(
		    rule, melds[rng_below(rng, LENGTH(melds))], sizeof(rule));
	}
	strlcat(rule, rng_below(rng, 3) == 0 ? ":suits" : "", sizeof(rule));
	strlcat(rule, rng_below(rng, 3) == 0 ? ":all" : "", sizeof(rule));
	mix_add(mix, game, rule);
}

/* Tries each rule that is not the default with a chance of one in `rarity`. */
static inline bool
mix_try(struct mix *mix, const struct game *game, struct rng *rng, int rarity)
{
	static const char *const rules[] = {"decks=1", "decks=3", "decks=4",
	    "reshuffle=no", "max-turns=25", "points-A=1", "points-2=3",
	    "points-5=0", "points-K=40", "cards=1", "cards=12", "draws=3",
	    "draws=until", "free-draw=yes", "starter=bury", "penalty=yes",
	    "target=60", "buys=0", "buys=2", "wilds=0", "wilds=2", "wilds=1",
	    "wilds=half", "ace=both", "swap=no", "swap=keep", "go-out=any",
	    "layoff=later", "rounds=2", "jokers=1", "jokers=2", "deuces=plain",
	    "points-joker=4", "title=A Game", "skip=Q", "skip=3", "reverse=A",
	    "reverse=J", "draw-two=2", "draw-two=K", "stack=yes",
	    "buy-when-down=no", "runs-touch=no", "starter=plain",
	    "reverse-skips=yes", "after-debt=play"};
	struct why why;

	*mix = (struct mix){0};
	for (int i = 0; i < LENGTH(rules); i++)
		if (rng_below(rng, rarity) == 0)
			mix_add(mix, game, rules[i]);
	/* Random players may be blocked in every round, and collect nothing. */
	if (rng_below(rng, rarity) == 0) {
		mix_add(mix, game, "collect=yes");
		mix_add(mix, game, "target=none");
	}
	for (int round = 1; round <= 7; round++)
		if (rng_below(rng, rarity) <= 1)
			mix_contract(mix, game, rng, round);
	return settings_apply(&mix->settings, game, &mix->rules, &why);
}

/* Rolls a mix that so many can play.  One in four is the default rules. */
static inline void
mix_roll(struct mix *mix, const struct game *game, int seats, struct rng *rng)
{
	int rarity = rng_below(rng, 4) == 0 ? INT_MAX : 5;
	struct why why;

	while (!mix_try(mix, game, rng, rarity) ||
	    !game_check_seats(game, &mix->rules, seats, 0, &why))
		continue;
}

#endif
