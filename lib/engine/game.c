#include "engine/game.h"

#include "cards/read.h"

int
game_decks(const struct game *game, const struct rules *rules, int seats)
{
	int decks = game->decks + (seats >= game->extra_deck_seats);

	if (rules->decks != BY_PLAYERS)
		return rules->decks;
	while (rules->players_per_deck > 0 && decks < DECKS_MAX &&
	    decks * rules->players_per_deck < seats)
		decks++;
	return decks;
}

bool
game_check_deal(const struct game *game, const struct rules *rules, int seats,
    int cards, struct why *why)
{
	struct pack pack = game_pack(game, rules, seats);

	return seats * cards + 1 <= pack_size(pack) ||
	    why_bad(why,
		"too few cards: %d hands of %d and one to start the pile make "
		"%d, and decks=%d gives %d",
		seats, cards, seats * cards + 1, pack.decks, pack_size(pack));
}

bool
game_check_seats(const struct game *game, const struct rules *rules, int seats,
    int only, struct why *why)
{
	int rounds = game->rounds_differ ? rules->scoring.rounds : 1;

	if (seats < 2 || seats > game->seats_max)
		return why_bad(why, "%s takes 2 to %d players, not %d",
		    game->title, game->seats_max, seats);
	for (int round = 1; round <= rounds; round++)
		if ((only == 0 || only == round || rounds == 1) &&
		    !game_check_deal(game, rules, seats,
			game->hand_size(rules, seats, round), why)) {
			if (rounds > 1)
				why_append(why, " (in round %d)", round);
			return false;
		}
	return true;
}

bool
game_check_table(const struct game *game, const struct rules *rules, int seats,
    int only, struct why *why)
{
	int last = only != 0 ? only : rules->scoring.rounds;

	if (!game_check_seats(game, rules, seats, only, why))
		return false;
	for (int round = only != 0 ? only : 1;
	     game->check_table != NULL && round <= last; round++)
		if (!game->check_table(rules, seats, round, why))
			return false;
	return true;
}

bool
game_check_round(const struct game *game, const struct rules *rules, int round,
    struct why *why)
{
	return (round >= 1 && round <= rules->scoring.rounds) ||
	    why_bad(why, "there is no round %d: this game of %s has %d", round,
		game->title, rules->scoring.rounds);
}

void
game_clear(const struct game *game, struct state *state, int seats, int decks,
    int round)
{
	state_clear(state, seats, decks, round);
	state->own_size = game->state_size;
	game->clear(state);
}

bool
game_check(const struct game *game, const struct state *state,
    struct move *move, struct why *why)
{
	if (state->outcome == OUTCOME_OUT)
		return why_refuse(why, "round-over",
		    "the round is over: seat %d went out", state->turn + 1);
	if (state->outcome == OUTCOME_BLOCKED)
		return why_refuse(
		    why, "round-over", "the round is over: it ended blocked");
	if (move->seat >= state->seats)
		return why_refuse(why, "no-seat",
		    "there is no seat %d at a table of %d", move->seat + 1,
		    state->seats);
	if (move->seat != state->turn && !(move->kind & MOVE_ANSWERS))
		return why_refuse(why, "not-your-turn",
		    "it is seat %d's turn, not seat %d's", state->turn + 1,
		    move->seat + 1);
	return game->check(state, move, why);
}

void
game_moves(const struct game *game, const struct state *state, int seat,
    struct moves *moves)
{
	const struct steps *steps = game->steps;

	moves->count = 0;
	if (state->outcome != OUTCOME_NONE)
		return;
	if (seat == state->turn)
		steps->moves(state, moves);
	else if (steps->is_offered != NULL && steps->is_offered(state, seat))
		steps_list_answers(steps, seat, moves);
}

void
game_score(const struct game *game, const struct rules *rules, int seats,
    int out, int *points)
{
	if (!rules->scoring.by_points)
		memset(points, 0, (size_t)seats * sizeof(points[0]));
	else if (game->score != NULL)
		game->score(rules, seats, out, points);
}

void
game_points(
    const struct game *game, const struct state *state, int points[SEATS_MAX])
{
	const struct rules *rules = &state->rules;

	for (int seat = 0; rules->scoring.by_points && seat < state->seats;
	     seat++)
		points[seat] =
		    hand_points(&state->hands[seat].known, rules->points);
	game_score(game, rules, state->seats, state_out(state), points);
}

const struct verb *
game_verb(const struct game *game, struct span word)
{
	for (const struct verb *verb = game->notation->verbs;
	     verb->word != NULL; verb++)
		if (span_is(word, verb->word))
			return verb;
	return NULL;
}

bool
game_read_move(const struct game *game, const struct state *state, int seat,
    struct span text, struct move *move, struct move_room *room,
    struct why *why)
{
	struct span word = span_word(&text);
	const struct verb *verb = game_verb(game, word);

	if (verb != NULL) {
		*move = move_of(verb->kind, seat, NO_CARD);
		return game->notation->read_move(
			   state, text, move, room, why) &&
		    ((move->card != JOKER_CARD && move->drawn != JOKER_CARD) ||
			state->rules.jokers > 0 ||
			pack_refuse_copies(state_pack(state), JOKER_CARD, why));
	}
	why_set(why, NULL, "'%s' is not a move of %s, which has",
	    quote(word).text, game->title);
	for (verb = game->notation->verbs; verb->word != NULL; verb++)
		why_append(why, "%s %s",
		    verb == game->notation->verbs ? "" :
			verb[1].word == NULL      ? " and" :
						    ",",
		    verb->word);
	return false;
}

bool
move_read_cards(
    const char *word, struct span words, struct move *move, struct why *why)
{
	bool takes = move->kind & MOVE_TAKES, draws = move->kind & MOVE_DRAWS;
	struct card_list list;

	if (span_empty(words) || span_empty(span_trim(words)))
		return true;
	list.count = 1;
	if ((takes || draws) && !cards_read(words, 0, &list, why))
		return false;
	if (list.count > takes + draws)
		return why_bad(why, "'%s' is too much after %s",
		    quote(span_trim(words)).text, word);
	if (takes && list.count > 0)
		move->card = list.cards[0];
	if (draws && list.count > takes)
		move->drawn = list.cards[takes];
	return true;
}
