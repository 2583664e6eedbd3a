/* How a replay goes from game to round to play to score. */
#include "record/stages.h"

/* Begins the heading's game, which a game line has `stated` or not. */
void
replay_begin_game(struct replay *r, bool stated)
{
	struct rules defaults;

	rules_reset(&defaults, r->heading.game);
	play_open(&r->play, r->heading.game, &defaults, 2);
	r->play.seed = r->spare_seed;
	r->play.number = r->spare_number++;
	r->stage = STAGE_HEADER;
	r->seat = NOBODY;
	r->players = r->rounds = 0;
	r->new_faults = 0;
	r->named = r->has_result = false;
	r->game_stated = stated;
	r->whole = r->new_rules = true;
}

bool
replay_make_rules(struct replay *r)
{
	bool stale = r->new_rules;

	r->new_rules = false;
	return !stale ||
	    heading_rules(&r->heading, 0, &r->play.state.rules, &r->why);
}

/* Notes whether the round follows on, and forgets the one before. */
static void
count_round(struct replay *r, int round, bool only)
{
	const struct play *play = &r->play;

	if (r->rounds++ == 0)
		r->whole = round <= 1 || only;
	else if (r->stage != STAGE_SCORED || play->finished || only ||
	    round != play->state.round + 1)
		r->whole = false;
	r->play.only = only;
	r->play.finished = false;
	r->end_stated = r->points_stated = r->stock_assumed = r->again = false;
	r->shuffle_line = 0;
	r->last_mover = NOBODY;
}

/* A round of 0 is one that no line has named. */
enum event
replay_begin_round(struct replay *r, int round, bool only)
{
	struct play *play = &r->play;
	int given = r->heading.setup->round, seats = play->state.seats;

	r->round_stated = round != 0;
	if (round == 0) {
		round = given != 0 ? given : !play->game->rounds_differ;
		only = given != 0;
	}
	if (!replay_make_rules(r) ||
	    (round != 0 &&
		!game_check_round(
		    play->game, &play->state.rules, round, &r->why)))
		return EVENT_BAD;
	/* The seats may have been checked for the first round only. */
	if (r->rounds > 0 &&
	    !game_check_seats(play->game, &play->state.rules, seats,
		only ? round : 0, &r->why))
		return EVENT_BAD;
	count_round(r, round, only);
	game_clear(
	    play->game, &play->state, SEATS_MAX, play->state.decks, round);
	play->state.seats = seats;
	r->position = (struct position){0};
	r->stage = STAGE_POSITION;
	return EVENT_NONE;
}

/* The game's first position sets the seats, and so the decks. */
static bool
settle_seats(struct replay *r)
{
	struct play *play = &r->play;
	struct state *state = &play->state;
	int named =
	    r->position.seats > r->seat ? r->position.seats : r->seat + 1;

	if (r->first) {
		if (r->named)
			state->seats = r->players;
		else if (r->seats != 0 &&
		    (r->position.last_line == 0 ||
			(r->flags & REPLAY_SIZED && named <= r->seats)))
			state->seats = r->seats;
		else
			state->seats = named > 2 ? named : 2;
		/* A rule line may have come among the position's. */
		if (!replay_make_rules(r))
			return false;
		if (!game_check_seats(play->game, &state->rules, state->seats,
			play->only ? state->round : 0, &r->why) ||
		    (state->round != 0 &&
			!game_check_round(
			    play->game, &state->rules, state->round, &r->why)))
			return false;
		state->decks =
		    game_decks(play->game, &state->rules, state->seats);
		for (int seat = 0; seat < state->seats && !r->named; seat++)
			r->names[seat] = name_of_seat(seat);
	}
	return named <= state->seats ||
	    why_bad(&r->why, "there is no seat %d at a table of %d", named,
		state->seats);
}

/* A game may start from any position, but its later rounds start as dealt. */
static bool
check_as_dealt(const struct play *play, struct why *why)
{
	const struct state *state = &play->state;
	int cards =
	    play->game->hand_size(&state->rules, state->seats, state->round);
	int first = game_first_seat(state->round, state->seats);
	bool dealt = state->turn == first &&
	    state->phase == play->game->first_phase && state->pile.known == 1 &&
	    hand_empty(&state->laid);

	for (int seat = 0; seat < state->seats; seat++)
		dealt &= holding_size(&state->hands[seat]) == cards;
	return dealt ||
	    why_refuse(why, "wrong-deal",
		"round %d starts with %d cards in each hand, one on the pile, "
		"and seat %d to open",
		state->round, cards, first + 1);
}

/* Names what a strict reading misses at the start of a round, or is NULL. */
static const char *
opening_lacks(const struct replay *r)
{
	const struct play *play = &r->play;
	const struct rules *rules = &play->state.rules;

	if (r->first && !r->game_stated)
		return "the game line";
	if (r->first && rules->decks == BY_PLAYERS &&
	    play->state.decks != play->game->decks)
		return "the rule line for the extra deck";
	if (!r->round_stated && game_numbers_rounds(play->game, rules))
		return "the round line";
	if (r->first && !r->whole)
		return "the rounds before this one";
	return position_lacks(&r->position, &play->state);
}

