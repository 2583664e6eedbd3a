/* A game whose every move comes from the caller. */
#include "api/private.h"

#include <stdlib.h>

#include "record/write.h"
#include "table/protocol.h"

static void
note_update(
    struct listener *listener, const struct game_info *info, enum update update)
{
	deckhand_game *game = (deckhand_game *)listener;
	const struct move *made = &info->play->made;

	if (update == UPDATE_DEAL) {
		game->dealt = *info->play;
		game->earlier = span_size(output_held(&game->body));
		output_clear(&game->seen);
	} else if (update == UPDATE_MOVE) {
		output_span(&game->seen,
		    (struct span){
			(const char *)made, (const char *)(made + 1)});
		if (made->more != NULL)
			output_span(&game->seen,
			    (struct span){made->more,
				(const char *)made->more + MOVE_ROOM_MAX});
	}
	protocol_write_update(&game->body, info, update, EVERYTHING);
}

static deckhand_game *
allocate(struct deckhand_error *error)
{
	deckhand_game *game = api_allocate(sizeof(*game), error);

	if (game == NULL)
		return NULL;
	game->listener.notify = note_update;
	output_open(&game->body, OUTPUT_MEMORY);
	output_open(&game->seen, OUTPUT_MEMORY);
	output_open(&game->text, OUTPUT_MEMORY);
	return game;
}

void
deckhand_free(deckhand_game *game)
{
	if (game == NULL)
		return;
	output_close(&game->body);
	output_close(&game->seen);
	output_close(&game->text);
	free(game);
}

static bool
is_whole(const deckhand_game *game, struct deckhand_error *error)
{
	return api_given(game, error) && api_check_output(&game->body, error) &&
	    api_check_output(&game->seen, error);
}

/* Gives the game to the caller if it was made and is whole, or frees it. */
static deckhand_game *
hand_over(deckhand_game *game, bool made, struct deckhand_error *error)
{
	if (made && is_whole(game, error))
		return game;
	deckhand_free(game);
	return NULL;
}

/* Puts the game on a table for the length of one call. */
static void
sit_down(deckhand_game *game, struct table *table)
{
	table_open(table, false);
	table->play = game->play;
	table->info.names = game->names;
	table_start(table);
	table_listen(table, &game->listener);
}

/* A seat's view cannot go on to the next round, since it has no seed. */
static void
get_up(deckhand_game *game, struct table *table)
{
	const struct play *play = &table->play;

	if (play_round_over(play) && !play->finished &&
	    state_is_open(&play->state))
		table_next_round(table);
	game->play = *play;
	table_close(table);
}

void
api_restart_round(deckhand_game *game, const struct play *position)
{
	struct game_info info = {.play = &game->play};

	game->play = *position;
	game->play.moves = game->dealt.moves;
	game->body.at = game->body.start + game->earlier;
	/* A fault from this round must be written again. */
	struct play before = game->dealt;

	note_update(&game->listener, &info, UPDATE_DEAL);
	for (int seat = 0; seat < position->state.seats; seat++) {
		game->dealt.totals[seat].fault = before.totals[seat].fault;
		if (position->totals[seat].fault != before.totals[seat].fault)
			record_write_fault(&game->body, position, seat);
	}
}

deckhand_game *
deckhand_new(const struct deckhand_setup *setup, uint64_t seed, uint64_t number,
    struct deckhand_error *error)
{
	deckhand_game *game = allocate(error);
	struct setup checked;
	struct play play;

	if (game == NULL || !api_read_setup(setup, &checked, error) ||
	    !api_open_play(setup, &checked, &play, game->names, error))
		return hand_over(game, false, error);
	if (number == 0)
		return hand_over(game,
		    api_fail(error, "bad-input", "games count from 1"), error);
	game->named = true;
	play.seed = seed;
	play.number = number;
	play_deal(&play, play.state.round);
	api_restart_round(game, &play);
	return hand_over(game, true, error);
}

/* Says whether a view that is stated again is what the moves have led to. */
static bool
is_no_news(const struct play *followed, const struct replay *replay)
{
	int seat = replay->seat != NOBODY ? replay->seat : EVERYTHING;
	struct output expected, stated;

	output_open(&expected, OUTPUT_MEMORY);
	output_open(&stated, OUTPUT_MEMORY);
	record_write_position(&expected, followed, seat);
	record_write_position(&stated, &replay->play, seat);
	bool same = span_equal(output_held(&expected), output_held(&stated));

	output_close(&expected);
	output_close(&stated);
	return same;
}

/* A `go` line for a seat off turn means that the seat has an offer. */
static void
make_offer(struct play *play, int seat)
{
	struct moves legal;

	if (seat == NOBODY || seat == play->state.turn ||
	    seat >= play->state.seats)
		return;
	game_moves(play->game, &play->state, seat, &legal);
	if (legal.count == 0)
		return;
	play_moves(play, &legal);
	play->waiting = *moves_offering(&legal);
	play->offered = seat;
}

static bool
follow(deckhand_game *game, struct table *table, struct replay *replay)
{
	struct why *why = &replay->why;
	bool begun = false, asked = false;

	for (enum event event; (event = replay_next(replay)) != EVENT_END;) {
		if (event == EVENT_BAD || event == EVENT_REFUSED)
			return false;
		if (event == EVENT_POSITION && replay->first && begun)
			return why_bad(why, "a second game starts here");
		if (event == EVENT_ROUND && !replay->counted)
			return why_bad(why,
			    "the round is over, but its points are not given");
		begun |= event == EVENT_POSITION;
		if (event != EVENT_GAME)
			asked = event == EVENT_GO;
		memcpy(game->names, replay->names, sizeof(game->names));
		if (event == EVENT_POSITION && replay->again) {
			if (!is_no_news(&table->play, replay))
				api_restart_round(game, &replay->play);
		} else if (event != EVENT_GO && event != EVENT_DECLINED)
			table_follow(table, replay, event);
	}
	game->named = replay->named;
	if (begun && asked)
		make_offer(&table->play, replay->seat);
	return begun || why_bad(why, "the text has no position");
}

