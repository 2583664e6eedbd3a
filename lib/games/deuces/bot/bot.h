/*
 * What the bots of Deuces Wild share: what a seat knows, what it is playing
 * for, and how it values a move.
 */
#ifndef GAMES_DEUCES_BOT_BOT_H
#define GAMES_DEUCES_BOT_BOT_H

#include "games/deuces/deuces.h"
#include "search/bot.h"
#include "search/sets.h"

/* What anyone who has watched a round can know of its cards. */
struct seat_inference {
	/* The seat took or bought these, and still has them. */
	struct hand shown;
	cardset declined; /* It discarded these, or left them on the pile. */
	int turns;
};

struct deuces_inference {
	struct hand unseen; /* These are in the stock, or hidden in a hand. */

	/* The stock ran out without these, so they are in hands. */
	struct hand held;
	struct stack pile;
	int stock; /* This is its size, or UNCOUNTED. */
	int shuffles;
	bool bought; /* After a buy, the seat on turn can only draw. */
	struct seat_inference seats[SEATS_MAX];
};

void deuces_inference_start(
    struct deuces_inference *inference, const struct state *view);

/* This looks at no card that view_move() would hide. */
void deuces_inference_observe(
    struct deuces_inference *inference, const struct move *made);

/* Starts afresh if the moves observed did not lead to this view. */
void deuces_inference_confirm(
    struct deuces_inference *inference, const struct state *view);

/* Finds the cards that the seat may yet get. */
void deuces_live_cards(struct hand *live,
    const struct deuces_inference *inference, const struct state *state,
    int seat);

/*
 * Deals the hidden hands of a copy of the view, in keeping with the inference.
 */
void deuces_sample_hands(const struct deuces_inference *inference,
    struct state *world, struct rng *rng);

/* The measures of a contract, which are read many times for each move. */
struct contract_shape {
	int runs, trips, size;
	int least[CONTRACT_MELDS_MAX]; /* The longest run is first; trips have
					  0. */
};

struct hand_goal {
	const struct meld_rules *rules;
	const struct contract *contract;
	struct contract_shape shape;
	struct hand live; /* These cards may yet come. */
	int cards;        /* The hand has this many between turns. */
	bool fast;        /* Speed is worth a little error. */
};

/*
 * Gives how many cards the hand can meld beyond the contract.  It is negative
 * for a hand that is too small.
 */
static inline int
goal_room(const struct hand_goal *goal)
{
	return goal->cards + goal->contract->all - goal->shape.size;
}

/* Gives the cards of the set that are not wild. */
static inline cardset
goal_naturals(const struct hand_goal *goal, cardset set)
{
	return set & ~goal->rules->wilds;
}

/* Does what set_near() does, and lets an ace be low where the rules do. */
static inline cardset
goal_near(const struct hand_goal *goal, cardset set, int ranks)
{
	cardset near = set_near(set & WHOLE_DECK, ranks - 1);

	if (!goal->rules->ace_low)
		return set_near(near, 1);
	return set_near(near, 1) | (near & set_of_rank(DEUCE)) << ACE |
	    set_near((set & set_of_rank(ACE)) >> ACE, ranks - 1);
}

/* Gives the cards that could be close to one of the set in a meld. */
static inline cardset
goal_mates(const struct hand_goal *goal, cardset set)
{
	return (goal->shape.trips > 0 ? set_rank_mates(set) : 0) |
	    (goal->shape.runs > 0 ? goal_near(goal, set, 2) : 0);
}

/* This is the value of a move that needs no second thought. */
enum { SURE = 10000 };

struct deuces_decision {
	const struct deuces_inference *inference;
	const struct state *state;
	const struct hand *hand;
	int seat;
	int turns; /* The seat has had this many. */
	bool down, rival_down;
	cardset fits; /* These cards could be laid off on the table. */
	struct hand_goal goal;
};

void decision_open(struct deuces_decision *decision,
    const struct deuces_inference *inference, const struct state *state,
    int seat);

/* Finds what a seat is playing for, as far as its cards are known. */
void decision_goal(struct hand_goal *goal,
    const struct deuces_inference *inference, const struct state *state,
    int seat);

/* Gives how near the nearest rival is to going out, from 0 to 1. */
double decision_threat(const struct deuces_decision *decision);

/* Says whether a hand has more wild cards than the wilds rule lets it use. */
bool decision_has_surplus(
    const struct deuces_decision *decision, const struct hand *hand);

/*
 * At a large table, each player can end up waiting for a card that another will
 * not part with.  So in a long round, each now and then lets a random card go.
 * This says whether it is time to do so.
 */
bool decision_breaks_deadlock(const struct deuces_decision *decision);

/* Values taking or buying the top of the pile, where leaving it has 0. */
double upcard_evaluate(const struct deuces_decision *decision, bool buy);

/* Gives each of the discards a value in points. */
void discard_evaluate(const struct deuces_decision *decision,
    const struct move *discards, int count, double *values);

/* Gives the cards that a player who is down could add or swap in. */
cardset layoff_fits(const struct state *state);

/*
 * Gives each listed move a value, roughly in points.  It looks at no cards in
 * the state but the mover's own and those on the table.  With `fast` it is
 * quicker, and only which value is the greatest means anything.
 */
void deuces_evaluate(const struct deuces_inference *inference, bool fast,
    const struct state *state, const struct moves *legal, double *values);

/* Gives the index of the listed move that @easy makes. */
int easy_choose(
    const struct deuces_decision *decision, const struct moves *legal);

struct deuces_memory {
	struct deuces_inference inference, playout_inference;
};

/* Its playouts play every seat as @greedy. */
extern const struct search_model deuces_model;

#endif