/*
 * Takes the first round that suits the table and deals the hand on turn, give
 * or take its draw.  If none does both, the table counts for more.
 */
static int
likely_round(const struct play *play)
{
	const struct state *state = &play->state;
	const struct game *game = play->game;
	int size = holding_size(&state->hands[state->turn]);
	int best = 1, best_fit = 0;

	if (game->usual_change != NULL)
		size -= game->usual_change(state, state->turn);
	for (int round = 1; round <= state->rules.scoring.rounds; round++) {
		int fit =
		    game->hand_size(&state->rules, state->seats, round) == size;

		if (game->suits_round != NULL &&
		    game->suits_round(state, round))
			fit += 2;
		if (fit > best_fit) {
			best = round;
			best_fit = fit;
		}
	}
	return best;
}

static bool
assume_sizes(struct replay *r)
{
	struct state *state = &r->play.state;

	r->round_assumed = state->round == 0;
	if (r->round_assumed)
		state->round = likely_round(&r->play);
	return position_assume_sizes(r->play.game, state, &r->why);
}

/*
 * A round with no position lines is dealt from the seed.  A spare seed will do
 * only where no move was made with some other deal in mind.
 */
enum event
replay_settle(struct replay *r, bool moves_follow)
{
	struct play *play = &r->play;
	struct state *state = &play->state;
	bool complete = r->flags & REPLAY_COMPLETE;

	if (r->stage == STAGE_HEADER &&
	    replay_begin_round(r, 0, false) == EVENT_BAD)
		return EVENT_BAD;
	r->first = r->rounds == 1 && !r->again;
	if (r->position.last_line != 0)
		r->line = r->position.last_line;
	if (!settle_seats(r))
		return EVENT_BAD;
	long line = r->line;

	if (r->position.last_line == 0 &&
	    (play->seeded || (complete && !moves_follow)))
		play_deal(play, state->round != 0 ? state->round : 1);
	else if (!position_settle(
		     &r->position, play->game, state, &r->line, &r->why))
		return EVENT_BAD;
	r->line = line;
	if (r->flags & REPLAY_SIZED && !assume_sizes(r))
		return EVENT_BAD;
	if (complete && state->round == 0 && state_is_open(state))
		state->round = 1;
	r->stage = STAGE_PLAY;
	if (!(r->flags & REPLAY_STRICT))
		return EVENT_POSITION;
	const char *lack = opening_lacks(r);

	if (lack == NULL && (r->first || check_as_dealt(play, &r->why)))
		return EVENT_POSITION;
	r->pending = EVENT_POSITION;
	return lack == NULL ? EVENT_REFUSED : replay_incomplete(r, lack);
}

enum event
replay_score(struct replay *r)
{
	struct play *play = &r->play;

	r->counted = r->any_scored = true;
	if (r->points_stated)
		play_add_points(play);
	else {
		play_score(play);
		for (int seat = 0; seat < play->state.seats; seat++)
			if (play->state.hands[seat].hidden != 0)
				r->counted =
				    !play->state.rules.scoring.by_points;
	}
	r->whole &= r->counted;
	r->stage = STAGE_SCORED;
	if (!(r->flags & REPLAY_STRICT) || (r->end_stated && r->points_stated))
		return EVENT_ROUND;
	r->pending = EVENT_ROUND;
	return replay_incomplete(
	    r, r->end_stated ? "the points line" : "the end line");
}

/* Gives EVENT_NONE unless the seed is to deal another round. */
enum event
replay_deal_next(struct replay *r)
{
	struct play *play = &r->play;

	if (!(r->flags & REPLAY_COMPLETE) || play->finished ||
	    play->state.round == 0)
		return EVENT_NONE;
	count_round(r, play->state.round + 1, false);
	play_next_round(play);
	r->first = false;
	r->stage = STAGE_PLAY;
	return EVENT_POSITION;
}

/*
 * Gives the next event that a game still owes, or EVENT_NONE if it is closed.
 */
enum event
replay_close_game(struct replay *r)
{
	if (r->stage == STAGE_NO_GAME || r->stage == STAGE_CLOSED)
		return EVENT_NONE;
	if (r->stage < STAGE_PLAY)
		return replay_settle(r, false);
	if (r->stage == STAGE_PLAY && play_round_over(&r->play))
		return replay_score(r);
	if (r->stage == STAGE_SCORED && replay_deal_next(r) != EVENT_NONE)
		return EVENT_POSITION;
	r->stage = STAGE_CLOSED;
	if (!(r->flags & REPLAY_STRICT))
		return EVENT_GAME;
	r->pending = EVENT_GAME;
	return replay_incomplete(
	    r, r->play.finished ? "the result line" : "the rest of the game");
}