deckhand_game *
api_parse(const char *text, const struct setup *setup, uint64_t seed,
    struct deckhand_error *error)
{
	deckhand_game *game = api_given(text, error) ? allocate(error) : NULL;
	struct replay replay;
	struct table table;
	struct input in;

	if (game == NULL)
		return NULL;
	input_open_bytes(&in, NULL, span_of(text));
	replay_open(&replay, &in, setup, REPLAY_VIEWS);
	replay.spare_seed = seed;
	table_open(&table, false);
	table.info.names = game->names;
	table_listen(&table, &game->listener);
	bool read = follow(game, &table, &replay);
	const struct play *play = &table.play;

	input_close(&in);
	/* A round that is still to be dealt must be one that can be played. */
	if (read && state_is_open(&play->state) && !play->finished)
		read = (play->state.round != 0 ||
			   why_bad(&replay.why, "the round is not given")) &&
		    game_check_seats(play->game, &play->state.rules,
			play->state.seats, play->only ? play->state.round : 0,
			&replay.why);
	if (read)
		get_up(game, &table);
	else {
		table_close(&table);
		api_fail(error, replay.why.code ? replay.why.code : "bad-input",
		    "line %ld: %s", replay.line, replay.why.text);
	}
	return hand_over(game, read, error);
}

deckhand_game *
deckhand_parse(const char *text, uint64_t seed, struct deckhand_error *error)
{
	static const struct setup nothing_given;

	return api_parse(text, &nothing_given, seed, error);
}

deckhand_game *
deckhand_copy(const deckhand_game *game, struct deckhand_error *error)
{
	deckhand_game *copy = is_whole(game, error) ? allocate(error) : NULL;

	if (copy == NULL)
		return NULL;
	memcpy(copy, game, offsetof(deckhand_game, body));
	output_span(&copy->body, output_held(&game->body));
	output_span(&copy->seen, output_held(&game->seen));
	return hand_over(copy, true, error);
}

int
deckhand_seats(const deckhand_game *game)
{
	return game != NULL ? game->play.state.seats : 0;
}

int
deckhand_seat(const deckhand_game *game)
{
	return game == NULL || play_round_over(&game->play) ?
	    0 :
	    play_actor(&game->play) + 1;
}

int
deckhand_place(const deckhand_game *game, int seat)
{
	return game != NULL && api_check_seat(&game->play, seat, NULL) ?
	    play_place(&game->play, seat - 1) :
	    -1;
}

int64_t
deckhand_points(const deckhand_game *game, int seat)
{
	return game != NULL && api_check_seat(&game->play, seat, NULL) ?
	    game->play.totals[seat - 1].points :
	    -1;
}

const char *
deckhand_moves(deckhand_game *game, struct deckhand_error *error)
{
	struct moves legal;

	if (!api_given(game, error))
		return NULL;
	const struct play *play = &game->play;

	if (play_round_over(play))
		return "";
	if (!api_check_hand(play, play_actor(play), error))
		return NULL;
	play_moves(play, &legal);
	output_clear(&game->text);
	for (int i = 0; i < legal.count; i++) {
		game_write_move(play->game, &game->text, &legal.list[i]);
		output_char(&game->text, '\n');
	}
	return api_text(&game->text, error);
}

/* A game with hidden cards cannot be reshuffled, or have its hands counted. */
static bool
check_knowable(const struct play *play, const struct move *move,
    struct deckhand_error *error)
{
	if (state_is_open(&play->state))
		return true;
	struct play trial = *play;

	return !play_step(&trial, move) ||
	    !(trial.shuffled ||
		(play_round_over(&trial) &&
		    trial.state.rules.scoring.by_points)) ||
	    api_fail(error, "hidden",
		"what follows this move depends on hidden cards: make it in a "
		"sample");
}

bool
deckhand_play(
    deckhand_game *game, const char *text, struct deckhand_error *error)
{
	struct move_room room;
	struct table table;
	struct move move;
	struct why why;

	if (!api_given(game, error) || !api_given(text, error))
		return false;
	if (!protocol_read_reply(&game->play,
		span_trim(span_uncomment(span_of(text))), &move, &room, &why))
		return api_report(error, &why);
	if (!check_knowable(&game->play, &move, error))
		return false;
	sit_down(game, &table);
	table_submit(&table, &move);
	get_up(game, &table);
	return is_whole(game, error);
}

const char *
deckhand_view(deckhand_game *game, int seat, struct deckhand_error *error)
{
	if (!api_given(game, error) ||
	    !api_check_seat(&game->play, seat, error) ||
	    !api_check_hand(&game->play, seat - 1, error))
		return NULL;
	output_clear(&game->text);
	api_write_view(&game->text, &game->play, seat - 1);
	return api_text(&game->text, error);
}

const char *
deckhand_record(deckhand_game *game, struct deckhand_error *error)
{
	if (!is_whole(game, error))
		return NULL;
	output_clear(&game->text);
	record_write_header(&game->text, &game->play,
	    game->named ? game->names : NULL, EVERYTHING);
	output_span(&game->text, output_held(&game->body));
	return api_text(&game->text, error);
}
