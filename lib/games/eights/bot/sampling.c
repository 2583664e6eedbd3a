#include "games/eights/bot/sampling.h"

#include "search/sets.h"

/* An unlikely card is accepted once in this many times that it comes up. */
enum { ODDS = 16 };

/*
 * The deal is tried this often, since one hand may take the cards that a later
 * one needs.
 */
enum { ATTEMPTS = 8 };

/*
 * Gives the index of a card that meets the constraint, or of any card if none
 * does.
 */
static int
find(
    const card *cards, int count, struct constraint constraint, struct rng *rng)
{
	int at = 0;

	for (int try = 0; try < 4 * ODDS; try++) {
		at = rng_below(rng, count);
		if (!set_has(constraint.never, cards[at]) &&
		    (!set_has(constraint.unlikely, cards[at]) ||
			rng_below(rng, ODDS) == 0))
			return at;
	}
	/* Random tries are fair, but can miss a card that has few like it. */
	for (int step = 0; step < count; step++)
		if (!set_has(constraint.never, cards[at = (at + 1) % count]))
			break;
	return at;
}

/*
 * Moves such a card to the end of the list, and says whether it meets the
 * constraint.
 */
static bool
move_to_end(
    card *cards, int count, struct constraint constraint, struct rng *rng)
{
	int at = find(cards, count, constraint, rng);
	card c = cards[at];

	cards[at] = cards[count - 1];
	cards[count - 1] = c;
	return !set_has(constraint.never, c);
}

/*
 * Puts the hands at the end of the list, and says whether they meet every
 * constraint.
 */
static bool
arrange(const struct eights_inference *inference, card *cards, int count,
    struct rng *rng)
{
	bool kept = true;

	for (int seat = 0; seat < inference->round.seats; seat++)
		for (int i = 0; i < inference->seats[seat].count; i++)
			kept &= move_to_end(cards, count--,
			    inference->seats[seat].cards[i], rng);
	return kept;
}

void
eights_sample_hands(const struct eights_inference *inference,
    struct state *world, struct rng *rng)
{
	struct hand unseen = state_unseen(world);
	card cards[CARDS_MAX];
	int count = hand_list(&unseen, cards);

	for (int i = 0; i < ATTEMPTS && !arrange(inference, cards, count, rng);
	     i++)
		continue;
	for (int seat = 0; seat < world->seats; seat++)
		while (world->hands[seat].hidden > 0) {
			holding_reveal(&world->hands[seat], cards[--count]);
			/* The newest card of a hand comes last. */
			if (seat == world->turn && world->phase == EIGHTS_DRAWN)
				eights_edit(world)->drawn = cards[count];
		}
}
