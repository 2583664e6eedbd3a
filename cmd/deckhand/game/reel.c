#include "deckhand/game/reel.h"

#include <stdio.h>
#include <stdlib.h>

#include "table/saved.h"
#include "text/array.h"

static void
add_frame(struct reel *reel, const struct replay *replay, enum update update)
{
	struct game_info info = {
	    .play = &replay->play, .faulted_seat = replay->fault_seat};
	struct span comment = replay->comment;

	journal_note(&reel->journal, &info, update);
	arrsetlen(reel->frames, (size_t)reel->count + 1);
	struct reel_frame *frame = &reel->frames[reel->count++];

	*frame = (struct reel_frame){.play = replay->play,
	    .update = update,
	    .told = reel->journal.count};
	if (update == UPDATE_MOVE && !replay->implied && !span_empty(comment))
		snprintf(frame->comment.text, sizeof(frame->comment.text),
		    "%.*s", (int)span_size(comment) - 1, comment.at + 1);
	memcpy(reel->names, replay->names, sizeof(reel->names));
}

static bool
read_games(struct reel *reel, struct replay *replay, struct why *why)
{
	int game = 0;

	for (enum event event; (event = replay_next(replay)) != EVENT_END;) {
		if (game > reel->game) {
			reel->last = false;
			break;
		}
		reel->line = replay->line;
		if (event == EVENT_BAD || event == EVENT_REFUSED)
			return why_bad(why, "%s", replay->why.text);
		game += event == EVENT_GAME;
		if (game != reel->game)
			continue;
		if (event == EVENT_POSITION &&
		    !game_has_screen(replay->play.game, why))
			return false;
		if (event == EVENT_POSITION && !replay->again)
			add_frame(reel, replay, UPDATE_DEAL);
		else if (event == EVENT_MOVE || event == EVENT_FAULT)
			add_frame(reel, replay,
			    event == EVENT_MOVE ? UPDATE_MOVE : UPDATE_FAULT);
		else if (event == EVENT_ROUND && replay->counted)
			add_frame(reel, replay, UPDATE_ROUND);
	}
	reel->line = 0;
	return reel->count > 0 || why_bad(why, "there is no position to show");
}

bool
reel_load(struct reel *reel, int game, struct why *why)
{
	struct replay replay;
	struct input in;

	reel->game = game;
	reel->last = true;
	reel->count = reel->journal.count = 0;
	input_open_bytes(&in, NULL, reel->text);
	replay_open(&replay, &in, reel->setup, REPLAY_VIEWS);
	bool read = read_games(reel, &replay, why);

	input_close(&in);
	return read;
}

void
reel_close(struct reel *reel)
{
	arrfree(reel->frames);
	arrfree(reel->journal.list);
}
