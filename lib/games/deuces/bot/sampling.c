/*
 * A hand dealt at random would be far worse than one that a player has been
 * building, and would make every threat look distant.  So a sampled hand draws
 * more cards, and gives back those that it needs least.  With three cards for
 * every two turns, it comes out about as near to the contract as real hands
 * are.
 */
#include "games/deuces/bot/potential.h"

#include "melds/search.h"

/* To save time, a hand draws several cards at once, and only so many in all. */
enum { DRAWS_AT_ONCE = 6, DRAWS_MAX = 18 };

/*
 * A hand that has the contract is sampled again with fewer draws, up to this
 * many times.
 */
enum { ATTEMPTS = 6 };

/* The cards that have no place yet. */
struct undealt {
	int count;
	card cards[CARDS_MAX];
	struct rng *rng;
};

enum { HALVINGS = 3 };

/* A card's chance is halved for each of the `halved` sets that it is in. */
struct sampling_bias {
	cardset halved[HALVINGS];
	cardset barred; /* These are dealt only if nothing else turns up. */

	/* These are dealt at their true odds, whatever the rest says. */
	cardset fair;
};

/* A card is drawn at most this often before any is accepted. */
enum { TRIES = 32 };

static int
find_accepted(struct undealt *undealt, const struct sampling_bias *bias)
{
	int at = 0;

	for (int try = 0; try < TRIES; try++) {
		uint64_t coins = rng_next(undealt->rng);
		cardset refused = bias->barred | bias->fair;

		for (int i = 0; i < HALVINGS; i++)
			refused |= coins >> i & 1 ? bias->halved[i] : 0;
		at = rng_below(undealt->rng, undealt->count);
		if (!set_has(refused, undealt->cards[at]))
			break;
	}
	return at;
}

/* Takes a card by rejection sampling.  There must be one left. */
static card
take_biased(struct undealt *undealt, const struct sampling_bias *bias)
{
	int at = bias->fair != 0 ? rng_below(undealt->rng, undealt->count) : 0;
	card c;

	if (!set_has(bias->fair, undealt->cards[at]))
		at = find_accepted(undealt, bias);
	c = undealt->cards[at];
	undealt->cards[at] = undealt->cards[--undealt->count];
	return c;
}

static void
reveal(struct holding *holding, struct hand *unseen, card c)
{
	if (holding->hidden > 0 && hand_has(unseen, c)) {
		hand_remove(unseen, c);
		holding_reveal(holding, c);
	}
}

/*
 * Gives the seat that has the nth hidden card, or the last seat if there are
 * too few.
 */
static int
owner_of(const struct state *world, int n)
{
	int seat = 0;

	while (seat < world->seats - 1 && (n -= world->hands[seat].hidden) >= 0)
		seat++;
	return seat;
}

/* Places what is sure to be in the hands, and returns the rest. */
static struct hand
reveal_known(const struct deuces_inference *inference, struct state *world,
    struct rng *rng)
{
	struct hand unseen = state_unseen(world), held = inference->held;
	card cards[CARDS_MAX];
	int hidden = 0;

	for (int seat = 0; seat < world->seats; seat++) {
		struct holding *holding = &world->hands[seat];

		hand_remove_all(&held, &holding->known);
		for (int i = hand_list(&inference->seats[seat].shown, cards);
		     i-- > 0;)
			reveal(holding, &unseen, cards[i]);
		hidden += holding->hidden;
	}
	for (int i = hand_list(&held, cards); i-- > 0 && hidden > 0;)
		reveal(&world->hands[owner_of(world, rng_below(rng, hidden--))],
		    &unseen, cards[i]);
	return unseen;
}

/* A player who is down keeps no card that fits, and seldom a costly one. */
static void
sample_leftovers(struct state *world, int seat, struct undealt *undealt)
{
	cardset costly = 0;

	for (int rank = 0; rank < RANKS; rank++)
		if (world->rules.points[rank] > world->rules.points[SEVEN])
			costly |= set_of_rank(rank);
	struct sampling_bias bias = {
	    {costly, costly}, .barred = layoff_fits(world)};

	while (world->hands[seat].hidden > 0)
		holding_reveal(
		    &world->hands[seat], take_biased(undealt, &bias));
}

