#include "engine/play.h"

#include "cards/shuffle.h"

void
play_open(struct play *play, const struct game *game, const struct rules *rules,
    int seats)
{
	play->game = game;
	play->seed = 0;
	play->seeded = play->only = false;
	play->cards = 0;
	play->state.rules = *rules;
	game_clear(
	    game, &play->state, seats, game_decks(game, rules, seats), 0);
	/* A record gives the number of decks, and not how it was arrived at. */
	if (rules->players_per_deck > 0 && play->state.decks != game->decks)
		play->state.rules.decks = play->state.decks;
	play->state.rules.players_per_deck = 0;
	play_restart(play, 1);
}

void
play_restart(struct play *play, uint64_t number)
{
	play->number = number;
	play->finished = play->shuffled = false;
	play->offered = NOBODY;
	play->moves = 0;
	memset(play->points, 0, sizeof(play->points));
	memset(play->totals, 0, sizeof(play->totals));
}

static void
shuffle_stock(struct play *play)
{
	struct state *state = &play->state;

	play->seeded = true;
	state->loose = false;
	shuffle(state->stock.cards, state->stock.known,
	    (struct shuffle_key){play->seed, play->number,
		(uint32_t)state->round, (uint32_t)state->shuffles});
}

void
play_deal(struct play *play, int round)
{
	const struct game *game = play->game;
	struct state *state = &play->state;
	struct stack *stock = &state->stock;
	int cards = play->cards != 0 ?
	    play->cards :
	    game->hand_size(&state->rules, state->seats, round);

	game_clear(game, state, state->seats, state->decks, round);
	state->pile.hidden = stock->hidden = 0;
	stock->known = pack_list(state_pack(state), stock->cards);
	shuffle_stock(play);
	for (int seat = 0; seat < state->seats; seat++) {
		stock->known -= cards;
		state->hands[seat] = (struct holding){
		    hand_of(stock->cards + stock->known, cards), 0};
	}
	state->turn = game_first_seat(round, state->seats);
	state->phase = game->first_phase;
	game->turn_up(state);
	play->offered = NOBODY;
}

void
play_reshuffle(struct play *play)
{
	state_refill(&play->state);
	shuffle_stock(play);
	play->new_stock = play->state.stock;
	play->shuffled = true;
}

int
play_choices(const struct game *game, const struct state *before,
    const struct move *made, struct move choices[SEATS_MAX])
{
	const struct steps *steps = game->steps;
	struct moves legal;
	int count = 1;

	choices[0] = *made;
	if (!(made->kind & (MOVE_OFFERS | MOVE_ANSWERS)))
		return count;
	for (int seat = state_next_seat(before, before->turn);
	     seat != made->seat; seat = state_next_seat(before, seat))
		if (steps->is_offered(before, seat))
			choices[count++] =
			    move_of(steps->answers[0], seat, NO_CARD);
	if (made->kind & MOVE_ANSWERS) {
		steps->moves(before, &legal);
		choices[0] = *moves_offering(&legal);
		choices[count++] = *made;
	}
	return count;
}

void
play_score(struct play *play)
{
	game_points(play->game, &play->state, play->points);
	play_add_points(play);
}

void
play_add_points(struct play *play)
{
	const struct state *state = &play->state;

	play->finished =
	    totals_add(play->totals, state->seats, &state->rules.scoring,
		state->round, state_out(state), play->points) ||
	    play->only;
}

bool
play_next_round(struct play *play)
{
	if (!play->finished)
		play_deal(play, play->state.round + 1);
	return !play->finished;
}
