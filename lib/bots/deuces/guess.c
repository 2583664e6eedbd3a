/*
 * A hand dealt at random would be far worse than one that a player has been
 * building, and would make every threat look distant.  So a guessed hand draws
 * as often as the real one did, and gives back what it needs least.
 */
#include "bots/deuces/guess.h"

#include "bots/deuces/layoff.h"
#include "bots/deuces/merit.h"
#include "bots/sets.h"
#include "games/deuces/deuces.h"
#include "games/deuces/search.h"

/* It draws this many at a time, and no more in all, to save time. */
enum { DRAWS_AT_ONCE = 3, DRAWS_MAX = 18 };

/* The cards that have no place yet. */
struct pool {
	int count;
	card cards[CARDS_MAX];
	struct dice *dice;
};

/* Each of the sets that a card is in halves its chance. */
static card
pool_pick(struct pool *pool, const cardset *doubtful, int sets)
{
	int at = 0;
	card c;

	for (int try = 0; try < 16; try++) {
		uint64_t coins = dice_roll(pool->dice), against = 0;

		at = dice_below(pool->dice, pool->count);
		for (int i = 0; i < sets; i++)
			against |= (doubtful[i] >> pool->cards[at] & 1) << i;
		if ((coins & against) == 0)
			break;
	}
	c = pool->cards[at];
	pool->cards[at] = pool->cards[--pool->count];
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

/* The seat that has the nth hidden card; the last seat if there are too few. */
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
reveal_known(const struct notes *notes, struct state *world, struct dice *dice)
{
	struct hand unseen = state_unseen(world), held = notes->held;
	card cards[CARDS_MAX];
	int hidden = 0;

	for (int seat = 0; seat < world->seats; seat++) {
		struct holding *holding = &world->hands[seat];

		for (int i = 0; i < DECKS_MAX; i++)
			hand_remove_set(&held, holding->known.layer[i]);
		for (int i = hand_list(&notes->seats[seat].shown, cards);
		     i-- > 0;)
			reveal(holding, &unseen, cards[i]);
		hidden += holding->hidden;
	}
	for (int i = hand_list(&held, cards); i-- > 0 && hidden > 0;)
		reveal(
		    &world->hands[owner_of(world, dice_below(dice, hidden--))],
		    &unseen, cards[i]);
	return unseen;
}

/* A player who is down keeps no card that fits, and seldom a costly one. */
static void
guess_leftovers(struct state *world, int seat, struct pool *pool)
{
	cardset fits = layoff_fits(world), costly = 0;

	for (int rank = 0; rank < RANKS; rank++)
		if (world->rules.points[rank] > world->rules.points[THREE])
			costly |= set_of_rank(rank);
	cardset doubtful[] = {costly, fits, fits, fits, fits};

	while (world->hands[seat].hidden > 0)
		holding_reveal(&world->hands[seat],
		    pool_pick(pool, doubtful, LENGTH(doubtful)));
}

enum { DOUBTS = 4 };

/* Cards like those that it let go, and unlike those that it took. */
static void
find_doubts(cardset doubtful[DOUBTS], const struct seat_notes *seat,
    const struct contract *contract)
{
	cardset shown = seat->shown.layer[0] & ~DEUCES, liked = DEUCES,
		disliked = 0;

	for (int i = 0; i < contract->melds; i++)
		if (contract->least[i] == TRIP_MIN) {
			liked |= set_rank_mates(shown);
			disliked |= set_rank_mates(seat->spurned);
		} else
			liked |= set_near(shown, 2);
	doubtful[0] = doubtful[1] = shown == 0 ? 0 : ~liked;
	doubtful[2] = disliked & ~liked;
	doubtful[3] = seat->spurned & ~liked;
}

/* Returns to the pool the guessed cards that the hand has least use for. */
static void
give_back(struct hand *hand, card *guessed, int count, int back,
    const struct aim *aim, struct pool *pool)
{
	struct outlook outlook;
	card c;

	outlook_find(&outlook, hand, aim);
	FOR_EACH_CARD (c, DEUCES)
		outlook.loss[c] = 1;
	while (back-- > 0) {
		int least = 0;

		for (int i = 1; i < count; i++)
			if (outlook.loss[guessed[i]] <
			    outlook.loss[guessed[least]])
				least = i;
		hand_remove(hand, guessed[least]);
		pool->cards[pool->count++] = guessed[least];
		guessed[least] = guessed[--count];
	}
}

static const double g_draws = 1;

static void
guess_hand(
    const struct notes *notes, struct state *world, int seat, struct pool *pool)
{
	struct holding *holding = &world->hands[seat];
	struct aim aim = deuces_aim(notes, world, seat, &holding->known);
	int draws = (int)(notes->seats[seat].draws * g_draws),
	    hidden = holding->hidden, count = 0;
	cardset doubtful[DOUBTS];
	card guessed[CARDS_MAX];

	aim.cards += hidden;
	aim.hurried = true;
	draws = draws < DRAWS_MAX ? draws : DRAWS_MAX;
	find_doubts(doubtful, &notes->seats[seat], aim.contract);
	do {
		int more = draws < DRAWS_AT_ONCE ? draws : DRAWS_AT_ONCE;
		struct hand before = holding->known;
		struct pool saved = *pool;
		bool first = count == 0;

		for (; count < hidden + more && pool->count > 0; count++)
			hand_add(&holding->known,
			    guessed[count] = pool_pick(pool, doubtful, DOUBTS));
		if (count > hidden)
			give_back(&holding->known, guessed, count,
			    count - hidden, &aim, pool);
		count = hidden;
		/* A hand that had the contract would have gone down. */
		if (!first &&
		    contract_lack(&holding->known, &world->rules, world->round,
			false) == 0) {
			holding->known = before;
			*pool = saved;
			break;
		}
		draws -= more;
	} while (draws > 0);
	holding->hidden = 0;
}

void
guess_hands(const struct notes *notes, struct state *world, struct dice *dice)
{
	struct hand unseen = reveal_known(notes, world, dice);
	int first = dice_below(dice, world->seats);
	struct pool pool = {.dice = dice};

	pool.count = hand_list(&unseen, pool.cards);
	for (int i = 0; i < world->seats; i++) {
		int seat = (first + i) % world->seats;

		if (world->hands[seat].hidden == 0)
			continue;
		if (deuces_is_down(world, seat))
			guess_leftovers(world, seat, &pool);
		else
			guess_hand(notes, world, seat, &pool);
	}
}
