/* This reader scores records and deals by replaying them. */
#include "record/replay.h"
#include "record/save.h"
#include "score/read/read.h"

struct record_reader {
	struct source *source;
	struct replay replay;
	struct scorecard scores;
	bool started; /* The scorecard belongs to this game. */
	bool played;  /* The game has a move or a finished round. */
	bool in_play; /* The last round has a move, and has not ended. */
	bool dealt;   /* The listener has been given a deal of this game. */
	bool warned, any_game;
	int hand_count, hands[SEATS_MAX]; /* the points in the last position */
};

static bool
start_game(struct record_reader *reader)
{
	const struct play *play = &reader->replay.play;

	reader->started = true;
	scorecard_start(&reader->scores, play->game);
	reader->scores.rules = play->state.rules;
	reader->scores.only = play->only;
	if (play->state.round > 0)
		reader->scores.first_number = play->state.round;
	for (int seat = 0; seat < play->state.seats; seat++)
		if (!scorecard_add_player(&reader->scores,
			&reader->replay.names[seat], &reader->source->why))
			return false;
	return true;
}

/*
 * A position that no move follows is a deal, so its hands are counted singly.
 */
static bool
give_hands(struct record_reader *reader)
{
	const struct score_listener *listener = reader->source->listener;

	if (reader->played || reader->hand_count == 0)
		return true;
	if (!reader->warned && !scorecard_uses_points(&reader->scores)) {
		source_warn_unscored(reader->source, &reader->scores.rules);
		reader->warned = true;
	}
	reader->dealt = true;
	for (int i = 0; i < reader->hand_count; i++)
		if (!listener->hand(listener->context, reader->hands[i],
			&reader->source->why))
			return false;
	return true;
}

static bool
take_position(struct record_reader *reader)
{
	const struct play *play = &reader->replay.play;
	int points[SEATS_MAX];

	if (reader->in_play)
		return why_bad(&reader->source->why,
		    "a round starts before the last has ended, so that one "
		    "cannot be scored");
	if (!give_hands(reader) || (!reader->played && !start_game(reader)))
		return false;
	reader->hand_count = 0;
	game_points(play->game, &play->state, points);
	for (int seat = 0; seat < play->state.seats; seat++)
		if (play->state.hands[seat].hidden == 0)
			reader->hands[reader->hand_count++] = points[seat];
	return true;
}

static bool
take_round(struct record_reader *reader)
{
	const struct play *play = &reader->replay.play;
	struct scorecard *scores = &reader->scores;

	reader->played = true;
	reader->in_play = false;
	if (!reader->replay.counted)
		return why_bad(&reader->source->why,
		    "the round cannot be scored: it has cards that are not "
		    "known, and no points line");
	if (!reader->started && !start_game(reader))
		return false;
	scorecard_add_round(scores,
	    play->state.round > 0 ? play->state.round : scores->round_count + 1,
	    reader->source->line);
	struct scored_round *round = &scores->rounds[scores->counted];

	round->out = state_out(&play->state);
	round->scored = true;
	for (int seat = 0; seat < scores->seats; seat++)
		*scorecard_entry(scores, scores->counted, seat) =
		    (struct entry){
			.kind = seat == round->out ? ENTRY_OUT : ENTRY_POINTS,
			.points = play->points[seat]};
	scorecard_count_round(scores);
	return true;
}

static bool
give_game(struct record_reader *reader)
{
	const char *path = reader->source->in->name;

	if (!reader->started && !start_game(reader))
		return false;
	for (int seat = 0; seat < reader->scores.seats; seat++)
		reader->scores.totals[seat].fault =
		    reader->replay.play.totals[seat].fault;
	reader->scores.date = quote(save_date(path != NULL ? path : ""));
	return source_give_game(reader->source, &reader->scores);
}

static bool
end_game(struct record_reader *reader)
{
	bool ok = give_hands(reader) &&
	    ((reader->dealt && !reader->played) || give_game(reader));

	reader->started = reader->played = reader->in_play = reader->dealt =
	    false;
	reader->hand_count = 0;
	reader->any_game = true;
	return ok;
}

static bool
take_event(struct record_reader *reader, enum event event)
{
	reader->source->line = reader->source->in->line;
	switch (event) {
	case EVENT_POSITION:
		return take_position(reader);
	case EVENT_MOVE:
		reader->played = reader->in_play = true;
		return true;
	case EVENT_ROUND:
		return take_round(reader);
	case EVENT_GAME:
		return end_game(reader);
	case EVENT_REFUSED:
	case EVENT_BAD:
		reader->source->why = reader->replay.why;
		reader->source->line = reader->replay.line;
		return false;
	default:
		return true;
	}
}

bool
read_records(struct source *source)
{
	struct record_reader reader = {.source = source};
	enum event event;

	replay_open(&reader.replay, source->in, source->setup, 0);
	do
		event = replay_next(&reader.replay);
	while (event != EVENT_END && take_event(&reader, event));
	scorecard_free(&reader.scores);
	if (event == EVENT_END)
		source->line = source->in->line;
	return event == EVENT_END && source_check_end(source) &&
	    (reader.any_game ||
		why_bad(&source->why,
		    "there is no game to score: result lines alone are for "
		    "standings(1)"));
}