/*
 * The bias is against cards like those that the seat declined, and against
 * cards unlike those that it took.  Every player keeps a wild card, so the play
 * says nothing for or against one.
 */
static struct sampling_bias
bias_of(const struct seat_inference *seat, const struct hand_goal *goal)
{
	cardset shown = goal_naturals(goal, seat->shown.layer[0]);
	cardset liked = goal_mates(goal, shown);
	cardset disliked =
	    goal->shape.trips > 0 ? set_rank_mates(seat->declined) : 0;

	return (struct sampling_bias){
	    {shown == 0 ? 0 : ~liked, disliked & ~liked, seat->declined},
	    .fair = goal->rules->wilds};
}

/* A hand that is being sampled. */
struct sampled_hand {
	struct hand hand;

	/* So many of its cards are sampled, and the rest are known. */
	int count;
	card cards[CARDS_MAX];
	struct sampling_bias bias;
	struct hand_goal goal;
};

static void
draw(struct sampled_hand *sampled, struct undealt *undealt, int count)
{
	for (; count > 0 && undealt->count > 0; count--) {
		card c = take_biased(undealt, &sampled->bias);

		sampled->cards[sampled->count++] = c;
		hand_add(&sampled->hand, c);
	}
}

static void
give_back(struct sampled_hand *sampled, struct undealt *undealt, int at)
{
	card c = sampled->cards[at];

	hand_remove(&sampled->hand, c);
	sampled->cards[at] = sampled->cards[--sampled->count];
	undealt->cards[undealt->count++] = c;
}

/* Draws more cards, and gives back as many of the least useful sampled ones. */
static void
improve(struct sampled_hand *sampled, struct undealt *undealt, int draws)
{
	int count = sampled->count;
	struct hand_potential potential;
	card c;

	draw(sampled, undealt, draws);
	potential_find(&potential, &sampled->hand, &sampled->goal);
	FOR_EACH_CARD (c, sampled->goal.rules->wilds)
		potential.loss[c] = 1;
	while (sampled->count > count) {
		int least = 0;

		for (int i = 1; i < sampled->count; i++)
			if (potential.loss[sampled->cards[i]] <
			    potential.loss[sampled->cards[least]])
				least = i;
		give_back(sampled, undealt, least);
	}
}

/* A hand with the contract would have gone down, so it is sampled afresh. */
static void
sample_hand(const struct deuces_inference *inference, struct state *world,
    int seat, struct undealt *undealt)
{
	struct holding *holding = &world->hands[seat];
	int draws = inference->seats[seat].turns * 3 / 2;
	struct sampled_hand sampled = {.hand = holding->known};

	decision_goal(&sampled.goal, inference, world, seat);
	sampled.goal.fast = true;
	draws = draws < DRAWS_MAX ? draws : DRAWS_MAX;
	sampled.bias = bias_of(&inference->seats[seat], &sampled.goal);
	for (int attempt = 0; attempt < ATTEMPTS;
	     attempt++, draws -= draws / 4) {
		while (sampled.count > 0)
			give_back(&sampled, undealt, 0);
		draw(&sampled, undealt, holding->hidden);
		for (int left = draws; left > 0; left -= DRAWS_AT_ONCE)
			improve(&sampled, undealt,
			    left < DRAWS_AT_ONCE ? left : DRAWS_AT_ONCE);
		if (contract_lack(&sampled.hand, sampled.goal.rules,
			sampled.goal.contract, false) > 0)
			break;
	}
	*holding = (struct holding){sampled.hand, 0};
}

void
deuces_sample_hands(const struct deuces_inference *inference,
    struct state *world, struct rng *rng)
{
	struct hand unseen = reveal_known(inference, world, rng);
	int first = rng_below(rng, world->seats);
	struct undealt undealt = {.rng = rng};

	undealt.count = hand_list(&unseen, undealt.cards);
	for (int i = 0; i < world->seats; i++) {
		int seat = (first + i) % world->seats;

		if (world->hands[seat].hidden == 0)
			continue;
		if (deuces_is_down(world, seat))
			sample_leftovers(world, seat, &undealt);
		else
			sample_hand(inference, world, seat, &undealt);
	}
}
