/* What the bots of Crazy Eights know of the hidden cards, and how they play. */
#ifndef GAMES_EIGHTS_BOT_BOT_H
#define GAMES_EIGHTS_BOT_BOT_H

#include "games/eights/eights.h"
#include "search/bot.h"

#define EIGHTS set_of_rank(EIGHT)

/* What is known of one hidden card. */
struct constraint {
	cardset never; /* By the rules, it cannot be one of these. */

	/* Most players would have played one of these by now. */
	cardset unlikely;
};

/* The hidden cards of one hand, with the one held longest first. */
struct constraints {
	int count;
	struct constraint cards[CARDS_MAX];
};

struct eights_inference {
	struct state round; /* This is the round as the seat has seen it. */
	struct constraints seats[SEATS_MAX];
};

void eights_inference_start(
    struct eights_inference *inference, const struct state *view);
void eights_inference_observe(
    struct eights_inference *inference, const struct move *seen);

/* Starts afresh if the moves observed did not lead to this view. */
void eights_inference_confirm(
    struct eights_inference *inference, const struct state *view);

/* Deals the hidden hands of a copy of the view, within the constraints. */
void eights_sample_hands(const struct eights_inference *inference,
    struct state *world, struct rng *rng);

/*
 * Card counting knows less than the inference does, but is quick enough to keep
 * up in a playout.
 */
struct eights_counts {
	struct hand unplayed; /* These cards are not in the pile. */
	int piled; /* So many cards of the pile have been taken out of those. */
	int suit;  /* This suit is in force. */

	/* Each seat may have so many cards of each suit. */
	uint8_t may_have[SEATS_MAX][SUITS];
};

void eights_counts_start(struct eights_counts *counts,
    const struct eights_inference *inference, const struct state *view);
void eights_counts_observe(
    struct eights_counts *counts, const struct move *made);

/* Brings `unplayed` up to date with the state's pile. */
void eights_counts_read_pile(
    struct eights_counts *counts, const struct state *state);

/*
 * Gives each listed move a value, where more is better.  It looks at no cards
 * in the state but the mover's own and the pile.
 */
void eights_evaluate(struct eights_counts *counts, const struct state *state,
    const struct moves *legal, double *values);

struct eights_memory {
	struct eights_inference inference;
	struct eights_counts counts, playout_counts;
};

extern const struct search_model eights_model;

/* This plays as a sensible beginner does. */
extern const struct strategy eights_easy;

#endif
