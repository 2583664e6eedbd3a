/*
 * Makes the forced and random moves of Crazy Eights without listing them, under
 * the plain rules.  The conformance test holds it to what the lists would give.
 */
#include "cards/bits.h"
#include "engine/play.h"
#include "games/eights/eights.h"

/*
 * Gives each play a bit, in the order of the list.  An eight is listed once for
 * each suit, so the ranks above it move up into a suit's three spare bits.
 */
static inline cardset
spread(cardset plays)
{
	const cardset eights = set_of_rank(EIGHT),
		      lower = eights - set_of_rank(0);

	return (plays & lower) | (plays & eights) * 15 |
	    (plays & ~(lower | eights)) << (SUITS - 1);
}

/* This gives the rank of each of a suit's spread bits. */
static const uint8_t spread_ranks[SUIT_STRIDE] = {DEUCE, THREE, FOUR, FIVE, SIX,
    SEVEN, EIGHT, EIGHT, EIGHT, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE};

ALWAYS_INLINE uint64_t
play_by(int (*size)(cardset), cardset (*nth)(cardset, int), struct state *state,
    const uint64_t *seeds, unsigned choosers, struct pile_marks *marks,
    uint64_t moves)
{
	struct eights_state *own = eights_edit(state);
	const int most = eights_rules(&state->rules)->draws,
		  seats = state->seats;
	const int last_turn = state->rules.max_turns - 1;
	int seat = state->turn, turns = state->turns, suit = own->suit;
	card *stock = state->stock.cards + state->stock.known;
	card *pile = state->pile.cards + state->pile.known;
	cardset fit = eights_fitting(state), last = 0;

	for (; turns < last_turn;
	     turns++, seat = seat + 1 == seats ? 0 : seat + 1) {
		struct hand *hand = &state->hands[seat].known;
		cardset plays = fit & hand->layer[0];
		int draws = 0;

		if (plays == 0) {
			card *next = stock;

			/* A turn that would empty the stock is left undone. */
			do {
				if (next == state->stock.cards)
					goto stop;
				plays = fit & set_of(*--next);
			} while (++draws < most && plays == 0);
			while (stock > next)
				hand_add_set(hand, set_of(*--stock));
			moves += (uint64_t)draws;
			if (marks != NULL)
				marks[seat].passed |= set_of(pile[-1]);
			if (plays == 0) {
				moves++;
				continue;
			}
		} else if (((hand->layer[0] & (hand->layer[0] - 1)) |
			       hand->layer[1]) == 0) {
			last = plays;
			break;
		}
		/* After a draw, a pass comes last in the list. */
		cardset choices = spread(plays);
		int count = size(choices) + (draws > 0);

		if (choosers >> seat & (count > 1)) {
			state->phase = draws > 0 ? EIGHTS_DRAWN : EIGHTS_START;
			own->drawn = draws > 0 ? *stock : NO_CARD;
			own->draws = draws;
			break;
		}
		struct rng rng = rng_at(seeds[seat], moves++);
		cardset choice = nth(choices, rng_below(&rng, count));

		if (choice == 0)
			continue;
		int place = card_rank(set_first(choice)),
		    rank = spread_ranks[place];
		card c = (card)(set_first(choice) - place + rank);

		suit = rank == EIGHT ? place - EIGHT : card_suit(c);
		fit = eights_fitting_on(rank, suit);
		hand_remove_set(hand, set_of(c));
		*pile++ = c;
		if (marks != NULL)
			marks[seat].discarded |= set_of(c);
	}
stop:
	state->turn = seat;
	state->turns = turns;
	state->stock.known = (int)(stock - state->stock.cards);
	state->pile.known = (int)(pile - state->pile.cards);
	own->suit = suit;
	if (last == 0)
		return moves;
	struct move out = move_of(EIGHTS_PLAY, seat, set_first(last));

	eights_apply(state, &out);
	if (marks != NULL)
		marks[seat].discarded |= last;
	return moves + 1;
}

#ifdef HAS_FAST_BITS
FAST_BITS static uint64_t
play_fast(struct state *state, const struct luck *luck,
    struct pile_marks *marks, uint64_t moves)
{
	/* A match between random players gets a copy with nothing else to do.
	 */
	if (luck->choosers == 0 && marks == NULL)
		return play_by(set_size_fast, set_nth_fast, state, luck->seeds,
		    0, NULL, moves);
	return play_by(set_size_fast, set_nth_fast, state, luck->seeds,
	    luck->choosers, marks, moves);
}
#endif

/* Any move that is out of the ordinary is left to the stepper. */
uint64_t
eights_rush(struct state *state, const struct luck *luck,
    struct pile_marks *marks, uint64_t moves)
{
	const struct eights_rules *rules = eights_rules(&state->rules);

	if (rules->actions != 0 || rules->free_draw ||
	    state->phase != EIGHTS_START || eights_of(state)->passes != 0)
		return moves;
#ifdef HAS_FAST_BITS
	if (bits_are_fast())
		return play_fast(state, luck, marks, moves);
#endif
	return play_by(set_size, set_nth, state, luck->seeds, luck->choosers,
	    marks, moves);
}
